"""No typed text is lost: not to a kill, a second window, another program or a bad disk."""

import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import solrun
from solrun.dsl import highlights
from solrun.playing import Session
from solrun.storage import Storage
from solrun.writing import Workbench, notes_on_text

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
MINE = 'game "Mine" extends freecell\n'


@pytest.fixture
def mine(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "mine.sol").write_text(MINE, "utf-8")
    return home / "games" / "mine.sol"


@pytest.fixture
def sit(mine):
    session, benches = Session(Storage(), solrun.Library()), []
    session.deal(1, solrun.load("mine"))

    def sit():
        benches.append(Workbench(session, mine))
        return benches[-1]

    yield sit
    for bench in benches:
        bench.close()
    session.close()


def test_a_lull_saves_sound_text_and_keeps_the_moves(sit, mine, home, monkeypatch):
    monkeypatch.setattr("solrun.writing.workbench.LULL", 0)
    bench = sit()
    bench.session.playthrough.play(["t1-c1"])
    bench.type(MINE + "cell 5\n")
    assert mine.read_text("utf-8") == MINE
    bench.session.agenda.run_next()
    assert mine.read_text("utf-8") == MINE + "cell 5\n"
    assert bench.session.position.to_dict()["piles"]["cell"] == [["6S"], [], [], [], []]
    assert not list(home.glob("drafts/*.txt"))


def test_a_text_that_is_slow_to_check_waits_for_a_longer_lull(sit, monkeypatch):
    monkeypatch.setattr("solrun.playing.agenda.time", SimpleNamespace(monotonic=lambda: 0))
    bench = sit()
    for seconds, lull in (3, 6), (0.01, 0.5):
        monkeypatch.setattr("solrun.writing.workbench.process_time", iter([0, seconds]).__next__)
        bench.settle()
        bench.type(bench.text + "#")
        assert bench.session.agenda.wait == lull


@pytest.mark.parametrize("more", ["", "cell x\n"])
def test_moving_the_cursor_does_not_read_the_game_again(sit, monkeypatch, more):
    bench = sit()
    bench.type(MINE + "tableau 7\n" + more)
    bench.settle()
    told = [str(note.words) for note in notes_on_text(bench, 1, 1)]
    assert "`tableau`" in told
    monkeypatch.setattr("solrun.dsl.read_game", lambda *_, **__: pytest.fail("read again"))
    assert [str(note.words) for note in notes_on_text(bench, 1, 3)] == told


TYPIST = """
import sys, solrun
from solrun.playing import Session
from solrun.storage import Storage
from solrun.writing import Workbench

bench = Workbench(Session(Storage(), solrun.Library()), solrun.Library().find("mine"))
for count in range(1, 10**6):
    bench.type(bench.text + "\\u6e2f")
    print(count, flush=True)
"""


def test_a_kill_loses_at_most_the_key_in_flight(sit, mine):
    with subprocess.Popen([sys.executable, "-c", TYPIST], stdout=subprocess.PIPE) as typist:
        for _ in range(20):
            typist.stdout.readline()
        with pytest.raises(solrun.SolrunError, match="another solrun window"):
            sit()
        typist.kill()
        done = int([b"20", *typist.stdout.read().split()][-1])
    assert sit().text in (MINE + "港" * done, MINE + "港" * (done + 1))
    assert mine.read_text("utf-8") == MINE


def test_another_programs_changes_are_followed_or_else_set_aside(sit, mine, home):
    bench = sit()
    mine.write_text(MINE + "cell 3\n", "utf-8")
    assert bench.follow_file() and bench.text == MINE + "cell 3\n"
    bench.type(MINE + "cell")
    bench.close()
    mine.write_text(theirs := MINE + "cell 2\n", "utf-8")
    bench = sit()
    assert not bench.follow_file()
    bench.type(bench.text + " 6")
    bench.settle()
    [kept] = (home / "set-aside").iterdir()
    assert (kept.read_text("utf-8"), mine.read_text("utf-8")) == (theirs, MINE + "cell 6")


def test_the_sample_draft_is_taken_up_and_a_damaged_one_set_aside(sit, home):
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-1.txt", draft := home / "drafts" / "mine.txt")
    (bench := sit()).close()
    assert bench.text == MINE + "# 港\ntableau\n    build down by\n"
    draft.write_bytes(b"solrun draft 2\nlater")
    assert sit().text == MINE
    [kept] = (home / "set-aside").iterdir()
    assert kept.read_bytes() == b"solrun draft 2\nlater"


def test_a_draft_that_could_not_be_written_is_written_later(sit, home):
    bench = sit()
    (draft := home / "drafts" / "mine.txt").mkdir()
    bench.type(MINE + "cell x")
    assert "can't be written" in str(bench.trouble)
    draft.rmdir()
    bench.settle()
    assert bench.trouble is None and draft.read_text("utf-8").endswith("cell x")


def test_highlights_survive_faults():
    lines = ["option turn: 1", "stock  # a", "    turn (turn) a K ３", 'title ja "港 # open']
    found = [(e.kind, lines[e.row][e.start : e.end]) for e in highlights("\n".join(lines))]
    assert found == [
        *(("statement", "option"), ("name", "turn"), ("number", "1")),
        *(("name", "stock"), ("comment", "# a")),
        *(("statement", "turn"), ("name", "turn"), ("card", "K"), ("number", "３")),
        *(("statement", "title"), ("text", '"港 # open')),
    ]
