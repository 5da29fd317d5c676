"""Finding games by what is typed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from solrun.core import LANGUAGES
from solrun.dsl import family_name

from ..spelling import folded, without_genre
from .listing import Listing


def found(listings: Sequence[Listing], typed: str) -> list[Listing]:
    """The nearest first, and among equals the best known."""
    if not (wanted := folded(typed)):
        return [] if typed.strip() else list(listings)
    words = [folded(word) for word in typed.split()]
    bare = folded(without_genre(typed.strip()))
    near = [(rank, each) for each in listings if (rank := _rank(each, wanted, bare, words))]
    return [each for _, each in sorted(near, key=lambda pair: (pair[0], pair[1].obscurity))]


def _rank(listing: Listing, wanted: str, bare: str, words: list[str]) -> int | None:
    """A whole name, its beginning, any part, its words in any order, and last the family's name."""
    names = listing.folded_names
    if wanted in (together := " ".join(names)):
        return 1 if wanted in names else 2 if f" {wanted}" in f" {together}" else 3
    if bare in names:
        return 2
    if words[1:] and all(word in together for word in words):
        return 4
    return 5 if wanted in _family_names(listing.entry.about.family) else None


@cache
def _family_names(family: str) -> str:
    return " ".join(folded(family_name(family).render(language)) for language in LANGUAGES)
