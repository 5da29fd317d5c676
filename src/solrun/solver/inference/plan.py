"""Where the cards of a game can go, if all its moves are plain. Proofs and compact spaces ask."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from solrun.core import (
    Building,
    Condition,
    Deal,
    Game,
    Group,
    Kind,
    Lift,
    MoveKind,
    MoveRule,
    NamedPile,
    NamedPiles,
    Pick,
    Reaction,
    Rules,
    Shape,
    Space,
    Timing,
    fixed_piles,
    keep_watch,
    variables_in,
)

from .reading import demands_of, goal_of, groups_of, need_bare, rules_in_play
from .short_cut import ShortCut, need, off
from .talon import Talon
from .vocabulary import BUILDING, PLAIN

# All of a game but its moves, which are judged one by one.
_TABLE = BUILDING.plus(
    {
        Rules: "reactions finish lose",
        Reaction: "timing steps",
        Timing: "before after automatic",
        Group: "lift",
        Lift: "pick order or_top stepped",
        Pick: "run complete_run any_face_up all_face_up whole_pile",
        Shape: "covers",
        Building: "conditions",
        Space: "base_rank one_per_suit complete_runs conditions",
    }
)
_TARGETS = BUILDING.plus({Space: "base_rank complete_runs conditions"})
_DEALING = PLAIN.plus({MoveRule: "action conditions steps", MoveKind: "action"})


class Feed(NamedTuple):
    """Piles whose cards are taken alike. `on_spaces` is what a space asks, if it takes them."""

    sources: tuple[int, ...]
    on_cards: bool
    on_spaces: tuple[Condition, ...] | None


class Landing(NamedTuple):
    targets: tuple[int, ...]
    feeds: tuple[Feed, ...]


class Removal(NamedTuple):
    """Cards of a `mask` go alone. With `partners`, each goes with one that lies on `others`."""

    sources: tuple[int, ...]
    mask: int
    others: tuple[int, ...] = ()
    partners: Sequence[int] | None = None


class Dealing(NamedTuple):
    """It `is_choosy` if it asks for more than cards in the stock."""

    action: str
    stock: int
    targets: tuple[int, ...]
    is_choosy: bool


class Plan(NamedTuple):
    landings: list[Landing]
    removals: list[Removal]
    dealings: list[Dealing]


@ShortCut
def plain_table(game: Game) -> Rules:
    """The rules, if their piles are of the usual kinds and no steps run with every move."""
    rules = rules_in_play.required(game)
    _TABLE.check(replace(rules, moves=()))
    for reaction in rules.reactions:
        need(reaction.timing is Timing.AUTOMATIC, "each_move", reaction)
    return rules


@lru_cache(maxsize=32)
def plan_of(game: Game, talon: Talon | None, based: bool) -> Plan:
    """With `talon`, its cards come from its waste. `based` says that base ranks cannot change.

    Raises `Unproved` at the first rule that is not plain.
    """
    rules, plan = plain_table.required(game), Plan([], [], [])
    routes: dict[tuple[int, ...], dict[tuple[bool, bool], list[int]]] = {}
    for rule in rules.moves:
        keep_watch()
        if talon and rule in talon.rules:
            continue
        if rule.kind is MoveKind.ACTION:
            plan.dealings.append(dealing_of(game, rule))
            continue
        _need_plain(game, rule, based)
        deck, sources = rules.deck, fixed_piles(rule.sources)
        if talon:
            sources = talon.as_one_pile(sources)
        if rule.kind is MoveKind.REMOVE:
            plan.removals.append(Removal(sources, deck.rank_mask(rule.ranks) or deck.any_card))
        elif rule.kind is MoveKind.PAIR:
            others, partners = fixed_piles(rule.targets), deck.partners(rule.total, rule.match)
            plan.removals.append(Removal(sources, deck.any_card, others, partners))
        else:
            for group in groups_of(rules, rule.targets):
                targets = tuple(t for t in fixed_piles(rule.targets) if t in group.piles)
                ways_in = routes.setdefault(targets, {})
                for source in sources:
                    ways_in.setdefault(taken_from(group, rules.group_of[source]), []).append(source)
    for targets, ways_in in routes.items():
        asked = (rules.group_of[targets[0]].space or Space()).conditions
        feeds = [
            Feed(tuple(dict.fromkeys(piles)), on_cards, asked if on_spaces else None)
            for (on_cards, on_spaces), piles in ways_in.items()
        ]
        plan.landings.append(Landing(targets, tuple(feeds)))
    return plan


def taken_from(target: Group, source: Group) -> tuple[bool, bool]:
    """Whether a group's cards, and its spaces, are open to the cards of another group."""
    on_cards, on_spaces = (
        not taker or not taker.sources or source.name in taker.sources
        for taker in (target.building, target.space)
    )
    return on_cards, on_spaces


def dealing_of(game: Game, rule: MoveRule) -> Dealing:
    """An action that deals from a pile that has cards to fixed piles, and does nothing else."""
    _DEALING.check(rule)
    deal = rule.steps[0] if len(rule.steps) == 1 else None
    if not isinstance(deal, Deal) or not isinstance(deal.source, NamedPile):
        raise off("other_action", rule)
    stock, targets, demands = (
        deal.source.pile,
        fixed_piles(deal.targets),
        demands_of(rule.conditions),
    )
    is_plain = deal == Deal(deal.rounds, NamedPile(stock), NamedPiles(targets))
    need(is_plain and stock in demands.filled and stock not in targets, "other_action", rule)
    need(max(stock, *targets) < len(game.piles), "other_action", rule)
    need(
        all(game.piles[pile].group.kind is not Kind.STOCK for pile in targets), "other_action", rule
    )
    is_choosy = any(demands_of([each]) != (set(), {stock}, []) for each in rule.conditions)
    return Dealing(rule.action, stock, targets * min(deal.rounds, game.rules.deck.size), is_choosy)


def _need_plain(game: Game, rule: MoveRule, based: bool) -> None:
    need_bare(rule)
    if rule.kind is not MoveKind.MOVE:
        _need_discard_unread(game)
        return
    for group in groups_of(game.rules, rule.targets):
        _TARGETS.check(tuple(group.takers))
        if group.capacity:
            need(rule.lift.pick is Pick.TOP, "run_to_limit", group.line_of("capacity"))
        if space := group.space:
            need(based or not space.base_rank, "base_may_change", space)
            for condition in space.conditions:
                need(not variables_in(condition), "choosy_space", condition)


def _need_discard_unread(game: Game) -> None:
    """Removed cards are not kept track of, so only a win by clearing piles may speak of them."""
    goal, win = goal_of(game), game.facts.rules.win
    need(not goal or game.discard not in goal, "reads_discard", win)
    for fact in game.facts.each:
        reads = fact.footprint.counts | fact.footprint.looks_at
        need(game.discard not in reads or (goal and fact.statement is win), "reads_discard", fact)
