"""Building in several ways, runs that go elsewhere, and piles along a line."""

import pytest
from small_tables import cards, fault_codes, game_of, help_for, help_of, moves, table

import solrun
from solrun.core import caption, write_card

SHORT = "ranks A 2 3;"


@pytest.mark.parametrize(
    ("building", "taken"),
    [
        ("down by suit or by rank", "8S 7H"),
        ("down by suit or by alternating color", "8S 8H"),
        ("down by suit or up by color", "8S 6C"),
        ("down in any suit in steps of any size", "8S 8H 8C KS KH"),
        ("down by suit in steps of any size", "8S KS"),
        ("up by color in steps of any size or by rank", "6C 2S 7H"),
        ("up or down by suit in steps of any size", "8S KS 2S"),
    ],
)
def test_what_the_seven_of_spades_goes_on(building, taken):
    tops = ["8S", "8H", "8C", "7H", "6C", "KS", "KH", "2S"]
    piles = {f"t{n}": top for n, top in enumerate(tops, 1)}
    found = moves(f"foundation;reserve;tableau 8; build {building}", "r", r="7S", **piles)
    assert {piles[move[2:]] for move in found} == {*taken.split()}


def test_a_joker_fits_any_of_several_ways_only_if_it_is_wild():
    text = "deck 1 pack with 2 jokers;foundation;tableau 2; build down in any suit"
    text += " in steps of any size or by rank"
    assert moves(text, t1="7S", t2="**") == set()
    assert moves(f"{text};wild jokers", t1="7S", t2="**") == {"t1-t2", "t2-t1"}


def test_a_run_is_of_one_kind_or_the_other_and_each_move_is_listed_once():
    text = "foundation;tableau 2; takes any card; move runs down by suit or by rank"
    listed = [move.text for move in table(text, t1="8S 7S 7H").legal_moves()]
    assert sorted(listed) == ["t1-t2", "t1:2-t2"]
    assert "t1:3-t2" in moves(text, t1="9S 8S 7S")


def test_a_space_that_takes_any_run_takes_nothing_more():
    text = "foundation;cell; space takes any run;tableau; build down by suit; move runs"
    assert moves(text, t="9H 8S 7S") == {"t-c", "t:2-c"}
    assert moves(text, t="7S", c="8S") == set()


@pytest.mark.parametrize(
    ("asked", "taken"),
    [
        ("", "1 2 3"),
        ("from 3", "1 3"),
        ("from 2", "2"),
        ("by suit", "1 2"),
        ("by suit from 3", "1"),
    ],
)
def test_which_complete_runs_go_home_by_hand_or_by_themselves(asked, taken):
    text = f"{SHORT}foundation 4; takes complete runs {asked};"
    text += "tableau 3; build down in any suit wrapping; move runs"
    piles = {"t1": "3S 2S AS", "t2": "2H AH 3H", "t3": "3C 2D AC"}
    assert {move[1] for move in moves(text, **piles) if "-f" in move} == {*taken.split()}
    after = table(f"{text}; send complete runs to foundation;action wait; shuffle stock", **piles)
    left = cards(after.play("wait"), "tableau")
    assert {str(n) for n, pile in enumerate(left, 1) if not pile} == {*taken.split()}


@pytest.mark.parametrize(
    ("refill", "move", "left"),
    [
        ("face-up cards of the next", "t1-f", ["5H 6H", "7H", "", "", "AH"]),
        ("top card of the next", "t1-f", ["6H", "5H", "7H", "", "AH"]),
        ("top card of the previous", "t5-f", ["AS", "5H 6H", "7H", "", ""]),
        ("top card of the previous", "t3-c", ["AS", "5H", "6H", "", "AH"]),
        ("face-up cards of the previous", "t3-c", ["", "AS", "5H 6H", "", "AH"]),
    ],
)
def test_only_a_pile_that_was_just_emptied_is_refilled(refill, move, left):
    text = f"foundation;cell;tableau 5; refill with the {refill} pile"
    position = table(text, t1="AS", t2="5H 6H", t3="7H", t5="AH")
    assert cards(position.play(move), "tableau") == left


def test_both_piles_of_a_pair_are_refilled():
    text = "foundation;tableau 4; refill with the top card of the next pile;"
    text += "remove pairs matching by rank from tableau"
    position = table(text, t1="5S", t2="6H 7H", t3="5H", t4="8H 9H")
    assert cards(position.play("t1+t3"), "tableau") == ["7H", "6H", "9H", "8H"]


@pytest.mark.parametrize(
    ("way", "free"),
    [
        ("right of", "3 4 9"),
        ("left of", "1 4 7"),
        ("above", "1 3"),
        ("below", "7 9"),
        ("before", "1"),
    ],
)
def test_piles_along_a_line_reach_past_a_gap(way, free):
    text = "foundation;tableau 9; shape 3 rows of 3;remove any card from tableau;"
    text += f" when the piles {way} source are empty"
    found = moves(text, t1="5S", t3="6S", t4="7S", t7="8S", t9="9S")
    assert {"".join(filter(str.isdigit, move)) for move in found} == {*free.split()}


def test_lines_within_lines_cannot_blow_up_a_file():
    text = "foundation;tableau 52;lose when " + "first piles after " * 8 + "tableau 1 is empty"
    assert [code.partition(".")[0] for code in fault_codes(f"stock;{text}")] == ["limit"]


