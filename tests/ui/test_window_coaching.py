"""Hints and verdicts in the window, answered by a real worker process."""

import os
import signal
from itertools import chain, repeat

import psutil

import solrun
from solrun.core import Playthrough, move_words
from solrun.playing import coach
from solrun.ui.gestures import Grip

# Microsoft's only lost deal below 32000.
LOST_DEAL = 11982


def test_a_hint_is_drawn_and_named_and_then_played(player):
    window = player.open("freecell")
    assert "adviser" not in vars(window.coach)
    position, canvas = player.position, player.canvas
    move = solrun.hint(position)
    player.keys("h")
    player.wait(lambda: window.coach.hint)
    assert str(move_words(position, move)) in player.notice
    spots = [player.table.spot_of(Grip(pile)) for pile in (move.source, move.target)]
    assert [canvas.coords(i) for i in canvas.find_withtag("hint")] == [[s.x, s.y] for s in spots]
    assert canvas.find_withtag("arrow")
    player.keys("h")
    assert player.played == [move.text]
    assert not canvas.find_withtag("hint") and not canvas.find_withtag("arrow")


def test_an_answer_for_an_earlier_position_is_never_shown(player):
    window = player.open("freecell", prospects=True)
    player.keys("h")
    window.session.play([player.position.move("t1-c1")])
    player.wait(lambda: window.coach.verdict)
    assert window.coach.hint is None and not player.canvas.find_withtag("hint")


def test_the_indicator_follows_the_game_and_the_way_back_is_found(player, arranged):
    # After 2 and 3, the 4 wins (4, 3, 2, A). The other 2 strands the 4 and the 3 beneath it.
    start = arranged("golf", "foundation", foundation=["AS"], tableau=["AH 2S", "3H 4S", "3S 2H"])
    window = player.open(start, prospects=True, language="ja")
    strip = window.prospects
    player.wait(lambda: "まだクリアできます" in strip.verdict.cget("text"))
    assert not strip.caveat.cget("text") and strip.winfo_ismapped()
    for pile in "t3", "t3", "t1":
        window.playthrough.play([pile])
    assert "調べています" in strip.verdict.cget("text")
    player.wait(lambda: "クリアできません" in strip.verdict.cget("text"))
    window.playthrough.play(["t1"])
    player.keys("Control-b")
    player.wait(lambda: "2手戻しました" in player.notice)
    assert len(player.played) == 2 and window.playthrough.can_redo
    window.session.deal(1)
    assert "裏向き" in strip.caveat.cget("text")
    player.prefer(prospects=False)
    player.root.update()
    assert not strip.winfo_ismapped()


def test_a_shown_win_can_be_stopped_and_is_not_the_players(player, monkeypatch):
    window = player.open("freecell")
    player.keys("Control-e")
    player.wait(lambda: len(player.played) > 1)
    player.button("Stop")
    stopped = player.played
    player.wait(lambda: window.coach.stuck is not None)
    assert player.played == stopped and not window.banner.winfo_ismapped()
    monkeypatch.setattr(coach, "_PACE", 0)
    player.keys("Control-e")
    player.wait(lambda: player.position.outcome == "won")
    player.assert_canvas_shows_position()
    assert (player.session.records().played, player.session.records().won) == (1, 0)


def test_only_winnable_deals_are_dealt(player, monkeypatch):
    deals = chain([LOST_DEAL, 7], repeat(8))
    monkeypatch.setattr(coach, "chance_deal", lambda: next(deals))
    window = player.open("freecell", winnable_only=True)
    player.keys("Control-n")
    player.wait(lambda: window.playthrough.deal != 1)
    assert window.playthrough.deal == 7
    monkeypatch.setattr("solrun.storage.recorder.chance_deal", lambda: LOST_DEAL)
    window.session.deal()
    assert window.playthrough.deal == LOST_DEAL
    player.wait(lambda: window.playthrough.deal == 8)
    window.session.deal(LOST_DEAL)
    window.coach._check()
    assert not window.coach.adviser.is_busy


def test_endless_turning_is_noticed_once_every_card_has_been_seen(player):
    game = solrun.load("klondike-standard")
    cards = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    stock, tops = ["5C", "9C"], ["KC", "KD", "KH", "KS", "3C", "3D", "3H"]
    tableau = [[top] for top in tops]
    tableau[0][:0] = [f"<{card}>" for card in cards if card not in stock + tops]
    start = game.position({"piles": {"stock": [[f"<{c}>" for c in stock]], "tableau": tableau}})
    window = player.open(lambda session: session.begin(Playthrough(start)))
    player.keys("d")
    player.wait(lambda: window.coach.stuck is not None)
    assert not window.banner.winfo_ismapped()
    player.keys("d")
    player.wait(window.banner.winfo_ismapped)
    assert window.banner.heading.cget("text") == "No useful move is left"


def test_a_dead_worker_is_replaced_and_the_last_ends_with_the_window(player):
    window = player.open("freecell", prospects=True)
    player.wait(lambda: window.coach.verdict)
    os.kill(first := window.coach.adviser.process_id, signal.SIGTERM)
    player.keys("h")
    player.wait(lambda: window.coach.hint)
    second = window.coach.adviser.process_id
    assert second != first
    player.leave()
    assert not psutil.pid_exists(second)
