"""An open file, and what an editor may ask of it. Lines and columns count characters from 0."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from solrun.core import Game, Kind, Phrase, Place, SolrunError, Text
from solrun.dsl import (
    Declaration,
    Declarations,
    Diagnostic,
    Draft,
    FaultyRules,
    Highlight,
    Spot,
    Trial,
    declarations,
    formatted,
    highlights,
    holds_examples,
    pile_rules,
    read_examples,
)

from ..library import Library
from .glossary import meaning_in_line


class Document:
    """One state of the text. It keeps what it works out, as each move of a cursor asks again."""

    def __init__(self, path: Path, text: str, library: Library) -> None:
        self.path, self.library = path, library
        self.lines = re.split(r"\r\n|\r|\n", text)
        self._text = "\n".join(self.lines)
        self._worded: dict[str | None, list[Text]] = {}

    def diagnostics(self) -> list[Diagnostic]:
        """Some may lie in another file: the parent, or the game that examples are for."""
        library = self.library
        try:
            if not holds_examples(self.path):
                return library.check(self.path, self._text)
            source, examples = read_examples(self.path, library.find_parent, self._text)
            game = library.read(source)
            return [failure for each in examples for failure in Trial(game, each).failures]
        except FaultyRules as error:
            return list(error.diagnostics)
        except SolrunError as error:
            return [Diagnostic(Place(str(self.path), 1), error.reason)]

    def highlights(self) -> list[Highlight]:
        return highlights(self._text)

    def heading_row(self) -> int:
        """The first line that is neither blank nor a comment."""
        return next((n for n, line in enumerate(self.lines) if re.match(r"\s*[^\s#＃]", line)), 0)

    def tidied(self) -> str | None:
        """None if the file is faulty."""
        with suppress(SolrunError):
            return formatted(self.path, self._text, self.library.plugins, self.library.find_parent)
        return None

    def explanation(self, row: int, column: int) -> tuple[Spot, list[Text]] | None:
        """A group's rules in words, the lines that declare a name, or the meaning of a keyword."""
        if not (spot := self.draft.spot(row, column)):
            return None
        declares_group = spot.group and spot.word in (spot.first_word, spot.group)
        name = spot.group if declares_group else spot.word
        paragraphs = self._group_rules(name)
        if not paragraphs and (declared := self._declarations_at(spot, row)):
            paragraphs = [Phrase("\n".join(declared[0].lines))]
        if not paragraphs:
            meaning = meaning_in_line(spot.block, spot.first_word, spot.keyword)
            paragraphs = [meaning] if meaning else []
        return (spot, list(dict.fromkeys(paragraphs))) if paragraphs else None

    def _group_rules(self, name: str | None) -> list[Text]:
        """Of the group with this name, or else of each one of this kind."""
        if name not in self._worded and (game := self._game):
            groups = [group for group in game.rules.groups if group.name == name]
            groups = groups or [group for group in game.rules.groups if group.kind == name]
            self._worded[name] = [rule for each in groups for rule in pile_rules(game, each.first)]
        return self._worded.get(name, [])

    def origins(self, row: int, column: int) -> list[Place]:
        """Where the name at a place is declared or, for a game's name, that game's file."""
        before = self.lines[row][:column]
        if row == self.heading_row() and re.search(r"(?i)\s(extends|for)\s[^#]*$", before):
            files = self.declared.files[not holds_examples(self.path) :]
            return [Place(str(file), 1, length=0) for file in files[:1]]
        spot = self.draft.spot(row, column)
        return [each.place for each in self._declarations_at(spot, row)] if spot else []

    def _declarations_at(self, spot: Spot, row: int) -> list[Declaration]:
        """Those of a name, or of the option that it is a value of."""
        # `turn (turn) to waste` begins with a keyword. Only a group's name can begin a line.
        is_first = not self.lines[row][: spot.start].strip()
        each = [d for d in self.declared.each if not is_first or d.keyword in tuple(Kind)]
        named = [d for d in each if d.name == spot.word]
        of_kind = [d for d in each if d.keyword == spot.word and d.keyword in tuple(Kind)]
        return named or of_kind or [d for d in each if spot.word in d.values]

    @cached_property
    def draft(self) -> Draft:
        return Draft(self._text, holds_examples(self.path))

    @cached_property
    def _game(self) -> Game | None:
        return self.game_from(self._text)

    def game_from(self, text: str) -> Game | None:
        """What the file would play if it held this text. None if that is faulty."""
        library = self.library
        with suppress(SolrunError):
            if not holds_examples(self.path):
                return library.read(self.path, text)
            return library.read(self._examined())
        return None

    @cached_property
    def declared(self) -> Declarations:
        with suppress(SolrunError):
            if holds_examples(self.path):
                return declarations(self._examined(), self.library.find_parent)
            return declarations(self.path, self.library.find_parent, self._text)
        return Declarations([], [])

    def _examined(self) -> Path:
        """The game that the examples are for."""
        # A stand-in example, so that those half written do not hide the game.
        heading = "\n".join(re.findall(r"(?im)^examples\b.*", self._text))
        return read_examples(self.path, self.library.find_parent, f'{heading}\nexample ""')[0]
