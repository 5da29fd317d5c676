"""Each small bad file in faults/ gives the diagnostics in the snapshot beside it.

To accept a change of wording, run with --snapshot-update and read the difference.
"""

import json
import re
from pathlib import Path

import pytest
from shipped_games import SOME_GAMES
from solrun.dsl.diagnostics import say
from solrun.dsl.syntax.grammar import read_line
from solrun.dsl.syntax.phrasebook import EXAMPLES
from solrun.dsl.syntax.tokens import words_of

import solrun
from solrun.dsl import coverage

FAULTS = Path(__file__).parent / "faults"
BAD_FILES = sorted(FAULTS.glob("*/*.sol"))
LIBRARY = solrun.Library(outside_plugins=False)
SOUND = 'game "Mine"\nfoundation 4\nstock\n  turn 1 to waste\n'
SOUND += "tableau 7\n  deal 4\n  build down by suit\n"
# Parts of other messages, and the words of play.
NOT_CAUSES = re.compile(
    r"(report|terminal|repair|within|home|label|reason|saying|copy)\.|type\.(?!wrong)"
    r"|plugin\.Special|stray\.(at_margin|under)"
)
# These need a file that can't be kept in a repository; test_limits.py makes them.
MADE_ELSEWHERE = re.compile(r"limit\.|file\.(unreadable|not_a_)|extends\.not_sol")


def checked(text, playouts=True):
    return LIBRARY.check(Path("mine.sol"), text, playouts)


@pytest.mark.parametrize("path", BAD_FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_bad_file_gives_its_snapshot(path, monkeypatch, snapshot):
    monkeypatch.chdir(path.parent)
    found = LIBRARY.check(Path(path.name), playouts=True)
    assert found
    parts = []
    for each in found:
        codes = [each.code, getattr(each.details.get("cause"), "key", "")]
        parts.append("\n".join([f"[{' '.join(codes).strip()}]", *map(each.render, ("en", "ja"))]))
    snapshot.snapshot_dir = path.parent
    snapshot.assert_match(("\n\n".join(parts) + "\n").encode(), f"{path.stem}.txt")


def test_every_diagnostic_has_a_snapshot():
    snapshots = "".join(path.read_text("utf-8") for path in FAULTS.glob("*/*.txt"))
    shown = set(" ".join(re.findall(r"(?m)^\[(.*)\]$", snapshots)).split())
    causes = {key for key in say.entries() if not NOT_CAUSES.match(key)}
    assert {key for key in causes - shown if not MADE_ELSEWHERE.match(key)} == set()


def test_one_mistake_gives_one_diagnostic():
    counts = {
        path.stem: path.read_text("utf-8").count("\n\n") + 1 for path in FAULTS.glob("*/*.txt")
    }
    assert {name: count for name, count in counts.items() if count > 1} == {
        "many-faults": 6,
        "misspelt-group": 2,
        "type": 2,
        "undeclared-kind": 2,
        "under-a-broken-line": 2,
        "unknown-parent": 2,
        "wide-characters": 2,
    }


@pytest.mark.parametrize("game_id", SOME_GAMES)
def test_a_shipped_game_is_clean(game_id):
    # Every game is played out in tests/games, so a sample here shows that `check` agrees.
    assert LIBRARY.check(LIBRARY.find(game_id), playouts=len(game_id) % 5 == 0) == []


def test_the_lines_shown_as_examples_are_sound():
    for start, examples in EXAMPLES.items():
        for line in (line for lines in examples.values() for line in lines):
            assert not isinstance(read_line(words_of(line, "", 1), start, frozenset()), int), line


@pytest.mark.parametrize("game", ["windmill", "klondike", "monte-carlo"])
def test_a_misspelt_keyword_anywhere_in_a_real_game_gives_one_error(game):
    lines = LIBRARY.find(game).read_text("utf-8").split("\n")
    for number, line in enumerate(lines):
        if word := re.match(r" *([a-z]{4,})\b", line):
            spoilt = line[: word.end() - 1] + "q" + line[word.end() - 1 :]
            found = checked("\n".join([*lines[:number], spoilt, *lines[number + 1 :]]), False)
            assert [each.place.line for each in found] == [number + 1], spoilt


def test_the_caret_stands_under_wide_and_combining_characters():
    (found,) = checked(SOUND + '  label ja "場札か\u3099" ?\n')
    # 4 + 2 columns of margin, `label ja "`, three wide characters, the quote and a space.
    assert found.render("en").split("\n")[2] == " " * (6 + 10 + 6 + 2) + "^"


@pytest.mark.parametrize("change", ["drop corner", "tableau 5 called sail", "drop stock\nstock"])
def test_a_child_may_drop_or_shrink_a_group_in_its_parents_layout(change, tmp_path):
    layout = "layout\n  stock waste . corner\n  place sail 1-4 at 0, 2\n  place sail 5-8 at 5, 2\n"
    groups = "cell 2 called corner\ntableau 8 called sail\n  space takes K\n"
    (tmp_path / "parent.sol").write_text(
        SOUND + groups + layout + "  number corner, sail 7\n", "utf-8"
    )
    (child := tmp_path / "child.sol").write_text(
        f'game "Child" extends parent\n{change}\n', "utf-8"
    )
    if "stock" in change:
        child.write_text(child.read_text("utf-8") + "  deal a row\n", "utf-8")
    assert LIBRARY.check(child) == []


@pytest.mark.parametrize(
    "lines",
    [
        "move top of waste to tableau\n  when card is K or Q\n  when card is not K",
        "win when size of foundation = 52",
        "reserve\nsetup\n  deal from pack to reserve\nmove top of reserve to foundation",
        "reserve\n  deal 1\nmove top of waste to reserve\n  ignore building",
        "reserve\n  deal 3\n  plays nowhere\naction free\n  move top of reserve to waste",
    ],
)
def test_what_is_possible_has_no_warning(lines):
    assert checked(SOUND + lines) == []


def test_coverage_lists_just_the_rules_that_play_never_uses():
    rules = (
        "action never\n  when size of stock > 40\n  shuffle stock\n"
        "whenever size of stock > 40\n  remove top of stock\n"
        "whenever size of waste > 5\n  move top of waste under tableau 1\n"
    )
    found = coverage(LIBRARY.read(Path("mine.sol"), SOUND + rules))
    assert [(rule, place.line) for rule, place in found.unused] == [
        ("never", 8),
        ("whenever size of stock > 40", 11),
    ]


def test_the_command_reports_every_file_and_fails_only_for_errors(run):
    bad, doubtful = FAULTS / "cards" / "too-many.sol", FAULTS / "warnings" / "stranded.sol"
    assert run("check", "golf").status == 0
    status, out, _ = run("check", doubtful)
    assert status == 0 and out.endswith("0 errors and 1 warning.\n")
    status, out, _ = run("check", "absent.sol", bad, doubtful, "--lang", "ja")
    assert status == 1 and "エラーは2個、警告は1個" in out


def test_the_command_answers_in_json(run):
    bad = str(FAULTS / "cards" / "too-many.sol")
    status, out, _ = run("check", bad, "golf", "--json", "--coverage")
    assert status == 1
    first, second = json.loads(out)
    assert first["diagnostics"] == [
        {
            "severity": "error",
            "file": bad,
            "line": 4,
            "column": 5,
            "length": 7,
            "cause": "the deal needs 80 cards; the pack has 52",
            "repair": "deal fewer cards, or add a pack with `deck`",
        }
    ]
    assert (second["diagnostics"], second["coverage"]["unused"]) == ([], [])
