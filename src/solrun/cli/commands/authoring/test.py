"""`solrun test`: run the examples of a game."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from glob import escape
from pathlib import Path

from solrun.core import SolrunError, listing
from solrun.dsl import Trial, holds_examples, read_examples, table_of

from ....library import Library
from ...console import Console
from ...context import Context
from ...parsing import Parser
from ...starting import add_options
from ...wildcards import with_wildcards_expanded
from . import say
from .files import files_under


def declare(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="+", help=parser.about(say("test.file")))
    add_options(parser)


def run(given: Namespace, context: Context) -> int:
    console, library = context.console, context.library
    tally: Counter[str] = Counter()
    files: dict[Path, Path | None] = {}
    for name in with_wildcards_expanded(given.file):
        try:
            files |= _files_of(name, library)
        except SolrunError as error:
            console.warn(error.reason)
            tally["unread"] += 1
    for path, game in files.items():
        try:
            trials = _trials(path, game, library, dict(given.option))
        except SolrunError as error:
            console.warn(error.reason)
            tally["unread"] += 1
            continue
        for trial in trials:
            tally["failed" if trial.failures else "passed"] += 1
            if trial.failures:
                _show_failure(console, trial)
    if files:
        kinds = ["passed", *(kind for kind in ("failed", "unread") if tally[kind])]
        console.show(listing((say(f"test.{kind}", count=tally[kind]) for kind in kinds), "comma"))
    return int(bool(tally["failed"] or tally["unread"]))


def _files_of(name: str, library: Library) -> dict[Path, Path | None]:
    """Each file of examples, with the game to run it on if that was what the author named."""
    path = Path(name)
    if holds_examples(path):
        return {path: None}
    if path.is_dir():
        return dict.fromkeys(files_under(path, ".soltest"))
    game = library.find(name)
    beside = game.with_suffix(".soltest")
    for found in beside, Path(beside.name), *sorted(Path("tests").rglob(escape(beside.name))):
        if found.is_file():
            return {found: game}
    is_shipped = any(each.path == game and each.origin != "user" for each in library.entries())
    raise SolrunError(
        say("test.no_examples", game=name, path=beside.name if is_shipped else beside)
    )


def _trials(
    path: Path, chosen: Path | None, library: Library, options: dict[str, str]
) -> list[Trial]:
    def find_game(name: str, examples: Path) -> Path:
        return chosen if chosen and name == chosen.stem else library.find_parent(name, examples)

    source, examples = read_examples(path, find_game)
    game = library.read(source, options=options)
    return [Trial(game, example) for example in examples]


def _show_failure(console: Console, trial: Trial) -> None:
    console.show(say("test.failed_example", title=trial.title))
    for failure in trial.failures:
        console.show(failure)
    if trial.failed_at and (piles := table_of(trial.failed_at)):
        console.show(say("test.table"))
        for pile in piles:
            console.show_paragraph(pile, indent="    ", hanging="    ")
    console.show()
