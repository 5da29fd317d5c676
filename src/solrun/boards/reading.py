"""Tells which format a text is in, and makes a position of it."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from solrun.core import Game, OptionValue, Position, PositionError, Text, read_card, write_card

from .cards import UNSEEN_TEXT
from .chatter import without_chatter
from .diagrams import holds_diagram, sketch_of_diagram
from .digits import holds_digits, sketch_of_digits
from .lines import holds_lines, sketch_of_lines
from .sketch import missing_from, take_unseen
from .solvitaire import holds_solvitaire, sketch_of_solvitaire
from .words import say

# In characters. Parsing takes up to two hundred bytes of memory for each.
_LONGEST = 250_000
# A forum's code fences, and a terminal's colours.
_DRESSING = re.compile(r"^```.*\n?|\x1b\[[0-9;]*m", re.MULTILINE)
_FORMATS = (
    (holds_digits, sketch_of_digits),
    (holds_diagram, sketch_of_diagram),
    (holds_lines, sketch_of_lines),
)


class Board(NamedTuple):
    """A position that has not yet met its game. `data` is what the text holds if it is JSON."""

    text: str
    data: Any = None

    @property
    def game(self) -> str | None:
        """Only our own JSON names one."""
        name = self.data.get("game") if isinstance(self.data, dict) else None
        return name if isinstance(name, str) else None

    def options_for(self, game_id: str) -> dict[str, OptionValue]:
        is_ours = isinstance(self.data, dict) and self.data.get("game", game_id) == game_id
        options = self.data.get("options", {}) if is_ours else {}
        if not isinstance(options, dict) or any(
            type(v) not in (int, str) for v in options.values()
        ):
            raise PositionError(say("bad_options"))
        return options

    def position(self, game: Game, unseen: bool = False) -> tuple[Position, list[Text]]:
        """With notes on whatever had to be assumed, or looks like a slip.

        With `unseen`, each `??` becomes one of the missing cards, face down.
        """
        if holds_solvitaire(self.data):
            return sketch_of_solvitaire(game, self.data).position(unseen)
        for holds, sketch_of in _FORMATS:
            if holds(self.text):
                return sketch_of(game, self.text).position(unseen)
        return game.position(_with_unseen_filled(game, self.data, unseen)), []


def undressed(text: str) -> str:
    """Without what came along when it was copied. Raises `PositionError`."""
    if len(text) > _LONGEST:
        raise PositionError(say("too_large"))
    text = normalize("NFKC", text).replace("“", '"').replace("”", '"')
    return without_chatter(_DRESSING.sub("", text))


def read_board(text: str) -> Board:
    """Raises `PositionError` if the text is in no known format."""
    text = undressed(text)
    if any(holds(text) for holds, _ in _FORMATS):
        return Board(text)
    try:
        return Board(text, json.loads(text))
    except json.JSONDecodeError as error:
        key = "not_json" if text.lstrip().startswith(("{", "[")) else "no_board"
        reason = say(key, line=error.lineno, column=error.colno, cause=error.msg)
        raise PositionError(reason) from error
    except (ValueError, RecursionError) as error:
        raise PositionError(say("too_large")) from error


def _with_unseen_filled(game: Game, data: Any, is_allowed: bool) -> Any:
    """Whatever else is wrong with the data is left for the game to name."""
    groups = data.get("piles") if isinstance(data, Mapping) else None
    lists = [g for g in groups.values() if isinstance(g, list)] if isinstance(groups, dict) else []
    piles = [pile for group in lists for pile in group if isinstance(pile, list)]
    words = [word for pile in piles for word in pile if isinstance(word, str)]
    if not (count := sum(word in UNSEEN_TEXT for word in words)):
        return data
    known = Counter(card for word in words if (card := read_card(word)) is not None)
    spare = iter(take_unseen(missing_from(game, known.elements()), count, is_allowed))

    def filled(item: Any) -> Any:
        if isinstance(item, list):
            return [filled(each) for each in item]
        return write_card(next(spare)) if isinstance(item, str) and item in UNSEEN_TEXT else item

    return {**data, "piles": {name: filled(group) for name, group in data["piles"].items()}}
