"""A game's files, with the options and the other names that each of them declares."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..diagnostics import Diagnostic, FaultyRules, closest
from ..family import Family
from ..faults import Faults, any_beyond
from ..syntax.grammar import keywords
from ..syntax.parsing import Parsed, parse
from ..syntax.statements import (
    CHOOSING,
    PACK_WORDS,
    Line,
    Source,
    at_margin,
    declared_names,
    variables_named,
)
from .names import definitions_named, things_named
from .options import Declared, declare
from .values import TRUTHS
from .words import say


class File(NamedTuple):
    """`lines` lack the options. `names` are those that it can name, `others` its other names."""

    source: Source
    lines: list[Line]
    parsed: Parsed
    names: frozenset[str]
    others: frozenset[str]

    @property
    def words(self) -> set[str]:
        """Those that could name an option."""
        return {word.text for top in self.lines for line in top.walk() for word in line.words[1:]}


class Lineage:
    """`files` has the eldest first, and `file_names` the youngest."""

    def __init__(self, family: Family) -> None:
        self.family, self.faults = family, Faults(family.faults)
        self.file_names = tuple(source.file for source, _ in family.files)
        self.files: list[File] = []
        self.declared: dict[str, Declared] = {}
        self.variables: frozenset[str] = frozenset()
        # For each file: the names it cannot define, and those that hide a parent's definitions.
        self.taken: dict[str, frozenset[str]] = {}
        self.hidden: dict[str, frozenset[str]] = {}
        for source, lines in reversed(family.files):
            self._add(source, lines)

    def _add(self, source: Source, lines: list[Line]) -> None:
        empty = File(source, [], Parsed(frozenset()), frozenset(), frozenset())
        parent = self.files[-1] if self.files else empty
        variables, defined = variables_named(lines), definitions_named(lines)
        parsed = Parsed(parent.parsed.declared | declared_names(lines), variables)
        own = things_named(lines) | variables | defined
        self.variables |= variables
        self.hidden[source.file] = (
            self.hidden.get(parent.source.file, frozenset()) | own
        ) - defined
        options = [line for line in at_margin(lines) if _is_about_option(line)]
        statements = parse(source, options, parsed, self.faults)
        statements = [each for each in statements if each.kind in ("option", "drop")]
        declare(self.declared, statements, own | parent.others, self.faults)
        inherited = self.taken.get(parent.source.file, frozenset())
        self.taken[source.file] = inherited | things_named(lines) | {*self.declared}
        plain = {id(line) for line in lines}
        for line in (line for line in options if id(line) not in plain):
            place = source.place_of(line.words[0])
            self.faults.append(Diagnostic(place, say("option.in_branch"), say("repair.to_margin")))
        is_whole = all(id(line) in plain and line.is_read for line in options)
        is_whole &= all(e.parts[0] in self.declared for e in statements if e.kind == "option")
        if any_beyond(self.faults) or not is_whole:
            # Every line that names the option would be at fault too.
            raise FaultyRules(self.faults)
        names = {name for name, each in self.declared.items() if each.place.file == source.file}
        lines = [line for line in lines if not _is_about_option(line)]
        self.files.append(
            File(source, lines, parsed, (parent.names - own) | names, own | parent.others)
        )
        self._keep_own_pack(lines, names)

    def _keep_own_pack(self, lines: list[Line], own: set[str]) -> None:
        """The pack's lines fit each other, so a child with its own ends the choice of them."""
        if any(line.first_word in PACK_WORDS for line in lines):
            inherited = {name for file in self.files[:-1] for name in _named_with_pack(file.lines)}
            for name in (inherited & self.declared.keys()) - own - _named_with_pack(lines):
                option = self.declared[name]
                self.declared[name] = replace(option, values=option.values[:1])

    @cached_property
    def foldable(self) -> set[str]:
        """The words that may stand for a condition which the options decide."""
        defined = (name for file in self.files for name in definitions_named(file.lines))
        return {*TRUTHS, *self.declared, *defined}


def _is_about_option(line: Line) -> bool:
    texts = [word.text for word in line.words[:4]]
    if texts[:1] == ["drop"]:
        return texts[1:2] == ["option"] and len(texts) == 3
    if texts[2:3] != [":"] or texts[0] in keywords():
        return line.first_word == "option"
    return bool(closest(texts[0], ["option"]))


def _named_with_pack(lines: list[Line]) -> set[str]:
    """The words that may name an option by which the pack is chosen."""
    names: set[str] = set()
    tested: set[str] = set()
    for line in lines:
        words = {word.text for word in line.words[1:]}
        tested = tested | words if line.first_word == "otherwise" else words
        if line.first_word in CHOOSING and any(
            e.first_word in PACK_WORDS for e in at_margin([line])
        ):
            names |= tested | _named_with_pack(line.children)
        elif line.first_word in PACK_WORDS:
            names |= {b.text for a, b in pairwise(line.words) if a.text == "("}
    return names
