"""The text of a saved game, as docs/saves.md describes it: a heading, then a line per event."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from solrun.core import Event, Game, IllegalMove, Playthrough, PositionError, SolrunError, Text

from ..choices import choice_of
from .disk import say
from .names import own_file, supplier

# Version 2 adds `option` lines, and 3 the game's own text. A save is written in the lowest version
# that holds it, which the most releases can read.
VERSION = 3
SUFFIX = ".solrun"

_FIRST_LINE = re.compile(r"solrun\s+save\s+([0-9]{1,6})", re.IGNORECASE)
_TIMED = re.compile(r"([^@]*)@\s*([0-9]{1,9}(?:\.[0-9]+)?)")
_OPTION = re.compile(r"([^=\s]+)\s*=\s*(\S.*)")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,10}")


class SaveError(SolrunError):
    """A saved game cannot be read, replayed or written."""


class NewerSave(SaveError):
    """A later release wrote this save."""


class SavedMove(NamedTuple):
    text: str
    line: int


class Save:
    """What a save says once its undos are worked out. Reading stopped at `fault`, if any."""

    def __init__(self) -> None:
        self.game = self.file = self.plugin = self.rules = self.id = ""
        self.options: dict[str, str] = {}
        self.carried: list[str] = []
        self.deal: int | None = None
        self.position: Any = None
        self.turns: list[list[SavedMove]] = []
        self.step, self.seconds = 0, 0.0
        self.fault: Text | None = None

    def has_other_rules(self, game: Game) -> bool:
        return bool(self.rules) and self.rules != game.rules.fingerprint

    def replay(self, game: Game) -> tuple[Playthrough, Text | None]:
        """As much as the rules allow, and what stopped it. Raises `SaveError` if nothing."""
        try:
            start = game.position(self.position) if self.deal is None else game.deal(self.deal)
        except PositionError as error:
            raise SaveError(error.reason) from error
        playthrough, fault = Playthrough(start, self.deal), self.fault
        try:
            for turn in self.turns:
                for index, move in enumerate(turn):
                    playthrough.play([move.text], join=index > 0)
        except IllegalMove as error:
            fault = say("save.illegal", line=move.line, move=move.text[:40], reason=error.reason)
        playthrough.go_to(self.step)
        return playthrough, fault


def event_line(event: Event, seconds: float) -> str:
    what = event.step if event.kind == "go" else ", ".join(event.moves)
    return f"{event.kind} {what} @{seconds:.1f}\n"


def time_line(seconds: float) -> str:
    return f"time @{seconds:.1f}\n"


def rules_line(game: Game) -> str:
    return f"rules {game.rules.fingerprint}\n"


def save_lines(
    playthrough: Playthrough, play_id: str, seconds: float, carrying: str | None = None
) -> Iterator[str]:
    """A whole save, with the steps that can be undone and redone.

    One that may be sent is `carrying` its game's text, or an empty one, and names no file.
    """
    game, choice = playthrough.game, choice_of(playthrough.game)
    yield f"solrun save {3 if carrying else 2 if choice else 1}\n"
    yield f"game {_quoted(game.id)}\n"
    if carrying is None and (file := own_file(game)):
        yield f"file {_quoted(str(file))}\n"
    if plugin := supplier(game):
        yield f"plugin {plugin}\n"
    for name, value in choice.items():
        yield f"option {name}={value}\n"
    for line in carrying.removesuffix("\n").split("\n") if carrying else ():
        yield f"| {line}".rstrip() + "\n"
    yield rules_line(game)
    yield f"id {play_id}\n"
    if playthrough.deal is None:
        yield f"position {json.dumps(playthrough.start.to_dict())}\n"
    else:
        yield f"deal {playthrough.deal}\n"
    for turn in playthrough.turns:
        yield f"play {', '.join(turn.moves)}\n"
    if playthrough.can_redo:
        yield f"go {playthrough.step}\n"
    if seconds:
        yield time_line(seconds)


def _quoted(name: str) -> str:
    is_plain = name.isprintable() and name == name.strip() and not name.startswith('"')
    return name if is_plain else json.dumps(name)


def read_save(text: str) -> Save:
    """Raises `SaveError` unless the game and its start, at least, can be read."""
    numbered = enumerate((line.strip() for line in re.split(r"\r\n?|\n", text)), 1)
    lines = ((number, line) for number, line in numbered if line and not line.startswith("#"))
    first = _FIRST_LINE.fullmatch(unicodedata.normalize("NFKC", next(lines, (0, ""))[1]))
    if not first:
        raise SaveError(say("save.not_a_save"))
    if int(first[1]) > VERSION:
        raise NewerSave(say("save.newer", version=first[1]))
    save = Save()
    for number, line in lines:
        try:
            _read_line(save, line, number)
        except (ValueError, RecursionError):
            save.fault = say("save.bad_line", line=number, text=line[:40])
            break
    if not save.game or (save.deal is None and save.position is None):
        raise SaveError(save.fault or say("save.no_start"))
    return save


def _read_line(save: Save, line: str, number: int) -> None:
    if line.startswith(("|", "｜")):
        # Mail and web pages turn spaces into no-break ones.
        save.carried.append(re.sub("^[ \xa0]", "", line[1:]))
        return
    keyword, rest = [*line.split(None, 1), ""][:2]
    keyword = unicodedata.normalize("NFKC", keyword).lower()
    if keyword in ("game", "file", "plugin") and not getattr(save, keyword):
        setattr(save, keyword, json.loads(rest) if rest.startswith('"') else rest)
        return
    rest = unicodedata.normalize("NFKC", rest)
    has_start = save.deal is not None or save.position is not None
    if keyword in ("rules", "id") and rest.isalnum():
        setattr(save, keyword, rest.lower())
    elif keyword == "option" and not has_start and (option := _OPTION.fullmatch(rest)):
        save.options[option[1]] = option[2]
    elif keyword == "deal" and not has_start and _WHOLE_NUMBER.fullmatch(rest):
        save.deal = int(rest)
    elif keyword == "position" and not has_start:
        save.position = json.loads(rest)
    elif timed := _TIMED.fullmatch(rest):
        _read_event(save, keyword, timed[1].strip(), number)
        save.seconds = float(timed[2])
    else:
        _read_event(save, keyword, rest, number)


def _read_event(save: Save, keyword: str, rest: str, number: int) -> None:
    if keyword in ("play", "join") and rest:
        del save.turns[save.step :]
        if keyword == "play" or not save.turns:
            save.turns.append([])
        save.turns[-1] += [SavedMove(move.strip(), number) for move in rest.split(",")]
        save.step = len(save.turns)
    elif keyword == "go" and _WHOLE_NUMBER.fullmatch(rest) and int(rest) <= len(save.turns):
        save.step = int(rest)
    elif keyword != "time" or rest:
        raise ValueError(keyword)
