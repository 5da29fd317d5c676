"""One click, double clicks, pauses, marks, and the dialogs of records, through real events."""

from datetime import date
from itertools import pairwise

import solrun
from solrun.core import SUIT_SYMBOLS, Playthrough
from solrun.storage import Result


def double_click(player, pile, time, gap=150):
    point = player.point(pile)
    for moment in time, time + gap:
        player.send("<ButtonPress-1>", point, time=moment)
        player.send("<ButtonRelease-1>", point, time=moment)


def test_a_double_click_goes_to_any_pile_and_a_slow_second_click_deselects(player, arranged):
    player.open(arranged("napoleon", tableau=["8H", "9H", "AS"]))
    double_click(player, "t1", 1000, gap=900)
    assert player.played == []
    double_click(player, "t1", 5000)
    double_click(player, "t3", 9000)
    assert player.played == ["t1-t2", "t3-f1"]


def test_the_obvious_move_keeps_a_card_down_only_while_another_needs_it(player, arranged):
    window = player.open("klondike")
    for other, wanted in ("4C", "w-t1"), ("9C", "w-f1"):
        piles = {"foundation": ["AH 2H 3H 4H", "AS"], "tableau": ["6S", other], "waste": ["5H"]}
        window.session.begin(Playthrough(arranged("klondike-standard", **piles)))
        player.right_click("w")
        assert player.played == [wanted]


def test_one_click_moves_and_a_double_click_out_of_habit_moves_no_more(player, arranged):
    player.open(
        arranged("napoleon", tableau=["7H 8H", "9H", *["KD", "KC", "KS", "KH"] * 2]), one_click=True
    )
    player.click("t3")
    assert "nowhere to go" in player.notice
    double_click(player, "t1", 1000)
    assert player.played == ["t1-t2"]
    player.click("t1")
    double_click(player, "s", 5000)
    assert player.played[1:] == ["t1-t2", "deal", "deal"]


def test_the_only_card_for_a_place_needs_no_selecting(player, arranged):
    session = player.open("poker-solitaire").session
    player.click("t12")
    assert player.played == ["s-t12"]
    session.begin(Playthrough(arranged("napoleon", tableau=["AS", "9H"])))
    player.click("t5")
    assert player.played == []
    player.click("f2")
    assert player.played == ["t1-f2"]
    session.deal(1, solrun.load("pyramid"))
    player.keys("d")
    assert player.played == ["s-w"]
    session.deal(1, solrun.load("clock"))
    player.click("t13")
    player.click("t8")
    player.keys("f")
    assert player.played[1:] == ["t13-t8", "t8-t9"]


def test_a_finished_run_goes_by_itself_if_that_is_chosen(player, arranged):
    start = arranged("spider", tableau=[" ".join(rank + "S" for rank in "KQJT98765432"), "AS"])
    window = player.open(start)
    player.drag("t2", 1, "t1")
    player.keys("Control-z")
    player.prefer(clear_runs=True)
    assert len(window.playthrough.turns[0].moves) == 1
    player.drag("t2", 1, "t1")
    assert player.played == ["t2-t1", "t1:13-f1"]


def test_a_pause_hides_the_cards_and_no_key_plays_unseen(player):
    window = player.open("napoleon")
    player.keys("d", "m", "d", "p")
    player.root.update()
    curtain = window.curtain.frame
    assert curtain.winfo_height() == player.canvas.winfo_height()
    assert player.root.winfo_children()[-1] is curtain and not window.session.recorder.is_timing
    player.keys("d")
    assert len(player.played) == 2 and window.session.recorder.is_timing
    player.keys("p")
    player.root.update()
    window.curtain.frame.event_generate("<ButtonRelease-1>")
    player.keys("Shift-M")
    assert len(player.played) == 1 and not window.curtain.frame


def test_a_held_key_stops_short_of_the_deal_before_and_deals_only_once(player):
    def hold(key, start):
        for down, up in pairwise(start + gap for gap in (0, 500, 540, 580, 590)):
            player.canvas.event_generate(f"<Control-KeyPress-{key}>", time=down)
            player.canvas.event_generate(f"<KeyRelease-{key}>", time=up)

    window = player.open("napoleon")
    player.keys("d")
    hold("n", 1000)
    assert "Undo brings back" in player.notice
    player.keys("d", "d")
    hold("z", 3000)
    assert player.played == [] and window.playthrough.deal != 1
    player.canvas.event_generate("<Control-KeyPress-z>", time=3600)
    assert (window.playthrough.deal, player.played) == (1, ["deal"])


def test_the_balance_and_the_clock_can_be_hidden(player):
    game = solrun.load("klondike-standard", {"scoring": "vegas"})
    window = player.open(lambda session: session.deal(1, game))
    player.prefer(autoplay="off")
    player.keys("d", "Control-n")
    assert window.status.figures.cget("text").split()[-4:] == ["Score:", "-52", "Balance:", "-104"]
    player.prefer(show_score=False, show_clock=False)
    assert window.status.figures.cget("text").endswith("Moves: 0")
    assert window.status.clock.cget("text") == ""


def test_the_calendar_marks_a_day_and_plays_it_and_the_history_replays(player):
    window = player.open("poker-solitaire", size="1100x600")
    today = int(f"{date.today():%Y%m%d}")
    player.keys("Control-t")
    for square in range(1, 26):
        player.click(f"t{square}")
    end = player.position
    player.root.update()
    assert any("daily deal is done" in words for words in player.words_in(window.banner))
    tried = Result("x", "2001-01-01T00:00:00Z", 20010101, "lost", 1, 1, 0)
    window.session.storage.statistics.add(end.game, tried)
    player.keys("Control-n", "Control-k")
    calendar = window.dialogs.current
    assert calendar.figures["daily_streak"] == "1" and calendar.days.find_withtag("WON")
    player.wait(calendar.winfo_viewable)
    calendar.focus_force()
    player.root.update()
    for key in "Right", "Left", "Return":
        calendar.event_generate(f"<{key}>")
    assert today - 9000 < window.playthrough.deal < today
    own = player.position
    window.commands.run("history")
    player.button("Replay")
    player.wait(lambda: player.position == end)
    player.button("Back to my game")
    assert player.position == own
    window.commands.run("history")
    player.button("Replay")
    player.canvas.focus_force()
    player.root.update()
    player.keys("Escape")
    assert window.session.is_replay and not window.coach.is_showing
    player.keys("Escape")
    assert player.position == own
    window.commands.run("records")
    for words, played in ("Keep them", 2), ("Reset them", 0):
        player.button("Reset…")
        player.button(words)
        assert window.session.records().played == played


def test_what_is_typed_ahead_goes_to_whatever_a_key_has_just_opened(player):
    """Nothing is drawn between these keys."""
    window = player.open("klondike")
    player.keys("Control-f", "7", "d")
    assert window.finder.wanted == (7, SUIT_SYMBOLS.index("♦")) and player.played == []
    player.keys("Escape", "Control-l", "g", "o", "l", "f")
    assert window.chooser.search.get() == "golf"
    player.keys("Escape", "Escape", "Control-g", "Key-2", "Key-1", "Return", "d")
    assert window.playthrough.deal == 21 and len(player.played) == 1
    window.commands.run("new_game")
    player.keys("o", "d", "d", "Return", "x", "d")
    assert window.editor.pane.bench.path.name == "odd.sol" and player.played == []
    assert window.editor.pane.box.text.get("1.0", "1.end").endswith("xd")
