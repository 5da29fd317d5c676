"""What an empty pile takes."""

from __future__ import annotations

from collections.abc import Iterator

from solrun.core import (
    Condition,
    Direction,
    Group,
    HasRank,
    Kind,
    Lift,
    MoveKind,
    Origin,
    Pick,
    Rules,
    Space,
    Text,
    Timing,
    Type,
    Variable,
    footprint_of,
    listing,
    named_choices,
    rank_name,
    run_words,
    space_ranks,
    takes_nothing,
)

from .piles import piles_words, sources_words
from .prose import a_rank, ranks_in_words, say, spans
from .traffic import fills_itself, is_closed, loses_cards, may_be, may_hold, takes_by_other_rules


def closed_spaces(rules: Rules, group: Group) -> Iterator[Text]:
    """That a space takes nothing, if one may open which a player would expect to fill."""
    if group.space or not loses_cards(rules, group):
        return
    if group.kind is Kind.FOUNDATION:
        yield say("space.nothing")
    elif group.building and takes_by_other_rules(rules, group):
        yield say("space.not_by_building")
    elif group.building:
        yield say("space.not_yourself" if fills_itself(rules, group) else "space.nothing")
    elif is_closed(rules, group) and not (group.shape.covers or fills_itself(rules, group)):
        yield say("space.nothing")


def space_sentences(
    rules: Rules, group: Group, space: Space, offsets: list[int], is_explained: bool
) -> Iterator[Text]:
    """It `is_explained` if the sentences on its conditions will say which cards it takes."""
    choices = [space.ranks[offset] for offset in offsets] if space.ranks else []
    is_limited = space.sources and space.sources != (group.building or space).sources
    if space.complete_runs:
        yield from _complete_runs(rules, group)
    elif space.base_rank:
        begun = footprint_of(rules.steps_at(Timing.SETUP), rules.bounds).adds_to & {*group.piles}
        is_open = not (begun or group.starters or any(group.dealt) or fills_itself(rules, group))
        yield say("space.chosen_base_rank" if is_open else "space.base_rank")
    elif not all(space_ranks(group, offset, None) for offset in offsets) and choices:
        yield from _some_spaces(group, offsets)
    elif len(set(choices)) > 1:
        each = (ranks_in_words(ranks, "or") for ranks in choices)
        is_few = len(choices) == 2 or (len(choices) > 4 and 2 * len(set(choices)) <= len(choices))
        yield from (
            _some_spaces(group, offsets)
            if is_few
            else [say("space.each_its_rank", ranks=listing(each, "comma"))]
        )
    elif choices:
        key = "space.rank" if group.lift.pick in (Pick.TOP, Pick.ANY_ONE) else "space.rank_or_run"
        yield say(
            "space.founded" if group.kind is Kind.FOUNDATION else key, rank=a_rank(choices[0])
        )
    elif is_limited:
        yield say("space.only_from", sources=sources_words(rules, space.sources))
        is_limited = False
    elif group.capacity == 1 and not space.conditions:
        yield say("space.cell", count=group.count)
    elif space.conditions:
        yield from [say("space.some_cards")] * (not is_explained)
    else:
        yield say(
            "space.any_card" if group.lift.pick in (Pick.TOP, Pick.ANY_ONE) else "space.any_run"
        )
    if space.one_per_suit:
        yield say("space.one_per_suit")
    if is_limited:
        yield say("space.sources", sources=sources_words(rules, space.sources))


def _some_spaces(group: Group, offsets: list[int]) -> Iterator[Text]:
    alike: dict[tuple[int, ...] | None, list[int]] = {}
    for offset in offsets:
        ranks = None if takes_nothing(group.space, offset) else space_ranks(group, offset, None)
        alike.setdefault(ranks, []).append(offset)
    for ranks, some in alike.items():
        taken = a_rank(ranks) if ranks else say("space.a_card")
        key = "space.these_none" if ranks is None else "space.these"
        yield say(key, numbers=spans(some), count=len(some), cards=taken)


def _complete_runs(rules: Rules, group: Group) -> Iterator[Text]:
    usual = [
        rule
        for rule in rules.moves
        if rule.origin is Origin.BUILDING and group.first in named_choices(rule.targets)
    ]
    givers: dict[Lift, set[int]] = {}
    for rule in usual:
        sources = named_choices(rule.sources)
        if may_hold(rules, rules.group_of[min(sources)], len(rules.deck.ranks)):
            givers.setdefault(rule.lift, set()).update(sources)
    for lift, sources in givers.items():
        order, deck = lift.order, rules.deck.ranks
        ranks = deck[:: -1 if order.direction is Direction.DOWN else 1]
        # A run that turns the corner, or skips, or goes both ways, may begin with any rank.
        is_straight = order.direction in (Direction.UP, Direction.DOWN) and not order.wraps
        words = say(
            "space.complete_run" if is_straight and not lift.stepped else "space.long_run",
            source=piles_words(rules, sorted(sources), "one"),
            order=run_words(lift),
            first=rank_name(ranks[0]),
            last=rank_name(ranks[-1]),
            count=len(deck),
        )
        yield words
        if words.key == "space.long_run" and not (group.space and group.space.conditions):
            yield say("space.any_first")
    if usual and group.building:
        yield say("space.runs_only")
    if not givers:
        yield say("space.only_runs")
    elif not footprint_of(rules.steps_in_play, rules.bounds).adds_to & {*group.piles}:
        yield say("space.by_the_player")


def shown_by_runs(rules: Rules, group: Group) -> list[Condition]:
    """A `from K` adds nothing where every run that may come is told as "from K to A"."""
    lifts = {
        rule.lift if rule.origin is Origin.BUILDING else Lift()
        for rule in rules.moves
        if rule.kind is MoveKind.MOVE and may_be(rules, rule.targets, rule) & {*group.piles}
    }
    firsts = {_first_of_run(rules, lift) for lift in lifts}
    if not group.space or len(firsts) != 1 or (first := firsts.pop()) is None:
        return []
    shown = HasRank(Variable(Type.CARD, "card"), first)
    return [each for each in group.space.conditions if each.test == shown]


def _first_of_run(rules: Rules, lift: Lift) -> int | None:
    """The rank that every complete run of a kind begins with, if there is one."""
    if lift.pick is not Pick.COMPLETE_RUN or lift.order.wraps or lift.stepped or rules.deck.wild:
        return None
    ranks = rules.deck.ranks
    return {Direction.UP: ranks[0], Direction.DOWN: ranks[-1]}.get(lift.order.direction)
