"""Solvitaire's JSON, as it reads it and as it writes it."""

from __future__ import annotations

import re
from typing import Any

from solrun.core import FACE_DOWN, Game, Kind, PositionError, card_code, read_card, suit_of

from .cards import UNSEEN, UNSEEN_TEXT
from .sketch import Sketch, places_in
from .words import say

_KINDS = {
    "tableau piles": Kind.TABLEAU,
    "accordion": Kind.TABLEAU,
    "foundations": Kind.FOUNDATION,
    "hole": Kind.FOUNDATION,
    "cells": Kind.CELL,
    "stock": Kind.STOCK,
    "waste": Kind.WASTE,
    "reserve": Kind.RESERVE,
}
_TELLING_KEYS = {"tableau piles", "accordion", "sequences"}
# In its Gaps, whose aces are out of play, it writes the ace of spades for each gap.
_GAPS = "", "AS"


def holds_solvitaire(data: Any) -> bool:
    return isinstance(data, dict) and "piles" not in data and bool(_TELLING_KEYS & {*data})


def sketch_of_solvitaire(game: Game, data: dict[str, Any]) -> Sketch:
    # Small letters mean face down only in a game that has such cards.
    dealt = game.deal(1).piles
    tableau = b"".join(dealt[pile] for pile in game.rules.piles_of_kind(Kind.TABLEAU))
    hides = max(tableau, default=0) >= FACE_DOWN
    piles = {}
    for key, given in data.items():
        if key == "sequences":
            rows = [_listed(row) for row in _listed(given)]
            grid = [[None if word in _GAPS else _card(word, False) for word in row] for row in rows]
            piles[Kind.TABLEAU] = places_in(grid)
        elif kind := _KINDS.get(key):
            piles[kind] = _piles(game, kind, _listed(given), hides and kind is Kind.TABLEAU)
        else:
            raise PositionError(say("bad_key", key=key[:20]))
    return Sketch(game, piles)


def _listed(given: Any) -> list[Any]:
    """It writes an empty list as an empty string."""
    return given if isinstance(given, list) else [] if given == "" else [given]


def _piles(game: Game, kind: Kind, given: list[Any], hides: bool) -> list[bytes]:
    if kind in (Kind.TABLEAU, Kind.CELL) or any(isinstance(e, list) or not e for e in given):
        piles = [bytes(_card(word, hides) for word in _listed(pile)) for pile in given]
        return [pile for pile in piles if pile or kind is not Kind.FOUNDATION]
    cards = bytes(_card(word, hides) | FACE_DOWN * (kind is Kind.STOCK) for word in given)
    if kind is Kind.FOUNDATION:
        suits = dict.fromkeys(map(suit_of, cards))
        return [bytes(card for card in cards if suit_of(card) == suit) for suit in suits]
    return [bytes([c]) for c in cards] if len(game.rules.piles_of_kind(kind)) > 1 else [cards]


def _card(word: Any, hides: bool) -> int:
    if word in UNSEEN_TEXT:
        return UNSEEN
    card = read_card(word) if isinstance(word, str) else None
    if numbered := isinstance(word, str) and re.fullmatch("(1[123]?)([cdhs])", word.lower()):
        card = card_code(int(numbered[1]), "cdhs".index(numbered[2]))
    if card is None:
        raise PositionError(say("bad_word", word=str(word)[:20]))
    return card | FACE_DOWN * (hides and word[-1].islower())
