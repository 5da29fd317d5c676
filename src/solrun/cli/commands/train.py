"""`solrun train`: weights of a game's own for its hints, learnt by playing it."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from solrun.core import Catalogue, Game, SolrunError, Text
from solrun.solver import training
from solrun.storage import write_whole

from ...installation import how_to_add
from ..console import Console
from ..context import Context
from ..numbers import positive_number
from ..parsing import Parser
from ..starting import add_game, chosen_game

say = Catalogue("solrun.cli.commands", "hints.toml")

_USUAL_MINUTES, _SHARE_FOR_TEMPERING, _SHARE_FOR_TRIAL = 3, 0.1, 0.15
_SECONDS_BETWEEN_SAVES, _DEALS_SHOWN, _LINES_IN_A_LOG = 10, 1000, 10


def declare(parser: Parser) -> None:
    add_game(parser)
    parser.add_argument(
        "--minutes",
        metavar="M",
        type=positive_number,
        default=_USUAL_MINUTES,
        help=parser.about(say("train.minutes", count=_USUAL_MINUTES)),
    )
    parser.add_argument("--forget", action="store_true", help=parser.about(say("train.forget")))


def run(given: Namespace, context: Context) -> int:
    game, console = chosen_game(given, context), context.console
    kept = training.own_file(game)
    unfinished = kept.with_suffix(".unfinished")
    if given.forget:
        found = [path for path in (kept, unfinished) if path.exists()]
        for path in found:
            path.unlink()
        console.show_paragraph(say("train.forgotten" if found else "train.nothing_to_forget"))
        return 0
    if not find_spec("numpy"):
        raise SolrunError(say("train.needs_numpy", advice=how_to_add("numpy")))
    seconds, old = 60 * given.minutes, training.net_for(game)
    practice = seconds * (1 - _SHARE_FOR_TEMPERING - _SHARE_FOR_TRIAL)
    new = _practised(game, old, unfinished, practice, console)
    console.warn(say("train.trying"))
    new = training.tempered(game, new, old, seconds * _SHARE_FOR_TEMPERING)
    trial = training.trial(game, new, old, seconds * _SHARE_FOR_TRIAL)
    if trial.is_passed:
        _save(new._replace(seconds=0), game, kept)
    unfinished.unlink(missing_ok=True)
    now, before = (sum(each.is_won for each in played) for played in trial)
    console.show_paragraph(say("train.result", deals=len(trial.new), now=now, before=before))
    console.show(say("train.kept", path=kept) if trial.is_passed else say("train.not_kept"))
    return 0


def _practised(
    game: Game, net: training.Net, unfinished: Path, seconds: float, console: Console
) -> training.Net:
    if unfinished.exists():
        net = training.read_net(unfinished)
        console.warn(say("train.resuming", count=round(net.seconds)))
    saved, wins = net.seconds, deque[bool](maxlen=_DEALS_SHOWN)
    try:
        with _progress(console) as show:
            for lesson in training.lessons([game], net, seconds):
                net = lesson.net
                wins.extend(each.is_won for each in lesson.played)
                share = f"{sum(wins) / max(1, len(wins)):.0%}"
                show(min(1, net.seconds / seconds), say("train.winning", share=share))
                if net.seconds > saved + _SECONDS_BETWEEN_SAVES:
                    _save(net, game, unfinished)
                    saved = net.seconds
    except KeyboardInterrupt:
        _save(net, game, unfinished)
        console.warn(say("train.stopped"))
        raise
    _save(net, game, unfinished)
    return net


def _save(net: training.Net, game: Game, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, [training.written(net, game.id)])


@contextmanager
def _progress(console: Console) -> Iterator[Callable[[float, Text], None]]:
    """On standard error: a bar in a terminal, and a few lines in a log."""
    if not (sys.stderr and sys.stderr.isatty()):
        lines = 0

        def write(done: float, words: Text) -> None:
            nonlocal lines
            if int(done * _LINES_IN_A_LOG) > lines:
                lines = int(done * _LINES_IN_A_LOG)
                console.warn(f"{done:4.0%}  {console.words(words)}")

        yield write
        return
    import rich.console
    import rich.progress as bars

    with bars.Progress(
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.description}", markup=False),
        console=rich.console.Console(stderr=True),
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda done, words: bar.update(task, completed=done, description=console.words(words))
