"""A table as other programs give it: piles by their kind, with some cards left to be understood."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from solrun.core import (
    FACE_DOWN,
    TURN_UP,
    Direction,
    Game,
    Group,
    Kind,
    Order,
    Pick,
    Position,
    PositionError,
    Text,
    card_code,
    rank_of,
    suit_of,
    write_card,
)

from .cards import UNSEEN, suit_up_to
from .words import say

_PLAYED_TO = (Kind.FOUNDATION, Kind.CELL, Kind.WASTE)


class Sketch:
    """Each pile is from its bottom card up, and may hold `UNSEEN`.

    With `only_tops`, the board gives just the top card of each tableau pile.
    """

    def __init__(
        self,
        game: Game,
        piles: dict[Kind, list[bytes]],
        only_tops: bool = False,
        notes: Iterable[Text] = (),
    ) -> None:
        self._game, self._piles, self._only_tops = game, piles, only_tops
        self._notes = list(notes)

    def position(self, unseen: bool) -> tuple[Position, list[Text]]:
        game, table = self._game, [b""] * len(self._game.piles)
        self._fill_unseen(unseen)
        self._complete_foundations()
        self._complete_tableau()
        for kind, given in self._piles.items():
            places = game.rules.piles_of_kind(kind)
            if any(given[len(places) :]):
                is_plain = kind is Kind.RESERVE or (kind in (Kind.STOCK, Kind.WASTE) and places)
                key = "no_room.pile" if is_plain else f"no_room.{kind}"
                raise PositionError(say(key, given=len(given), count=len(places)))
            for index, pile in zip(places, given, strict=False):
                table[index] = pile
        groups = {
            group.name: [list(map(write_card, table[index])) for index in group.piles]
            for group in game.rules.groups
        }
        position = game.position({"piles": groups})
        named = len(table if self._only_tops else self._piles.get(Kind.TABLEAU, []))
        return position, [*self._notes, *_oddities(position, named)]

    def _missing(self) -> Counter[int]:
        cards = b"".join(pile for piles in self._piles.values() for pile in piles)
        return missing_from(self._game, (card for card in cards if card != UNSEEN))

    def _fill_unseen(self, is_allowed: bool) -> None:
        if count := sum(pile.count(UNSEEN) for piles in self._piles.values() for pile in piles):
            self._complete_suits()
            spare = iter(take_unseen(self._missing(), count, is_allowed))
            for piles in self._piles.values():
                piles[:] = [bytes(next(spare) if c == UNSEEN else c for c in p) for p in piles]

    def _complete_tableau(self) -> None:
        """Where piles only ever move whole, what lies under their top cards cannot matter."""
        piles, missing = self._piles.get(Kind.TABLEAU), bytes(sorted(self._missing().elements()))
        picks = {rule.lift.pick for rule in self._game.rules.moves if not rule.action}
        if self._only_tops and piles and missing and picks == {Pick.WHOLE_PILE}:
            piles[0] = missing + piles[0]
            self._notes.append(say("note.under_first_pile", count=len(missing)))

    def _complete_suits(self) -> None:
        """A lone 3♥ stands for A♥ 2♥ 3♥, if the board has neither of the others."""
        homes = self._piles.get(Kind.FOUNDATION, [])
        for number, pile in enumerate(homes):
            if len(pile) == 1 and pile[0] < FACE_DOWN and self._direction() is Direction.UP:
                run = suit_up_to(pile[0])
                homes[number] = pile if Counter(run[:-1]) - self._missing() else run

    def _complete_foundations(self) -> None:
        self._complete_suits()
        self._add_starters()
        self._complete_wrapped_suits()
        homes, rules = self._piles.get(Kind.FOUNDATION, []), self._game.rules
        missing = bytes(sorted(self._missing().elements()))
        groups = [each for each in rules.groups if each.kind is Kind.FOUNDATION]
        if missing and homes and groups and all(map(_minds_only_its_top, groups)):
            homes[0] = missing + homes[0]
            self._notes.append(say("note.under_foundation", count=len(missing)))
        order = [starter.suit for starter in groups[0].starters] if len(groups) == 1 else []
        if all(homes) and len({*order}) == len(order):
            homes.sort(key=lambda pile: order.index(s) if (s := suit_of(pile[0])) in order else 4)
        is_partial = any(homes) and len(homes) < len(rules.piles_of_kind(Kind.FOUNDATION))
        if is_partial and foundations_differ(self._game):
            self._notes.append(say("note.which_foundations"))

    def _complete_wrapped_suits(self) -> None:
        """Where suits wrap round from a base rank, the cards missing below a top are under it."""
        order, missing = self._order(), self._missing()
        if not (order and order.direction is Direction.UP and order.wraps and missing):
            return
        homes = list(self._piles.get(Kind.FOUNDATION, []))
        for number, pile in enumerate(homes):
            while pile and missing[below := _card_below(pile[0])] > 0:
                missing[below] -= 1
                homes[number] = pile = bytes([below]) + pile
        if (
            len({rank_of(pile[0]) for pile in homes if pile}) == 1
            and self._game.rules.deck.packs == 1
        ):
            self._piles[Kind.FOUNDATION] = homes

    def _add_starters(self) -> None:
        """Cards that always begin the foundations may go without saying."""
        if not any(self._piles.get(Kind.FOUNDATION, [])):
            dealt, homes = self._game.deal(1).piles, self._game.rules.piles_of_kind(Kind.FOUNDATION)
            starters = [dealt[pile] for pile in homes]
            if (missing := self._missing()) and Counter(b"".join(starters)) == missing:
                self._piles[Kind.FOUNDATION] = starters

    def _direction(self) -> Direction | None:
        return order.direction if (order := self._order()) else None

    def _order(self) -> Order | None:
        homes = (group for group in self._game.rules.groups if group.kind is Kind.FOUNDATION)
        return next((group.building.order for group in homes if group.building), None)


def foundations_differ(game: Game) -> bool:
    """Whether it matters which foundation a suit is on."""
    groups = [group for group in game.rules.groups if group.kind is Kind.FOUNDATION]
    if len(groups) != 1:
        return bool(groups)
    building, space, stops = groups[0].building, groups[0].space, groups[0].stops
    by_pile = building.steps if building else (), space.ranks if space else (), stops
    return any(len({*each}) > 1 for each in by_pile)


def _minds_only_its_top(group: Group) -> bool:
    """Where a pile builds both ways at will, what is under its top cannot be told, nor matter."""
    building = group.building
    is_free = building and building.order.direction is Direction.EITHER and not building.conditions
    return bool(is_free) and group.capacity is None and not (group.space and group.space.base_rank)


def _card_below(card: int) -> int:
    return card_code(rank_of(card) - 1 or 13, suit_of(card))


def missing_from(game: Game, cards: Iterable[int]) -> Counter[int]:
    return Counter(game.rules.deck.in_play()) - Counter(bytes(cards).translate(TURN_UP))


def take_unseen(missing: Counter[int], count: int, is_allowed: bool) -> list[int]:
    """A face-down card for each of so many `??`."""
    if not is_allowed:
        raise PositionError(say("unseen.only_hints"))
    if count != missing.total():
        raise PositionError(say("unseen.miscounted", given=count, count=missing.total()))
    return [card | FACE_DOWN for card in sorted(missing.elements())]


def _oddities(position: Position, named: int) -> list[Text]:
    """What is strange about a board of so many piles, on which nothing seems to be played yet."""
    rules, dealt = position.game.rules, position.game.deal(1).piles
    for played_to in map(rules.piles_of_kind, _PLAYED_TO):
        if sum(len(position.piles[pile]) - len(dealt[pile]) for pile in played_to) > 0:
            return []
    tableau = rules.piles_of_kind(Kind.TABLEAU)
    given, usual = ([table[pile] for pile in tableau] for table in (position.piles, dealt))
    sizes, usual_sizes = [*map(len, given)], [*map(len, usual)]
    if sizes != usual_sizes and (lengths := [*filter(None, sizes)]) == row_lengths(usual_sizes):
        return [say("note.rows", given=_listed(lengths), usual=_listed(usual_sizes))]
    if named < (count := sum(map(bool, usual))):
        return [say("note.few_piles", given=named, usual=count)]
    if max(b"".join(usual), default=0) >= FACE_DOWN > max(b"".join(given), default=FACE_DOWN):
        return [say("note.all_face_up")]
    return []


def _listed(sizes: list[int]) -> str:
    return ", ".join(map(str, sizes))


def places_in(rows: list[list[int | None]]) -> list[bytes]:
    """The piles of a grid, row by row. None is a gap."""
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PositionError(say("uneven", row=number, given=len(row), count=len(rows[0])))
    return [b"" if card is None else bytes([card]) for row in rows for card in row]


def row_lengths(sizes: list[int]) -> list[int]:
    """How many cards lie in each row, when the piles have these sizes."""
    return [sum(size > depth for size in sizes) for depth in range(max(sizes, default=0))]
