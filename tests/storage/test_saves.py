"""Nothing is lost: not to a crash, a second process, changed rules, damage or a full disk."""

import errno
import os
import random
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from shipped_games import SOME_GAMES

import solrun
from solrun.core import Playthrough, PluginError
from solrun.storage import Recorder, SaveError, Storage, clock, held_save, open_save

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(scope="module")
def freecell():
    return solrun.load("freecell")


@pytest.fixture
def heard():
    return []


@pytest.fixture
def sit(heard):
    """Starts the program anew, as far as storage can tell."""
    with ExitStack() as stack:

        def sit(folder=None):
            storage = Storage(folder)
            storage.listen(lambda warning: heard.append(warning.render("en")))
            return stack.enter_context(closing(Recorder(storage)))

        yield sit


def history(recorder):
    playthrough = recorder.playthrough
    return playthrough.start, playthrough.turns, playthrough.step, playthrough.move_count


def moves_of(recorder):
    return [move for turn in recorder.playthrough.turns for move in turn.moves]


def leave_a_save(sit, game, moves=("t1-c1", "t2-c2", "t3-c3")):
    recorder = sit()
    recorder.deal(game, 1)
    for move in moves:
        recorder.playthrough.play([move])
    recorder.close()
    return recorder.storage.saves(game).unfinished()[0]


def test_format_1_still_opens():
    opened = open_save(SAMPLES / "format-1.solrun", solrun.Library())
    playthrough = opened.playthrough
    assert [turn.moves for turn in playthrough.turns] == [
        ("t6-c1",),
        ("t6-c2", "t6-f1", "c2-f1"),
        ("t1-c3",),
    ]
    assert (playthrough.step, opened.seconds, opened.id) == (2, 75.5, "5f1c9a0be2d34c77")
    # The sixth pile of Microsoft's first deal ends A♣ 2♣ 3♦.
    piles = playthrough.position.to_dict()["piles"]
    assert (piles["cell"], piles["foundation"][0]) == ([["3D"], [], [], []], ["AC", "2C"])


@pytest.mark.parametrize("name", SOME_GAMES)
def test_any_history_is_resumed_exactly(sit, heard, name):
    game, chance, first = solrun.load(name), random.Random(name), sit()
    first.deal(game, 3)
    playthrough = first.playthrough
    for _ in range(60):
        moves = playthrough.position.legal_moves()
        if moves and chance.random() < 0.8:
            playthrough.play([chance.choice(moves)], join=chance.random() < 0.3)
        else:
            playthrough.go_to(chance.randint(max(playthrough.step - 2, 0), len(playthrough.turns)))
    playthrough.undo()
    first.close()
    second = sit()
    assert second.resume(game)
    assert history(second) == history(first)
    assert heard == []


def test_a_game_from_a_position_is_resumed(sit, freecell):
    first = sit()
    first.begin(Playthrough(freecell.deal(5).play("t1-c1")))
    first.playthrough.play(["t2-c2"])
    first.close()
    second = sit()
    assert second.resume(freecell)
    assert (history(second), second.playthrough.deal) == (history(first), None)


def test_the_clock_counts_only_play(sit, freecell, monkeypatch):
    now = [100]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    first = sit()
    first.deal(freecell, 1)
    now[0] += 50
    first.playthrough.play(["t1-c1"])
    now[0] += 7
    first.pause()
    now[0] += 1000
    first.playthrough.undo()
    now[0] += 2
    first.close()
    second = sit()
    second.resume(freecell)
    assert second.seconds == 9


def test_a_save_cut_at_any_byte_loses_only_the_move_in_flight(sit, heard, freecell):
    path = leave_a_save(sit, freecell)
    whole = path.read_bytes()
    for length in range(whole.index(b"play"), len(whole)):
        path.write_bytes(whole[:length])
        expected = [line.split()[1] for line in whole[:length].decode().split("\n")[5:-1]]
        first, second = sit(), sit()
        assert first.resume(freecell)
        first.playthrough.play(["t8-c4"])
        first.close()
        second.resume(freecell)
        second.close()
        assert moves_of(second) == [*expected, "t8-c4"]
    assert heard == []


