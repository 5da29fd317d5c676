"""Tests: the expressions that hold or fail."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from ...freezing import field, frozen
from ...text import Text
from ..form import NONE, Bounds, Footprint, Form, Indices, Place, cost_of
from ..order import Order, SuitSense
from ..reach import Reach, suit_sense_of
from .typed import Comparison, Pure, Simple, Type, Typed, in_loop, loop_cost

if TYPE_CHECKING:
    from . import Term, Test


@frozen
class Some(Pure):
    """`any pile in A: …`. `every` and `no` are made of it and `Not`."""

    items: Term
    name: str
    test: Test
    type = Type.TRUTH

    def inner_bounds(self, part: Form, bounds: Bounds) -> Bounds:
        return bounds if part is self.items else in_loop(self.name, self.items, bounds)

    def cost(self, bounds: Bounds) -> int:
        return loop_cost(self.items, self.test.cost(bounds), bounds)


@frozen
class Facing(Pure):
    """`C is face up`, `C is face down`"""

    card: Term
    up: bool
    type = Type.TRUTH


@frozen
class HasRank(Pure):
    """`C is K`"""

    card: Term
    rank: int
    type = Type.TRUTH


@frozen
class Counting(Typed):
    """A test of how many cards some piles hold."""

    piles: Term
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint(counts=self.piles.may_be(bounds))

    def own_cost(self, bounds: Bounds) -> int:
        return 1 + (self.piles.most(bounds) if self.piles.type is Type.PILES else 0)


@frozen
class Empty(Counting):
    """`A is empty`"""


@frozen
class AllOn(Counting):
    """`all cards are on A`, `all cards are removed`"""


@frozen
class AllFaceUp(Typed):
    """`all cards are face up`"""

    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint(searches=bounds.every_pile)

    def own_cost(self, bounds: Bounds) -> int:
        return bounds.pile_count + bounds.cards // 4


@frozen
class Complete(Simple):
    """`P is complete`"""

    pile: Term
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        piles = self.pile.may_be(bounds)
        return Footprint(counts=piles, sees=piles, searches=piles & bounds.deep)


@frozen
class LiesOn(Simple):
    """`C is one above D by suit`, `C matches D by rank`"""

    card: Term
    below: Term
    order: Order
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint(suits=self.order.match.suit_sense)


@frozen
class Fits(Typed):
    """`C fits on A`: one of the piles takes the card by its building or space rule.

    `asks` repeats the conditions of those rules, so that their reading and their work count here.
    """

    card: Term
    piles: Term
    asks: tuple[Condition, ...] = field(default=(), compare=False)
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        piles = bounds.whole_groups(self.piles.may_be(bounds))
        return Footprint(counts=piles, searches=piles, singles_out=piles, suits=SuitSense.SUIT)

    def inner_bounds(self, part: Form, bounds: Bounds) -> Bounds:
        if not isinstance(part, Condition):
            return bounds
        return bounds.naming(source=bounds.every_pile, target=self.piles.may_be(bounds))

    def cost(self, bounds: Bounds) -> int:
        widest = max((len(bounds.groups[pile]) for pile in self.piles.may_be(bounds)), default=0)
        each = 1 + widest // 4 + cost_of(self.asks, bounds)
        return self.card.cost(bounds) + loop_cost(self.piles, each, bounds)


@frozen
class IsRun(Typed):
    """`P is a run down by suit`, `cards of A are complete runs up by suit`"""

    cards: Term
    order: Order
    complete: bool
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint(suits=self.order.match.suit_sense)

    def own_cost(self, bounds: Bounds) -> int:
        return bounds.cards


@frozen
class Touches(Simple):
    """`P touches Q`"""

    pile: Term
    other: Term
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint(singles_out=self.pile.may_be(bounds) | self.other.may_be(bounds))


@frozen
class Among(Typed):
    """`P is in A`, `C is in A`"""

    item: Term
    items: Term
    type = Type.TRUTH

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint(suits=SuitSense.BLIND if self.item.type is Type.PILE else SuitSense.SUIT)

    def own_cost(self, bounds: Bounds) -> int:
        return 1 + self.items.scan(bounds)


@frozen
class Compare(Pure):
    """Of numbers, ranks, suits, colours or piles. Cards are compared by an `Attribute`."""

    sign: Comparison
    left: Term
    right: Term
    type = Type.TRUTH


@frozen
class Not(Pure):
    """`not …`"""

    test: Test
    type = Type.TRUTH


@frozen
class Join(Pure):
    """`… and …`, `… or …`"""

    word: Literal["and", "or"]
    left: Test
    right: Test
    type = Type.TRUTH


@frozen
class Call(Form):
    """A use of a plugin's rule, which can reach every pile but only its own plugin's memory.

    A `reach` narrows that. It changes no play, and the rule is held to it whenever it runs.
    """

    plugin: str
    rule: str
    arguments: tuple[tuple[str, Term], ...]
    reach: Reach | None = field(default=None, compare=False)

    def own_footprint(self, bounds: Bounds) -> Footprint:
        own = f"{self.plugin}."
        memory = frozenset(n for n, name in enumerate(bounds.values) if name.startswith(own))
        if (reach := self.reach) is None:
            return bounds.everything._replace(recalls=memory, sets=memory, shuffles=False)

        def piles(*names: str) -> Indices:
            return NONE.union(*(t.may_be(bounds) for name, t in self.arguments if name in names))

        # Several piles come in their order, which tells them apart.
        in_order = [name for name, term in self.arguments if term.most(bounds) > 1]
        return Footprint(
            counts=piles(*reach.sizes, *reach.ends, *reach.cards, *reach.takes_from),
            sees=piles(*reach.ends, *reach.cards),
            searches=piles(*reach.cards),
            disturbs=piles(*reach.takes_from),
            # A pair that it offers goes to the discard.
            adds_to=piles(*reach.adds_to) | (bounds.discard if reach.takes_from else NONE),
            singles_out=piles(*reach.places, *in_order),
            recalls=memory,
            sets=memory,
            suits=suit_sense_of(reach),
        )

    def own_cost(self, bounds: Bounds) -> int:
        return bounds.cards + bounds.pile_count


@frozen
class PluginTest(Pure):
    """`plugin.condition(…)`"""

    call: Call
    type = Type.TRUTH


@frozen
class Condition(Form):
    """A `when` line, with the reason that a player is given when it fails."""

    test: Test
    reason: Text = field(compare=False)
    place: Place | None = field(default=None, compare=False)

    def own_footprint(self, bounds: Bounds) -> Footprint:
        return Footprint()

    def own_cost(self, bounds: Bounds) -> int:
        return 0
