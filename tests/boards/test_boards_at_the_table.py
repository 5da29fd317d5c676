"""What is pasted or opened while a game is on the table."""

import json

import pytest

import solrun
from solrun.boards import paste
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
