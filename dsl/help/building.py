"""All that is said of what a group's piles take, with nothing told twice or in vain."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from solrun.core import (
    Begin,
    Building,
    Condition,
    Group,
    Kind,
    Lift,
    MoveKind,
    NamedPiles,
    Order,
    Pick,
    Rules,
    Space,
    Text,
    Wildness,
)

from .conditions import Deed, condition_sentences, explains_building, is_plain_limit, on_cards_only
from .piles import sources_words
from .prose import say
from .routes import lift_sentences
from .sequences import order_sentences
from .spaces import closed_spaces, shown_by_runs, space_sentences
from .speaker import Speaker
from .traffic import gives, is_closed, loses_cards, may_be, may_empty, takes_by_other_rules


def group_sentences(speaker: Speaker, group: Group, only: int | None = None) -> Iterator[Text]:
    """The rules of all of a group's piles, or of the one at the offset `only`."""
    rules, building, space = speaker.rules, group.building, group.space
    if space and _starts_filled(group) and not may_empty(rules, group):
        space = None
    if space and _is_begun_for_good(rules, group):
        space = None
    shared = [c for c in building.conditions if c in space.conditions] if building and space else []
    names = space.sources if space and space.sources == (building or space).sources else ()
    is_limit = bool(names) and _is_limited_to(rules, group, names)
    if building and space and _takes_anything(group, building, space):
        if names and not building.conditions:
            yield say("build.anything_from", sources=sources_words(rules, names))
            is_limit = _is_offered_others(rules, group, names)
        elif not explains_building(speaker, building):
            yield say("build.some_things" if building.conditions else "build.anything")
        yield from _provisos(speaker, building, "here", shared)
    else:
        offsets = list(range(group.count)) if only is None else [only]
        yield from _on_cards(speaker, group, space, offsets)
        yield from _provisos(speaker, building, "build", shared)
        if space:
            own = (each for each in space.conditions if each not in shared)
            is_explained = bool(space.says) or any(is_plain_limit(speaker, each) for each in own)
            yield from space_sentences(rules, group, space, offsets, is_explained)
        else:
            yield from closed_spaces(rules, group)
        yield from _provisos(speaker, space, "space", [*shared, *shown_by_runs(rules, group)])
    if not all(taker.says for taker in group.takers):
        yield from condition_sentences(speaker, shared, "here")
        if shared and _takes_all_in_spaces(speaker, group):
            yield say("space.any_card" if group.lift == Lift() else "space.any_run")
    if is_limit:
        yield say("build.only_from", sources=sources_words(rules, names))
    yield from _wild_cards(rules, group)
    yield from _capacity(group)
    yield from lift_sentences(speaker, group)
    if space and group.kind is Kind.TABLEAU and not loses_cards(rules, group):
        yield say("build.for_good")
    if group.shape.covers:
        yield say("build.covered")


def taking_sentences(
    speaker: Speaker, group: Group, offset: int, *, is_empty: bool
) -> Iterator[Text]:
    """Only what one pile takes, when it is empty or else when it is not."""
    building, space = group.building, group.space
    if building and space and _takes_anything(group, building, space):
        return
    if space and is_empty:
        yield from space_sentences(speaker.rules, group, space, [offset], bool(space.says))
        yield from _provisos(speaker, space, "space", shown_by_runs(speaker.rules, group))
    else:
        yield from _on_cards(speaker, group, None, [offset])
        yield from _provisos(speaker, building, "build", [])


def _on_cards(
    speaker: Speaker, group: Group, space: Space | None, offsets: list[int]
) -> Iterator[Text]:
    """What a pile that has cards takes. Sources that its `space` shares are told once, later."""
    rules = speaker.rules
    if building := group.building:
        yield from order_sentences(speaker, group, building, offsets)
        names = building.sources
        is_own = names and names != (space and space.sources)
        if is_own and (group.space or _is_limited_to(rules, group, names)):
            yield say("build.sources", sources=sources_words(rules, names))
    elif is_closed(rules, group) and not group.shape.places:
        yield say("build.nothing")
    elif _takes_only_when_empty(rules, group):
        yield say("build.only_when_empty")


