"""Finds a stock, hand and waste that nothing else in the game meddles with."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from solrun.core import (
    Deal,
    Game,
    Gather,
    Kind,
    MoveKind,
    MoveRule,
    NamedPile,
    NamedPiles,
    Origin,
    Pick,
    Step,
    Transfer,
    fixed_piles,
)

from .reading import demands_of, goal_of, need_bare, rules_in_play
from .short_cut import ShortCut, need, off
from .vocabulary import BUILDING, PLAIN

_TURNING = PLAIN.plus({MoveRule: "action conditions steps", MoveKind: "action"})
_REDEALING = _TURNING.plus({MoveRule: "limit counter"})


class Talon(NamedTuple):
    """Turning it changes only these piles, and other rules only play their top cards."""

    stock: int
    hand: int | None
    waste: int
    at_a_time: int
    turn: MoveRule
    redeal: MoveRule | None
    rules: tuple[MoveRule, ...]
    endless: bool

    @property
    def piles(self) -> set[int]:
        return {self.stock, self.waste} | (set() if self.hand is None else {self.hand})

    def as_one_pile(self, piles: tuple[int, ...]) -> tuple[int, ...]:
        """These piles, with the waste standing for the hand."""
        return tuple(dict.fromkeys(self.waste if pile == self.hand else pile for pile in piles))

    def loosened(self) -> Talon:
        """The talon of an easier game, in which any of its cards may be played at any time."""
        return self._replace(at_a_time=1, endless=True)


@ShortCut
def talon_of(game: Game) -> Talon:
    rules = rules_in_play.required(game)
    stocks, hands, wastes = map(rules.piles_of_kind, (Kind.STOCK, Kind.HAND, Kind.WASTE))
    need(len(stocks) == len(wastes) == 1 and len(hands) < 2 and game.actions, "no_talon")
    stock, waste, hand = stocks[0], wastes[0], next(iter(hands), None)
    BUILDING.check(tuple(rules.group_of[pile] for pile in (stock, waste, *hands)))
    need(
        not rules.group_of[waste].capacity,
        "touches_talon",
        rules.group_of[waste].line_of("capacity"),
    )

    actions = [rule for rule in rules.moves if rule.kind is MoveKind.ACTION]
    gathering = (Gather(NamedPiles(wastes), NamedPile(stock)),)
    redeal = next((rule for rule in actions if rule.steps == gathering), None)
    if (turn := next((rule for rule in actions if rule is not redeal), None)) is None:
        raise off("no_talon")
    own, at_a_time = [turn], _cards_turned(turn, stock, hand, waste)
    if redeal:
        _REDEALING.check(redeal)
        need(demands_of(redeal.conditions) == ({stock, *hands}, {waste}, []), "own_turning", redeal)
        own.append(redeal)
    if hands:
        laying = MoveRule(
            "",
            MoveKind.MOVE,
            sources=NamedPiles(hands),
            targets=NamedPiles(wastes),
            ignores_building=True,
        )
        own += (laid := [r for r in rules.moves if replace(r, origin=Origin.WRITTEN) == laying])
        need(laid, "own_turning", turn)
    endless = redeal is not None and redeal.limit is None
    talon = Talon(stock, hand, waste, at_a_time, turn, redeal, tuple(own), endless)
    _need_left_alone(game, talon)
    return talon


def _cards_turned(turn: MoveRule, stock: int, hand: int | None, waste: int) -> int:
    _TURNING.check(turn)
    count = next((step.rounds for step in turn.steps if isinstance(step, Deal)), 0)
    steps: tuple[Step, ...] = (Deal(count, NamedPile(stock), NamedPiles((waste,))),)
    if hand is not None:
        held = NamedPiles((hand,))
        steps = Transfer("all", held, NamedPile(waste)), Deal(1, NamedPile(stock), held)
    need(
        turn.steps == steps and demands_of(turn.conditions) == (set(), {stock}, []),
        "own_turning",
        turn,
    )
    return count


def _need_left_alone(game: Game, talon: Talon) -> None:
    rules, piles = game.facts.rules, talon.piles
    for rule in (rule for rule in rules.moves if rule not in talon.rules):
        need_bare(rule)
        need(rule.kind is MoveKind.MOVE, "removes", rule)
        sources = piles.intersection(fixed_piles(rule.sources))
        only_plays = piles.isdisjoint(fixed_piles(rule.targets)) and talon.stock not in sources
        need(only_plays and (not sources or rule.lift.pick is Pick.TOP), "touches_talon", rule)
    counter = talon.redeal.counter if talon.redeal else None
    # A win by emptying piles is judged by how many cards are left, wherever the talon has them.
    judged_apart = rules.win if goal_of(game) else None
    for fact in game.facts.each:
        if not isinstance(fact.statement, MoveRule) and fact.statement is not judged_apart:
            does = fact.footprint
            is_apart = piles.isdisjoint(does.piles) and counter not in does.recalls | does.sets
            need(is_apart, "touches_talon", fact)
