"""How far a player can see: the moves that can be played out before chance has its say."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Set
from heapq import heappop, heappush
from typing import NamedTuple

from solrun.core import Change, Kind, Move, MoveKind, Position

from ..inference.symmetry import symmetry_of
from ..search.wins import is_won
from .effort import work_per_listing, work_per_move
from .knowledge import UNSEEN, samples, unseen_cards, view
from .standing import steady_estimator

VICTORY = -(10**9)
# Turning through a known stock is looked into before cards are shifted to and fro.
_PER_SHIFT = 5


class Line(NamedTuple):
    """Moves, where they lead in the sample, and its estimate. The last may be a `gamble`."""

    moves: tuple[Move, ...]
    end: Position
    cost: int
    gamble: bool = False


class Horizon:
    """Plays on one sample of what is `known`, and stops at each move that would show it up."""

    def __init__(self, known: Position, avoided: Set[Hashable] = frozenset()) -> None:
        self.known, self.game, self._avoided = known, known.game, avoided
        self.estimate = steady_estimator(self.game)
        sample = next(samples(known))
        self.start = Line((), sample, self.estimate(sample))
        deduced = len(set(unseen_cards(known))) < 2
        self._unseen = {
            index: sample.piles[index][: pile.rindex(UNSEEN) + 1]
            for index, pile in enumerate(known.piles)
            if UNSEEN in pile and not deduced
        }
        kinds = symmetry_of(self.game).piles
        alike = ([i for i, each in enumerate(kinds) if each == kind] for kind in set(kinds))
        self._alike = [indices for indices in alike if indices[1:]]
        self.work, self._per_move = 0, work_per_move(known)
        self.exhausted = False

    @property
    def hides_cards(self) -> bool:
        return bool(self._unseen)

    def is_avoided(self, position: Position) -> bool:
        return bool(self._avoided) and view(position).key in self._avoided

    def extended(self, line: Line, move: Move) -> Line:
        game, before = self.game, line.end
        self.work += self._per_move
        if move.kind is MoveKind.TURN and self._is_unseen_top(before, move.source):
            return Line((*line.moves, move), before, line.cost, True)
        changes: list[Change] | None = [] if game.rules.reshuffles else None
        after = game.after(before, move, changes)
        piles = after.piles
        gamble = not all(piles[index].startswith(cards) for index, cards in self._unseen.items())
        if changes:
            self.work += 4 * len(changes)
            gamble = gamble or any(change.kind == "rearrange" for change in changes)
        return Line((*line.moves, move), after, self.estimate(after), gamble)

    def sequels(self, line: Line) -> list[Line]:
        self.work += work_per_listing(line.end)
        return [self.extended(line, move) for move in line.end.legal_moves()]

    def lines(self, start: Line, work: int) -> Iterator[Line]:
        """Lines to new positions, the most promising first, until the work is done or all are."""
        seen, waiting, serial = {self._likeness(start.end)}, [(0, 0, 0, start)], 0
        limit = self.work + work
        while waiting and self.work < limit:
            _, _, length, line = heappop(waiting)
            for sequel in self.sequels(line):
                if sequel.gamble:
                    yield sequel
                elif (key := self._likeness(sequel.end)) not in seen and not self.is_avoided(
                    sequel.end
                ):
                    seen.add(key)
                    serial += 1
                    longer = length + (1 if sequel.moves[-1].action else _PER_SHIFT)
                    heappush(waiting, (sequel.cost + longer, serial, longer, sequel))
                    yield sequel
            if is_won(line.end):
                yield line._replace(cost=VICTORY)
        self.exhausted = not waiting

    def _likeness(self, position: Position) -> Hashable:
        """Equal for positions that differ only in the order of interchangeable piles."""
        if not self._alike:
            return position.key
        piles = list(position.piles)
        for indices in self._alike:
            for index, pile in zip(indices, sorted([piles[i] for i in indices]), strict=True):
                piles[index] = pile
        return Position(self.game, tuple(piles), position.values).key

    def turns_up_table_card(self, line: Line) -> bool:
        """Whether a gamble shows a card that lies on the table, rather than one of the stock."""
        return line.moves[-1].kind is MoveKind.TURN or any(
            not line.end.piles[index].startswith(cards)
            for index, cards in self._unseen.items()
            if self.game.piles[index].group.kind is not Kind.STOCK
        )

    def _is_unseen_top(self, position: Position, index: int | None) -> bool:
        return index is not None and position.piles[index] == self._unseen.get(index)
