"""The order in which a pile is built, with its ranks listed where that helps."""

from __future__ import annotations

from collections.abc import Iterator

from solrun.core import (
    Building,
    Direction,
    Group,
    Kind,
    Match,
    Order,
    Rules,
    Text,
    Timing,
    footprint_of,
    listing,
    match_words,
    order_words,
    rank_name,
    space_ranks,
)

from .conditions import explains_building
from .piles import piles_words
from .prose import a_rank, ranks_in_words, say
from .speaker import Speaker
from .traffic import gets_strays, may_empty

_LONGEST_LIST = 7


def _turns(deck: tuple[int, ...], ranks: list[int]) -> bool:
    """Whether a sequence turns the corner."""
    heights = list(map(deck.index, ranks))
    return sorted({*heights}) not in (heights, heights[::-1])


def _sequence(rules: Rules, group: Group, building: Building, offset: int) -> list[int]:
    """The ranks of a finished foundation, if every deal has the same."""
    first = [each.rank for each in group.starters if each.pile == offset][-1:]
    if group.space and (not first or may_empty(rules, group)):
        first = sorted({*first, *(space_ranks(group, offset, None) or rules.deck.ranks)})
    one_way = building.order.direction in (Direction.UP, Direction.DOWN)
    if group.kind is not Kind.FOUNDATION or group.dealt or len(first) != 1 or not one_way:
        return []
    begun = footprint_of(rules.steps_at(Timing.SETUP), rules.bounds).adds_to
    if building.order.wraps and group.first + offset in begun:
        return []
    ranks, step = first, building.step_of(offset)
    while ranks[-1] not in group.stops[offset:][:1] and len(ranks) != group.capacity:
        if ranks[-1] not in rules.deck.ranks or len(ranks) > len(rules.deck.dealt()):
            return []
        if not (following := rules.deck.next_ranks(building.order, ranks[-1], step)):
            break
        ranks += following
    return ranks


def order_sentences(
    speaker: Speaker, group: Group, building: Building, offsets: list[int]
) -> Iterator[Text]:
    rules = speaker.rules
    order, deck = building.order, rules.deck.ranks
    words = order_words(order._replace(wraps=False))
    sequences = [_sequence(rules, group, building, offset) for offset in offsets]
    steps = [building.step_of(offset) for offset in offsets]
    stops = [group.stops[offset] for offset in offsets] if group.stops else []
    ranks, wraps, is_listed = sequences[0], order.wraps, False
    if order.direction is Direction.ANY:
        match = match_words(order.match)
        key = (
            "build.matching"
            if order.match in (Match.RANK, Match.SUIT_OR_RANK)
            else "build.unordered"
        )
        if order != Order():
            yield say(key, match=match)
        elif not explains_building(speaker, building):
            yield say("build.some_cards" if building.conditions else "build.any_card")
    elif set(steps) != {1}:
        key = "build.step" if len(set(steps)) == 1 else "build.steps"
        yield say(key, order=words, step=steps[0], steps=listing(steps, "comma"))
        if ranks and len(offsets) > 1 and all(each == ranks for each in sequences):
            yield say("build.shared_sequence", ranks=ranks_in_words(ranks))
            is_listed = True
        elif all(sequences):
            for offset, each in zip(offsets, sequences, strict=True):
                pile = piles_words(rules, [group.first + offset])
                yield say("build.pile_sequence", pile=pile, ranks=ranks_in_words(each))
            is_listed = True
    elif 1 < len(ranks) <= len(deck) and all(each == ranks for each in sequences):
        if len(ranks) > _LONGEST_LIST and not _turns(deck, ranks):
            first, last = rank_name(ranks[0]), rank_name(ranks[-1])
            yield say("build.from_to", order=words, first=first, last=last)
        else:
            yield say("build.sequence", order=words, ranks=ranks_in_words(ranks))
        is_listed = True
    else:
        either = order.direction is Direction.EITHER
        yield say("build.either" if either else "build.ordered", order=words)
    if is_listed and not gets_strays(rules, group):
        # The list shows a stop that it ends on, and a corner that it turns.
        ended = [
            each[-1]
            for each, step in zip(sequences, steps, strict=True)
            if len(each) != group.capacity and rules.deck.next_ranks(order, each[-1], step)
        ]
        stops = [] if stops == ended else stops
        wraps = wraps and not any(_turns(deck, each) for each in sequences)
    if building.turns_back:
        yield say("build.turns_back")
    ends = {"high": rank_name(deck[-1]), "low": rank_name(deck[0])}
    if wraps:
        yield say(f"wrap.{order.direction}", **ends)
    elif order.direction is Direction.EITHER:
        yield say("wrap.never", **ends)
    if len(set(stops)) == 1:
        yield say("build.stop", rank=a_rank(stops[:1]))
    elif stops:
        yield say("build.stops", ranks=ranks_in_words(stops))
