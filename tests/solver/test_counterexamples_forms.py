"""Games that were built to break what a short cut takes for granted about forms and names.

Each has a win written out, which the interpreter checks, so no search is trusted for the verdict.
"""

from random import Random

import pytest
from generated.judging.exhaustive import Graph
from generated.judging.single_moves import faults_of_one_move
from vocabularies import vocabularies
from writing_games import after, in_use, laid_out, written

import solrun
from solrun.core import (
    Building,
    Deck,
    Footprint,
    Group,
    Lift,
    MoveKind,
    MoveRule,
    Pick,
    PlaceOf,
    Rules,
    Space,
    Value,
)
from solrun.solver import has_safe_moves
from solrun.solver.inference.symmetry import symmetry_of
from solrun.solver.inference.vocabulary import WITH_FOOTPRINTS
from solrun.solver.search import spaces

THREE, FOUR = "ranks A 2 3;suits spades and hearts;", "ranks A 2 3 4;suits spades and hearts;"
BUILT = THREE + "foundation 2;tableau 3; deal 1; build down in any suit;"


def assert_solved(position, win):
    assert after(position, win.split()).outcome == "won"
    result = solrun.solve(position)
    assert result.verdict == "winnable"
    assert after(position, result.moves).outcome == "won"


def test_an_action_that_is_named_as_a_move_gives_way_to_it():
    text = BUILT + "reserve; deal 3;action r-t1; move bottom of reserve to its top"
    position = laid_out(text, tableau="3S|AH|AS", reserve="2S 3H 2H")
    assert_solved(position, "t2-f1 r-f1 r-f1 t3-f2 r-f2 t1-f2")


def test_steps_that_would_not_settle_before_the_first_move_do_not_stop_the_search():
    position = laid_out(
        THREE + "foundation 2;tableau 2; deal 3;reserve;"
        "whenever foundation is empty; move bottom of reserve to its top",
        tableau="2S AS|2H AH",
        reserve="3S 3H",
    )
    assert_solved(position, "t1-f1 t1-f1 t2-f2 t2-f2 r-f2 r-f1")


@pytest.mark.parametrize("has_engine", [True, False])
def test_finishing_is_no_win_in_a_game_that_has_one(has_engine, monkeypatch):
    monkeypatch.setattr(spaces, "has_engine", lambda: has_engine)
    text = (
        THREE + "foundation 2;tableau 2; deal 3;cell;win when size of foundation = 6;finish when "
    )
    piles = "3S 2S AS|3H 2H AH"
    position = laid_out(text + "cell is not empty", tableau=piles)
    assert_solved(position, "t1-f1 t1-f1 t1-f1 t2-f2 t2-f2 t2-f2")
    assert solrun.solve(position.play("t1-c")).verdict == "unwinnable"
    too_soon = laid_out(text + "size of foundation = 5", tableau=piles)
    assert after(too_soon, ["t1-f1"] * 3 + ["t2-f2"] * 2).outcome == "finished"
    assert solrun.solve(too_soon.play("t1-f1")).verdict == "unwinnable"


# What a field or a member that is added later looks like: one that no vocabulary names.
LATER = [
    (Deck, "ranks"),
    (Group, "dealt"),
    (Building, "order"),
    (Space, "ranks"),
    (Lift, "order"),
    (MoveRule, "sources"),
    (Value, "initial"),
    (Rules, "win"),
    (MoveKind, "move"),
    (Pick, "run"),
]
WITH_ALL_OF_THOSE = (
    FOUR + "foundation 2;tableau 3; deal 1; build down in any suit; space takes 4; move runs;"
    "stock; turn 1 to waste; redeals unlimited;remember spare = 1"
)


def forget(monkeypatch, kind, name, but=None):
    for each in vocabularies():
        if each is not but and kind in each.names:
            monkeypatch.setitem(each.names, kind, each.names[kind] - {name})


@pytest.mark.parametrize(("kind", "name"), LATER)
def test_what_no_proof_has_heard_of_leaves_only_the_plain_search(kind, name, monkeypatch):
    known = written(WITH_ALL_OF_THOSE)
    assert {"compiled", "like_piles", "safe_moves", "one_talon"} <= in_use(known.deal(1))
    verdicts = [solrun.solve(known.deal(deal)).verdict for deal in range(4)]
    forget(monkeypatch, kind, name)
    game = written(WITH_ALL_OF_THOSE)
    assert in_use(game.deal(1)) == set()
    assert not has_safe_moves(game)
    assert [solrun.solve(game.deal(deal)).verdict for deal in range(4)] == verdicts


