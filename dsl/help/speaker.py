"""Tests in plain words, for the rules that bring no words of their own."""

from __future__ import annotations

from functools import reduce
from itertools import pairwise, starmap
from typing import NamedTuple, TypeGuard, assert_never

from solrun.core import (
    AllFaceUp,
    AllOn,
    Among,
    CardsOf,
    Compare,
    Complete,
    Direction,
    Empty,
    Facing,
    Fits,
    Game,
    HasRank,
    IsRun,
    Join,
    Kind,
    LiesOn,
    Match,
    Neighbour,
    Not,
    PluginTest,
    Some,
    Term,
    Test,
    Text,
    Touches,
    Type,
    Variable,
    Where,
    fixed_piles,
    is_one,
    listing,
    order_words,
    parts_of,
)

from .comparisons import comparison
from .prose import a_rank, by_language, continuing, embedded, indefinite, is_polite, rank_words
from .subjects import PLURAL_VERBS, following, predicate
from .things import Things, item_of, uses_of
from .viewpoint import say

_LONG_CLAUSE = 70


class _Clause(NamedTuple):
    """`depth` is 0 for a simple clause and 1 for a row of those; a deeper one needs brackets.

    One that `runs_on` needs them only in Japanese. `subject` is the English one of a whole row.
    """

    words: Text
    depth: int = 0
    runs_on: bool = False
    subject: str = ""


def speaker_of(game: Game) -> Speaker:
    registry = game.registry
    return Speaker(game.rules, lambda call: registry.rules_of(call.plugin).rules[call.rule].words)


