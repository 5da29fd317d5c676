"""A game written on one line, with `;` between its lines: cards laid on its piles, and its help."""

from pathlib import Path

import solrun
from solrun.core import Position, read_card, write_card
from solrun.dsl import describe

LIBRARY = solrun.Library(outside_plugins=False)


def _text(lines):
    return f'game "Mine";{lines}'.replace(";", "\n")


def game_of(lines):
    return LIBRARY.read(Path("mine.sol"), _text(lines))


def fault_codes(lines):
    return [each.code for each in LIBRARY.check(Path("mine.sol"), _text(lines))]


def help_of(game, language="en", heading=None):
    sections = [each for each in describe(game) if heading in (None, str(each.heading))]
    return "\n".join(text.render(language) for each in sections for text in each.paragraphs)


def help_for(lines, language="en"):
    return help_of(game_of(lines), language)


def table(text, **piles):
    """With a stock. Piles go by their names in moves, and cards that are not named lie nowhere."""
    game = game_of(f"stock;{text}")
    laid = [bytes(map(read_card, piles.get(pile.name, "").split())) for pile in game.piles]
    return Position(game, tuple(laid), game.deal(1).values)


def moves(text, start="", **piles):
    found = table(text, **piles).legal_moves()
    return {move.text for move in found if move.text.startswith(start)}


def cards(position, group):
    piles = position.game.rules.group(group).piles
    return [" ".join(map(write_card, position.piles[pile])) for pile in piles]
