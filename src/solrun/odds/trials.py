"""One deal, tried by the solver or played out by a player who cannot see hidden cards."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from solrun.core import Game, Position
from solrun.solver import Verdict, hint, is_won, solve

PLAYERS = ("solver", "hints", "random")
# A player gives up after this many moves, and the random one after so many that bring nothing new.
_MOST_MOVES, _MOST_IDLE_MOVES = 3000, 200


class Method(NamedTuple):
    """Who plays, and the budget for each deal. A node of any player but the solver is a move."""

    player: str = "solver"
    seconds: float | None = None
    nodes: int | None = None


class Trial(NamedTuple):
    """How a deal came out. For any player but the solver, unwinnable means only that it lost."""

    deal: int
    verdict: Verdict
    nodes: int
    seconds: float
    score: int | None = None


def try_deal(game: Game, deal: int, method: Method) -> Trial:
    began, position = time.process_time(), game.deal(deal)
    if method.player == "solver":
        result = solve(position, method.seconds, nodes=method.nodes, shorten=False)
        return Trial(deal, result.verdict, result.nodes, time.process_time() - began)
    play = _by_hints(position) if method.player == "hints" else _at_random(position, deal)
    moves = 0
    for after in islice(play, _MOST_MOVES):
        spent = time.process_time() - began
        if moves == method.nodes or (method.seconds and spent > method.seconds):
            return Trial(deal, Verdict.UNKNOWN, moves, spent)
        position, moves = after, moves + 1
    verdict = Verdict.WINNABLE if is_won(position) else Verdict.UNWINNABLE
    return Trial(deal, verdict, moves, time.process_time() - began, position.score)


def _by_hints(position: Position) -> Iterator[Position]:
    history: list[Position] = []
    while move := hint(position, history):
        history.append(position)
        position = position.play(move)
        yield position


def _at_random(position: Position, deal: int) -> Iterator[Position]:
    """Any legal move, but one that returns to an earlier position only if all of them do."""
    # Of a generator's methods, only `random` is promised to be the same in every Python.
    chance, seen, idle = Random(deal).random, {position.key}, 0
    while (moves := list(position.legal_moves())) and idle < _MOST_IDLE_MOVES:
        idle += 1
        while moves:
            after = position.game.after(position, moves.pop(int(chance() * len(moves))))
            if after.key not in seen:
                seen.add(after.key)
                idle = 0
                break
        position = after
        yield position
