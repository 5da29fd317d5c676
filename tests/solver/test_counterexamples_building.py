"""Positions that break the proofs about building if one of their conditions is dropped.

Each comes with a win, which the interpreter checks.
"""

import pytest
from generated.judging.solver_parts import with_a_trapped_card
from writing_games import LIBRARY, laid_out, written

import solrun
from solrun.solver import safe_moves, short_cuts

TWO_SUITS = "suits spades and hearts;foundation 2;"
ONE_GIVES_BACK = (
    f"ranks A 2 3 4;{TWO_SUITS}tableau 3; deal 3, 3, 2; build down by alternating color;"
    " space takes any card;move top of foundation 2 to tableau"
)
UNLIKE_PILES = (
    f"ranks A 2 3 4 5;{TWO_SUITS}reserve; deal 1;tableau 2; deal 7, 2;"
    " build down in any suit to A, 4; move runs"
)
BUILT_UP = (
    f"ranks A 2 3 4 5 6;{TWO_SUITS} plays to tableau;tableau 3; deal 4; build up in any suit;"
    " move runs; space takes any card"
)


def check_winnable(position, win):
    end = position
    for move in win.split():
        end = end.play(move)
    assert end.outcome == "won"
    assert solrun.solve(position).verdict == "winnable"


def test_an_ace_is_not_safe_where_only_one_foundation_gives_cards_back():
    position = laid_out(ONE_GIVES_BACK, tableau="2H 2S|3H|4H AS 3S 4S AH")
    check_winnable(
        position,
        "t3-f2 t1-t2 t1-f2 t2-t1 t2-f2 t3-t2 f2-t2 t1-t2 t3-t1 t3-f1 t2-f1 t1-f1 t2-f2 t2-f1 t3-f2",
    )
    assert safe_moves(position) == []


def test_a_card_is_built_early_to_be_carried_to_a_pile_that_would_refuse_it():
    check_winnable(
        laid_out(UNLIKE_PILES, reserve="3S", tableau="4S 3H 2S AS AH 2H 4H|5H 5S"),
        "r-t1 t1:2-t2 t1-t2 t1-f1 t1-f2 t1-f2 t2-f1 t1-f1 t2-f2 t1-f2 t2-f1 t2-f2 t2-f1",
    )


def test_cards_come_down_from_home_while_there_is_a_space_to_turn_them_round_in():
    check_winnable(
        laid_out(BUILT_UP, foundation="AS 2S 3S", tableau="5H 3H 6S AH||2H 4S 5S 4H 6H"),
        "f1-t2 f1-t1 t2-t1 t3-t2 t3-t1 t2-t3 t3:2-t1 t3-t2 t1:4-t3 t1-f1 t3:5-t1 t1:3-t3"
        " t1-f1 t2-f1 t1-t2 t1-f2 t2-f2 t3-t2 t3-f1 t1-f1 t1-f2 t3-f2 t1-f2 t2-f2",
    )


@pytest.mark.parametrize(
    "text", [UNLIKE_PILES.replace("; move runs", ""), BUILT_UP.replace("build up", "build down")]
)
def test_building_still_waits_in_the_nearest_game_where_it_is_sound(text):
    found = {each.name: each.obstacle for each in short_cuts(written(text).deal(1))}
    assert found["late_building"] is None


def test_no_card_is_trapped_if_turning_the_stock_takes_it_home():
    position = written(
        "ranks A 2 3;suits spades;stock; turn 1 to waste;waste; build up by suit from 2;"
        "win when all cards are on waste"
    ).deal(1)
    check_winnable(position, "deal deal deal")
    assert not with_a_trapped_card(position)


def test_a_foundation_that_must_be_emptied_is_not_home():
    text = (
        "ranks A 2 3 4 5 6;suits spades;foundation called aces; build up by suit from A;"
        "foundation called kings; build down by suit from 6;foundation called side; holds 1;"
        " build down by suit from any rank; plays to aces or kings;tableau 2; deal 3;"
        "win when tableau is empty and side is empty"
    )
    check_winnable(laid_out(text, tableau="3S 2S 6S|AS 5S 4S"), "t2-s t1-k t2-k t2-a t1-a t1-a s-k")


