"""In random play, the engine and the interpreter agree on forms that few generated games have."""

from . import read
from .judging.walking import agreed_moves

GAPS = """game "Gaps"
ranks A 2 3 4
stock
tableau 6
    shape 2 rows of 3
    deal 1
cell 2
    one pile per rank
remove any card from tableau
win when all cards are removed
action slide
    when tableau can close up
    close up tableau
action deal
    when count of empty tableau > 2 and stock is not empty
    deal from stock to each gap in tableau by columns backwards where gap is empty
"""
PASSES = """game "Passes"
ranks A 2 3
foundation 4
tableau 4
    shape 2 rows of 2
    space takes any card
stock
action deal
    limit 2 each pass
    close up tableau within columns
    deal 3 from stock to tableau ending a pile with each A
action redeal
    when deal is used up
    move all of tableau backwards to stock
    deal packets of 2 from stock to tableau 2-4
"""
RUNS = """game "Runs"
ranks A 2 3 4
foundation 4
tableau 4
    deal 4
    face down 1
    build down in any suit
    move runs by color
    space takes any card
also move top of tableau to tableau
    ignore building
    when size of run of source > size of run of pile before target
    unless bottom of run of target is 3
"""


def test_the_engine_agrees_about_gaps_their_order_and_ranks_kept_apart():
    assert {"slide", "deal"} <= {move.text for move in agreed_moves(read(GAPS), 4, 200)}


def test_the_engine_agrees_about_limits_and_packets_across_redeals():
    assert sum(move.text == "redeal" for move in agreed_moves(read(PASSES), 4, 15)) > 2


def test_the_engine_agrees_about_the_run_on_top_of_a_pile():
    assert len(agreed_moves(read(RUNS), 3, 10)) > 15
