"""Finds a `.sol` file's parents, in other files or further down its own, and outlines each."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from pathlib import Path

from solrun.core import Place, RulesError, SolrunError, cause_of

from .diagnostics import Diagnostic, Fault, FaultyRules, closest, say
from .faults import any_beyond
from .limits import MOST, beyond
from .syntax.decoding import decode, with_plain_ends
from .syntax.outline import outline
from .syntax.statements import Line, Source
from .syntax.tokens import Word

# Given the name after `extends` and the file that says it, the parent's file. Raises RulesError.
FindParent = Callable[[str, Path], Path]


def read_source(path: Path) -> str:
    try:
        # A pipe or a device could keep us waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise RulesError(say("file.not_a_file", file=path))
        with path.open("rb") as file:
            data = file.read(MOST["bytes"] + 1)
    except OSError as error:
        raise RulesError(say("file.unreadable", file=path, cause=cause_of(error))) from error
    if len(data) > MOST["bytes"]:
        raise FaultyRules([beyond("bytes", Place(str(path), 1))])
    try:
        return decode(data)
    except SolrunError as error:
        fault = Diagnostic(Place(str(path), 1), error.reason, say("repair.encoding"))
        raise FaultyRules([fault]) from error


class Family:
    """A file and those that it extends, the child first, with the faults of outlining them.

    `parent_names` has the word after each `extends` that was followed.
    """

    def __init__(self, path: Path, find_parent: FindParent, text: str | None) -> None:
        self.files: list[tuple[Source, list[Line]]] = []
        self.faults: list[Diagnostic] = []
        self.parent_names: list[Word] = []
        self.lacks_parent, self._length = False, 0
        self._add(path, read_source(path) if text is None else with_plain_ends(text))
        if text is None and not _is_sol(path) and not _begins_game(self.files[0][1]):
            # A save or a link can name any file, and what that holds must not be shown.
            cause = say("file.not_a_game", file=path.name)
            raise FaultyRules([Diagnostic(Place(str(path), 1), cause, say("repair.heading"))])
        try:
            while self._add_parent(find_parent):
                pass
        except Fault as fault:
            self.faults.append(fault.diagnostic)
            self.lacks_parent = True
        self._stop_at_limit()

    def _stop_at_limit(self) -> None:
        if any_beyond(self.faults):
            raise FaultyRules(self.faults)

    def _add(self, path: Path, text: str) -> None:
        self._length += len(text)
        if self._length > MOST["bytes"]:
            raise FaultyRules([beyond("bytes", Place(str(path), 1))])
        source = Source(str(path), text.split("\n", MOST["lines"]))
        self.files.append((source, outline(source, self.faults)))
        words = [len(line.words) for _, top in self.files for each in top for line in each.walk()]
        if sum(words) > MOST["words"]:
            self.faults.append(beyond("words", Place(self.files[0][0].file, 1)))

    def _add_parent(self, find_parent: FindParent) -> bool:
        source, lines = self.files[-1]
        heading = next((line for line in lines if line.first_word == "game"), None)
        words = (heading or lines[0]).words if lines else []
        marks = [
            n
            for n, word in enumerate(words[:-1])
            if word.kind == "WORD" and (word.text == "extends" or closest(word.text, ["extends"]))
        ]
        if not marks or any_beyond(self.faults):
            hidden = words and lines[0].is_faulty and "extends" in words[-1].text
            self.lacks_parent = bool(hidden)
            return False
        name, *more = words[marks[-1] + 1 :]
        place = source.place_of(name)
        self.parent_names.append(name)
        if not more and self._split_off(name):
            return True
        try:
            wanted = source.text_of([name, *more]) if more else name.text
            parent = find_parent(wanted, Path(source.file))
            if not _is_sol(parent):
                raise Fault(place, say("extends.not_sol"), say("repair.not_sol"))
            self._check_line(parent, place)
            self._add(parent, read_source(parent))
        except FaultyRules as error:
            first = error.diagnostics[0]
            raise Fault(first.place, first.cause, first.repair) from error
        except RulesError as error:
            raise Fault(place, error.reason) from error
        return True

    def _split_off(self, name: Word) -> bool:
        """Take the next game in the same file as the parent, if that is its title."""
        source, lines = self.files[-1]
        start = next((n for n, line in enumerate(lines) if n and line.first_word == "game"), 0)
        titles = [word.text.casefold() for word in lines[start].words[1:2]]
        if not start or titles != [name.text.casefold()]:
            return False
        if len(self.files) > MOST["parents"]:
            raise FaultyRules([beyond("parents", source.place_of(name))])
        # Generations are told apart by their paths, so this one gets another spelling of the same.
        folder, file = os.path.split(source.file)
        parent = Source(os.path.join(folder, os.curdir, file), source.lines)  # noqa: PTH118
        self.files[-1:] = (source, lines[:start]), (parent, lines[start:])
        return True

    @property
    def paths(self) -> tuple[str, ...]:
        """The files on the disk, each once, however many games it holds."""
        first: dict[int, str] = {}
        for source, _ in self.files:
            first.setdefault(id(source.lines), source.file)
        return tuple(first.values())

    def _check_line(self, parent: Path, place: Place) -> None:
        paths = [Path(source.file) for source, _ in self.files]
        if os.path.realpath(parent) in map(os.path.realpath, paths):
            circle = " → ".join(path.stem for path in (*paths, parent))
            raise Fault(place, say("extends.circle", circle=circle), say("repair.circle"))
        if len(paths) > MOST["parents"]:
            raise FaultyRules([beyond("parents", place)])


def _is_sol(path: Path) -> bool:
    """By its own name, should the path be a link."""
    return os.path.realpath(path).lower().endswith(".sol")


def _begins_game(lines: list[Line]) -> bool:
    return bool(lines) and lines[0].first_word == "game"