@pytest.mark.parametrize("answers", [1, 25, 200])
def test_kill_9_loses_no_move_that_was_answered(sit, heard, answers):
    game, command = solrun.load("canfield"), [sys.executable, "-m", "solrun", "canfield"]
    position, script = game.deal(1), []
    for _ in range(1000):
        script.append(next(move.text for move in position.legal_moves() if move.action))
        position = position.play(script[-1])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "--deal", "1", "--text"], **pipes) as process:
        process.stdin.write("\n".join([*script, ""]).encode())
        process.stdin.flush()
        for _ in range(answers + 1):
            while b", time " not in (line := process.stdout.readline()):
                assert line
        process.kill()
        answers += process.stdout.read().count(b", time ")
    recorder = sit()
    assert recorder.resume(game)
    assert moves_of(recorder) in (script[:answers], script[: answers + 1])
    assert heard == []


def test_two_at_once_keep_each_others_moves(sit, heard, freecell):
    leave_a_save(sit, freecell, ["t1-c1"])
    one, other, onlooker = sit(), sit(), sit()
    assert one.resume(freecell) and other.resume(freecell) and onlooker.resume(freecell)
    for mine, theirs in ("t2-c2", "t5-c2"), ("t3-c3", "t6-c3"):
        one.playthrough.play([mine])
        other.playthrough.play([theirs])
    for recorder in one, other, onlooker:
        recorder.close()
    saved = [open_save(p, solrun.Library()) for p in one.storage.saves(freecell).unfinished()]
    assert sorted(map(moves_of, saved)) == [
        ["t1-c1", "t2-c2", "t3-c3"],
        ["t1-c1", "t5-c2", "t6-c3"],
    ]
    assert heard == []


def test_asking_for_a_deal_keeps_the_one_in_progress(sit, freecell):
    path = leave_a_save(sit, freecell)
    recorder = sit()
    for only_looked_at in 2, 3, 4:
        recorder.begin(Playthrough.dealt(freecell, only_looked_at))
    recorder.open(path, solrun.Library())
    assert (recorder.playthrough.deal, recorder.playthrough.step) == (1, 3)
    assert len(recorder.storage.saves(freecell).unfinished()) == 2


def test_a_deal_given_up_can_be_opened_again(sit, freecell):
    leave_a_save(sit, freecell)
    recorder = sit()
    recorder.resume(freecell)
    for _ in range(3):
        recorder.deal(freecell)
    saves = recorder.storage.saves(freecell)
    assert (len(saves.unfinished()), len(saves.past())) == (1, 1)
    recorder.open(saves.past()[0], solrun.Library())
    assert moves_of(recorder) == ["t1-c1", "t2-c2", "t3-c3"]


def variant(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'game "Mine" extends freecell\n{body}\n', encoding="utf-8")
    return solrun.load(str(path))


def test_changed_rules_are_replayed_if_they_can_be(sit, heard, tmp_path):
    leave_a_save(sit, variant(tmp_path / "mine.sol", "cell 4"))
    for _ in range(2):
        recorder = sit()
        assert recorder.resume(variant(tmp_path / "mine.sol", "cell 3"))
        recorder.close()
        assert len(moves_of(recorder)) == 3
    [warning] = heard
    assert "replayed under the new rules" in warning


def test_no_replay_is_told_of_where_there_was_no_move(sit, heard, tmp_path):
    leave_a_save(sit, variant(tmp_path / "mine.sol", "cell 4"), moves=())
    assert sit().resume(variant(tmp_path / "mine.sol", "cell 3"))
    assert heard == []


def test_a_save_that_changed_rules_refuse_is_kept(sit, heard, tmp_path, home):
    before = leave_a_save(sit, variant(tmp_path / "mine.sol", "cell 4")).read_bytes()
    assert not sit().resume(variant(tmp_path / "mine.sol", "cell 2"))
    [kept], [warning] = (home / "set-aside").iterdir(), heard
    assert kept.read_bytes() == before
    assert "rules have changed" in warning and "t3-c3" in warning and str(kept) in warning


def test_files_of_one_name_have_their_own_saves(sit, heard, tmp_path):
    leave_a_save(sit, variant(tmp_path / "here" / "mine.sol", "cell 4"))
    assert not sit().resume(variant(tmp_path / "there" / "mine.sol", "cell 2"))
    assert sit().resume(solrun.load(str(tmp_path / "here" / "mine.sol")))
    assert heard == []


