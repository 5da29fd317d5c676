"""The cards of a layout that is only taken apart, each as one bit."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from solrun.core import FACE, FACE_DOWN, Game, Position

from ..inference.plan import Plan, plan_of
from ..inference.reading import goal_of, rules_in_play
from ..inference.short_cut import need
from ..inference.vocabulary import Vocabulary

# Setting up takes time by the square of the cards, and cannot be stopped midway.
_MOST_CARDS = 260


class Slot(NamedTuple):
    """A card is free when the cards that are left, of those in `stack`, are only its own `bit`."""

    bit: int
    stack: int
    card: int
    pile: int


def plain_plan(game: Game, covered: Vocabulary) -> Plan:
    """The plan of a game whose moves are all plain, and that is won by clearing some piles."""
    covered.check(rules_in_play.required(game))
    need(game.rules.deck.size <= _MOST_CARDS, "too_many_cards")
    goal_of.required(game)
    return plan_of(game, None, False)


def slots_of(position: Position, piles: Collection[int]) -> list[Slot]:
    """The cards of these piles. None may stay face down, or be covered from elsewhere."""
    info, cards = position.game.piles, position.piles
    bits: dict[int, list[int]] = {}
    for pile in piles:
        hidden = max(cards[pile], default=0) >= FACE_DOWN and not info[pile].group.turns_up
        need(not hidden, "stays_face_down", info[pile].group)
        is_own = all(cover in piles for cover in info[pile].covers)
        need(is_own, "covered_from_elsewhere", info[pile].group.line_of("shape"))
        used = sum(map(len, bits.values()))
        bits[pile] = [1 << used + height for height in range(len(cards[pile]))]
    return [
        Slot(bit, sum(bits[pile][height:]) | covering, cards[pile][height] & FACE, pile)
        for pile in piles
        for covering in [sum(sum(bits[cover]) for cover in set(info[pile].covers))]
        for height, bit in enumerate(bits[pile])
    ]


def burdens(slots: list[Slot]) -> dict[int, int]:
    """For each card's bit, the bits of all that must leave before it can."""
    found = {slot.bit: slot.stack ^ slot.bit for slot in slots}
    for via in slots:
        for bit, burden in found.items():
            if burden & via.bit:
                found[bit] = burden | found[via.bit]
    return found
