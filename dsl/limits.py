"""How large a game may be, so that a stranger's file costs little to open. See docs/checking.md."""

from __future__ import annotations

from solrun.core import Place

from .diagnostics import Diagnostic, say

MOST = {
    "bytes": 1_000_000,
    "lines": 10_000,
    "letters": 4_000,
    "words": 10_000,
    "line_words": 300,
    "nesting": 30,
    "depth": 40,
    "parents": 20,
    "groups": 100,
    "piles": 1_000,
    "size": 1_000_000,
    "curved": 64,
    "forms": 200,
    "conditions": 50,
    "rules": 2_000,
    "work": 10_000_000,
    "options": 12,
    "values": 16,
    "expansion": 20_000,
    "errors": 50,
}


def beyond(limit: str, place: Place) -> Diagnostic:
    cause = say(f"limit.{limit}", most=f"{MOST[limit]:,}")
    return Diagnostic(place, cause, say(f"within.{limit}"))
