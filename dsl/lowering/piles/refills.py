"""`refill from …`: spaces that fill by themselves."""

from __future__ import annotations

from typing import Any

from solrun.core import (
    Compare,
    Empty,
    EndCard,
    Fill,
    ForEach,
    Form,
    Group,
    If,
    InState,
    Nth,
    Only,
    Portion,
    Reaction,
    Step,
    Term,
    Timing,
    Together,
    TransferSome,
    Type,
    Where,
    all_of,
    variables_in,
)

from ...diagnostics import Fault, say
from ...syntax.statements import Statement
from ..deals import FILLED, Deals
from ..guards import lower_conditions
from ..readings import phrase
from ..scope import Scope
from ..terms import ONE, TARGET, piles_at, piles_of, size_of
from .lists import chosen_offsets


def refill(scope: Scope, line: Statement, group: Group) -> Reaction:
    amount, origins, sending = line.parts[:3]
    lowering = Deals(scope, line, {TARGET.name: Type.PILE})
    spaces = piles_at(group, chosen_offsets(line, group))
    sources, size = _sources(lowering, origins), amount and amount.children[0]
    tests = [each.test for each in lower_conditions(scope, line, lowering.variables)]
    waits_for_space = bool(amount) and amount.data == "refill_with"
    homes = sending and lowering.term(sending.children[1], Type.PILES)
    each_apart = waits_for_space or TARGET.name in variables_in(sources, tests, homes)
    piles = Only(TARGET) if each_apart else spaces
    step: Step = Fill(piles, 1, sources, place=line.place)
    if sending and waits_for_space:
        raise Fault(line.at(sending), say("deal.refill_sending"), say("repair.refill_sending"))
    if sending:
        step = _one_card(lowering, piles, lowering.number_of(size), sources, *sending.children)
    elif size:
        step = lowering.fill(piles, size, None, origins, None)
    if waits_for_space:
        tests.insert(0, Empty(TARGET))
    if tests:
        step = If(all_of(tests), (step,), place=line.place)
    if each_apart:
        step = ForEach(spaces, TARGET.name, (step,), place=line.place)
    says = phrase(line.children, "says", scope.faults)
    return Reaction(Timing.AUTOMATIC, (step,), says, line.place)


def _one_card(
    lowering: Deals, piles: Term, size: Term, sources: Term, sent: Any, node: Any
) -> Step:
    """The next card goes home, or else to the first pile that is short of one.

    Automatic steps repeat anyway, and a loop within them would count against the limit on work.
    """
    homes, giver = lowering.term(node, Type.PILES), Nth(InState(sources, "filled"), ONE)
    is_short = Compare("<", size_of(FILLED), size)
    short = Only(Nth(Where(piles, FILLED.name, is_short), ONE))
    home = Only(lowering.home_for(EndCard(giver), sent, homes))
    top = Portion(Only(giver), "top", ONE)
    move = TransferSome(top, Nth(Together((home, Only(FILLED))), ONE), side="up")
    step = ForEach(short, FILLED.name, (move,), place=lowering.statement.place)
    forms: dict[str, Form] = {"sources": sources, "piles": piles, "number": size, "homes": homes}
    key = "refill_spaces" if size == ONE else "refill"
    lowering.tell([step], key, forms, cards=lowering.sent_words(sent, homes))
    return step


def _sources(lowering: Deals, node: Any) -> Term:
    """Plain names are groups before they are anything else."""
    names = [each.children[0] for each in node.children if each.data == "name"]
    if len(names) < len(node.children):
        return lowering.term(node, Type.PILES)
    groups = lowering.scope.named_groups(lowering.statement, names)
    return piles_of(groups)
