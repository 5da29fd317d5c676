"""A game with definitions has the rules of the same game written out in full."""

import re
from pathlib import Path

import pytest
from small_tables import help_of

import solrun

LIBRARY = solrun.Library(outside_plugins=False)
HEAD = 'game "Mine"\nfoundation 4\ncell 2\nstock\n  turn 1 to waste\nremember n\n'
HEAD += "tableau 7\n  deal 4\n  build down by suit\n"
MOVE = "move top of waste to tableau\n  when "
COURT = "define court: card is higher than 10\n"


def read(text):
    return LIBRARY.read(Path("mine.sol"), HEAD + text)


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (COURT + "win when top of waste is court", "win when top of waste is higher than 10"),
        (COURT + "win when waste is not a court", "win when not waste is higher than 10"),
        (COURT + MOVE + "court", MOVE + "card is higher than 10"),
        (COURT + MOVE + "target is court or A", MOVE + "target is higher than 10 or target is A"),
        (COURT + MOVE + "target is A or court", MOVE + "target is A or target is higher than 10"),
        (
            COURT + "win when no card in stock is court",
            "win when no card in stock is higher than 10",
        ),
        ("define gaps: count of empty tableau\nscore gaps * 2", "score count of empty tableau * 2"),
        ("define both: 1 + n\nscore both * 2", "score (1 + n) * 2"),
        ("define height of p: size of p\nscore height of tableau 1", "score size of tableau 1"),
        (
            "define gap(one, other): size of one - size of other\nscore gap(stock, waste)",
            "score size of stock - size of waste",
        ),
        (
            "define card is heir of other: card is one above other by suit\n"
            + MOVE
            + "target is the heir of card",
            MOVE + "target is one above card by suit",
        ),
        (
            "define ends: tableau 1, 7\nmove top of ends to cell\nscore size of ends 2",
            "move top of (tableau 1, 7) to cell\nscore size of tableau 7",
        ),
        (
            "define spare: waste or stock\nreserve\n  refill from spare",
            "reserve\n  refill from waste or stock",
        ),
        ("define width: 3\nreserve (width)\nscore width", "reserve 3\nscore 3"),
        (
            "define send from here to there\n  move top of here to there\n  add 1 to n\n"
            "action go\n  do send from waste to cell 1\n  do send(stock, cell 2)",
            "action go\n  move top of waste to cell 1\n  add 1 to n\n"
            "  move top of stock to cell 2\n  add 1 to n",
        ),
        (
            "define bump(tally)\n  add 1 to tally\naction go\n  do bump(n)",
            "action go\n  add 1 to n",
        ),
        ("score twice\ndefine twice: once + once\ndefine once: n", "score n + n"),
    ],
)
def test_it_is_as_if_written_out(short, long):
    assert read(short).rules.fingerprint == read(long).rules.fingerprint


def score_of(text):
    position = read(text).deal(1)
    return position.score


def test_a_callers_variable_does_not_capture_a_name_in_the_definition():
    text = "define spare: size of stock\nscore count of (each stock in tableau where spare = 24)"
    assert score_of(text) == 7


def test_a_parameter_does_not_capture_a_name_in_another_definition():
    text = "define spare: size of stock\ndefine rest of stock: spare - size of stock\n"
    assert score_of(text + "score rest of tableau 1") == 24 - 4


def test_a_variable_in_the_definition_does_not_capture_an_argument():
    text = "define twinned(one): count of (each card in stock where card matches one by rank) > 0\n"
    text += "score count of (each card in tableau where card is twinned)"
    piles = read(text).deal(1).to_dict()["piles"]
    ranks = {card[1] for card in piles["stock"][0]}
    twinned = sum(card[0] in ranks for pile in piles["tableau"] for card in pile)
    assert score_of(text) == twinned < 28


def test_a_child_uses_and_replaces_a_definition_and_keeps_its_own_names(tmp_path):
    (tmp_path / "parent.sol").write_text(
        HEAD + "define bonus: 5\ndefine spare: 1\nscore bonus + spare", "utf-8"
    )

    def score(text):
        (tmp_path / "child.sol").write_text('game "Child" extends parent\n' + text, "utf-8")
        return LIBRARY.load(tmp_path / "child.sol").deal(1).score

    assert score("score bonus * 10") == 56
    assert score("define bonus: size of stock") == 25
    assert score("remember bonus = 100\nscore bonus") == 106


def test_a_fault_in_a_parents_definition_is_reported_once_and_there(tmp_path):
    parent = tmp_path / "parent.sol"
    parent.write_text(HEAD + "define bonus: size of stok + 1", "utf-8")
    child = 'game "Child" extends parent\nscore bonus\nlose when bonus = 3'
    [fault] = LIBRARY.check(tmp_path / "child.sol", child)
    assert fault.place[:3] == (str(parent), HEAD.count("\n") + 1, 23)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_help_has_the_words_of_a_definition(language):
    game = read(
        COURT
        + '  says en "{card} is a court card"\n  says ja "{card}が絵札である"\n'
        + 'define tidy\n  says en "the cells are swept"\n  says ja "札置き場を片づける"\n'
        + "  gather cell into waste\n"
        + MOVE
        + "target is court\n  do tidy"
    )
    said = help_of(game, language)
    wanted = {"en": ["is a court card", "cells are swept"], "ja": ["が絵札である", "片づける"]}
    assert [words for words in wanted[language] if words not in said] == []
    assert "{card}" not in said


def test_the_games_on_the_page_about_variants_are_sound():
    page = (Path(__file__).parents[2] / "docs" / "variants.md").read_text("utf-8")
    games = re.findall(r"```sol\n(.*?)```", page, re.DOTALL)
    assert games and not any(LIBRARY.check(Path("mine.sol"), text) for text in games)
