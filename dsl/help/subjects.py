"""Clauses that share their subject."""

from __future__ import annotations

from collections.abc import Iterable

from solrun.core import Phrase, Text

PLURAL_VERBS = {
    "is": "are",
    "holds": "hold",
    "touches": "touch",
    "does": "do",
    "has": "have",
    "fits": "fit",
    "equals": "equal",
}


def predicate(clause: Text, subjects: Iterable[Text], language: str) -> tuple[str, str] | None:
    """The subject that a clause begins with, if it is one of these, and the words after it."""
    words = clause.render(language)
    for subject in (each.render(language) for each in subjects):
        if words.startswith(opening := subject + ("が" if language == "ja" else " ")):
            rest = words.removeprefix(opening).removeprefix("、")
            if language == "ja" or rest.partition(" ")[0] in PLURAL_VERBS:
                return subject, rest
    return None


def following(before: Text, clause: Text, subjects: list[Text]) -> Text:
    """A clause, less its subject if the one before has the same."""

    def shortened(language: str) -> str:
        one, other = (predicate(each, subjects, language) for each in (before, clause))
        return other[1] if one and other and one[0] == other[0] else clause.render(language)

    return Phrase(shortened("en"), shortened("ja")) if subjects else clause
