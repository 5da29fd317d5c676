"""How hard the games that ship are for people, as `scripts/rate_games.py` found."""

from __future__ import annotations

import csv
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from solrun.core import Game

TABLE = Path(__file__).with_name("ratings.csv")


class Rating(NamedTuple):
    """What a player with a short look ahead, and one who plays at random, made of a game.

    `difficulty` runs from 1, the easiest, to 5, and is None in a game that has no win. `moves` is
    the typical length of a game that is played through. `skill` is 0 where choices make no
    difference, 1 where they make a little, 2 some and 3 much. `rules` is the fingerprint.
    """

    rules: str
    difficulty: int | None
    moves: int
    skill: int
    deals: int
    won: int
    random_deals: int
    random_won: int


def rate(game: Game, effort: float = 1) -> Rating:
    """Play the game for about half a second, times `effort`. The answer is the same every time.

    Raises `SolrunError` if its rules cannot be compiled, or go wrong in play.
    """
    from solrun.solver import rating

    return Rating(game.rules.fingerprint, *rating.measure(game, effort))


def rating_of(game_id: str, fingerprint: str | None = None) -> Rating | None:
    """None if the game has not been rated or, given a fingerprint, not under those rules."""
    rating = _shipped().get(game_id)
    return rating if rating and fingerprint in (None, rating.rules) else None


@cache
def _shipped() -> dict[str, Rating]:
    return read_ratings(TABLE)


def read_ratings(table: Path) -> dict[str, Rating]:
    with table.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        game: Rating(rules, int(difficulty) if difficulty else None, *map(int, counts))
        for game, rules, difficulty, *counts in rows
    }
