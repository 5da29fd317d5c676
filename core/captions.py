"""A position in words: what an empty pile shows, what is remembered, and what a move does."""

from __future__ import annotations

from typing import NamedTuple

from .cards import (
    FACE_DOWN,
    JOKER,
    JOKER_RANK,
    RANKS,
    SUIT_SYMBOLS,
    SUITS,
    card_name,
    rank_name,
    rank_of,
)
from .interpreter.move import Move
from .interpreter.position import Position
from .model.expressions import Type
from .model.groups import Kind
from .model.rules import MoveKind, Value
from .text import Phrase, Text, listing, say
from .wording import any_of_ranks, space_ranks

_UNSET = Phrase("–")


class Shown(NamedTuple):
    """Something remembered that the player is shown. `card` is its code, if it is a card."""

    label: Text
    words: Text
    card: int | None = None


def shown_values(position: Position) -> list[Shown]:
    values = zip(position.game.rules.values, position.values, strict=False)
    return [_shown(value, value.label, number) for value, number in values if value.label]


def _shown(value: Value, label: Text, number: int) -> Shown:
    code = number - 1
    if value.words:
        return Shown(label, dict(enumerate(value.word_labels)).get(number, _UNSET))
    if value.kind is Type.NUMBER:
        return Shown(label, Phrase(str(number)))
    if value.kind is Type.CARD and 0 <= code <= JOKER:
        return Shown(label, Phrase(card_name(code)), code)
    if value.kind is Type.RANK and code in (*RANKS, JOKER_RANK):
        return Shown(label, Phrase(rank_name(code)))
    is_suit = value.kind is Type.SUIT and code in SUITS
    return Shown(label, Phrase(SUIT_SYMBOLS[code]) if is_suit else _UNSET)


def caption(position: Position, index: int) -> Text | None:
    """What an empty pile takes or, where building skips ranks, the rank that it needs next."""
    rules, pile = position.game.rules, position.piles[index]
    group = rules.group_of[index]
    offset = index - group.first
    if pile:
        building = group.building
        # Under conditions, the next rank may not be wanted at all.
        if not building or not building.steps or building.conditions:
            return None
        if rank_of(pile[-1]) in group.stops[offset:][:1]:
            return None
        wanted = rules.deck.next_ranks(building.order, rank_of(pile[-1]), building.steps[offset])
        return say("caption.next", ranks=listing(map(rank_name, wanted), "or")) if wanted else None
    if group.space and group.space.marks and (mark := group.space.marks[offset]):
        return mark
    if group.space and group.space.label:
        return group.space.label
    if group.space and group.space.complete_runs:
        lowest, highest = rank_name(rules.deck.ranks[0]), rank_name(rules.deck.ranks[-1])
        return say("caption.run", lowest=lowest, highest=highest)
    own = group.pile_labels[offset] if group.pile_labels else None
    ranks = space_ranks(group, offset, position.piles)
    if own and len(ranks) < 2:
        return own
    if ranks:
        return say("caption.space", ranks=any_of_ranks(ranks))
    return None if group.kind in (Kind.TABLEAU, Kind.RESERVE) else group.label


def move_words(position: Position, move: Move) -> Text:
    """A legal move with its cards named, such as "8♥ onto 9♠"."""
    piles = position.game.piles
    if move.source is None:
        return move.rule.label or Phrase(move.text)
    if not move.codes:
        return say("move.turn", pile=piles[move.source].label)
    card = card_name(move.codes[0])
    if move.kind is MoveKind.SET:
        return say("move.remove", card=listing(map(card_name, move.codes)))
    if move.kind is MoveKind.SWAP:
        return say("move.swap", card=card, other=card_name(move.codes[-1]))
    if move.kind is MoveKind.PAIR:
        return say("move.pair", card=card, other=card_name(move.codes[-1]))
    if move.target is None:
        return say("move.remove", card=card)
    cards = say("move.cards", card=card, count=move.count - 1) if move.count > 1 else card
    below, group = position.piles[move.target], piles[move.target].group
    if below and group.kind is Kind.TABLEAU and group.building and below[-1] < FACE_DOWN:
        return say("move.onto", cards=cards, other=card_name(below[-1]))
    return say("move.to", cards=cards, pile=piles[move.target].label)
