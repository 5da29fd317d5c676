"""The positions that the interpreter makes, for where the engine cannot run."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from solrun.core import Position, keep_watch

from ..estimating import estimator_at
from .space import COST, Child, Opened, Play
from .wins import is_won


class InterpretedSpace:
    """A child is its estimate, its position and its move. No short cut is taken."""

    exact = True

    def __init__(self, position: Position) -> None:
        self._estimate = estimator_at(position)
        self.start: Child = (0, position, "")

    def open(self, parent: Any, child: Child, seen: set[Any]) -> Opened:
        position, children = child[1], list[Child]()
        if is_won(position):
            return None, None
        seen.add(position.key)
        for move in position.legal_moves():
            keep_watch()
            after = position.game.after(position, move)
            if (key := after.key) not in seen:
                seen.add(key)
                children.append((min(self._estimate(after), COST), after, move.text))
        return None, children

    def plays(self, path: list[Child]) -> Iterator[Play]:
        return (text for _, _, text in path[1:])

    def release(self) -> None:
        pass
