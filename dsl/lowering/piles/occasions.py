"""Lines that add to every move that they concern: `available when`, and `after each move from …`.

Only a move knows which piles it took from, so the condition or the steps go into each move's rule.
The help tells them once.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from solrun.core import (
    TOLD_ELSEWHERE,
    Among,
    Condition,
    Empty,
    ForEach,
    Group,
    If,
    Join,
    MoveKind,
    MoveRule,
    Not,
    Only,
    Reaction,
    Saying,
    Some,
    Step,
    Term,
    Test,
    Timing,
    Together,
    Type,
    Variable,
    Where,
    all_of,
    fixed_piles,
)

from ...diagnostics import Fault, say
from ...faults import Faults
from ...syntax.statements import Statement
from ..conditions import Expressions
from ..readings import allow_only, phrase
from ..scope import Scope
from ..steps import STEPS, lower_steps
from ..terms import PARTNER, PILE, SOURCE, TARGET, piles_of
from .shorthand import waiting

OCCASIONS = ("after_moving", "after_emptying")
TAKEN_FROM: dict[MoveKind, Term] = {
    MoveKind.MOVE: Only(SOURCE),
    MoveKind.REMOVE: Only(SOURCE),
    MoveKind.PAIR: Together((Only(SOURCE), Only(PARTNER))),
    MoveKind.SET: Variable(Type.PILES, "sources"),
}
_PICKED_FROM: dict[MoveKind, Term] = TAKEN_FROM | {
    MoveKind.TURN: Only(SOURCE),
    MoveKind.SWAP: Together((Only(SOURCE), Only(TARGET))),
}


def _overlap(ends: list[Term | None], piles: Term) -> str:
    """Whether `none`, `some` or `all` of a rule's piles are among these; `some` if in doubt."""
    own, chosen = {pile for end in ends for pile in fixed_piles(end)}, {*fixed_piles(piles)}
    if not chosen or not all(map(fixed_piles, ends)):
        return "some"
    return "all" if own <= chosen else "some" if own & chosen else "none"


def _givers(rule: MoveRule) -> list[Term | None]:
    return [rule.sources, rule.targets][: 1 + (rule.kind in (MoveKind.PAIR, MoveKind.SWAP))]


def with_availability(
    scope: Scope, line: Statement, group: Group, moves: list[MoveRule]
) -> list[MoveRule]:
    """`available when …`"""
    piles, says = piles_of([group]), phrase(line.children, "says", Faults())

    def asking(rule: MoveRule, asked: Condition) -> MoveRule:
        picked, overlap = _PICKED_FROM.get(rule.kind), _overlap(_givers(rule), piles)
        if not picked or overlap == "none":
            return rule
        scope.count_line(line)
        test = asked.test
        if overlap == "some":
            test = Join("or", Not(Among(SOURCE, piles)), test)
        if rule.kind in (MoveKind.PAIR, MoveKind.SET, MoveKind.SWAP):
            test = Not(Some(picked, SOURCE.name, Not(test)))
        words = says or say("saying.available", piles="{piles}", test="{test}")
        condition = scope.said(replace(asked, test=test), words, piles=piles, test=asked.test)
        return replace(rule, conditions=(*rule.conditions, condition))

    for asked in waiting(scope, line, {SOURCE.name: Type.PILE}):
        moves = [asking(rule, asked) for rule in moves]
    return moves


def with_occasion(
    scope: Scope, line: Statement, moves: list[MoveRule]
) -> tuple[list[MoveRule], Reaction]:
    """The moves with a block's steps, and a reaction that is only there to be told."""
    allow_only(line, (*STEPS, "says"), scope.faults)
    if not any(child.kind in STEPS for child in line.children):
        raise Fault(line.place, say("rule.no_steps"), say("repair.indent_steps"))
    lowering = _after_emptying if line.kind == "after_emptying" else _after_moving
    occasion, sequel = lowering(scope, line)

    def followed(rule: MoveRule) -> MoveRule:
        if (step := sequel(rule)) is None:
            return rule
        scope.count_line(line)
        return replace(rule, steps=(*rule.steps, scope.said(step, TOLD_ELSEWHERE)))

    changed = list(map(followed, moves))
    if all(new is old for new, old in zip(changed, moves, strict=True)):
        raise Fault(line.place, say("rule.no_such_move"), say("repair.no_such_move"))
    says = phrase(line.children, "says", scope.faults)
    return changed, Reaction(Timing.AFTER, (), says, line.place, occasion)


_Occasion = tuple[Saying, Callable[[MoveRule], Step | None]]


def _after_emptying(scope: Scope, line: Statement) -> _Occasion:
    piles = Expressions(scope, line, {}).term(line.parts[0], Type.PILES)
    steps = lower_steps(scope, line.children, {PILE.name: Type.PILE})

    def sequel(rule: MoveRule) -> Step | None:
        taken, overlap = TAKEN_FROM.get(rule.kind), _overlap(_givers(rule), piles)
        if not taken or overlap == "none":
            return None
        test: Test = Empty(PILE)
        if overlap == "some":
            test = Join("and", Among(PILE, piles), test)
        return ForEach(Where(taken, PILE.name, test), PILE.name, steps, place=line.place)

    return Saying(steps, say("saying.after_emptying", piles="{piles}"), (("piles", piles),)), sequel


def _after_moving(scope: Scope, line: Statement) -> _Occasion:
    lowering = Expressions(scope, line, {})
    route = line.parts[0]
    names = ("target",) if route.data == "route_to" else ("source", "target")
    nodes = zip(names, route.children, strict=True)
    ends = {name: lowering.term(node, Type.PILES) for name, node in nodes if node}
    known = {"card": Type.CARD, "cards": Type.CARDS, "source": Type.PILE, "target": Type.PILE}
    steps = lower_steps(scope, line.children, known)

    def sequel(rule: MoveRule) -> Step | None:
        own = {"source": rule.sources, "target": rule.targets}
        overlaps = [_overlap([own[name]], piles) for name, piles in ends.items()]
        if rule.kind is not MoveKind.MOVE or "none" in overlaps:
            return None
        tests = [Among(Variable(Type.PILE, name), piles) for name, piles in ends.items()]
        return If(all_of(tests), steps, place=line.place)

    words = say(f"saying.after_{'_'.join(ends)}", source="{source}", target="{target}")
    return Saying(steps, words, tuple(ends.items())), sequel
