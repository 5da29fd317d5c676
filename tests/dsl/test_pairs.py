"""Which pairs are listed."""

import pytest
from small_tables import game_of

import solrun

PEAK = "ranks 6 7;suits spades and hearts;tableau 3; shape pyramid; deal 1;reserve;"
PEAK += " deal 1;win when tableau is empty;remove pairs adding to 13 from tableau"


@pytest.mark.parametrize(
    ("tableau", "reserve", "pairs"),
    [
        ([["6S"], ["7S"], []], ["6H", "7H"], {"t1+t2"}),
        ([["6S"], ["7S"], ["6H"]], ["7H"], {"t2+t3"}),
        ([["6S"], ["6H", "7S"], []], ["7H"], set()),
        ([["<6S>"], ["7S"], []], ["6H", "7H"], set()),
    ],
)
def test_a_card_may_pair_with_the_last_one_that_covers_it(tableau, reserve, pairs):
    table = {"piles": {"tableau": tableau, "reserve": [reserve]}}
    relaxed = game_of(PEAK + "; one may cover the other").position(table)
    assert set(map(str, relaxed.legal_moves())) == pairs
    assert "t1+t2" not in map(str, game_of(PEAK).position(table).legal_moves())
    if "t1+t2" in pairs:
        assert solrun.solve(relaxed).verdict == "winnable"


def test_a_pair_that_two_rules_allow_from_either_end_is_listed_once():
    game = game_of(
        "ranks A 2;suits spades;tableau 2; deal 1;win when tableau is empty;"
        "remove pairs from tableau 1 with tableau 2;remove pairs from tableau 2 with tableau 1"
    )
    (move,) = game.deal(1).legal_moves()
    assert game.deal(1).play(move).outcome == "won"
