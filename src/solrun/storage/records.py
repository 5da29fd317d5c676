"""The figures that a game's results come to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solrun.core import Game

from .results import PLAYED_OUT, Result
from .stakes import has_stake

RECENT_RESULTS = 50


class Bests(NamedTuple):
    """Each is None until there is one."""

    seconds: float | None
    moves: int | None
    score: int | None


class Records(NamedTuple):
    """Bests are kept apart: those reached `unaided`, and those with hints, undo or a restart.

    `total_score` is that of every deal, given up or not. `recent` has the latest results, oldest
    first.
    """

    played: int
    won: int
    finished: int
    streak: int
    best_streak: int
    unaided: Bests
    aided: Bests
    mean_score: float | None
    total_score: int
    lower_score_is_better: bool
    recent: tuple[Result, ...]

    # These are the names that release 0.1.0 gave the bests.
    @property
    def best_seconds(self) -> float | None:
        return self.unaided.seconds

    @property
    def fewest_moves(self) -> int | None:
        return self.unaided.moves

    @property
    def best_score(self) -> int | None:
        return self.unaided.score


def records_of(game: Game, results: Sequence[Result]) -> Records:
    streak = best_streak = 0
    for result in results:
        streak = streak + 1 if result.outcome == "won" else 0
        best_streak = max(best_streak, streak)
    lower = bool(game.rules.scoring and game.rules.scoring.lower_is_better)
    scores = _scores(game, results, lower)

    def bests(aided: bool) -> Bests:
        chosen = [result for result in results if bool(result.aids) == aided]
        wins = [result for result in chosen if result.outcome == "won"]
        return Bests(
            min((win.seconds for win in wins), default=None),
            min((win.moves for win in wins), default=None),
            (min if lower else max)(_scores(game, chosen, lower), default=None),
        )

    return Records(
        played=len(results),
        won=sum(result.outcome == "won" for result in results),
        finished=sum(result.outcome == "finished" for result in results),
        streak=streak,
        best_streak=best_streak,
        unaided=bests(aided=False),
        aided=bests(aided=True),
        mean_score=sum(scores) / len(scores) if scores else None,
        total_score=sum(result.score or 0 for result in results),
        lower_score_is_better=lower,
        recent=tuple(results[-RECENT_RESULTS:]),
    )


def _scores(game: Game, results: Sequence[Result], lower_is_better: bool) -> list[int]:
    """Those of the deals that were played to their end, or of all that were paid for."""
    if has_stake(game):
        return [result.score for result in results if result.score is not None]
    scores = [r.score for r in results if r.score is not None and r.outcome in PLAYED_OUT]
    lost = [r.score for r in results if r.score is not None and r.outcome == "lost"]
    if lost and lower_is_better:
        # Stopping early must not set a record, as it would where the score only grows.
        start = game.deal(1).score or 0
        lost = [score for score in lost if score < start]
    return scores + lost
