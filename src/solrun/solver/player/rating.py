"""How a game goes for a player as limited as a person, and for one who moves at random."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, median, pvariance

from solrun.core import Game, Move, Position, SolrunError

from ..search.space import RulesInError
from .effort import calls_back
from .foresight import effort_for
from .nets import general_net
from .seat import Effort, Played
from .training import practice_seat
from .words import say

# It looks at a few hundred positions at most before each line, and never asks the solver.
LIMITED = Effort(patience=3, quiet_patience=100, most_judged=800, most_idle=6, per_move=400)
# The least share of wins for each difficulty but the hardest.
_SHARES = 0.6, 0.3, 0.1, 0.025
# For each level of skill, the least part that it closes of the gap between random play and a win.
_GAINS = 0.02, 0.15, 0.4
_SIGNIFICANT = 3
_WORK, _WORK_PER_DEAL, _SHARE_AT_RANDOM, _COST_OF_CALLING_BACK = 104_000, 150, 0.12, 4
_FIRST_DEAL, _LEAST_DEALS, _SCORED_DEALS, _LONGEST = 2_000_001, 12, 12, 400

# The fields of `solrun.ratings.Rating`, from `difficulty` on.
Measures = tuple[int | None, int, int, int, int, int, int]


def measure(game: Game, effort: float = 1) -> Measures:
    """The same every time. It takes about half a second for each unit of `effort`."""
    if not game.rules.win:
        return _measure_for_points(game)
    seat, net = practice_seat(game), general_net(game)
    seat.use(net, LIMITED._replace(caution=effort_for(game, net).caution))
    work = effort * _WORK / (_COST_OF_CALLING_BACK if calls_back(game.without_totals) else 1)
    try:
        played = _deals(seat.play_deal, work)
        blind = _deals(seat.play_at_random, work * _SHARE_AT_RANDOM)
    except RulesInError:
        raise SolrunError(say("training.rules_in_error")) from None
    finally:
        seat.release()
    won, won_blind = (sum(each.is_won for each in some) for some in (played, blind))
    furthest = sorted(played, key=lambda each: -each.progress)[: max(3, won)]
    skill = max(
        # Too few deals to show a gain are no proof that luck decides.
        int(fmean(each.choices for each in blind) >= 1),
        _skill([each.is_won for each in played], [each.is_won for each in blind]),
        _skill([each.progress for each in played], [each.progress for each in blind]),
    )
    moves = round(median(each.moves for each in furthest))
    # Where the net misjudges a game, a person still does as well as chance.
    difficulty = difficulty_of(max(won / len(played), (won_blind - 1) / len(blind)))
    return difficulty, moves, skill, len(played), won, len(blind), won_blind


def difficulty_of(share_won: float) -> int:
    return 1 + sum(share_won < least for least in _SHARES)


def _deals(play: Callable[[int], Played], work: float) -> list[Played]:
    played = list[Played]()
    while work > 0 or len(played) < _LEAST_DEALS:
        played.append(play(_FIRST_DEAL + len(played)))
        work -= played[-1].work + _WORK_PER_DEAL
    return played


def _skill(careful: Sequence[float], blind: Sequence[float], best: float = 1) -> int:
    gain = fmean(careful) - fmean(blind)
    doubt = sqrt(pvariance([*careful, *blind]) * (1 / len(careful) + 1 / len(blind)))
    if gain <= _SIGNIFICANT * doubt:
        return 0
    return sum(gain >= least * (best - fmean(blind)) for least in _GAINS)


def _measure_for_points(game: Game) -> Measures:
    """The limited player takes the move that scores most at once."""
    scoring, chance = game.rules.scoring, Random(0)
    sign = -1 if scoring and scoring.lower_is_better else 1

    def score(position: Position) -> int:
        return sign * (position.score or 0)

    def played_out(deal: int, is_greedy: bool) -> tuple[int, int]:
        position, length = game.deal(_FIRST_DEAL + deal), 0
        while length < _LONGEST and (legal := position.legal_moves()):
            moves: list[Move] = chance.sample(legal, len(legal) if is_greedy else 1)
            position, length = max(map(position.play, moves), key=score), length + 1
        return score(position), length

    careful, blind = ([played_out(n, each) for n in range(_SCORED_DEALS)] for each in (True, False))
    scores, blind_scores = ([points for points, _ in some] for some in (careful, blind))
    skill = _skill(scores, blind_scores, max(scores + blind_scores))
    moves = round(median(length for _, length in careful))
    return None, moves, skill, len(careful), 0, len(blind), 0
