"""Measures the odds of the games that ship, and writes the shipped table and docs/odds.md.

`python scripts/measure_odds.py` measures each game that has no row or whose rules have changed;
name games to measure those again. The time goes, a step at a time, wherever it narrows an interval
most: to one game or another, and to more deals or more nodes. Every deal's result is kept outside
the project, so after a stop of any kind the same command carries on, with the time that was left.
"""

import signal
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from odds_page import FILES, PAGE, PUBLISHED, TABLES, game_in, page, share, table_of
from platformdirs import user_cache_path

import solrun
from solrun.odds import Ledger, LocalPool, Measured, Method, Survey, measured, write_measured
from solrun.solver import VERSION
from solrun.storage import write_whole

DEAL_COUNTS = (
    *(20, 50, 100, 150, 200, 300, 400, 500, 600, 800, 1000, 1200, 1500),
    *(2000, 2500, 3000, 4000, 5000, 7000, 10_000),
)
BUDGETS = (3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000, 10_000_000)
FEWEST_PUBLISHED = 500
# Turning to another game costs its workers some time, so one is kept to while it pays this well.
GOOD_ENOUGH, SECONDS_FOR_A_STEP, SECONDS_BETWEEN_WRITES = 0.5, 0.05, 10


def unmeasured():
    rows = {name: row for table in TABLES.values() for name, row in measured(table).items()}
    return [
        name
        for name, path in FILES.items()
        if name not in rows or rows[name].rules != game_in(path).rules.fingerprint
    ]


class Step(NamedTuple):
    """`worth` is the width that it should take off the interval, for each of its `seconds`."""

    worth: float
    seconds: float
    deals: int
    nodes: int


class Measuring:
    """One game's deals from 1 up, all tried with the same number of nodes."""

    def __init__(self, name, given):
        self.name, self.game, self.folder = name, game_in(FILES[name]), given.results
        fewest = FEWEST_PUBLISHED * (name in PUBLISHED)
        self.counts = [given.deals] if given.deals else [n for n in DEAL_COUNTS if n >= fewest]
        self.budgets = [given.nodes] if given.nodes else BUDGETS
        self.trials, self.row, self.spent = [], None, 0
        self.steps = [Step(float("inf"), 0, self.counts[0], self.budgets[0])]

    def best_step(self, seconds):
        return max((step for step in self.steps if step.seconds < seconds), default=None)

    def take(self, step, workers):
        """A deal that fewer nodes decided is decided alike by these, and is not tried again."""
        game, method, rules = self.game, Method(nodes=step.nodes), self.game.rules.fingerprint
        path, earlier = self.folder / f"{game.id}-{rules}-{step.nodes}-{VERSION}.jsonl", self.trials
        self.steps = []
        with closing(Ledger(path, method)) as ledger:
            kept = {trial.deal for _, trial in ledger.kept([rules])}
            ledger.add(game, [t for t in earlier if t.verdict != "unknown" and t.deal not in kept])
            survey = Survey([game], range(1, step.deals + 1), method, ledger)
            for _ in survey.run(workers):
                pass
            self.trials = [trial for _, trial in ledger.kept([rules]) if trial.deal <= step.deals]
        self.spent += sum(trial.seconds for trial in {*self.trials} - {*earlier})
        self.row = Measured(rules, step.nodes, survey.tally(game), not game.rules.win, VERSION)
        self.steps = [] if self.row.for_score else [*self._steps_on()]

    def _steps_on(self):
        tally, nodes = self.row.tally, self.row.nodes
        unknown, spent = tally.unknown / tally.deals, sum(trial.seconds for trial in self.trials)
        # A figure that is in reach is worth more than a closer one, or one that is far off.
        weight = 4 if unknown < 0.35 and not tally.interval().is_telling else 1

        def step(gain, seconds, *size):
            return Step(weight * gain / (seconds + SECONDS_FOR_A_STEP), seconds, *size)

        for deals in [n for n in self.counts if n > tally.deals][:1]:
            growth = deals / tally.deals
            gain = (width(self.row) - unknown) * (1 - growth**-0.5)
            yield step(gain, spent * (growth - 1), deals, nodes)
        for more in [n for n in self.budgets if n > nodes and unknown][:1]:
            seconds = sum(trial.seconds for trial in self.trials if trial.verdict == "unknown")
            # The next step up is expected to decide as large a share as the last did.
            lately = sum(t.nodes > nodes / 3 and t.verdict != "unknown" for t in self.trials)
            gain = unknown * (lately + 1) / (lately + tally.unknown + 3)
            yield step(gain, seconds * more / nodes, tally.deals, more)


