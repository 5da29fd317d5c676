"""The things that a condition speaks of: numbers, cards and piles, with their types checked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from solrun.core import (
    CARD_DEPTH,
    JOKER_RANK,
    Among,
    Arithmetic,
    Attribute,
    CardsOf,
    Compare,
    Constant,
    Count,
    EndCard,
    Expression,
    InLine,
    InState,
    Kind,
    NamedPile,
    NamedPiles,
    Neighbour,
    Not,
    Nth,
    Only,
    Place,
    PlaceOf,
    PluginTest,
    Recalled,
    Remembered,
    RunOf,
    Saying,
    Some,
    SpecialCondition,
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
    describe_piles,
    fixed_piles,
    listing,
    parts_of,
)

from ..diagnostics import Fault, nearest, say
from ..syntax.statements import Statement
from .calls import plugin_call
from .deck import SUIT_WORDS
from .fitting import usual_run
from .passes import pass_number
from .readings import span, word_of
from .scope import Scope
from .terms import CARD, ONE, SOURCE, ZERO, card_beneath, piles_of, size_of
from .words import say as dealing_say

_KEPT = Variable(Type.PILE, "kept pile")
_OF_CARD = ("rank", "suit", "color", "value")
_MEASURES: dict[str, Any] = {"before": "number", "after": "number", "above": "row", "below": "row"}
_MEASURES |= {"left": "column", "right": "column"}
_ATTRIBUTES = [*_OF_CARD, "top", "bottom", "cards", "size", "count", "number", "row", "column"]
_ATTRIBUTES += ["total", "tops", "run"]


class Operands:
    """Lowers the parts of one statement. `variables` are the names that its rule or loop gives."""

    def __init__(self, scope: Scope, statement: Statement, variables: Mapping[str, Type]) -> None:
        self.scope, self.statement, self.variables = scope, statement, variables

    def any_type(self, node: Any) -> Expression:
        self.scope.count_term(self.statement)
        expression: Expression = getattr(self, f"_{node.data}")(*node.children)
        return expression

    def term(self, node: Any, wanted: Type) -> Term:
        return self.convert(self.any_type(node), wanted, node)

    def test(self, node: Any) -> Test:
        return self.as_test(self.any_type(node), node)

    def at(self, node: Any) -> Place:
        return self.statement.at(node)

    def convert(self, given: Expression, wanted: Type, node: Any) -> Term:
        converted = None if isinstance(given, Test) else _converted(given, wanted)
        if converted is None:
            repair = say("repair.one_pile") if given.type is Type.PILES else None
            raise Fault(self.at(node), _wrong_type(given, wanted), repair)
        return converted

    def as_test(self, given: Expression, node: Any) -> Test:
        if not isinstance(given, Test):
            raise Fault(self.at(node), _wrong_type(given, Type.TRUTH), say("repair.test"))
        return given

    def collection(self, node: Any, name: str = "") -> Term:
        """Piles or cards to go through. A variable called `card` goes through cards."""
        given = self.any_type(node)
        cards = given.type is Type.CARDS or name == "card"
        return self.convert(given, Type.CARDS if cards else Type.PILES, node)

    def _name(self, name: Any) -> Term:
        scope = self.scope
        if name in self.variables:
            return Variable(self.variables[name], str(name))
        if (index := scope.value_index(name)) is not None:
            kind = scope.values[index].kind
            return Remembered(index) if kind is Type.NUMBER else Recalled(kind, Remembered(index))
        if piles := tuple(pile for group in scope.groups_called(name) for pile in group.piles):
            return NamedPile(piles[0]) if len(piles) == 1 else NamedPiles(piles)
        if name == "pass":
            return pass_number(scope)
        if name == "pack":
            return NamedPile(scope.pack)
        if name in SUIT_WORDS:
            return Constant(Type.SUIT, SUIT_WORDS[name])
        if name in ("red", "black"):
            return Constant(Type.COLOR, str(name))
        if name in ("joker", "jokers"):
            if not scope.deck.jokers:
                raise Fault(self.at(name), say("deck.no_jokers"), say("repair.jokers"))
            return Constant(Type.RANK, JOKER_RANK)
        if name in ("card", "cards", "source", "sources", "target", "partner"):
            raise Fault(self.at(name), say("name.not_here", name=name), say("repair.not_here"))
        known = [*self.variables, *scope.groups, *(v.name for v in scope.values), *SUIT_WORDS]
        known = [word for word in known if " " not in word]
        known += ["red", "black", "empty", "complete", "king", "queen", "jack", "ace"]
        raise Fault(self.at(name), say("name.unknown", name=name), scope.unknown(name, known))

    def _said(self, node: Any, words: Text, arguments: Mapping[str, Any]) -> Expression:
        """The use of a definition that has a `says`."""
        form = self.any_type(node)
        given = tuple((name, self.any_type(each)) for name, each in arguments.items())
        self.scope.sayings.append(Saying((form,), words, given))
        return form

    def _number(self, token: Any) -> Term:
        return Constant(Type.NUMBER, int(token))

    def _rank_word(self, token: Any) -> Term:
        return Constant(Type.RANK, int(token))

    def _card(self, token: Any) -> Term:
        return Constant(Type.CARD, int(token))

    def _piles(self, *nodes: Any) -> Expression:
        if len(nodes) == 1:
            return self.any_type(nodes[0])
        parts = tuple(self.term(node, Type.PILES) for node in self._numbers_named(nodes))
        if not all(map(fixed_piles, parts)):
            return Together(parts)
        return NamedPiles(tuple(dict.fromkeys(p for part in parts for p in fixed_piles(part))))

    def _numbers_named(self, nodes: Sequence[Any]) -> Iterator[Any]:
        """In `tableau 1, 4, 6-8`, a bare number goes on with the group before it."""
        from lark import Tree

        name = None
        for node in nodes:
            kind = getattr(node, "data", "range")
            if kind in ("number", "range") and name:
                yield Tree("numbered" if kind == "number" else "ranged", [name, node])
            elif kind == "range":
                raise Fault(self.at(node), say("syntax.unexpected", word=node))
            else:
                name = node.children[0] if kind in ("numbered", "ranged") else None
                yield node

    def remembered(self, index: int, node: Any) -> Term:
        """The number that a remembered value keeps for a word, card, rank, suit or number."""
        value = self.scope.values[index]
        if value.words:
            is_word = node.data == "name" and node.children[0] in value.words
            if not is_word:
                cause = say("name.not_a_choice", name=value.name)
                words = listing((f"`{word}`" for word in value.words), "or")
                raise Fault(self.at(node), cause, say("repair.expected", choices=words))
            return Constant(Type.NUMBER, value.words.index(node.children[0]))
        thing = self.term(node, value.kind)
        return thing if value.kind is Type.NUMBER else Stored(thing)

    def _dotted(self, subject: Any, name: Any, arguments: Any) -> Expression:
        if call := plugin_call(self, subject, name, arguments, SpecialCondition):
            return PluginTest(call)
        return self._attribute(name, subject)

    def _attribute(self, token: Any, node: Any) -> Term:
        name: Any = "color" if token == "colour" else str(token)
        if name in _OF_CARD:
            return Attribute(self.term(node, Type.CARD), name)
        if name in ("top", "bottom"):
            given = self.any_type(node)
            if isinstance(given, RunOf):
                return Nth(given, None if name == "top" else ONE)
            return EndCard(self.convert(given, Type.PILE, node), name)
        if name == "run":
            # While groups are being read, their kinds of run are not yet known.
            if not self.scope.blocks:
                raise Fault(self.at(token), dealing_say("run.too_soon"), dealing_say("repair.fits"))
            pile = self.term(node, Type.PILE)
            return RunOf(pile, usual_run(self, pile))
        if name in ("number", "row", "column"):
            return PlaceOf(self.term(node, Type.PILE), name)
        if name == "tops":
            return Tops(self.term(node, Type.PILES))
        if name == "total":
            return Total(self.term(node, Type.CARDS))
        if name == "cards":
            return self.term(node, Type.CARDS)
        if name in ("size", "count"):
            return Count(self.term(node, Type.CARDS) if name == "size" else self.collection(node))
        cause = say("name.unknown_attribute", name=token)
        raise Fault(
            self.at(token),
            cause,
            nearest(token, _ATTRIBUTES)
            or say("repair.expected", choices=listing(_ATTRIBUTES, "or")),
        )

    def _beneath(self, node: Any) -> Term:
        """The card under the top one of a pile, or under the `card` of a move."""
        card = self.term(node, Type.CARD)
        depth: Term = ONE
        if isinstance(card, EndCard) and card.end == "top":
            pile = card.pile
        elif card == CARD and CARD_DEPTH.name in self.variables:
            pile, depth = SOURCE, CARD_DEPTH
        else:
            raise Fault(self.at(node), say("name.beneath"), say("repair.beneath"))
        return card_beneath(self.scope, self.convert(pile, Type.CARDS, node), depth, card)

    def _group(self, name: Any) -> Term:
        return self.convert(self._name(name), Type.PILES, name)

    def _nth(self, items: Term, index: Any) -> Term:
        which = self.term(index, Type.NUMBER)
        if (piles := fixed_piles(items)) and index.data == "number":
            return NamedPile(piles[span(self.statement, index.children[0], len(piles))[0]])
        return Nth(items, which)

    def _numbered(self, name: Any, index: Any) -> Term:
        return self._nth(self._group(name), index)

    def _ranged(self, name: Any, token: Any) -> Term:
        piles = fixed_piles(self._group(name))
        return NamedPiles(tuple(piles[n] for n in span(self.statement, token, len(piles))))

    def _part_of(self, name: Any, index: Any, node: Any) -> Term:
        if name in ("pile", "card"):
            return self._nth(self.collection(node, name), index)
        if name not in ("row", "column"):
            known = ["row", "column", "pile", "card"]
            raise Fault(
                self.at(name), say("name.unknown_attribute", name=name), nearest(name, known)
            )
        piles, which = self.term(node, Type.PILES), self.term(index, Type.NUMBER)
        fixed, measure = fixed_piles(piles), cast(Any, str(name))
        if not fixed or not isinstance(which, Constant) or self.scope.pack in fixed:
            return InLine(piles, measure, which)
        described = describe_piles(tuple(self.scope.groups.values()))
        line = tuple(pile for pile in fixed if described[pile].measured(measure) == which.value)
        if not line:
            cause = say("number.no_such_line", line=f"{name} {which.value}")
            raise Fault(self.at(index), cause, say("repair.shape"))
        return NamedPiles(line)

    def _neighbour(self, name: Any, distance: Any, way: Any, node: Any) -> Term:
        if word_of(way) == "beneath":
            if name != "card" or distance:
                raise Fault(self.at(name), say("name.beneath"), say("repair.beneath"))
            return self._beneath(node)
        if name == "piles" and not distance:
            return self._all_beyond(self.term(node, Type.PILE), word_of(way))
        if name != "pile":
            raise Fault(self.at(name), say("syntax.unexpected", word=name), nearest(name, ["pile"]))
        return Neighbour(self.term(node, Type.PILE), word_of(way), int(distance or 1))

    def _all_beyond(self, pile: Term, way: Any) -> Term:
        """`piles left of P`, the nearest first."""
        described = describe_piles(tuple(self.scope.groups.values()))
        longest = max([2, *(each.measured(_MEASURES[way]) for each in described)])
        self._count_copies(pile, longest - 1)
        beyond = Together(tuple(Only(Neighbour(pile, way, far)) for far in range(1, longest)))
        return self.scope.said(beyond, say(f"saying.piles_{way}", pile="{pile}"), pile=pile)

    def _fallback(self, first: Any, second: Any) -> Term:
        given = self.any_type(first), self.any_type(second)
        one, other = map(self.convert, given, [Type.PILES] * 2, (first, second))
        if given[0].type is given[1].type is Type.PILE:
            either = Nth(Together((one, other)), ONE)
            words = say("saying.or_else_one", one="{one}", other="{other}")
            return self.scope.said(either, words, one=one, other=other)
        self._count_copies(one, 1)
        is_wanted = Compare("=", Count(one), ZERO)
        both = Together((one, Where(other, "other pile", is_wanted)))
        words = say("saying.or_else", one="{one}", other="{other}")
        return self.scope.said(both, words, one=one, other=other)

    def _excepting(self, node: Any, exception: Any) -> Term:
        piles, excepted = self.term(node, Type.PILES), self.term(exception, Type.PILES)
        kept = tuple(pile for pile in fixed_piles(piles) if pile not in fixed_piles(excepted))
        if fixed_piles(piles) and fixed_piles(excepted):
            if not kept:
                raise Fault(self.at(exception), say("name.none_left"), say("repair.none_left"))
            return NamedPiles(kept)
        rest = Where(piles, _KEPT.name, Not(Among(_KEPT, excepted)))
        words = say("saying.apart", piles="{piles}", excepted="{excepted}")
        return self.scope.said(rest, words, piles=piles, excepted=excepted)

    def _but_first_in_rows(self, node: Any) -> Term:
        piles = self.term(node, Type.PILES)
        self._count_copies(piles, 1)
        first = Nth(InLine(piles, "row", PlaceOf(_KEPT, "row")), ONE)
        rest = Where(piles, _KEPT.name, Not(Compare("=", _KEPT, first)))
        return self.scope.said(rest, say("saying.but_first", piles="{piles}"), piles=piles)

    def _base(self, name: Any, node: Any) -> Term:
        """`the base card` or `the base rank`: what began the first foundation that has cards."""
        if name != "base":
            raise Fault(self.at(node), say("syntax.unexpected", word=word_of(node)))
        groups = [group for group in self.scope.groups.values() if group.kind is Kind.FOUNDATION]
        if not groups:
            raise Fault(
                self.at(name), say("name.no_base"), say("repair.declare", name="foundation")
            )
        begun = InState(piles_of(groups), "filled")
        card = EndCard(Nth(begun, ONE), "bottom")
        words = say(f"saying.base_{word_of(node)}")
        self.scope.said(card, words)
        return card if word_of(node) == "card" else self.scope.said(Attribute(card, "rank"), words)

    def _count_copies(self, term: Term, copies: int) -> None:
        for _ in range(copies):
            for _ in parts_of(term):
                self.scope.count_term(self.statement)

    def _qualified(self, qualifier: Any, node: Any) -> Term:
        word: Any = "_".join(qualifier.children)
        if word in ("largest", "smallest"):
            return self._extreme(self.term(node, Type.PILES), word)
        if word not in ("first", "last"):
            return InState(self.term(node, Type.PILES), word)
        return Nth(self.collection(node), ONE if word == "first" else None)

    def _extreme(self, piles: Term, word: str) -> Term:
        """The first of the piles that no other outdoes in size."""
        self._count_copies(piles, 1)
        one, other = Variable(Type.PILE, "measured pile"), Variable(Type.PILE, "rival pile")
        sizes = size_of(other), size_of(one)
        is_outdone = Some(piles, other.name, Compare(">" if word == "largest" else "<", *sizes))
        first = Nth(Where(piles, one.name, Not(is_outdone)), ONE)
        return self.scope.said(first, say(f"saying.{word}", piles="{piles}"), piles=piles)

    def _reordered(self, node: Any, way: Any) -> Term:
        piles = self.term(node, Type.PILES)
        if not (order := [*fixed_piles(piles)]) or self.scope.pack in order:
            raise Fault(self.at(way), say("name.not_fixed"), say("repair.not_fixed"))
        if "columns" in way.children:
            groups = self.scope.groups.values()
            places = {n: (g.first, g.place_of(n - g.first)[::-1]) for g in groups for n in g.piles}
            order.sort(key=places.__getitem__)
        ordered = NamedPiles(tuple(order[:: -1 if "backwards" in way.children else 1]))
        words = say(f"saying.{'_'.join(way.children)}", piles="{piles}")
        return self.scope.said(ordered, words, piles=piles)

    def _arithmetic(self, left: Any, sign: Any, right: Any) -> Term:
        return Arithmetic(
            word_of(sign), self.term(left, Type.NUMBER), self.term(right, Type.NUMBER)
        )


def _wrong_type(given: Expression, wanted: Type) -> Text:
    return say("type.wrong", found=say(f"type.{given.type}"), wanted=say(f"type.{wanted}"))


def _converted(given: Term, wanted: Type) -> Term | None:
    """A pile stands for its top card where a card is wanted, and a card for its rank or suit."""
    kind, fixed = given.type, fixed_piles(given)
    if kind is wanted:
        return given
    if kind is Type.PILE and wanted in (Type.PILES, Type.CARDS):
        return _converted(NamedPiles(fixed) if fixed else Only(given), wanted)
    if kind is Type.PILES and wanted is Type.CARDS:
        return CardsOf(given)
    if kind is Type.PILES and len(fixed) == 1:
        return _converted(NamedPile(fixed[0]), wanted)
    if kind is Type.PILE and wanted in (Type.CARD, Type.RANK, Type.SUIT, Type.COLOR):
        return _converted(EndCard(given), wanted)
    if kind is Type.CARD and wanted in (Type.RANK, Type.SUIT, Type.COLOR):
        return Attribute(given, cast(Any, wanted.value))
    match given, wanted:
        case Attribute(card, "rank"), Type.NUMBER:
            return Attribute(card, "value")
        case Constant(Type.RANK, value), Type.NUMBER:
            return Constant(wanted, value)
        case Constant(Type.NUMBER, value), Type.RANK if value in range(2, 11):
            return Constant(wanted, value)
    return None
