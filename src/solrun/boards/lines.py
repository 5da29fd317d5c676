"""A line for each tableau pile, as fc-solve, black-hole-solve and PySolFC write a board."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solrun.core import (
    FACE_DOWN,
    TURN_UP,
    Direction,
    Game,
    Kind,
    Position,
    PositionError,
    rank_of,
    suit_of,
    write_card,
)

from .cards import card_in, card_or_none, foundation_in, suit_up_to
from .rows import piles_under
from .sketch import Sketch, foundations_differ

_LABELS = {
    Kind.FOUNDATION: "founds?|foundations?",
    Kind.CELL: "fc|freecells?",
    Kind.STOCK: "talon|stock",
    Kind.WASTE: "waste",
    Kind.RESERVE: "reserve",
}
_ROWS = re.compile(r"rows\s*:?", re.IGNORECASE)


class _Line(NamedTuple):
    number: int
    kind: Kind
    words: list[str]


def holds_lines(text: str) -> bool:
    """Whether the text begins like such a board."""
    first = next((line for line in _lines(text) if line.words), None)
    return bool(
        first and (first.kind is not Kind.TABLEAU or card_or_none(first.words[0]) is not None)
    )


def sketch_of_lines(game: Game, text: str) -> Sketch:
    lines = list(_lines(text))
    # Of two lines with one label the later holds, as it does for fc-solve.
    labelled: dict[Kind, _Line] = {
        line.kind: line for line in lines if line.kind is not Kind.TABLEAU
    }
    piles = {kind: _piles(game, line) for kind, line in labelled.items()}
    tableau = [_cards(line, line.words) for line in lines if line.kind is Kind.TABLEAU]
    typed = text.splitlines()
    if not any(_ROWS.fullmatch(line.strip()) for line in typed):
        return Sketch(game, piles | {Kind.TABLEAU: _fitted(game, tableau)})
    rows = [typed[line.number - 1] for line in lines if line.kind is Kind.TABLEAU and line.words]
    piles[Kind.TABLEAU], notes = piles_under(game, [row.replace(":", " ") for row in rows])
    return Sketch(game, piles, notes=notes)


def board_text(position: Position) -> str:
    """In lines if they say all that there is to say of the position, and otherwise in JSON."""
    text = "".join(f"{line.rstrip()}\n" for line in _written(position))
    with suppress(PositionError):
        read, notes = sketch_of_lines(position.game, text).position(unseen=False)
        is_guessed = notes and foundations_differ(position.game)
        if _gist(read) == _gist(position) and not is_guessed:
            return text
    return json.dumps(position.to_dict()) + "\n"


def _gist(position: Position) -> object:
    """Lines do not say which foundation a suit is on, nor what lies under a lone top card."""
    homes, piles = position.game.rules.piles_of_kind(Kind.FOUNDATION), position.piles
    tops = [(len(piles[pile]), piles[pile][-1:]) for pile in homes]
    if not foundations_differ(position.game):
        tops.sort()
    others = [cards for pile, cards in enumerate(piles) if pile not in homes]
    return tops, others, position.values, position.seed


def _written(position: Position) -> Iterator[str]:
    def of_kind(kind: Kind) -> list[bytes]:
        return [position.piles[pile] for pile in position.game.rules.piles_of_kind(kind)]

    def words(cards: bytes) -> str:
        return " ".join(map(write_card, cards)) or "-"

    groups = position.game.rules.groups
    buildings = (group.building for group in groups if group.kind is Kind.FOUNDATION)
    is_up = any(each and each.order.direction is Direction.UP for each in buildings)

    def home(cards: bytes) -> str:
        top = max(cards[0], cards[-1], key=rank_of)
        is_suit = len({*map(suit_of, cards)}) == 1 and suit_up_to(top) in (cards, cards[::-1])
        return (
            "-".join(write_card(top)[::-1])
            if is_suit and (cards[1:] or is_up)
            else words(cards[-1:])
        )

    homes = [cards for cards in of_kind(Kind.FOUNDATION) if cards]
    if stock := b"".join(of_kind(Kind.STOCK)):
        yield f"Talon: {words(stock[::-1].translate(TURN_UP))}"
    if homes:
        yield f"Foundations: {' '.join(map(home, homes))}"
    if any(cells := of_kind(Kind.CELL)):
        yield f"Freecells: {' '.join(map(words, cells))}"
    for kind in Kind.WASTE, Kind.RESERVE:
        if cards := b"".join(of_kind(kind)):
            yield f"{kind.capitalize()}: {words(cards)}"
    yield from (words(cards) if cards else ":" for cards in of_kind(Kind.TABLEAU))


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        label, colon, rest = line.partition(":")
        kinds = (k for k, words in _LABELS.items() if re.fullmatch(words, label.strip().lower()))
        if colon and (kind := next(kinds, None)):
            yield from _with_waste(_Line(number, kind, rest.split()))
        elif not line.startswith("#") and not _ROWS.fullmatch(line):
            yield _Line(number, Kind.TABLEAU, line.removeprefix(":").split())


def _fitted(game: Game, piles: list[bytes]) -> list[bytes]:
    """A blank line is an empty pile, unless that would make too many."""
    used = max((number for number, pile in enumerate(piles, 1) if pile), default=0)
    too_many = max(0, used - len(game.rules.piles_of_kind(Kind.TABLEAU)))
    dropped = set([index for index, pile in enumerate(piles) if not pile][:too_many])
    return [pile for index, pile in enumerate(piles) if index not in dropped]


def _cards(line: _Line, words: list[str]) -> bytes:
    return bytes(card_in(word, line.number) for word in words)


def _piles(game: Game, line: _Line) -> list[bytes]:
    if line.kind is Kind.FOUNDATION:
        piles = [pile for word in line.words if (pile := foundation_in(word, line.number))]
        group = next((group for group in game.rules.groups if group.kind is Kind.FOUNDATION), None)
        return [pile[::-1] for pile in piles] if group and not group.building else piles
    if line.kind is Kind.CELL or len(game.rules.piles_of_kind(line.kind)) > 1:
        return [b"" if word in "-*" else _cards(line, [word]) for word in line.words]
    cards = _cards(line, [word for word in line.words if word != "-"])
    return [bytes(card | FACE_DOWN for card in cards[::-1]) if line.kind is Kind.STOCK else cards]


def _with_waste(line: _Line) -> list[_Line]:
    """Klondike-Solver writes `Talon: WASTE ==> STOCK <==`, each from its top card down."""
    if line.kind is not Kind.STOCK or "==>" not in line.words:
        return [line]
    words = [word for word in line.words if word != "<=="]
    at = words.index("==>")
    return [_Line(line.number, Kind.WASTE, words[:at][::-1]), line._replace(words=words[at + 1 :])]
