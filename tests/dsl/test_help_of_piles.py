"""The help says how many cards a pile gets and where they may come from, and nothing twice."""

import pytest
from small_tables import game_of, help_for

from solrun.cli.console import wrapped
from solrun.dsl import pile_rules

HOME = "foundation 4;"
TURNED = f"{HOME}stock; turn 1 to waste;"
SWAP = f"{TURNED}tableau 4; deal 1;swap top of tableau with top of tableau; when source is red"


@pytest.mark.parametrize(
    ("text", "english", "japanese"),
    [
        (
            f"{HOME}tableau 10; deal the rest",
            "Piles 1 and 2 get 6 cards each, and piles 3–10 get 5 cards each. That takes the rest",
            "1、2番目の山は6枚、3〜10番目の山は5枚です。これで",
        ),
        (f"{HOME}reserve; deal the rest;tableau 4; deal 3", "One pile of 40 cards", "40枚を一か所"),
        (
            f"{HOME}reserve; deal the rest; face down except the top",
            "left in the pack are dealt to the reserve",
            "予備札へ配られます",
        ),
        (
            f"{HOME}tableau 10;setup; deal the rest from pack to tableau",
            "piles 1 and 2 have 6 cards each, and piles 3–10 have 5 cards each",
            "場札の1、2番目の山は6枚、3〜10番目の山は5枚になります",
        ),
        (
            f"{TURNED}tableau 12; shape 2 rows of 6; deal 3 on columns 1-5; deal 2 on column 6",
            "Piles 1–5 and 7–11 get 3 cards each, and piles 6 and 12 get 2",
            "6、12番目の山は2枚",
        ),
        (
            "foundation 4; start with one of each suit;stock; turn 1 to waste",
            "Waste: Empty at first",
            "捨て札：最初は空です",
        ),
        (
            f"{TURNED}cell 2; plays to foundation;reserve; deal 9; plays to foundation",
            "The card in a cell, or",
            "札置き場のカードと",
        ),
        (
            f"{TURNED} redeals unlimited;  when foundation is not empty",
            "is a card on the foundations. Apart from that, there is no limit",
            "そのほかに、回数の制限はありません",
        ),
        (SWAP, "Either card may count as the first. This", "1枚目のカードが赤"),
        (
            f"{SWAP}; then turn down top of source",
            "the top card of the first card's pile",
            "1枚目の山の一番上のカード",
        ),
        (
            f"{TURNED}tableau 4; takes any card;  when card is K or suit of card is suit of target",
            "has the same suit as the top card of the destination",
            "マークが一致している",
        ),
        (
            f"{TURNED}tableau 4; build down by suit;  when card is 5 or card is red",
            "takes only (1) a 5; or (2) a card that is red",
            "（1）5、または（2）赤であるカード",
        ),
        (
            f"{TURNED}tableau 4; build down by suit;lose when bottom of run of tableau 1 is K",
            "the deepest card of the run down by suit on top of tableau pile 1 is a K",
            "数下がり列の一番下のカードがK",
        ),
    ],
)
def test_what_is_said(text, english, japanese):
    assert english in help_for(text)
    assert japanese in help_for(text, "ja")


def test_a_count_is_given_once():
    assert "When the deal is over" not in help_for(f"{TURNED}tableau 4; deal 4; face down odd rows")


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ("tableau 4; takes any card from waste", "Any card from the waste may"),
        ("cell 4; takes only from waste", "move cards here only from the waste"),
    ],
)
def test_a_pile_s_own_help_says_where_its_cards_come_from(group, words):
    game = game_of(f"{group};reserve; deal 9;{TURNED}")
    assert words in " ".join(each.render("en") for each in pile_rules(game, 0))


def test_a_name_in_japanese_brackets_is_not_broken():
    assert wrapped("札置き場「helper」の", 12) == ["札置き場", "「helper」の"]