def _takes_only_when_empty(rules: Rules, group: Group) -> bool:
    """Whether a lone pile has room on its cards that no move may use.

    Of several piles, the route to them already says "an empty one".
    """
    is_roomy = group.count == 1 and group.capacity != 1
    is_open = group.space is not None and not group.space.complete_runs
    return is_roomy and is_open and not takes_by_other_rules(rules, group)


def _takes_all_in_spaces(speaker: Speaker, group: Group) -> bool:
    """Whether the conditions of a `takes any card` all pass an empty pile."""
    building, space = group.building, group.space
    if not (building and space and _takes_anything(group, building, space)):
        return False
    return all(on_cards_only(speaker, condition) for condition in space.conditions)


def _takes_anything(group: Group, building: Building, space: Space) -> bool:
    one, other = ((taker.sources, taker.conditions, taker.says) for taker in (building, space))
    return one == other and building.order == Order() and _takes_any_card(space) and not group.stops


def _is_limited_to(rules: Rules, group: Group, names: tuple[str, ...]) -> bool:
    """Whether to say that no others' cards come here. A pile's own help has no routes to it."""
    return _is_offered_others(rules, group, names) or not takes_by_other_rules(rules, group)


def _is_offered_others(rules: Rules, group: Group, names: tuple[str, ...]) -> bool:
    """Whether a written move seems to bring the group cards that it does not take."""
    taken = {pile for each in rules.groups if each.name in names for pile in each.piles}
    return any(
        may_be(rules, rule.targets, rule) & {*group.piles} and may_be(rules, rule.sources) - taken
        for rule in rules.moves
        if rule.kind is MoveKind.MOVE and not rule.ignores_building
    )


def _wild_cards(rules: Rules, group: Group) -> Iterator[Text]:
    builds = group.building and (group.building.order != Order() or group.building.conditions)
    is_choosy = builds or (group.space and not _takes_any_card(group.space))
    usual = Wildness.NONE if group.kind is Kind.FOUNDATION else Wildness.FREE
    # A waste that is made for the stock has no lines, and takes nothing.
    is_unusual = group.place is not None and group.wildness is not usual
    if rules.deck.wild and (is_choosy or is_unusual):
        yield say(f"wild.{group.wildness}")
        runs = [r for r in rules.moves if r.lift.pick is Pick.RUN and gives(rules, r, group)]
        if group.wildness is Wildness.FREE and any(not rule.conditions for rule in runs):
            yield say("wild.in_runs")


def _capacity(group: Group) -> Iterator[Text]:
    is_cell = group.kind in (Kind.CELL, Kind.HAND) or group.space == Space()
    is_told = group.capacity == 1 and is_cell and not group.building
    if group.capacity and not is_told:
        yield say("build.capacity" if group.count > 1 else "build.full", count=group.capacity)


def _takes_any_card(space: Space) -> bool:
    return not (space.ranks or space.base_rank or space.one_per_suit or space.complete_runs)


def _is_begun_for_good(rules: Rules, group: Group) -> bool:
    """Whether a `start with` that turns cards up surely gives each pile one, which never leaves."""
    begun = [each for each in rules.sayings if each.forms and isinstance(each.forms[0], Begin)]
    deck = rules.deck
    if len(begun) != 1 or deck.jokers or any(each.starters for each in rules.groups):
        return False
    step = cast(Begin, begun[0].forms[0])
    most = len(deck.dealt()) // len(deck.ranks) if step.by == "rank" else len(deck.suits)
    if group.count > most or step.piles != NamedPiles((*group.piles,)):
        return False
    own = {*map(id, begun[0].forms)}
    others = tuple(
        replace(each, steps=tuple(step for step in each.steps if id(step) not in own))
        for each in rules.reactions
    )
    return not loses_cards(replace(rules, reactions=others), group)


def _starts_filled(group: Group) -> bool:
    filled = {each.pile for each in group.starters} | {n for n, c in enumerate(group.dealt) if c}
    return len(filled) == group.count


def _provisos(
    speaker: Speaker, taker: Building | Space | None, deed: Deed, shared: Sequence[Condition]
) -> Iterator[Text]:
    if isinstance(taker, Space) and taker.complete_runs:
        speaker = speaker.of_card("several")
    if taker and not taker.says:
        own = [condition for condition in taker.conditions if condition not in shared]
        yield from condition_sentences(speaker, own, deed)
    elif taker and taker.says:
        yield taker.says