def width(row):
    low, high = row.tally.interval()
    return high - low


def shared_out(games, seconds, workers):
    """Yields a game after each step. The steps depend only on what is kept, and so come again."""
    current = None
    while True:
        left = seconds - sum(game.spent for game in games)
        steps = {game: step for game in games if (step := game.best_step(left))}
        if not steps:
            return
        best = max(steps, key=lambda game: steps[game].worth)
        if current not in steps or steps[current].worth < GOOD_ENOUGH * steps[best].worth:
            current = best
        try:
            current.take(steps[current], workers)
        except solrun.SolrunError as error:
            print(f"{current.name} is measured no further: {error}", flush=True)
            # Its other deals may still be under way.
            workers.close()
        else:
            yield current


def write(games, forgotten=(), is_as_asked=False):
    """A row stays until a narrower one is found, unless its game is gone or is `forgotten`."""
    for table in TABLES.values():
        rows = {n: row for n, row in measured(table).items() if n in FILES and n not in forgotten}
        for name, row in ((game.name, game.row) for game in games if game.row):
            is_better = name not in rows or is_as_asked or width(row) < width(rows[name])
            if table_of(name) == table and is_better:
                rows[name] = row
        write_measured(rows, table)
    write_whole(PAGE, [page()])


def arguments():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="ID")
    time_allowed = parser.add_mutually_exclusive_group()
    time_allowed.add_argument("--seconds", type=float, default=60, help="CPU time, for each game")
    time_allowed.add_argument("--minutes", type=float, help="CPU time, for all of them together")
    parser.add_argument("--nodes", type=int, help="the budget, in place of what fits the time")
    parser.add_argument("--deals", type=int, help="how many, in place of what fits the time")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--results", type=Path, default=user_cache_path("solrun") / "odds")
    given = parser.parse_args()
    if strangers := set(given.games) - set(FILES):
        parser.error(f"no such game: {', '.join(sorted(strangers))}")
    return given


def main():
    given = arguments()
    given.results.mkdir(parents=True, exist_ok=True)
    stale, unfinished = unmeasured(), given.results / "unfinished.txt"
    if not (names := given.games):
        # A game that got a first row before a stop still has its share of the time coming.
        begun = unfinished.read_text("utf-8").split() if unfinished.exists() else []
        names = [name for name in FILES if name in stale or name in begun]
        write_whole(unfinished, [" ".join(names)])
    games = [Measuring(name, given) for name in dict.fromkeys(names)]
    seconds = given.seconds * len(games) if given.minutes is None else 60 * given.minutes
    write([], forgotten=stale)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    written = time.monotonic()
    try:
        with closing(LocalPool(given.jobs)) as workers:
            for game in shared_out(games, seconds, workers):
                spent, row = sum(each.spent for each in games), game.row
                found = f"{share(row)}, {row.tally.deals} deals at {row.nodes} nodes"
                print(f"{spent:.0f} of {seconds:.0f} s: {game.name} {found}", flush=True)
                if time.monotonic() > written + SECONDS_BETWEEN_WRITES:
                    write(games)
                    written = time.monotonic()
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command carries on.") from None
    finally:
        write(games, is_as_asked=given.deals and given.nodes)
    if not given.games:
        unfinished.unlink()


if __name__ == "__main__":
    main()
