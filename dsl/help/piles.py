"""What piles are called: "the tableau", "a foundation", "row 1 of the reserve"."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby
from typing import Literal

from solrun.core import LANGUAGES, Catalogue, Group, Kind, Phrase, Rules, Text, listing

from .names import singular
from .prose import alternatives, by_language, indefinite, plural, say, spans, stretches

# Piles taken all together, any one of them, or each in turn.
Reach = Literal["all", "one", "each"]
_NONE = Phrase()
_core_say = Catalogue("solrun.core")
_COLLECTIVE = (Kind.TABLEAU, Kind.RESERVE, Kind.WASTE, Kind.STOCK, Kind.HAND, Kind.DISCARD)


def _names_one_pile(group: Group) -> bool:
    """Whether the English label is of one pile, like "cell", or of them all, like "tableau"."""
    label = group.label.render("en").lower()
    plural = label.partition(" of ")[0].endswith(("s", "x", "y", "ch", "sh", *_COLLECTIVE))
    return not (plural or group.kind is Kind.RESERVE)


def noun(group: Group) -> Text:
    """One of the group's piles, with no article."""
    if _names_one_pile(group):
        return group.label
    label = Phrase(singular(group.label.render("en")), group.label.render("ja"))
    return say("pile.single" if group.capacity == 1 else "pile.of_group", group=label)


def title(group: Group) -> Text:
    """The whole group, with no article."""
    several = group.count > 1 and (_names_one_pile(group) or group.kind is Kind.WASTE)
    return plural(short_noun(group)) if several else group.label


def short_noun(group: Group) -> Text:
    """As `noun`, but Japanese needs no word for "pile" here."""
    return by_language(noun(group), group.label)


def group_words(group: Group, reach: Reach = "all") -> Text:
    if group.count == 1 or reach == "all":
        return say("pile.the", noun=title(group))
    if reach == "one":
        return indefinite(short_noun(group))
    return say("pile.each", noun=short_noun(group))


def narrowed(piles: Text, reach: Reach, link: str = "of") -> Text:
    return piles if reach == "all" else say(f"pile.{reach}_{link}", piles=piles)


def piles_words(
    rules: Rules, piles: Iterable[int], reach: Reach = "all", pack: Text = _NONE
) -> Text:
    chosen: dict[Group | None, list[int]] = {}
    for pile in piles:
        group = rules.group_of[pile] if pile < len(rules.group_of) else None
        chosen.setdefault(group, []).append(pile - group.first if group else 0)
    named = {g: _part(g, offsets, reach) if g else pack for g, offsets in chosen.items()}
    whole = [g for g, offsets in chosen.items() if g and len(offsets) == g.count]
    parts = with_kinds_as_one(rules, named, whole, reach)
    return alternatives(parts) if reach == "one" else listing(parts)


def with_kinds_as_one(
    rules: Rules, named: Mapping[Group | None, Text], whole: Container[Group], reach: Reach
) -> list[Text]:
    """The words for some groups, with "a foundation" in place of a list of all the foundations.

    The same goes for the tableau, where the order of its groups is no matter.
    """
    parts = dict(named)
    for kind in (Kind.FOUNDATION, Kind.TABLEAU)[: 1 + (reach == "one")]:
        alike, groups = [group for group in rules.groups if group.kind is kind], list(parts)
        start = groups.index(alike[0]) if alike and alike[0] in parts else 0
        is_all = groups[start : start + len(alike)] == alike and all(g in whole for g in alike)
        if alike[1:] and is_all and _are_called_by_kind(alike):
            count = sum(group.count for group in alike)
            every = replace(alike[0], label=_core_say(f"kind.{kind}"), count=count)
            parts = {group: words for group, words in parts.items() if group not in alike[1:]}
            parts[alike[0]] = group_words(every, reach)
    return list(parts.values())


def _are_called_by_kind(groups: Sequence[Group]) -> bool:
    """Whether a player can tell from its name that each is of their kind, and one of several."""
    for language in LANGUAGES:
        word = _core_say(f"kind.{groups[0].kind}").render(language)
        labels = [group.label.render(language) for group in groups]
        if word in labels or not all(word in label for label in labels):
            return False
    return True


def ordered_words(
    rules: Rules, piles: Sequence[int], reach: Reach = "all", pack: Text = _NONE
) -> Text:
    """As `piles_words`, with the order of the piles where that does not go without saying."""
    words, groups = piles_words(rules, piles, reach, pack), rules.bounds.groups
    mentioned = list(dict.fromkeys(groups[pile] for pile in piles))
    if list(piles) == sorted(piles, key=lambda pile: (mentioned.index(groups[pile]), pile)):
        return words
    order = (piles_words(rules, run, pack=pack) for run in stretches(piles))
    return say("pile.in_order", piles=words, order=listing(order, "comma"))


def first_with_cards(rules: Rules, piles: Sequence[int]) -> Text:
    """Where a card comes from, when some piles give theirs one after another."""
    sources = []
    for _, of_group in groupby(piles, rules.bounds.groups.__getitem__):
        words = ordered_words(rules, some := list(of_group))
        sources.append(say("pile.first_filled", piles=words) if len(some) > 1 else words)
    return reduce(lambda one, other: say("pile.failing", first=one, second=other), sources)


def _column_of(group: Group, offset: int) -> int:
    """Counted along the row from 1, as the rules count it."""
    places = group.shape.places
    row = group.place_of(offset)[0]
    return 1 + offset - (bisect_left(places, row, key=lambda place: place[0]) if places else 0)


def _part(group: Group, offsets: list[int], reach: Reach) -> Text:
    if len(offsets) == group.count:
        return group_words(group, reach)
    if len(offsets) == 1:
        return say("pile.numbered", noun=short_noun(group), number=offsets[0] + 1)
    row = group.place_of(offsets[0])[0]
    if sorted(offsets) == [
        offset for offset in range(group.count) if group.place_of(offset)[0] == row
    ]:
        words = say("pile.row", row=row + 1, group=group_words(group))
        return narrowed(words, reach, "in")
    column = _column_of(group, offsets[0])
    if sorted(offsets) == [n for n in range(group.count) if _column_of(group, n) == column]:
        return narrowed(say("pile.column", column=column, group=group_words(group)), reach, "in")
    numbers = spans(offsets)
    return narrowed(say("pile.several", noun=plural(short_noun(group)), numbers=numbers), reach)


def sources_words(rules: Rules, names: tuple[str, ...]) -> Text:
    return listing((group_words(group) for group in rules.groups if group.name in names), "or")
