"""What each pile takes, made ready to be asked at every move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..forms.board import Board
from ..forms.evaluation import Checks, checks, first_failure
from ..forms.fitting import building_masks, space_mask, taker
from ..model.expressions import CARD_DEPTH
from ..model.groups import Wildness

if TYPE_CHECKING:
    from .game import Game


class Receiver:
    """What one pile takes, by its group's building and space rules."""

    __slots__ = (
        "building",
        "capacity",
        "deck",
        "deep",
        "group",
        "group_of",
        "masks",
        "offset",
        "plain",
        "space",
        "vacant",
    )

    def __init__(self, game: Game, index: int, building: Checks, space: Checks) -> None:
        self.group = group = game.piles[index].group
        self.offset, self.group_of = index - group.first, game.rules.group_of
        self.deck = deck = game.rules.deck
        self.masks = building_masks(deck, group, self.offset)
        self.deep = taker(deck, group, self.offset) if group.builds_in_depth else None
        self.capacity = group.capacity or 1 << 30
        self.building, self.space = building, space
        varies = group.space and (group.space.base_rank or group.space.one_per_suit)
        self.vacant = None if varies else space_mask(deck, group, self.offset, ())
        self.plain = not any(each.sources or each.conditions for each in group.takers)
        self.plain &= group.wildness is not Wildness.STAND_IN

    def mask(self, piles: Sequence[bytes], pile: bytes) -> int:
        if pile:
            if len(pile) >= self.capacity:
                return 0
            return self.deep(pile) if self.deep else self.masks[pile[-1]]
        if self.vacant is None:
            return space_mask(self.deck, self.group, self.offset, piles)
        return self.vacant

    def bears_out(self, pile: bytes, cards: bytes) -> bool:
        """Whether the card after the wild ones that head a run follows what they stand for here."""
        if not self.deep or self.group.wildness is not Wildness.STAND_IN:
            return True
        wild = self.deck.wild_cards
        first = next((n for n, card in enumerate(cards) if not wild >> card & 1), 0)
        return not first or bool(self.deep(pile + cards[:first]) >> cards[first] & 1)

    def takes_from(self, source_group: str, pile: bytes) -> bool:
        limit = self.group.building if pile else self.group.space
        return limit is None or not limit.sources or source_group in limit.sources

    def takes(self, board: Board, card: int, source: int | None) -> bool:
        """Whether it takes one card. A card from the pack, or from no pile, is of no group."""
        target = self.group.first + self.offset
        pile = board.piles[target]
        if not self.mask(board.piles, pile) >> card & 1:
            return False
        on_table = source is not None and source < len(self.group_of)
        if on_table and not self.takes_from(self.group_of[source or 0].name, pile):
            return False
        former = board.bound
        board.bound = {"card": card, "cards": bytes([card]), "source": source, "target": target}
        board.bound[CARD_DEPTH.name] = 1
        failure = first_failure(self.building if pile else self.space, board)
        board.bound = former
        return failure is None


def receivers(game: Game) -> list[Receiver]:
    made = []
    for group in game.rules.groups:
        building = checks(game.context, group.building.conditions if group.building else ())
        space = checks(game.context, group.space.conditions if group.space else ())
        made += [Receiver(game, index, building, space) for index in group.piles]
    game.context.takes = [each.takes for each in made]
    return made