TRAPS = f"ranks A 2 3 4;{TWO_SUITS}tableau 2; deal 4; build down by suit"
STOCKED = TRAPS.replace("deal 4", "deal 1") + ";stock"
ONE_PASS = f"{STOCKED}; turn 1 to waste"
HEARTS_HOME = "AH 2H 3H 4H|"


@pytest.mark.parametrize(
    ("trapping", "freeing", "piles", "win"),
    [
        (
            ONE_PASS,
            "; redeals 1",
            {"foundation": HEARTS_HOME, "waste": "AS 2S 3S 4S"},
            "redeal" + " deal w-f2" * 4,
        ),
        (
            TRAPS,
            "; move any face-up card",
            {"foundation": HEARTS_HOME, "tableau": "AS 3S 2S|4S"},
            "t1:2-t2 t1-f2 t2-f2 t2-f2 t2-f2",
        ),
        (
            TRAPS,
            "; space takes 4",
            {"foundation": HEARTS_HOME, "tableau": "3S 2S AS 4S|"},
            "t1-t2 t1-f2 t1-f2 t1-f2 t2-f2",
        ),
    ],
    ids=["a second pass", "carried away", "a space"],
)
def test_a_trapped_card_is_freed_by_one_more_rule(trapping, freeing, piles, win):
    assert with_a_trapped_card(laid_out(trapping, **piles))
    check_winnable(laid_out(trapping + freeing, **piles), win)


def test_a_card_that_is_still_to_be_dealt_may_take_a_trapped_one():
    position = laid_out(
        f"{STOCKED}; deal a row", foundation="AH 2H 3H|", tableau="2S AS 3S|", stock="4S 4H"
    )
    assert not with_a_trapped_card(position)
    check_winnable(position, "deal t1-f1 t1-t2 t1-f2 t1-f2 t2-f2 t2-f2")


def test_the_search_drops_each_position_that_has_a_trapped_card():
    position = LIBRARY.load("agnes-sorel").deal(5002)
    assert not with_a_trapped_card(position)
    # It takes over 100,000 positions without.
    assert solrun.solve(position, nodes=30_000).verdict == "unwinnable"


ROWS = f"ranks A 2 3 4;{TWO_SUITS}tableau 2; deal 2; build down by suit;stock; deal a row"
ANY_ORDER = f"ranks A 2 3 4;{TWO_SUITS} build by suit;  when {{}}; space takes A;"
ANY_ORDER += "reserve 2; deal 4"
SEEPING = "target is foundation 1 or any other in cards of foundation 1: other matches card by rank"
CHOOSY = f"ranks A 2 3 4;{TWO_SUITS}stock; turn 2 to waste; redeals 1;tableau; build down by suit;"


@pytest.mark.parametrize(
    ("short_cut", "sound", "unsound"),
    [
        ("safe_moves", ROWS, f"{ROWS};  when no pile in tableau is empty"),
        ("safe_moves", ROWS, ROWS.replace(";stock", "; move any face-up card;stock")),
        ("open_homes", ANY_ORDER.format(SEEPING), ANY_ORDER.format("top of target is not 3")),
        ("open_homes", ANY_ORDER.format(SEEPING), ANY_ORDER.format(f"not ({SEEPING})")),
        ("open_homes", ANY_ORDER.format(SEEPING), ANY_ORDER.format("reserve 1 is not empty")),
        ("trapped_card", TRAPS, f"{TRAPS};move top of tableau 1 to tableau 2; ignore building"),
        ("trapped_card", TRAPS, f"{TRAPS};move runs of tableau to foundation"),
        ("trapped_card", TRAPS, f"{TRAPS};after each move; move bottom of tableau 1 to its top"),
        ("trapped_card", ONE_PASS, f"{ONE_PASS};win when tableau is empty"),
        ("one_talon", f"{CHOOSY}  when card is not 2", f"{CHOOSY}  when source is waste"),
    ],
)
def test_a_short_cut_is_off_where_its_proof_ends(short_cut, sound, unsound):
    def is_on(text):
        return any(
            e.name == short_cut and not e.obstacle for e in short_cuts(written(text).deal(1))
        )

    assert is_on(sound)
    assert not is_on(unsound)
