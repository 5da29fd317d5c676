"""The rounded rectangle of cards, buttons and plates."""

from PIL import Image, ImageDraw, ImageOps

_FINENESS = 8


def rounded_mask(size: tuple[int, int], radius: float, inset: float = 0) -> Image.Image:
    """A smooth mask of a rounded rectangle that lies `inset` pixels inside `size`."""
    width, height = size
    side = min(int(radius + inset) + 2, width // 2, height // 2)
    large = Image.new("L", (side * _FINENESS, side * _FINENESS))
    near, far = round(inset * _FINENESS), 4 * side * _FINENESS
    ImageDraw.Draw(large).rounded_rectangle((near, near, far, far), round(radius * _FINENESS), 255)
    corner = large.reduce(_FINENESS)

    # Only the corner needs drawing large: its last column and row stretch into the sides.
    top = corner.crop((side - 1, 0, side, side)).resize((width, side), Image.Resampling.NEAREST)
    top.paste(corner, (0, 0))
    top.paste(ImageOps.mirror(corner), (width - side, 0))
    mask = top.crop((0, side - 1, width, side)).resize(size, Image.Resampling.NEAREST)
    mask.paste(top, (0, 0))
    mask.paste(ImageOps.flip(top), (0, height - side))
    return mask
