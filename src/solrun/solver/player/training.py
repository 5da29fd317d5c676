"""Training a net for a set time, and the trial that decides whether it is kept."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from solrun.core import Game, SolrunError

from ..engine.machine import Unavailable
from ..inference.compiling import compilable
from ..search.space import RulesInError
from .foresight import effort_for
from .knowledge import view
from .nets import Net, halfway, net_for, own_file, read_net, written
from .seat import FOR_PRACTICE, Played, Seat, seat_at
from .words import say

__all__ = ["Net", "lessons", "net_for", "own_file", "read_net", "tempered", "trial", "written"]

# The rate of learning falls from the first of these to the last.
_FIRST_RATE, _LAST_RATE = 0.003, 0.0001
_FIRST_TRIAL_DEAL, _LEAST_TRIAL_DEALS, _MOST_TRIAL_DEALS = 5_000_001, 20, 5000
_FIRST_CHOOSING_DEAL = 6_000_001
# A hint's effort is cut down to this where many deals must be played.
HASTY = {"patience": 12, "quiet_patience": 200, "most_judged": 2500, "candidates": 1}


class Lesson(NamedTuple):
    """The net as it now stands, and how the deals of one round of practice went."""

    net: Net
    played: list[Played]


class Trial(NamedTuple):
    """How two nets fared on the same deals, which neither was trained on."""

    new: list[Played]
    old: list[Played]

    @property
    def is_passed(self) -> bool:
        """The new one wins more or, where wins are too few to tell, comes clearly nearer."""
        pairs = [*zip(self.new, self.old, strict=True)]
        wins = _clearness([new.is_won - old.is_won for new, old in pairs])
        nearness = _clearness([new.progress - old.progress for new, old in pairs])
        return wins > 1 or (wins >= 0 and nearness > 2)


def lessons(games: Sequence[Game], net: Net, seconds: float) -> Iterator[Lesson]:
    """Until the net has had so many CPU `seconds`, with those that it has had already."""
    from .learning import School

    for game in games:
        practice_seat(game).release()
    school, began = School(games, net), time.process_time() - net.seconds
    try:
        while (spent := time.process_time() - began) < seconds:
            played = school.practise(_FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * spent / seconds)
            net = school.net._replace(seconds=time.process_time() - began)
            yield Lesson(net, [each for some in played for each in some])
    except RulesInError:
        raise SolrunError(say("training.rules_in_error")) from None


def tempered(game: Game, new: Net, old: Net, seconds: float) -> Net:
    """`new`, or one halfway back to the `old` that it came from, whichever plays better.

    A short training loses some of what the old net knew, and the two together often beat either.
    """
    half = halfway(new, old)
    played = trial(game, half, new, seconds, _FIRST_CHOOSING_DEAL)
    of_half, of_new = (sum(each.is_won + each.progress for each in some) for some in played)
    return half if of_half > of_new else new


def trial(game: Game, new: Net, old: Net, seconds: float, first: int = _FIRST_TRIAL_DEAL) -> Trial:
    seats = practice_seat(game), practice_seat(game)
    for seat, net in zip(seats, (new, old), strict=True):
        seat.use(net, effort_for(game, net)._replace(**HASTY))
    result, end = Trial([], []), time.process_time() + seconds
    try:
        for count in range(_MOST_TRIAL_DEALS):
            if count >= _LEAST_TRIAL_DEALS and time.process_time() > end:
                break
            for seat, played in zip(seats, result, strict=True):
                played.append(seat.play_deal(first + count))
    except RulesInError:
        raise SolrunError(say("training.rules_in_error")) from None
    finally:
        for seat in seats:
            seat.release()
    return result


def practice_seat(game: Game) -> Seat:
    """Raises `SolrunError` for a game that the kernel cannot play by itself."""
    if not game.rules.win:
        raise SolrunError(say("training.no_win"))
    if obstacle := compilable.obstacle(game.without_totals):
        raise SolrunError(say("training.not_compiled", reason=obstacle.reason))
    try:
        return seat_at(view(game.deal(1)), FOR_PRACTICE)
    except Unavailable as error:
        raise SolrunError(say("training.no_engine", cause=str(error))) from error


def _clearness(differences: Sequence[float]) -> float:
    """Their sum, in standard deviations of what chance would make it."""
    return sum(differences) / (sqrt(sum(each * each for each in differences)) or 1)
