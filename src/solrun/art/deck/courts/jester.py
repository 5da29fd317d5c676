"""The joker's figure: a jester in cap and bells, whose colours are those of no suit."""

from ..colours import BLACK, GOLD, JOKER_INK, OLD_GOLD
from ..drawing import Sheet, along, both_sides, paired, shape, stroke
from .heads import brows, face
from .headwear import LOZENGE
from .liveries import BLUSH, LINEN, LIPS, RED_HAIR, SKIN, SKIN_LINE, Livery
from .robes import FOLDS, SEAM, SHOULDERS, SLEEVE

MOTLEY = Livery(JOKER_INK, "#43205f", "#17807a", "#f0e6f7")
_DEEP_GREEN = "#0e5455"
# The figure is parti-coloured: each side's cloth, with its shade.
_SIDES = ((False, MOTLEY.main, MOTLEY.deep), (True, MOTLEY.contrast, _DEEP_GREEN))

_FACE = "M0 -14 L9.7 -14 L9.7 -1 C9.7 6.6 4.4 12.8 0 12.8"
_HORN = "M0 -10 C1 -19 8 -24.4 14.6 -22.6 C20 -21 22 -15 21.2 -8.6 C19.4 -13.4 14 -15.4 11.6 -8"
_UNDER_HORN = "M21.2 -8.6 C20.4 -18.6 11 -20.6 7 -10 L11.6 -8 C14 -15.4 19.4 -13.4 21.2 -8.6"
_COLLAR = (
    "M7 44.6 C13 46.6 21 46.6 27.6 52.6 C22 52 17 52.6 13.4 52",
    "M4 46 L12 46.6 C15.4 50 16.6 54 16.4 58.6 C12.6 56 8.4 55 5 53.6",
)


def hair(sheet: Sheet) -> None:
    curls = "M0 -12 L11 -12 C14 -8 12.6 -5 14.4 -2.6 C16.4 0.6 13.4 2 14 4 C14 7.6 10 8 8 7 L0 7"
    sheet.whole(RED_HAIR.colour, curls)
    strands = "M11.4 -7 C11 -3 14.4 -2 12.4 1 M10.8 1 C12.8 3 12.6 5.6 10 5.8"
    sheet.fill(RED_HAIR.strands, paired(stroke(strands, 0.9, taper=True)))


def motley(sheet: Sheet) -> None:
    sheet.whole(MOTLEY.main, SHOULDERS)
    for row in range(5):
        places = [complex(x, 56.4 + 5.6 * row) for x in range(4 * (row % 2), 29, 8)]
        if row % 2:
            sheet.stamp(GOLD, "M0 -1.4 L1 0 L0 1.4 L-1 0", both_sides(tuple(places)), 1.15)
        else:
            sheet.stamp(MOTLEY.contrast, "M0 -1.4 L1 0 L0 1.4 L-1 0", both_sides(tuple(places)), 4)
    for is_left, cloth, shade in _SIDES:
        side = sheet.at(0, flip=not is_left)
        side.fill(shade, SLEEVE)
        side.line(GOLD, 1.1, SEAM)
        side.line(cloth, 1.5, FOLDS, taper=True)
    for point, colour in zip(_COLLAR, (GOLD, LINEN), strict=True):
        sheet.at(0.9j).fill(MOTLEY.deep, paired(shape(point)))
        sheet.fill(colour, paired(shape(point)))
    middle = "M0 44 L7 45 C7.6 52 4 56 0 60.4"
    sheet.at(0.9j, 1.005).whole(MOTLEY.deep, middle)
    sheet.whole(GOLD, middle)
    sheet.whole(OLD_GOLD, "M0 44 L7 44.6 Q5.6 48.8 0 49.2")
    for place in -16.6 + 60j, 16.6 + 60j, 61.6j:
        _bell(sheet.at(place, 0.85))


def head(sheet: Sheet) -> None:
    face(sheet, _FACE, nose=0.9)
    sheet.dots(BLUSH, 2, -6.2 + 2.3j, 4.8 + 2.3j)
    mouth = sheet.at(-1 + 0.7j, 0.86)
    mouth.whole(LIPS, "M0 6 Q2.8 6 5 4.7 C4.2 8.4 2.2 9.8 0 9.8")
    mouth.whole(LINEN, "M0 6.6 Q2.4 6.6 4.1 5.7 Q3 7.9 0 8")
    mouth.fill(SKIN_LINE, paired(stroke("M4.4 3.9 Q5.6 4.2 5.8 5.5", 0.55, taper=True)))
    brows(sheet, RED_HAIR.strands, 1.1, "M1.7 -5.4 Q4.4 -8.4 7.4 -5.2")


def cap(sheet: Sheet) -> None:
    for is_left, cloth, shade in _SIDES:
        side = sheet.at(0, flip=is_left)
        side.fill(cloth, _HORN)
        side.fill(shade, _UNDER_HORN)
        _bell(side.at(21.1 - 6.6j))
    sheet.fill(GOLD, "M-6.4 -11 C-7 -19 -4 -26 5.6 -26.6 C2.4 -23 6.4 -18 6.4 -11")
    sheet.fill(OLD_GOLD, "M2 -11 C2.6 -17 -1.6 -23.4 5.6 -26.6 C2.4 -23 6.4 -18 6.4 -11")
    _bell(sheet.at(7.2 - 26.4j, 0.9))
    sheet.whole(MOTLEY.deep, "M0 -13.8 Q7 -13.8 12 -11.4 L11.2 -7 Q6 -9.6 0 -9.6")
    sheet.stamp(LINEN, LOZENGE, along("M-8.8 -10.2 Q0 -13.2 8.8 -10.2", 5), 1.4)


def bauble(sheet: Sheet) -> None:
    """The fool's sceptre, with a small head like his own. The origin is the hand."""
    sheet.line(MOTLEY.deep, 2.8, "M0 8 L0 -20")
    sheet.stamp(LINEN, "M-1 0.6 L1 -0.6 L1 1 L-1 2.2", along("M0 5 L0 -16", 8))
    for is_left, cloth, _ in _SIDES:
        side = sheet.at(-21j, flip=not is_left)
        side.fill(cloth, "M0 2 L2.6 2 Q5.4 4.4 5 7.6 Q2.8 6.6 2 5.6 L0 8.6")
        side.fill(cloth, "M0 -1 L0 -5 C1.6 -10 7 -10 7.4 -4.6 C6 -6 4.4 -5 3.8 -1")
        side.dots(GOLD, 1.15, 7.3 - 3.8j, 5 + 8j)
    sheet.dots(SKIN, 3.5, -20.6j)
    sheet.line(GOLD, 1.3, "M-3.8 -22.8 Q0 -24.8 3.8 -22.8")
    sheet.dots(BLACK, 0.5, -1.5 - 21.2j, 1.1 - 21.2j)
    sheet.line(LIPS, 0.8, "M-2 -19.7 Q-0.2 -17.7 1.6 -19.7", taper=True)


def _bell(sheet: Sheet) -> None:
    sheet.dots(OLD_GOLD, 2.5, 0)
    sheet.dots(GOLD, 2, -0.2 - 0.25j)
    sheet.line(MOTLEY.deep, 0.5, "M0 0.5 L0 2.3")
    sheet.dots(MOTLEY.deep, 0.5, 0.5j)
