"""Pillow's pictures as Tk's images. Pillow is imported only when one has to be drawn."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from PIL import Image, ImageTk

Photo: TypeAlias = "tk.PhotoImage | ImageTk.PhotoImage"


def photo_of(picture: Image.Image, master: tk.Misc) -> Photo:
    from PIL import ImageTk

    return ImageTk.PhotoImage(picture, master=master)


def plate(size: tuple[int, int], radius: int, colour: str, ground: str) -> Image.Image:
    """A rounded rectangle."""
    from solrun.art import rounded_mask

    from .plates import solid

    return solid(rounded_mask(size, radius), colour, ground)
