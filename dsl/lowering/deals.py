"""What all the ways of dealing share: how many cards, in what manner, and which are sent aside."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from solrun.core import (
    CARD_DEPTH,
    Arithmetic,
    Attribute,
    Compare,
    Constant,
    Deal,
    Empty,
    EndCard,
    Facing,
    Fill,
    ForEach,
    Form,
    HasRank,
    If,
    Nth,
    Only,
    Phrase,
    PlaceOf,
    Saying,
    Step,
    Term,
    Test,
    Text,
    Together,
    Transfer,
    Type,
    Variable,
    Where,
    all_of,
    any_of,
    card_name,
    fixed_piles,
    is_one,
    listing,
    rank_name,
)

from .conditions import Expressions
from .fitting import fitting, groups_among
from .readings import out_of_range
from .terms import ONE, size_of
from .words import say

MOST_CARDS = 2000
NOTHING = Phrase()
# No file can spell these names, so they hide none of its own.
_GIVER = Variable(Type.PILE, "giving pile")
_TAKER = Variable(Type.PILE, "taking pile")
FILLED = Variable(Type.PILE, "filled pile")


class Manner(NamedTuple):
    """Fields of a `Deal`, the words for them, and the forms that fill those words' blanks."""

    fields: Mapping[str, Any]
    words: Mapping[str, Text]
    arguments: Mapping[str, Any]


def wording_for(piles: Term, key: str = "deal") -> str:
    """The key of the words for dealing to these piles, which may be only one."""
    return f"{key}_to_one" if is_one(piles) else key


def _round_from(first: Term, piles: Term) -> Term:
    is_later = Compare(">=", PlaceOf(_TAKER, "number"), PlaceOf(first, "number"))
    return Together((Where(piles, _TAKER.name, is_later), piles))


