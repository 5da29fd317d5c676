"""The pictures of a table that solvers print between the moves of a solution."""

from __future__ import annotations

import re

from solrun.core import FACE_DOWN, Game, Kind, PositionError

from .cards import card_in, foundation_in
from .sketch import Sketch, places_in
from .words import say

_COLUMN_HEADS = re.compile(r"^ ?--(?:  --)+ *$", re.MULTILINE)
# People number their piles too, but not from a waste at 0 to a stock at 8.
_NUMBERED_FROM_WASTE = re.compile(r"^ *0:.*\n(?:(?! *0:).*\n)*? *8:", re.MULTILINE)
_NUMBERED = re.compile(r"^ *([0-9]|1[0-2]):(.*)$", re.MULTILINE)
_SECTION = re.compile(r"^--- ([A-Z][^-\n]*) -+ *\n", re.MULTILINE)
_GRID = re.compile(r"^--- Sequences -+ *\n", re.MULTILINE)
_LINE = re.compile(r"^--- Accordion -+ *\n", re.MULTILINE)
_SECTIONS = {
    "Foundations": [Kind.FOUNDATION],
    "Hole Card": [Kind.FOUNDATION],
    "Cells": [Kind.CELL],
    "Tableau Piles": [Kind.TABLEAU],
    "Reserve": [Kind.RESERVE],
    "Reserve (Stacked)": [Kind.RESERVE],
    "Stock": [Kind.STOCK],
    "Stock | Waste": [Kind.STOCK, Kind.WASTE],
}
_NUMBERED_KINDS = [Kind.WASTE, *[Kind.TABLEAU] * 7, Kind.STOCK, *[Kind.FOUNDATION] * 4]


def holds_diagram(text: str) -> bool:
    return any(pattern.search(text) for pattern, _ in _READERS)


def sketch_of_diagram(game: Game, text: str) -> Sketch:
    piles = next(read for pattern, read in _READERS if pattern.search(text))(text)
    if Kind.STOCK in piles:
        piles[Kind.STOCK] = [bytes(card | FACE_DOWN for card in piles[Kind.STOCK][0])]
    piles[Kind.FOUNDATION] = [pile for pile in piles.get(Kind.FOUNDATION, []) if pile]
    return Sketch(game, piles, only_tops=bool(_LINE.search(text)))


def _columns(text: str) -> dict[Kind, list[bytes]]:
    """fc-solve's: the cells and foundations, and then the piles, each four characters wide."""
    above, below = _COLUMN_HEADS.split(text, maxsplit=1)
    words = [word for line in _said(above) for word in line.split() if word.strip("-")]
    rows = [[row[at : at + 4].strip() for at in range(0, len(row), 4)] for row in _said(below)]
    return {
        Kind.CELL: [bytes([card_in(word)]) for word in words if "-" not in word],
        Kind.FOUNDATION: [foundation_in(word) for word in words if "-" in word],
        Kind.TABLEAU: downwards(rows),
    }


def _sections(text: str) -> dict[Kind, list[bytes]]:
    """Solvitaire's: a heading for each kind of pile, and under it the piles, parted by tabs."""
    piles: dict[Kind, list[bytes]] = {}
    _, *parts = _SECTION.split(text)
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        if not (kinds := _SECTIONS.get(heading)):
            raise PositionError(say("bad_key", key=heading[:20]))
        # A terminal turns each tab into spaces, up to a multiple of eight.
        lines = [line.expandtabs() for line in _said(body)]
        rows = [[row[at : at + 8].strip(" []") for at in range(0, len(row), 8)] for row in lines]
        columns = downwards(rows)
        if len(kinds) == 1:
            piles[kinds[0]] = columns or [b""]
        else:
            piles |= {kind: [pile] for kind, pile in zip(kinds, [*columns, b"", b""], strict=False)}
    return piles


def _grid(text: str) -> dict[Kind, list[bytes]]:
    """Solvitaire's Gaps: the rows as they lie, with `__` for a gap."""
    rows = [line.split() for line in _said(_GRID.sub("", text, 1))]
    return {Kind.TABLEAU: places_in([[None if w == "__" else card_in(w) for w in r] for r in rows])}


def _line(text: str) -> dict[Kind, list[bytes]]:
    """Solvitaire's Accordion: the top card of each pile, in a line that a terminal may fold."""
    words = " ".join(_said(_LINE.sub("", text, 1))).split()
    return {Kind.TABLEAU: [bytes([card_in(word)]) for word in words]}


def _numbered(text: str) -> dict[Kind, list[bytes]]:
    """Klondike-Solver's: a line for each pile, top card first, with `-` before one face down."""
    piles: dict[Kind, list[bytes]] = {}
    lines = dict(_NUMBERED.findall(text))
    for number, kind in enumerate(_NUMBERED_KINDS):
        words = re.findall(r"(-?)([^\s-]+)", lines.get(str(number), ""))
        cards = bytes(card_in(word) | FACE_DOWN * bool(dash) for dash, word in words)
        piles.setdefault(kind, []).append(cards[::-1])
    return piles


def _said(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip() and not re.match("#(?!#)", line)]


def downwards(rows: list[list[str]]) -> list[bytes]:
    """A card that hangs below a gap shows that the columns have slipped."""
    piles = []
    for column in range(max(map(len, rows), default=0)):
        words = [row[column] if column < len(row) else "" for row in rows]
        count = sum(map(bool, words))
        if any(words[count:]):
            raise PositionError(say("slipped", column=column + 1))
        piles.append(bytes(map(card_in, words[:count])))
    return piles


_READERS = (
    (_COLUMN_HEADS, _columns),
    (_GRID, _grid),
    (_LINE, _line),
    (_SECTION, _sections),
    (_NUMBERED_FROM_WASTE, _numbered),
)
