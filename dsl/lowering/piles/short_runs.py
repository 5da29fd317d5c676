"""`takes runs of 4 cards matching by rank`: a move of so many cards, and of no others."""

from __future__ import annotations

from solrun.core import (
    Compare,
    Condition,
    Constant,
    Count,
    Group,
    InState,
    Lift,
    MoveKind,
    MoveRule,
    Pick,
    Term,
    Type,
)

from ...diagnostics import Fault, say
from ...syntax.statements import Statement
from ..deals import MOST_CARDS
from ..readings import number, order_of
from ..scope import Scope
from ..terms import CARDS, piles_of


def taking_short_runs(scope: Scope, line: Statement, group: Group) -> MoveRule:
    """A lone pile takes one run after another. Of several, each takes one."""
    digits, order, names = line.parts
    givers = scope.named_groups(line, names.children) if names else scope.groups_called("tableau")
    if not givers:
        raise Fault(line.place, say("stock.needs_group", name="tableau"), say("repair.run_source"))
    size = number(line, digits, 2, MOST_CARDS)
    is_whole = Compare("=", Count(CARDS), Constant(Type.NUMBER, size))
    piles: Term = piles_of([group])
    return MoveRule(
        f"runs to {group.name}",
        MoveKind.MOVE,
        sources=piles_of(givers),
        targets=piles if group.count == 1 else InState(piles, "empty"),
        lift=Lift(Pick.RUN, order_of(order)),
        ignores_building=True,
        conditions=(Condition(is_whole, say("reason.run_of", count=size), line.place),),
        place=line.place,
    )
