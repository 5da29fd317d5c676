"""Cards that are to hand at any time need not be built with until something is to go on them.

Such cards are those of a reserve of single cards, of a stock that is turned by ones without end,
and of foundations that give cards back. Any win can be reordered so that each of them is placed
just before the next card goes on it, or else to get at the foundation card beneath it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solrun.core import Game, Group, Kind, Pick, Position, building_masks, fixed_piles, rank_of

from .dominance import sole_host
from .reading import per_game
from .safety import Safety, safety_of
from .short_cut import ShortCut, need
from .start import plan_at, talon_at
from .talon import Talon


class Delays(NamedTuple):
    """`sources` hold the cards that can wait, and `targets` are where they are built.

    For each card, `hosts` has those that it can be built on, and `successors` the next one home.
    """

    targets: tuple[int, ...]
    sources: frozenset[int]
    hosts: Sequence[int]
    successors: Sequence[int]


@ShortCut
def delays_at(position: Position) -> Delays:
    return _delays(position, talon_at(position))


@ShortCut
def loosened_delays_at(position: Position) -> Delays:
    """Those of the easier game in which every card of the stock is to hand."""
    talon = talon_at(position)
    return _delays(position, talon and talon.loosened())


def _delays(position: Position, talon: Talon | None) -> Delays:
    """It holds for the games that have safe moves and build in one group, with no limits on it."""
    game = position.game
    group, safety = sole_host(game), safety_of.required(game)
    landings = [
        each for each in plan_at.required(position).landings if each.targets[0] in group.piles
    ]
    need(
        group.building and not group.building.sources, "uneven_building", group.line_of("building")
    )
    is_whole = [each.targets for each in landings] == [tuple(group.piles)]
    need(is_whole and not group.capacity, "uneven_building", group.line_of("capacity"))
    _need_no_carrying_past_a_rule(safety, group)
    feeds, homes = landings[0].feeds, set(safety.foundation.piles)
    # A card that waits must be able to go wherever it could have gone on to from its place.
    onward = any(f.on_spaces is not None and {*f.sources} & {*group.piles} for f in feeds)
    able = {s for f in feeds if f.on_spaces == () or not onward for s in f.sources}
    able -= {*group.piles, safety.feeder}
    own = talon.piles if talon else set()
    waiting = {s for s in able - homes - own if game.piles[s].group.kind is Kind.RESERVE}
    waiting = {s for s in waiting if len(position.piles[s]) < 2}
    if talon and talon.endless and talon.at_a_time == 1:
        waiting |= able & own
    levels = safety.levels([position.piles[home] for home in homes])
    if homes <= able and levels and _come_down_in_order(game, levels[0]):
        waiting |= homes
    need(waiting, "nothing_to_hand")
    return Delays(tuple(group.piles), frozenset(waiting), *_hosts_and_successors(game))


def _need_no_carrying_past_a_rule(safety: Safety, group: Group) -> None:
    """A card that is built early can be carried to a pile where it could not have been built."""
    if len({building_masks(safety.rules.deck, group, n) for n in range(group.count)}) > 1:
        for rule in safety.moves:
            lifts_from_here = not {*group.piles}.isdisjoint(fixed_piles(rule.sources))
            need(rule.lift.pick is Pick.TOP or not lifts_from_here, "uneven_building", group)


def _come_down_in_order(game: Game, ranks: Sequence[int]) -> bool:
    """Whether no card is built on one of a rank that goes home before its own.

    If one were, it might have to leave the foundation first and rest somewhere until the other was
    down, and that place might be gone by the time that either is needed.
    """
    deck, (hosts, _) = game.rules.deck, _hosts_and_successors(game)
    return not any(
        hosts[card] & deck.rank_mask(ranks[: ranks.index(rank_of(card))])
        for card in set(deck.in_play())
    )


@per_game
def _hosts_and_successors(game: Game) -> tuple[list[int], Sequence[int]]:
    """For each card, the mask of those that it can be built on, and of the next one home."""
    group, safety, deck = sole_host(game), safety_of.required(game), game.rules.deck
    masks = {building_masks(deck, group, offset) for offset in range(group.count)}
    hosts = [
        sum(1 << host for host in deck.faces if any(each[host] >> card & 1 for each in masks))
        for card in deck.faces
    ]
    return hosts, building_masks(deck, safety.foundation, 0)
