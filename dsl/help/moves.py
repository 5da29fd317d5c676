"""Moves in words: the stock's actions, and a game's own rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import assert_never

from solrun.core import (
    Deal,
    Deck,
    Empty,
    Gather,
    Kind,
    Match,
    MoveKind,
    MoveRule,
    NamedPiles,
    Origin,
    Phrase,
    Pick,
    Rules,
    Shuffle,
    Space,
    Step,
    Text,
    Transfer,
    fixed_piles,
    is_one,
    listing,
    match_words,
    named_choices,
    parts_of,
    run_words,
    set_words,
    variables_in,
)

from .conditions import Deed, condition_sentences, role_in
from .piles import piles_words, short_noun
from .prose import a_rank, rank_words, say, times
from .routes import has_rival
from .speaker import Speaker
from .steps import step_sentences, worth_telling
from .traffic import are_cells, may_be

_WHICH_CARD = re.compile("(first|second) card")


def lead(rule: MoveRule) -> Text | None:
    """The rule's button."""
    return rule.label or (Phrase(rule.action.replace("_", " ")) if rule.action else None)


def rule_sentences(speaker: Speaker, rule: MoveRule) -> Iterator[Text]:
    """The move, when it is allowed, and only then what follows from it."""
    speaker, rules = speaker.of_card(role_in(rule)), speaker.rules
    is_action = rule.kind is MoveKind.ACTION
    # Shorthand's own conditions and steps stand on its line, and its words already cover them.
    shorthand = (None, rule.place) if rule.origin is not Origin.WRITTEN else ()
    conditions = [each for each in rule.conditions if each.place not in shorthand]
    steps = [step for step in rule.steps if not (shorthand and _is_own(rule, step))]
    deed: Deed = "action" if is_action else "move"
    provisos = [] if rule.says else list(condition_sentences(speaker, conditions, deed))
    # A written action is nothing but its steps, so what allows it comes first.
    is_all_steps = is_action and not shorthand
    yield from provisos if is_all_steps else ()
    if rule.origin is Origin.REDEAL:
        yield from _redeal(speaker, rule)
    elif rule.origin is Origin.HAND_TO_WASTE:
        yield say("dealing.hand_to_waste", **_ends(speaker, rule))
    elif shorthand:
        yield from _deal(speaker, rule)
    elif rule.call:
        yield speaker.plugin(rule.call, in_full=not rule.says)
    elif not rule.says and not is_action:
        yield from _written(speaker, rule)
    yield from () if is_all_steps else provisos
    if rule.says:
        yield rule.says
    elif worth_telling(speaker, steps):
        speaker = speaker.after_the_move()
        opening = "further" if shorthand else "move" if not is_action else "action" * bool(provisos)
        yield from step_sentences(speaker, steps, opening)
    elif is_action and not shorthand:
        yield say("move.nothing")
    earlier = takewhile(lambda other: other is not rule, rules.moves)
    if not (rule.says or shorthand) and has_rival(speaker, rule, earlier):
        yield say("move.overruled")
    if rule.limit is not None:
        if rule.origin is Origin.REDEAL and len(named_choices(_gathering(rule).sources)) == 1:
            yield say("limit.passes", times=times(rule.limit), passes=rule.limit + 1)
        else:
            yield say(
                "limit.each_pass" if rule.each_pass else "limit.times", times=times(rule.limit)
            )
    elif rule.origin is Origin.REDEAL:
        yield say("limit.no_other" if conditions else "limit.none")
    if rule.compulsory:
        yield say("move.compulsory")
    if rule.origin in (Origin.TURN_STOCK, Origin.DEAL_ROW) and not _comes_back(rules):
        yield say("limit.one_pass")


def _comes_back(rules: Rules) -> bool:
    """Whether a stock's end needs no mention: cards may return to it, or none wait in a waste."""
    special = any(
        rule.origin is Origin.REDEAL or rule.call or (rule.origin is Origin.WRITTEN and rule.action)
        for rule in rules.moves
    )
    return special or not rules.piles_of_kind(Kind.WASTE)


