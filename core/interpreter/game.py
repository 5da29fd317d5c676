"""A game: its rules, made ready to play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ..cards import FACE_DOWN
from ..errors import PluginError, RulesError
from ..forms.board import Board, Change
from ..forms.context import Context
from ..forms.effects import effect, settling
from ..forms.evaluation import Evaluator, evaluator
from ..freezing import replace
from ..model.facts import Facts
from ..model.options import OptionValue
from ..model.rules import Ending, MoveKind, MoveRule, Rules, Timing
from ..registry import Registry, ScorePart
from ..text import say
from .dealing import deal_board
from .move import Move
from .movers import Mover, by_duty, mover
from .notation import Notation
from .position import Outcome, Position
from .position_data import read_position
from .progress import Measure, Progress, progress_measure
from .receivers import receivers
from .scorekeeper import Scorekeeper


class Game:
    """`deal` and `position` make positions, and all play starts from those.

    `rules` is the rule model, and `piles` describes each pile that a move or position indexes.
    """

    def __init__(self, rules: Rules, registry: Registry) -> None:
        self.rules, self.registry = rules, registry
        self.id = rules.id
        for name, version in rules.plugins:
            if (found := registry.rules_of(name).version) != version:
                raise PluginError(name, say("plugin.other_version", wanted=version, found=found))
        self.context = context = Context(rules, registry)
        self.piles, self.discard = context.piles, context.discard
        self.notation = Notation(rules, self.piles)
        self.has_covers = any(pile.covers for pile in self.piles)
        self.receivers = receivers(self)
        self.movers = [mover(self, rule) for rule in rules.moves]
        self._mover_of = {id(each.rule): each for each in self.movers}
        self._in_turn = by_duty(self.movers)
        self._may_overlap = any(rule.origin == "written" for rule in rules.moves)
        self._turning = [index for index, pile in enumerate(self.piles) if pile.group.turns_up]
        self._before = self._effect_at(Timing.BEFORE)
        self._after = self._effect_at(Timing.AFTER)
        self.settle = settling(context, rules.steps_at(Timing.AUTOMATIC), self._turn_up)
        endings = {Outcome.WON: rules.win, Outcome.FINISHED: rules.finish, Outcome.LOST: rules.lose}
        self.endings = self._judges(endings)
        self._scorekeeper = rules.scoring and Scorekeeper(context, rules.scoring)
        self.total_names = self._scorekeeper.names if self._scorekeeper else []
        self._latest: tuple[Position | None, tuple[Move, ...], Outcome] = (None, (), Outcome.LOST)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.rules, self.registry)

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def title(self, language: str = "en") -> str:
        return self.rules.about.title.render(language)

    @property
    def options(self) -> dict[str, OptionValue]:
        """The chosen value of every option."""
        return {option.name: option.chosen for option in self.rules.options}

    @cached_property
    def facts(self) -> Facts:
        """What the rules read and write in play."""
        return Facts(self.rules)

    @cached_property
    def score_fingerprint(self) -> str:
        """Changes with the `score` lines that `rules.fingerprint` leaves out. Empty with none."""
        from ..model.fingerprint.scores import score_fingerprint

        return score_fingerprint(self.rules.scoring)

    @cached_property
    def without_totals(self) -> Game:
        """The game for searches: its moves are these very moves, but add up no running score."""
        if not self.total_names:
            return self
        return Game(replace(self.rules, scoring=None), self.registry)

    @property
    def actions(self) -> tuple[MoveRule, ...]:
        return tuple(rule for rule in self.rules.moves if rule.kind is MoveKind.ACTION)

    def deal(self, number: int) -> Position:
        """The position that this deal number always gives."""
        return self.position_of(deal_board(self, number))

    def deal_changes(self, number: int) -> list[Change]:
        """How that deal is laid out, card by card."""
        changes: list[Change] = []
        deal_board(self, number, changes)
        return changes

    def position(self, data: Mapping[str, Any]) -> Position:
        """The position that `Position.to_dict` describes. Raises `PositionError`."""
        return read_position(self, data)

    def position_of(self, board: Board, totals: tuple[int, ...] = ()) -> Position:
        if board.piles.pop():
            raise RulesError(say("rules.cards_left_in_pack"))
        seed = board.seed if self.rules.reshuffles else 0
        return Position(self, tuple(board.piles), tuple(board.values), seed, totals)

    def uncovered(self, piles: Sequence[bytes], indices: list[int]) -> list[int]:
        return [i for i in indices if not any(map(piles.__getitem__, self.piles[i].covers))]

    def prepared(self, position: Position, changes: list[Change] | None = None) -> Board:
        """The board on which the next move is judged and made."""
        board = Board(position.piles, position.values, position.seed, changes)
        if self._before:
            self._before(board)
        return board

    def survey(self, position: Position) -> tuple[Position | None, tuple[Move, ...], Outcome]:
        """A position with its legal moves and its outcome.

        Only the latest answer is kept: a history that held every list of moves would be large.
        """
        latest = self._latest
        if latest[0] is not position:
            self._latest = latest = (position, *self._survey(position))
        return latest

    def _survey(self, position: Position) -> tuple[tuple[Move, ...], Outcome]:
        board = Board(position.piles, position.values, position.seed)
        for outcome, reached in self.endings:
            if reached(board):
                return (), outcome
        if self._before:
            self._before(board)
        moves = self.listed(board, self._in_turn)
        return moves, Outcome.PLAYING if moves else Outcome.LOST

    def listed(self, board: Board, in_turn: Sequence[Sequence[Mover]]) -> tuple[Move, ...]:
        """The moves of the first of these lists of movers that has any."""
        moves: list[Move] = []
        for movers in in_turn:
            for each in movers:
                counter = each.rule.counter
                if counter is None or board.values[counter] < (each.rule.limit or 0):
                    each.generate(board, moves)
            if moves:
                break
        if not self._may_overlap:
            return tuple(moves)
        # Of two rules that list the same move, the first is followed.
        first: dict[str, Move] = {}
        return tuple([move for move in moves if first.setdefault(move.text, move) is move])

    def after(
        self, position: Position, move: Move, changes: list[Change] | None = None
    ) -> Position:
        """Play a move that this game listed for this position, without checking that it did."""
        if self.total_names:
            return self._scored(position, move, changes)
        board = self.prepared(position, changes)
        self._play(board, move)
        return self.position_of(board)

    def _scored(self, position: Position, move: Move, watched: list[Change] | None) -> Position:
        keeper = self._scorekeeper
        changes: list[Change] = []
        assert keeper
        is_recorded = keeper.needs_changes or watched is not None
        board = self.prepared(position, changes if is_recorded else None)
        before = Board(board.piles[:-1], board.values, board.seed)
        self._play(board, move)
        if watched is not None:
            watched += changes
        return self.position_of(board, keeper.after(position.totals, before, move, changes, board))

    def _play(self, board: Board, move: Move) -> None:
        self._mover_of[id(move.rule)].play(board, move)
        if self._after:
            self._turn_up(board)
            self._after(board)
        self.settle(board)

    def score_parts(self, position: Position) -> list[ScorePart]:
        board = Board(position.piles, position.values, position.seed)
        return self._scorekeeper.parts(board, position.totals) if self._scorekeeper else []

    def progress(self, position: Position) -> Progress | None:
        measure = self._measure
        return measure(Board(position.piles, position.values, position.seed)) if measure else None

    @cached_property
    def _measure(self) -> Measure | None:
        return progress_measure(self, self.rules.win.condition) if self.rules.win else None

    def _turn_up(self, board: Board) -> None:
        piles = board.piles
        for index in self._turning:
            if (pile := piles[index]) and pile[-1] >= FACE_DOWN and self.uncovered(piles, [index]):
                board.turn(index, True)

    def _effect_at(self, timing: Timing) -> Evaluator | None:
        steps = self.rules.steps_at(timing)
        return effect(self.context, steps) if steps else None

    def _judges(self, endings: dict[Outcome, Ending | None]) -> list[tuple[Outcome, Evaluator]]:
        return [
            (outcome, evaluator(self.context, e.condition)) for outcome, e in endings.items() if e
        ]
