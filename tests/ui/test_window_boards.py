"""Boards and moves through the clipboard and from a file."""

import solrun
from solrun.boards import board_text

DEAL_7 = solrun.load("freecell").deal(7)


def paste(player, text):
    player.root.clipboard_clear()
    player.root.clipboard_append(text)
    player.window.commands.run("paste")


def test_a_copied_board_is_pasted_and_undo_brings_back_the_deal(player):
    window = player.open("freecell", deal=7)
    window.commands.run("copy_board")
    player.session.deal(59)
    paste(player, player.root.clipboard_get())
    assert player.position.piles == DEAL_7.piles
    window.commands.run("undo")
    paste(player, "8h 2a 2b")
    assert player.session.playthrough.deal == 59 and player.played == ["t8-f1", "t2-c1", "t2-c2"]
    window.commands.run("copy_moves")
    assert player.root.clipboard_get() == "8h 2a 2b"


def test_a_file_opens_only_in_a_game_that_it_fits(player, tmp_path):
    (path := tmp_path / "seven.txt").write_text(board_text(DEAL_7), "utf-8")
    window = player.open("napoleon")
    window.open(path)
    assert player.position.piles == solrun.load("napoleon").deal(1).piles
    player.session.deal(1, solrun.load("freecell"))
    window.open(path)
    assert player.position.piles == DEAL_7.piles


def test_moves_that_are_opened_from_the_chooser_are_not_played_behind_it(player, tmp_path):
    (path := tmp_path / "moves.txt").write_text("1a 2b", "utf-8")
    window = player.open("freecell")
    window.open_chooser()
    window.open(path)
    assert player.played == ["t1-c1", "t2-c2"] and window.chooser is None
