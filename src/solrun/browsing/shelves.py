"""The games sorted onto shelves: those that files name, the easy ones, and the families."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from solrun.core import Text
from solrun.dsl import family_name, shelf_name

from ..library import Entry
from ..spelling import folded
from .listing import BEST_KNOWN, Listing, listings_of
from .words import say

_LEADING_SHELVES = ("The first 51", BEST_KNOWN)
_MOST_EASY = _MOST_ALIKE = 24


class Section(NamedTuple):
    """Games under a heading. Opened, it shows its `parts` or, if it has none, these games."""

    title: Text | None
    games: Sequence[Listing]
    parts: Sequence[Section] = ()

    @property
    def opened(self) -> Sequence[Section]:
        return self.parts or [self]

    @property
    def size(self) -> int:
        return sum(len(part.games) for part in self.opened)


class Shelves:
    """`listings` has every game and named variant, in the order of their titles."""

    def __init__(self, entries: Sequence[Entry], language: str) -> None:
        listings = listings_of(entries)
        self.listings = sorted(listings, key=lambda each: folded(each.title.render(language)))
        self.by_id = {each.entry.id: each for each in listings if not each.variant}
        self._ranked = sorted(self.listings, key=lambda each: each.obscurity)
        self._games = [each for each in self._ranked if not each.variant]

    def named(self) -> list[Section]:
        shelves: dict[str, list[Listing]] = {name: [] for name in _LEADING_SHELVES}
        for game in self._games:
            for name in game.entry.about.shelves:
                shelves.setdefault(name, []).append(game)
        # A game that is widely played has gathered many names.
        shelves[BEST_KNOWN].sort(key=lambda game: -_count_of_names(game))
        for name in shelves.keys() - {BEST_KNOWN}:
            # Or every shelf would begin with the same few games.
            shelves[name].sort(key=lambda game: BEST_KNOWN in game.entry.about.shelves)
        return [Section(shelf_name(name), games) for name, games in shelves.items() if games]

    def easy(self) -> Section:
        """Games that a newcomer can win, and in which there is something to learn."""
        games = [
            game
            for game in self._games
            if (rating := game.rating) and rating.difficulty in (1, 2) and rating.skill
        ]
        games.sort(key=lambda game: (game.obscurity[0], game.difficulty))
        return Section(say("shelf.easy"), games[:_MOST_EASY])

    def like(self, game: Listing) -> Section:
        others = [each for each in self._ranked if each is not game]
        nearest = nsmallest(_MOST_ALIKE, others, key=lambda other: -_likeness(game, other))
        games = [other for other in nearest if _likeness(game, other) > 2]
        return Section(say("shelf.like", game=game.title), games)

    def families(self) -> list[Section]:
        """The largest first. Each shows its eldest games, and opens to their variants."""
        families: dict[str, list[Listing]] = defaultdict(list)
        for listing in self._ranked:
            families[listing.entry.about.family.casefold()].append(listing)
        order = sorted(families, key=lambda name: (not name, -len(families[name])))
        return [self._family(families[name]) for name in order]

    def _family(self, members: list[Listing]) -> Section:
        family = members[0].entry.about.family
        title = family_name(family) if family else say("shelf.others")
        games = {each.entry.id: each for each in members if not each.variant}
        lines: dict[Listing, list[Listing]] = {}
        for member in members:
            line = (*reversed(member.entry.parents), member.entry.id)
            eldest = next(games[game_id] for game_id in line if game_id in games)
            lines.setdefault(eldest, [eldest]).extend([member] * (member is not eldest))
        parts = [
            Section(say("shelf.variants", game=eldest.title), line)
            for eldest, line in lines.items()
            if line[1:]
        ]
        if alone := [eldest for eldest, line in lines.items() if not line[1:]]:
            parts.append(Section(say("shelf.rest", family=title) if parts else title, alone))
        # A family of few lines would otherwise show a row that is mostly bare.
        return Section(title, [*lines, *(each for each in members if each not in lines)], parts)


def _count_of_names(game: Listing) -> int:
    return len(game.entry.names) + sum(len(each.names) for each in game.entry.about.variants)


def _likeness(one: Listing, other: Listing) -> int:
    """Above 2, two games share a family or a forebear. Packs and difficulty settle the order."""
    ours, theirs = one.entry, other.entry
    shared = {ours.id, *ours.parents} & {theirs.id, *theirs.parents}
    is_kin = bool(ours.about.family) and ours.about.family == theirs.about.family
    is_as_hard = one.difficulty is not None and one.difficulty == other.difficulty
    return 3 * (len(shared) + is_kin) + (ours.packs == theirs.packs) + is_as_hard
