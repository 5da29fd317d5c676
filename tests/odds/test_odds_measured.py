"""The odds that we publish are as measured, and agree with those that others have published."""

import runpy
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import solrun
from solrun.odds import Measured, Method, Tally, Trial, measured, try_deal, write_measured
from solrun.odds.workers import Report

SCRIPTS = Path(__file__).parents[2] / "scripts"
TABLES = SimpleNamespace(**runpy.run_path(SCRIPTS / "odds_page.py"))
MEND = "run python scripts/measure_odds.py"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The script's names, turned to three small games and an empty page of their own."""
    text = 'game "Small" extends golf\nranks A 2 3 4 5 K\ntableau 5\n    deal {}\n'
    files = {name: tmp_path / f"{name}.sol" for name in ("same", "changed", "new")}
    for depth, path in enumerate(files.values(), 1):
        path.write_text(text.format(depth), "utf-8")
    row = Measured(solrun.load(files["same"]).rules.fingerprint, 1, Tally(1))
    write_measured(dict.fromkeys(["same", "changed", "gone"], row), table := tmp_path / "odds.csv")
    monkeypatch.syspath_prepend(SCRIPTS)
    names = runpy.run_path(SCRIPTS / "measure_odds.py")["main"].__globals__
    own = {"TABLES": {tmp_path: table}, "FILES": files, "PAGE": tmp_path / "odds.md"}
    names |= own | {"table_of": lambda name: table, "page": str, "LocalPool": Timed}
    monkeypatch.setattr(signal, "signal", lambda *given: None)
    return names


class Timed:
    """A worker to whom each deal takes a hundredth of a second, and who can be stopped."""

    count, tried, stop_at = 1, 0, None

    def __init__(self, jobs):
        self.batches = []
        self.submit, self.close = self.batches.append, self.batches.clear

    def has_room(self):
        return not self.batches

    def collect(self, seconds):
        if Timed.stop_at and Timed.tried >= Timed.stop_at:
            raise KeyboardInterrupt
        batch = self.batches.pop()
        Timed.tried += len(batch.deals)
        verdicts = [*solrun.Verdict][:2]
        return [(batch, Report([Trial(n, verdicts[n % 2], 1, 0.01) for n in batch.deals]))]


def test_new_and_changed_games_share_the_time_and_a_stopped_run_carries_on(
    project, tmp_path, monkeypatch
):
    def run(stop_at):
        monkeypatch.setattr(Timed, "stop_at", stop_at)
        project["main"]()

    def deals():
        return {name: row.tally.deals for name, row in measured(tmp_path / "odds.csv").items()}

    monkeypatch.setattr(Timed, "tried", 0)
    monkeypatch.setattr(sys, "argv", ["", "--seconds", "2.1", "--results", str(tmp_path / "kept")])
    assert project["unmeasured"]() == ["changed", "new"]
    with pytest.raises(SystemExit, match="carries on"):
        run(stop_at=45)
    assert deals() == {"changed": 20, "new": 20, "same": 1}
    run(stop_at=None)
    assert deals()["changed"] + deals()["new"] == Timed.tried == 400
    assert deals()["changed"] == deals()["new"]


def test_the_page_shows_the_tables():
    def rows(text):
        return {line for line in text.splitlines() if line.startswith("|")}

    assert rows(TABLES.PAGE.read_text("utf-8")) == rows(TABLES.page()), MEND


def test_only_the_figures_that_the_page_disputes_are_contradicted():
    assert all(TABLES.row_of(name).tally.deals >= 500 for name in TABLES.PUBLISHED)
    contradicted = [name for name in TABLES.PUBLISHED if TABLES.reproduces(name) == "**no**"]
    assert contradicted == ["simple-simon", "spiderette-over-spaces"]


def test_every_published_figure_is_reproduced_under_the_rules_that_were_played():
    confirmed = {
        share for name, share in TABLES.PUBLISHED.items() if TABLES.reproduces(name) == "yes"
    }
    assert confirmed == set(TABLES.PUBLISHED.values())


def test_the_deals_lost_by_an_independent_search_are_unwinnable():
    is_soon_lost = runpy.run_path(TABLES.LITERATURE / "simple_simon.py")["is_soon_lost"]
    deals = map(solrun.load("simple-simon").deal, range(1, 201))
    lost = [each for each in deals if is_soon_lost(tuple(sorted(filter(None, each.piles))))]
    assert {solrun.solve(each, nodes=10_000).verdict for each in lost} == {"unwinnable"}


# Enough to catch a gross fault in the rules, the shuffle or the solver, in a second or two each.
@pytest.mark.parametrize(
    ("name", "deals", "nodes"),
    [("clock", 300, 100), ("freecell", 50, 20_000), ("bakers-game", 200, 30_000)],
)
def test_a_published_figure_is_reproduced(name, deals, nodes):
    game, tally = solrun.load(TABLES.FILES[name]), Tally()
    for deal in range(1, deals + 1):
        tally.add(try_deal(game, deal, Method(nodes=nodes)))
    interval = tally.interval(0.997)
    assert interval.is_telling
    assert interval.low <= float(TABLES.PUBLISHED[name]) / 100 <= interval.high
