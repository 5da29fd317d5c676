"""Faults in a `.sol` file, and how they are shown."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from solrun.core import Catalogue, Place, RulesError, Text

from .japanese import english_for

say = Catalogue("solrun.dsl")

# What would steer a terminal, or reorder the text on it.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SHOWN_AROUND = 100
_LONGEST_GUESSED = 32
# What family.py puts into the path of a parent that shares its child's file.
_GENERATIONS = re.compile(r"(?<![^/\\])(\.[/\\])+(?=[^/\\]+$)")


@dataclass(frozen=True)
class Diagnostic(Text):
    """`FILE:LINE:COLUMN: error: cause`, then the line, a caret and a repair."""

    place: Place
    cause: Text
    repair: Text | None = None
    severity: Literal["error", "warning"] = "error"

    @property
    def code(self) -> str:
        """The key of the cause in its catalogue."""
        return getattr(self.cause, "key", "")

    @property
    def details(self) -> Mapping[str, object]:
        return dict(getattr(self.cause, "values", ()))

    def render(self, language: str) -> str:
        file, line, column, length, text = self.place
        file = _GENERATIONS.sub("", file)
        severity = say(f"report.{self.severity}").render(language)
        cause, *more = self.cause.render(language).split("\n")
        lines = [f"{file}:{line}:{column}: {severity}: {cause}", *(f"    {each}" for each in more)]
        if text.strip():
            start, end = column - 1, column - 1 + min(length, _SHOWN_AROUND)
            before, marked, after = text[:start], text[start:end], text[end:].rstrip()
            before = "…" * (len(before) > _SHOWN_AROUND) + before[-_SHOWN_AROUND:]
            after = after[:_SHOWN_AROUND] + "…" * (len(after) > _SHOWN_AROUND)
            lines.append("    " + before + marked + after)
            lines.append("    " + " " * _width(before) + "^" * max(1, _width(marked)))
        if self.repair:
            lines.append("    " + say("report.repair", repair=self.repair).render(language))
        return "\n".join(map(_harmless, lines))


def _harmless(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\t", "    "))


def _width(text: str) -> int:
    """Columns in a terminal."""
    return sum(
        1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in _harmless(text)
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )


@dataclass(frozen=True)
class Report(Text):
    diagnostics: tuple[Diagnostic, ...]

    def render(self, language: str) -> str:
        return "\n".join(diagnostic.render(language) for diagnostic in self.diagnostics)


class FaultyRules(RulesError):
    """A `.sol` file has errors; `diagnostics` lists them in the order of its lines."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(sorted(dict.fromkeys(diagnostics), key=lambda each: each.place))
        super().__init__(Report(self.diagnostics))
        self.args = (self.diagnostics,)

    def __str__(self) -> str:
        return str(self.reason)


class Fault(Exception):
    """Abandons one statement, so that the others can still be checked."""

    def __init__(self, place: Place, cause: Text, repair: Text | None = None) -> None:
        self.diagnostic = Diagnostic(place, cause, repair)


def closest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    if len(word) > _LONGEST_GUESSED:
        return None
    # Comparing in full is slow, so only the likeliest few are compared.
    letters = set(word)
    words = sorted({each for each in known if len(each) <= _LONGEST_GUESSED})
    words = sorted(words, key=lambda each: len(letters.symmetric_difference(each)))[:8]
    jumbled = [each for each in words if sorted(each) == sorted(word)]
    return next(iter(jumbled or get_close_matches(word, words, 1, 0.65)), None)


def nearest(word: str, known: Iterable[str]) -> Text | None:
    """ "Did you mean…?", if anything is near; or else the English for Japanese terms."""
    close = closest(word, known := list(known))
    return say("repair.nearest", word=close) if close else english_for(word, known)
