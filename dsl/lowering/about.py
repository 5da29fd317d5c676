"""The heading of a file."""

from __future__ import annotations

from typing import Any

from solrun.core import About, NamedVariant, Phrase

from ..faults import Faults
from ..japanese import is_japanese
from ..syntax.statements import Statement
from ..syntax.tokens import value_of
from .readings import allow_only, one_of, phrase

_ABOUT = ("title", "other_names", "family", "decided_by", "about", "differs")
_ABOUT_CATALOGUE = ("named_variant", "shelves")


def lower_about(heading: Statement, faults: Faults) -> About:
    lines = heading.children
    allow_only(heading, (*_ABOUT, *_ABOUT_CATALOGUE), faults)
    titles = phrase(lines, "title", faults) or Phrase()
    family, decided_by = "", ""
    for line in lines:
        if line.kind == "family":
            family = str(line.parts[0])
        elif line.kind == "decided_by":
            with faults.caught():
                words = {one_of(line, word, ["luck", "skill"]) for word in line.parts}
                decided_by = "both" if len(words) > 1 else words.pop()
    return About(
        Phrase(titles.en or str(heading.parts[0]), titles.ja),
        tuple(str(name) for line in lines if line.kind == "other_names" for name in line.parts),
        family,
        decided_by,
        phrase(lines, "about", faults),
        phrase(lines, "differs", faults),
        tuple(_named_variant(line) for line in lines if line.kind == "named_variant"),
        tuple(str(name) for line in lines if line.kind == "shelves" for name in line.parts),
    )


def choices_in(line: Statement) -> list[tuple[Any, Any]]:
    """The words for each option and its value that a named variant gives."""
    return [
        (part.children[0], part.children[1]) for part in line.parts if not isinstance(part, str)
    ]


def _named_variant(line: Statement) -> NamedVariant:
    names = tuple(str(part) for part in line.parts if isinstance(part, str))
    english = next((name for name in names if not is_japanese(name)), names[0])
    title = Phrase(english, next(filter(is_japanese, names), ""))
    return NamedVariant(title, names, tuple((str(n), value_of(v)) for n, v in choices_in(line)))
