"""Smooth shapes that Tk can draw quickly."""

from __future__ import annotations

from PIL import Image


def solid(mask: Image.Image, face: str | Image.Image, ground: str) -> Image.Image:
    """A shape whose soft edge is mixed with its ground: Tk is slow over see-through pixels."""
    picture = Image.new("RGB", mask.size, ground)
    picture.paste(face, mask=mask)
    picture.putalpha(mask.point([0] * 24 + [255] * 232))
    return picture
