"""What is pasted or opened while a game is on the table."""

import json

import pytest

import solrun
from solrun.boards import board_in, paste, take_in
from solrun.core import PositionError
from solrun.playing import Session
from solrun.storage import Storage


@pytest.fixture
def session():
    session = Session(Storage(), solrun.Library())
    session.deal(59, solrun.load("freecell"))
    yield session
    session.close()


def test_a_board_of_the_usual_options_does_not_take_those_on_the_table(session):
    board = json.dumps(solrun.load("klondike-standard").deal(3).to_dict())
    session.deal(1, solrun.load("klondike-standard", {"turn": 3}))
    paste(session, board)
    assert len(session.position.play("deal").to_dict()["piles"]["waste"][0]) == 1


def test_a_board_cannot_name_a_file_as_its_game(session, tmp_path):
    (path := tmp_path / "far.sol").write_text('game "Far" extends golf\n', "utf-8")
    board = solrun.load("golf").deal(3).to_dict() | {"game": str(path)}
    with pytest.raises(PositionError, match="not a path"):
        paste(session, json.dumps(board))
    assert session.playthrough.deal == 59


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("8h", ["t8-f1"]),
        ("8h 2c", ["t8-f1", "t2-c3"]),
        ("８ｈ　２ａ", ["t8-f1", "t2-c1"]),
        ("#59 A. Player\n8h 2a\n", ["t8-f1", "t2-c1"]),
        ("```\n8h 2a\n```", ["t8-f1", "t2-c1"]),
        (
            "-=-=-=-=-=-=-=-=-=-=-=-\n\n8h \n2a \n\nThis game is solveable.\n"
            "Total number of states checked is 162.\nThis scan generated 194 states.\n",
            ["t8-f1", "t2-c1"],
        ),
    ],
)
def test_moves_are_played_however_they_were_copied(session, text, moves):
    paste(session, text)
    assert [move for turn in session.playthrough.turns for move in turn.moves] == moves


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("deal.json", '{"tableau piles": [["AS"],]}', "line 1, column 27|line 1, column 26"),
        ("deal.txt", "AS 2S\n==========\nAS 3S\n", "several boards"),
        ("deal.txt", "A5 2S\n", "nor a board"),
    ],
)
def test_a_faulty_board_in_a_file_is_not_called_a_faulty_game(session, tmp_path, name, text, cause):
    (path := tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(PositionError, match=cause):
        take_in(session, board_in(path))


def test_each_of_solvitaires_forms_opens_from_a_file(session, tmp_path):
    cards = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    (path := tmp_path / "deal.json").write_text(json.dumps({"accordion": cards}), "utf-8")
    session.deal(1, solrun.load("accordion"))
    take_in(session, board_in(path))
    assert session.position.to_dict()["piles"]["tableau"] == [[card] for card in cards]


@pytest.mark.parametrize(
    "text", ['# Mine\ngame "Far" extends golf\n', "solrun save 1\ngame golf\n"]
)
def test_a_game_or_a_save_under_another_suffix_is_no_board(tmp_path, text):
    (path := tmp_path / "sent.txt").write_text(text, "utf-8")
    assert board_in(path) is None


def test_moves_in_a_file_are_played(session, tmp_path):
    (path := tmp_path / "moves.txt").write_text("8h 2a\n", "utf-8")
    take_in(session, board_in(path))
    assert [move for turn in session.playthrough.turns for move in turn.moves] == ["t8-f1", "t2-c1"]
