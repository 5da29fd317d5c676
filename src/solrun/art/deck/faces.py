"""Lay out the faces of the cards. Lengths are in hundredths of the card's width."""

from PIL import Image

from solrun.core import JOKER_RANK

from ..masks import rounded_mask
from .ace import draw_ace_of_spades
from .colours import JOKER_INK, PAPER, suit_ink
from .courts import Courts
from .drawing import centred_mask
from .lettering import LETTER_HEIGHT, joker_word, letter_shape
from .pips import PATTERNS, SPADES, pip_shape

_COURT_TINT = "#fdf0c8"
# Below this many pixels a pattern of pips is a blur, so a large figure stands for it.
_SMALLEST_PATTERN = 56


class Faces:
    """Prints faces of one size, square-cornered, from stencils that are each cut once."""

    def __init__(
        self, size: tuple[int, int], four_colours: bool, *, large_print: bool, upright: bool
    ) -> None:
        self._size = size
        self._unit = size[0] / 100
        self._four_colours, self._large_print, self._upright = four_colours, large_print, upright
        self._courts = Courts(size, four_colours)
        self._small = size[0] < _SMALLEST_PATTERN
        self._pips: dict[tuple[int, float], Image.Image] = {}
        self._letters: dict[tuple[int, float], Image.Image] = {}

    def draw(self, rank: int, suit: int) -> Image.Image:
        ink = suit_ink(suit, self._four_colours)
        if self._large_print:
            return self._draw_large(rank, suit, ink)
        if rank > 10:
            card = self._courts.draw(rank, suit)
        elif (rank, suit) == (1, SPADES) and not self._small:
            card = draw_ace_of_spades(self._size)
        else:
            card = Image.new("RGB", self._size, PAPER)
            for stencil, place in self._pattern(rank, suit):
                self._print(card, ink, stencil, place)
        for stencil, place in self._index(rank, suit):
            self._print(card, ink, stencil, place)
            self._print(card, ink, stencil, -place, upright=self._upright)
        return card

    def _draw_large(self, rank: int, suit: int, ink: str) -> Image.Image:
        """A large index along every edge that a fan may show, and one figure for the pips."""
        card = Image.new("RGB", self._size, PAPER)
        letter, pip = self._letter(rank, 27), self._pip(suit, 26)
        marks = [(letter, -33 - 53j), (pip, 33 - 53j), (self._pip(suit, 22), -34 - 24j)]
        if self._upright:
            marks += [(letter, 33 + 53j), (pip, -33 + 53j), (self._pip(suit, 46), 2 + 4j)]
        else:
            marks += [(self._pip(suit, 66), 7 + 26j)]
        if rank > 10:
            card.paste(_COURT_TINT, mask=rounded_mask(self._size, 5 * self._unit, 2 * self._unit))
        for stencil, place in marks:
            self._print(card, ink, stencil, place, upright=True)
        return card

    def draw_joker(self) -> Image.Image:
        """A star stands where a card has its rank, and another where it has its suit."""
        card = self._courts.draw_jester()
        index = [(self._letter(JOKER_RANK, 16.5), -38.5 - 58j)]
        index += [(self._letter(JOKER_RANK, 16.5 if self._small else 14), 38.5 - 58j)]
        index += [] if self._small else [(self._joker_word(32), -41.5 - 30j)]
        for stencil, place in index:
            self._print(card, JOKER_INK, stencil, place)
            self._print(card, JOKER_INK, stencil, -place)
        return card

    def _joker_word(self, height: float) -> Image.Image:
        pixels = height * self._unit
        sheet = centred_mask((int(pixels / 5) + 2, int(pixels) + 2), pixels / 100)
        sheet.fill(255, joker_word())
        return sheet.finish()

    def _pattern(self, rank: int, suit: int) -> list[tuple[Image.Image, complex]]:
        if rank == 1:
            return [(self._pip(suit, 48), 0)]
        if self._small:
            return [(self._letter(rank, 50), 0)]
        height, reach = (18.5, 35) if rank > 8 else (21, 33.5)
        pip = self._pip(suit, height)
        return [(pip, complex(17 * place.real, reach * place.imag)) for place in PATTERNS[rank]]

    def _index(self, rank: int, suit: int) -> list[tuple[Image.Image, complex]]:
        """The rank, a pip below it for fans to the side, and one across for fans downwards."""
        if self._small:
            return [
                (self._letter(rank, 19), -37.5 - 57.5j),
                (self._pip(suit, 17), -38.5 - 35j),
                (self._pip(suit, 19), 37.5 - 57.5j),
            ]
        return [
            (self._letter(rank, 18), -37.7 - 57.3j),
            (self._pip(suit, 13), -38.5 - 39j),
            (self._pip(suit, 16), 38 - 57.5j),
        ]

    def _print(
        self,
        card: Image.Image,
        ink: str,
        stencil: Image.Image,
        place: complex,
        *,
        upright: bool = False,
    ) -> None:
        """Ink a stencil at a place measured from the middle; below the middle it is upside down."""
        inverted = place.imag > 0 and not upright
        offset = (-place if inverted else place) * self._unit
        spare_width, spare_height = card.width - stencil.width, card.height - stencil.height
        left = spare_width // 2 + round(offset.real)
        top = round(spare_height / 2 + offset.imag)
        if inverted:
            stencil = stencil.transpose(Image.Transpose.ROTATE_180)
            left, top = spare_width - left, spare_height - top
        card.paste(ink, (left, top), stencil)

    def _pip(self, suit: int, height: float) -> Image.Image:
        if (suit, height) not in self._pips:
            pixels = height * self._unit
            # Matching the card's odd or even size lets a pip stand exactly in the middle.
            side = int(pixels * 1.05) + 2
            width, depth = (side + (side + length) % 2 for length in self._size)
            sheet = centred_mask((width, depth), pixels / 100)
            sheet.fill(255, pip_shape(suit))
            self._pips[suit, height] = sheet.finish()
        return self._pips[suit, height]

    def _letter(self, rank: int, height: float) -> Image.Image:
        if (rank, height) not in self._letters:
            # A whole number of pixels keeps the top and the foot of the letter sharp.
            pixels = round(height * self._unit)
            side = pixels + 2 * (pixels // 10 + 1)
            sheet = centred_mask((side, side), pixels / LETTER_HEIGHT)
            sheet.fill(255, letter_shape(rank))
            self._letters[rank, height] = sheet.finish()
        return self._letters[rank, height]