class Deals(Expressions):
    @property
    def all_cards(self) -> int:
        return len(self.scope.deck.dealt())

    def knowing_card(self, **more: Type) -> Deals:
        """For a step that has a `card` of its own, in place of the move's."""
        variables = {**self.variables, "card": Type.CARD, **more}
        variables.pop(CARD_DEPTH.name, None)
        return Deals(self.scope, self.statement, variables)

    def amount(self, node: Any) -> int | Term:
        """A number of cards or rounds: a whole number if it is known before play."""
        if node is None:
            return 1
        term = self.term(node, Type.NUMBER)
        if not isinstance(term, Constant):
            return term
        if not 1 <= int(term.value) <= MOST_CARDS:
            raise out_of_range(self.at(node), int(term.value), 1, MOST_CARDS)
        return int(term.value)

    def tell(self, steps: list[Step], key: str, forms: Mapping[str, Form], **words: object) -> None:
        """Give the help its words for some steps, with a blank left for each of the forms."""
        blanks = {name: f"{{{name}}}" for name in forms}
        saying = say(f"said.{key}", **(blanks | words))
        self.scope.sayings.append(Saying(tuple(steps), saying, tuple(forms.items())))

    def deal(
        self, count: Any, source: Term, piles: Term, manner: Manner, down: bool = False
    ) -> Deal:
        """`count` is what `amount` gives, or None for all the cards."""
        deal = Deal(1, source, piles, down, place=self.statement.place, **manner.fields)
        forms: dict[str, Form] = {"source": source, "piles": piles, **manner.arguments}
        if first := manner.arguments.get("first"):
            deal = replace(deal, targets=_round_from(first, piles))
        if isinstance(count, int):
            deal, key = replace(deal, rounds=count), wording_for(piles)
            if deal.is_simple and not first:
                return deal
        elif count is None:
            deal, key = replace(deal, rounds=self.all_cards), wording_for(piles, "deal_rest")
        else:
            deal, key = replace(deal, rounds=self.all_cards, count=count), "deal_counted"
            forms["number"] = count
        side = say("said.face_down") if down else NOTHING
        self.tell([deal], key, forms, count=deal.rounds, side=side, **manner.words)
        return deal

    def number_of(self, node: Any) -> Term:
        amount = self.amount(node)
        return Constant(Type.NUMBER, amount) if isinstance(amount, int) else amount

    def fill(self, piles: Term, size: Any, down: Any, origins: Any, sending: Any) -> Step:
        amount, place = self.amount(size), self.statement.place
        if isinstance(amount, int) and not sending:
            return Fill(piles, amount, self.term(origins, Type.PILES), bool(down), place=place)
        source, wanted = self.term(origins, Type.PILE), self.number_of(size)
        manner = self.manner(source, sending=sending)
        missing = Arithmetic("-", wanted, size_of(FILLED))
        most = amount if isinstance(amount, int) else self.all_cards
        deal = Deal(most, source, Only(FILLED), bool(down), count=missing, **manner.fields)
        step = ForEach(piles, FILLED.name, (deal,), place=place)
        forms = {"source": source, "piles": piles, "number": wanted, **manner.arguments}
        key = "fill_spaces" if amount == 1 else "fill_one" if is_one(piles) else "fill"
        self.tell(
            [step], key, forms, side=say("said.face_down") if down else NOTHING, **manner.words
        )
        return step

    def manner(
        self, source: Term, node: Any = None, sending: Any = None, where: Any = None
    ) -> Manner:
        first, by_pile, at_random, sending = node.children if node else (None, None, None, sending)
        fields: dict[str, Any] = {"pile_by_pile": bool(by_pile), "at_random": bool(at_random)}
        words: dict[str, Text] = dict.fromkeys(("order", "aside", "only"), NOTHING)
        arguments: dict[str, Form] = {}
        if by_pile or at_random:
            words["order"] = say("said." + "_".join(n.data for n in (by_pile, at_random) if n))
        if first:
            arguments["first"] = self.term(first, Type.PILE)
            words["order"] = say("said.starting_at", first="{first}", order=words["order"])
        if sending:
            sent, homes, unreplaced = sending.children
            arguments["homes"] = piles = self.term(homes, Type.PILES)
            fields["aside"] = self.home_for(EndCard(source), sent, piles)
            fields["replaced"] = not unreplaced
            key = "said.unreplaced" if unreplaced else "said.replaced"
            words["aside"] = say(key, cards=self.sent_words(sent, piles), homes="{homes}")
        if where:
            fields["where"] = arguments["test"] = self.knowing_card(target=Type.PILE).test(where)
            words["only"] = say("said.only", test="{test}")
        return Manner(fields, words, arguments)

    def is_sought(self, card: Term, sought: Any) -> Test:
        """Whether a card is one of the ranks and cards of `A or K or Q♥`."""
        tests: list[Test] = []
        for each in dict.fromkeys(sought.children):
            if isinstance(each, str):
                named = Attribute(Constant(Type.CARD, int(each)), "face")
                tests.append(Compare("=", Attribute(card, "face"), named))
            else:
                tests.append(HasRank(card, self.scope.rank(self.statement, each)))
        return any_of(tests)

    def are_choosy(self, piles: Term) -> bool:
        return any(group.takers for group in groups_among(self, piles))

    def home_for(self, card: Term, sent: Any, piles: Term) -> Term:
        """The first of the piles that takes a card, if the card is one of those that are sent.

        Of piles that take no cards in play it is the only one, or else the first that is empty.
        """
        tests = [self.is_sought(card, sent)] if sent and sent.data == "sought" else []
        if self.are_choosy(piles) or (sent and not tests):
            tests.append(fitting(self, card, Only(_TAKER), among=piles))
        elif len(fixed_piles(piles)) != 1 and not isinstance(piles, Only):
            tests.append(Empty(_TAKER))
        if tests:
            piles = Where(piles, _TAKER.name, all_of(tests))
        return Nth(piles, ONE)

    def sent_words(self, sent: Any, piles: Term) -> Text:
        if sent.data != "sought":
            is_choosy = sent.data == "what_fits" or self.are_choosy(piles)
            return say("said.what_fits" if is_choosy else "said.any_card")
        key = "said.sought_fitting" if self.are_choosy(piles) else "said.sought"
        return say(key, cards=self.sought_words(sent))

    def sought_words(self, sought: Any) -> Text:
        names = [
            card_name(int(each))
            if isinstance(each, str)
            else rank_name(self.scope.rank(self.statement, each))
            for each in sought.children
        ]
        return listing(names, "or")

    def sending_once(self, sent: Any, sources: Term, homes: Term) -> Step:
        """The face-up top card of each source goes to its home, if it has one."""
        top = EndCard(_GIVER)
        move = Transfer("top", Only(_GIVER), self.home_for(top, sent, homes))
        showing = If(Facing(top, True), (move,))
        return ForEach(sources, _GIVER.name, (showing,), place=self.statement.place)

    def tell_of_sending(self, step: Step, sent: Any, sources: Term, homes: Term) -> None:
        forms = {"sources": sources, "homes": homes}
        self.tell([step], "send", forms, cards=self.sent_words(sent, homes))
