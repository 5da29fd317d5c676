"""The options of `solrun odds`, and the run from start to end."""

from __future__ import annotations

import os
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path
from unicodedata import normalize

from solrun.core import LAST_DEAL, Game, RulesError, listing
from solrun.odds import PLAYERS, Cluster, Ledger, LocalPool, Method, Survey, Workers

from ...console import Console
from ...context import Context
from ...numbers import positive_number, whole_number
from ...parsing import Parser, UsageError
from ...starting import add_options
from ...wildcards import with_wildcards_expanded
from .chart import chart
from .progress import show_estimates, watch
from .report import show_csv, show_json, show_table
from .words import say

_DEALS, _SECONDS = 200, 2


def declare(parser: Parser) -> None:
    parser.add_argument(
        "game", metavar="GAME", nargs="+", help=parser.about(say("odds_option.games"))
    )
    add_options(parser)
    deals, first = whole_number(1, LAST_DEAL + 1), whole_number(0, LAST_DEAL)
    about_deals = say("odds_option.deals", deals=_DEALS)
    parser.add_argument(
        "--deals", metavar="N", type=deals, default=_DEALS, help=parser.about(about_deals)
    )
    parser.add_argument(
        "--first", metavar="N", type=first, default=1, help=parser.about(say("odds_option.first"))
    )
    parser.add_argument(
        "--player",
        metavar="WHO",
        type=_player,
        default=PLAYERS[0],
        help=parser.about(say("odds_option.player")),
    )
    about_seconds = say("odds_option.seconds", seconds=_SECONDS)
    parser.add_argument(
        "--seconds", metavar="S", type=positive_number, help=parser.about(about_seconds)
    )
    parser.add_argument(
        "--nodes",
        metavar="N",
        type=whole_number(1, 10**12),
        help=parser.about(say("odds_option.nodes")),
    )
    place = parser.add_mutually_exclusive_group()
    place.add_argument(
        "--jobs",
        metavar="J",
        type=whole_number(1, 1024),
        help=parser.about(say("odds_option.jobs")),
    )
    place.add_argument(
        "--cluster", metavar="ADDRESS", help=parser.about(say("odds_option.cluster"))
    )
    parser.add_argument(
        "--out", metavar="FILE", type=Path, help=parser.about(say("odds_option.out"))
    )
    parser.add_argument(
        "--chart", metavar="FILE.svg", type=_chart_file, help=parser.about(say("odds_option.chart"))
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=parser.about(say("odds_option.json")))
    form.add_argument("--csv", action="store_true", help=parser.about(say("odds_option.csv")))


def _player(text: str) -> str:
    if (player := normalize("NFKC", text).lower()) not in PLAYERS:
        raise UsageError(say("odds.bad_player", text=text, players=listing(PLAYERS, "or")))
    return player


def _chart_file(text: str) -> Path:
    """A mistake here should show before the run, not after it."""
    path = Path(text)
    if path.suffix.lower() != ".svg":
        raise UsageError(say("odds.bad_chart", text=text))
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise UsageError(say("odds.no_folder", folder=path.parent))
    return path


def run(given: Namespace, context: Context) -> int:
    console, deals = context.console, range(given.first, given.first + given.deals)
    if deals[-1] > LAST_DEAL:
        raise UsageError(say("odds.past_the_last", last=LAST_DEAL))
    if given.out and given.chart and given.out.resolve() == given.chart.resolve():
        raise UsageError(say("odds.same_file"))
    seconds = given.seconds or (_SECONDS if given.player == "solver" and not given.nodes else None)
    method = Method(given.player, seconds, given.nodes)
    names = dict.fromkeys(with_wildcards_expanded(given.game))
    games = [_game(name, given, context) for name in names]
    with ExitStack() as stack:
        ledger = stack.enter_context(closing(Ledger(given.out, method))) if given.out else None
        survey = Survey(games, deals, method, ledger)
        if ledger and ledger.why_unlocked:
            console.warn(say("odds.unlocked", path=ledger.path, cause=ledger.why_unlocked))
        if ledger and ledger.damaged:
            console.warn(say("odds.damaged", path=ledger.path, count=ledger.damaged))
        if survey.done:
            console.warn(say("odds.resuming", path=given.out, done=survey.done, left=survey.left))
        if survey.left:
            _finish(survey, given, console)
    (show_json if given.json else show_csv if given.csv else show_table)(survey, console)
    if given.chart:
        given.chart.write_text(chart(survey, context.language), encoding="utf-8")
    return 0


def _game(name: str, given: Namespace, context: Context) -> Game:
    game = context.library.load(name)
    try:
        return context.library.vary(game, dict(given.option)) if given.option else game
    except RulesError as error:
        # Of several games, any may be the one that lacks the option.
        raise RulesError(say("odds.in_game", game=name, reason=error.reason)) from error


def _finish(survey: Survey, given: Namespace, console: Console) -> None:
    workers: Workers = LocalPool(given.jobs) if given.cluster is None else Cluster(given.cluster)
    try:
        with closing(workers):
            watch(survey, workers, console)
    except KeyboardInterrupt:
        show_estimates(survey, console)
        console.warn(say("odds.stopped_kept", path=given.out) if given.out else say("odds.stopped"))
        raise
