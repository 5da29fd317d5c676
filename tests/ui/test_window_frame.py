"""Around the table: commands, dialogs, endings, settings, sizes and the way in."""

import gc
import os
import subprocess
import sys
import threading

import pytest
from shipped_games import one_in

import solrun
from solrun.core import LANGUAGES, Playthrough
from solrun.ui.chrome.shortcuts import sequences, spelling


def entries(menu):
    menu.tk.call(menu.cget("postcommand") or "list")
    numbers = [n for n in range(menu.index("end") + 1) if menu.type(n) != "separator"]
    return {menu.entrycget(n, "label").strip(): n for n in numbers}


def choose(window, menu, *path):
    menu = window.menus.menus[menu]
    for label in path[:-1]:
        menu = menu.nametowidget(menu.entrycget(entries(menu)[label], "menu"))
    menu.invoke(entries(menu)[path[-1]])


def test_undo_redo_restart_and_a_new_deal(player):
    window = player.open("napoleon", deal=0)
    start = player.position
    player.keys("d", "d", "d", "Control-z", "Control-Lock-z")
    assert len(player.played) == 1
    player.keys("Control-Shift-Z")
    assert window.status.figures.cget("text").split() == ["Stock:", "62", "Moves:", "2"]
    player.button("Restart")
    assert player.position == start
    player.button("Redo")
    assert len(player.played) == 1
    player.button("New deal")
    assert player.position == start.game.deal(window.playthrough.deal) != start
    player.assert_canvas_shows_position()


def test_a_deal_is_chosen_by_number(player):
    window = player.open("freecell")
    wrong = dict.fromkeys(("", "-4", str(2**33), "[exit]"), 1)
    for typed, deal in (wrong | {"617": 617, " ＃１１，９８２ ": 11982}).items():
        player.canvas.focus_force()
        player.root.update()
        player.keys("Control-g")
        entry = window.dialogs.current.entry
        player.wait(entry.winfo_viewable)
        entry.focus_force()
        player.root.update()
        entry.delete(0, "end")
        entry.insert(0, typed)
        entry.event_generate("<Return>")
        assert player.position == solrun.load("freecell").deal(deal)
        assert bool(window.dialogs.current) == (deal == 1)


def test_a_game_is_won_by_keys_alone_and_the_celebration_gives_way(player, arranged):
    suits = [" ".join(rank + suit for rank in "A23456789TJQ") for suit in "CDHS"]
    start = arranged("freecell", "cell", foundation=suits, tableau=["KC", "KD", "KH", "KS"])
    window = player.open(start, animations=True)
    player.keys("Left", "Down", "f", "Right", "Return", "Return", "Right", "F", "Tab", "f")
    assert player.position.outcome == "won"
    player.wait(window.banner.winfo_ismapped)
    assert window.banner.heading.cget("text") == "You won!"
    player.wait(lambda: any(card.flight and card.flight.detour for card in player.table.cards))
    player.keys("Control-z")
    assert not any(card.flight and card.flight.detour for card in player.table.cards)
    player.assert_canvas_shows_position()
    assert not window.banner.winfo_ismapped()


def test_a_blocked_game_says_so(player, arranged):
    start = arranged("pyramid", "discard", tableau=[""] * 21 + ["KS", "6H"])
    window = player.open(start, language="ja")
    player.click("t22")
    player.wait(window.banner.winfo_ismapped)
    assert "手詰まり" in window.banner.heading.cget("text")
    assert window.banner.winfo_rooty() > player.canvas.winfo_rooty() + player.point("t23")[1] + 50


def test_hovering_tells_a_piles_count_and_rule(player):
    tip = player.open("napoleon").tip.label
    player.send("<Motion>", player.point("t3"))
    player.wait(tip.winfo_ismapped)
    assert tip.cget("text").splitlines()[:2] == [
        "Tableau 3: 4 cards",
        "Build down by suit.",
    ]
    x, y = player.point("t4")
    there = {"rootx": player.canvas.winfo_rootx() + x, "rooty": player.canvas.winfo_rooty() + y}
    tip.event_generate("<ButtonPress-1>", **there)
    player.send("<ButtonRelease-1>", (x, y))
    assert player.window.input.controls.selection.pile == player.pile("t4")


