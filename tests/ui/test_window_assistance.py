"""Runs by way of cells, autoplay and the finish."""

import pytest

from solrun.core import Playthrough
from solrun.playing import finishing_moves, run_moves, with_autoplay

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]


def freecell(arranged, length, cells, spaces):
    tableau = ["", "KS", "KD " + " ".join(RUN[:length]), *["2C", "3C", "4C", "5C", "6C"][spaces:]]
    return arranged("freecell", "tableau", tableau=tableau, cell=["7C", "8C", "9C", "TC"][cells:])


@pytest.mark.parametrize(
    ("cells", "spaces", "most"), [(0, 0, 1), (2, 0, 3), (4, 1, 10), (1, 2, 8), (0, 3, 8)]
)
def test_the_longest_run_is_the_well_known_one(arranged, cells, spaces, most):
    for length in range(2, most + 2):
        position = freecell(arranged, length, cells, spaces)
        first = position.game.rules.group("tableau").first
        targets = [move.target - first for move in run_moves(position, first + 2, length)]
        assert (1 in targets) == (length <= most)


def test_a_dragged_or_clicked_run_is_one_step_of_single_moves(player, arranged):
    start = freecell(arranged, 3, cells=2, spaces=0)
    player.open(start)
    player.drag("t3", 3, "t2")
    assert player.played == ["t3-c3", "t3-c4", "t3-t2", "c4-t2", "c3-t2"]
    player.assert_canvas_shows_position()
    moved = player.position
    player.keys("Control-z")
    assert player.position == start
    player.click("t3", 3)
    player.click("t2")
    assert player.position == moved


def test_a_run_that_cannot_move_says_why(player, arranged):
    player.open(freecell(arranged, 3, cells=1, spaces=0))
    player.drag("t3", 3, "t2")
    assert "too few free cells" in player.notice
    player.drag("t3", 3, "t4")
    assert player.notice.startswith("Q♥ can't go on 2♣") and player.played == []


@pytest.mark.parametrize(("setting", "height"), [("off", 0), ("safe", 2), ("all", 4)])
def test_autoplay_is_part_of_the_step_and_none_follows_undo(player, arranged, setting, height):
    # A black 2 might still need the 3♥.
    start = arranged("freecell", "tableau", tableau=["", "4H 3H 2H AH KS", "2S 2C AS AC AD 2D 9D"])
    player.open(start, autoplay=setting)
    player.drag("t2", 1, "c1")
    assert sum(map(len, player.position.cards("foundation"))) == height
    player.assert_canvas_shows_position()
    player.keys("Control-z")
    assert player.position == start


def test_a_card_that_is_taken_back_stays_down(tmp_path, arranged):
    file = tmp_path / "back.sol"
    file.write_text('game "Back" extends freecell\nmove top of foundation to tableau\n')
    start = arranged(str(file), "tableau", foundation=["AH"], tableau=["", "2S", "KD"])
    playthrough = Playthrough(start)
    for text in "f1-t2", "t3-c1":
        playthrough.play(with_autoplay(playthrough, [playthrough.position.move(text)], "all"))
    assert playthrough.move_count == 2


def test_a_game_as_good_as_won_finishes_on_one_click(player, arranged):
    suits = [" ".join(rank + suit for rank in "A23456789T") for suit in "CDHS"]
    piles = ["KC QD JC", "KD QC JD", "KH QS JH", "KS QH JS"]
    window = player.open(arranged("freecell", "cell", foundation=suits, tableau=piles))
    player.right_click("t1")
    player.wait(window.banner.winfo_ismapped)
    player.button("Finish the game")
    assert player.position.outcome == "won" and window.playthrough.step == 2
    player.assert_canvas_shows_position()


def test_a_given_position_may_be_finished_before_any_move(player, arranged):
    suits = [" ".join(rank + suit for rank in "A23456789TJQ") for suit in "CDHS"]
    window = player.open(arranged("freecell", "cell", foundation=suits, tableau=["KC KD KH KS"]))
    player.wait(window.banner.winfo_ismapped)
    player.button("Finish the game")
    assert player.position.outcome == "won"


def test_no_finish_is_offered_over_hidden_cards_or_at_the_deal(arranged, all_games):
    suits = [" ".join(rank + suit for rank in "A23456789TJ") for suit in "CDHS"]
    assert finishing_moves(arranged("klondike", foundation=suits, tableau=["KC QD"]))
    assert not finishing_moves(arranged("klondike", foundation=suits, tableau=["<KC> QD"]))
    # One deal in fifty of Double Bisley, and the first is one, goes straight up.
    assert {game.id for game in all_games if finishing_moves(game.deal(1))} <= {"double-bisley"}
