"""An installed plugin in the window: its games in the chooser, and its cards in the View menu."""

import shutil
import sys
from pathlib import Path

import pytest

import solrun
from solrun.storage import Storage

EXAMPLE = Path(__file__).parents[2] / "examples" / "solrun-cribbage" / "solrun_cribbage"
DESIGN = "cribbage.large_print"


@pytest.fixture
def cribbage(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLE, tmp_path / "cribbage_copy")
    (record := tmp_path / "cribbage_copy-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: cribbage-copy\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[solrun]\ncribbage = cribbage_copy\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path / "cribbage_copy"
    for name in [name for name in sys.modules if name.startswith("cribbage_copy")]:
        del sys.modules[name]


def design_menu(window):
    view = window.menus.menus["view"]
    window.root.tk.call(view.cget("postcommand"))
    for n in range(view.index("end") + 1):
        if view.type(n) == "cascade" and view.entrycget(n, "label").strip() == "Card design":
            return window.root.nametowidget(view.entrycget(n, "menu"))
    return None


def aces(player):
    return [player.table.pictures.deck.face(1, suit).tobytes() for suit in range(4)]


def test_its_games_are_in_the_chooser(player, cribbage):
    window = player.open("freecell")
    assert "cribbage_copy" not in sys.modules
    window.open_chooser()
    window.chooser.search.insert(0, "クリベッジ")
    shown = {game.name for game in window.chooser.gallery.page.games}
    assert shown >= {"cribbage-squares", "open-cribbage-squares"}


def test_its_design_is_chosen_at_once_and_remembered(player, cribbage, printed_cards):
    window = player.open("freecell")
    ours, menu = aces(player), design_menu(window)
    assert [menu.entrycget(n, "label").strip() for n in (0, 1)] == ["Standard", "Large print"]
    menu.invoke(1)
    assert aces(player) != ours and Storage().settings.current.look["design"] == DESIGN
    design_menu(window).invoke(0)
    assert aces(player) == ours


def test_a_design_that_raises_is_named_and_ours_is_used(player, cribbage, printed_cards):
    with (cribbage / "large_print.py").open("a") as file:
        file.write("_RANKS = _RANKS[:12]\n")
    window = player.open("freecell", design=DESIGN)
    player.wait(lambda: window.alerts.words)
    assert "'cribbage'" in window.alerts.words and "IndexError" in window.alerts.words
    shown = aces(player)
    player.prefer(design="")
    assert aces(player) == shown
    assert player.position == solrun.load("freecell").deal(1)
    player.assert_canvas_shows_position()


def test_a_design_that_is_gone_is_named_and_can_be_given_up(player):
    window = player.open("freecell", design=DESIGN)
    player.wait(lambda: window.alerts.words)
    assert "'cribbage': it is not installed" in window.alerts.words
    design_menu(window).invoke(0)
    assert design_menu(window) is None
