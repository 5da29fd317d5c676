"""Limits for each pass, packets, gaps within lines, and the shuffle after the starting cards."""

import pytest
from small_tables import cards, fault_codes, game_of, table

from solrun.core import IllegalMove, rank_of

ROWS = (
    " deal a row;  limit 2 each pass;foundation 4;tableau 1;"
    "action redeal; limit 1; when deal is used up; gather tableau into stock"
)
KINGS = "deck 2 packs;foundation 4; start with K;tableau 8; deal 3;stock;"


def actions(position):
    return [move.text for move in position.legal_moves()]


def test_a_redeal_waits_for_the_last_deal_and_renews_the_limit():
    position = table(ROWS, s="<5C> <6C> <7C> <8C>")
    for only in "deal", "deal", "redeal", "deal", "deal":
        assert actions(position) == [only]
        position = position.play(only)
    assert actions(position) == []


def test_the_refusal_speaks_of_the_pass():
    position = table(ROWS, s="<5C> <6C> <7C> <8C>").play("deal").play("deal")
    with pytest.raises(IllegalMove, match="2 times in each pass"):
        position.play("deal")


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("action mix; limit 1 each pass; shuffle stock", "pass.no_redeal"),
        ("action redeal; limit 1 each pass; shuffle stock", "uses.own_pass"),
        ("action mix; shuffle stock;lose when mix is used up", "uses.unknown"),
        ("tableau 3;action slide; close up tableau within columns", "closing.no_lines"),
    ],
)
def test_a_line_that_can_mean_nothing_is_a_fault(lines, code):
    assert fault_codes(f"stock;foundation 4;{lines}") == [code]


def test_a_fault_in_a_limit_on_uses_does_not_end_the_check_of_other_choices():
    text = "stock;foundation 4;action redeal; limit 1 each pass; shuffle stock;"
    text += "option hard: no or yes;if hard; score size of nowhere"
    assert fault_codes(text) == ["uses.own_pass", "name.unknown"]


def test_packets_keep_their_order_and_the_last_is_short():
    text = (
        "foundation 4;tableau 3;action again; move all of tableau backwards to pack;"
        " deal packets of 2 from pack to tableau"
    )
    after = table(text, t1="2C 3C 4C", t2="5C", t3="6C").play("again")
    assert cards(after, "tableau") == ["3C 4C", "5C 2C", "6C"]


@pytest.mark.parametrize(
    ("line", "expected"), [("", 1 / 16), ("shuffle after the starting cards", 1 / 4)]
)
def test_a_second_shuffle_spreads_the_twins_of_the_starting_cards(line, expected):
    # One twin in four lies in the first quarter of the pack, but the later of two only one in 16.
    game = game_of(KINGS + line)
    dealt = [pile for number in range(400) for pile in game.deal(number).piles[4:12]]
    twins = sum(rank_of(card) == 13 for pile in dealt for card in pile)
    assert twins / (4 * 400) == pytest.approx(expected, abs=0.04)


@pytest.mark.parametrize(
    ("piles", "lines", "expected"),
    [
        ("tableau", "columns", ["3C", "2C", "", ""]),
        ("tableau backwards", "columns", ["", "", "3C", "2C"]),
        ("tableau", "rows", ["2C", "", "3C", ""]),
        ("tableau backwards", "rows", ["", "2C", "", "3C"]),
    ],
)
def test_each_line_closes_up_by_itself(piles, lines, expected):
    text = (
        "foundation 4;tableau 4; shape 2 rows of 2;action slide;"
        f" when tableau can close up within {lines};"
        f" close up {piles} within {lines}"
    )
    after = table(text, t2="2C", t3="3C").play("slide")
    assert cards(after, "tableau") == expected
    assert ("slide" in actions(after)) == ("backwards" in piles)


def test_an_ace_ends_its_pile_while_another_is_empty():
    text = (
        "foundation 4;tableau 3;action spread;"
        " deal the rest from stock to tableau ending a pile with each A"
    )
    after = table(text, s="<4C> <AH> <3C> <AD> <AC> <2C>").play("spread")
    assert cards(after, "tableau") == ["2C AC", "AD", "3C AH 4C"]
