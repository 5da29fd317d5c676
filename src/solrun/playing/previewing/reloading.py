"""Playing on by rules that have changed."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from solrun.core import Game, IllegalMove, Playthrough, Text
from solrun.dsl import read_heading

from ...choices import choice_of
from ...library import Library
from .words import say


class Reloaded(NamedTuple):
    playthrough: Playthrough
    news: Text


def read_again(game: Game, library: Library) -> Game:
    """With the same options, but for any that the author has just taken out."""
    path, choice = Path(game.rules.files[0]), choice_of(game)
    if choice:
        offered = read_heading(path, library.find_parent).options
        choice = {o.name: choice[o.name] for o in offered if choice.get(o.name) in o.values}
    return library.read(path, options=choice)


def replayed(old: Playthrough, game: Game) -> Reloaded:
    """Up to the first move that is refused: those after it would mean other cards."""
    start = game.position(old.start.to_dict()) if old.deal is None else game.deal(old.deal)
    new, news = Playthrough(start, old.deal), say("watch.reloaded")
    try:
        for turn in old.turns[: old.step]:
            for number, move in enumerate(turn.moves):
                new.play([move], join=number > 0)
    except IllegalMove as error:
        news = say("watch.shortened", count=old.move_count - new.move_count, reason=error.reason)
    # Rules that fail here must do so before they take the place of the old ones.
    new.position.legal_moves()
    new.position.score_parts()
    return Reloaded(new, news)
