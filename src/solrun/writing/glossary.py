"""What the words of the language mean."""

from __future__ import annotations

from solrun.core import Catalogue, Kind, Text

glossary = Catalogue(__package__, "keywords.toml")


def meaning_in_line(block: str, first_word: str, word: str) -> Text | None:
    """The word's own, or else that of the line that it stands in."""
    return meaning_of(block, first_word, word) or meaning_of(block, first_word, first_word)


def meaning_of(block: str, first_word: str, word: str) -> Text | None:
    keys = [f"{block}.{word}"] if word == first_word else [f"within.{first_word}.{word}"]
    keys += [f"word.{word}", *([f"top.{word}"] if word in tuple(Kind) else [])]
    return next((glossary(key) for key in keys if key in glossary.entries()), None)
