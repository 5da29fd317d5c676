"""Saying which rule, at which line of which file, allowed or refused each move."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from solrun.core import Game, Move, MoveRule, Refusal, Text

from .words import say


class Tracer:
    def __init__(self, write: Callable[[Text], None]) -> None:
        self._write = write

    def allowed(self, game: Game, moves: Iterable[Move]) -> None:
        for move in moves:
            self._write(say("trace.allowed", move=move.text, **_source_of(game, move.rule)))

    def refused(self, game: Game, refusal: Refusal) -> None:
        key = "trace.refused" if refusal.rule else "trace.no_rule"
        self._write(say(key, reason=refusal.reason, **_source_of(game, refusal.rule)))


def _source_of(game: Game, rule: MoveRule | None) -> dict[str, str]:
    if rule is None or rule.place is None:
        return {"place": next(iter(game.rules.files), game.id), "line": ""}
    place = rule.place
    return {"place": f"{place.file}:{place.line}", "line": f"  [{place.line_text.strip()}]"}
