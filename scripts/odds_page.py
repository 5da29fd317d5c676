"""The tables of measured odds, and docs/odds.md as they make it, for measure_odds.py."""

import csv
import re
from functools import cache
from pathlib import Path

import solrun
from solrun.odds import measured

ROOT = Path(__file__).parents[1]
PAGE, LITERATURE = ROOT / "docs" / "odds.md", ROOT / "benchmarks" / "literature"
# Each folder of games, and the table of their odds.
TABLES = {
    ROOT / "games": ROOT / "src" / "solrun" / "odds" / "measured.csv",
    LITERATURE: LITERATURE / "measured.csv",
}
FILES = {path.stem: path for folder in TABLES for path in sorted(folder.rglob("*.sol"))}
with (LITERATURE / "published.csv").open() as published:
    PUBLISHED = {row["game"]: row["percent"] for row in csv.DictReader(published)}

COUNTS = "deals | winnable | unknown | nodes | solver |"


def table_of(name):
    return next(TABLES[folder] for folder in FILES[name].parents if folder in TABLES)


def row_of(name):
    return measured(table_of(name)).get(name)


@cache
def game_in(path):
    return solrun.load(path)


def reproduces(name):
    interval = row_of(name).tally.interval(0.997)
    if not interval.low <= float(PUBLISHED[name]) / 100 <= interval.high:
        return "**no**"
    return "yes" if interval.is_telling else "too wide to say"


@cache
def shipped():
    entries = solrun.Library(outside_plugins=False).entries()
    return {entry.id: entry.about for entry in entries if entry.origin == "shipped"}


def line(name, row, *cells):
    title = (shipped().get(name) or game_in(FILES[name]).rules.about).title.en
    counts = row.tally.deals, row.tally.winnable, row.tally.unknown, row.nodes, row.solver
    return " | ".join(["", title, f"`{name}`", *cells, *(f"{n:,}" for n in counts), ""]).strip()


def share(row):
    if row.for_score:
        return "played for a score"
    interval = row.tally.interval()
    return interval.percent() if interval.is_telling else f"not determined ({interval.percent(0)})"


def published_lines():
    yield f"| game | id | published | ours, at 99.7% | agrees | {COUNTS}"
    yield "|---|---|--:|--:|---|--:|--:|--:|--:|--:|"
    for name, percent in PUBLISHED.items():
        if row := row_of(name):
            ours = row.tally.interval(0.997).percent()
            yield line(name, row, f"{percent}%", ours, reproduces(name))


def shipped_lines():
    """A table for each family, after links to them."""
    families = {}
    for name, row in measured(TABLES[ROOT / "games"]).items():
        if about := shipped().get(name):
            families.setdefault(about.family or "Others", []).append(line(name, row, share(row)))
    anchors = {name: re.sub(r"[^\w -]", "", name.lower()).replace(" ", "-") for name in families}
    yield " ·\n".join(f"[{family}](#{anchors[family]})" for family in sorted(families))
    for family, lines in sorted(families.items()):
        yield f"\n### {family}\n\n| game | id | can be won | {COUNTS}"
        yield from ["|---|---|--:|--:|--:|--:|--:|--:|", *sorted(lines)]


def page():
    """The page as it stands, with its tables made afresh. The second runs to its end."""
    published, every = (
        f"<!-- {name}: made by scripts/measure_odds.py -->\n" for name in ("published", "shipped")
    )
    before, _, rest = PAGE.read_text("utf-8").partition(published)
    between = rest.partition("\n\n")[2].partition(every)[0]
    first, second = "\n".join(published_lines()), "\n".join(shipped_lines())
    return f"{before}{published}{first}\n\n{between}{every}{second}\n"