@pytest.mark.parametrize(("kind", "name"), LATER)
def test_a_footprint_alone_turns_on_only_the_likenesses(kind, name, monkeypatch):
    forget(monkeypatch, kind, name, but=WITH_FOOTPRINTS)
    game = written(WITH_ALL_OF_THOSE)
    assert in_use(game.deal(1)) == {"like_piles"}
    assert not has_safe_moves(game)


def test_a_discard_that_is_looked_at_tells_which_pile_of_a_pair_came_first():
    position = laid_out(
        FOUR + "tableau 3; deal 3, 3, 2; space takes any card; build down in any suit;"
        "remove pairs adding to 5 from tableau; unless top of discard is A or 2;"
        "win when tableau is empty",
        tableau="4S AS AH|3H 2H 2S|4H 3S",
    )
    assert_solved(position, "t2+t3 t1+t3 t1-t2 t1-t3 t2+t3 t2-t3 t2+t3")


@pytest.mark.parametrize(
    "piles",
    [
        "reserve 3 called t; deal 1",
        "reserve called t1; deal 3",
        "cell called a;cell called b;cell called c;reserve called a-b; deal 3;cell called b-c",
    ],
)
def test_no_two_moves_are_written_alike(piles):
    game = written(BUILT + piles)
    pairs = [(one, other) for one in range(len(game.piles)) for other in range(len(game.piles))]
    texts = {game.notation.write(MoveKind.MOVE, (one, 1, other, None)) for one, other in pairs}
    assert len(texts) == len(pairs)


def test_a_pile_whose_name_another_has_too_can_be_played_from():
    position = laid_out(BUILT + "reserve 3 called t; deal 1", tableau="AS|2S|3S", t="AH|2H|3H")
    assert {"t1-f1", "reserve_t1-f1"} <= {move.text for move in position.legal_moves()}
    # The shared name still means whichever pile has the move.
    assert_solved(position, "t1-f1 t2-f1 t3-f1 t1-f2 t2-f2 t3-f2")


def test_a_wild_card_that_begins_an_earlier_pile_changes_the_base_rank():
    position = laid_out(
        THREE + "deck 1 pack with 1 joker;wild joker;"
        "foundation 3; build up by suit from the base rank wrapping; holds 3;"
        " wild cards stand in;tableau; deal 7",
        foundation="|AS 2S 3S|",
        tableau="3H 2H AH **",
    )
    assert_solved(position, "t-f3 t-f1 t-f1 t-f1")


@pytest.mark.parametrize(
    "line",
    [
        "deck 1 pack with 1 joker",
        "wild 2",
        "count 3 as 1",
        "remove sets of 3 cards from tableau",
        "swap top of tableau with top of tableau; limit 1",
        "also move any one card of tableau to foundation",
    ],
)
def test_a_rare_form_keeps_only_the_likenesses_and_the_engine(line):
    game = written(BUILT + "stock; turn 1 to waste;" + line)
    assert in_use(game.deal(1)) - {"like_piles", "buried_cards"} == {"compiled"}
    assert len(set(symmetry_of(game).piles[:2])) == 1
    for deal in range(2):
        assert solrun.solve(game.deal(deal)).verdict == Graph(game.deal(deal), 9999).verdict(0)


def test_the_check_of_single_moves_sees_a_likeness_that_is_false(monkeypatch):
    text = BUILT + "reserve; deal 3;move top of reserve to tableau; when number of target = 1"

    def kinds():
        positions, chooser = map(written(text).deal, range(20)), Random(1)
        return {kind for each in positions for kind, _ in faults_of_one_move(each, chooser)}

    assert kinds() == set()
    monkeypatch.setattr(PlaceOf, "own_footprint", lambda form, bounds: Footprint())
    assert kinds() == {"positions that count as one play differently"}


def test_it_matters_which_space_is_filled_first_while_one_of_them_is_the_source():
    position = laid_out(
        FOUR + "foundation 2;tableau 3; deal 1; space takes any card; build down in any suit;"
        "stock;remember bad;lose when bad = 1;"
        "move top of tableau to foundation; fill tableau from stock; if source is 4;  set bad to 1",
        tableau="3S|2H|AH",
        stock="<3H> <4H> <AS> <4S> <2S>",
    )
    assert_solved(position, "t3-f1 t3-t1 t2-t3 t3-f1 t3-t1 t1-f2 t1-f2 t1-f2 t2-f2 t1-f1 t3-f1")
