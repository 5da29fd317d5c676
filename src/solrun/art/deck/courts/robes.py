"""What the court wears. x runs from the middle of the card, and y from its top."""

from ..colours import BLACK, GOLD
from ..drawing import Sheet, along, both_sides, paired, shape, stroke
from ..pips import CLUBS, DIAMONDS, HEARTS, SPADES
from .headwear import LOZENGE
from .liveries import LINEN, LINEN_SHADE, SKIN, SKIN_SHADE, Livery

SHOULDERS = "M0 45 L8 45 C14 48 24 48 30 51.5 C37 55.5 39 63 39 70 Q39 76 37.6 81 L0 81"
SLEEVE = "M27 50 C36 53.5 39 62 39 70 Q39 76 37.6 81 L25 81 C27.5 70 28.5 60 27 50"
SEAM = "M27 50.2 C28.5 60 27.5 70 25 81"
FOLDS = "M30.6 54 Q33 66 30.4 81 M33.6 57 Q36.8 68 34.6 81"
_ERMINE_TAIL = "M0 -1 Q0.2 0 0.6 0.8 L0 1.1 L-0.6 0.8 Q-0.2 0 0 -1"

# The small figure that is repeated over each suit's cloth.
_MOTIFS = {
    CLUBS: "M-0.3 -1 L0.3 -1 L0.3 -0.3 L1 -0.3 L1 0.3 L0.3 0.3 L0.3 1 L-0.3 1 L-0.3 0.3 L-1 0.3"
    "L-1 -0.3 L-0.3 -0.3",
    DIAMONDS: LOZENGE,
    HEARTS: "M0 -1.1 L0.3 -0.3 L1.1 0 L0.3 0.3 L0 1.1 L-0.3 0.3 L-1.1 0 L-0.3 -0.3",
    SPADES: "M0 -0.9 L1 0.2 L1 0.9 L0 -0.1 L-1 0.9 L-1 0.2",
}


def king_robe(sheet: Sheet, suit: int, livery: Livery) -> None:
    _coat(sheet, livery)
    sheet.whole(GOLD, "M0 50 L13 50 L13 81 L0 81")
    sheet.whole(livery.contrast, "M0 50 L9.6 50 L9.6 81 L0 81")
    _sprinkle(sheet, GOLD, suit, (19.5 + 63j, 19.5 + 69j, 19.5 + 75j))
    cape = "M0 44 L9 44 C15 47 23 47 28.8 50 C27.4 57.4 20 61.2 12 60.6 C8 58.6 4 55.6 0 54.6"
    sheet.whole(GOLD, cape)
    sheet.whole(
        LINEN, "M0 45 L9 45 C15 47.8 23 47.8 27.6 50.4 C26 56 20 59.4 12 59 C8 57 4 54 0 53"
    )
    sheet.stamp(
        BLACK, _ERMINE_TAIL, both_sides((13 + 50.4j, 22.6 + 51.8j, 18 + 54j, 12.6 + 56j)), 1.5
    )
    sheet.dots(GOLD, 1.05, *along("M-9 58.6 Q0 65.4 9 58.6", 9))
    sheet.dots(GOLD, 2.8, 62.6j)
    sheet.dots(livery.main, 1.5, 62.6j)


def queen_robe(sheet: Sheet, suit: int, livery: Livery) -> None:
    sheet = sheet.at(1.4j)  # lower shoulders, for a longer neck
    _coat(sheet, livery)
    sheet.whole(GOLD, "M0 50 L17 50 L10 81 L0 81")
    sheet.whole(livery.contrast, "M0 50 L15.2 50 L8.2 81 L0 81")
    _sprinkle(sheet, GOLD, suit, (22.6 + 56j, 21.2 + 62.4j, 19.8 + 68.8j, 18.4 + 75j))
    sheet.whole(GOLD, "M0 45 L8 44.8 L19 47.8 C17 57 9 61 0 61.6")
    sheet.dots(LINEN, 1.7, *along("M-14.4 47.6 C-12.6 60 12.6 60 14.4 47.6", 13))
    sheet.whole(SKIN, "M0 39 L3.8 39 C3.6 45 7 44 13.6 46.4 C12 54 6 56.6 0 56.6")
    sheet.whole(SKIN_SHADE, "M0 39 L3.8 39 L4.2 42.8 Q2.6 45.6 0 45.8")
    sheet.dots(livery.deep, 0.75, *along("M-6 45.6 C-4 51.4 4 51.4 6 45.6", 9))
    sheet.stamp(livery.main, LOZENGE, [52.8j], 2.1)
    sheet.dots(LINEN, 1, 64j, 67.4j)


def jack_robe(sheet: Sheet, suit: int, livery: Livery) -> None:
    _coat(sheet, livery)
    sheet.whole(GOLD, "M0 46 L17 47.6 L15 81 L0 81")
    sheet.whole(livery.contrast, "M0 46 L15.2 47.4 L13.2 81 L0 81")
    _sprinkle(sheet, GOLD, suit, (22 + 55j, 21.6 + 61.6j, 21 + 68.2j, 20.4 + 74.8j))
    frogging = "M1 55.5 L10.6 54.5 M1 60 L10.3 59 M1 64.5 L10 63.5 M1 69 L9.7 68"
    sheet.fill(GOLD, paired(stroke(frogging, 1.3)))
    sheet.dots(LINEN, 1.3, 55.5j, 60j, 64.5j)
    sheet.whole(SKIN_SHADE, "M0 40 L4.8 40 L4.8 47 L0 49")
    if suit in (HEARTS, SPADES):
        collar = "M0 48 L5.6 42.6 L13.6 46.4 L7 53"
        sheet.at(-3.2j, 1.07).fill(livery.deep, paired(shape(collar)))
        sheet.fill(LINEN, paired(shape(collar)))
    else:
        ruff = along("M-10.6 44.6 Q0 52.4 10.6 44.6", 7)
        sheet.dots(LINEN_SHADE, 3, *ruff)
        sheet.dots(LINEN, 1.9, *ruff)


def sash(sheet: Sheet, livery: Livery) -> None:
    """The band where the two halves meet, about its own middle; it looks the same upside down."""
    sheet.fill(GOLD, "M-38.3 -4.2 L39.2 -4.2 Q39.5 0 38.3 4.2 L-39.2 4.2 Q-39.5 0 -38.3 -4.2")
    sheet.fill(
        livery.deep, "M-38.7 -2.8 L39.3 -2.8 Q39.4 0 38.7 2.8 L-39.3 2.8 Q-39.4 0 -38.7 -2.8"
    )
    sheet.stamp(LINEN, LOZENGE, along("M-35 0 L35 0", 11), 2j)
    sheet.dots(GOLD, 0.7, *along("M-31.5 0 L31.5 0", 10))


def _coat(sheet: Sheet, livery: Livery) -> None:
    sheet.whole(livery.main, SHOULDERS)
    sheet.fill(livery.deep, paired(shape(SLEEVE)))
    sheet.fill(GOLD, paired(stroke(SEAM, 1.1)))
    sheet.fill(
        livery.main,
        paired(stroke(FOLDS, 1.5, taper=True)),
    )


def _sprinkle(sheet: Sheet, colour: str, suit: int, places: tuple[complex, ...]) -> None:
    sheet.stamp(colour, _MOTIFS[suit], both_sides(places), 1.9)