def test_an_older_save_finds_rules_sent_along_with_it(tmp_path):
    variant(tmp_path / "mine.sol", "cell 5")
    save = "solrun save 1\ngame mine\nfile /gone/mine.sol\ndeal 1\nplay t1-c5\n"
    (tmp_path / "保存.solrun").write_text(save, "utf-8")
    assert moves_of(open_save(tmp_path / "保存.solrun", solrun.Library())) == ["t1-c5"]


def test_a_missing_plugin_is_named_and_play_goes_on(sit, freecell, tmp_path):
    recorder = sit()
    recorder.deal(variant(tmp_path / "mine.sol", "cell 5"), 1)
    recorder.save_as(save := tmp_path / "mine.solrun")
    recorder.deal(freecell, 9)
    save.write_text(save.read_text("utf-8").replace("| cell 5", "| use vanished"), "utf-8")
    with pytest.raises(SaveError, match="vanished"):
        recorder.open(tmp_path / "mine.solrun", solrun.Library())
    assert recorder.playthrough.deal == 9


def test_a_plugin_that_fails_leaves_the_save_for_later(sit, heard, freecell, monkeypatch):
    path = leave_a_save(sit, freecell)
    before = path.read_bytes()

    def fail(*_):
        raise PluginError("shaky", "it broke")

    monkeypatch.setattr(freecell, "after", fail)
    assert not sit().resume(freecell)
    assert path.read_bytes() == before
    assert "shaky" in heard[0]


@pytest.mark.parametrize("junk", [b"", b"\0" * 300, b"\xff\xfe\x80\n", b"solrun save 1\ngame x\n"])
def test_a_damaged_save_is_set_aside(sit, heard, freecell, home, junk):
    leave_a_save(sit, freecell).write_bytes(junk)
    assert not sit().resume(freecell)
    [kept], [warning] = (home / "set-aside").iterdir(), heard
    assert kept.read_bytes() == junk
    assert "damaged" in warning and str(kept) in warning


@pytest.mark.parametrize("junk", [b"pl\0\0 t3-c3", b"play t3-f1", b"go 99"])
def test_play_resumes_from_before_a_damaged_line(sit, heard, freecell, home, junk):
    path = leave_a_save(sit, freecell)
    path.write_bytes(damaged := path.read_bytes().replace(b"play t3-c3", junk))
    for _ in range(2):
        recorder = sit()
        assert recorder.resume(freecell)
        recorder.close()
        assert moves_of(recorder) == ["t1-c1", "t2-c2"]
    [kept], [warning] = (home / "set-aside").iterdir(), heard
    assert kept.read_bytes() == damaged
    assert "line 8" in warning


def test_a_later_releases_save_is_left_alone(sit, heard, freecell):
    path = leave_a_save(sit, freecell)
    path.write_text("solrun save 99\nanything\n")
    assert not sit().resume(freecell)
    assert path.read_text("utf-8") == "solrun save 99\nanything\n"
    assert "newer" in heard[0]


def test_a_folder_that_cannot_be_written_gives_one_warning(sit, heard, freecell, tmp_path):
    (tmp_path / "file").touch()
    recorder = sit(tmp_path / "file" / "home")
    for _ in range(2):
        recorder.deal(freecell, 1)
        recorder.playthrough.play(["t1-c1"])
    recorder.storage.settings.change(autoplay="off")
    assert (recorder.records().played, recorder.storage.settings.current.autoplay) == (0, "off")
    [warning] = heard
    assert "go on playing" in warning


def test_what_a_full_disk_refused_is_saved_once_there_is_room(sit, heard, freecell, monkeypatch):
    room = [5]

    class Filling(held_save.FileIO):
        def write(self, data):
            if not room[0]:
                raise OSError(errno.ENOSPC, "No space left on device")
            written = super().write(data[: room[0]])
            room[0] -= written
            return written

    monkeypatch.setattr(held_save, "FileIO", Filling)
    first, second = sit(), sit()
    first.deal(freecell, 1)
    first.playthrough.play(["t1-c1"])
    first.playthrough.play(["t2-c2"])
    room[0] = 1000
    first.playthrough.play(["t3-c3"])
    first.close()
    second.resume(freecell)
    assert moves_of(second) == ["t1-c1", "t2-c2", "t3-c3"]
    [warning] = heard
    assert "the disk is full" in warning


