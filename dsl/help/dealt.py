"""The cards that one group begins with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from solrun.core import (
    Catalogue,
    Deal,
    Deck,
    Group,
    Origin,
    Rules,
    Text,
    card_code,
    card_name,
    listing,
    named_choices,
    parts_of,
)

from .piles import group_words
from .prose import a_rank, by_language, capitalised, rank_words, spans
from .shapes import numbers_words, shape_sentences

say = Catalogue("solrun.dsl.help", "deal.toml")
_LONGEST_LIST = 20
_SHORT_LIST = 8


def in_the_end(group: Group, sizes: Sequence[int]) -> Iterator[Text]:
    if not any(sizes):
        return
    piles = group_words(group)
    if len({*sizes}) == 1:
        yield say("deal.in_the_end_alike", count=sizes[0], pile=group_words(group, "each"))
    elif stretches := _by_size(sizes, "holding"):
        yield say("deal.in_the_end_by_size", piles=piles, stretches=stretches)
    elif len(sizes) <= _LONGEST_LIST:
        yield say("deal.in_the_end", sizes=numbers_words(sizes), piles=piles)


def dealt_sentences(rules: Rules, group: Group, empty: bool) -> Iterator[Text]:
    if any(group.dealt):
        yield from _dealt(group, grows=bool(group.building) or _is_dealt_to(rules, group))
    elif empty:
        single = group.capacity == 1 or (group.shape.places and not group.building)
        yield say("deal.empty_places" if single else "deal.empty", count=group.count)
    else:
        yield say("deal.places" if group.capacity == 1 else "deal.piles", count=group.count)
    yield from shape_sentences(rules, group)
    if group.starters:
        yield _starters(rules.deck, group)
    if _is_dealt_on_starters(group):
        yield say("start.beneath", count=len(group.starters))


def _is_dealt_on_starters(group: Group) -> bool:
    return bool(group.dealt) and any(group.dealt[starter.pile] for starter in group.starters)


def _is_dealt_to(rules: Rules, group: Group) -> bool:
    steps = parts_of([rule.steps for rule in rules.moves if rule.origin is Origin.DEAL_ROW])
    return any(isinstance(s, Deal) and group.first in named_choices(s.targets) for s in steps)


def _dealt(group: Group, grows: bool) -> Iterator[Text]:
    started = [] if _is_dealt_on_starters(group) else [each.pile for each in group.starters]
    dealt = tuple(count or started.count(offset) for offset, count in enumerate(group.dealt))
    hidden = group.face_down or (0,) * group.count
    only_top = all(down == max(0, count - 1) for count, down in zip(dealt, hidden, strict=True))
    simple = not any(hidden) or hidden == dealt or only_top
    side = "up" if not any(hidden) else "down" if hidden == dealt else "top"
    lie = say(f"lie.{side}") if simple else ""
    if set(dealt) == {1} and group.count > 1 and not grows:
        yield say("deal.singles", count=group.count, lie=lie)
    elif group.count == 1:
        yield say("deal.one_pile", count=dealt[0], lie=lie)
    elif len(set(dealt)) == 1:
        yield say("deal.even", piles=group.count, count=dealt[0], lie=lie)
    elif set(dealt) == {0, 1}:
        filled = [offset for offset, count in enumerate(dealt) if count]
        key = "deal.some_places" if group.capacity == 1 else "deal.some"
        if 2 * len(filled) > group.count:
            key = "deal.all_but_piles" if grows else "deal.all_but"
            filled = [n for n in range(group.count) if n not in filled]
        yield say(key, piles=group.count, numbers=spans(filled), count=len(filled), lie=lie)
    elif stretches := _by_size(dealt, "stretch"):
        yield say("deal.stretches", piles=group.count, stretches=capitalised(stretches), lie=lie)
    else:
        yield say("deal.uneven", piles=group.count, sizes=numbers_words(dealt), lie=lie)
    if simple:
        return
    covered = [offset for offset, count in enumerate(hidden) if count]
    if len({hidden[offset] for offset in covered}) > 1:
        yield say("lie.uneven", sizes=numbers_words(hidden))
    elif len(covered) == group.count:
        yield say("lie.even", count=hidden[0])
    else:
        key = "lie.some_cards" if set(dealt) == {1} else "lie.some"
        yield say(key, count=max(hidden), numbers=spans(covered))


def _by_size(sizes: Sequence[int], key: str) -> Text | None:
    """Which piles have each of two sizes, where that is easier to read than a list of them all."""
    is_short = len(sizes) <= _SHORT_LIST and len(list(groupby(sizes))) > 2
    if len({*sizes}) != 2 or is_short:
        return None
    parts = []
    for size in dict.fromkeys(sizes):
        piles = [offset for offset, each in enumerate(sizes) if each == size]
        cards, way = say("deal.cards", count=size), key if size else f"{key}_bare"
        parts.append(say(f"deal.{way}", numbers=spans(piles), count=len(piles), cards=cards))
    return say("deal.both", one=parts[0], other=parts[1])


def _starters(deck: Deck, group: Group) -> Text:
    starters = sorted(group.starters, key=lambda starter: starter.pile)
    ranks, suits = {each.rank for each in starters}, {each.suit for each in starters}
    everywhere = [each.pile for each in starters] == list(range(group.count))
    is_even = len(set(Counter(each.suit for each in starters).values())) == 1
    is_usual = suits == {None} or (suits == set(deck.suits) and is_even and len(suits) > 1)
    if everywhere and len(ranks) == 1 and group.count > 1 and is_usual:
        key = "start.each" if None in suits or len(starters) % len(suits) else "start.each_suit"
        return say(key, rank=a_rank(ranks), count=len(starters) // len(suits))
    names = [rank_words(r) if s is None else card_name(card_code(r, s)) for _, r, s in starters]
    if len(starters) == 1:
        card = a_rank(ranks) if None in suits else names[0]
        key = "start.only" if group.count == 1 else "start.one"
        return say(key, card=card, number=starters[0].pile + 1)
    cards, piles = (
        by_language(listing(names), listing(names, "comma")),
        [each.pile for each in starters],
    )
    numbers = (
        spans(piles) if len(set(piles)) == len(piles) else listing((n + 1 for n in piles), "comma")
    )
    if len(ranks) == 1 and suits == {None} and len(set(piles)) == len(piles):
        return say("start.alike", card=a_rank(ranks), numbers=numbers)
    return say("start.all" if everywhere else "start.some", cards=cards, numbers=numbers)
