"""The place of an empty pile, and the marks that say what it is for."""

from PIL import Image

from ..looks import CORNER_RADIUS, LIGHT, SHADE, Sign, blend
from ..masks import rounded_mask
from .colours import GOLD
from .drawing import Sheet, centred_mask
from .edges import Cutter
from .lettering import LETTER_HEIGHT, letter_shape


def draw_space(
    size: tuple[int, int], felt: str, rank: int | None, sign: Sign | None
) -> Image.Image:
    width, height = size
    space = Image.new("RGB", size, blend(felt, SHADE, 0.14))
    line = blend(felt, LIGHT, 0.26)
    if sign or rank:
        # Only the middle is marked, and a sheet costs by its area.
        side = round(width * 0.72)
        marked = side + (width - side) % 2, side + (height - side) % 2
        sheet = centred_mask(marked, width / 100)
        if sign:
            _draw_sign(sheet, sign)
        elif rank:
            sheet.stamp(255, letter_shape(rank), [0], 44 / LETTER_HEIGHT)
        left, top = (width - marked[0]) // 2, (height - marked[1]) // 2
        space.paste(line, (left, top, left + marked[0], top + marked[1]), sheet.finish())
    return Cutter(size, felt, line, max(1, round(width / 64))).cut(space)


def draw_mat(size: tuple[int, int], felt: str) -> Image.Image:
    """A gilt line a little outside a card."""
    line = max(1, round(size[0] / 56), 2 * (size[0] > 40))
    outside = line + round(size[0] / 40)
    whole = size[0] + 2 * outside, size[1] + 2 * outside
    radius = size[0] * CORNER_RADIUS + outside
    outer = rounded_mask(whole, radius)
    mat = Image.new("RGB", whole, felt)
    mat.paste(blend(felt, GOLD, 0.7), mask=outer)
    mat.paste(blend(felt, SHADE, 0.14), mask=rounded_mask(whole, radius - line, line))
    mat.putalpha(outer.point([0] + [255] * 255))
    return mat


def _draw_sign(sheet: Sheet, sign: Sign) -> None:
    sheet.dots(255, 25, 0)
    sheet.dots(0, 18, 0)
    if sign == "redeal":
        sheet.fill(0, "M0 0 L2 -30 L32 -30 L32 -9")
        sheet.fill(255, "M0 -33.5 L17 -21.5 L0 -9.5")
        sheet.dots(255, 3.45, 20.7 - 5.8j)
    else:
        sheet.line(255, 7, "M-15 -15 L15 15")
