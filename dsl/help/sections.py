"""The help for a whole game, and for one pile."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from solrun.core import (
    CloseUp,
    Game,
    Group,
    If,
    Kind,
    MoveRule,
    Option,
    OptionValue,
    Origin,
    Reaction,
    Text,
    Timing,
    fixed_piles,
    listing,
    piles_named,
)

from .building import group_sentences
from .concerns import concerning, piles_of_rule
from .layout import layout_paragraphs
from .moves import lead, rule_sentences
from .piles import group_words, title
from .prose import Section, by_language, is_japanese, paragraph, say, sentence
from .routes import is_route, route_sentences
from .scoring import score_paragraphs
from .speaker import Speaker, speaker_of
from .steps import (
    occasion_sentences,
    refill_sentence,
    step_sentences,
    whenever_sentence,
    worth_telling,
)
from .terms import family_name
from .traffic import may_hide

# A name in hiragana alone is there so that a search finds a title by its sound.
_READING = re.compile("[ぁ-ゖー・（） ]+")


def describe(game: Game) -> list[Section]:
    """A game's rules, in the sections that it has something to say under."""
    differences, speaker = game.rules.about.differences, speaker_of(game)
    sections: dict[str, Iterable[Text]] = {
        "about": _about(game),
        "options": map(_option, game.rules.options),
        "goal": _goal(speaker),
        "layout": layout_paragraphs(game, speaker),
        "moves": _moves(speaker),
        "automatic": _automatic(speaker),
        "score": score_paragraphs(speaker),
        "differences": [differences] if differences else [],
    }
    written = (Section(say(f"heading.{name}"), list(each)) for name, each in sections.items())
    return [section for section in written if section.paragraphs]


def pile_rules(game: Game, pile_index: int) -> list[Text]:
    """A few sentences on what one pile takes and gives."""
    speaker = speaker_of(game)
    rules, group = speaker.rules, speaker.rules.group_of[pile_index]
    parts = [
        *group_sentences(speaker, group, pile_index - group.first),
        *route_sentences(speaker, pile_index),
    ]
    for rule in rules.moves:
        if _concerns(rule, pile_index, group) and not is_route(speaker, rule):
            sentences = rule_sentences(speaker, rule)
            # A stock is there to be dealt. Any other pile must say whose deed this is.
            is_led = rule.action and group.kind is not Kind.STOCK
            parts += [paragraph(sentences, lead(rule))] if is_led else sentences
    for reaction in filter(_is_shorthand, rules.reactions):
        if pile_index in piles_named(reaction.steps):
            parts += _reaction(speaker, reaction)
    if group.kind is Kind.DISCARD:
        parts.append(say("pile.discard"))
    return list(map(sentence, parts or [say("pile.idle")]))


def _concerns(rule: MoveRule, pile: int, group: Group) -> bool:
    if rule.origin in (Origin.TURN_STOCK, Origin.DEAL_ROW, Origin.REDEAL):
        if group.kind is not Kind.STOCK:
            return False
    elif rule.origin is Origin.HAND_TO_WASTE:
        return pile in fixed_piles(rule.sources)
    return pile in piles_named((rule.sources, rule.targets, rule.steps, rule.call))


def _about(game: Game) -> Iterator[Text]:
    about = game.rules.about
    if about.description:
        yield about.description
    facts: list[Text] = []
    if about.family:
        facts.append(say("about.family", family=family_name(about.family)))
    if about.decided_by:
        facts.append(say(f"about.{about.decided_by}"))
    english = [name for name in about.other_names if not is_japanese(name)]
    japanese = [name for name in about.other_names if not _READING.fullmatch(name)]
    if facts or japanese:
        yield by_language(*(paragraph([*facts, *_also(names)]) for names in (english, japanese)))
    options = {option.name: option for option in game.rules.options}
    for variant in about.variants:
        choices = listing([_choice(options[name], value) for name, value in variant.choices], "and")
        yield paragraph([say("about.variant", choices=choices, title=variant.title)])


def _choice(option: Option, value: OptionValue) -> Text:
    label = option.value_labels[option.values.index(value)]
    return say("about.choice", name=option.label, value=label)


def _also(names: list[str]) -> list[Text]:
    return [say("about.names", names=listing(names, "comma"))] if names else []


def _option(option: Option) -> Text:
    labels = dict(zip(option.values, option.value_labels, strict=True))
    chosen = labels.pop(option.chosen)
    others = (w if str(w).isdigit() else say("option.quoted", label=w) for w in labels.values())
    words = say("option.chosen", chosen=chosen, others=listing(others, "or"))
    return paragraph([words if labels else chosen], option.label)


def _goal(speaker: Speaker) -> Iterator[Text]:
    rules = speaker.rules
    parts: list[Text] = []
    for name, ending in {"win": rules.win, "finish": rules.finish, "lose": rules.lose}.items():
        if ending:
            parts.append(ending.says or say(f"goal.{name}", test=speaker.clause(ending.condition)))
    if rules.win:
        parts.append(say("goal.blocked"))
    aim = rules.win or rules.finish
    yield concerning(paragraph(parts), piles_named(aim.condition) if aim else ())


def _moves(speaker: Speaker) -> Iterator[Text]:
    rules = speaker.rules
    if routes := list(route_sentences(speaker)):
        yield concerning(paragraph(routes), (), routes)
    for group in rules.groups:
        if parts := list(group_sentences(speaker, group)):
            yield concerning(paragraph(parts, title(group)), group.piles)
    for rule in rules.moves:
        if not is_route(speaker, rule) and rule.origin is not Origin.HAND_TO_WASTE:
            words = paragraph(rule_sentences(speaker, rule), lead(rule))
            yield concerning(words, piles_of_rule(rules, rule))


def _automatic(speaker: Speaker) -> Iterator[Text]:
    rules = speaker.rules
    for group in rules.groups:
        is_usual = group.turns_up and not may_hide(rules, group)
        if group.kind in (Kind.TABLEAU, Kind.RESERVE) and not is_usual:
            key = "uncovered" if group.shape.covers else "turn_up"
            pile = group_words(group, "one")
            words = say(f"automatic.{key if group.turns_up else 'stays_down'}", pile=pile)
            yield concerning(sentence(words), group.piles)
    for reaction in rules.reactions:
        if reaction.timing is not Timing.SETUP and (parts := list(_reaction(speaker, reaction))):
            yield concerning(paragraph(parts), piles_named(reaction.steps))


def _is_shorthand(reaction: Reaction) -> bool:
    return reaction.timing is Timing.AUTOMATIC and not isinstance(reaction.steps[0], If)


def _reaction(speaker: Speaker, reaction: Reaction) -> Iterator[Text]:
    first = next(iter(reaction.steps), None)
    if first and _is_shorthand(reaction):
        if isinstance(first, CloseUp):
            yield say("automatic.close_up", piles=speaker.piles(first.piles))
        elif words := refill_sentence(speaker, first):
            yield words
        else:
            yield from step_sentences(speaker, reaction.steps)
    if reaction.says:
        yield reaction.says
    elif reaction.occasion:
        yield from occasion_sentences(speaker, reaction.occasion)
    elif reaction.timing is not Timing.AUTOMATIC:
        yield from step_sentences(speaker, reaction.steps, reaction.timing)
    elif isinstance(first, If) and worth_telling(speaker, first.then):
        yield whenever_sentence(speaker, first)