def test_a_move_adds_one_line_and_rewrites_nothing(sit, freecell):
    path = leave_a_save(sit, freecell)
    before, inode, recorder = path.read_bytes(), path.stat().st_ino, sit()
    recorder.resume(freecell)
    recorder.playthrough.play(["t4-c4"])
    assert path.read_bytes().removeprefix(before).split(b"@")[0] == b"play t4-c4 "
    assert path.stat().st_ino == inode


def resumed_deal(sit, game):
    recorder = sit()
    assert recorder.resume(game)
    recorder.close()
    return recorder.playthrough.deal


def play_each(recorder, game, deals, start):
    """Each deal is played an hour before the last, as far as the files' times tell."""
    for deal in deals:
        start(game, deal)
        recorder.playthrough.play(["t1-c1"])
        recorder.pause()
        path = recorder.storage.saves(game).unfinished()[0]
        assert f"deal {deal}\n" in path.read_text("utf-8")
        os.utime(path, (4e9 - 3600 * deal,) * 2)
    recorder.close()


def test_the_last_deal_played_is_resumed_though_the_clock_was_set_back(sit, freecell):
    recorder = sit()
    play_each(recorder, freecell, [1, 2, 3], lambda *deal: recorder.begin(Playthrough.dealt(*deal)))
    assert resumed_deal(sit, freecell) == 3
    recorder.open(recorder.storage.saves(freecell).unfinished()[2], solrun.Library())
    recorder.close()
    assert resumed_deal(sit, freecell) == 1


def test_the_last_deals_given_up_are_kept_though_the_clock_was_set_back(sit, freecell):
    recorder = sit()
    play_each(recorder, freecell, range(1, 24), recorder.deal)
    past = recorder.storage.saves(freecell).past()
    library = solrun.Library()
    assert [open_save(path, library).playthrough.deal for path in past] == list(range(22, 2, -1))


@pytest.mark.parametrize(
    ("order", "expected"),
    [((SAMPLES / "order-1.json").read_bytes(), "cab"), (b"", "bca"), (b'{"version": 1}', "bca")],
    ids=["format 1", "empty", "no list"],
)
def test_saves_that_the_order_does_not_list_go_by_their_times(freecell, order, expected):
    saves = Storage().saves(freecell)
    saves.folder.mkdir(parents=True)
    (saves.folder / "order.json").write_bytes(order)
    for seconds, name in enumerate("acb"):
        os.utime(
            shutil.copy(SAMPLES / "format-1.solrun", saves.folder / f"{name}.solrun"),
            (seconds,) * 2,
        )
    assert "".join(path.stem for path in saves.unfinished()) == expected


def test_a_save_that_another_has_played_on_and_left_is_not_overwritten(sit, freecell):
    leave_a_save(sit, freecell, ["t1-c1"])
    late, early = sit(), sit()
    assert late.resume(freecell) and early.resume(freecell)
    for recorder, move in (early, "t2-c2"), (late, "t3-c2"):
        recorder.playthrough.play([move])
        recorder.close()
    saved = [open_save(p, solrun.Library()) for p in late.storage.saves(freecell).unfinished()]
    assert list(map(moves_of, saved)) == [["t1-c1", "t3-c2"], ["t1-c1", "t2-c2"]]


def test_a_deal_that_is_forgotten_while_another_window_shows_it_is_saved_at_its_first_move(
    sit, freecell
):
    one, other = sit(), sit()
    one.deal(freecell, 1)
    other.deal(freecell, 2)
    other.close()
    one.playthrough.play(["t1-c1"])
    one.close()
    assert resumed_deal(sit, freecell) == 1


def test_the_longest_time_that_a_save_holds_goes_no_further(sit, heard, freecell, monkeypatch):
    path = leave_a_save(sit, freecell)
    path.write_text(path.read_text("utf-8") + "time @999999999.0\n", "utf-8")
    monkeypatch.setattr(clock, "monotonic", iter(range(0, 10_000, 100)).__next__)
    for _ in range(2):
        recorder = sit()
        assert recorder.resume(freecell)
        recorder.playthrough.undo()
        recorder.close()
    assert (recorder.seconds, heard) == (999_999_999, [])
