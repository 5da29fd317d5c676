"""What a pile takes and gives, in words: for refusals and the help alike."""

from __future__ import annotations

from collections.abc import Sequence

from .cards import JOKER_RANK, RANKS, rank_name
from .forms.fitting import base_rank
from .model.groups import Group, Lift, Pick, Space
from .model.order import Direction, Match, Order
from .model.rules import ANY_NUMBER, MoveRule, Rules
from .text import Text, listing, say


def match_words(match: Match) -> Text:
    """Such as "of the same suit"."""
    return say(f"agreeing.{match}")


def order_words(order: Order) -> Text:
    """Such as "down by suit"."""
    if order.direction is Direction.ANY:
        return match_words(order.match)
    words = say(f"order.{order.direction}", match=say(f"match.{order.match}"))
    return say("order.wrapping", order=words) if order.wraps else words


def any_of_ranks(ranks: Sequence[int]) -> Text:
    return listing((say("card.joker") if n == JOKER_RANK else rank_name(n) for n in ranks), "or")


def _only_from(rules: Rules, words: Text, sources: tuple[str, ...]) -> Text:
    labels = [group.label for group in rules.groups if group.name in sources]
    return say("takes.only_from", rule=words, sources=listing(labels, "or")) if labels else words


def building_words(rules: Rules, group: Group, offset: int = 0) -> Text:
    """What goes on the cards of one of a group's piles."""
    building = group.building
    if building is None:
        return say("building.none", group=group.label)
    if building.order == Order():
        words = say("building.anything", group=group.label)
    elif building.order.direction is Direction.ANY:
        words = say("building.matching", group=group.label, order=order_words(building.order))
    elif (step := building.step_of(offset)) != 1:
        words = say("building.steps", order=order_words(building.order), step=step)
    else:
        words = say("building.ordered", group=group.label, order=order_words(building.order))
    if building.turns_back:
        words = say("building.turns_back", rule=words)
    return _only_from(rules, words, building.sources)


def space_ranks(group: Group, offset: int, piles: Sequence[bytes] | None) -> tuple[int, ...]:
    """The ranks that an empty pile takes, if it does not take them all."""
    if group.space is None:
        return ()
    if group.space.base_rank and piles and (rank := base_rank(group, piles)):
        return (rank,)
    ranks = group.space.ranks[offset] if group.space.ranks else ()
    return () if set(ranks) == {*RANKS, JOKER_RANK} else ranks


def takes_nothing(space: Space | None, offset: int) -> bool:
    return space is None or bool(space.ranks and not space.ranks[offset])


def space_words(
    rules: Rules, group: Group, offset: int = 0, piles: Sequence[bytes] | None = None
) -> Text:
    """What one of a group's piles takes when it is empty."""
    space = group.space
    if space is None:
        return say("space.none", group=group.label)
    if takes_nothing(space, offset):
        return say("space.not_this")
    if space.complete_runs:
        return say("space.complete_runs", group=group.label)
    if ranks := space_ranks(group, offset, piles):
        key = "space.own_ranks" if len({*space.ranks}) > 1 else "space.ranks"
        words = say(key, group=group.label, ranks=any_of_ranks(ranks))
    else:
        words = say("space.base_rank" if space.base_rank else "space.anything", group=group.label)
    if space.one_per_suit:
        words = say("space.one_per_suit", rule=words)
    return _only_from(rules, words, space.sources)


def run_words(lift: Lift) -> Text:
    """The order of the cards that are lifted together."""
    words = order_words(lift.order)
    if lift.order.direction is Direction.ANY:
        words = say("order.matching", match=words)
    return say("order.stepped", order=words) if lift.stepped else words


def lift_words(lift: Lift) -> Text:
    if lift.pick in (Pick.RUN, Pick.COMPLETE_RUN):
        return say(f"lift.{lift.pick}", order=run_words(lift))
    return say(f"lift.{lift.pick}" + "_or_top" * lift.or_top)


def set_words(rule: MoveRule) -> Text:
    """Such as "3 cards adding up to 15"."""
    assert rule.card_set
    least, most, totals, ranks, in_a_row = rule.card_set
    if len(ranks) == 2 and ranks[0] == ranks[1]:
        words = say("set.twins", rank=rank_name(ranks[0]))
    elif ranks:
        words = say("set.ranks", ranks=listing(map(rank_name, ranks)))
    elif least == most:
        words = say("set.exactly", count=least)
    elif least + 1 == most:
        words = say("set.either", least=least, most=most)
    else:
        words = say("set.between" if most < ANY_NUMBER else "set.at_least", least=least, most=most)
    if rule.match is not Match.ANY:
        words = say("set.matching", cards=words, match=match_words(rule.match))
    if totals:
        words = say("set.adding", cards=words, totals=listing(totals, "or"))
    return say("set.in_a_row", cards=words) if in_a_row else words