def _ends(speaker: Speaker, rule: MoveRule) -> dict[str, Text]:
    ends = {"sources": rule.sources, "targets": rule.targets}
    return {name: speaker.piles(piles, "one") for name, piles in ends.items() if piles}


def _written(speaker: Speaker, rule: MoveRule) -> Iterator[Text]:
    ends = _ends(speaker, rule)
    match rule.kind:
        case MoveKind.MOVE:
            cards = say(f"cards.{rule.lift.pick}", order=run_words(rule.lift), **ends)
            if rule.lift.pick is Pick.TOP and are_cells(speaker.rules, rule.sources):
                cards = say("cards.lone", **ends)
            yield _card_move(speaker.rules, rule, cards, ends["targets"])
            limited = [speaker.rules.group_of[pile].capacity for pile in fixed_piles(rule.targets)]
            is_heedless = rule.ignores_building and "target" not in variables_in(rule.conditions)
            yield from [say("move.overfills")] * (is_heedless and any(limited))
        case MoveKind.TURN:
            yield say("move.turn", **ends)
        case MoveKind.SWAP:
            yield say("move.swap_within" if rule.sources == rule.targets else "move.swap", **ends)
            yield from _either_first(speaker, rule)
        case MoveKind.REMOVE:
            yield say(
                "remove.rank" if rule.ranks else "remove.any", rank=a_rank(rule.ranks), **ends
            )
        case MoveKind.PAIR:
            yield from _pair(speaker, rule, ends)
        case MoveKind.SET:
            yield say("remove.set", cards=set_words(rule), **ends)
            ranks = rule.card_set.ranks if rule.card_set else ()
            if ranks and len({*ranks}) == len(ranks):
                is_free = rule.match is Match.ANY and not rule.conditions
                yield say("remove.one_each" if is_free else "remove.one_each_alike")
            yield from _worths(
                speaker.rules.deck, max(rule.card_set.totals if rule.card_set else (), default=None)
            )
            yield from [say("pair.wild_in_set")] * bool(speaker.rules.deck.wild)
        case MoveKind.ACTION:
            pass
        case _:
            assert_never(rule.kind)


def _card_move(rules: Rules, rule: MoveRule, cards: Text, places: Text) -> Text:
    sources, targets = may_be(rules, rule.sources), may_be(rules, rule.targets, rule)
    built = [group for group in rules.groups if group.building and targets & {*group.piles}]
    key = "cards" if not rule.ignores_building else "freely" if built else "anywhere"
    is_heedless = "target" not in variables_in(rule.conditions)
    if key == "freely" and is_heedless and any(group.space != Space() for group in built):
        key = "freely_to_spaces"
    # Without "also", the rule would seem to take back what was said of the usual moves.
    adds = any(
        sources & {*fixed_piles(usual.sources)} and targets & {*fixed_piles(usual.targets)}
        for usual in rules.moves
        if usual.origin is Origin.BUILDING
        or (usual.kind is MoveKind.MOVE and rule.conditions and not usual.conditions)
    )
    for group in rules.groups:
        if group.count > 1 and rule.sources == rule.targets == NamedPiles((*group.piles,)):
            places = say("pile.another", noun=short_noun(group))
    return say(f"move.{key}", also=say("move.also") if adds else "", cards=cards, targets=places)


def _pair(speaker: Speaker, rule: MoveRule, ends: dict[str, Text]) -> Iterator[Text]:
    pair: Text = say("pair.any")
    if rule.total is not None:
        pair = say("pair.total", total=rule.total)
    elif rule.match is not Match.ANY:
        pair = say("pair.matching", match=match_words(rule.match))
    is_mutual = rule.sources == rule.targets
    yield say("remove.pair" if is_mutual else "remove.apart", pair=pair, **ends)
    yield from _either_first(speaker, rule)
    if rule.one_may_cover:
        yield say("pair.covering")
    yield from _worths(speaker.rules.deck, rule.total and rule.total - 1)
    if speaker.rules.deck.wild:
        yield say("pair.wild")


