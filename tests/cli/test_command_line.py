"""The commands, their exit statuses, and what reaches the terminal."""

import errno
import json
import os
import re
import sys
from pathlib import Path

import pytest
from PIL import Image

import solrun
from solrun.cli import main
from solrun.cli.commands import COMMANDS
from solrun.storage import Storage

JAPANESE = re.compile("[ぁ-ヶ]")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_is_in_both_languages(run, command):
    english, japanese = run(*command, "--help"), run("--lang", "ja", *command, "-h")
    assert (english.status, english.err, japanese.status) == (0, "", 0)
    assert english.out.startswith("usage: solrun") and not JAPANESE.search(english.out)
    assert japanese.out.startswith("使い方: solrun")
    explained = [line for line in japanese.out.splitlines() if line.startswith(("  -", "  GAME"))]
    assert explained and not any(line.isascii() for line in explained)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("klondike --deal x", "--deal"),
        ("klondike --deal -1", "2147483647"),
        ("klondike --deal 2147483648", "2147483647"),
        ("klondike --deal", "--deal"),
        ("klondike --deal 0 --position p.json", "--position"),
        ("klondike --txet", "--text"),
        ("klondike --text=yes", "--text"),
        ("klondike spider", "spider"),
        ("rules", "GAME"),
        ("solve golf", "--position"),
        ("solve golf --dael 1", "--deal"),
        ("check --jsno", "--json"),
        ("list --debgu", "--debug"),
        ("list --debug=1", "--debug"),
        ("list --js", "--js"),
        ("check -1", "-1"),
        ("golf --deal=--", "--deal"),
        ("odds golf --json --csv", "--json"),
        ("rules -- golf --glossary", "--glossary"),
        ("render klondike", "-o"),
        ("render klondike -o notes.sol", ".png"),
        ("render klondike -o a.png --size big", "1280x800"),
        ("game.solrun --deal 1", "--deal"),
    ],
)
def test_a_faulty_command_line_exits_2(run, words, named):
    english, japanese = run(*words.split()), run("--lang=ja", *words.split())
    for ran in english, japanese:
        assert (ran.status, ran.out) == (2, "")
        assert named in ran.err.splitlines()[0]
    # This would mean that argparse has changed its words, and that they went untranslated.
    assert "can't be read" not in english.err
    assert JAPANESE.search(japanese.err.splitlines()[0])


@pytest.mark.parametrize(
    ("flags", "command"),
    [
        ("--text --deal 1", "play golf"),
        ("--deal=1 --lang ja --text", "play golf"),
        ("--json", "list"),
        ("--seconds x", "solve golf"),
        ("--text", "solve golf"),
        ("--help", "list"),
    ],
)
def test_a_commands_flags_may_stand_before_it(run, flags, command):
    assert run(*flags.split(), *command.split()) == run(*command.split(), *flags.split())


@pytest.mark.parametrize(
    "words", ["a.sol --json ./-b.sol", "a.sol --json -- -b.sol", "--json -- a.sol -b.sol"]
)
def test_names_may_stand_on_both_sides_of_a_flag_and_after_two_dashes(run, words):
    for name in "a.sol", "-b.sol":
        Path(name).touch()
    checked = json.loads(run("check", *words.split()).out)
    assert [Path(each["file"]).name for each in checked] == ["a.sol", "-b.sol"]


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("new --plugin mine", "solrun-mine"),
        ("new mine --plugin", "solrun-mine"),
        ("--plugin other.py new --plugin mine", "solrun-mine"),
        ("new mine --plugin other.py", "mine.sol"),
        ("--plugin folder new mine", "mine.sol"),
    ],
)
def test_new_tells_its_own_plugin_flag_from_the_common_one(run, words, written):
    assert run(*words.split()).status == 0
    assert Path(written).exists()


def test_a_commands_name_may_still_be_a_value_or_a_game(run):
    Path("list").write_text(json.dumps(solrun.load("golf").deal(1).to_dict()))
    Path("rules.sol").write_text('game "Mine" extends golf\n')
    assert run("--position", "list", "--text").out.startswith("Golf")
    assert run("--text", "play", "rules").out.startswith("Mine")


