"""The window on each desktop. Where this is not that desktop, its answers are substituted."""

import ctypes
import re
import sys
from threading import get_native_id
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from solrun.cli import windowed
from solrun.game_files import SHIPPED
from solrun.storage import Storage, add_game
from solrun.ui.chrome import theme
from solrun.ui.chrome.shortcuts import accelerator
from solrun.ui.desktop.touchpad import Touchpad

# The state of a key's event, from tkInt.h, tkWinX.c and tkMacOSXKeyEvent.c in Tk's source.
HELD = {
    "x11": {"Control": 0x4, "Alt": 0x8, "Super": 0x40},
    "win32": {"Control": 0x4, "Alt": 0x20000, "AltGr": 0x20004},
    "aqua": {"Command": 0x8, "Option": 0x10, "Control": 0x4},
}
HARMLESS = {
    "x11": {"Caps Lock": 0x2, "Num Lock": 0x10},
    "win32": {"Num Lock": 0x8, "Scroll Lock": 0x20, "an extended key": 0x40000},
    "aqua": {"the keypad": 0x20, "a function key": 0x40},
}


@pytest.fixture
def open_on(player, monkeypatch):
    def open_on(system, *game, **options):
        monkeypatch.setattr(theme, "windowing_system", lambda _: system)
        player.input_method = []
        imm32 = SimpleNamespace(ImmAssociateContextEx=lambda *it: player.input_method.append(it))
        player.user32 = Mock()
        if system == "win32":
            windll = SimpleNamespace(imm32=imm32, user32=player.user32)
            monkeypatch.setattr(ctypes, "windll", windll, raising=False)
        if system == "x11":
            # Only X11 knows the attribute that this asks for.
            monkeypatch.setattr("solrun.ui.placement.Placement.keep", lambda _: None)
        return player.open(*game, **options)

    return open_on


@pytest.mark.parametrize("system", HELD)
def test_a_key_with_a_further_modifier_is_another_key(player, open_on, system):
    open_on(system, "napoleon")
    mod, *others = HELD[system].values()
    for state in mod, *others:
        player.canvas.event_generate("<Key-d>", state=state)
    assert not player.played
    for state in HARMLESS[system].values():
        player.canvas.event_generate("<Key-d>", state=state)
    turned = len(HARMLESS[system])
    for state in others:
        player.canvas.event_generate("<Key-z>", state=mod | state)
    assert len(player.played) == turned
    player.canvas.event_generate("<Key-z>", state=mod)
    assert len(player.played) == turned - 1


def test_alt_h_is_left_to_the_help_menu(player):
    window, heard = player.open("napoleon"), []
    player.root.bind_all("<Alt-Key>", lambda event: heard.append(event.keysym) or "break")
    window.coach.give_hint = lambda: heard.append("a hint")
    player.keys("Alt-h", "h")
    assert heard == ["h", "a hint"]


def test_on_windows_the_input_method_is_on_only_where_text_is_typed(player, open_on):
    window = open_on("win32", "napoleon")

    def last():
        player.root.update()
        handle, context, flag = player.input_method[-1]
        assert (handle.value, context) == (player.root.winfo_id(), None)
        return {0: "off", 0x10: "as it was"}[flag]

    assert last() == "off"
    window.open_chooser()
    assert last() == "as it was"
    window.close_chooser()
    assert last() == "off"
    window.find_card()
    assert last() == "off"
    window.editor.open(add_game("Mine", 'game "Mine" extends golf\n', player.session.library))
    assert last() == "as it was"
    player.keys("Escape")
    assert last() == "off"


@pytest.mark.parametrize("is_ours", [True, False])
def test_on_windows_what_was_copied_is_handed_over_on_closing(player, open_on, is_ours):
    window, user32 = open_on("win32", "napoleon"), player.user32
    user32.GetWindowThreadProcessId.return_value = get_native_id() if is_ours else 0
    window.close()
    player.session.close()
    player.window = None
    # 13 is CF_UNICODETEXT in winuser.h.
    fetched = [call.OpenClipboard(None), call.GetClipboardData(13), call.CloseClipboard()]
    assert (user32.mock_calls[-3:] == fetched) == is_ours


def test_a_macs_menus_are_as_tk_wants_them(open_on):
    window = open_on("aqua", "napoleon")
    assert str(window.menus.menus["help"]) == f"{window.menus.bar}.help"
    # What ParseAccelerator in tkMacOSXMenu.c reads. It would show any other text as it stands.
    key = r"\S|F\d\d?|Return|Escape|Space|Tab|Left|Right|Up|Down|Home|End|Backspace|Delete"
    shown = []
    for menu in window.menus.menus.values():
        menu.tk.call(menu.cget("postcommand"))
        commands = (n for n in range(menu.index("end") + 1) if menu.type(n) == "command")
        shown += filter(None, (menu.entrycget(n, "accelerator") for n in commands))
    assert {"Command+N", "Command+Shift+Z", "Command+Return"} <= set(shown)
    assert [k for k in shown if not re.fullmatch(rf"((Command|Shift)\+)*({key})", k)] == []
    assert accelerator("Mod+Shift+Z", mac=False) == "Ctrl+Shift+Z"


def test_a_macs_finder_opens_a_game_and_its_quit_closes_as_ours_does(player, open_on):
    open_on("aqua", "napoleon", size="801x601")
    player.root.tk.call("::tk::mac::OpenDocument", str(SHIPPED / "golf.sol"))
    assert player.position.game.id == "golf"
    player.root.tk.call("::tk::mac::Quit")
    player.session.close()
    player.window = None
    assert Storage().settings.current.window_size == (801, 601)


@pytest.fixture
def without_xft(monkeypatch):
    from tkinter.font import Font

    def measure(font, text, usual=Font.measure):
        return usual(font, text.encode("latin-1", "backslashreplace").decode("latin-1"))

    monkeypatch.setattr(Font, "measure", measure)
    monkeypatch.setattr(theme, "windowing_system", lambda _: "x11")


@pytest.mark.parametrize(
    ("system", "words"), [("x11", "There is no file"), ("win32", "というファイルはありません")]
)
def test_the_last_words_are_in_a_language_that_tk_can_show(
    player, without_xft, monkeypatch, system, words
):
    shown = []
    monkeypatch.setattr(theme, "windowing_system", lambda _: system)
    monkeypatch.setattr("tkinter.messagebox.showerror", lambda _, said, parent: shown.append(said))
    monkeypatch.setattr(sys, "argv", ["solrun-window", "--lang=ja", "absent.sol"])
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    for name in "stdout", "stderr":
        monkeypatch.setattr(sys, name, None)
    assert windowed.main() == 1 and words in shown[0]


def test_a_tk_that_cannot_show_japanese_says_so_and_uses_english(player, without_xft, monkeypatch):
    Storage().settings.change(language="ja")
    monkeypatch.setattr("solrun.ui.placement.Placement.keep", lambda _: None)
    window = player.open("napoleon", language="ja")
    assert "cannot show Japanese" in window.alerts.words and "Napoleon" in player.root.title()
    assert Storage().settings.current.language == "ja"


def test_a_touchpad_turns_the_wheel_a_notch_for_every_40_pixels():
    touchpad, turns = Touchpad(), []
    widget = SimpleNamespace(event_generate=lambda _, delta, state: turns.append((delta, state)))
    for across, down in (0, -30), (0, -30), (0, -65), (-45, 1), (90, 0):
        delta = across << 16 | down & 0xFFFF
        touchpad.moved(SimpleNamespace(widget=widget, delta=delta, state=0))
    assert turns == [(-120, 0), (-240, 0), (-120, 1), (240, 1)]
