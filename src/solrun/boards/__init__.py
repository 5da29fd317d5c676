"""Positions and moves as other programs write them. docs/boards.md has the formats."""

from .at_the_table import board_in, copy_board, copy_moves, paste, take_in
from .lines import board_text
from .reading import Board, read_board
from .standard import is_plainly_standard, may_be_standard, read_standard, write_standard

__all__ = [
    "Board",
    "board_in",
    "board_text",
    "copy_board",
    "copy_moves",
    "is_plainly_standard",
    "may_be_standard",
    "paste",
    "read_board",
    "read_standard",
    "take_in",
    "write_standard",
]
