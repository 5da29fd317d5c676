"""The rules beside the table, lessons, the prompt for a compulsory move, finding, and sounds."""

import io
import random
import struct
import sys
import wave

import pytest
from shipped_games import WON_GAMES, recorded_win

import solrun
from solrun.core import Playthrough
from solrun.solver import Advice, Opening
from solrun.ui.sounds.synthesis import SOUNDS, wave_file


def outlined(player, tag):
    """The piles in whose room the middles of these outlines lie."""
    piles, points = player.position.game.piles, map(player.canvas.coords, items(player, tag))
    return sorted(piles[player.table.grip_at(*point).pile].name for point in points)


def items(player, tag):
    return player.canvas.find_withtag(tag)


def point_at(player, words):
    text = player.window.rules.panel.page.text
    index = text.search(words, "1.0")
    text.see(index)
    player.root.update()
    x, y, *_ = text.bbox(index)
    text.event_generate("<Motion>", x=x + 2, y=y + 2)


def teach(player, game, deal, moves):
    """Begin the lesson that these moves make, without asking the solver."""
    player.session.begin(Playthrough.dealt(game, 1))
    player.window.coach._opening_found(Opening(deal, tuple(moves), True))
    player.root.update()
    return player.window.coach.lesson


def test_the_rules_open_beside_the_table_stop_the_clock_and_light_their_piles(player):
    window = player.open("freecell", size="1100x600")
    player.drag("t1", 1, "c1")
    assert window.session.recorder.is_timing
    player.keys("F1")
    player.assert_canvas_shows_position()
    panel = window.rules.panel
    assert panel.winfo_rootx() == player.canvas.winfo_rootx() + player.table.view.width
    assert not window.session.recorder.is_timing
    point_at(player, "Build up")
    assert outlined(player, "rule") == ["f1", "f2", "f3", "f4"]
    point_at(player, "Build down")
    player.drag("t2", 1, "c2")
    assert outlined(player, "rule") == [f"t{number}" for number in range(1, 9)]
    assert window.session.recorder.is_timing
    panel.page.text.event_generate("<Leave>")
    assert not items(player, "rule")
    player.keys("Control-Down")
    assert outlined(player, "rule") == ["f1", "f2", "f3", "f4"]
    player.keys("F1")
    player.wait(lambda: player.table.view.width == 1100)
    assert not items(player, "rule")


@pytest.mark.parametrize(("language", "word"), [("en", "Goal"), ("ja", "台札")])
def test_the_rules_follow_the_game_and_fit_a_narrow_page(player, language, word):
    window = player.open("golf", language=language)
    player.keys("F1")
    window.open(window.session.library.find("crescent"))
    player.root.geometry("560x500")
    panel, text = window.rules.panel, window.rules.panel.page.text
    player.wait(lambda: panel.winfo_width() == 280)
    rules = text.get("1.0", "end")
    assert rules.startswith(window.session.game.rules.about.title.render(language))
    assert word in rules and text.xview() == (0, 1)
    panel.tabs.buttons["glossary"].invoke()
    player.root.update()
    glossary = text.get("1.0", "end")
    assert glossary != rules and text.xview() == (0, 1)
    assert not any(line[0] in "、。" for line in (rules + glossary).splitlines() if line)


def test_a_lesson_is_of_a_winnable_deal_leaves_no_trace_and_can_be_played_on(player):
    window = player.open("freecell", deal=7, size="1100x600", autoplay="all")
    player.drag("t1", 1, "c1")
    mine, session = player.position, window.session
    player.keys("Shift-F1")
    player.wait(lambda: window.coach.lesson)
    player.wait()
    lesson, card = window.coach.lesson, window.rules.panel.card
    first = lesson.step.move
    assert items(player, "arrow") and str(first.cards[0]) in card.move.cget("text")
    assert not window.banner.winfo_ismapped()
    player.drag(first.source, 1, first.target)
    assert player.played == [first.text] and "step 2 of" in card.heading.cget("text")
    player.button("End the lesson")
    assert player.position == mine and session.records().played == 0
    player.keys("Control-y")
    player.keys(*["n"] * len(lesson.steps))
    reached = player.position
    player.button("Play on from here (O)")
    assert player.position == reached and not session.is_replay
    session.play(solrun.solve(reached, nodes=100_000).moves, assisted=False)
    [result] = session.storage.statistics.results(session.game)
    assert (result.outcome, result.aids) == ("won", ("hint",))


def test_a_lesson_names_each_rule_and_comes_back_from_any_other_move(player):
    window = player.open("freecell", size="1100x600")
    # Microsoft's deal 1, whose top cards are 6♠ 9♣ 2♥ 6♥ 6♣ 3♦ 8♣ 10♣.
    lesson = teach(player, window.session.game, 1, ["t6-c1", "t6-c2", "t6-f1", "c2-f1"] + [""] * 4)
    card, text = window.rules.panel.card, window.rules.panel.page.text
    player.drag("t6", 1, "c4")
    assert player.played == ["t6-c1"]
    player.drag("t1", 1, "c2")
    assert lesson.has_strayed and not items(player, "arrow")
    player.keys("n")
    assert player.played == ["t6-c1"]
    player.keys("n")
    assert card.move.cget("text") == "A♣ to foundation 1"
    assert "with an A" in card.rule.cget("text").replace("\n", " ")
    assert text.get("marked.first", "marked.last").startswith("Foundations: Build up by suit")
    player.keys("Shift-N")
    assert player.played == ["t6-c1"]


