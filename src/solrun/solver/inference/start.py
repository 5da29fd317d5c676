"""What a search may take for granted, given the position that it starts from."""

from __future__ import annotations

from solrun.core import FACE_DOWN, Game, Group, Position, fixed_piles, variables_in

from .dominance import group_of_whole_runs, lone_cards
from .one_suit import are_homes_in_order, one_suit_sources
from .open_homes import has_one_pile_a_suit, open_home_sources
from .plan import Plan, plain_table, plan_of, taken_from
from .reading import goal_of, is_settled, rules_of
from .safety import Safety, safety_from, safety_of
from .short_cut import ShortCut, need
from .symmetry import bases_are_fixed
from .talon import Talon, talon_of


@ShortCut
def regular(position: Position) -> bool:
    """That every card is there and the automatic steps have run, as after any move."""
    is_whole = sum(map(len, position.piles)) == position.game.rules.deck.size
    need(is_whole and is_settled(position), "irregular")
    return True


@ShortCut
def talon_at(position: Position) -> Talon:
    """The talon as one pile, from which any card that turning reaches can be played."""
    game, piles = position.game, position.piles
    talon = talon_of.required(game)
    need(talon.redeal, "no_redeal", talon.turn)
    need(talon.piles <= goal_of.required(game), "talon_stays", game.rules.win)
    if talon.hand is not None:
        hand, waste = (game.piles[pile].group for pile in (talon.hand, talon.waste))
        is_alike = _routes(game, talon, hand) == _routes(game, talon, waste)
        need(is_alike, "hand_apart", dict(hand.lines + waste.lines).get("plays", talon.turn))
    held = b"" if talon.hand is None else piles[talon.hand]
    need(max(held + piles[talon.waste], default=0) < FACE_DOWN and len(held) < 2, "irregular")
    regular.required(position)
    rules = plain_table.required(game)
    for taker in (taker for group in rules.groups for taker in group.takers):
        for condition in taker.conditions:
            need("source" not in variables_in(condition), "touches_talon", condition)
    return talon


def _routes(game: Game, talon: Talon, group: Group) -> set[object]:
    """Where a group's card may be played, and whether onto cards or into spaces."""
    rules = rules_of(game)
    return {
        (target, taken_from(rules.group_of[target], group))
        for rule in rules.moves
        if rule not in talon.rules and group.first in fixed_piles(rule.sources)
        for target in fixed_piles(rule.targets)
    }


@ShortCut
def plan_at(position: Position) -> Plan:
    """With the talon as one pile, which it must be if it has a redeal or a hand."""
    talon = talon_of(position.game)
    is_one_pile = talon and (talon.redeal or talon.hand is not None)
    talon = talon_at.required(position) if is_one_pile else None
    regular.required(position)
    return plan_of(position.game, talon, bases_are_fixed(position))


@ShortCut
def safety_at(position: Position) -> Safety:
    safety = safety_of.required(position.game)
    plan_at.required(position)
    return safety_from(position) or safety


@ShortCut
def whole_runs_at(position: Position) -> Group:
    group = group_of_whole_runs.required(position.game)
    plan_at.required(position)
    return group


@ShortCut
def lone_cards_at(position: Position) -> int:
    cards = lone_cards.required(position.game)
    plan_at.required(position)
    return cards


@ShortCut
def one_suit_at(position: Position) -> frozenset[int]:
    sources = one_suit_sources.required(position.game)
    plan_at.required(position)
    need(are_homes_in_order(position), "irregular")
    return sources


@ShortCut
def open_homes_at(position: Position) -> frozenset[int]:
    sources = open_home_sources.required(position.game)
    regular.required(position)
    need(has_one_pile_a_suit(position), "base_may_change")
    return sources
