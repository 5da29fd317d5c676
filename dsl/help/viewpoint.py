"""What cards and piles are called at one place in a rule, and which forms have their own words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Any, Literal, Self, TypeVar, cast

from solrun.core import Catalogue, Form, Phrase, Rules, Saying, Term, Text, Type, Variable

from .memory import Memory
from .names import labelled
from .prose import ordinal
from .subjects import PLURAL_VERBS

say = Catalogue("solrun.dsl.help", "expressions.toml")
# What the player does with the card that a rule speaks of.
Role = Literal["moved", "several", "chosen", "paired", "swapped"]
_Words = TypeVar("_Words")


class Viewpoint:
    """It never changes. Each part of a rule that names things otherwise gets a copy."""

    def __init__(self, rules: Rules) -> None:
        self.rules = labelled(rules)
        self.memory = Memory(rules)
        self.in_deal = False
        self._role: Role = "moved"
        self._names: Mapping[str, Text] = {}
        self._tops: Mapping[str, Text] = {}
        self._loops: Mapping[str, str] = {}
        self._sayings: dict[int, list[Saying]] = {}
        for saying in (saying for saying in rules.sayings if saying.forms):
            # A definition is lowered after those that it uses, and speaks for them.
            self._sayings.setdefault(id(saying.forms[0]), []).insert(0, saying)
        self._worded: dict[tuple[int, bool | None], tuple[Form, Any]] = {}

    def __copy__(self) -> Self:
        """A copy is about to name things otherwise, so it keeps none of these words."""
        inner = object.__new__(type(self))
        inner.__dict__ |= {**self.__dict__, "_worded": {}}
        return inner

    def _once(self, form: Form, holds: bool | None, word: Callable[[], _Words]) -> _Words:
        """Wordings are tried in turn, which would double the work at every level of a condition."""
        if (key := (id(form), holds)) not in self._worded:
            self._worded[key] = form, word()
        return cast(_Words, self._worded[key][1])

    def of_card(self, role: Role) -> Self:
        inner = copy(self)
        inner._role = role
        if role == "swapped":
            inner = inner.naming_top("source", say("paired.card"))
            return inner.naming_top("target", say("paired.second"))
        return inner.naming_top("partner", say("paired.second")) if role == "paired" else inner

    def after_the_move(self) -> Self:
        """The cards that were picked are no longer the top cards of their piles."""
        inner = copy(self)
        inner._tops = {}
        has_one_source = self._role in ("moved", "several", "chosen")
        return inner.naming("source", say("moved.left")) if has_one_source else inner

    def dealing(self) -> Self:
        inner = copy(self)
        inner.in_deal = True
        return inner

    def naming(self, name: str, words: Text) -> Self:
        inner = copy(self)
        inner._names = {**self._names, name: words}
        inner._tops = {n: each for n, each in self._tops.items() if n != name}
        return inner

    def naming_top(self, name: str, words: Text) -> Self:
        """With other words for the top card of a pile that a rule knows."""
        inner = copy(self)
        inner._tops = {**self._tops, name: words}
        return inner

    def within(self, name: str, item: str) -> Self:
        """In a loop over piles or cards, which are told apart by the order of their mention."""
        inner = copy(self)
        inner._loops = {**{n: each for n, each in self._loops.items() if n != name}, name: item}
        alike = [n for n, each in inner._loops.items() if each == item]
        keys = {1: ["that"], 2: ["former", "latter"]}.get(len(alike), ["named"] * len(alike))
        inner._names = {**self._names} | {
            n: say(f"item.{key}", item=say(f"item.{item}"), nth=ordinal(place))
            for place, (n, key) in enumerate(zip(alike, keys, strict=True), 1)
        }
        return inner

    def saying(self, forms: Iterable[Form]) -> Saying | None:
        """The saying for the first of these forms, or for the first few."""
        row = list(map(id, forms))
        sayings = self._sayings.get(row[0], ())
        return next((s for s in sayings if [*map(id, s.forms)] == row[: len(s.forms)]), None)

    def is_plain(self, *forms: Form) -> bool:
        """Whether no saying speaks for any of these, so that their parts may be spoken of."""
        return not any(id(form) in self._sayings for form in forms)

    def without_former(self, inner: Self, name: str, words: Text) -> Text:
        """Where a loop's own item goes unnamed, "the former pile" is "that pile" once more."""
        outer = [n for n, item in self._loops.items() if n != name and item == inner._loops[name]]

        def mended(language: str) -> str:
            told = words.render(language)
            if len(outer) != 1 or inner._names[name].render(language) in told:
                return told
            former, that = (each._names[outer[0]].render(language) for each in (inner, self))
            return told.replace(former, that)

        return Phrase(mended("en"), mended("ja"))

    def relative(self, name: str, clause: Text, many: bool = False) -> str | None:
        """An English clause that begins with a loop's item, as "that …" or "whose …"."""
        english, subject = str(clause), str(self._names[name])
        if not english.startswith(subject):
            return None
        possessive, _, rest = english.removeprefix(subject).partition(" ")
        verb, space, rest = rest.partition(" ")
        verb = PLURAL_VERBS.get(verb, verb) if many and not possessive else verb
        rest = rest.replace(f" and {subject}'s ", " and whose ")
        rest = rest.replace(f" and {subject} ", " and that ")
        return f"{'whose' if possessive else 'that'} {verb}{space}{rest}"

    def end_of_move(self, pile: Term) -> str | None:
        """`source` or `target`, if a term is that pile of a moved card."""
        if (
            self._role not in ("moved", "several")
            or not isinstance(pile, Variable)
            or not self.is_plain(pile)
        ):
            return None
        return pile.name if pile.name in {"source", "target"} - {*self._names} else None

    def is_the_pair(self, one: Term, other: Term) -> bool:
        """Whether these are the piles of the two cards of a pair."""
        names = [each.name for each in (one, other) if isinstance(each, Variable)]
        is_free = self.is_plain(one, other) and not {*names} & {*self._names}
        return self._role == "paired" and is_free and names == ["source", "partner"]

    def are_moved(self, cards: Term) -> bool:
        is_own = cards == Variable(Type.CARDS, "cards") and self.is_plain(cards)
        return is_own and self._role in ("moved", "several")
