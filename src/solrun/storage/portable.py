"""A game as one text that another computer can play, and where such a text is kept on arrival."""

from __future__ import annotations

import re
from contextlib import suppress
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from solrun import dsl
from solrun.core import Choices, Game, RulesError

from ..choices import choice_of
from ..folders import home
from ..game_files import own_files, shipped_file
from ..library import Library
from .disk import say, write_whole
from .my_games import file_name


def portable_text(game: Game) -> str:
    """Its file with every parent folded in. Raises `RulesError` if those now hold other rules."""
    files = [Path(file) for file in game.rules.files]
    parents = dict(pairwise(files))

    def parent_of(_: str, child: Path) -> Path:
        if child not in parents:
            raise RulesError(say("portable.changed", path=child))
        return parents[child]

    def read(text: str | None) -> Game:
        return dsl.read_game(files[0], game.registry, parent_of, text, choice_of(game))

    # Only sound files can be folded.
    read(None)
    text = dsl.standing_alone(files[0], parent_of)
    if not plays_alike(game, read(text)):
        raise RulesError(say("portable.changed", path=files[0]))
    return text


def plays_alike(one: Game, other: Game) -> bool:
    """The fingerprint leaves the points out."""
    ours, theirs = one.rules, other.rules
    return ours.fingerprint == theirs.fingerprint and ours.scoring == theirs.scoring


def twin_of(
    game: Game, library: Library, beside: Path | None = None, text: str = ""
) -> Game | None:
    """The same game, if it ships, is among the player's own or is in the folder `beside`.

    It may have been given a number when it was added. `text` is that of a game with no file yet.
    """
    stem = Path(file_name(game.id)).stem
    alike = re.compile(rf"{re.escape(stem)}(-[0-9]+)?")
    paths = [
        path for key, (path, _) in own_files().items() if key == game.id or alike.fullmatch(key)
    ]
    paths += filter(None, [shipped_file(game.id), beside and beside / f"{stem}.sol"])
    for path in paths:
        with suppress(RulesError):
            other = library.read(path, options=choice_of(game))
            is_other_file = other.rules.files[0] != game.rules.files[0]
            # Playing alike says nothing of the prose, nor of the options that are not chosen.
            if (
                is_other_file
                and plays_alike(game, other)
                and dsl.says_the_same(text or portable_text(game), portable_text(other))
            ):
                return other
    return None


def received_game(game_id: str, text: str, library: Library, options: Choices) -> Game:
    """The game that a save carries, as read from the place where `keep_received` will put it."""
    folder = home() / "received" / sha256(text.encode(errors="replace")).hexdigest()[:12]
    return library.read(folder / file_name(game_id), text, options)


def keep_received(game: Game, text: str) -> None:
    """Automatic saves and the list of recent games need a file to point to."""
    path = Path(game.rules.files[0])
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, [text])
