"""What each group is dealt."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from solrun.core import (
    JOKER_RANK,
    Begin,
    Group,
    Kind,
    NamedPile,
    Reaction,
    Starter,
    Step,
    Timing,
    rank_of,
    suit_of,
)

from ...syntax.statements import Statement
from ..deals import Deals
from ..scope import Scope
from ..terms import piles_at
from .lists import chosen_offsets, one_each
from .rows import counts, deals_the_rest, dealt_by, needs_steps, rows_as_steps

_TURNED = {"start_by_rank": "rank", "start_by_suit": "suit"}


def lower_deal(scope: Scope, block: Statement, group: Group) -> Group:
    dealt, hidden, starters = [0] * group.count, [0] * group.count, []
    plain = ("start",) if needs_steps(block) else ("start", "deal", "face_down")
    for line in sorted(block.children, key=lambda line: line.kind == "face_down"):
        if line.kind not in plain:
            continue
        with scope.faults.caught():
            if line.kind == "deal":
                for offset, n in dealt_by(line, group):
                    dealt[offset] += n
                continue
            offsets = chosen_offsets(line, group)
            if line.kind == "start":
                starters += [] if turned_by(line) else _starters(scope, line, offsets)
            elif (node := line.parts[0]) is None or node.data == "except_top":
                for offset in offsets:
                    hidden[offset] = max(0, dealt[offset] - bool(node))
            else:
                for offset, n in zip(offsets, counts(line, node, len(offsets)), strict=True):
                    hidden[offset] = min(n, dealt[offset])
    kinds = {line.kind for line in block.children}
    turning = group.kind in (Kind.TABLEAU, Kind.RESERVE) or "open" in kinds
    return replace(
        group,
        starters=tuple(starters),
        dealt=tuple(dealt) if any(dealt) else (),
        face_down=tuple(hidden) if any(hidden) else (),
        turns_up=turning and "never_turn_up" not in kinds,
    )


def turned_by(line: Statement) -> Any:
    """For a `start with` that names no card, what its piles have in common or differ in."""
    return _TURNED.get(getattr(line.parts[0], "data", "")) if line.kind == "start" else None


def setup_of(scope: Scope, block: Statement, group: Group) -> list[Reaction]:
    """The part of a group's deal that is steps. Those that deal the rest follow the last group."""
    reactions = [] if _takes_the_rest(block) else _own_setup(scope, block, group)
    if group.name == next(reversed(scope.blocks)):
        for name, each in scope.blocks.items():
            reactions += (
                _own_setup(scope, each, scope.groups[name]) if _takes_the_rest(each) else []
            )
    return reactions


def _takes_the_rest(block: Statement) -> bool:
    return any(map(deals_the_rest, block.children))


def _own_setup(scope: Scope, block: Statement, group: Group) -> list[Reaction]:
    steps: list[Step] = []
    for line in filter(turned_by, block.children):
        with scope.faults.caught():
            piles = piles_at(group, chosen_offsets(line, group))
            steps.append(Begin(piles, turned_by(line), place=line.place))
            Deals(scope, line, {}).tell(steps[-1:], line.parts[0].data, {"piles": piles})
    if needs_steps(block):
        with scope.faults.caught():
            steps += rows_as_steps(scope, block, group, NamedPile(scope.pack))
    return [Reaction(Timing.SETUP, tuple(steps), place=block.place)] if steps else []


def _starters(scope: Scope, line: Statement, offsets: list[int]) -> list[Starter]:
    """One rank for every pile goes round the suits, if they come out even."""
    suits, cards = scope.deck.suits, line.parts[:-1]
    in_turn = len(cards) == 1 and len(offsets) % len(suits) == 0
    starters = []
    for turn, card in enumerate(one_each(line, None, cards, len(offsets))):
        if isinstance(card, str):
            starters.append(Starter(offsets[turn], rank_of(int(card)), suit_of(int(card))))
        else:
            rank = scope.rank(line, card)
            suit = suits[turn % len(suits)] if in_turn and rank != JOKER_RANK else None
            starters.append(Starter(offsets[turn], rank, suit))
    return starters
