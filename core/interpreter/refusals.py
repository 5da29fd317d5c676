"""Why a move is refused, in a player's words.

Every rule that could have allowed the move is asked, and the nearest miss gives the reason.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise, starmap
from typing import TYPE_CHECKING, NamedTuple

from ..cards import FACE_DOWN, card_name, rank_name, rank_of
from ..forms.board import Board
from ..forms.evaluation import first_failure
from ..forms.plugin_calls import PlainOffer
from ..model.expressions import fixed_piles
from ..model.groups import Pick
from ..model.rules import MoveKind, MoveRule
from ..text import Text, listing, say
from ..wording import building_words, lift_words, match_words, set_words, space_words
from .move import Move
from .movers import (
    CardMover,
    InnerMover,
    Mover,
    Pairer,
    PluginMover,
    Remover,
    SetRemover,
    Swapper,
    bind,
)

if TYPE_CHECKING:
    from .position import Position


class Attempt(NamedTuple):
    """What a player tries: cards to a `target`, a pair with a `partner`, a lone card, or an action.

    `kind` tells a removal of a lone card from a turn, and a swap from a move, where that is known.
    A set has its further piles in `others`. With `alone`, only the card at depth `count` is meant.
    """

    source: int | None = None
    count: int = 1  # type: ignore[assignment]
    target: int | None = None
    partner: int | None = None
    action: str | None = None
    kind: MoveKind | None = None
    others: tuple[int, ...] = ()
    alone: bool = False

    def means(self, move: Move) -> bool:
        if self.action or move.action:
            return self.action == move.action
        if self.others or move.others:
            return sorted([self.source or 0, *self.others]) == [move.source, *move.others]
        if move.kind is MoveKind.SWAP:
            same_piles = {self.source, self.target} == {move.source, move.target}
            return same_piles and self.count == 1 and self.kind in (None, move.kind)
        same_cards = {self.source, self.partner} == {move.source, move.partner}
        same_way = (self.count, self.target) == (move.depth, move.target)
        same_way &= not self.alone or move.count == 1
        return same_cards and same_way and self.kind in (None, move.kind)


class Nearness(IntEnum):
    NO_RULE = 0
    NO_CARD = 1
    CANNOT_LIFT = 2
    MISFIT = 3
    CONDITION = 4
    NOT_NOW = 5


class Refusal(NamedTuple):
    reason: Text
    rule: MoveRule | None = None
    nearness: Nearness = Nearness.NO_RULE


def refusal(position: Position, attempt: Attempt) -> Refusal:
    game, moves = position.game, position.legal_moves()
    if not moves and position.outcome != "lost":
        return Refusal(say("refusal.game_over"), None, Nearness.NOT_NOW)
    if moves and (rule := moves[0].rule).compulsory:
        reason = say("refusal.compulsory", rule=rule.says or say("refusal.such_as", move=moves[0]))
        return Refusal(reason, rule, Nearness.NOT_NOW)
    board = game.prepared(position)
    if attempt.source is None:
        found = [_condition(board, m) for m in game.movers if m.rule.action == attempt.action]
        return found[0] if found else Refusal(say("refusal.no_such_move"))
    offer = (attempt.source, attempt.count, attempt.target, attempt.partner)
    if not 1 <= attempt.count <= len(board.piles[attempt.source]):
        key = "refusal.too_few" if board.piles[attempt.source] else "refusal.empty"
        return Refusal(say(key, pile=game.piles[attempt.source].label), None, Nearness.NO_RULE)
    found = [each for mover in game.movers for each in _by_any_rule(board, mover, attempt, offer)]
    return max(found, key=lambda each: each.nearness, default=_no_rule(position, board, offer))


def _by_any_rule(
    board: Board, mover: Mover, attempt: Attempt, offer: PlainOffer
) -> Iterator[Refusal]:
    if isinstance(mover, SetRemover):
        piles = [pile for pile in (attempt.source, attempt.partner) if pile is not None]
        if attempt.target is None and attempt.count == 1:
            yield from _by_set(board, mover, sorted([*piles, *attempt.others]))
    elif isinstance(mover, Swapper):
        if attempt.target is not None and attempt.count == 1:
            yield from _by_swap(board, mover, offer[0], attempt.target)
            yield from _by_swap(board, mover, attempt.target, offer[0])
    elif not attempt.others and attempt.kind is not MoveKind.SWAP:
        yield from _by_rule(board, mover, offer)


def _by_set(board: Board, mover: SetRemover, piles: list[int]) -> Iterator[Refusal]:
    rule, judge = mover.rule, mover.judge
    if not set(piles) <= set(mover.sources(board)):
        return
    reasons = [say("refusal.same_pile")] if len(set(piles)) < len(piles) else []
    for reason in (*reasons, *(_unavailable(board, mover, (n, 1, None, None)) for n in piles)):
        if reason:
            yield Refusal(reason, rule, Nearness.NO_CARD)
            return
    cards = mover.bind_set(board, piles)
    fits = all(judge.may_join(cards[:n], card) for n, card in enumerate(cards))
    apart = judge.card_set.in_a_row and not all(starmap(mover.are_neighbours, pairwise(piles)))
    if fits and judge.is_whole(cards) and not apart:
        yield _condition(board, mover)
    else:
        given = listing(map(card_name, cards))
        reason = say("refusal.no_set", cards=given, set=set_words(rule), count=len(cards))
        yield Refusal(reason, rule, Nearness.MISFIT)


def _by_swap(board: Board, mover: Swapper, source: int, target: int) -> Iterator[Refusal]:
    if not board.piles[source] or not board.piles[target]:
        return
    bind(board, (source, 1, target, None))
    if source in mover.sources(board) and target in mover.targets(board):
        if reason := _unavailable(board, mover, (source, 1, None, target)):
            yield Refusal(reason, mover.rule, Nearness.NO_CARD)
        else:
            yield _condition(board, mover)


def _by_rule(board: Board, mover: Mover, offer: PlainOffer) -> Iterator[Refusal]:
    rule, (source, count, target, partner) = mover.rule, offer
    mover.bind(board, offer)
    if isinstance(mover, PluginMover):
        if offer in mover.caller.offers(board):
            yield _condition(board, mover)
        elif reason := mover.caller.why_not(board, offer):
            yield Refusal(reason, rule, Nearness.CONDITION)
        return
    tried = MoveKind.MOVE if target is not None else MoveKind.PAIR if partner is not None else None
    if rule.kind not in ([tried] if tried else [MoveKind.REMOVE, MoveKind.TURN]):
        return
    if source not in mover.sources(board):
        return
    other = partner if target is None else target
    if other is not None and other not in mover.targets(board):
        if rule.targets and not fixed_piles(rule.targets):
            bounds = mover.game.rules.bounds.naming(source=frozenset([source]))
            if rule.says or other in rule.targets.may_be(bounds):
                yield Refusal(rule.says or say("refusal.out_of_reach"), rule, Nearness.NO_CARD)
        return
    if reason := _unavailable(board, mover, offer):
        yield Refusal(reason, rule, Nearness.NO_CARD)
    elif isinstance(mover, CardMover) and count not in mover.lifters[source](board.piles[source]):
        yield Refusal(rule.says or lift_words(rule.lift), rule, Nearness.CANNOT_LIFT)
    elif reason := _misfit(board, mover, offer):
        yield Refusal(reason, rule, Nearness.MISFIT)
    else:
        yield _condition(board, mover, offer)


def _unavailable(board: Board, mover: Mover, offer: PlainOffer) -> Text | None:
    source, count, target, partner = offer
    if source in (target, partner):
        return say("refusal.same_pile")
    for index, depth in [(source, count)] + ([] if partner is None else [(partner, 1)]):
        if not (pile := board.piles[index]):
            return say("refusal.empty", pile=mover.game.piles[index].label)
        face_down = max(pile[-depth:]) >= FACE_DOWN
        if face_down != (mover.rule.kind is MoveKind.TURN):
            return say("refusal.face_down" if face_down else "refusal.face_up")
        if not mover.is_free(board, index, partner if index == source else source):
            return say("refusal.covered", card=_card(pile[-1]))
    return None


def _misfit(board: Board, mover: Mover, offer: PlainOffer) -> Text | None:
    rule, (source, count, target, partner) = mover.rule, offer
    card = board.piles[source][-count]
    if isinstance(mover, Remover) and not mover.mask >> card & 1:
        ranks = listing(map(rank_name, rule.ranks), "or")
        return say("refusal.not_alone", card=card_name(card), ranks=ranks)
    if isinstance(mover, Pairer) and partner is not None:
        other = board.piles[partner][-1]
        if mover.partners[card] >> other & 1:
            return None
        cards = {"card": card_name(card), "other": card_name(other)}
        if rule.total not in (None, total := sum(map(mover.game.rules.deck.worth, (card, other)))):
            return say("refusal.wrong_total", total=total, wanted=rule.total, **cards)
        return say("refusal.no_pair", match=match_words(rule.match), **cards)
    if isinstance(mover, CardMover) and target is not None:
        reason = _not_taken(board, mover, source, count, target)
        return reason and _cannot_go(board, mover, offer, reason)
    return None


def _not_taken(board: Board, mover: CardMover, source: int, count: int, target: int) -> Text | None:
    game, pile = mover.game, board.piles[target]
    taker, card = game.receivers[target], board.piles[source][-count]
    group = taker.group
    if len(pile) + (1 if isinstance(mover, InnerMover) else count) > taker.capacity:
        return say("refusal.full", pile=game.piles[target].label, count=taker.capacity)
    if mover.rule.ignores_building:
        return None
    if pile and not taker.deep and group.stops and rank_of(pile[-1]) == group.stops[taker.offset]:
        return say("refusal.stop", rank=rank_name(rank_of(pile[-1])))
    fits = dict(mover.wanted(board)).get(target, 0) >> card & 1
    fits = fits and taker.bears_out(pile, board.bound["cards"])
    if not fits or not taker.takes_from(game.piles[source].group.name, pile):
        if pile and pile[-1] >= FACE_DOWN:
            return say("refusal.onto_face_down")
        if pile:
            return building_words(game.rules, group, taker.offset)
        return space_words(game.rules, group, taker.offset, board.piles)
    failed = first_failure(taker.building if pile else taker.space, board)
    return failed.reason if failed else None


def _condition(board: Board, mover: Mover, offer: PlainOffer | None = None) -> Refusal:
    rule = mover.rule
    if rule.counter is not None and board.values[rule.counter] >= (rule.limit or 0):
        key = "refusal.used_up_this_pass" if rule.each_pass else "refusal.used_up"
        return Refusal(say(key, count=rule.limit), rule, Nearness.CONDITION)
    failed = first_failure(mover.conditions, board)
    if failed is None:
        return Refusal(say("refusal.no_such_move"), rule)
    reason = _cannot_go(board, mover, offer, failed.reason) if offer else failed.reason
    return Refusal(reason, rule, Nearness.CONDITION)


def _cannot_go(board: Board, mover: Mover, offer: PlainOffer, reason: Text) -> Text:
    source, count, target, _ = offer
    if target is None:
        return reason
    card = _card(board.piles[source][-count])
    if pile := board.piles[target]:
        return say("refusal.cannot_go_on", card=card, other=_card(pile[-1]), reason=reason)
    label = mover.game.piles[target].label
    return say("refusal.cannot_go_to", card=card, pile=label, reason=reason)


def _no_rule(position: Position, board: Board, offer: PlainOffer) -> Refusal:
    game, (source, count, target, partner) = position.game, offer
    origin = game.piles[source].group.label
    if board.piles[source][-count] >= FACE_DOWN:
        return Refusal(say("refusal.face_down"))
    if target is not None:
        destination = game.piles[target].group.label
        return Refusal(say("refusal.no_route", source=origin, target=destination))
    if count > 1 and game.piles[source].group.lift.pick is Pick.TOP:
        return Refusal(say("lift.top"))
    return Refusal(say("refusal.no_pairing" if partner is not None else "refusal.stays"))


def _card(code: int) -> Text | str:
    return say("card.face_down") if code >= FACE_DOWN else card_name(code)
