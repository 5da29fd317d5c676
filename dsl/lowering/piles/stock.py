"""The actions of a stock: turning it, dealing a row, and redeals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from solrun.core import (
    Compare,
    Condition,
    Constant,
    Count,
    Deal,
    Empty,
    Gather,
    Group,
    If,
    Kind,
    MoveKind,
    MoveRule,
    NamedPile,
    NamedPiles,
    Not,
    Origin,
    Shuffle,
    Step,
    Term,
    Transfer,
    Type,
    fixed_piles,
    listing,
)

from ...diagnostics import Fault, say
from ...syntax.statements import Statement
from ..deals import MOST_CARDS, Deals
from ..moves import MOST_USES, groups_in, limited, with_clauses
from ..passes import pass_number, reads_pass
from ..readings import number
from ..scope import Scope
from ..terms import ZERO, piles_of
from ..words import say as dealing_say

STOCK_LINES = ("turn_stock", "deal_row", "redeals")
_MOST_COUNTS = 24


def _needed(scope: Scope, line: Statement, kind: Kind) -> NamedPiles:
    if not (groups := scope.groups_called(kind)):
        raise Fault(
            line.place,
            say("stock.needs_group", name=kind.value),
            say("repair.declare", name=kind.value),
        )
    return piles_of(groups)


def stock_moves(scope: Scope, block: Statement, stock: Group) -> list[MoveRule]:
    lines = {line.kind: line for line in block.children}
    rules: list[MoveRule] = []
    for kind in (*STOCK_LINES, "open"):
        if line := lines.get(kind):
            with scope.faults.caught():
                if stock.kind is not Kind.STOCK:
                    raise Fault(
                        line.place, say("stock.only", word=line.words[0].text), say("repair.stock")
                    )
                if kind == "redeals":
                    rules += _redeal(scope, line, stock, hands=_hands(scope, rules))
                elif kind != "open":
                    rules += _deal(scope, line, stock)
    return rules


def _hands(scope: Scope, rules: list[MoveRule]) -> list[Group]:
    passing = [rule for rule in rules if rule.origin is Origin.HAND_TO_WASTE]
    return [group for rule in passing for group in groups_in(scope, rule.sources)]


def _action(scope: Scope, verb: str, origin: Origin, stock: Group) -> MoveRule:
    first = next(group for group in scope.groups.values() if group.kind is Kind.STOCK)
    name = verb if stock.name == first.name else f"{verb}_{stock.name}"
    return MoveRule(name, MoveKind.ACTION, origin, action=name, label=say(f"label.{verb}"))


def _deal(scope: Scope, line: Statement, stock: Group) -> Iterator[MoveRule]:
    node, source, turning = line.parts[1], NamedPile(stock.first), line.kind == "turn_stock"
    lowering = Deals(scope, line, {})
    targets = lowering.term(node, Type.PILES) if node else _needed(scope, line, Kind.TABLEAU)
    if turning:
        counts = [lowering.amount(each) for each in line.parts[0].children]
    else:
        counts = [number(line, line.parts[0] or 1, 1, MOST_CARDS)]
    manner = lowering.manner(source, line.parts[2])
    steps = [_by_pass(lowering, [lowering.deal(n, source, targets, manner) for n in counts])]
    if hands := [group for group in groups_in(scope, targets) if group.kind is Kind.HAND]:
        waste = NamedPile(_needed(scope, line, Kind.WASTE).piles[0])
        steps.insert(0, Transfer("all", piles_of(hands), waste, place=line.place))
        yield MoveRule(
            f"{hands[0].name} to waste",
            MoveKind.MOVE,
            Origin.HAND_TO_WASTE,
            sources=piles_of(hands),
            targets=NamedPiles((waste.pile,)),
            ignores_building=True,
            place=line.place,
        )
    reason = say("reason.stock_empty", stock=stock.label)
    conditions = [Condition(Not(Empty(source)), reason, line.place)]
    if not fixed_piles(targets):
        some = Compare(">", Count(targets), ZERO)
        conditions.append(Condition(some, say("reason.nowhere_to_deal"), line.place))
    rule = _action(scope, "deal", Origin.TURN_STOCK if turning else Origin.DEAL_ROW, stock)
    rule = replace(rule, conditions=tuple(conditions), steps=tuple(steps))
    yield with_clauses(scope, line, rule, {}, "many_at_once")


def _by_pass(lowering: Deals, deals: list[Deal]) -> Step:
    """Each deal in its own pass, and the last in all that follow."""
    if len(deals) > _MOST_COUNTS:
        raise Fault(
            lowering.statement.place,
            dealing_say("turn.too_many", most=_MOST_COUNTS),
            dealing_say("repair.turn"),
        )
    step: Step = deals[-1]
    for turn, deal in reversed(list(enumerate(deals[:-1], 1))):
        is_now = Compare("=", pass_number(lowering.scope), Constant(Type.NUMBER, turn))
        step = If(is_now, (deal,), (step,), place=deal.place)
    if len(deals) > 1 and all(deal.is_simple and fixed_piles(deal.targets) for deal in deals):
        forms = {"source": deals[0].source, "piles": deals[0].targets}
        later = listing([deal.rounds for deal in deals[1:-1]], "comma")
        key = {2: "turn_twice", 3: "turn_thrice"}.get(len(deals), "turn_by_pass")
        lowering.tell([step], key, forms, count=deals[0].rounds, later=later, last=deals[-1].rounds)
    return step


def _gathering(lowering: Deals, piles: Term, stock: NamedPile) -> tuple[Step, ...]:
    line = lowering.statement
    leading, shuffled = line.parts[2:]
    said = [node.data for node in leading.children] if leading else []
    first_pile, top_card = "first_pile" in said, "top_card" in said
    step: Step = Gather(piles, stock, first_pile, place=line.place)
    if top_card:
        step = Transfer("all", piles, stock, first_pile, place=line.place)
    if first_pile or top_card:
        order = {
            "pile": dealing_say("said.first_pile" if first_pile else "said.last_pile"),
            "card": dealing_say("said.top_card" if top_card else "said.bottom_card"),
        }
        lowering.tell([step], "gather", {"piles": piles, "stock": stock}, **order)
    if not shuffled:
        return (step,)
    return step, Shuffle(NamedPiles((stock.pile,)), place=line.at(shuffled))


def _redeal(scope: Scope, line: Statement, stock: Group, hands: list[Group]) -> Iterator[MoveRule]:
    rounds, node = line.parts[:2]
    times, first = rounds.children[0], int(rounds.data == "pass_count")
    limit = number(line, times, first, MOST_USES) - first if isinstance(times, str) else None
    if limit == 0:
        return
    lowering = Deals(scope, line, {})
    piles = lowering.term(node, Type.PILES) if node else _needed(scope, line, Kind.WASTE)
    if reads_pass(scope, piles):
        raise Fault(
            line.at(node), dealing_say("pass.changing"), dealing_say("repair.redeal_action")
        )
    used_up = [
        Condition(Empty(piles_of([group])), say("reason.not_yet", pile=group.label))
        for group in (stock, *hands)
    ]
    something = Condition(Not(Empty(piles)), say("reason.nothing_to_gather"))
    rule = replace(
        _action(scope, "redeal", Origin.REDEAL, stock),
        conditions=(*used_up, something),
        steps=_gathering(lowering, piles, NamedPile(stock.first)),
    )
    yield with_clauses(scope, line, limited(scope, rule, limit) if limit else rule, {})