def _either_first(speaker: Speaker, rule: MoveRule) -> Iterator[Text]:
    provisos = condition_sentences(speaker, rule.conditions, "move")
    if rule.sources == rule.targets and any(_WHICH_CARD.search(str(each)) for each in provisos):
        yield say("pair.either_first")


def _worths(deck: Deck, most: int | None) -> Iterator[Text]:
    """What the cards that show no number count as, unless the pack's own paragraph says it."""
    told = dict(deck.worths)
    lettered = [
        r for r in sorted(deck.ranks) if not 2 <= r <= 10 and r <= (most or 0) and r not in told
    ]
    if lettered:
        values = (say("pair.value", rank=rank_words(rank), value=rank) for rank in lettered)
        yield say("pair.values", values=listing(values, "comma"))


def _is_own(rule: MoveRule, step: Step) -> bool:
    """Whether a step comes from the shorthand's line, and not from one under it."""
    if step.place is None or rule.place is None:
        return True
    return (step.place.file, step.place.line) == (rule.place.file, rule.place.line)


def _deal(speaker: Speaker, rule: MoveRule) -> Iterator[Text]:
    *passing, dealing = (step for step in rule.steps if _is_own(rule, step))
    deal = next(part for part in parts_of(dealing) if isinstance(part, Deal))
    count, targets = deal.rounds, deal.targets
    rules, stock, places = speaker.rules, speaker.thing(deal.source), speaker.piles(targets, "each")
    wastes = [speaker.thing(s.target) for s in passing if isinstance(s, Transfer) and s.target]
    if dealing is not deal or not speaker.is_plain(deal) or not deal.is_simple or deal.where:
        yield from step_sentences(speaker, [*passing, dealing])
    elif rule.says and not fixed_piles(targets):
        # Where the cards go is a general form, which the rule's own words explain.
        yield from [say("dealing.turn_only", count=count, stock=stock)] * (count > 1)
    elif wastes:
        yield say("dealing.to_hand", count=count, stock=stock, hand=places, waste=wastes[0])
    elif rule.origin is Origin.DEAL_ROW:
        yield say("dealing.row", count=count, stock=stock, targets=places)
    else:
        key = "dealing.turn" if is_one(targets) else "dealing.row"
        yield say(key, count=count, stock=stock, targets=places)
        if any(rules.group_of[pile].building for pile in fixed_piles(targets)):
            yield say("dealing.regardless")
    for step in passing:
        if isinstance(step, Transfer):
            yield say(
                "dealing.hand_to_waste",
                sources=speaker.piles(step.sources, "one"),
                targets=wastes[0],
            )


def _gathering(redeal: MoveRule) -> Gather | Transfer:
    return next(step for step in redeal.steps if isinstance(step, Gather | Transfer))


def _redeal(speaker: Speaker, rule: MoveRule) -> Iterator[Text]:
    gathering = _gathering(rule)
    assert gathering.target
    waited = [each.test for each in rule.conditions if each.place is None]
    spent = [pile for test in waited if isinstance(test, Empty) for pile in fixed_piles(test.piles)]
    blanks = {
        "spent": piles_words(speaker.rules, spent),
        "count": len(spent),
        "piles": speaker.piles(gathering.sources),
        "stock": speaker.thing(gathering.target),
    }
    if any(isinstance(step, Shuffle) and _is_own(rule, step) for step in rule.steps):
        yield say("redeal.shuffled", **blanks)
    elif speaker.is_plain(gathering):
        yield say("redeal.one" if is_one(gathering.sources) else "redeal.several", **blanks)
    else:
        yield say("redeal.otherwise", **blanks)
        yield from step_sentences(speaker, [gathering], "action")
