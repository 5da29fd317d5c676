"""Cut square-cornered pictures into cards."""

from PIL import Image, ImageOps

from ..looks import CORNER_RADIUS
from ..masks import rounded_mask


class Cutter:
    """Gives pictures of one size rounded corners and a line round the edge.

    A canvas repaints many times more slowly over partly transparent pixels, so every pixel is
    either clear or solid, and those on the curve are mixed with the felt instead.
    """

    def __init__(self, size: tuple[int, int], felt: str, line: str, line_width: float) -> None:
        radius = size[0] * CORNER_RADIUS
        outer = rounded_mask(size, radius)
        rim = Image.new("RGB", size, felt)
        rim.paste(line, mask=outer)
        inner = rounded_mask(size, max(radius - line_width, 0), line_width)
        mask, (width, height) = ImageOps.invert(inner), size
        # Blending costs by the area, and the rim keeps to the four edges.
        deep = min(int(radius + line_width) + 2, width // 2, height // 2)
        edges = [(0, y, width, y + deep) for y in (0, height - deep)]
        edges += [(x, deep, x + deep, height - deep) for x in (0, width - deep)]
        self._rims = [(rim.crop(box), box, mask.crop(box)) for box in edges]
        self._alpha = outer.point([0] * 48 + [255] * 208)

    def cut(self, picture: Image.Image) -> Image.Image:
        """Turn an RGB picture into a card, in place."""
        for rim, box, mask in self._rims:
            picture.paste(rim, box, mask)
        picture.putalpha(self._alpha)
        return picture
