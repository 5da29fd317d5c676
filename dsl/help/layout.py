"""The section on the layout: the pack, each group, and the steps of the deal, in their order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from solrun.core import (
    AllFaceUp,
    Begin,
    Call,
    CardsOf,
    Catalogue,
    CloseUp,
    Complete,
    Deal,
    EndCard,
    Game,
    Group,
    Kind,
    Neighbour,
    Portion,
    Reaction,
    Rules,
    RulesError,
    RunOf,
    Step,
    Text,
    Timing,
    Tops,
    Variable,
    footprint_of,
    parts_of,
)

from .concerns import concerning
from .dealt import dealt_sentences, in_the_end
from .memory import unworded_forms
from .pack import pack_sentences
from .piles import title
from .prose import paragraph, ranks_in_words
from .speaker import Speaker
from .steps import step_sentences

say = Catalogue("solrun.dsl.help", "deal.toml")
_LONG_PARAGRAPH = 300


def layout_paragraphs(game: Game, speaker: Speaker) -> Iterator[Text]:
    rules = speaker.rules
    yield paragraph(pack_sentences(rules.deck))
    setups = [each for each in rules.reactions if each.timing is Timing.SETUP]
    setup = _reached(rules, setups)
    filling = [step for step in rules.steps_at(Timing.AUTOMATIC) if not isinstance(step, CloseUp)]
    automatic = footprint_of(filling, rules.bounds).adds_to
    last = (Kind.STOCK, Kind.HAND, Kind.WASTE)
    for group in sorted(rules.groups, key=lambda group: group.kind in last):
        if group.kind is Kind.STOCK:
            yield concerning(paragraph(_stock(game, rules, group), title(group)), group.piles)
        elif (
            group.kind is Kind.DISCARD
            and not group.starters
            and group.face_down in ((), (0,), group.dealt)
        ):
            key = "deal.unseen" if group.face_down == group.dealt else "deal.set_aside"
            yield from [paragraph([say(key, count=count)]) for count in group.dealt if count]
        elif (rest := _takes_the_rest(game, speaker, group, setups)) and not automatic & {
            *group.piles
        }:
            setups.remove(rest)
            counted = replace(group, dealt=tuple(_sizes_after_deal(game, group)))
            words = [*dealt_sentences(rules, counted, False), say("deal.the_rest")]
            yield concerning(paragraph(words, title(group)), group.piles)
        else:
            is_empty = not (group.starters or (setup | automatic) & {*group.piles})
            words = [*dealt_sentences(rules, group, is_empty)]
            if not (is_empty or any(group.dealt) or group.starters or setup & {*group.piles}):
                words += in_the_end(group, _sizes_after_deal(game, group))
            # Its own plain `deal` is told with it, unless other steps must be told first.
            if setups and _is_counted(speaker, setups[0], group):
                words += step_sentences(speaker.dealing(), setups.pop(0).steps, "setup")
            yield concerning(paragraph(words, title(group)), group.piles)
    for each in setups:
        if (
            words := [each.says]
            if each.says
            else [*step_sentences(speaker.dealing(), each.steps, "setup")]
        ):
            is_long = len(str(whole := paragraph(words))) > _LONG_PARAGRAPH
            yield from [paragraph([each]) for each in words] if is_long else [whole]
    for group in rules.groups:
        # A group's own `deal 4` has said how many, unless they go on cards that it starts with.
        untold = [each for each in setups if not _is_counted(speaker, each, group)]
        is_dealt = group.kind is not Kind.STOCK and group.count > 1
        if is_dealt and _reached(rules, untold) & {*group.piles}:
            for ending in in_the_end(group, _sizes_after_deal(game, group)):
                yield concerning(paragraph([ending]), group.piles)
    if rules.deck.left_out:
        yield paragraph([say("pack.left_out", ranks=ranks_in_words(rules.deck.left_out, "and"))])
    # A step that has words of its own says which way it means.
    worded = [s.forms for s in rules.sayings if isinstance(next(iter(s.forms), None), Step)]
    told = {*map(id, parts_of(worded))} - {*map(id, parts_of([s.arguments for s in rules.sayings]))}
    forms = (form for form in unworded_forms(rules) if id(form) not in told)
    ways = {form.way for form in forms if isinstance(form, Neighbour)}
    if ways & {"before", "after"}:
        has_rows = any(row for group in rules.groups for row, _ in group.shape.places)
        yield paragraph([say("shape.counting_rows" if has_rows else "shape.counting")])
    if remembered := list(speaker.memory.introductions()):
        yield paragraph(remembered)


def _reached(rules: Rules, setups: Sequence[Reaction]) -> frozenset[int]:
    """The piles to which some parts of the setup may bring cards."""
    steps = [step for each in setups for step in each.steps]
    begun = (step.piles.may_be(rules.bounds) for step in steps if isinstance(step, Begin))
    others = [step for step in steps if not isinstance(step, Begin)]
    return footprint_of(others, rules.bounds).adds_to.union(*begun)


def _own_wording(speaker: Speaker, setup: Reaction, group: Group) -> str:
    """If this is the group's own `deal`, which looks at no card, the key of its one sentence."""
    if setup.place != group.place or not all(
        isinstance(step, Deal) and step.is_simple and not step.where for step in setup.steps
    ):
        return ""
    saying = speaker.saying(setup.steps) if setup.steps and not group.starters else None
    return str(getattr(saying and saying.words, "key", ""))


