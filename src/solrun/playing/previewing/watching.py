"""Noticing that a game's file, or a parent of it, was saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from solrun.core import Choices, Game, Playthrough, RulesError, Text
from solrun.dsl import FaultyRules

from ...library import Library
from .reloading import Reloaded, read_again, replayed
from .words import say

Stamps = dict[str, tuple[int, int, int] | None]


class Watcher:
    """`look` is to be called every `INTERVAL` seconds."""

    INTERVAL = 0.06

    def __init__(self, library: Library, game: Game) -> None:
        self._library, self._game = library, game
        self._loaded = self._seen = _stamps(game.rules.files)

    @classmethod
    def first_good_game(
        cls,
        library: Library,
        name: str,
        warn: Callable[[Text], None],
        options: Choices | None = None,
    ) -> Game:
        """The game, as soon as a save leaves its files without faults."""
        path = library.find(name)
        files = {str(path)}
        while True:
            stamps = _stamps(files)
            try:
                game = library.read(path, options=options)
                game.deal(1).legal_moves()
                return game
            except RulesError as error:
                if isinstance(error, FaultyRules):
                    files |= {each.place.file for each in error.diagnostics}
                stamps = _stamps(files) | stamps
                warn(error.reason)
            warn(say("watch.waiting"))
            before = seen = stamps
            while seen == stamps or seen != before:
                time.sleep(cls.INTERVAL)
                before, seen = seen, _stamps(files)

    def look(self, playthrough: Playthrough) -> Reloaded | None:
        """The same play under rules that have changed. Raises `SolrunError`, once for each save."""
        if playthrough.game is not self._game:
            self._game = playthrough.game
            self._loaded = self._seen = _stamps(self._game.rules.files)
        before, self._seen = self._seen, _stamps(self._loaded)
        # A file that is still changing may be only half written.
        if self._seen != before or self._seen == self._loaded:
            return None
        self._loaded = self._seen
        try:
            game = read_again(self._game, self._library)
        except FaultyRules as error:
            self._watch_too(each.place.file for each in error.diagnostics)
            raise
        self._watch_too(game.rules.files)
        reloaded = replayed(playthrough, game)
        self._game = game
        return reloaded

    def _watch_too(self, files: Iterable[str]) -> None:
        self._loaded = self._seen = _stamps(files) | self._loaded


def _stamps(files: Iterable[str]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in stamps:
        try:
            status = Path(file).stat()
        except OSError:
            continue
        stamps[file] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