def test_or_else_counts_only_when_the_first_piles_are_none():
    text = "foundation;tableau 3;action go; deal from stock to filled tableau or else tableau 1"
    assert cards(table(text, s="<5S>").play("go"), "tableau") == ["5S", "", ""]
    after = table(text, s="<5S> <6S>", t3="KH").play("go")
    assert cards(after, "tableau") == ["", "", "KH 6S"]


def test_a_word_labelled_in_japanese_alone_keeps_its_english():
    game = table('foundation;remember phase: placing or done; label placing ja "並べる"').game
    label = game.rules.values[0].word_labels[0]
    assert [label.render(language) for language in ("en", "ja")] == ["placing", "並べる"]


@pytest.mark.parametrize(("asked", "is_shown"), [("", True), (";  when stock is empty", False)])
def test_the_next_rank_is_promised_only_if_no_condition_can_refuse_it(asked, is_shown):
    position = table(f"foundation; build up by suit in steps of 2{asked}", f="AS")
    assert bool(caption(position, 1)) == is_shown


def test_the_help_says_nothing_of_wild_cards_on_the_waste():
    game = table(" turn 1 to waste;deck 1 pack with 2 jokers;wild jokers;foundation 4").game
    told = help_of(game).splitlines()
    assert [text.partition(":")[0] for text in told if "wild card" in text] == ["Foundations"]


@pytest.mark.parametrize(
    ("row", "kept"),
    [
        ("2S 3S 4S 5S", 4),
        ("2S 3S 5S 6S", 2),
        ("2S 3H 4H 5H", 1),
        ("2S - 4S 5S", 1),
        ("3S 4S 5S 6S", 0),
    ],
)
def test_cards_are_in_order_only_from_the_start_of_their_row(row, kept):
    text = (
        "win when all cards are removed;tableau 8; shape 2 rows of 4;remove any card from tableau;"
    )
    text += " when source is in order from 2 up by suit"
    piles = {f"t{n}": card.strip("-") for n, card in enumerate(row.split(), 5)}
    found = table(text, t4="AS", **piles).legal_moves()
    assert len(found) == kept
    assert [move.source for move in found] == [5 + n for n in range(kept)]


def test_a_pile_beyond_the_edge_is_not_filled():
    text = "win when all cards are removed;tableau 4;remove any card from tableau;"
    text += " when pile after source is filled"
    found = table(text, t1="AS", t2="2S", t4="3S").legal_moves()
    assert [write_card(move.codes[0]) for move in found] == ["AS"]


@pytest.mark.parametrize(
    ("top", "taken"), [("6S", "5S"), ("2S", "AS"), ("AS", "6S"), ("", "6S 6H")]
)
def test_a_pile_builds_round_again(top, taken):
    text = "reserve;foundation; build down by suit from 6 to A then again"
    offered = ["5S", "5H", "AS", "KS", "6S", "6H"]
    assert [card for card in offered if moves(text, "r", r=card, f=top)] == taken.split()


def test_piles_in_one_order_follow_whichever_is_ahead():
    text = "reserve;foundation 3; build by suit; all in one order"
    laid = {"f1": "5S 9S", "f2": "5H"}
    assert moves(text, "r", r="9H", **laid) == {"r-f2"}
    assert moves(text, "r", r="8H", **laid) == set()
    assert moves(text, "r", r="2S", **laid) == {"r-f1"}
    assert moves(text, "r", r="5C", **laid) == {"r-f3"}


@pytest.mark.parametrize(("ranks", "pair"), [("Q and K", {"QS", "KH"}), ("J", {"JS", "JH"})])
def test_pairs_of_named_ranks(ranks, pair):
    text = f"win when all cards are removed;tableau 4;remove pairs of {ranks} from tableau"
    (move,) = table(text, t1="QS", t2="KH", t3="JS", t4="JH").legal_moves()
    assert {*map(write_card, move.codes)} == pair


def test_a_loop_may_still_be_called_order():
    text = "win when all cards are removed;tableau 2;remove any card from tableau;"
    text += " when any order in tableau 1: source is in order"
    assert len(table(text, t1="AS", t2="2S").legal_moves()) == 1


def test_foundations_begun_with_the_base_rank_have_no_rule_for_spaces():
    text = "foundation 4; start with the base rank; build up or down by suit wrapping;reserve"
    assert "space takes" not in help_for(f"stock;{text}")


def test_a_space_with_a_rank_of_its_own_refuses_for_itself_alone():
    text = "foundation;reserve;cell 2; space takes K on pile 1; space takes Q on pile 2"
    with pytest.raises(solrun.IllegalMove, match="this space in the cell takes only K"):
        table(text, r="QS").play("r-c1")


STEPS = "ranks A 2 3 4 5;suits spades;foundation;tableau 3; deal 2, 2, 1;"
STEPS += " build down by suit in steps of {}; space takes any card; move {}"
TABLE = {"piles": {"tableau": [["5S", "3S"], [], ["4S", "2S", "AS"]]}}


@pytest.mark.parametrize(
    ("steps", "lift", "runs"),
    [
        ("2", "runs", {"t1:2-t2"}),
        ("2", "runs by color", {"t1:2-t2"}),
        ("2, 2, 1", "runs", {"t1:2-t2", "t3:2-t2"}),
        ("2", "runs down by suit", {"t3:2-t2"}),
    ],
)
def test_a_run_follows_the_steps_of_its_building(steps, lift, runs):
    moves = game_of(STEPS.format(steps, lift)).position(TABLE).legal_moves()
    assert {move.text for move in moves if move.count > 1} == runs
