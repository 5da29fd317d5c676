"""The command on Windows and a Mac, from a desktop, and however it was installed."""

import errno
import io
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from solrun import installation
from solrun.cli import language, windowed
from solrun.cli.commands.authoring import new
from solrun.core import cause_of

GAME = 'game "Mine" extends freecell\n'


@pytest.mark.parametrize(
    ("kept", "spoken"),
    [
        (plistlib.dumps({"AppleLanguages": ["fr-FR", "ja-JP"]}, fmt=plistlib.FMT_BINARY), "ja"),
        (plistlib.dumps({"AppleLanguages": ["en-JP", "ja-JP"]}), "en"),
        (b"<plist>damaged", "en"),
    ],
    ids=["japanese", "english", "damaged"],
)
def test_started_from_the_finder_a_mac_is_asked_its_language(kept, spoken, tmp_path, monkeypatch):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(kept)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert language.system_language() == "en"
    monkeypatch.delenv("LANG")
    assert language.system_language() == spoken


def test_a_closed_pipe_as_windows_reports_it_is_left_quietly(run, monkeypatch):
    class Closed(io.StringIO):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    assert run("rules", "golf") == (141, "", "")


def test_a_folder_that_windows_will_not_open_is_called_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    folder, file = (PermissionError(errno.EACCES, "", str(p)) for p in (tmp_path, __file__))
    assert "a folder" in str(cause_of(folder)) and "denied" in str(cause_of(file))


def test_a_sign_that_windows_forbids_in_a_name_is_given_as_the_cause():
    forbidden, other = (OSError(errno.EINVAL, "Invalid argument", n) for n in ("why?.sol", "a.sol"))
    assert "cannot hold" in str(cause_of(forbidden)) and str(cause_of(other)) == "Invalid argument"


@pytest.mark.parametrize("name", ["CON", "nul.sol", "Com1.old"])
def test_on_windows_no_new_game_is_written_to_a_device(run, tmp_path, monkeypatch, name):
    monkeypatch.setattr(new, "sys", SimpleNamespace(platform="win32"))
    status, _, err = run("new", name)
    assert status == 2 and "can't name a file" in err and not list(tmp_path.iterdir())
    assert run("new", "console").status == 0


@pytest.mark.parametrize(("system", "typed"), [("win32", '"a&b.sol"'), ("linux", "'a&b.sol'")])
def test_the_next_commands_are_quoted_for_the_systems_shell(run, monkeypatch, system, typed):
    monkeypatch.setattr(new, "sys", SimpleNamespace(platform=system))
    assert f"solrun check {typed} " in run("new", "a&b").out


@pytest.mark.parametrize("command", ["check", "fmt"])
def test_wildcards_are_expanded_where_the_shell_has_not(run, tmp_path, command):
    for name in "[old] one.sol", "[old] two.sol", "other.sol":
        (tmp_path / name).write_text(GAME, "utf-8")
    status, out, _ = run(command, "[old] *.sol")
    assert status == 0 and "2 files" in out
    status, out, err = run(command, "absent*.sol")
    assert status == 1 and "absent*.sol" in out + err


def test_odds_expands_wildcards_too(run, tmp_path):
    for title in "First", "Second":
        (tmp_path / f"{title}.sol").write_text(f'game "{title}" extends golf\n', "utf-8")
    status, out, _ = run("odds", "*.sol", "--deals", "1", "--player", "random", "--jobs", "1")
    assert status == 0 and "First" in out and "Second" in out


@pytest.mark.parametrize(
    ("file", "text", "command"),
    [
        ("pyvenv.cfg", "home = x\n", '"my env/python.exe" -m pip install pygls'),
        ("pyvenv.cfg", "home = x\nuv = 0.9\n", 'uv pip install --python "my env/python.exe" pygls'),
        ("pipx_metadata.json", "{}", "pipx inject solrun pygls"),
    ],
    ids=["pip", "uv", "pipx"],
)
def test_advice_fits_the_installer(file, text, command, run, tmp_path, monkeypatch):
    (environment := tmp_path / "solrun").mkdir()
    (environment / file).write_text(text, "utf-8")
    monkeypatch.setattr(sys, "prefix", str(environment))
    monkeypatch.setattr(sys, "executable", "my env/pythonw.exe")
    assert str(installation.how_to_add("pygls")).endswith(f": {command}")
    assert command.removesuffix(" pygls") in str(installation.how_to_add_a_plugin())
    assert f"  {command.replace('pygls', '.')}  " in run("new", "--plugin", "lucky").out


def test_the_standalone_program_gives_no_command_to_run(home, run, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "cannot be added" in str(installation.how_to_add("pygls"))
    advice = str(installation.how_to_add_a_plugin())
    assert str(home / "plugins") in advice and "pip" not in advice.replace(str(home), "")
    assert "__init__.py" in advice and "install" not in run("new", "--plugin", "lucky").out


def test_without_pytest_a_new_plugin_is_given_a_test_that_runs(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pytest", None)
    lines = run("new", "--plugin", "lucky").out.splitlines()
    [command] = (line.removesuffix("run its tests") for line in lines if "its tests" in line)
    program, *words = command.split()
    monkeypatch.chdir(tmp_path / "solrun-lucky")
    assert program == "solrun" and "2 examples passed" in run(*words).out


@pytest.mark.parametrize(
    ("words", "has_streams", "boxes"),
    [
        (["absent.sol"], False, 1),
        (["absent.sol"], True, 1),
        (["rules", "absent.sol"], True, 0),
        (["--version"], False, 0),
    ],
)
def test_a_failure_with_no_terminal_is_told_in_a_box(words, has_streams, boxes, monkeypatch):
    shown = []
    monkeypatch.setattr("solrun.ui.show_last_words", lambda words, _: shown.append(words))
    monkeypatch.setattr(sys, "argv", ["solrun-window", *words])
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    for name in "stdout", "stderr":
        monkeypatch.setattr(sys, name, io.StringIO() if has_streams else None)
    assert windowed.main() == ("absent.sol" in words)
    assert ["There is no file absent.sol." in words for words in shown] == [True] * boxes
