"""The moves, score, balance and time of a deal, for the status bar and the banner."""

from __future__ import annotations

from typing import NamedTuple

from solrun.core import Playthrough, Text
from solrun.playing import Balance
from solrun.storage import clock_face

from ..words import say

FIGURE_GAP = " " * 6


class Figure(NamedTuple):
    name: Text
    value: str

    @property
    def words(self) -> Text:
        return say("status.figure", name=self.name, n=self.value)


def figures(playthrough: Playthrough, with_score: bool = True) -> list[Figure]:
    position = playthrough.position
    found = [Figure(say("status.moves"), str(playthrough.move_count))]
    if with_score and (score := position.score) is not None:
        parts = position.score_parts()
        found.append(Figure(parts[0].name if len(parts) == 1 else say("status.score"), str(score)))
    return found


def time_figure(seconds: float) -> Figure:
    return Figure(say("status.time"), clock_face(seconds))


def balance_figures(balance: Balance) -> list[Figure]:
    now = balance.now
    return [] if now is None else [Figure(say("status.balance"), f"{now:+}")]
