"""The files of results, one for each game and choice of options. Play only appends to them."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from solrun.core import Game, SolrunError, cause_of

from .disk import Disk, say, write_whole
from .names import folder_name
from .records import Records, records_of
from .results import Note, Result, line_of, read_line, results_in


class Statistics:
    def __init__(self, disk: Disk) -> None:
        self._disk, self._folder = disk, disk.folder / "statistics"

    def add(self, game: Game, entry: Result | Note) -> None:
        with self._disk.attempt(), self._disk.exclusively():
            self._folder.mkdir(exist_ok=True)
            with self._path(game).open("a+b") as file:
                file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
                was_cut_short = file.read(1) not in (b"", b"\n")
                file.write(b"\n" * was_cut_short + line_of(entry).encode())

    def results(self, game: Game) -> list[Result]:
        """One for each deal played, oldest first."""
        return self._results(self._path(game))

    def records(self, game: Game) -> Records:
        return records_of(game, self.results(game))

    def of_all_games(self) -> dict[str, list[Result]]:
        """The results in each file that has any, by the name that `folder_name` gave it."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(self._folder.glob("*.jsonl"))
        return {path.stem: results for path in paths if (results := self._results(path))}

    def reset(self, game: Game) -> Path | None:
        """Begin the game's records again. Says where the old ones are kept, if there were any."""
        path = self._path(game)
        if not self._results(path):
            return None
        try:
            with self._disk.exclusively():
                return self._set_aside(path, keeping=[])
        except OSError as error:
            raise SolrunError(say("statistics.not_reset", cause=cause_of(error))) from error

    def _path(self, game: Game) -> Path:
        return self._folder / f"{folder_name(game)}.jsonl"

    def _results(self, path: Path) -> list[Result]:
        entries, _, damaged = _read(path)
        if damaged:
            self._mend(path)
        return results_in(entries)

    def _mend(self, path: Path) -> None:
        with self._disk.attempt(), self._disk.exclusively():
            _, sound_lines, damaged = _read(path)
            if damaged:
                aside = self._set_aside(path, sound_lines)
                self._disk.warn(say("statistics.damaged", line=damaged[0], path=aside))

    def _set_aside(self, path: Path, keeping: list[str]) -> Path:
        aside = self._disk.copy_aside(path)
        write_whole(path, keeping)
        return aside


def _read(path: Path) -> tuple[list[Result | Note], list[str], list[int]]:
    """What is understood, the lines worth keeping, and the numbers of the others."""
    lines: list[str] = []
    with suppress(OSError):
        lines = path.read_text("utf-8-sig", "replace").split("\n")
    entries, sound_lines, damaged = [], [], []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            if entry := read_line(line):
                entries.append(entry)
            sound_lines.append(line + "\n")
        except ValueError:
            damaged.append(number)
    return entries, sound_lines, damaged
