"""`solve`: a verdict on a position, within limits."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solrun.core import Move, Position, watching

from .budget import Budget, Limit, Spent
from .inference.reading import unscored
from .search.portfolio import styles_at
from .search.sharing import Verdict, search
from .search.short_wins import shorter_win
from .search.spaces import compact_kind
from .search.wins import is_won, replayed, shortened

__all__ = ["Result", "Verdict", "solve"]

_MOST_FORCED_MOVES = 1000


class _Findings(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]
    seconds: float
    nodes: int


class Result(_Findings):
    """`moves` win when played in order. `seconds` is CPU time, and `nodes` the positions tried.

    `limit` is the one that left the verdict unknown. It is no part of the tuple, which programs
    unpack into four.
    """

    limit: Limit | None = None


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    nodes: int | None = None,
    memory: int = 1 << 30,
    shorten: bool = True,
    short: bool = False,
    stop: Callable[[], bool] | None = None,
) -> Result:
    """Whether a player who sees every card can win, or finish a game that has no win.

    The verdict is unknown once the CPU `seconds`, the `nodes` or the bytes of `memory` are used up,
    or `stop` returns true. Unless time, memory or `stop` ends it, the answer is always the same.
    With `short`, the search goes on after a win, for one of fewer moves.
    """
    budget, limit = Budget(seconds, nodes, memory, stop), None
    try:
        with watching(budget.watch):
            verdict, moves = _solve(position, budget, shorten, short)
    except Spent as spent:
        verdict, moves, limit = Verdict.UNKNOWN, [], spent.limit
    result = Result(verdict, tuple(moves), budget.seconds_spent, budget.spent)
    result.limit = limit
    return result


def _solve(
    position: Position, budget: Budget, shorten: bool, short: bool
) -> tuple[Verdict, list[Move]]:
    forced: list[Move] = []
    while len(moves := position.legal_moves()) == 1 and len(forced) < _MOST_FORCED_MOVES:
        budget.spent += budget.allows(1)
        forced.append(moves[0])
        position = position.game.after(position, moves[0])
    if not moves:
        return (Verdict.WINNABLE, forced) if is_won(position) else (Verdict.UNWINNABLE, [])
    start = unscored(position)
    verdict, plays = search(start, styles_at(start, compact_kind(start)), budget)
    if verdict is not Verdict.WINNABLE:
        return verdict, []
    budget.allow_replay()
    win = replayed(position, shortened(position.game, plays)) if shorten else None
    win = win or replayed(position, plays)
    if win is None:
        raise AssertionError(f"the interpreter refuses a win found in {position.game.id}")
    return verdict, forced + (shorter_win(position, win, budget) if short else win)
