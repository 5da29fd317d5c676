"""The listing and the playing of sets, swaps, and cards drawn from within a pile."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...cards import TURN_UP
from ...forms.board import Board
from ...forms.evaluation import first_failure
from ...forms.plugin_calls import PlainOffer
from ...forms.sets import SetJudge
from ...forms.watch import keep_watch
from ...model.rules import MoveKind, MoveRule
from ..move import InnerMove, Move, SetMove
from .usual import CardMover, Mover, bind

if TYPE_CHECKING:
    from ..game import Game


class InnerMover(CardMover):
    """The count of its offers is the depth of the one card that moves."""

    def bind(self, board: Board, offer: PlainOffer) -> None:
        bind(board, offer)
        board.bound["cards"] = bytes([board.bound["card"]])

    def generate(self, board: Board, moves: list[Move], between: Sequence[int] = ()) -> None:
        names = self.game.notation.names
        for source in self.available(board, between[:1] or self.sources(board)):
            pile = board.piles[source]
            for depth in self.lifters[source](pile):
                keep_watch()
                self.bind(board, (source, depth, None, None))
                card, start = pile[-depth], names[source] + f".{depth}" * (depth > 1)
                for target, mask in self.wanted(board, between[1:]):
                    if (
                        mask >> card & 1
                        and target != source
                        and self.admits(board, source, 1, target)
                    ):
                        text = f"{start}-{names[target]}"
                        moves.append(InnerMove(self.rule, text, source, depth, card, target))

    def carry_out(self, board: Board, move: Move) -> None:
        assert move.source is not None
        assert move.target is not None
        board.transfer(move.source, move.target, start=len(board.piles[move.source]) - move.depth)


class Swapper(Mover):
    """A swap is listed once, whichever way round the rule allows it."""

    def generate(self, board: Board, moves: list[Move]) -> None:
        piles, names, listed = board.piles, self.game.notation.names, set()
        for source in self.available(board, self.sources(board)):
            keep_watch()
            bind(board, (source, 1, None, None))
            for target in self.available(board, self.targets(board)):
                ends = min(source, target), max(source, target)
                if (
                    source != target
                    and ends not in listed
                    and self.allows(board, (source, 1, target, None))
                ):
                    listed.add(ends)
                    text, codes = (
                        f"swap {names[ends[0]]} {names[ends[1]]}",
                        piles[source][-1:] + piles[target][-1:],
                    )
                    moves.append(Move(self.rule, MoveKind.SWAP, text, source, codes, 1, target))

    def carry_out(self, board: Board, move: Move) -> None:
        assert move.source is not None
        assert move.target is not None
        other = len(board.piles[move.target]) - 1
        board.transfer(move.source, move.target)
        board.transfer(move.target, move.source, start=other)


class SetRemover(Mover):
    """A set of two is listed as a pair, and a set of one as a removal, since they are played so."""

    def __init__(self, game: Game, rule: MoveRule) -> None:
        super().__init__(game, rule)
        assert rule.card_set
        self.judge = SetJudge(game.rules.deck, rule.card_set, rule.match)

    def bind_set(self, board: Board, piles: Sequence[int]) -> bytes:
        bind(board, (piles[0], 1, None, None))
        board.bound["cards"] = cards = bytes([board.piles[pile][-1] for pile in piles])
        board.bound["sources"] = piles
        return cards

    def bind_move(self, board: Board, move: Move) -> None:
        self.bind_set(board, _piles_of(move))

    def are_neighbours(self, one: int, following: int) -> bool:
        piles = self.game.piles
        return following == one + 1 and piles[one].group is piles[following].group

    def generate(self, board: Board, moves: list[Move]) -> None:
        names = self.game.notation.names
        for piles in self._sets(board, sorted(self.available(board, self.sources(board)))):
            cards = self.bind_set(board, piles)
            if first_failure(self.conditions, board):
                continue
            if len(piles) > 2:
                moves.append(SetMove(self.rule, "+".join(names[n] for n in piles), piles, cards))
            elif piles[1:]:
                moves.append(self.make(board, (piles[0], 1, None, piles[1]), MoveKind.PAIR))
            else:
                moves.append(self.make(board, (piles[0], 1, None, None), MoveKind.REMOVE))

    def _sets(self, board: Board, free: list[int]) -> Iterator[tuple[int, ...]]:
        judge, in_a_row = self.judge, self.judge.card_set.in_a_row
        begun: list[tuple[tuple[int, ...], bytes, int]] = [((), b"", 0)]
        while begun:
            keep_watch()
            piles, cards, start = begun.pop()
            if piles and judge.is_whole(cards):
                yield piles
            end = min(start + 1, len(free)) if piles and in_a_row else len(free)
            for index in reversed(range(start, end)):
                pile = free[index]
                if piles and in_a_row and not self.are_neighbours(piles[-1], pile):
                    continue
                if judge.may_join(cards, card := board.piles[pile][-1]):
                    begun.append(((*piles, pile), cards + bytes([card]), index + 1))

    def carry_out(self, board: Board, move: Move) -> None:
        for pile in _piles_of(move):
            board.transfer(pile, self.game.discard, facing=TURN_UP)


def _piles_of(move: Move) -> list[int]:
    return [pile for pile in (move.source, move.partner, *move.others) if pile is not None]
