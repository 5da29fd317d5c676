"""A game's table fitted to a view: where everything lies, in pixels."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil, cos, hypot, radians, sin
from typing import NamedTuple

from solrun.core import CARD_HEIGHT, STRIP, Arrangement, Box, Game, Kind, Slot, Spot, arrange

from ..looks import LARGE_PRINT_STRIP

_NARROWEST_CARD = 4
# The room for one remembered value and its label, in card widths.
_VALUE_WIDTH, _VALUE_HEIGHT = 1.7, 1.05


class _Panel(NamedTuple):
    """The room that values take beside or above the piles, and the middle of each one's top.

    Those are measured from the piles' top right corner, or else from the middle of their top.
    """

    beside: float
    above: float
    places: list[tuple[float, float]]


def _panels(count: int, width: float, height: float) -> list[_Panel]:
    down, across = int(height / _VALUE_HEIGHT), min(count or 1, int(width / _VALUE_WIDTH))
    above = ceil(count / across) * _VALUE_HEIGHT
    columns, rows = [], []
    for n in range(count):
        columns.append(((n // down + 0.5) * _VALUE_WIDTH, n % down * _VALUE_HEIGHT))
        off_middle = (n % across - (across - 1) / 2) * _VALUE_WIDTH
        rows.append((off_middle, n // across * _VALUE_HEIGHT - above))
    return [_Panel(ceil(count / down) * _VALUE_WIDTH, 0, columns), _Panel(0, above, rows)]


class TableView:
    """The table, centred and as large as fits. Spots are centres; piles are indices.

    It is sized for the `piles`, with cards no larger than an `earlier` view of the same deal
    needed. Without piles it has room for the longest fans that play is likely to make. With a
    `zoom` above 1 it may reach beyond the view by its `overflow`, and `scroll` says by how much
    it has been moved left and up.

    `scale` is the screen's density (2 at 192 dpi), which sets the least size of lettering.
    `order` has the piles that are shown, in drawing order. `ornaments` pairs a card code with its
    spot, and `numerals` gives the numeral of each numbered pile. Cards come from and go to the
    `vanishing_point`, just outside the view, when their pile is not shown.

    For each remembered value that is shown, `value_spots` has the middle of its label's foot and
    the centre of the value. Each of them has `value_room` for its width and height.
    """

    arrangement: Arrangement
    scroll: tuple[int, int]
    _tried: dict[object, tuple[float, float]]

    def __init__(
        self,
        game: Game,
        width_px: int,
        height_px: int,
        piles: Sequence[bytes] | None = None,
        *,
        earlier: TableView | None = None,
        scale: float = 1.0,
        zoom: float = 1.0,
        large_print: bool = False,
    ) -> None:
        self.game = game
        self.width, self.height = max(1, width_px), max(1, height_px)
        lengths = earlier.arrangement.lengths if earlier else ()
        strip = LARGE_PRINT_STRIP if large_print else STRIP
        aspect = self.width / self.height
        self._tried = earlier._tried if earlier and earlier.game is game else {}
        fit = partial(arrange, game.rules, aspect, piles, lengths=lengths, zoom=zoom, strip=strip)
        fit = partial(fit, tried=self._tried)
        table, panel = fit(), _Panel(0, 0, [])
        if count := sum(bool(value.label) for value in game.rules.values):
            # Values stand beside the piles or above them, whichever leaves the larger cards.
            panels = _panels(count, table.width, table.height)
            tables = [(fit(kept=(each.beside, each.above)), each) for each in panels]
            table, panel = min(tables, key=lambda pair: pair[0].view_height)
        self.arrangement, self._panel = table, panel
        self.card_width = max(_NARROWEST_CARD, int(self.height / table.view_height + 1e-6))
        self.card_height = round(self.card_width * CARD_HEIGHT)
        self.caption_size = max(round(9 * scale), round(self.card_width * 0.155))
        self.numeral_size = max(round(7 * scale), round(self.card_width * 0.27))
        self.value_room = self.card_width * (_VALUE_WIDTH - 0.15), self.card_width * 0.48
        self.token_height = max(4, round(self.card_width * 0.38))
        self.order = table.order
        numbered = set(game.rules.layout.numbered)
        self.numerals = {p: str(game.piles[p].number) for p in self.order if p in numbered}
        self.vanishing_point = Spot(self.width // 2, self.height + self.card_height)
        self.shows_far_corners = any(slot and slot.shows_far_corner for slot in table.slots)
        self._spare = (
            self.width - (table.width + panel.beside) * self.card_width,
            self.height - (table.height + panel.above) * self.card_width,
        )
        self.overflow = max(0, round(-self._spare[0])), max(0, round(-self._spare[1]))
        self.scroll_to(*(earlier.scroll if earlier else (0, 0)))

    def scroll_to(self, left: float, top: float) -> None:
        """Move the table as near to this as its overflow allows."""
        across, down = self.overflow
        self.scroll = min(max(0, round(left)), across), min(max(0, round(top)), down)
        table, panel = self.arrangement, self._panel
        self._left = max(0, self._spare[0] / 2)
        self._top = max(0, self._spare[1] / 2) + panel.above * self.card_width
        start = table.width if panel.beside else table.width / 2
        self.value_spots = [
            (Spot(*self._point(start + x, y + 0.58)), Spot(*self._point(start + x, y + 0.8)))
            for x, y in panel.places
        ]
        self.ornaments = tuple((card, self._in_pixels(spot)) for card, spot in table.ornaments)

    def slot(self, pile: int) -> Spot | None:
        """Where a pile's first card lies; None for a hidden pile or the dealer's pack."""
        slot = self._slot(pile)
        return self._in_pixels(slot.along(0)) if slot else None

    def spots(self, pile: int, cards: bytes) -> list[Spot]:
        """A spot for each card from the bottom up: the vanishing point if the pile is hidden."""
        if self.slot(pile) is None:
            return [self.vanishing_point] * len(cards)
        return [self._in_pixels(spot) for spot in self.arrangement.spots(pile, cards)]

    def area(self, pile: int) -> Box | None:
        """Left, top, right and bottom of where a click or a drop counts for a pile.

        It takes in all the room of a fan. The areas of leaning or covered piles overlap.
        """
        slot = self._slot(pile)
        if slot is None:
            return None
        left, top, right, bottom = slot.box
        return Box(*self._point(left, top), *self._point(right, bottom))

    def outlined(self, pile: int) -> bool:
        """Whether a pile shows an outline when it is empty; a pyramid's places do not."""
        slot = self._slot(pile)
        return bool(slot and slot.outlined)

    def has_mat(self, pile: int) -> bool:
        slot = self._slot(pile)
        is_foundation = self.game.piles[pile].group.kind is Kind.FOUNDATION
        return is_foundation and bool(slot and slot.outlined and not slot.room)

    def label_spot(self, pile: int) -> Spot | None:
        """The centre of a pile's numeral, or of the caption that it has while it holds cards."""
        slot = self._slot(pile)
        return Spot(*self._point(*slot.label)) if slot and slot.label else None

    def shows(self, card: Spot) -> bool:
        """Whether some of a card at this spot may be in view."""
        across, down = self.card_width / 2, self.card_height / 2
        if card.angle:
            across = down = hypot(across, down)
        return -across < card.x < self.width + across and -down < card.y < self.height + down

    def touches(self, card: Spot, x: float, y: float) -> bool:
        """Whether a point is on the card that lies at a spot."""
        turn, across, down = radians(card.angle), x - card.x, y - card.y
        return (
            abs(across * cos(turn) + down * sin(turn)) <= self.card_width / 2
            and abs(down * cos(turn) - across * sin(turn)) <= self.card_height / 2
        )

    def _slot(self, pile: int) -> Slot | None:
        return self.arrangement.slots[pile] if pile < len(self.game.piles) else None

    def _point(self, x: float, y: float) -> tuple[int, int]:
        """It is rounded before it is scrolled, so that everything scrolls by just as much."""
        left, top = round(self._left + x * self.card_width), round(self._top + y * self.card_width)
        return left - self.scroll[0], top - self.scroll[1]

    def _in_pixels(self, spot: Spot) -> Spot:
        """A card of an odd size has one pixel more after its centre than before it."""
        x, y = (side % 2 / 2 / self.card_width for side in (self.card_width, self.card_height))
        return Spot(*self._point(spot.x - x, spot.y - y), spot.angle)
