"""Lines that are sound, but do not do what they seem to say. They keep their meaning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from solrun.core import (
    Group,
    Kind,
    Lift,
    Order,
    Pick,
    Place,
    Rules,
    describe_piles,
    fixed_piles,
    named_choices,
    variables_in,
)

from ..diagnostics import Diagnostic, say
from ..inheritance import name_of
from ..lowering.piles.building import own_run
from ..syntax.shapes import BINDING
from ..syntax.statements import Statement

_LIMITS = ("waits", "level", "one_order", "well_begun", "only_piles", "takes_from", "takes_sort")
_BUILDING = ("build", "build_matching", "build_listed")


def misread_lines(statements: Sequence[Statement], rules: Rules) -> Iterator[Diagnostic]:
    groups = {group.name: group for group in rules.groups}
    piles = describe_piles(rules.groups)
    grids = {
        group.name
        for group in rules.groups
        if any(piles[pile].measured("row") > 1 for pile in group.piles)
    }
    for statement in statements:
        if statement.kind == "group" and (group := groups.get(str(name_of(statement)))):
            yield from _idle_lines(statement, group)
            yield from _runs_of_no_kind(group, rules)
        if statement.kind == "move":
            yield from _mixed_runs(statement, rules)
            yield from _overfilling(statement, rules)
        for line in statement.walk() if grids else ():
            yield from _loops_called_rows(line, grids)


def _idle_lines(block: Statement, group: Group) -> Iterator[Diagnostic]:
    # A child's `build` is meant to replace what its parent takes.
    building = {each.place.file for each in block.children if each.kind in _BUILDING}
    for line in block.children:
        if line.kind == "takes_any" and line.place.file in building:
            yield _warning(line.place, "takes_beside_build")
        elif line.kind in _LIMITS and not group.takers:
            yield _warning(line.place, "nothing_to_limit")


def _runs_of_no_kind(group: Group, rules: Rules) -> Iterator[Diagnostic]:
    """A pile that has no kind of run of its own would give any thirteen cards."""
    for rule in rules.moves:
        if rule.lift == Lift(Pick.COMPLETE_RUN) and group.first in fixed_piles(rule.targets):
            source = rules.group_of[fixed_piles(rule.sources)[0]]
            may_grow = source.building or source.kind in (Kind.WASTE, Kind.STOCK)
            most = source.capacity or (inf if may_grow else max(source.dealt, default=0))
            if most >= len(rules.deck.ranks) and rule.place:
                yield _warning(rule.place, "run_of_no_kind", group=f"`{source.name}`")
                return


def _mixed_runs(line: Statement, rules: Rules) -> Iterator[Diagnostic]:
    """A move has one kind of run. Unless it says which, that is its first group's."""
    pick = line.parts[1]
    if pick.data not in ("run", "complete_run") or pick.children[0]:
        return
    for rule in (rule for rule in rules.moves if rule.place == line.place):
        givers = [g for g in rules.groups if named_choices(rule.sources).intersection(g.piles)]
        kinds = {own_run(group).order for group in givers} - {Order()}
        if len(kinds) > 1:
            yield _warning(line.at(pick), "mixed_runs", group=f"`{givers[0].name}`")


def _overfilling(line: Statement, rules: Rules) -> Iterator[Diagnostic]:
    """`ignore building` heeds no limit on a pile's size, unless the move asks about its target."""
    mark = next((each for each in line.children if each.kind == "ignore_building"), None)
    for rule in (rule for rule in rules.moves if mark and rule.place == line.place):
        limited = [rules.group_of[pile] for pile in fixed_piles(rule.targets)]
        limited = [group for group in limited if group.capacity == 1]
        if mark and limited and "target" not in variables_in(rule.conditions):
            yield _warning(mark.place, "overfills", group=f"`{limited[0].name}`")


def _loops_called_rows(line: Statement, grids: set[str]) -> Iterator[Diagnostic]:
    for node in line.tree.iter_subtrees():
        if node.data not in BINDING:
            continue
        parts: list[Any] = node.children[BINDING[node.data] :]
        name, items = parts[:2]
        while getattr(items, "data", "") in ("piles", "qualified"):
            items = items.children[-1]
        if (
            name in ("row", "column")
            and getattr(items, "data", "") == "name"
            and items.children[0] in grids
        ):
            yield _warning(line.at(name), "loop_of_piles", name=str(name))


def _warning(place: Place, cause: str, **values: object) -> Diagnostic:
    return Diagnostic(
        place, say(f"impossible.{cause}", **values), say(f"repair.{cause}"), "warning"
    )
