"""The terms and tests of which many shorthands are made."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from solrun.core import (
    Among,
    Arithmetic,
    CardsOf,
    Constant,
    Count,
    Empty,
    EndCard,
    Group,
    HasRank,
    Join,
    NamedPiles,
    Not,
    Nth,
    Only,
    Some,
    Term,
    Test,
    Type,
    Variable,
    space_ranks,
)

from ..diagnostics import Fault, say
from ..syntax.statements import Statement
from .scope import Scope

ZERO, ONE = Constant(Type.NUMBER, 0), Constant(Type.NUMBER, 1)
CARD, CARDS = Variable(Type.CARD, "card"), Variable(Type.CARDS, "cards")
PILE, SOURCE, TARGET, PARTNER = (
    Variable(Type.PILE, name) for name in ("pile", "source", "target", "partner")
)


def piles_of(groups: Iterable[Group]) -> NamedPiles:
    return NamedPiles(tuple(pile for group in groups for pile in group.piles))


def piles_at(group: Group, offsets: Iterable[int]) -> NamedPiles:
    return NamedPiles(tuple(group.first + offset for offset in offsets))


def size_of(pile: Term) -> Term:
    return Count(CardsOf(Only(pile)))


def misplaced(scope: Scope, line: Statement, groups: Sequence[Group], pile: Term) -> Test:
    """The pile begins with a rank that it would not take if it were empty."""
    alike: dict[tuple[int, ...], list[int]] = {}
    for group in groups:
        for offset in range(group.count):
            if ranks := space_ranks(group, offset, None):
                alike.setdefault(ranks, []).append(group.first + offset)
    if not alike:
        raise Fault(line.place, say("build.never_misplaced"), say("repair.never_misplaced"))
    name = Variable(Type.PILE, "begun pile")
    tests: list[Test] = []
    for ranks, piles in alike.items():
        scope.count_line(line)
        is_right = any_of_many([HasRank(EndCard(name, "bottom"), rank) for rank in ranks])
        tests.append(Join("and", Among(name, NamedPiles(tuple(piles))), Not(is_right)))
    return Some(Only(pile), name.name, Join("and", Not(Empty(name)), any_of_many(tests)))


def any_of_many(tests: Sequence[Test]) -> Test:
    """In halves, so that a long list makes no deep tree. The fingerprint holds the shape."""
    if len(tests) == 1:
        return tests[0]
    half = len(tests) // 2
    return Join("or", any_of_many(tests[:half]), any_of_many(tests[half:]))


def card_beneath(scope: Scope, cards: Term, depth: Term, card: Term) -> Term:
    beneath = Nth(cards, Arithmetic("-", Count(cards), depth))
    return scope.said(beneath, say("saying.beneath", card="{card}"), card=card)
