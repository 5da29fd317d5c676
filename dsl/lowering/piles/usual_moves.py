"""The moves that follow from what each group gives and takes."""

from __future__ import annotations

from dataclasses import replace

from solrun.core import Condition, Direction, Group, Kind, Lift, MoveKind, MoveRule, Origin, Pick

from ...diagnostics import say
from ..guards import lower_conditions
from ..readings import is_said_in_full, order_of, other_orders
from ..scope import Scope
from ..terms import piles_of
from . import shorthand
from .building import MOVE_VARIABLES, names_of_groups, own_run

_PLAYING = (Kind.TABLEAU, Kind.CELL, Kind.RESERVE, Kind.HAND, Kind.WASTE)


def usual_moves(scope: Scope, replaced: set[tuple[str, str]]) -> list[MoveRule]:
    """A rule for each group that gives cards and each that takes them, foundations first."""
    groups, rules = list(scope.groups.values()), []
    plays = {group.name: _plays_to(scope, group) for group in groups}
    asked = {group.name: _asked_of_runs(scope, group) for group in groups}
    for target in sorted(groups, key=lambda group: list(Kind).index(group.kind)):
        takers = target.takers
        for source in groups:
            taken = any(source.name in (taker.sources or [source.name]) for taker in takers)
            given = target.name in plays[source.name] and (source.name, target.name) not in replaced
            if given and taken:
                rules += _usual_moves(scope, source, target, asked[source.name])
    return rules


def complete_run(scope: Scope, source: Group, target: Group) -> Lift:
    """The run of every rank that goes from one group to another that `takes complete runs`."""
    run, line = own_run(source), scope.line_under(target, "takes_runs")
    said, rank = line.parts if line else (None, None)
    order, ranks = order_of(said, run.order), scope.deck.ranks
    stepped = run.stepped and not is_said_in_full(said)
    first = {Direction.UP: ranks[0], Direction.DOWN: ranks[-1]}.get(order.direction)
    if rank and str(rank.children[0]) == str(first) and not stepped:
        order = order._replace(wraps=False)
    return Lift(Pick.COMPLETE_RUN, order, stepped=stepped)


def _asked_of_runs(scope: Scope, group: Group) -> tuple[Condition, ...]:
    """What a group's `move` line asks of several cards that go together."""
    line = scope.line_under(group, "lifts")
    if line is None:
        return ()
    asked = lower_conditions(scope, line, MOVE_VARIABLES)
    if group.lift.pick is not Pick.ANY_ONE:
        asked = tuple(map(shorthand.of_several_cards, asked))
    with scope.faults.caught():
        asked += (shorthand.room_for_run(scope, line, group),) if line.parts[-1] else ()
    return asked


def _plays_to(scope: Scope, group: Group) -> set[str]:
    if line := scope.line_under(group, "plays"):
        with scope.faults.caught():
            return set(names_of_groups(scope, line, line.parts[0] if line.parts else None))
    if group.kind not in _PLAYING and not scope.line_under(group, "open"):
        return set()
    return set(scope.groups) - ({group.name} if group.kind is not Kind.TABLEAU else set())


def _usual_moves(
    scope: Scope, source: Group, target: Group, asked: tuple[Condition, ...]
) -> list[MoveRule]:
    """The rule for one route, and another for each further kind of run."""
    rule = MoveRule(
        f"{source.name} to {target.name}",
        MoveKind.MOVE,
        Origin.BUILDING,
        sources=piles_of([source]),
        targets=piles_of([target]),
        place=target.takers[0].place,
    )
    if target.space and target.space.complete_runs:
        sending = scope.line_under(source, "send_runs")
        if sending and target in scope.groups_called(sending.parts[0]):
            return []
        lift = complete_run(scope, source, target)
        return [replace(rule, lift=lift, label=say("label.remove_run"))]
    takes_runs = target.kind is Kind.TABLEAU or scope.line_under(target, "space_for_runs")
    if not takes_runs and source.lift.pick is not Pick.ANY_ONE:
        return [rule]
    rules = [replace(rule, lift=source.lift, conditions=asked)]
    if line := scope.line_under(source, "lifts"):
        further = replace(rules[0], origin=Origin.WRITTEN, place=line.place)
        orders = other_orders(line.parts[1:-1], source.lift.order)
        rules += [replace(further, lift=Lift(Pick.RUN, order)) for order in orders]
    return rules