@pytest.mark.parametrize("words", [["--lang", "fr"], ["--lang"], ["--lang="]])
def test_an_unknown_language_exits_2(run, words):
    assert run("list", *words)[:2] == (2, "")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("klondyke", "klondike"),
        ("lsit", "solrun list"),
        ("rules missing.sol", "missing.sol"),
        ("klondike --position missing.json", "missing.json"),
        ("klondike --position .", "folder"),
        ("replay missing.solrun", "missing.solrun"),
    ],
)
def test_what_is_not_found_gets_one_line(run, home, words, named):
    ran = run(*words.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert named in ran.err
    assert not home.exists()


def test_faulty_rules_are_located(run):
    Path("bad.sol").write_text('game "Bad" extends napoleon\ntableau 10\n    biuld down\n')
    ran = run("bad.sol")
    assert ran.status == 1
    assert "bad.sol:3:5" in ran.err


def test_the_flag_beats_the_settings_which_beat_the_locale(run, monkeypatch):
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert "ナポレオン" in run("list").out
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert "ナポレオン" not in run("list").out
    Storage().settings.change(language="ja")
    assert "ナポレオン" in run("list").out
    assert "ナポレオン" not in run("list", "--lang", "en").out


def test_list_as_json(run):
    games = {game["id"]: game for game in json.loads(run("list", "--json").out)}
    assert (games["maria"]["title"], games["maria"]["title_ja"]) == ("Maria", "マリア")
    assert (games["maria"]["plugins"], games["crescent"]["plugins"]) == ([], ["crescent"])


def test_rules_are_told_in_lines_that_fit(run):
    english, japanese = run("rules", "ナポレオン"), run("rules", "napoleon", "--lang", "ja")
    assert "down by suit" in " ".join(english.out.split())
    assert "場札" in japanese.out
    assert max(map(len, english.out.splitlines())) < 80


def test_render_draws_the_deal_asked_for(run):
    for name, deal in ("a", 1), ("b", 1), ("c", 2):
        ran = run("render", "klondike", "--deal", deal, "--size", "400x300", "-o", f"{name}.png")
        assert ran == (0, "", "")
    with Image.open("a.png") as picture:
        assert (picture.format, picture.size) == ("PNG", (400, 300))
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes() != Path("c.png").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_position_file_names_its_own_game(run, encoding):
    position = solrun.load("freecell").deal(1).play("t1-c1").to_dict()
    Path("局面.json").write_text(json.dumps(position, indent=1), encoding, newline="\r\n")
    ran = run("--position", "局面.json", "--text")
    assert (ran.status, ran.err) == (0, "")
    assert "c1: 6♠" in ran.out


@pytest.mark.parametrize(
    ("text", "named"),
    [('{"piles":\n {,}}', "line 2"), ("[" * 100_000, "large"), ('{"piles": {}}', "missing cards")],
    ids=["syntax", "depth", "cards"],
)
def test_a_faulty_position_is_explained(run, text, named):
    Path("p.json").write_text(text, "utf-8")
    ran = run("freecell", "--position", "p.json", "--text")
    assert ran.status == 1
    assert ran.err.startswith("p.json: ") and named in ran.err


def test_replay_shows_a_save_and_refuses_an_illegal_one(run):
    run("freecell", "--deal", 1, "--text", piped="t6-c1\nt6-c2\nt6-f1\nsave mine\n")
    ran = run("replay", "mine.solrun")
    assert (ran.status, ran.err) == (0, "")
    assert re.search(r"3\. t6-f1 +A♣ to foundation 1", ran.out)
    assert "f1: A♣" in run("mine.solrun", "--text").out
    Path("bad.solrun").write_text(
        Path("mine.solrun").read_text("utf-8").replace("t6-c2", "t6-f1"), "utf-8"
    )
    ran = run("replay", "bad.solrun")
    assert (ran.status, ran.out) == (1, "")
    assert "bad.solrun: line 7: t6-f1" in ran.err


def test_a_first_run_in_text_opens_the_game_that_it_did_in_the_first_release(run):
    assert run("--text", "--deal", 1).out.startswith("Accordion, deal 1")


def test_a_position_taken_by_the_rules_of_another_game_is_said_to_be(run):
    Path("p.json").write_text(json.dumps(solrun.load("freecell").deal(1).to_dict()))
    ran = run("bakers-game", "--position", "p.json", "--text")
    assert ran.status == 0 and "written for 'freecell'" in ran.err and "Baker's Game" in ran.err
    assert run("FreeCell", "--position", "p.json", "--text").err == ""


def test_plain_solrun_resumes_the_last_game_that_loads(run):
    run("freecell", "--deal", 1, "--text", piped="t1-c1\n")
    Path("mine.sol").write_text('game "Mine" extends napoleon\n')
    run("mine.sol", "--text")
    assert run("--text").out.startswith("Mine, deal")
    Path("mine.sol").unlink()
    ran = run("--text")
    assert ran.out.startswith("FreeCell, deal 1\n") and "c1: 6♠" in ran.out
    assert "mine.sol" in ran.err


def test_plain_solrun_starts_though_the_only_game_played_is_now_faulty(run, home):
    (home / "games").mkdir(parents=True)
    (mine := home / "games" / "1st.sol").write_text('game "First" extends napoleon\n')
    run("1st", "--text")
    mine.write_text('game "First" extends napoleon\ntableau\n    deal many\n')
    ran = run("--text")
    assert ran.status == 0 and ", deal " in ran.out and "1st" in ran.err


def test_control_characters_never_reach_the_terminal(run):
    nasty = "\x1b[2J\x9b\x07\u202e"
    Path("p.json").write_text(json.dumps({"piles": {nasty: []}}))
    Path("s.solrun").write_text(f"solrun save 1\ngame freecell\ndeal 1\nplay a{nasty}\n", "utf-8")
    Path("t.sol").write_text(f'game "A{nasty}" extends napoleon\n', "utf-8")
    for ran in [
        run(nasty),
        run(f"--{nasty}"),
        run("freecell", "--position", "p.json"),
        run("replay", "s.solrun"),
        run("rules", "t.sol"),
        run("freecell", "--text", piped=f"{nasty}\nlook {nasty}\nopen {nasty}\n"),
    ]:
        assert "2j" in (ran.out + ran.err).lower()
        assert not set("\x1b\x9b\x07\u202e") & set(ran.out + ran.err)


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="there is always a display")
def test_without_a_display_play_is_in_text(spawn):
    process = spawn("freecell", "--deal", "1", env={"DISPLAY": ""})
    out, err = process.communicate(b"t1-c1\n")
    assert (process.returncode, err.count(b"\n")) == (0, 1)
    assert b"display" in err.lower() and "c1: 6♠" in out.decode()


