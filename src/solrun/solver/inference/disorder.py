"""An estimate for games that are won by putting a whole line of places in order."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solrun.core import (
    TURN_UP,
    CardsOf,
    Direction,
    Game,
    IsRun,
    Order,
    fixed_piles,
    parts_of,
)

from .reading import per_game

_PER_BREAK, _PER_STRAY = 10, 10


class Ordering(NamedTuple):
    """The cards that may follow each, those that open a run, and the rows that can hold one."""

    masks: list[int]
    openers: int
    long_rows: list[list[int]]


def ordering_of(game: Game, line: Sequence[int], order: Order) -> Ordering:
    deck = game.rules.deck
    ranks = deck.ranks[:: -1 if order.direction is Direction.DOWN else 1]
    openers, closers = deck.rank_mask(ranks[:1]), deck.rank_mask(ranks[-1:])
    masks = [m | openers * (closers >> c & 1) for c, m in enumerate(deck.followers(order))]
    rows: dict[int, list[int]] = {}
    for pile in line:
        if pile < len(game.piles):
            rows.setdefault(game.piles[pile].row, []).append(pile)
    return Ordering(masks, openers, [row for row in rows.values() if len(row) >= len(ranks)])


@per_game
def disorder_of(game: Game) -> Callable[[Sequence[bytes]], int] | None:
    """Counts the breaks in the line and, if each row is to hold a run, the cards not yet in it."""
    for part in parts_of(game.rules.win and game.rules.win.condition):
        match part:
            case IsRun(CardsOf(where), order):
                if len(line := fixed_piles(where)) > 1 and max(line) < len(game.piles):
                    break
    else:
        return None
    masks, openers, long_rows = ordering_of(game, line, order)

    def disorder(piles: Sequence[bytes]) -> int:
        cards = b"".join([piles[pile] for pile in line]).translate(TURN_UP)
        pairs = pairwise(cards)
        total = _PER_BREAK * sum([not masks[card] >> above & 1 for card, above in pairs])
        for row in long_rows:
            wanted, strays = openers, len(row)
            for pile in row:
                if not piles[pile] or not wanted >> piles[pile][-1] & 1:
                    break
                wanted, strays = masks[piles[pile][-1]], strays - 1
            total += _PER_STRAY * strays
        return total

    return disorder
