"""One thing that a player can choose: a game, or a named choice of its options."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from solrun.core import Choices, NamedVariant, Text

from ..library import Entry
from ..ratings import Rating, rating_of
from ..spelling import folded

BEST_KNOWN = "Best known"


@dataclass(frozen=True, eq=False)
class Listing:
    """`heirs` counts the games and named variants that are made from this one."""

    entry: Entry
    variant: NamedVariant | None = None
    heirs: int = 0

    @property
    def name(self) -> str:
        """What to type for it."""
        if not self.variant:
            return self.entry.id
        return re.sub(r"\W+", "-", self.variant.title.en.lower().replace("'", "")).strip("-")

    @property
    def title(self) -> Text:
        return self.variant.title if self.variant else self.entry.about.title

    @property
    def options(self) -> Choices:
        return dict(self.variant.choices) if self.variant else {}

    @property
    def is_measured(self) -> bool:
        """A user's game may take a shipped game's id, but not its figures."""
        return self.entry.origin == "shipped" and not self.variant

    @property
    def rating(self) -> Rating | None:
        return rating_of(self.entry.id) if self.is_measured else None

    @property
    def difficulty(self) -> int | None:
        return rating.difficulty if (rating := self.rating) else None

    @cached_property
    def folded_names(self) -> tuple[str, ...]:
        names = (
            self.variant.names if self.variant else (self.entry.path.stem, *self.entry.names[1:])
        )
        return tuple(map(folded, names))

    @cached_property
    def obscurity(self) -> tuple[bool, bool, int]:
        """Sorts the best known first, and then those from which most others have come."""
        shelves = () if self.variant else self.entry.about.shelves
        return BEST_KNOWN not in shelves, self.variant is not None, -self.heirs


def listings_of(entries: Sequence[Entry]) -> list[Listing]:
    """Each game, followed by its named variants."""
    heirs = Counter(parent for entry in entries for parent in entry.parents)
    return [
        listing
        for entry in entries
        for listing in (
            Listing(entry, heirs=heirs[entry.id] + len(entry.about.variants)),
            *(Listing(entry, variant) for variant in entry.about.variants),
        )
    ]
