"""The statements that are in force under one choice of options."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from solrun.core import Place, Text, listing

from ..checking.cascades import without_cascades
from ..diagnostics import Diagnostic, FaultyRules
from ..diagnostics import say as dsl_say
from ..faults import Faults, any_beyond, within_limit
from ..inheritance import overlay
from ..lowering.scores import is_score_line, score_lines
from ..syntax.parsing import parse
from ..syntax.statements import Line, Source, Statement, declared_names
from ..syntax.tokens import words_of
from .branches import Selection
from .combinations import Changes
from .definitions import expanded
from .folding import simplified, spelt_out
from .lineage import File, Lineage
from .names import defined_numbers
from .values import Values
from .words import say


class Variant:
    """The game under one choice. `only` limits it to the lines that begin with certain words.

    `_faults` are those of reading it. `_later` ones are of its meaning, and may be mere echoes.
    """

    def __init__(
        self, lineage: Lineage, changes: Changes, only: Container[str] | None = None
    ) -> None:
        self.lineage, self.changes, self._only = lineage, changes, only
        self._faults: list[Diagnostic] = list(lineage.faults)
        self._later: list[Diagnostic] = []
        self.is_lowerable = True
        self._chosen = {name: each.default for name, each in lineage.declared.items()} | changes
        self._selections = [self._selection(file) for file in lineage.files]
        self._lines = [
            selection.chosen(file.lines)
            for selection, file in zip(self._selections, lineage.files, strict=True)
        ]
        self._lacks_lines = lineage.family.lacks_parent or len(self._faults) > len(lineage.faults)

    def _selection(self, file: File) -> Selection:
        options = {name: each for name, each in self.lineage.declared.items() if name in file.names}
        values = Values(file.source, options, self._chosen, file.others)
        return Selection(values, file.parsed, self._faults)

    @property
    def branches(self) -> dict[Place, bool]:
        return {place: taken for each in self._selections for place, taken in each.branches.items()}

    @property
    def is_faulty(self) -> bool:
        return bool(self._faults or self._later)

    @cached_property
    def written(self) -> list[Statement]:
        """Those in force, with their definitions not yet expanded."""
        merged: list[Statement] = []
        unchosen: set[str] = set()
        lineage, numbers = self.lineage, defined_numbers(self._lines)
        for file, selection, lines in zip(
            self.lineage.files, self._selections, self._lines, strict=True
        ):
            hidden = lineage.hidden[file.source.file] | lineage.variables
            selection.fill(lines, {key: n for key, n in numbers.items() if key not in hidden})
            own = parse(file.source, lines, file.parsed, self._faults, only=self._only)
            if any_beyond(self._faults):
                raise FaultyRules(self._faults)
            if file.names:
                own = [selection.values.in_statement(each) for each in own]
            unchosen |= _droppable(selection.unchosen)
            merged = overlay(
                merged, self._with_heading(file.source, lines, own), self._later, unchosen
            )
        return merged

    @cached_property
    def statements(self) -> list[Statement]:
        """Those in force, beginning with the heading. Raises `FaultyRules` only at a limit."""
        lineage, faults = self.lineage, Faults()
        merged = expanded(self.written, lineage.taken, lineage.hidden, faults)
        self._later += faults
        self.is_lowerable = not faults
        if lineage.declared and not faults:
            merged = [line for each in merged for line in self._simplified(each)]
        return merged

    def _simplified(self, block: Statement) -> list[Statement]:
        lines, names = list(block.walk()), self.lineage.foldable
        if any(e.is_thinned or any(w.text in names for w in e.words[1:]) for e in lines):
            return [spelt_out(each) for each in simplified([block])]
        return [block]

    @cached_property
    def gist(self) -> list[object]:
        """What its lines say, less any inherited score that the child's own replaces."""
        scores = score_lines(self.statements, self.lineage.file_names)
        return _gist([*(each for each in self.statements if not is_score_line(each)), *scores])

    def error(self, lowering: Iterable[Diagnostic] = ()) -> FaultyRules:
        """Its own faults and those of lowering it, less those that only follow from others."""
        later = [*self._later, *lowering]
        files = [
            (file.source, lines)
            for file, lines in zip(self.lineage.files, self._lines, strict=True)
        ]
        own = list(without_cascades(later[:1000], files, self._lacks_lines))
        return within_limit(self._faults + own or later)

    def blamed(self, fault: Diagnostic) -> Diagnostic:
        """The fault, saying which choice it came with."""
        if not self.changes:
            return fault
        return replace(fault, cause=_Under(fault.cause, tuple(self.changes.items())))

    def _with_heading(
        self, source: Source, lines: list[Line], own: list[Statement]
    ) -> list[Statement]:
        if own and own[0].kind == "game":
            return own
        if not lines or not lines[0].is_faulty:
            place = source.place_of(lines[0].words[0]) if lines else Place(source.file, 1)
            cause, repair = dsl_say("file.no_heading"), dsl_say("repair.heading")
            self._faults.append(Diagnostic(place, cause, repair))
        if not any(each.kind == "game" for each in own):
            blank = Line(0, words_of('game ""', source.file, 1))
            own = own + parse(source, [blank], frozenset(), [])
        if len(own) == 1:
            self._lacks_lines = True
        return sorted(own, key=lambda each: each.kind != "game")


@dataclass(frozen=True)
class _Under(Text):
    """A cause with the choices that bring it about. It keeps the cause's key and values."""

    cause: Text
    choices: tuple[tuple[str, object], ...]

    @property
    def key(self) -> str:
        return getattr(self.cause, "key", "")

    @property
    def values(self) -> tuple[tuple[str, object], ...]:
        return getattr(self.cause, "values", ())

    def render(self, language: str) -> str:
        choices = listing((f"{name}={value}" for name, value in self.choices), "comma")
        return say("choice.under", cause=self.cause, choices=choices).render(language)


def _gist(statements: list[Statement]) -> list[object]:
    """What they say. Only among steps does the order of lines of different kinds matter."""
    lines = sorted(statements, key=lambda each: "" if each.kind.endswith("_step") else each.kind)
    return [(each.tree, _gist(each.children)) for each in lines]


def _droppable(lines: list[Line]) -> set[str]:
    """The words by which `drop` could name these lines."""
    words = {line.first_word for top in lines for line in top.walk()} | declared_names(lines)
    return words | ({"redeals", "passes"} if words & {"redeals", "passes"} else set())
