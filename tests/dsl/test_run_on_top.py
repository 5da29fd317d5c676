"""`run of P` in a condition."""

import pytest
from small_tables import cards, fault_codes, moves, table

RUNS = "foundation 4;tableau 3; build down by alternating color; move runs;"
SUITED = "foundation 4;tableau 2; build down in any suit; move runs by suit;"
SKIP_KINGS = (
    f"{RUNS}action spread; for each pile in tableau;  if bottom of run of pile is not K;"
    "   deal from stock to pile"
)


@pytest.mark.parametrize(
    ("pile", "is_passed_over"),
    [
        ("KS QH JC", True),
        ("4D KS", True),
        ("KS QS JH", False),
        ("<KS> QH", False),
        ("KS <QH>", False),
        ("", False),
    ],
)
def test_a_deal_passes_over_a_run_that_a_king_begins(pile, is_passed_over):
    after = table(SKIP_KINGS, t1=pile, s="<2C> <3C> <4C>").play("spread")
    assert cards(after, "tableau")[1] == ("4C" if is_passed_over else "3C")


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("size of run of tableau 1 = 2", True),
        ("top of run of tableau 1 is 7", True),
        ("any card in run of tableau 1 is 9", False),
        ("size of run of pile before tableau 1 = 0", True),
    ],
)
def test_the_run_is_of_the_kind_that_moves(test, holds):
    text = f"{SUITED}action ask; when {test}; shuffle stock"
    assert bool(moves(text, "ask", t1="9H 8S 7S")) == holds


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("lose when size of run of tableau 1 = 2", "run.no_order"),
        (" build down by suit;  when size of run of target < 3", "run.too_soon"),
    ],
)
def test_a_run_of_no_known_kind_is_refused(lines, code):
    assert fault_codes(f"stock;tableau 2;{lines};win when stock is empty") == [code]
