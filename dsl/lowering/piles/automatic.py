"""Cards that a group moves by itself: sending them home, closing up, and filling its spaces."""

from __future__ import annotations

from dataclasses import replace

from solrun.core import (
    Among,
    Arithmetic,
    CardsOf,
    CloseUp,
    Constant,
    Count,
    Empty,
    ForEach,
    Group,
    HasRank,
    If,
    InState,
    Join,
    MoveKind,
    MoveRule,
    NamedPiles,
    Neighbour,
    Not,
    Nth,
    Only,
    Portion,
    Reaction,
    Step,
    Timing,
    TransferSome,
    Type,
    Where,
    fixed_piles,
    run_words,
)

from ...diagnostics import Fault, say
from ...syntax.statements import Statement
from ..deals import Deals
from ..readings import phrase
from ..scope import Scope
from ..terms import ONE, PILE, piles_of
from .deal import setup_of
from .occasions import TAKEN_FROM
from .refills import refill
from .usual_moves import complete_run


def sending_runs(scope: Scope, line: Statement, group: Group) -> list[Reaction]:
    """`send complete runs to foundation`"""
    reactions = []
    for home in scope.named_groups(line, line.parts):
        taking, run = scope.line_under(home, "takes_runs"), complete_run(scope, group, home)
        is_plain = taking and not any(each.kind in ("when", "unless") for each in taking.children)
        if not (taking and is_plain) or home is group or run.stepped:
            raise Fault(line.at(line.parts[0]), say("build.no_home"), say("repair.no_home"))
        piles, homes = piles_of([group]), piles_of([home])
        space = Nth(InState(homes, "empty"), ONE)
        portion = Portion(Only(PILE), "complete_run", order=run.order)
        step: Step = TransferSome(portion, space, place=line.place)
        words = say("saying.sent_runs", piles=group.label, home="{home}", order=run_words(run))
        if taking.parts[1]:
            cards, above = CardsOf(Only(PILE)), Constant(Type.NUMBER, len(scope.deck.ranks) - 1)
            deepest = Nth(cards, Arithmetic("-", Count(cards), above))
            step = If(
                HasRank(deepest, scope.rank(taking, taking.parts[1])), (step,), place=line.place
            )
        each = scope.said(ForEach(piles, "pile", (step,), place=line.place), words, home=space)
        reactions.append(Reaction(Timing.AUTOMATIC, (each,), place=line.place))
    return reactions


def refilling(
    scope: Scope, line: Statement, group: Group, moves: list[MoveRule]
) -> tuple[list[MoveRule], Reaction]:
    """`refill with the top card of the next pile`: the moves with a further step, and its words.

    Only a pile that has just been emptied is filled, and only the move knows which that is.
    """
    cards, side = (str(part.children[0]) for part in line.parts)
    giver = Only(Neighbour(PILE, "after" if side == "next" else "before", 1))
    portion = Portion(giver, "top", ONE) if cards == "top" else Portion(giver, "face_up")
    fill = If(Empty(PILE), (TransferSome(portion, PILE, place=line.place),), place=line.place)
    in_turn = NamedPiles(tuple(group.piles if side == "next" else reversed(group.piles)))
    in_rows = any(row for row, _ in group.shape.places)
    words = phrase(line.children, "says", scope.faults) or say(
        "saying.refilled",
        group=group.label,
        cards=say(f"saying.refill_{cards}"),
        side=say(f"saying.refill_{side}{'_in_rows' if in_rows else ''}"),
    )

    def followed(rule: MoveRule) -> MoveRule:
        taken = TAKEN_FROM.get(rule.kind)
        ends = [rule.sources, rule.targets][: 1 + (rule.kind is MoveKind.PAIR)]
        if not taken or not any({*(fixed_piles(e) or group.piles)} & {*group.piles} for e in ends):
            return rule
        # A pile that still has cards may give them away before its own turn comes.
        piles = Where(in_turn, "pile", Join("or", Among(PILE, taken), Not(Empty(PILE))))
        step = ForEach(piles, "pile", (fill,), place=line.place)
        said = scope.said(step, say("saying.refill_follows", group=group.label))
        return replace(rule, steps=(*rule.steps, said))

    return list(map(followed, moves)), Reaction(Timing.AFTER, (), words, line.place)


def automatic_steps(scope: Scope, block: Statement, group: Group) -> list[Reaction]:
    """A group sends cards home first, then closes up, and is refilled last."""
    lines, reactions = {line.kind: line for line in block.children}, setup_of(scope, block, group)
    if line := lines.get("send"):
        with scope.faults.caught():
            lowering, sent, own = Deals(scope, line, {}), line.parts[0], piles_of([group])
            homes = lowering.term(line.parts[1], Type.PILES)
            sending = lowering.sending_once(sent, own, homes)
            lowering.tell_of_sending(sending, sent, own, homes)
            reactions.append(Reaction(Timing.AUTOMATIC, (sending,), place=line.place))
    if line := lines.get("closes_up"):
        step = CloseUp(piles_of([group]), place=line.place)
        says = phrase(line.children, "says", scope.faults)
        reactions.append(Reaction(Timing.AUTOMATIC, (step,), says, line.place))
    for line in (line for line in block.children if line.kind == "refill"):
        with scope.faults.caught():
            reactions.append(refill(scope, line, group))
    return reactions
