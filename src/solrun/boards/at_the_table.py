"""Bringing a board or moves to a session's table, and taking them from it."""

from __future__ import annotations

import re
from pathlib import Path
from unicodedata import normalize

from solrun.core import FACE_DOWN, Game, Playthrough, PositionError, SolrunError
from solrun.playing import Session
from solrun.storage import SUFFIX, read_text

from .lines import board_text
from .reading import read_board, undressed
from .standard import may_be_standard, read_standard, write_standard
from .words import say

_GAME_OR_SAVE = re.compile(r"^[^\S\n]*(game\b(?!:)|solrun\s+save)", re.MULTILINE | re.IGNORECASE)


def board_in(path: Path) -> str | None:
    """The file's text, unless it is a game or a save. A faulty board is still a board."""
    if path.suffix.lower() in (".sol", SUFFIX):
        return None
    if path.suffix.lower() == ".board":
        return read_text(path)
    try:
        text = read_text(path)
    except SolrunError:
        return None
    return None if _GAME_OR_SAVE.search(normalize("NFKC", text)) else text


def _lay_out(session: Session, text: str) -> None:
    """The deal in progress is kept, and Undo goes back to it."""
    board, game = read_board(text), session.game
    if board.game and board.game != game.id:
        # Windows logs in to any server that a path names, and the board may be a stranger's.
        if re.search(r"[/\\]", board.game):
            raise PositionError(say("game_is_path"))
        game = session.library.load(board.game)
    options = board.options_for(game.id)
    if board.game == game.id:
        # Such a board leaves out only the options that are at their defaults.
        options = {each.name: each.values[0] for each in game.rules.options} | options
    if options:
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
    if not text.strip():
        raise PositionError(say("nothing_pasted"))
    take_in(session, text)


def take_in(session: Session, text: str) -> None:
    """Moves in standard notation are played, and a board is laid out."""
    moves = re.sub("#.*", "", undressed(text))
    if may_be_standard(moves) and not _is_board(session.game, text):
        session.play(read_standard(session.position, moves), assisted=False)
    else:
        _lay_out(session, text)


def _is_board(game: Game, text: str) -> bool:
    """`3h` is both a move and a card, and a small pack may have only such cards."""
    try:
        read_board(text).position(game)
    except PositionError:
        return False
    return True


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