class Speaker(Things):
    def clause(self, test: Test, holds: bool = True) -> Text:
        """That a test holds or, without `holds`, that it does not."""
        word, sides = self.sides(test, holds)
        return (self._joined(word, sides, True) if sides[1:] else self._clause(test, holds)).words

    def describing(self, name: str, test: Test, many: bool) -> str | None:
        """In English, a test of a loop's item as "that is … and whose …", if it can be put so."""
        word, sides = self.sides(test, True)
        parts = [self._clause(side, holds) for side, holds in sides]
        subject = str(self._names[name])
        if any(part.depth or str(part.words).count(subject) != 1 for part in parts):
            return None
        relatives = [self.relative(name, part.words, many) for part in parts]
        return f" {word} ".join(filter(None, relatives)) if all(relatives) else None

    def is_simple(self, test: Test, holds: bool) -> bool:
        return not self._clause(test, holds).depth

    def is_exception(self, test: Test) -> bool:
        """Whether a test reads better as "unless" and its opposite."""
        _, sides = self.sides(test, True)
        is_long = len(sides) > 1 or not self.is_plain(sides[0][0])
        return is_long and not any(holds for _, holds in sides)

    def sides(self, test: Test, holds: bool) -> tuple[str, list[tuple[Test, bool]]]:
        """A test as a row of others joined by one word, each with whether it is to hold."""
        while isinstance(test, Not) and self.is_plain(test):
            test, holds = test.test, not holds
        if not isinstance(test, Join) or not self.is_plain(test):
            return "and", [(test, holds)]
        word = "and" if (test.word == "and") == holds else "or"
        row: list[tuple[Test, bool]] = []
        for side in test.left, test.right:
            inner, parts = self.sides(side, holds)
            if inner == word or len(parts) == 1:
                row += parts
            else:
                row.append((side.test, not holds) if self._is_not(side) else (side, holds))
        return word, row

    def _is_not(self, test: Test) -> TypeGuard[Not]:
        return isinstance(test, Not) and self.is_plain(test)

    def _clause(self, test: Test, holds: bool) -> _Clause:
        return self._once(test, holds, lambda: self._new_clause(test, holds))

    def _new_clause(self, test: Test, holds: bool) -> _Clause:
        def stated(key: str, *terms: Term, **blanks: object) -> _Clause:
            blanks |= zip(("one", "other"), map(self.thing, terms), strict=False)
            return _Clause(say(f"{'is' if holds else 'is_not'}.{key}", **blanks))

        if saying := self.saying([test]):
            words = embedded(self.said(saying))
            quoted = say("is.said" if holds else "is_not.said", words=words)
            is_bare = holds and not is_polite(words)
            is_long = {"and", "or"} & {*str(words).split()}
            return _Clause(words if is_bare else quoted, 2 if is_long else 0)
        match test:
            case Not():
                return self._clause(test.test, not holds)
            case Join():
                return self._joined(*self.sides(test, holds))
            case Some():
                return self._quantified(test, holds)
            case Compare():
                return _Clause(comparison(self, test, holds))
            case PluginTest():
                return stated("plugin", rule=self.plugin(test.call))
            case AllOn(piles):
                is_discard = fixed_piles(piles) == self.rules.piles_of_kind(Kind.DISCARD) != ()
                return stated("all_removed" if is_discard else "all_on", piles)
            case AllFaceUp():
                return stated("all_face_up")
            case Empty(Neighbour() as pile) if not holds:
                return _Clause(say("is_not.empty_or_missing", one=self.thing(pile)), 2)
            case Empty(piles):
                is_single = piles.type is Type.PILE or len(fixed_piles(piles)) == 1
                groups = [self.rules.group_of[pile] for pile in self._on_table(piles)]
                was_dealt = all(any(group.dealt) for group in groups)
                if not (is_single or was_dealt) and {group.kind for group in groups} == {Kind.CELL}:
                    return stated("all_free", piles)
                return stated("empty" if is_single else "cleared" if was_dealt else "bare", piles)
            case Facing():
                return stated("equal", test.card, other=say("side.up" if test.up else "side.down"))
            case HasRank():
                return stated("equal", test.card, other=a_rank([test.rank]))
            case Complete():
                return stated("complete", test.pile)
            case IsRun(cards):
                key = "complete_runs" if test.complete else "run"
                if isinstance(cards, CardsOf) and self.is_plain(cards) and is_one(cards.piles):
                    key, cards = f"pile_{key}", cards.piles
                return stated(key, cards, order=self._run_words(test))
            case LiesOn(card, below, order):
                if order.direction is Direction.ANY:
                    return stated("agreeing", card, below, how=say(f"like.{order.match}"))
                how: Text = say(f"next.{order.direction}")
                if order.match is Match.ANY:
                    how = say("next.any_suit", next=how, other=self.thing(below))
                elif order.match is Match.SUIT:
                    how = say(f"next.in_suit_{order.direction}", other=self.thing(below))
                else:
                    how = say(
                        "next.matching",
                        next=how,
                        like=say(f"like.{order.match}"),
                        other=self.thing(below),
                    )
                return stated(
                    "next", card, how=say("next.wrapping", next=how) if order.wraps else how
                )
            case Fits():
                return stated("fits", test.card, other=self.piles(test.piles, "one"))
            case Touches() if self.is_the_pair(test.pile, test.other):
                return stated("pair_touches")
            case Touches():
                return stated("touches", test.pile, test.other)
            case Among(item, items):
                if end := self.end_of_move(item):
                    return stated(f"by_{end}", piles=self.piles(items, "one"))
                if item.type is Type.PILE:
                    return stated("equal", item, other=self.piles(items, "one"))
                return stated("among", item, items)
        assert_never(test)

    def _run_words(self, run: IsRun) -> Text:
        """A complete run that cannot turn the corner is told with its ends."""
        words, way = order_words(run.order), run.order.direction
        if not run.complete or run.order.wraps or way not in (Direction.UP, Direction.DOWN):
            return words
        ranks = self.rules.deck.ranks[:: 1 if way is Direction.UP else -1]
        return say("next.ends", order=words, first=rank_words(ranks[0]), last=rank_words(ranks[-1]))

    def _on_table(self, piles: Term) -> frozenset[int]:
        return piles.may_be(self.rules.bounds) - {len(self.rules.group_of)}

    def _joined(self, word: str, sides: list[tuple[Test, bool]], is_whole: bool = False) -> _Clause:
        wanted = word == "or"
        ranked = [t for t, holds in sides if isinstance(t, HasRank) and holds == wanted]
        is_one_card = all(each.card == ranked[0].card for each in ranked)
        if len(ranked) == len(sides) and is_one_card and self.is_plain(*ranked):
            key, ranks = "is.equal" if wanted else "is_not.equal", [t.rank for t in ranked]
            return _Clause(say(key, one=self.thing(ranked[0].card), other=a_rank(ranks)))
        parts = [self._clause(side, holds) for side, holds in sides]
        depth = 1 + max(part.depth for part in parts)
        if not (wanted and depth > 1):
            parts = self._with_subjects_shared([side for side, _ in sides], parts)
        is_long = is_whole and sum(len(str(part.words)) for part in parts) > _LONG_CLAUSE
        key = f"clause.{'long_' if is_long or depth > 1 else ''}{word}"

        def enclosed(number: int, part: _Clause) -> Text:
            bracketed = say("clause.bracketed", clause=part.words) if part.depth else part.words
            words = bracketed if part.depth > 1 else part.words
            if part.runs_on:
                words = by_language(words, say("clause.bracketed", clause=words))
            if wanted and depth > 1:
                return say("clause.case", number=number, clause=words)
            rest = str(words).removeprefix(part.subject).lstrip()
            either = f"{part.subject} {say('clause.either', clause=rest)}".lstrip()
            return by_language(either, bracketed) if part.depth == 1 else words

        def join(one: Text, other: Text) -> Text:
            return say(key, one=one if wanted else continuing(one), other=other)

        row = list(starmap(enclosed, enumerate(parts, 1)))
        words = reduce(join, row)
        if is_whole and depth == 1 and len(row) > 2:
            words = by_language(
                say(f"clause.long_{word}", one=listing(row[:-1], "comma"), other=row[-1]), words
            )
        is_shared = all(str(part.words).split()[0] in PLURAL_VERBS for part in parts[1:])
        shared = is_shared and predicate(parts[0].words, self.subjects(sides[0][0]), "en")
        return _Clause(words, depth, subject=shared[0] if shared else "")

    def _with_subjects_shared(self, tests: list[Test], parts: list[_Clause]) -> list[_Clause]:
        """ "The card is a J and is red": a simple clause does not repeat the last one's subject."""
        shared = parts[:1]
        for test, (before, part) in zip(tests[1:], pairwise(parts), strict=True):
            subjects = [] if before.depth or part.depth else self.subjects(test)
            shared.append(part._replace(words=following(before.words, part.words, subjects)))
        return shared

    def _quantified(self, some: Some, holds: bool) -> _Clause:
        name, items, test = some.name, some.items, some.test
        is_plain = self.is_plain(*parts_of(test))
        if is_plain and isinstance(test, Empty) and test.piles == Variable(Type.PILE, name):
            return _Clause(say("is.space" if holds else "is_not.space", one=self.thing(items)))
        inner, sort = self.within(name, item_of(items)), self.sort(items)
        bare = test.test if not holds and self._is_not(test) else test
        if is_plain and uses_of(name, first := _as_one(bare)) == 1 and _is_subject(name, first):
            quantity = "some" if holds else "no" if bare is test else "every"
            words = self.naming(name, say(f"quantity.{quantity}", sort=sort)).clause(bare)
            if quantity != "no":
                return _Clause(words)
            # Japanese negates the verb, which reads well only straight after its subject.
            subject = say("quantity.none", sort=sort)
            denied = self.naming(name, subject).clause(bare, holds=False)
            is_direct = denied.render("ja").startswith(subject.render("ja") + "が")
            return _Clause(
                by_language(words, denied if is_direct else say("clause.never", clause=words))
            )
        if bare is not test:
            words = say("clause.for_every", sort=sort, test=(clause := inner.clause(bare)))
            if every := inner._of_every(name, bare, say("quantity.every", sort=sort), clause):
                return _Clause(by_language(every, words), runs_on=True)
            return _Clause(words, 2)
        clause, key = inner.clause(test), "clause.for_some" if holds else "clause.for_none"
        words = say(key, sort=indefinite(sort) if holds else sort, test=clause)
        word, sides = self.sides(test, True)
        is_flat = not any(
            isinstance(part, Join | Some | Where) for part in parts_of([side for side, _ in sides])
        )
        if word == "and" and is_flat and (relative := inner.relative(name, clause)):
            one = indefinite(sort) if holds else say("quantity.no", sort=sort)
            words = by_language(say("clause.there_is", sort=one, which=relative), words)
        return _Clause(self.without_former(inner, name, words), 2)

    def _of_every(self, name: str, test: Test, every: Text, clause: Text) -> str | None:
        """In English, "every pile is … and holds …", where that can mean nothing else."""
        english, subject = str(clause), str(self._names[name])
        word, sides = self.sides(test, True)
        is_flat = word == "and" and not any(self._clause(*side).depth for side in sides)
        is_subject = english.startswith(subject + " ") and english.count(subject) == 1
        is_shared = all(str(self._clause(*side).words).startswith(subject) for side in sides)
        if is_flat and is_subject and is_shared and not {"not", "no"} & {*english.split()}:
            return str(every) + english.removeprefix(subject)
        return None


def _as_one(test: Test) -> Test:
    """`is A or K` names its card only once in words, and so counts as its first test."""
    if not isinstance(test, Join) or test.word != "or":
        return test
    one, other = _as_one(test.left), _as_one(test.right)
    is_alike = isinstance(one, HasRank) and isinstance(other, HasRank) and one.card == other.card
    return one if is_alike else test


def _is_subject(name: str, test: Test) -> bool:
    """Whether a simple test is about this variable, so that "some pile" can stand in its place."""
    if any(isinstance(part, Not | Join | Some | Where | PluginTest) for part in parts_of(test)):
        return False
    subject = next(test.parts())
    while not isinstance(subject, Variable) and (part := next(subject.parts(), None)):
        subject = part
    return isinstance(subject, Variable) and subject.name == name
