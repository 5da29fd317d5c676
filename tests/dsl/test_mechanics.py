"""Wild cards, directions, waiting piles and remembered cards, in games made for each."""

import pytest
from small_tables import game_of, help_for, moves, table

import solrun
from solrun.core import JOKER, caption, read_card, shown_values, write_card

WILD = "deck 1 pack with 2 jokers;wild jokers;"


def test_a_joker_is_written_as_two_stars_and_survives_json():
    position = game_of(f"stock;{WILD}foundation 4").deal(1)
    assert position.to_dict()["piles"]["stock"][0].count("<**>") == 2
    assert position.game.position(position.to_dict()) == position
    assert (write_card(read_card("＊＊")), solrun.Card(JOKER).rank) == ("**", 14)


@pytest.mark.parametrize("test", ["card is clubs", "card is black", "card matches t by suit"])
def test_a_joker_has_no_suit(test):
    text = "deck 1 pack with 1 joker;foundation;reserve;tableau called t;"
    text += f"remove any card from reserve; when {test}"
    assert moves(text, r="**", t="2C") == set()
    assert moves(text, r="3C", t="2C") == {"remove r"}


def test_a_wild_card_that_stands_in_is_followed_as_the_card_that_it_replaces():
    text = f"{WILD}foundation; wild cards stand in;reserve 3"
    assert moves(text, f="AH **", r1="2H", r2="3H", r3="3S") == {"r2-f"}
    assert moves(text, f="**", r1="2S", r2="3H", r3="**") == {"r1-f", "r3-f"}
    assert moves(text, f="QH **", r1="**", r2="KH") == set()


def test_a_run_with_a_stand_in_must_still_be_in_order():
    text = f"{WILD}foundation;tableau 2; build down by suit; move runs; wild cards stand in"
    assert moves(text, t1="9S ** 7S", t2="TS") == {"t1:3-t2"}
    assert moves(text, t1="9S ** 8S", t2="TS") == {"t1:2-t2"}
    assert moves(text, t1="** 3S", t2="TS") == set()


def test_a_wild_card_completes_a_pair_or_a_set():
    text = f"{WILD}foundation;reserve 4;remove"
    piles = {"r1": "**", "r2": "9H", "r3": "9S", "r4": "2C"}
    assert moves(f"{text} pairs adding to 13 from reserve", **piles) == {"r1+r2", "r1+r3", "r1+r4"}
    assert moves(f"{text} sets of 3 cards matching by rank from reserve", **piles) == {"r1+r2+r3"}
    sums = moves(f"{text} sets of 3 cards adding to 15 from reserve", **piles)
    assert sums == {"r1+r2+r4", "r1+r3+r4"}


def test_the_first_pile_to_be_built_sets_the_direction_of_all():
    text = "foundation 2; build up or down by suit all in one direction;reserve 2"
    assert moves(text, f1="7H", f2="7S", r1="8S", r2="6S") == {"r1-f2", "r2-f2"}
    assert moves(text, f1="7H 6H", f2="7S", r1="8S", r2="6S") == {"r2-f2"}


def test_level_piles_wait_for_the_lowest():
    text = "foundation 2; keep level;reserve 2"
    assert moves(text, f1="AH", r1="2H", r2="AS") == {"r2-f2"}
    assert moves(text, f1="AH", f2="AS", r1="2H") == {"r1-f1"}


def test_the_card_beneath_a_run_is_the_one_that_it_leaves_bare():
    text = "foundation;tableau 2; build down by suit;  when card beneath card is K; move runs"
    assert moves(text, t1="KH 5S 4S", t2="6S") == {"t1:2-t2"}
    assert moves(text, t1="KH QH 5S 4S", t2="6S") == set()


def test_piles_that_no_space_line_names_take_what_the_plain_one_says():
    text = "foundation;reserve;tableau 3; space takes Q; space takes K on piles 1, 3"
    assert moves(text, r="KH") == {"r-t1", "r-t3"}
    assert moves(text, r="QH") == {"r-t2"}


def test_some_piles_have_their_own_mark_and_label():
    text = (
        'foundation;tableau 3; space takes any card; only pile 1 takes K; label en "well" on pile 3'
    )
    position = table(text)
    assert [str(caption(position, pile) or "") for pile in (2, 3, 4)] == ["K", "", "well"]
    assert str(position.game.piles[4].label) == "well"


def test_a_remembered_card_is_shown():
    text = 'foundation;remember goal as a card; label en "goal";setup; set goal to top of pack'
    position = game_of(f"stock;{text}").deal(7)
    [shown] = shown_values(position)
    assert write_card(shown.card) == write_card(position.piles[0][-1]).strip("<>")


def test_sets_that_are_too_many_to_try_are_refused():
    with pytest.raises(solrun.RulesError, match="steps"):
        table("foundation;tableau 40;remove sets matching by color from tableau")


def test_ranks_joined_by_or_stay_under_their_quantifier():
    text = "foundation;cell 2;remove any card from cell; when no card in cell is 10 or Q or K"
    assert moves(text, c1="3H", c2="4H") == {"remove c1", "remove c2"}
    assert moves(text, c1="3H", c2="QH") == moves(text, c1="KH") == set()


def test_the_help_tells_a_written_move_from_a_cell():
    text = "stock;foundation;cell 2;move top of cell to foundation; when stock is empty"
    assert "the card in a cell" in help_for(text)
    assert "札置き場のカード" in help_for(text, "ja")
