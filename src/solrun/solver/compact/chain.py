"""Games in which each card goes, by its rank, on the one played before it.

A stock may be turned onto the chain as well. Every card left needs a card of its own to follow, so
no set of ranks may outnumber the cards that they can follow. The surplus for each such set is one
field of a long integer, and a single addition brings them all up to date.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from solrun.core import (
    FACE_DOWN,
    RANKS,
    Game,
    Kind,
    MoveKind,
    MoveRule,
    Position,
    Shape,
    SuitSense,
    building_masks,
    card_code,
    rank_of,
)

from ..inference.reading import goal_of
from ..inference.short_cut import ShortCut, need
from ..inference.start import regular
from ..inference.symmetry import suit_sense
from ..inference.vocabulary import BUILDING
from ..search.space import STAGE_SHIFT, Child, Opened, Play, Style
from .slots import Slot, burdens, plain_plan, slots_of

_COVERED = BUILDING.plus({Shape: "covers", MoveRule: "action conditions steps", MoveKind: "action"})
_FIELD = 12
_MOST_SETS = 200
_RANKS = range(len(RANKS))
_ONE_SUIT = [card_code(rank, 0) for rank in RANKS]


class Chain(NamedTuple):
    """`next_ranks` has the ranks, counted from 0, that may follow each."""

    home: int
    sources: frozenset[int]
    stock: int | None
    action: str
    next_ranks: tuple[tuple[int, ...], ...]


@ShortCut
def chain_of(game: Game) -> Chain:
    homes = game.rules.piles_of_kind(Kind.FOUNDATION)
    need(len(homes) == 1, "no_chain")
    plan, deck, group = plain_plan(game, _COVERED), game.rules.deck, game.piles[homes[0]].group
    need([each.targets for each in plan.landings] == [homes] and len(plan.dealings) < 2, "no_chain")
    feeds = plan.landings[0].feeds
    sources = frozenset(source for feed in feeds for source in feed.sources)
    need(not group.capacity, "no_chain", group.line_of("capacity"))
    need(all(feed.on_cards for feed in feeds) and homes[0] not in sources, "no_chain", group)
    need(sources == goal_of.required(game), "no_chain", game.rules.win)
    need(suit_sense.required(game) is SuitSense.BLIND, "reads_suits", group.building)
    action, stock = "", None
    if plan.dealings:
        action, stock, turned_to, is_choosy = plan.dealings[0]
        is_plain = turned_to == homes and not is_choosy and stock not in sources
        need(is_plain, "no_chain", game.actions[-1])
    masks = building_masks(deck, group, 0)
    next_ranks = tuple(
        tuple(_rank(card) for card in _ONE_SUIT if masks[below] >> card & 1) for below in _ONE_SUIT
    )
    return Chain(homes[0], sources, stock, action, next_ranks)


@ShortCut
def chain_at(position: Position) -> tuple[Chain, list[Slot]]:
    chain = chain_of.required(position.game)
    home = position.piles[chain.home]
    need(regular.required(position) and home and home[-1] < FACE_DOWN, "chain_not_begun")
    return chain, slots_of(position, chain.sources)


def _rank(card: int) -> int:
    return rank_of(card) - 1


@lru_cache(maxsize=16)
def _surplus_fields(next_ranks: tuple[tuple[int, ...], ...]) -> tuple[list[int], list[int], int]:
    """For each rank, a one in each field where it is a need, and a supply; and all the ones."""
    before = [frozenset(q for q in _RANKS if rank in next_ranks[q]) for rank in _RANKS]
    sets = {frozenset([rank]): before[rank] for rank in _RANKS}
    growing = list(sets)
    for ranks in growing:
        for rank in _RANKS:
            wider = ranks | {rank}
            if before[rank] & sets[ranks] and wider not in sets and len(sets) < _MOST_SETS:
                sets[wider] = sets[ranks] | before[rank]
                growing.append(wider)
    ones = [1 << _FIELD * n for n in range(len(sets))]
    needs, supplies = (
        [sum(one for one, ranks in zip(ones, side, strict=True) if r in ranks) for r in _RANKS]
        for side in (sets.keys(), sets.values())
    )
    return needs, supplies, sum(ones)


class ChainSpace:
    """A state is the cards left, the ranks among them, the top's rank, the turns, surplus and cost.

    A child is its total, the card played, and the turns made by then.
    """

    exact = True

    def __init__(self, position: Position, style: Style, chain: Chain, slots: list[Slot]) -> None:
        self.chain, self.style = chain, style
        stock = b"" if chain.stock is None else position.piles[chain.stock][::-1]
        self.stock = [_rank(card) for card in stock]
        self.needs, self.supplies, self.ones = _surplus_fields(chain.next_ranks)
        self.signs = self.ones << _FIELD - 1
        weights, beneath = style.weights, burdens(slots).values()
        cards = [
            (*slot, _rank(slot.card), weights.away + weights.buries * load)
            for slot in slots
            for load in [sum(bool(burden & slot.bit) for burden in beneath)]
        ]
        self.following = [
            [card for card in cards if card[4] in ranks] for ranks in chain.next_ranks
        ]
        self.of_rank = [sum(card[0] for card in cards if card[4] == rank) for rank in _RANKS]
        self.ahead = [sum({1 << r for r in self.stock[n:]}) for n in range(len(stock) + 1)]
        top = _rank(position.piles[chain.home][-1])
        surplus = self.signs + sum(self.supplies[rank] for rank in (top, *self.stock))
        surplus += sum(self.supplies[card[4]] - self.needs[card[4]] for card in cards)
        present = sum(1 << rank for rank in _RANKS if self.of_rank[rank])
        self._first = (sum(self.of_rank), present, top, 0, surplus, sum(card[5] for card in cards))
        self.start: Child = (0, None, 0)
        self._fewest_turns: dict[int, int] = {}
        self._within_reach = cache(lambda present, starts: _reaches(chain, present, starts))

    def open(self, parent: Any, child: Child, seen: set[int]) -> Opened:
        needs, supplies, stock, fewest = self.needs, self.supplies, self.stock, self._fewest_turns
        children = list[Child]()
        if parent is None:
            left, present, top, turns, surplus, cost = state = self._first
        else:
            _, (bit, _, _, _, rank, price), turns = child
            left, present, top, before, surplus, cost = parent
            if fewest[(left ^ bit) << 4 | rank] < turns:
                return parent, children
            surplus += needs[rank] - supplies[top]
            for turned in stock[before:turns]:
                surplus -= supplies[turned]
            left, top, cost = left ^ bit, rank, cost - price
            if not left & self.of_rank[rank]:
                present ^= 1 << rank
            state = (left, present, top, turns, surplus, cost)
        if not left:
            return state, None
        if not self._within_reach(present, 1 << top | self.ahead[turns]):
            return state, children
        signs, ones, style = self.signs, self.ones, self.style
        tightness, per_turn = style.weights.tight, style.weights.turned
        stage = left.bit_count() << STAGE_SHIFT if style.stages else 0
        cost += stage + 2 * _MOST_SETS * tightness
        while True:
            surplus -= supplies[top]
            for card in self.following[top]:
                if left & card[1] == card[0]:
                    # With the same cards left and the same top, fewer turns are never the worse.
                    key = (left ^ card[0]) << 4 | card[4]
                    if fewest.get(key, 1 << 20) > turns:
                        after = surplus + needs[card[4]]
                        if after & signs == signs:
                            fewest[key] = turns
                            total = cost - card[5] + per_turn * turns
                            if tightness:
                                total -= tightness * ((after - ones) & signs).bit_count()
                            children.append((total, card, turns))
            if turns == len(stock) or surplus & signs != signs:
                return state, children
            top, turns = stock[turns], turns + 1

    def plays(self, path: list[Child]) -> Iterator[Play]:
        made = 0
        for _, card, turns in path[1:]:
            yield from [self.chain.action] * (turns - made)
            yield card[3], 1, self.chain.home
            made = turns

    def release(self) -> None:
        self._fewest_turns.clear()


def _reaches(chain: Chain, present: int, starts: int) -> bool:
    """Whether a chain from one of these ranks can come to each rank that is present."""
    found = [rank for rank in _RANKS if starts >> rank & 1]
    for rank in found:
        for following in chain.next_ranks[rank]:
            if present >> following & 1:
                present ^= 1 << following
                found.append(following)
    return not present
