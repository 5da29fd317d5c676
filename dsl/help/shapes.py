"""How a group's piles lie, and which cover which."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from solrun.core import Catalogue, Group, Rules, Text, listing

from .prose import spans

say = Catalogue("solrun.dsl.help", "deal.toml")


def numbers_words(numbers: Sequence[int]) -> Text:
    if len(numbers) > 3 and all(one + 1 == other for one, other in pairwise(numbers)):
        return say("deal.range", first=numbers[0], last=numbers[-1])
    return listing(numbers, "comma")


def shape_sentences(rules: Rules, group: Group) -> Iterator[Text]:
    rows = [len(list(row)) for _, row in groupby(group.shape.places, lambda place: place[0])]
    if len(rows) > 1 and len(set(rows)) == 1:
        yield say("shape.grid", rows=len(rows), columns=rows[0])
    elif len(rows) > 1:
        key = "shape.overlapping" if any(_overlaps(group)) else "shape.rows"
        yield say(key, sizes=numbers_words(rows))
    yield from _covers(group)
    for placement in (each for each in rules.layout.placements if each.curved):
        curve = say("shape.arc" if placement.arc else "shape.ring")
        offsets = [pile - group.first for pile in placement.piles if pile in group.piles]
        if len(offsets) == group.count:
            yield say("shape.curved", curve=curve)
        elif offsets:
            yield say("shape.partly_curved", numbers=spans(offsets), curve=curve)


def _overlaps(group: Group) -> list[tuple[int, ...]]:
    """For each pile, those of the next row that lie half a card to either side of it."""
    at = {place: offset for offset, place in enumerate(group.shape.places)}
    places = map(group.place_of, range(group.count))
    return [tuple(at[p] for p in ((r + 1, c - 1), (r + 1, c + 1)) if p in at) for r, c in places]


def _covers(group: Group) -> Iterator[Text]:
    """What covers what, where the shape does not show it."""
    at = {place: (offset,) for offset, place in enumerate(group.shape.places)}
    for way, down in ("below", 1), ("above", -1):
        beside = tuple(at.get((row + down, column), ()) for row, column in group.shape.places)
        if any(beside) and beside == group.shape.covers:
            yield say(f"shape.covered_from_{way}")
            return
    for offset, (shown, covers) in enumerate(
        zip(_overlaps(group), group.shape.covers, strict=False)
    ):
        if {*shown} != {*covers}:
            yield say("shape.covered", number=offset + 1, numbers=spans(covers), count=len(covers))
