"""Bringing a board or moves to a session's table, and taking them from it."""

from __future__ import annotations

import re
from pathlib import Path

from solrun.core import FACE_DOWN, Playthrough, PositionError, SolrunError
from solrun.playing import Session
from solrun.storage import SUFFIX, read_text

from ..choices import choice_of
from .lines import board_text
from .reading import read_board
from .standard import is_plainly_standard, read_standard, write_standard
from .words import say


def board_in(path: Path) -> str | None:
    """The file's text, unless it is a game, a save or something else that is no board."""
    if path.suffix.lower() in (".sol", SUFFIX):
        return None
    if path.suffix.lower() == ".board":
        return read_text(path)
    try:
        text = read_text(path)
        data = read_board(text).data
    except SolrunError:
        return None
    is_board = data is None or (isinstance(data, dict) and data.keys() & {"piles", "tableau piles"})
    return text if is_board else None


def lay_out(session: Session, text: str) -> None:
    """The deal in progress is kept, and Undo goes back to it."""
    board, game = read_board(text), session.game
    if board.game and board.game != game.id:
        # Windows logs in to any server that a path names, and the board may be a stranger's.
        if re.search(r"[/\\]", board.game):
            raise PositionError(say("game_is_path"))
        game = session.library.load(board.game)
    options = board.options_for(game.id)
    # A board that names its game leaves out only the options that are at their defaults.
    if board.game == game.id and options != choice_of(game):
        game = session.library.read(Path(game.rules.files[0]), options=options)
    elif options:
        game = session.library.vary(game, options)
    try:
        position, notes = board.position(game)
    except PositionError as error:
        if board.game:
            raise
        title = game.rules.about.title
        raise PositionError(say("misfit", game=title, reason=error.reason)) from error
    session.visit(Playthrough(position))
    for note in notes:
        session.tell(note)


def paste(session: Session, text: str) -> None:
    """Moves in standard notation are played, and a board is laid out."""
    if not text.strip():
        raise PositionError(say("nothing_pasted"))
    if is_plainly_standard(text):
        session.play(read_standard(session.position, text), assisted=False)
    else:
        lay_out(session, text)


def copy_board(session: Session) -> str:
    """It names the hidden cards, and so counts as a hint."""
    if max(b"".join(session.position.piles), default=0) >= FACE_DOWN:
        session.note_aid("hint")
    return board_text(session.position)


def copy_moves(session: Session) -> str:
    playthrough = session.playthrough
    position, moves = playthrough.start, []
    for turn in playthrough.turns[: playthrough.step]:
        for text in turn.moves:
            moves.append(position.move(text))
            position = position.play(moves[-1])
    return write_standard(playthrough.start, moves)