def test_in_any_game_a_lesson_keeps_to_its_win_through_a_storm_of_keys(player, all_games):
    window, games = player.open("klondike", size="700x450"), {g.id: g for g in all_games}
    keys = ["n", "n", "Shift-N", "Tab", "Return", "f", "d", "Control-Down", "Next", "Control-r"]
    for game_id in WON_GAMES[::25]:
        (deal, moves), chance = recorded_win(game_id), random.Random(game_id)
        lesson = teach(player, games[game_id], deal, moves)
        assert all(step.rule.render("ja") != step.rule.render("en") for step in lesson.steps)
        for key in chance.choices(keys, k=12):
            player.keys(key)
            if player.question:
                player.answer(player.question[0])
        player.keys(*["n"] * (len(lesson.steps) + 1))
        assert window.coach.lesson is lesson and lesson.is_over, game_id
        assert player.played == list(moves[: len(player.played)]), game_id
        player.assert_canvas_shows_position()


def test_a_compulsory_move_is_prompted_until_it_is_made(player):
    window = player.open("cruiser", deal=3)
    assert not player.notice
    move = player.position.legal_moves()[0]
    window.session.play([move])
    prompt = "This comes first. A space must be filled at once, with any card from a lower row."
    assert player.notice == prompt
    assert outlined(player, "duty") == [player.position.game.piles[move.source].name]
    player.keys("Control-plus", "Escape")
    assert player.notice == prompt
    player.click("r24")
    assert not player.notice and not items(player, "duty")


def test_a_card_is_found_only_face_up_and_stays_outlined_as_it_moves(player, arranged):
    start = arranged("klondike-standard", waste=["7C 2D"], tableau=["<7S> 7H", "8C", "9C 7D 6S"])
    window = player.open(start, size="1100x600")
    player.keys("Control-f")
    player.root.update()
    player.keys("Key-7")
    assert outlined(player, "found") == ["t1", "t3", "w"]
    answer = " ".join(window.finder.answer.cget("text").split())
    assert answer == "In sight: 2 Under other cards: 1 Face down: 1"
    player.keys("s")
    assert not items(player, "found")
    player.keys("d")
    assert outlined(player, "found") == ["t3"] and player.played == []
    player.drag("t3", 2, "t2")
    assert outlined(player, "found") == ["t2"]
    player.keys("Escape")
    assert not items(player, "found") and window.finder is None


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_short_and_quiet_and_ends_without_a_click(name):
    with wave.open(io.BytesIO(wave_file(name))) as file:
        count, rate = file.getnframes(), file.getframerate()
        samples = struct.unpack(f"={count}h", file.readframes(count))
    assert count / rate < 1.2 and 0.05 < max(map(abs, samples)) / 32768 < 0.3
    assert abs(samples[0]) < 50 and abs(samples[-1]) < 50


@pytest.mark.skipif(sys.platform == "win32", reason="Windows plays sounds by itself")
def test_sounds_are_off_until_chosen_and_a_system_without_a_player_says_so(
    player, arranged, monkeypatch, tmp_path
):
    log = tmp_path / "heard"
    program = tmp_path / ("afplay" if sys.platform == "darwin" else "aplay")
    program.write_text(f'#!/bin/sh\ntest -s "$1" && echo "${{1##*/}}" >> "{log}"\n', "utf-8")
    log.touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    player.open(arranged("klondike-standard", tableau=["AS", "7H", "8C"]))
    player.keys("d")
    player.root.update()
    assert not player.notice
    player.prefer(sounds=True)
    player.wait(lambda: "aplay" in player.notice)
    program.chmod(0o755)
    deeds = {
        "home": lambda: player.prefer(sounds=True),
        "place": lambda: player.drag("t2", 1, "t3"),
        "turn": lambda: player.keys("d"),
        "deal": lambda: player.keys("Control-n"),
    }
    for count, deed in enumerate(deeds.values(), 1):
        deed()
        player.wait(lambda count=count: len(log.read_text("utf-8").split()) == count)
    assert log.read_text("utf-8").split() == [f"{name}.wav" for name in deeds]


def test_a_game_without_a_win_is_taught_by_hints_and_leaves_a_move_to_play(
    player, tmp_path, monkeypatch
):
    rules = "deck 1 pack without 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K\n"
    rules += "tableau 4\n    space takes any card from stock\nstock\n    open\n"
    file = tmp_path / "four.sol"
    file.write_text(f'game "Four"\n{rules}finish when stock is empty\n', encoding="utf-8")
    window = player.open(solrun.load(file).deal(1))
    # Real hints would have the engine compiled, which takes seconds.
    questions = sys.modules[Opening.__module__]
    monkeypatch.setattr(questions, "advice", lambda line: Advice(line[-1].legal_moves()[0].text))
    opening = questions.Oracle(player.position.game).opening([1, 2], 10, lambda: False)
    window.coach._opening_found(opening)
    player.keys(*["n"] * 5)
    assert len(player.played) == 3 and player.position.legal_moves()
    assert "won" not in str(window.coach.lesson.telling.rule)
