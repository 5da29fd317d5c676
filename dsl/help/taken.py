"""A condition on a space as the cards that it takes: "a 2, if the space is in column 1"."""

from __future__ import annotations

from functools import reduce
from itertools import takewhile

from solrun.core import HasRank, Not, Phrase, Test, Text, Type, Variable, all_of

from .prose import a_rank
from .speaker import Speaker
from .subjects import predicate
from .viewpoint import say

_CARD = Variable(Type.CARD, "card")


def cards_taken(speaker: Speaker, test: Test) -> Text | None:
    """Nothing, unless each way of meeting the test begins with something about the card."""
    word, sides = speaker.sides(test, True)
    ways = [_way(speaker, *side) for side in (sides if word == "or" else [(test, True)])]
    cards = [way for way in ways if way]
    if len(cards) < len(ways):
        return None
    if cards[1:]:
        cards = [say("clause.case", number=n, clause=each) for n, each in enumerate(cards, 1)]
    return reduce(lambda one, other: say("taken.or", one=one, other=other), cards)


def _way(speaker: Speaker, test: Test, holds: bool) -> Text | None:
    word, sides = speaker.sides(test, holds)
    if word != "and" or not all(speaker.is_simple(*side) for side in sides):
        return None
    tests = [each if is_wanted else Not(each) for each, is_wanted in sides]
    own = list(takewhile(lambda each: _said_of_card(speaker, each), tests))
    if not own or not (said := _said_of_card(speaker, all_of(own))):
        return None
    card: Text = say("taken.card", test=said)
    match own:
        case [HasRank(subject, rank) as only] if speaker.is_plain(only, subject):
            card = a_rank([rank]) if subject == _CARD else card
    if others := tests[len(own) :]:
        return say("taken.if", card=card, test=speaker.clause(all_of(others)))
    return card


def _said_of_card(speaker: Speaker, test: Test) -> Text | None:
    clause, subjects = speaker.clause(test), [speaker.thing(_CARD)]
    english, japanese = (predicate(clause, subjects, language) for language in ("en", "ja"))
    return Phrase(english[1], japanese[1]) if english and japanese else None
