"""Conditions: tests of cards and piles, joined and quantified."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from solrun.core import (
    CARD_DEPTH,
    AllFaceUp,
    AllOn,
    Among,
    Attribute,
    Compare,
    Complete,
    Constant,
    Count,
    Direction,
    Empty,
    EndCard,
    Expression,
    Facing,
    HasRank,
    Height,
    IsRun,
    Join,
    Kind,
    LiesOn,
    Match,
    NamedPile,
    NamedPiles,
    Neighbour,
    Not,
    Only,
    Order,
    PlaceOf,
    Remembered,
    Some,
    Term,
    Test,
    Together,
    Touches,
    Type,
    Variable,
    Where,
    any_of,
    fixed_piles,
    item_type,
    order_words,
    rank_name,
)

from ..diagnostics import Fault, say
from ..syntax.shapes import (
    last_subject,
    sign_of,
    with_colon,
    with_values_together,
    within_quantifier,
)
from .fitting import fitting, groups_among
from .operands import Operands
from .readings import match_of, order_of
from .terms import ONE, PILE, ZERO, any_of_many, misplaced, piles_at, piles_of, size_of
from .words import say as dealing_say

_ONE_CARD, _OTHER = Variable(Type.CARD, "one card"), Variable(Type.CARD, "other card")
_LINES: tuple[Any, ...] = ("row", "column")
_CARDLIKE = (Type.CARD, Type.PILE)


class Expressions(Operands):
    def within(self, name: Any, collection: Term) -> Expressions:
        variables = {**self.variables, str(name): item_type(collection)}
        if name in ("card", "source"):
            variables.pop(CARD_DEPTH.name, None)
        return Expressions(self.scope, self.statement, variables)

    def _both(self, left: Any, right: Any) -> Test:
        return Join("and", self.test(left), self.test(right))

    def _either(self, left: Any, right: Any) -> Test:
        if spread := within_quantifier(left, right):
            return self.test(spread)
        is_parted = right.data == "both" or not last_subject(left)
        if is_parted and (regrouped := with_values_together(left, right)):
            return self.test(regrouped)
        one, subject = self.test(left), last_subject(left)
        other = (self._as_word(subject, right) if subject else None) or self.any_type(right)
        if other.type is not Type.TRUTH and subject:
            other = self._same_as(subject, right)
        return Join("or", one, self.as_test(other, right))

    def _one_of(self, node: Any, *values: Any) -> Test:
        """`card is J or Q`; and `card is not J or Q`, which is neither."""
        subject, (negated, state) = node.children[0], node.children[1].children
        tests = [self._same_as(subject, value) for value in (*state.children, *values)]
        return Not(any_of_many(tests)) if negated else any_of_many(tests)

    def _opposite(self, node: Any) -> Test:
        return Not(self.test(node))

    def _chosen(self, name: Any, node: Any, condition: Any) -> Term:
        items = self.collection(node, name)
        return Where(items, str(name), self.within(name, items).test(condition))

    def _quantified(self, quantifier: Any, name: Any, node: Any, condition: Any) -> Test:
        word, items = quantifier.children[0], self.collection(node, name)
        holds = self.within(name, items).test(condition)
        found = Some(items, str(name), Not(holds) if word == "every" else holds)
        return found if word == "any" else Not(found)

    def _quantified_test(self, *parts: Any) -> Test:
        return self._quantified(*with_colon([*parts]).children)

    def _all_on(self, node: Any) -> Test:
        return AllOn(self.term(node, Type.PILES))

    def _all_removed(self) -> Test:
        groups = [group for group in self.scope.groups.values() if group.kind is Kind.DISCARD]
        if not groups:
            raise Fault(self.statement.place, say("rule.nothing_removed"), say("repair.remove"))
        return AllOn(piles_of(groups[:1]))

    def _all_showing(self) -> Test:
        return AllFaceUp()

    def _test(self, subject: Any, predicate: Any) -> Test:
        negated, state = predicate.children if predicate.data == "is_state" else (None, predicate)
        if negated and state.data == "is_in_order":
            rank, order = state.children
            return self._is_in_order(subject, rank, order, holds=False)
        if state.data == "is_used_up":
            return self._is_used_up(subject, holds=not negated)
        test: Test = getattr(self, f"_{state.data}")(subject, *state.children)
        if negated and state.data == "is_covered":
            words = say("saying.uncovered", pile="{pile}")
            return self.scope.said(Not(test), words, pile=self.term(subject, Type.PILE))
        return Not(test) if negated else test

    def _matches(self, subject: Any, other: Any, match: Any) -> Test:
        cards = self.term(subject, Type.CARD), self.term(other, Type.CARD)
        return LiesOn(*cards, Order(Direction.ANY, match_of(match)))

    def _is_next(self, subject: Any, way: Any, other: Any, match: Any, wraps: Any) -> Test:
        direction = {"above": Direction.UP, "below": Direction.DOWN}[way.children[0]]
        order = Order(
            Direction.EITHER if way.children[1:] else direction, match_of(match), bool(wraps)
        )
        card, below = self.term(subject, Type.CARD), self.any_type(other)
        if other.data == "base" and isinstance(below, Attribute) and not match:
            below = below.card
        return LiesOn(card, self.convert(below, Type.CARD, other), order)

    def _fits(self, subject: Any, node: Any) -> Test:
        return fitting(self, self.term(subject, Type.CARD), self.term(node, Type.PILES))

    def _touches(self, subject: Any, other: Any) -> Test:
        return Touches(self.term(subject, Type.PILE), self.term(other, Type.PILE))

    def _borders(self, subject: Any, other: Any) -> Test:
        one, two = self.term(subject, Type.PILE), self.term(other, Type.PILE)
        test = Join("and", Touches(one, two), self._in_one_line(one, two))
        words = say("saying.at_side", one="{one}", other="{other}")
        return self.scope.said(test, words, one=one, other=two)

    def _lines_up(self, subject: Any, other: Any) -> Test:
        return self._in_one_line(self.term(subject, Type.PILE), self.term(other, Type.PILE))

    def _in_one_line(self, one: Term, other: Term) -> Test:
        self._count_copies(Together((one, other)), 2)
        row, column = (
            Compare("=", PlaceOf(one, measure), PlaceOf(other, measure)) for measure in _LINES
        )
        return Join("or", row, column)

    def _is_empty(self, subject: Any) -> Test:
        piles = self.any_type(subject)
        wanted = Type.PILE if piles.type is Type.PILE else Type.PILES
        return Empty(self.convert(piles, wanted, subject))

    def _is_filled(self, subject: Any) -> Test:
        piles = self.any_type(subject)
        if piles.type is Type.PILES and len(fixed_piles(piles)) != 1:
            is_space = Empty(PILE)
            return Not(Some(self.convert(piles, Type.PILES, subject), "pile", is_space))
        return Compare(">", size_of(self.convert(piles, Type.PILE, subject)), ZERO)

    def _can_close_up(self, subject: Any, within: Any) -> Test:
        """Whether `close up` would move a card."""
        piles = self.term(subject, Type.PILES)
        words, lines = say("saying.can_close", piles="{piles}"), [self._line(subject, piles)]
        if within:
            lines, way = self.lines_within(subject, piles, within)
            words = dealing_say(f"said.can_close_{way}", piles="{piles}")
            piles = NamedPiles(tuple(sorted(fixed_piles(piles))))
        gaps: list[Test] = []
        for one, following in (pair for line in lines for pair in pairwise(map(NamedPile, line))):
            self.scope.count_term(self.statement)
            gaps.append(Join("and", Empty(one), Not(Empty(following))))
        return self.scope.said(any_of_many(gaps), words, piles=piles)

    def _line(self, node: Any, piles: Term) -> Sequence[int]:
        if len(line := fixed_piles(piles)) < 2 or self.scope.pack in line:
            raise Fault(self.at(node), say("name.no_line"), say("repair.no_line"))
        return line

    def lines_within(self, node: Any, piles: Term, within: Any) -> tuple[list[Sequence[int]], str]:
        """The rows or the columns of some piles, and the side to which their cards slide."""
        order, by_rows = self._line(node, piles), within.data == "within_rows"
        is_backwards = order[0] > order[-1]
        lines: dict[tuple[str, int], list[int]] = {}
        for group in self.scope.groups.values():
            rows = [group.place_of(offset)[0] for offset in range(group.count)]
            for offset, row in enumerate(rows):
                if (pile := group.first + offset) in order:
                    number = row if by_rows else offset - rows.index(row)
                    lines.setdefault((group.name, number), []).append(pile)
        if all(len(line) < 2 for line in lines.values()):
            raise Fault(
                self.at(within), dealing_say("closing.no_lines"), dealing_say("repair.within")
            )
        sides = ("left", "right") if by_rows else ("up", "down")
        found = [line[:: -1 if is_backwards else 1] for line in lines.values() if line[1:]]
        return [*found], sides[is_backwards]

    def _is_covered(self, subject: Any) -> Test:
        pile, name = self.term(subject, Type.PILE), Variable(Type.PILE, "covered pile")
        tests: list[Test] = [
            Join(
                "and",
                Compare("=", name, NamedPile(group.first + offset)),
                Not(Empty(piles_at(group, covers))),
            )
            for group in groups_among(self, pile)
            for offset, covers in enumerate(group.shape.covers)
            if covers
        ]
        if not tests:
            raise Fault(self.at(subject), say("shape.never_covered"), say("repair.never_covered"))
        for _ in tests:
            self.scope.count_term(self.statement)
        test = Some(Only(pile), name.name, any_of_many(tests))
        return self.scope.said(test, say("saying.covered", pile="{pile}"), pile=pile)

    def _is_used_up(self, subject: Any, holds: bool) -> Test:
        name = subject.children[0] if subject.data == "name" else ""
        rule = self.scope.limited_actions.get(name)
        if not rule or rule.counter is None:
            raise Fault(
                self.at(subject), dealing_say("uses.unknown"), dealing_say("repair.used_up")
            )
        most = Constant(Type.NUMBER, rule.limit or 0)
        test = Compare(">=" if holds else "<", Remembered(rule.counter), most)
        action = rule.label or name.replace("_", " ")
        words = dealing_say("said.used_up" if holds else "said.not_used_up", action=action)
        return self.scope.said(test, words)

    def _is_in_order(self, subject: Any, rank: Any, said: Any, holds: bool = True) -> Test:
        """The pile's card and all those to its left make a run, as Montana's rows do."""
        pile, order = self.term(subject, Type.PILE), order_of(said)
        place = Variable(Type.PILE, "earlier pile")
        begins: Test = Compare("=", PlaceOf(place, "column"), ONE)
        start = say("saying.row_start")
        if rank:
            first = self.scope.rank(self.statement, rank)
            begins = Join("and", begins, HasRank(EndCard(place), first))
            start = say("saying.row_start_with", rank=rank_name(first))
        follows = LiesOn(EndCard(place), EndCard(Neighbour(place, "left", 1)), order)
        row = Together((Only(pile), self._all_beyond(pile, "left")))
        self._count_copies(pile, 1)
        broken = Some(row, place.name, Not(Join("or", begins, follows)))
        test = Join("and", Facing(EndCard(pile), True), Not(broken))
        key = "saying.in_order" if holds else "saying.out_of_order"
        words = say(key, pile="{pile}", order=order_words(order), start=start)
        return self.scope.said(test if holds else Not(test), words, pile=pile)

    def _is_in_sequence(self, subject: Any, match: Any, wraps: Any) -> Test:
        """No rank comes twice, and no more than one card lacks the card below it."""
        cards, order = (
            self.term(subject, Type.CARDS),
            Order(Direction.UP, match_of(match), bool(wraps)),
        )
        self._count_copies(cards, 3)
        follows = Some(cards, _OTHER.name, LiesOn(_ONE_CARD, _OTHER, order))
        is_unbroken = Compare("<=", Count(Where(cards, _ONE_CARD.name, Not(follows))), ONE)
        test = Join("and", _all_different(cards, Match.RANK), is_unbroken)
        words = say("saying.in_sequence", cards="{cards}", order=order_words(order))
        return self.scope.said(test, words, cards=cards)

    def _is_all_different(self, subject: Any, trait: Any) -> Test:
        cards, match = self.term(subject, Type.CARDS), Match(trait.children[0])
        self._count_copies(cards, 1)
        words = say(f"saying.different_{match}", cards="{cards}")
        return self.scope.said(_all_different(cards, match), words, cards=cards)

    def _is_complete(self, subject: Any) -> Test:
        piles = self.any_type(subject)
        if piles.type is not Type.PILES or len(fixed_piles(piles)) == 1:
            return Complete(self.convert(piles, Type.PILE, subject))
        unfinished = Not(Complete(PILE))
        return Not(Some(self.convert(piles, Type.PILES, subject), "pile", unfinished))

    def _is_facing(self, subject: Any, side: Any) -> Test:
        return Facing(self.term(subject, Type.CARD), side.children[0] == "up")

    def _is_among(self, subject: Any, node: Any) -> Test:
        item = self.any_type(subject)
        one, many = (Type.CARD, Type.CARDS) if item.type is Type.CARD else (Type.PILE, Type.PILES)
        return Among(self.convert(item, one, subject), self.term(node, many))

    def _is_run(self, subject: Any, order: Any, complete: bool = False) -> Test:
        return IsRun(self.term(subject, Type.CARDS), order_of(order), complete)

    def _is_complete_run(self, subject: Any, order: Any) -> Test:
        return self._is_run(subject, order, complete=True)

    def _is_compared(self, subject: Any, comparative: Any, other: Any) -> Test:
        return self._compares(subject, sign_of(comparative), other)

    def _same_as(self, subject: Any, other: Any) -> Test:
        return self._compares(subject, "=", other)

    def _as_word(self, subject: Any, other: Any) -> Test | None:
        """`phase is clearing`, `card is wild` and the like, whose last words name nothing."""
        if other.data != "name" or (word := other.children[0]) in self.variables:
            return None
        scope, name = self.scope, subject.children[0] if subject.data == "name" else ""
        index = None if name in self.variables else scope.value_index(name)
        is_free = scope.value_index(word) is None and not scope.groups_called(word)
        if (
            index is not None
            and (words := scope.values[index].words)
            and (is_free or word in words)
        ):
            return Compare("=", Remembered(index), self.remembered(index, other))
        if word == "misplaced" and is_free:
            return self._is_misplaced(subject)
        if word != "wild" or not is_free:
            return None
        if not scope.deck.wild:
            raise Fault(self.at(other), say("deck.nothing_wild"), say("repair.wild"))
        card = self.term(subject, Type.CARD)
        return any_of([HasRank(card, rank) for rank in scope.deck.wild])

    def _is_misplaced(self, subject: Any) -> Test:
        pile = self.term(subject, Type.PILE)
        groups = groups_among(self, pile) if self.scope.blocks else []
        test = misplaced(self.scope, self.statement, groups, pile)
        return self.scope.said(test, say("saying.misplaced", pile="{pile}"), pile=pile)

    def _compares(self, left: Any, token: Any, right: Any) -> Test:
        sign: Any = str(token)
        if sign == "!=":
            return Not(self._compares(left, "=", right))
        if sign == "=" and (test := self._as_word(left, right)):
            return test
        sides = self.any_type(left), self.any_type(right)
        kind = _common_type(*sides, ordering=sign != "=")
        one, other = self.convert(sides[0], kind, left), self.convert(sides[1], kind, right)
        if kind is Type.CARD:
            return Compare(sign, Attribute(one, "face"), Attribute(other, "face"))
        if kind is Type.RANK and sign != "=":
            return Compare(sign, Height(one), Height(other))
        if kind is Type.RANK and isinstance(one, Attribute) and isinstance(other, Constant):
            return HasRank(one.card, int(other.value))
        return Compare(sign, one, other)


def _all_different(cards: Term, match: Match) -> Test:
    alike = Where(cards, _OTHER.name, LiesOn(_ONE_CARD, _OTHER, Order(match=match)))
    return Not(Some(cards, _ONE_CARD.name, Compare(">", Count(alike), ONE)))


def _common_type(one: Expression, other: Expression, ordering: bool) -> Type:
    """What two sides are compared as. Ranks are higher or lower in the game's own order."""
    kinds = {one.type, other.type}
    if not ordering and (named := kinds & {Type.SUIT, Type.COLOR}):
        return min(named)
    numbers = [side for side in (one, other) if side.type is Type.NUMBER]
    is_pips = any(isinstance(n, Constant) and n.value in range(2, 11) for n in numbers[:1])
    if numbers and not (kinds & {Type.RANK, *_CARDLIKE} and is_pips):
        return Type.NUMBER
    if ordering or numbers or Type.RANK in kinds:
        return Type.RANK
    return Type.CARD if Type.CARD in kinds else Type.PILE
