"""The choices of a game's options: which are offered, which matter, and which are worth trying."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import prod

from solrun.core import Option, Place

from ..diagnostics import FaultyRules
from ..family import Family
from ..syntax.statements import at_margin, signature_of
from .combinations import Changes, every_combination, every_value
from .lineage import Lineage
from .options import Declared
from .values import blank_at
from .variant import Variant

# Combinations are searched for those that reach each branch until this many words have been read.
_MOST_WORDS_SEARCHED, _MOST_WHILE_TYPING = 30_000, 3_000
_VALUES_WHILE_TYPING = 5


class _TooMany(Exception):
    """As many variants have been compared as the length of the files allows."""


class Variants(Lineage):
    """Makes each variant once. As a file `is_typing`, fewer of them are compared."""

    def __init__(self, family: Family, is_typing: bool = False) -> None:
        super().__init__(family)
        self._is_typing = is_typing
        self._in_comparison: set[Variant] = set()
        self._made: dict[frozenset[object], Variant] = {}

    def under(self, changes: Changes) -> Variant:
        changes = {name: v for name, v in changes.items() if v != self.declared[name].default}
        if (key := frozenset(changes.items())) not in self._made:
            self._made[key] = Variant(self, changes)
        return self._made[key]

    @cached_property
    def choosable(self) -> list[Declared]:
        return [option for option in self.declared.values() if len(option.values) > 1]

    @cached_property
    def offered(self) -> list[Declared]:
        """The file's own options, and those of its parents that still change something."""
        return [each for each in self.choosable if self.is_own(each) or self._is_left(each)]

    def options_under(self, changes: Changes) -> tuple[Option, ...]:
        return tuple(each.offered(changes.get(each.name, each.default)) for each in self.offered)

    def _is_left(self, option: Declared) -> bool:
        """A child's `turn 3` settles `(turn)`, though a score may still ask about it."""
        heirs = self.files[len(self.files) - self.file_names.index(option.place.file) :]
        if all(line.first_word == "game" for file in heirs for line in file.lines):
            return True
        blanks = {
            (file.source.file, line.words[0].line)
            for file in self.files
            for line in (line for top in file.lines for line in top.walk())
            if any(blank_at(line.words, at) == option.name for at in range(len(line.words)))
        }
        try:
            variants = (self._compared(changes) for changes in self._telling())
            lines = (line for one in variants for each in one.statements for line in each.walk())
            is_left = not blanks or any(line.place[:2] in blanks for line in lines)
        except (FaultyRules, _TooMany):
            return True
        return is_left and self.matters(option)

    def is_own(self, option: Declared) -> bool:
        return option.place.file == self.file_names[0]

    def is_named_by_file(self, name: str) -> bool:
        """Whether the file itself declares the option or has a line that may depend on it."""
        own = self.files[-1]
        return self.is_own(self.declared[name]) or name in own.names & own.words

    def is_tested_at(self, place: Place) -> bool:
        """Whether the statement that begins there names an option."""
        return any(
            word.text in file.names
            for file in self.files
            for top in file.lines
            for line in top.walk()
            if line.words and (file.source.file, line.words[0].line) == place[:2]
            for word in line.words[1:]
        )

    def matters(self, option: Declared) -> bool:
        """True unless it is seen to change nothing."""
        try:
            return any(
                self._compared(changes).gist != self._compared(changes | {option.name: value}).gist
                for changes in self._telling()
                for value in option.values
            )
        except (FaultyRules, _TooMany):
            return True

    def _compared(self, changes: Changes) -> Variant:
        self._in_comparison.add(variant := self.under(changes))
        if len(self._in_comparison) > self.affordable:
            raise _TooMany
        return variant

    @cached_property
    def affordable(self) -> int:
        """How many variants can be read in a bounded time."""
        lines = (line for file in self.files for top in file.lines for line in top.walk())
        most = _MOST_WHILE_TYPING if self._is_typing else _MOST_WORDS_SEARCHED
        return most // (1 + sum(len(line.words) for line in lines))

    def _telling(self) -> Iterator[Changes]:
        yield {}
        yield from self.covering[1:]

    @cached_property
    def covering(self) -> list[Changes]:
        """A few combinations, the defaults first, that use every value and take every branch."""
        most = max(2, min(self.affordable, _VALUES_WHILE_TYPING)) if self._is_typing else None
        found = list(islice(every_value(self.choosable), most))
        taken: dict[Place, bool] = {}

        def reaches_more(changes: Changes) -> bool:
            before = sum(taken.values())
            for place, is_taken in self.under(changes).branches.items():
                taken[place] = taken.get(place) or is_taken
            return sum(taken.values()) > before

        for changes in found:
            reaches_more(changes)
        for changes in islice(every_combination(self.choosable), self.affordable):
            if all(taken.values()):
                break
            if reaches_more(changes):
                found.append(changes)
        return found

    def unused_definitions(self) -> list[tuple[str, Place]]:
        """The file's own that no other line names, and so have not been checked in full."""
        lines = [line for file in self.files for top in file.lines for line in top.walk()]
        named = Counter(word.text for line in lines for word in line.words if word.kind == "WORD")
        named.subtract(name for line in lines for name in signature_of(line)[:1])
        source, own = self.files[-1][:2]
        return [
            (name, source.place_of(next(word for word in line.words if word.text == name)))
            for line in at_margin(own)
            for name in signature_of(line)[:1]
            if not named[name]
        ]

    def never_chosen(self) -> list[Place]:
        """The file's own branches that no choice takes, if every choice could be tried."""
        if prod(len(option.values) for option in self.choosable) > self.affordable:
            return []
        met = [pair for changes in self.covering for pair in self.under(changes).branches.items()]
        idle = {place for place, _ in met} - {place for place, is_taken in met if is_taken}
        return [place for place in idle if place.file == self.file_names[0]]
