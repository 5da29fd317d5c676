"""`solrun play`: in a window, or else in text."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from solrun.core import Catalogue, Game, RulesError
from solrun.playing import Session
from solrun.storage import SUFFIX, is_safe_to_seek

from ...folders import home
from ...game_files import fallback_file
from ..console import say
from ..context import Context
from ..parsing import Parser, UsageError
from ..starting import add_game, add_start, chosen_board, chosen_game, chosen_options, chosen_start

if TYPE_CHECKING:
    from solrun.playing import Tracer, Watcher

say_to_authors = Catalogue("solrun.playing.previewing")


def declare(parser: Parser) -> None:
    add_game(parser, required=False)
    add_start(parser)
    parser.add_argument("--text", action="store_true", help=parser.about(say("option.text")))
    parser.add_argument(
        "--watch", action="store_true", help=parser.about(say_to_authors("option.watch"))
    )
    parser.add_argument(
        "--trace", action="store_true", help=parser.about(say_to_authors("option.trace"))
    )


def run(given: Namespace, context: Context) -> int:
    with closing(Session(context.storage, context.library)) as session:
        is_first_run = not (given.game or given.position or context.storage.settings.current.recent)
        choosing = is_first_run and given.deal is None and not given.text and not given.option
        if choosing:
            session.glance_at(_implied_game(given, context))
        else:
            _sit_down(session, given, context)
        watcher, session.tracer = _for_authors(session, given, context)
        if not given.text:
            from solrun.ui import NoWindow, open_window

            try:
                open_window(
                    session,
                    language=context.language,
                    choosing=choosing,
                    watcher=watcher,
                )
                return 0
            except NoWindow as error:
                context.console.warn(say("play.no_window", reason=error.reason))
            finally:
                context.storage.listen(context.console.warn)
        from ..text_play import play_in_text

        return play_in_text(session, context, watcher)


def _for_authors(
    session: Session, given: Namespace, context: Context
) -> tuple[Watcher | None, Tracer | None]:
    if not given.watch and not given.trace:
        return None, None
    from solrun.playing import Tracer, Watcher

    watcher = Watcher(context.library, session.game) if given.watch else None
    return watcher, Tracer(context.console.warn) if given.trace else None


def _sit_down(session: Session, given: Namespace, context: Context) -> None:
    if given.game and given.game.lower().endswith(SUFFIX):
        if given.deal is not None or given.position:
            raise UsageError(say("play.save_has_start"))
        if given.option:
            raise UsageError(say("play.save_has_options"))
        session.open_save(Path(given.game))
        return
    library = context.library
    if given.game is None:
        game = _implied_game(given, context)
        if options := chosen_options(given, Path(game.rules.files[0])):
            game = library.vary(game, options)
    elif given.watch:
        from solrun.playing import Watcher

        options = chosen_options(given, library.find(given.game))
        game = Watcher.first_good_game(library, given.game, context.console.warn, options)
    else:
        game = chosen_game(given, context)
    if start := chosen_start(given, game, context):
        session.begin(start)
    elif given.game or given.option:
        session.resume(game, as_last_played=not given.option)
    else:
        session.resume_latest(game)
    if given.option:
        session.keep_options()


def _implied_game(given: Namespace, context: Context) -> Game:
    """The position's game, else the last one played that still loads, else the fallback."""
    library = context.library
    if given.position:
        name = chosen_board(given).game
        if name is None or not is_safe_to_seek(Path(name), given.position.absolute(), home()):
            raise UsageError(say("play.position_needs_game"))
        return library.load(name)
    for name in context.storage.settings.current.recent:
        try:
            return library.load(name)
        except RulesError as error:
            context.console.warn(say("play.last_game_failed", game=name, reason=error.reason))
    return library.load(fallback_file())