def test_a_first_run_in_a_japanese_folder_and_an_ascii_locale(spawn, tmp_path):
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    if sys.platform == "win32":
        env = {"PYTHONIOENCODING": "ascii"}
    env["SOLRUN_HOME"] = str(tmp_path / "山田 花子" / "記録")
    first = spawn("freecell", "--deal", "1", "--text", env=env)
    assert first.communicate("6♠ c1\n".encode())[1] == b""
    out, err = spawn("--text", "--lang", "ja", env=env).communicate(b"")
    assert "c1: 6S" in out.decode("ascii")
    assert b"UTF-8" in err


def test_a_closed_pipe_ends_quietly(spawn):
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn("rules", "klondike", stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


def test_a_picture_that_cannot_be_written_is_explained(run):
    ran = run("render", "klondike", "--size", "200x200", "-o", "nowhere/a.png")
    assert (ran.status, ran.err) == (1, f"nowhere{os.sep}a.png: there is no such file or folder\n")


def test_a_folder_is_not_offered_as_the_game_that_was_meant(run, tmp_path):
    (tmp_path / "mine.sol").mkdir()
    assert run("mine.sol") == (1, "", "mine.sol is a folder, not a game's file.\n")


def test_a_japanese_title_is_found_under_an_ascii_locale(run):
    undecoded = "ゴルフ".encode().decode("ascii", "surrogateescape")
    assert run("rules", undecoded).out.startswith("Golf")


def test_a_file_in_place_of_the_home_is_explained_in_japanese(run, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SOLRUN_HOME", str(tmp_path / "file"))
    status, _, errors = run("golf", "--text", "--lang", "ja")
    assert status == 0 and errors and "exists" not in errors


def test_the_language_server_says_when_its_input_is_closed(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["lsp"]) == 1
    assert "closed" in capsys.readouterr().err


def test_an_unreadable_game_is_explained_in_japanese(run, tmp_path, monkeypatch):
    usual = Path.open

    # No file's mode would stop root.
    def refuse(path, *arguments, **options):
        if path.name == "locked.sol":
            raise PermissionError(errno.EACCES, "Permission denied")
        return usual(path, *arguments, **options)

    (tmp_path / "locked.sol").touch()
    monkeypatch.setattr(Path, "open", refuse)
    assert "アクセスが許可されていません" in run("locked.sol", "--lang", "ja").err
