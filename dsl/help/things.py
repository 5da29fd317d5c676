"""Cards, piles and numbers in plain words, for the rules that bring no words of their own."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Self, assert_never, cast

from solrun.core import (
    Arithmetic,
    Attribute,
    Call,
    CardsOf,
    Constant,
    Count,
    Deal,
    EndCard,
    Form,
    Height,
    InLine,
    InState,
    NamedPile,
    NamedPiles,
    Neighbour,
    Nth,
    Only,
    Phrase,
    PlaceOf,
    Portion,
    Recalled,
    Remembered,
    Rules,
    RunOf,
    Saying,
    Stored,
    Term,
    Test,
    Text,
    Together,
    Tops,
    Total,
    Type,
    Variable,
    Where,
    card_name,
    fixed_piles,
    is_one,
    listing,
    order_words,
    parts_of,
    render,
)

from .piles import Reach, narrowed, noun, ordered_words, piles_words
from .prose import (
    by_language,
    embedded,
    indefinite,
    is_polite,
    ordinal,
    paragraph,
    plural,
    rank_words,
)
from .traffic import are_cells, lie_singly
from .viewpoint import Viewpoint, say

_SUMS = {"+": "plus", "-": "minus", "*": "times", "mod": "mod", "doubled": "doubled"}


def suit_words(suit: int) -> Text:
    return say(f"suit.{suit}")


def uses_of(name: str, form: Form) -> int:
    return sum(isinstance(part, Variable) and part.name == name for part in parts_of(form))


class Things(Viewpoint):
    """`words_of` gives the words of a plugin's rule."""

    def __init__(self, rules: Rules, words_of: Callable[[Call], Text]) -> None:
        super().__init__(rules)
        self._words_of = words_of

    def clause(self, test: Test, holds: bool = True) -> Text:
        raise NotImplementedError

    def describing(self, name: str, test: Test, many: bool) -> str | None:
        raise NotImplementedError

    # Words that a file or a plugin gives

    def said(self, saying: Saying) -> Text:
        return self._filled(saying.words, saying.arguments, saying)

    def plugin(self, call: Call, in_full: bool = True) -> Text:
        """A plugin's words and, `in_full`, whatever it is given that they do not mention."""
        words = self._words_of(call)
        left = [term for name, term in call.arguments if f"{{{name}}}" not in str(words)]
        while left and left[-1] == Constant(Type.NUMBER, 0):
            left.pop()
        given = [
            say("plugin.number", number=self.thing(t)) if isinstance(t, Constant) else self.thing(t)
            for t in left
        ]
        more = [say("plugin.given", things=listing(given))] if given and in_full else []
        words = self._filled(words, call.arguments)
        return paragraph([words, *more]) if more else words

    def _of_card_in_hand(self, saying: Saying | None, test: Test) -> Self:
        """The `where` of a step is about the card that it would take, and not about a move's."""
        for part in parts_of(saying.forms if saying else ()):
            is_dealt = isinstance(part, Deal) and part.where is test
            if is_dealt or (isinstance(part, Portion) and part.test is test):
                inner = self.within("card", "card")
                return inner.naming("target", say("item.dealt_to")) if is_dealt else inner
        return self

    def _filled(
        self, words: Text, arguments: Iterable[tuple[str, Form]], saying: Saying | None = None
    ) -> Text:
        """Braces that name no argument stay as they are."""
        blanks: dict[str, Text] = {}
        for name, form in arguments:
            term = cast(Term, form)
            blanks[f"{{{name}}}"] = (
                self._of_card_in_hand(saying, form).clause(form)
                if isinstance(form, Test)
                else self.thing(term)
            )
            if term.type in (Type.PILE, Type.PILES) and f"each of {{{name}}}" in str(words):
                # "Each of the tableau" is no English.
                blanks[f"each of {{{name}}}"] = self.piles(term, "each")

        def filled(language: str) -> str:
            return re.sub(
                "|".join([*map(re.escape, blanks), r"\{\w+\}"]),
                lambda blank: render(blanks.get(blank[0], blank[0]), language),
                render(words, language),
            )

        return Phrase(filled("en"), filled("ja"))

    # Piles

    def piles(self, piles: Term, reach: Reach = "all") -> Text:
        if not self.is_plain(piles):
            words, is_named = self.thing(piles), isinstance(piles, NamedPiles)
            return words if is_one(piles) else narrowed(words, reach, "in" if is_named else "of")
        if fixed := fixed_piles(piles):
            pack = say("piles.pack" if self.in_deal else "piles.new_pack")
            wording = piles_words if reach == "one" else ordered_words
            return wording(self.rules, fixed, reach, pack)
        if isinstance(piles, Only):
            return self.thing(piles.pile)
        if isinstance(piles, Together):
            parts = [self.piles(part, reach) for part in piles.collections]
            return listing(parts, "or" if reach == "one" else "and")
        if not isinstance(piles, InState | InLine | Where):
            return self.thing(piles)
        sort = self.sort(piles, many=reach == "all")
        return indefinite(sort) if reach == "one" else say(f"piles.{reach}", sort=sort)

    def sort(self, items: Term, many: bool = False) -> Text:
        """What each of some piles or cards is, with no article: "empty tableau pile"."""
        item: Text = say(f"item.{item_of(items)}")
        match items if self.is_plain(items) else None:
            case CardsOf(piles):
                return say(
                    "sort.card_in", item=plural(item) if many else item, of=self.piles(piles)
                )
            case Tops(piles):
                return say("sort.top_in", item=plural(item) if many else item, of=self.piles(piles))
            case RunOf() as run:
                return say("sort.card_in", item=plural(item) if many else item, of=self._run(run))
            case InState(among, state):
                return say(f"sort.{state}", sort=self.sort(among, many))
            case InLine(among, measure, PlaceOf(pile, same) as line) if (
                measure == same and self.is_plain(line)
            ):
                return say(f"sort.same_{measure}", sort=self.sort(among, many), of=self.thing(pile))
            case InLine(among, measure, number):
                sort = self.sort(among, many)
                return say(f"sort.in_{measure}", sort=sort, number=self.operand(number))
            case Where(among, name, test):
                return self.such_that(among, name, test, many)
            case Variable(Type.CARDS, name) if name not in self._names:
                card = say(f"{self._role}.one")
                return plural(card) if many else card
            case NamedPiles(piles):
                for group in (group for group in self.rules.groups if (*group.piles,) == piles):
                    return plural(noun(group)) if many else noun(group)
        key = "sort.in" if fixed_piles(items) else "sort.among"
        return say(key, item=plural(item) if many else item, of=self.thing(items))

    def such_that(self, items: Term, name: str, test: Test, many: bool = False) -> Text:
        """Such as "tableau pile whose top card is a K"."""
        inner, sort = self.within(name, item_of(items)), self.sort(items, many)
        clause, subject = inner.clause(test), inner._names[name].render("ja")
        words = say("sort.where", sort=sort, test=clause)
        if not (relative := inner.describing(name, test, many)):
            return words
        rest, found = re.subn(f"^{subject}[のが]、?", "", clause.render("ja"))
        is_direct = found and subject not in rest and not is_polite(clause)
        which = say("sort.which", sort=sort, test=by_language(relative, rest))
        return self.without_former(inner, name, by_language(which, which if is_direct else words))

    # Terms

    def thing(self, term: Term) -> Text:
        return self._once(term, None, lambda: self._thing(term))

    def _thing(self, term: Term) -> Text:
        if saying := self.saying([term]):
            return embedded(self.said(saying))
        match term:
            case Constant():
                return _constant(term)
            case Variable():
                return self._names.get(term.name) or say(f"{self._role}.{term.name}")
            case Remembered():
                return self.memory.words(term.index)
            case Recalled():
                return self.thing(term.number)
            case Stored():
                return self.thing(term.thing)
            case Total():
                return say("thing.total", of=self.thing(term.cards))
            case NamedPile() | NamedPiles() | Only() | Together() | InState() | InLine() | Where():
                return self.piles(term)
            case Height():
                return self.thing(self.card_of(term.rank, "rank") or term.rank)
            case Attribute():
                card = self.thing(term.card)
                return card if term.name == "face" else say(f"thing.{term.name}", of=card)
            case CardsOf():
                return say("thing.cards", of=self.thing(term.piles))
            case Tops():
                return say("thing.tops", of=self.thing(term.piles))
            case RunOf():
                return say("thing.cards", of=self._run(term))
            case Count(CardsOf(piles) as cards) if self.is_plain(cards):
                return say("thing.size", of=self.thing(piles))
            case Count(Variable(Type.CARDS) as cards):
                return say("thing.count_cards", sort=self.sort(cards, many=True))
            case Count():
                return say("thing.count", sort=self.sort(term.items, many=True))
            case PlaceOf():
                return say(f"thing.{term.measure}", of=self.thing(term.pile))
            case Neighbour():
                return self._neighbour(term, "pile")
            case EndCard():
                return self.end_card(term.pile, term.end)
            case Nth():
                return self._chosen(term.items, term.number)
            case Arithmetic():
                one, other = self.operand(term.left), self.operand(term.right)
                return say(f"sum.{_SUMS[term.sign]}", one=one, other=other)
        assert_never(term)

    def subjects(self, test: Test) -> list[Text]:
        """The words with which a test's clause may begin, if it is about a card or pile in hand."""
        form: Form | None = test
        while form and not isinstance(form, Variable):
            saying = self.saying([form])
            form = next((each for _, each in saying.arguments) if saying else form.parts(), None)
        if not isinstance(form, Variable) or form.type not in (Type.CARD, Type.PILE):
            return []
        return [self.thing(form), *([self.end_card(form, "top")] if form.type is Type.PILE else [])]

    def card_of(self, term: Term, attribute: str) -> Term | None:
        """The card whose rank, suit or colour a term is."""
        if isinstance(term, Attribute) and term.name == attribute and self.is_plain(term):
            return term.card
        return None

    def end_card(self, pile: Term, end: str) -> Text:
        if isinstance(pile, Only) and self.is_plain(pile):
            pile = pile.pile
        name = pile.name if isinstance(pile, Variable) and self.is_plain(pile) else ""
        if end == "top" and name in self._tops and name not in self._loops:
            return self._tops[name]
        if name in self._loops:
            words = say(f"thing.own_{end}", of=self.thing(pile))
            is_quantified = not str(words).startswith(("that ", "the "))
            return say(f"thing.{end}", of=self.thing(pile)) if is_quantified else words
        is_lone = end == "top" and self.is_plain(pile) and lie_singly(self.rules)
        if is_lone and isinstance(pile, Neighbour):
            return self._neighbour(pile, "card")
        key = "lone" if end == "top" and are_cells(self.rules, pile) else end
        return say(f"thing.{key}", of=self.piles(pile, "each"))

    def operand(self, number: Term) -> Text:
        words = self.thing(number)
        is_sum = isinstance(number, Arithmetic) and self.is_plain(number)
        return say("clause.bracketed", clause=words) if is_sum else words

    def _run(self, run: RunOf) -> Text:
        return say("thing.top_run", order=order_words(run.order), of=self.thing(run.pile))

    def _neighbour(self, pile: Neighbour, item: str) -> Text:
        of = self.thing(pile.pile)
        is_next = pile.way in ("before", "after") and pile.distance == 1
        if is_next and item == "pile" and str(of) == str(say("item.that", item=say("item.pile"))):
            return say(f"neighbour.just_{pile.way}")
        far = say("neighbour.few" if pile.distance < 10 else "neighbour.many", number=pile.distance)
        return say(
            f"neighbour.{pile.way}", item=say(f"item.{item}"), of=of, far=far, count=pile.distance
        )

    def _chosen(self, items: Term, number: Term | None) -> Text:
        if isinstance(items, CardsOf) and self.is_plain(items) and is_one(items.piles):
            if number is None:
                return self.end_card(items.piles, "top")
            of = self.thing(items.piles)
            if isinstance(number, Constant) and number.value == 1:
                return self.end_card(items.piles, "bottom")
            if isinstance(number, Constant):
                return say("thing.from_bottom", nth=ordinal(int(number.value)), of=of)
        if isinstance(items, RunOf) and self.is_plain(items):
            of = self._run(items)
            if number is None or number == Constant(Type.NUMBER, 1):
                return say("thing.deepest" if number else "thing.top", of=of)
            if isinstance(number, Constant):
                return say("thing.from_bottom", nth=ordinal(int(number.value)), of=of)
        # In Japanese, "first" cannot stand before a long description.
        sort, way = self.sort(items), "of" if isinstance(items, InLine | Where) else item_of(items)
        if number is None:
            return say(f"thing.last_{way}", sort=sort)
        if isinstance(number, PlaceOf) and number.measure == "number" and self.is_plain(number):
            return say("thing.opposite", sort=sort, of=self.thing(number.pile))
        if not isinstance(number, Constant):
            return say("thing.numbered", sort=sort, number=self.operand(number))
        key = f"thing.{'first' if number.value == 1 else 'nth'}_{way}"
        return say(key, nth=ordinal(int(number.value)), sort=sort)


def item_of(items: Term) -> str:
    return "card" if items.type is Type.CARDS else "pile"


def _constant(constant: Constant) -> Text:
    if constant.type in (Type.SUIT, Type.COLOR):
        return say(f"{constant.type}.{constant.value}")
    value = int(constant.value)
    if constant.type is Type.RANK:
        return rank_words(value)
    return Phrase(card_name(value) if constant.type is Type.CARD else str(value))
