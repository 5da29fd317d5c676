"""Asks the kernel for the best line from what is known, with the effort that a hint can afford."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Lock

from solrun.core import Game, Position

from ..engine.setting import cuts_for
from ..inference.start import regular
from ..inference.talon import Talon
from ..search.space import Play, Style
from .effort import calls_back, work_per_node
from .knowledge import samples
from .nets import Net, general_net
from .seat import FOR_HINTS, Effort, Seat
from .traits import traits_of

THOUGHTFUL = Effort(patience=100, quiet_patience=4000, most_judged=16_000)
# Where no card is built with, there are few lines, and time to play on from the best many times.
WITH_TRIALS = THOUGHTFUL._replace(
    per_move=50, candidates=6, trial_work=36_000, trial_depth=9, trial_patience=2, trust=3
)
# A game of chains or pairs is short enough to be played out, so that real wins are counted.
_TO_THE_END = WITH_TRIALS._replace(
    trial_work=60_000, trial_depth=60, trial_patience=6, credit=20, trust=1
)
# The general net may never have met a game like this one, so plain gains count beside its opinion.
_CAUTION = 600
# Before a row is dealt onto runs, it pays to look long for ways of joining them.
_PATIENCE_FOR_RUNS, _CAUTION_FOR_RUNS = 600, 1500
_USUAL_WORK_PER_NODE, _COST_OF_CALLING_BACK, _SEATS_KEPT = 160, 8, 3

_lock = Lock()
_seats: list[tuple[object, Seat]] = []


def effort_for(game: Game, net: Net) -> Effort:
    nature = traits_of(game).nature
    if nature["builds"]:
        effort, caution = THOUGHTFUL._replace(per_move=net.per_move), _CAUTION
        if nature["homes_take_runs"] and nature["deals_rows"]:
            effort, caution = effort._replace(patience=_PATIENCE_FOR_RUNS), _CAUTION_FOR_RUNS
        effort = effort._replace(caution=caution if net == general_net(game) else 0)
    else:
        effort = _TO_THE_END if nature["has_mates"] else WITH_TRIALS
    cost = max(1, work_per_node(game) // _USUAL_WORK_PER_NODE)
    cost = max(cost, _COST_OF_CALLING_BACK * (calls_back(game) or game.context.is_heavy))
    return effort._replace(
        most_judged=effort.most_judged // cost, trial_work=effort.trial_work // cost
    )


def best_line(
    known: Position, earlier: Sequence[Position], net: Net, patient: bool, prunes: bool
) -> list[Play]:
    """To a win, else to the best gamble, else to a gain, or if `patient` to anywhere promising.

    It keeps away from the `earlier` positions, as far as the short cuts can tell them apart.
    """
    effort = effort_for(known.game, net)._replace(most_idle=patient)
    with _lock:
        seat = _seat_for(next(samples(known)), prunes)
        seat.use(net, effort)
        barred = _barred(seat.talon, [*earlier, known])
        return seat.line(known, _worth_avoiding(seat.talon, known, earlier), barred)


def _seat_for(sample: Position, prunes: bool) -> Seat:
    """A seat is used again only where a new one would be set up in just the same way."""
    game = sample.game
    setting = bool(regular(sample)), cuts_for(sample, Style(prunes=prunes))
    for each, seat in _seats:
        if each == setting and seat.game is game:
            return seat
    seat = Seat(sample, FOR_HINTS, prunes)
    seat.survey()
    _seats.append((setting, seat))
    if len(_seats) > _SEATS_KEPT:
        _seats.pop(0)[1].release()
    return seat


def _worth_avoiding(
    talon: Talon | None, known: Position, earlier: Sequence[Position]
) -> list[Position]:
    """Cards never go back to a talon, so a position with more of them there cannot come again."""
    if talon is None:
        return [*earlier]
    size = _table_of(talon, known)[0]
    return [each for each in earlier if _table_of(talon, each)[0] == size]


def _barred(talon: Talon | None, positions: Sequence[Position]) -> int:
    """As the kernel has it: the talon's cards from where it stood when the table last changed."""
    if talon is None or not talon.endless:
        return 0
    since, table = positions[-1], _table_of(talon, positions[-1])
    for each in reversed(positions):
        if _table_of(talon, each) != table:
            break
        since = each
    unturned = len(since.piles[talon.stock])
    return 0 if (table[0] - unturned) % talon.at_a_time else unturned


def _table_of(talon: Talon, position: Position) -> tuple[int, list[bytes]]:
    """All that turning the talon leaves alone."""
    own = talon.piles
    others = [pile for index, pile in enumerate(position.piles) if index not in own]
    return sum(len(position.piles[index]) for index in own), others
