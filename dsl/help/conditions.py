"""A rule's conditions as sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from solrun.core import (
    Building,
    Condition,
    Empty,
    MoveKind,
    MoveRule,
    Not,
    Pick,
    PluginTest,
    Test,
    Text,
    Type,
    Variable,
    all_of,
    any_of,
    parts_of,
)

from .speaker import Speaker
from .taken import cards_taken
from .viewpoint import Role, say

# What the conditions allow or forbid.
Deed = Literal["move", "action", "build", "space", "here", "lift"]


def role_in(rule: MoveRule) -> Role:
    if rule.kind is MoveKind.MOVE:
        return "moved" if rule.lift.pick in (Pick.TOP, Pick.ANY_ONE) else "several"
    if rule.kind is MoveKind.SWAP:
        return "swapped"
    return "paired" if rule.kind is MoveKind.PAIR else "chosen"


def condition_sentences(
    speaker: Speaker, conditions: Iterable[Condition], deed: Deed
) -> Iterator[Text]:
    together: list[Test] = []
    apart: list[Text] = []
    outer, speaker = speaker, _at_work(speaker, deed)
    for condition in conditions:
        if saying := speaker.saying([condition]):
            is_giving = getattr(saying.words, "key", "") == "saying.available"
            own = outer.naming("source", say("taken.own_pile")) if is_giving else outer
            apart.append(own.said(saying))
        elif deed == "here" and (rest := on_cards_only(speaker, condition)):
            apart.append(_only_when(_at_work(speaker, "build"), rest, "build"))
        elif isinstance(condition.test, PluginTest) and speaker.is_plain(condition.test):
            apart.append(speaker.plugin(condition.test.call))
        elif not speaker.is_plain(condition.test):
            apart.append(_only_when(speaker, condition.test, deed))
        elif words := _implication(speaker, condition.test, deed):
            apart.append(words)
        else:
            together.append(condition.test)
    if together:
        yield _only_when(speaker, all_of(together), deed)
    yield from apart


def _at_work(speaker: Speaker, deed: Deed) -> Speaker:
    """The target is a space, or has a card on top, and can be called by that."""
    if deed == "space":
        return speaker.naming("target", say("taken.space"))
    return speaker.naming_top("target", say("taken.below")) if deed == "build" else speaker


def on_cards_only(speaker: Speaker, condition: Condition) -> Test | None:
    """What `target is empty or …` asks of a pile that has cards."""
    word, ((first, holds), *others) = speaker.sides(condition.test, True)
    is_space = holds and first == Empty(Variable(Type.PILE, "target"))
    if word != "or" or not is_space or not speaker.is_plain(condition, *parts_of(first)):
        return None
    return any_of([test if holds else Not(test) for test, holds in others])


def is_plain_limit(speaker: Speaker, condition: Condition) -> bool:
    """Whether a condition is told as a limit on every card, and not on some only."""
    is_plain = speaker.is_plain(condition, condition.test) and not speaker.is_exception(
        condition.test
    )
    return (
        is_plain
        and not isinstance(condition.test, PluginTest)
        and not _implication(speaker, condition.test, "move")
    )


def _only_when(speaker: Speaker, test: Test, deed: Deed) -> Text:
    if speaker.is_exception(test):
        return say(f"never.{deed}", test=speaker.clause(test, holds=False))
    if deed == "space" and (cards := cards_taken(speaker, test)):
        return say("taken.only", cards=cards)
    word, ways = speaker.sides(test, True)
    # Several ways are easier to follow as the cards that may go on the last.
    has_ways = deed == "build" and word == "or" and len(ways) > 1
    if has_ways and (cards := cards_taken(speaker.naming_top("target", say("taken.last")), test)):
        return say("taken.next", cards=cards)
    return say(f"only.{deed}", test=speaker.clause(test))


def _implication(speaker: Speaker, test: Test, deed: Deed) -> Text | None:
    """`card is not K or …` is a rule for kings."""
    match speaker.sides(test, True):
        case "or", [(premise, False), (consequence, True)]:
            only = say(f"only.{deed}", test=speaker.clause(consequence))
            return say("only.if", test=speaker.clause(premise), only=only)
    return None


def explains_building(speaker: Speaker, building: Building) -> bool:
    """Whether the conditions will say what goes on what, so that "any card" would mislead."""
    return bool(building.says and building.conditions) or any(
        is_plain_limit(speaker, each) or not speaker.is_plain(each) for each in building.conditions
    )
