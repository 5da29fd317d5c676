"""GAME, --option, --deal and --position, for every command that takes them."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from solrun.core import Game, OptionValue, Playthrough, PositionError, last_deal
from solrun.storage import fault_in, read_text

from ..spelling import as_typed
from .console import say
from .context import Context
from .numbers import deal_number, whole_number
from .parsing import Parser, UsageError

if TYPE_CHECKING:
    from solrun.boards import Board


def add_game(parser: Parser, *, required: bool = True) -> None:
    parser.add_argument(
        "game",
        metavar="GAME",
        nargs=None if required else "?",
        help=parser.about(say("option.game")),
    )
    add_options(parser)


def add_options(parser: Parser) -> None:
    """`dict(given.option)` is then the choice, in which a later value replaces an earlier."""
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        type=_option,
        action="append",
        default=[],
        help=parser.about(say("option.option")),
    )


def _option(typed: str) -> tuple[str, str]:
    text = as_typed(typed)
    name, _, value = (part.strip() for part in normalize("NFKC", text).partition("="))
    if not name or not value:
        raise UsageError(say("usage.not_an_option", text=text))
    return name, value


def add_start(parser: Parser, *, required: bool = False) -> None:
    start = parser.add_mutually_exclusive_group(required=required)
    start.add_argument(
        "--deal", metavar="N", type=deal_number, help=parser.about(say("option.deal"))
    )
    start.add_argument(
        "--position", metavar="FILE", type=Path, help=parser.about(say("option.position"))
    )


def chosen_game(given: Namespace, context: Context) -> Game:
    path, choices = context.library.locate(given.game)
    return context.library.read(path, options={**choices, **chosen_options(given, path)})


def chosen_options(given: Namespace, game: Path) -> dict[str, OptionValue]:
    """Those of `--option`, over those of a `--position` that is not another game's."""
    if not getattr(given, "position", None):
        return dict(given.option)
    with _blaming(given.position):
        return chosen_board(given).options_for(game.stem) | dict(given.option)


def chosen_start(
    given: Namespace, game: Game, context: Context, *, unseen: bool = False
) -> Playthrough | None:
    """The deal or the position asked for, if either was. With `unseen`, a card may be `??`."""
    if given.deal is not None:
        return Playthrough.dealt(game, whole_number(0, last_deal(game.rules.deck))(str(given.deal)))
    if given.position is None:
        return None
    with _blaming(given.position):
        position, notes = (board := chosen_board(given)).position(game, unseen)
    if given.game and board.game not in (None, game.id, given.game):
        notes.append(say("play.other_game", named=board.game, game=game.rules.about.title))
    for note in notes:
        context.console.warn(note)
    return Playthrough(position)


def chosen_board(given: Namespace) -> Board:
    """That of `--position`. It is read only once, as the file may be a pipe."""
    from solrun.boards import read_board

    if not hasattr(given, "board"):
        with _blaming(given.position):
            given.board = read_board(read_text(given.position))
    board: Board = given.board
    return board


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except PositionError as error:
        raise fault_in(file, error.reason) from error
