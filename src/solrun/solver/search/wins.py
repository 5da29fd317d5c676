"""Turns the plays that a search found into a short win that the interpreter has accepted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from solrun.core import CardMover, Game, Move, MoveKind, Outcome, Position, fixed_piles, keep_watch

from ..inference.reading import goal_of, is_bare, per_game, rules_of
from ..inference.talon import Talon
from .space import NthMove, Play


def is_won(position: Position) -> bool:
    """Finishing counts only in a game that has no win."""
    return position.outcome is (Outcome.WON if position.game.rules.win else Outcome.FINISHED)


def replayed(position: Position, plays: Sequence[Play]) -> list[Move] | None:
    """The moves, if each is legal in its turn and they win."""
    game, moves = position.game, list[Move]()
    movers_for, goal = _bare_movers(game), goal_of(game) or ()
    all_bare = _is_all_bare(game)
    for play in plays:
        keep_watch()
        if isinstance(play, tuple) and not isinstance(play, Talon):
            source, count, target = play
            movers = movers_for(source, target) if all_bare else []
            if len(movers) == 1 and any(map(position.piles.__getitem__, goal)):
                # The game goes on, and no other rule can list this move, so none is asked.
                movers[0].generate(game.prepared(position), own := list[Move](), (source, target))
                if not (own := [move for move in own if move.count == count]):
                    return None
                moves += own
                position = game.after(position, own[0])
                continue
        for text in texts_of(position, play):
            for move in position.legal_moves():
                if move.text == text:
                    break
            else:
                return moves if is_won(position) else None
            moves.append(move)
            position = game.after(position, move)
    return moves if is_won(position) else None


def texts_of(position: Position, play: Play) -> list[str]:
    """The moves that a play stands for."""
    game = position.game
    if isinstance(play, Talon):
        return _turning(position, play)
    if isinstance(play, NthMove):
        game.movers[play.rule].generate(game.prepared(position), own := list[Move]())
        return [move.text for move in own[play.number :][:1]]
    return [play if isinstance(play, str) else game.notation.write(MoveKind.MOVE, (*play, None))]


def _turning(position: Position, talon: Talon) -> list[str]:
    if position.piles[talon.stock] or talon.redeal is None:
        return [talon.turn.action]
    if talon.hand is None or not position.piles[talon.hand]:
        return [talon.redeal.action]
    laid = position.game.notation.write(MoveKind.MOVE, (talon.hand, 1, talon.waste, None))
    return [laid, talon.redeal.action]


def shortened(game: Game, plays: Sequence[Play]) -> list[Play]:
    """The plays with each detour cut out: cards that go from A to B to C go straight to C."""
    kept, routes = list(plays), _bare_movers(game)
    first = len(kept) - 2
    while first >= 0:
        keep_watch()
        if not _merge(kept, first, routes):
            first -= 1
        first = min(first, len(kept) - 2)
    return kept


def _merge(plays: list[Play], first: int, routes: Callable[[int, int], object]) -> bool:
    play = plays[first]
    if not isinstance(play, tuple) or isinstance(play, Talon):
        return False
    source, count, stop = play
    touched = 0
    for second in range(first + 1, len(plays)):
        later = plays[second]
        if not isinstance(later, tuple):
            return False
        if isinstance(later, Talon):
            touched |= sum(1 << pile for pile in later.piles)
            continue
        start, moved, target = later
        if start != stop != target:
            touched |= 1 << start | 1 << target
            continue
        if start != stop or moved != count or touched >> source & touched >> target & 1:
            return False
        if source == target:
            del plays[second], plays[first]
        elif not routes(source, target):
            return False
        elif not touched >> target & 1:
            plays[first] = (source, count, target)
            del plays[second]
        else:
            plays[second] = (source, count, target)
            del plays[first]
        return True
    return False


@per_game
def _is_all_bare(game: Game) -> bool:
    """But for actions, which hide no other move unless they are compulsory."""
    rules = rules_of(game).moves
    return all(is_bare(r) or (r.kind is MoveKind.ACTION and not r.compulsory) for r in rules)


@per_game
def _bare_movers(game: Game) -> Callable[[int, int], list[CardMover]]:
    """For a source and a target, the interpreter's movers for the bare rules that join them."""
    bare = [
        (fixed_piles(rule.sources), fixed_piles(rule.targets), mover)
        for rule, mover in zip(rules_of(game).moves, game.movers, strict=True)
        if isinstance(mover, CardMover) and is_bare(rule)
    ]
    return cache(lambda one, other: [m for start, end, m in bare if one in start and other in end])