def _is_counted(speaker: Speaker, setup: Reaction, group: Group) -> bool:
    return _own_wording(speaker, setup, group) in ("said.deal", "said.deal_uneven")


def _takes_the_rest(
    game: Game, speaker: Speaker, group: Group, setups: Sequence[Reaction]
) -> Reaction | None:
    """The group's `deal the rest`, if it can be told as numbers of face-up cards."""
    touching = [each for each in setups if _touches(speaker.rules, each, group)]
    if len(touching) != 1 or not _own_wording(speaker, touching[0], group).startswith(
        "said.deal_rest"
    ):
        return None
    is_face_up = not any(getattr(step, "face_down", False) for step in touching[0].steps)
    return touching[0] if is_face_up and any(_sizes_after_deal(game, group)) else None


def _touches(rules: Rules, setup: Reaction, group: Group) -> bool:
    steps = [step for step in setup.steps if not isinstance(step, Begin)]
    return bool(
        (_reached(rules, [setup]) | footprint_of(steps, rules.bounds).disturbs) & {*group.piles}
    )


def _sizes_after_deal(game: Game, group: Group) -> list[int]:
    """How many cards the deal leaves on each pile, unless that may depend on the cards."""
    rules = game.rules
    steps = list(parts_of(rules.steps_at(Timing.SETUP), rules.steps_at(Timing.AUTOMATIC)))
    looking = (EndCard, CardsOf, Tops, RunOf, Call, Variable, Portion, Complete, AllFaceUp)
    if rules.deck.left_out or any(isinstance(part, looking) for part in steps):
        return []
    if group.kind is not Kind.STOCK and any(getattr(part, "at_random", False) for part in steps):
        return []
    with suppress(RulesError):
        piles = game.deal(1).piles
        return [len(piles[pile]) for pile in group.piles]
    return []


def _stock(game: Game, rules: Rules, stock: Group) -> Iterator[Text]:
    has_own = any(stock.dealt) or stock.starters
    if has_own or stock.first != rules.piles_of_kind(Kind.STOCK)[0]:
        yield from dealt_sentences(rules, stock, not has_own)
        yield from [say("stock.rest_on_top")] * (stock.first == rules.piles_of_kind(Kind.STOCK)[0])
    elif not (sizes := _sizes_after_deal(game, stock)):
        yield say("stock.rest")
    else:
        yield say("stock.counted", count=sizes[0]) if sizes[0] else say("deal.empty", count=1)
    if stock.turns_up:
        yield say("stock.open")
