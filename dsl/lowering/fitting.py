"""Asking whether some piles would take a card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solrun.core import (
    Fits,
    Group,
    Kind,
    Order,
    Pick,
    Term,
    Test,
    named_choices,
    parts_of,
    variables_in,
)

from ..diagnostics import Fault
from .words import say

if TYPE_CHECKING:
    from .operands import Operands


def groups_among(lowering: Operands, piles: Term) -> list[Group]:
    """The groups that some piles may belong to. Those of a variable may belong to any."""
    groups, named = lowering.scope.groups.values(), named_choices(piles)
    if variables_in(piles):
        return list(groups)
    return [group for group in groups if not named.isdisjoint(group.piles)]


def usual_run(lowering: Operands, piles: Term, is_said: bool = False) -> Order:
    """The kind of run that some piles move or, failing that, build. A tableau's comes first."""
    groups = groups_among(lowering, piles)
    groups.sort(key=lambda group: group.kind is not Kind.TABLEAU)
    lifted = [group.lift.order for group in groups if group.lift.pick is Pick.RUN]
    built = [group.building.order for group in groups if group.building]
    order = [*lifted, *built, Order()][0]
    if order == Order() and not is_said:
        raise Fault(lowering.statement.place, say("run.no_order"), say("repair.run_order"))
    return order


def fitting(lowering: Operands, card: Term, piles: Term, among: Term | None = None) -> Test:
    """`among` has all that the piles may be, where they are a variable's."""
    scope, line = lowering.scope, lowering.statement
    if not scope.blocks:
        raise Fault(line.place, say("fits.circular"), say("repair.fits"))
    takers = [taker for group in groups_among(lowering, among or piles) for taker in group.takers]
    asks = tuple(condition for taker in takers for condition in taker.conditions)
    for _ in parts_of(asks):
        scope.count_term(line)
    return Fits(card, piles, asks)
