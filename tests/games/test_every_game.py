"""What must hold in every game that ships. Each has its examples, and a win among them."""

from collections import defaultdict
from random import Random

import pytest
from shipped_games import EVERY_GAME, EXAMPLES, SOME_GAMES, recorded_win

import solrun
from solrun.dsl import family_name, shelf_name
from solrun.game_files import first_ids
from solrun.odds import measured
from solrun.ratings import rating_of
from solrun.spelling import folded
from solrun.testing import check_game

LIBRARY, ODDS = solrun.Library(outside_plugins=False), measured()


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_the_checks_that_authors_are_given(game_id):
    """The win is one of the examples. It also holds the deal's number to its cards."""
    deals, moves = [Random(game_id).randrange(2**31)], 120 if game_id in SOME_GAMES else 15
    check_game(game_id, library=LIBRARY, examples=EXAMPLES, deals=deals, moves=moves)
    # The chooser finds these by the id alone, and would show the figures of former rules.
    fingerprint = LIBRARY.load(game_id).rules.fingerprint
    for row, script in (rating_of(game_id), "rate_games"), (ODDS.get(game_id), "measure_odds"):
        assert not row or row.rules == fingerprint, f"run python scripts/{script}.py"


def test_each_game_has_a_win_and_no_examples_are_left_over():
    assert sorted(path.stem for path in EXAMPLES.iterdir()) == EVERY_GAME
    for game_id in EVERY_GAME:
        text = (EXAMPLES / f"{game_id}.soltest").read_text("utf-8")
        is_constructed = "expect won" in text.partition('example "a constructed win')[2]
        assert recorded_win(game_id) or is_constructed, f"run scripts/record_wins.py {game_id}"


def test_every_file_is_listed_with_a_whole_heading_and_names_of_its_own():
    entries, owners = LIBRARY.entries(), defaultdict(set)
    assert [entry.id for entry in entries] == EVERY_GAME
    for entry in entries:
        about = entry.about
        kinds = [family_name(about.family), *map(shelf_name, about.shelves)]
        titles = [about.title, *(variant.title for variant in about.variants)]
        for words in about.description, *titles, *kinds:
            assert words.render("en").isascii() or words.render("en") != words.render("ja"), (
                entry.id
            )
            assert not words.render("ja").isascii(), entry.id
        assert about.decided_by, entry.id
        for name in *entry.names, *(name for each in about.variants for name in each.names):
            owners[folded(name)].add(entry.id)
    # Which game a name of the first release finds is held by tests/release.
    assert {name: ids for name, ids in owners.items() if ids - first_ids() and len(ids) > 1} == {}