def test_the_view_menu_changes_the_look_at_once(player, printed_cards):
    window = player.open("klondike")

    def look():
        tops = (player.table.cards.piles[player.pile(pile)][-1] for pile in ("s", "t1", "t2", "t3"))
        images = (player.canvas.itemcget(card.item, "image") for card in tops)
        return tuple(player.root.tk.call(image, "data", "-format", "ppm") for image in images)

    looks = {look()}
    for path in ("Card back", "Red"), ("Felt", "Wine"), ("Four-colour suits",), ("Large print",):
        choose(window, "view", *path)
        player.assert_canvas_shows_position()
        looks.add(look())
    assert len(looks) == 5
    choose(window, "view", "Language (言語)", "日本語")
    assert "クロンダイク" in player.root.title()
    assert "アニメーション" in entries(window.menus.menus["view"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_menu_opens_and_the_list_of_keys_fits_a_small_screen(player, language):
    window = player.open("klondike", language=language)
    assert all(entries(menu) for menu in window.menus.menus.values())
    player.keys("Control-slash")
    assert {"Ctrl+Z", "Tab"} <= set(player.words_in(window.dialogs.current))
    assert (
        window.dialogs.current.winfo_reqwidth() <= 800
        and window.dialogs.current.winfo_reqheight() <= 560
    )


def test_a_dialog_stays_on_the_screen_and_the_score_leaves_the_cards_in_sight(player):
    window = player.open("poker-solitaire", size="1100x600")
    bottom = player.root.winfo_screenheight()
    player.root.geometry(f"+0+{bottom - 200}")
    player.root.update()
    player.button("Score")
    player.wait(window.dialogs.current.winfo_ismapped)
    assert window.dialogs.current.winfo_rooty() + window.dialogs.current.winfo_height() <= bottom
    assert window.dialogs.current.winfo_rootx() > player.point("t25")[0]


def test_an_open_score_follows_the_play(player):
    window = player.open("poker-solitaire")
    player.button("Score")
    window.playthrough.play([f"s-t{place}" for place in range(1, 26)])
    total = window.dialogs.current.body.grid_slaves(row=10, column=2)
    assert [label.cget("text") for label in total] == [str(player.position.score)] != ["0"]


def test_points_for_play_are_itemised_by_the_menu_and_take_no_button(player):
    window = player.open("spider")
    with pytest.raises(StopIteration):
        player.button("Score")
    window.commands.run("score")
    cells = [label.cget("text") for label in window.dialogs.current.body.winfo_children()]
    assert cells[-2:] == ["Total", "500"]


def test_shortcuts_follow_the_platform():
    assert "<Command-Shift-Key-z>" in sequences("Mod+Shift+Z", mac=True)
    assert [spelling("Mod+Shift+Z", mac) for mac in (True, False)] == ["⇧⌘Z", "Ctrl+Shift+Z"]


@pytest.mark.parametrize(("size", "every"), [("800x600", 3), ("3840x2100", 15)])
def test_the_table_is_large_and_nothing_is_clipped(player, all_games, size, every):
    window = player.open("klondike", size=size, language="ja")
    for game in one_in(every, all_games):
        window.session.begin(Playthrough.dealt(game, 1))
        player.wait()
        view, drawn = player.table.view, player.canvas.bbox("card", "felt")
        lefts, tops, rights, bottoms = zip(drawn, *map(view.area, view.order), strict=True)
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        assert 0 <= left < right <= view.width and 0 <= top < bottom <= view.height, game
        fills = max((right - left) / view.width, (bottom - top) / view.height) > 0.8
        assert fills or view.card_height > view.height / 4, game
        for button in *window.toolbar.tools.values(), *window.toolbar.game_buttons:
            assert button.winfo_width() >= button.winfo_reqwidth(), game


def test_a_dense_screen_doubles_the_toolbar_and_its_icons(player):
    window = player.open("klondike", size="1600x1200", dense=True)
    icon = window.toolbar.tools["undo"].cget("image")[0]
    assert player.root.tk.call("image", "width", icon) in range(36, 46)
    assert window.toolbar.winfo_height() >= 76


def test_rules_that_fail_after_a_move_are_reported_and_the_game_survives(player, monkeypatch):
    window = player.open("napoleon")
    start, survey = player.position, type(player.position.game).survey

    def failing(game, position):
        if position != start:
            raise solrun.PluginError("moody", solrun.Phrase("it broke"))
        return survey(game, position)

    monkeypatch.setattr(type(start.game), "survey", failing)
    player.click("s")
    assert "'moody': it broke" in window.alerts.words
    assert window.playthrough.position is start
    player.assert_canvas_shows_position()


@pytest.mark.skipif(sys.platform != "linux", reason="the advice differs by platform")
@pytest.mark.parametrize(
    ("first", "advice"), [("", "ssh -X"), ("sys.modules['tkinter'] = None", "python3-tk")]
)
def test_without_a_display_or_tk_the_reason_says_what_to_do(display, first, advice):
    code = f"""import sys\n{first}
from solrun.ui import NoWindow, open_window
try: open_window(None, language="en")
except NoWindow as error: print(error.reason)"""
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    assert advice in subprocess.check_output(
        [sys.executable, "-c", code], env=environment, text=True
    )


def test_a_long_warning_in_japanese_fills_its_lines_and_none_begins_with_a_full_stop(player):
    alerts, sentences = player.open("golf").alerts, "あ。いう。" * 40
    alerts.show(solrun.Phrase(f"注: {sentences}"))
    player.root.update()
    lines = alerts.text.get("1.0", "end-1c").splitlines()
    assert "".join(lines) == f"注: {sentences}" and len(lines) > 1
    assert lines[0].startswith("注: あ。") and not any(line[0] == "。" for line in lines)


def test_only_the_windows_thread_frees_garbage(player, monkeypatch):
    monkeypatch.setattr("solrun.ui.chrome.collector._INTERVAL_MS", 1)
    player.open("freecell")
    freed_in, kept = [], []

    class Garbage:
        def __del__(self):
            freed_in.append(threading.current_thread())

    def make_objects():
        garbage = Garbage()
        garbage.itself = garbage
        del garbage
        kept.extend([] for _ in range(2 * gc.get_threshold()[0]))

    worker = threading.Thread(target=make_objects)
    worker.start()
    worker.join()
    player.wait(lambda: freed_in)
    assert freed_in == [threading.main_thread()]
    player.leave()
    assert gc.isenabled()
