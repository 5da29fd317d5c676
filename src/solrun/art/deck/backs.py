"""The patterned backs. Lengths are in hundredths of the card's width."""

from collections.abc import Callable

from PIL import Image

from ..looks import BACKS, LIGHT, blend
from ..masks import rounded_mask
from .colours import GOLD, PAPER
from .drawing import Sheet, around

_TILE = 14


def _waves(tile: Sheet, ground: str, thread: str) -> None:
    """Seigaiha: rows of ringed fans, each row overlapping the one behind."""
    for row in range(-2, 5):
        centres = [complex(side, row / 2) for side in ((-1, 1) if row % 2 else (0,))]
        for ring, radius in enumerate((1.06, 0.94, 0.72, 0.62, 0.4, 0.3)):
            tile.dots(ground if ring % 2 else thread, radius, *centres)


def _linked_rings(tile: Sheet, ground: str, thread: str) -> None:
    """Shippo: circles that overlap by quarters."""
    for turn in around(4):
        tile.stamp(thread, "M1 0 C0.45 0 0 0.45 0 1 C0.55 1 1 0.55 1 0", [0], turn)
        tile.stamp(ground, "M0.8 0.2 Q0.34 0.34 0.2 0.8 Q0.66 0.66 0.8 0.2", [0], turn)
    tile.dots(thread, 0.14, 0, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)


def _lattice(tile: Sheet, ground: str, thread: str) -> None:
    tile.line(thread, 0.11, "M-1.2 -1.2 L1.2 1.2 M-1.2 1.2 L1.2 -1.2")
    tile.stamp(thread, "M0 -1 L1 0 L0 1 L-1 0", around(4), 0.56)
    tile.stamp(ground, "M0 -1 L1 0 L0 1 L-1 0", around(4), 0.38)
    tile.dots(thread, 0.11, *around(4))


def _stars(tile: Sheet, ground: str, thread: str) -> None:
    star = "M0 -1 Q0.12 -0.12 1 0 Q0.12 0.12 0 1 Q-0.12 0.12 -1 0 Q-0.12 -0.12 0 -1"
    tile.stamp(thread, star, (0, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j), 0.56)
    tile.dots(thread, 0.09, *around(4))


def _hemp_leaves(tile: Sheet, ground: str, thread: str) -> None:
    """Asanoha, on a square grid: a star of narrow leaves at each crossing."""
    for turn in around(4):
        leaves = tile.at(0, turn)
        leaves.line(thread, 0.06, "M0 0 L1.1 0 M0 0 L1.1 1.1 M1 -1.1 L1 1.1")
        leaves.line(
            thread, 0.06, "M0 0 L0.7 0.3 L1 1 M0.7 0.3 L1 0 M0 0 L0.3 0.7 L1 1 M0.3 0.7 L0 1"
        )


def _arrows(tile: Sheet, ground: str, thread: str) -> None:
    """Yagasuri: columns of arrow feathers, which point up and down by turns."""
    for down in -2j, 0, 2j:
        tile.at(down).whole(thread, "M0 -0.7 L0.5 -0.2 L0.5 0.6 L0 0.1")
        for side in -1, 1:
            tile.at(down + side).whole(thread, "M0 0.9 L0.5 0.6 L0.5 1.4 L0 1.7")
    tile.line(ground, 0.1, "M0 -1.2 L0 1.2 M1 -1.2 L1 1.2 M-1 -1.2 L-1 1.2")


def _blossoms(tile: Sheet, ground: str, thread: str) -> None:
    for centre in 0, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j:
        tile.dots(thread, 0.17, *around(5, 0.33, centre))
        tile.dots(thread, 0.07, centre)


def _basket(tile: Sheet, ground: str, thread: str) -> None:
    """Sankuzushi: threes of bars, woven across and down."""
    for turn in around(4):
        for bar in 0.2, 0.5, 0.8:
            tile.at(0, turn).line(thread, 0.13, f"M0.08 {bar} L0.92 {bar}")


# Each draws one repeat, from -1 to 1 both ways.
_PATTERNS: dict[str, Callable[[Sheet, str, str], None]] = {
    "blue": _waves,
    "red": _linked_rings,
    "green": _lattice,
    "plum": _stars,
    "indigo": _hemp_leaves,
    "amber": _arrows,
    "sky": _blossoms,
    "charcoal": _basket,
}


def draw_back(name: str, size: tuple[int, int]) -> Image.Image:
    ground = BACKS[name]
    unit = size[0] / 100
    margin = max(2, round(4.5 * unit))
    hairline = max(1, round(0.7 * unit))
    card = Image.new("RGB", size, PAPER)
    card.paste(ground, mask=rounded_mask(size, 3.4 * unit, margin))
    inset = margin
    if unit > 0.55:
        inset += round(2.4 * unit)
        card.paste(GOLD, mask=rounded_mask(size, 1.8 * unit, inset))
        inset += hairline
    card.paste(_cloth(name, size), mask=rounded_mask(size, 1.2 * unit, inset))
    _add_medallion(card, ground)
    return card


def _cloth(name: str, size: tuple[int, int]) -> Image.Image:
    """The pattern, repeated outwards from the middle of the card."""
    ground = BACKS[name]
    # Matching the card's odd or even width keeps the pattern centred.
    side = max(6, round(size[0] * _TILE / 200) * 2) + size[0] % 2
    sheet = Sheet((side, side), side / 2, complex(side, side) / 2, ground, 8)
    _PATTERNS[name](sheet, ground, blend(ground, LIGHT, 0.36))
    tile = sheet.finish()
    cloth = Image.new("RGB", size)
    left, top = ((length - side) // 2 % side - side for length in size)
    for y in range(top, size[1], side):
        for x in range(left, size[0], side):
            cloth.paste(tile, (x, y))
    return cloth


def _add_medallion(card: Image.Image, ground: str) -> None:
    """A sun in a ring."""
    unit = card.width / 100
    size = (2 * int(24 * unit) + 2 + card.width % 2, 2 * int(24 * unit) + 2 + card.height % 2)
    middle = complex(*size) / 2
    sheet = Sheet(size, unit, middle, ground, 5)
    sheet.dots(GOLD, 21, 0)
    sheet.dots(ground, 20, 0)
    sheet.dots(GOLD, 0.6, *around(32, 18))
    for index, turn in enumerate(around(16)):
        ray = "M6.6 0 L8.6 -1.1 L13 0 L8.6 1.1" if index % 2 else "M6.6 0 L9 -1.7 L16.4 0 L9 1.7"
        sheet.stamp(PAPER if index % 2 else GOLD, ray, [0], turn)
    sheet.dots(GOLD, 5.4, 0)
    sheet.dots(ground, 4.2, 0)
    sheet.dots(GOLD, 3.2, 0)
    disc = Sheet(size, unit, middle, 0, 5)
    disc.dots(255, 23, 0)
    corner = ((card.width - size[0]) // 2, (card.height - size[1]) // 2)
    card.paste(sheet.finish(), corner, disc.finish())
