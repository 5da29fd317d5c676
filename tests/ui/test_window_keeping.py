"""What the window keeps: the game in progress, records and settings."""

import json
import shutil
import subprocess
import sys
import time

import pytest

import solrun
from solrun.storage import Recorder, Storage


def resuming(name):
    return lambda session: session.resume(solrun.load(name))


def test_a_game_its_history_and_the_settings_come_back(player):
    window = player.open("napoleon", size="900x640")
    player.keys("d", "d", "d", "Control-z")
    player.prefer(felt="wine", autoplay="all", language="ja")
    position = player.position
    player.leave()
    window = player.open(resuming("napoleon"), size=None)
    assert player.position == position and window.playthrough.can_redo
    assert (window.preferences.felt, window.session.assistance.autoplay) == ("wine", "all")
    assert Storage().settings.current.language == "ja"
    assert (player.root.winfo_width(), player.root.winfo_height()) == (900, 640)
    player.assert_canvas_shows_position()


def test_the_clock_runs_from_the_first_move(player, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("solrun.storage.clock.monotonic", lambda: now[0])
    clock = player.open("napoleon").status.clock
    now[0] += 30
    player.keys("d")
    assert clock.cget("text") == "Time: 0:00"
    now[0] += 65
    player.wait(lambda: clock.cget("text") == "Time: 1:05")


@pytest.mark.skipif(not shutil.which("xdotool"), reason="install xdotool")
def test_a_window_that_is_killed_has_lost_nothing(display, home):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], text=True, timeout=200).split()

    command = [sys.executable, "-m", "solrun", "napoleon", "--deal", "5"]
    with subprocess.Popen(command) as process:
        try:
            [window] = xdotool("search", "--sync", "--onlyvisible", "--name", "Napoleon")
            xdotool("mousemove", "--window", window, "5", "200", "key", "d", "d", "d")
            [save] = home.glob("saves/napoleon/*.solrun")
            deadline = time.monotonic() + 200
            while save.read_text("utf-8").count("deal") < 4 and time.monotonic() < deadline:
                time.sleep(0.02)
        finally:
            process.kill()
    xdotool("mousemove", "3800", "2150")
    recorder = Recorder(Storage())
    assert recorder.resume(solrun.load("napoleon"))
    played = recorder.playthrough
    recorder.close()
    assert (played.deal, [turn.moves[0] for turn in played.turns]) == (5, ["deal"] * 3)


def test_save_as_and_open(player, tmp_path, monkeypatch):
    player.open("napoleon")
    for asker in "asksaveasfilename", "askopenfilename":
        monkeypatch.setattr(
            f"tkinter.filedialog.{asker}", lambda **_: str(tmp_path / "途中.solrun")
        )
    player.keys("d", "Control-s")
    saved = player.position
    assert "途中.solrun" in player.notice
    player.keys("Control-n", "Control-o")
    assert player.position == saved
    player.assert_canvas_shows_position()


@pytest.mark.parametrize(("command", "suffix"), [("save_as", ".solrun"), ("export", ".sol")])
def test_a_name_with_a_dot_gets_its_suffix_and_replaces_nothing_unasked(
    player, tmp_path, monkeypatch, command, suffix
):
    window, answers = player.open("napoleon"), iter(["v1.5", "v1.6"])
    (taken := tmp_path / f"v1.5{suffix}").write_text("precious", "utf-8")
    monkeypatch.setattr(
        "tkinter.filedialog.asksaveasfilename", lambda **_: str(tmp_path / next(answers))
    )
    window.commands.run(command)
    assert taken.read_text("utf-8") == "precious" and (tmp_path / f"v1.6{suffix}").is_file()


def test_a_disk_that_cannot_be_written_warns_once_and_play_goes_on(player, home):
    home.write_text("a file where the folder should be")
    window = player.open("napoleon")
    assert window.alerts.words.count(str(home)) == 1
    player.keys("Escape", "d", "d")
    assert len(player.played) == 2 and window.alerts.words == ""


def test_a_look_from_another_release_is_passed_over(player, home):
    home.mkdir()
    look = {"felt": "tartan", "back": "red", "glitter": [1]}
    (home / "settings.json").write_text(json.dumps({"version": 1, "look": look}))
    preferences = player.open(resuming("golf")).preferences
    assert (preferences.felt, preferences.back) == ("green", "red")


def test_records_count_a_deal_that_is_given_up(player):
    window = player.open("napoleon")
    player.keys("d", "Control-n", "d", "d", "Control-n", "Control-i")
    assert (window.dialogs.current.figures["played"], window.dialogs.current.figures["won"]) == (
        "2",
        "0",
    )
    chart = window.dialogs.current.chart
    one, two = (foot - top for _, top, _, foot in map(chart.coords, chart.find_withtag("bar")))
    assert two == pytest.approx(2 * one)
