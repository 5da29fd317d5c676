"""Cards and the table as pictures, drawn with Pillow and without Tk."""

from importlib import import_module
from typing import TYPE_CHECKING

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
_HOMES = dict.fromkeys(("Deck", "Design", "icon"), ".deck")
_HOMES |= {"render_position": ".table.picture", "rounded_mask": ".masks"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
