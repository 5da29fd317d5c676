"""Which groups of piles a game has."""

from __future__ import annotations

from dataclasses import replace

from solrun.core import Catalogue, Group, Kind, Phrase, Text

from ...diagnostics import Fault, say
from ...inheritance import name_of
from ...limits import MOST
from ...syntax.statements import Statement
from ..readings import number, phrase
from ..scope import Scope
from .lists import chosen_offsets
from .shapes import lower_shape

_core_say = Catalogue("solrun.core")
_REMOVING = ("removal", "pairs", "sets", "remove_step")


def declare_groups(scope: Scope, statements: list[Statement]) -> None:
    """Every group's name, size and shape, with the hand, waste and discard that the rules imply."""
    blocks = [statement for statement in statements if statement.kind == "group"]
    declared = {str(name_of(block)) for block in blocks}
    for block in blocks:
        kind, name = Kind(block.parts[0].children[0]), str(name_of(block))
        count = 1
        with scope.faults.caught():
            if kind in (Kind.DISCARD, Kind.STOCK) and int(block.parts[1] or 1) != 1:
                cause = say("stock.one_pile", kind=kind.value)
                raise Fault(block.at(block.parts[1]), cause, say("repair.write", line=f"`{kind}`"))
            count = number(block, block.parts[1], 1, MOST["piles"]) if block.parts[1] else 1
        _declare(scope, name, kind, count, block)
        for implied in _implied_by(block):
            if implied not in declared | set(scope.groups):
                _declare(scope, implied, implied, 1, None)
    removes = any(line.kind in _REMOVING for each in statements for line in each.walk())
    if removes and not any(group.kind is Kind.DISCARD for group in scope.groups.values()):
        _declare(scope, Kind.DISCARD, Kind.DISCARD, 1, None)


def _implied_by(block: Statement) -> list[Kind]:
    targets = [line.parts[1] for line in block.children if line.kind == "turn_stock"]
    names = [str(target.children[0]) for target in targets if target.data == "name"]
    return [Kind.HAND, Kind.WASTE] if "hand" in names else [Kind.WASTE] * ("waste" in names)


def _declare(scope: Scope, name: str, kind: Kind, count: int, block: Statement | None) -> None:
    lines = block.children if block else []
    usual = _core_say(f"kind.{kind}") if name == kind else Phrase(name.replace("_", " "))
    group = Group(
        str(name),
        kind,
        count,
        scope.pack,
        phrase(lines, "label", scope.faults) or usual,
        capacity=1 if kind in (Kind.CELL, Kind.HAND) else None,
        place=block.place if block else None,
    )
    with scope.faults.caught():
        group = replace(group, shape=lower_shape(lines, count))
    with scope.faults.caught():
        group = replace(group, pile_labels=_pile_labels(scope, lines, group))
    scope.groups[group.name] = group


def _pile_labels(scope: Scope, lines: list[Statement], group: Group) -> tuple[Text | None, ...]:
    naming = [(line, chosen_offsets(line, group)) for line in lines if line.kind == "label_on"]
    return tuple(
        phrase([line for line, offsets in naming if offset in offsets], "label_on", scope.faults)
        for offset in range(group.count if naming else 0)
    )
