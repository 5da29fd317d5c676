"""What the editor says under the text: faults, the meaning of a word, and how a trial went."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from solrun.browsing import DIFFICULTIES
from solrun.core import Phrase, Place, Text
from solrun.dsl import Diagnostic
from solrun.solver import Verdict

from ..ratings import Rating
from .trying import SECONDS_A_DEAL, Failed, Played, Solved, Unrated
from .tryout import Tryout
from .words import say
from .workbench import Workbench


class Note(NamedTuple):
    """A paragraph. A click on it goes to its `place` in the text, or lays out its `deal`."""

    words: Text
    style: Literal["heading", "plain", "quiet", "error", "warning", "link"] = "plain"
    place: Place | None = None
    deal: int | None = None


def notes_on_text(bench: Workbench, row: int, column: int) -> Iterator[Note]:
    """For a cursor at this place. The faults of its own line come first."""
    if bench.trouble:
        yield Note(bench.trouble, "error")
        yield Note(say("notes.copy_it"))
    for fault in sorted(bench.faults, key=lambda each: each.place.line != row + 1):
        yield from _fault_notes(fault, bench.path)
    if any(each.place.line == row + 1 for each in bench.errors):
        return
    document = bench.document
    if found := document.explanation(row, column) or document.explanation(row, column - 1):
        spot, paragraphs = found
        yield Note(Phrase(f"`{spot.word}`"), "heading")
        yield from map(Note, paragraphs)
    elif not bench.faults:
        yield Note(say("notes.begin"), "quiet")
        yield Note(say("notes.words"), "quiet")


def _fault_notes(fault: Diagnostic, path: Path) -> Iterator[Note]:
    yield _at(fault.place, fault.cause, path)._replace(style=fault.severity)
    if fault.repair:
        yield Note(fault.repair)


def _at(place: Place, words: Text, path: Path) -> Note:
    if Path(place.file) == path:
        return Note(say("notes.at", line=place.line, what=words), "link", place)
    return Note(say("notes.elsewhere", file=Path(place.file).name, line=place.line, what=words))


def notes_on_trial(tryout: Tryout | None, is_stale: bool) -> Iterator[Note]:
    if tryout is None:
        yield Note(say("try.about"), "quiet")
        return
    if is_stale:
        yield Note(say("try.stale"), "warning")
    elif tryout.is_running:
        yield Note(say("try.running", share=round(100 * tryout.share_done)), "quiet")
    elif not tryout.is_over:
        yield Note(say("try.stopped"), "quiet")
    solved = [each for each in tryout.findings if isinstance(each, Solved)]
    if solved or not tryout.game.rules.win:
        yield Note(say("try.can_be_won"), "heading")
        yield from _wins(solved) if solved else [Note(say("try.for_score"))]
    for finding in tryout.findings:
        if isinstance(finding, Rating | Unrated):
            yield Note(say("try.how_hard"), "heading")
            yield from _hardness(finding)
        elif isinstance(finding, Played):
            yield from _uses(finding, solved, Path(tryout.game.rules.files[0]))
        elif isinstance(finding, Failed):
            yield Note(say("try.failed", reason=finding.reason), "error")


def _wins(solved: Sequence[Solved]) -> Iterator[Note]:
    won, lost, unknown = (
        [each.deal for each in solved if each.verdict is verdict]
        for verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN)
    )
    key = "yes" if won else "not_found" if unknown else "no"
    yield Note(say(f"try.{key}", won=len(won), count=len(solved)))
    if lost and (won or unknown):
        yield Note(say("try.lost", count=len(lost)), "quiet")
    if unknown:
        yield Note(say("try.unknown", count=len(unknown), seconds=SECONDS_A_DEAL), "quiet")
    if won:
        yield Note(say("try.play", deal=won[0]), "link", deal=won[0])


def _hardness(rating: Rating | Unrated) -> Iterator[Note]:
    if isinstance(rating, Unrated):
        yield Note(say("try.unrated", reason=rating.reason))
    elif rating.difficulty:
        level = DIFFICULTIES[rating.difficulty]
        yield Note(say("try.rated", level=level, won=rating.won, deals=rating.deals))
        yield Note(say("try.at_random", won=rating.random_won, deals=rating.random_deals), "quiet")


def _uses(played: Played, solved: Sequence[Solved], path: Path) -> Iterator[Note]:
    in_wins = {place for each in solved for place in each.used}
    unused = {each.place: None for each in played.coverage.unused if each.place not in in_wins}
    yield Note(say("try.unused"), "heading")
    yield Note(say("try.some_unused" if unused else "try.all_used"))
    for place in unused:
        yield _at(place, Phrase(f"`{place.line_text.strip()}`"), path)
    for warning in played.warnings:
        yield from _fault_notes(warning, path)
