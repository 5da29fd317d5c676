"""Cards and the table as pictures, drawn with Pillow and without Tk."""

from typing import TYPE_CHECKING

from solrun.core import late_names

from .looks import BACKS, CORNER_RADIUS, FELTS, Sign, ink_on
from .table import TableView, marking_of, token_of

if TYPE_CHECKING:
    from .deck import Deck, Design, icon
    from .masks import rounded_mask
    from .table.picture import render_position

__all__ = [
    "BACKS",
    "CORNER_RADIUS",
    "FELTS",
    "Deck",
    "Design",
    "Sign",
    "TableView",
    "icon",
    "ink_on",
    "marking_of",
    "render_position",
    "rounded_mask",
    "token_of",
]

# These bring in Pillow, which a window whose pictures are all cached starts without.
_HOMES = {
    ".deck": ["Deck", "Design", "icon"],
    ".masks": ["rounded_mask"],
    ".table.picture": ["render_position"],
}
__getattr__ = late_names(__name__, _HOMES)
