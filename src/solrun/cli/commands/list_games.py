"""`solrun list`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence

from solrun.browsing import FILTERS, Filter, Listing, Shelves, found
from solrun.core import LANGUAGES, Text, listing

from ...spelling import folded
from ..console import say
from ..context import Context
from ..parsing import Parser, UsageError
from ..showing import listed_games, show_listings


def declare(parser: Parser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help=parser.about(say("list.words")))
    values = ("NAME", "N", "luck|skill|both", "1-5")
    for each, value in zip(FILTERS, values, strict=True):
        about = parser.about(say(f"list.{each.name}"))
        parser.add_argument(_flag(each.name), metavar=value, help=about)
    parser.add_argument("--shelf", metavar="NAME", help=parser.about(say("list.shelf")))
    parser.add_argument("--like", metavar="GAME", help=parser.about(say("list.like")))
    parser.add_argument("--json", action="store_true", help=parser.about(say("option.json")))


def run(given: Namespace, context: Context) -> int:
    shelves = Shelves(listed_games(context), context.language)
    games = found(_on_shelf(given, shelves, context), " ".join(given.words))
    for each in FILTERS:
        if (typed := getattr(given, each.name)) is not None:
            value = _value_of(each, typed, shelves.listings)
            games = [game for game in games if each.value(game) == value]
    if given.json:
        ids = dict.fromkeys(game.entry.id for game in games)
        context.console.show_json([_as_json(shelves.by_id[game_id]) for game_id in ids])
    elif games:
        show_listings(context, games)
    else:
        context.console.warn(say("list.nothing"))
    return 0


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _on_shelf(given: Namespace, shelves: Shelves, context: Context) -> Sequence[Listing]:
    """Named variants are listed only when they are searched for."""
    games: Sequence[Listing] = shelves.listings if given.words else [*shelves.by_id.values()]
    if given.like is not None:
        path = context.library.find(given.like)
        game = next((each for each in shelves.by_id.values() if each.entry.path == path), None)
        games = shelves.like(game).games if game else ()
    if given.shelf is not None:
        sections = [*shelves.named(), shelves.easy()]
        titles: dict[str | int, Text] = {n: e.title for n, e in enumerate(sections) if e.title}
        shelved = set(sections[int(_chosen("shelf", given.shelf, titles))].games)
        games = [game for game in games if game in shelved]
    return games


def _value_of(by: Filter, typed: str, listings: Sequence[Listing]) -> str | int:
    choices = by.choices(listings, "en")
    if by.name in ("packs", "difficulty") and (digits := folded(typed)[:9]).isdecimal():
        return int(digits)
    return typed if typed in choices else _chosen(by.name, typed, choices)


def _chosen(name: str, typed: str, choices: dict[str | int, Text]) -> str | int:
    """The choice with these words in either language, or else the only one that has them."""
    names = {
        key: [folded(text.render(each)) for each in LANGUAGES] for key, text in choices.items()
    }
    whole = [key for key in names if folded(typed) in names[key]]
    partly = [key for key in names if any(folded(typed) in each for each in names[key])]
    if len(whole or partly) == 1:
        return (whole or partly)[0]
    known = listing(list(choices.values()), "or")
    raise UsageError(say("list.unknown", flag=_flag(name), typed=typed[:40], choices=known))


def _as_json(game: Listing) -> dict[str, object]:
    entry, about = game.entry, game.entry.about
    return {
        "id": entry.id,
        "title": about.title.render("en"),
        "title_ja": about.title.render("ja"),
        "other_names": list(about.other_names),
        "family": about.family,
        "shelves": list(about.shelves),
        "packs": entry.packs,
        "difficulty": game.difficulty,
        "plugins": list(entry.plugins),
        "options": {option.name: list(option.values) for option in entry.options},
        "variants": [
            {"names": list(each.names), "options": dict(each.choices)} for each in about.variants
        ],
        "path": str(entry.path),
    }
