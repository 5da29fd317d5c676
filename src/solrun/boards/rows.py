"""A tableau typed in rows, as it lies on the screen."""

from __future__ import annotations

import re

from solrun.core import Game, Kind, Text

from .diagrams import downwards
from .sketch import row_lengths
from .words import say

# Wide enough to have held a card.
_GAP = re.compile(r" {3}\S")


def piles_under(game: Game, lines: list[str]) -> tuple[list[bytes], list[Text]]:
    """A short row belongs to the piles that it is typed under, or else to those of the deal."""
    rows = [line.split() for line in lines]
    width = max(map(len, rows), default=0)
    if all(len(row) == width for row in rows):
        return downwards(rows), []
    if drawn := _as_drawn([line.expandtabs() for line in lines]):
        return downwards(drawn), []
    dealt = game.deal(1).piles
    sizes = [len(dealt[pile]) for pile in game.rules.piles_of_kind(Kind.TABLEAU)]
    if [*map(len, rows)] == row_lengths(sizes):
        for depth, row in enumerate(rows):
            words = iter(row)
            rows[depth] = [next(words) if size > depth else "" for size in sizes]
        return downwards(rows), []
    return downwards(rows), [say("note.short_rows")]


def _as_drawn(lines: list[str]) -> list[list[str]] | None:
    """None unless gaps were left, and every card stands under one of the first row's."""
    heads, rows = [each.span() for each in re.finditer(r"\S+", lines[0])], []
    for line in lines:
        row = line.split()
        if len(row) < len(heads) and _GAP.search(line):
            found = list(re.finditer(r"\S+", line))
            row = ["".join(w[0] for w in found if w.start() < b and a < w.end()) for a, b in heads]
            if [*filter(None, row)] != line.split():
                return None
        rows.append(row)
    return rows if any(not all(row[: sum(map(bool, row))]) for row in rows) else None
