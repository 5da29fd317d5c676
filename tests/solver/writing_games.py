"""Small games on one line: a semicolon ends a line, and a space after it indents the next."""

from pathlib import Path

import solrun
from solrun.solver import short_cuts

LIBRARY = solrun.Library(outside_plugins=False)


def read(text):
    return LIBRARY.read(Path("mine.sol"), text.replace(";", "\n"))


def written(rules):
    return read(f'game "Mine";{rules}')


def laid_out(text, **groups):
    """Bars part a group's piles, whose cards are listed from the bottom."""
    piles = {name: [pile.split() for pile in group.split("|")] for name, group in groups.items()}
    return written(text).position({"piles": piles})


def after(position, moves):
    for move in moves:
        position = position.play(str(move))
    return position


def in_use(position):
    return {each.name for each in short_cuts(position) if each.obstacle is None}
