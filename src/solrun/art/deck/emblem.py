"""The application's icon: two cards fanned on the felt."""

import cmath

from PIL import Image

from ..looks import FELTS, SHADE, blend
from ..masks import rounded_mask
from .colours import BLACK, PAPER, RED
from .drawing import Sheet
from .pips import HEARTS, SPADES, pip_shape

_HALF_CARD = "M0 -33 L18 -33 Q24 -33 24 -27 L24 27 Q24 33 18 33 L0 33"


def icon(size: int) -> Image.Image:
    """A square RGBA picture, `size` pixels wide."""
    felt = FELTS["green"]
    sheet = Sheet((size, size), size / 100, complex(size, size) / 2, felt)
    behind = sheet.at(-12 - 1j, cmath.rect(0.96, -0.26))
    behind.at(2j, 1.03).whole(blend(felt, SHADE, 0.3), _HALF_CARD)
    behind.whole(PAPER, _HALF_CARD)
    behind.stamp(RED, pip_shape(HEARTS), [-10.5 - 19j], 0.19)
    front = sheet.at(11 + 2j, cmath.rect(1, 0.18))
    front.at(-0.6 + 0.8j, 1.045).whole(blend(felt, SHADE, 0.3), _HALF_CARD)
    front.whole(PAPER, _HALF_CARD)
    front.stamp(BLACK, pip_shape(SPADES), [0], 0.42)
    picture = sheet.finish()
    picture.putalpha(rounded_mask((size, size), size * 0.2))
    return picture
