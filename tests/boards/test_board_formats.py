"""Each program's way of writing a table, against the same table in the plainest form."""

import json
from random import Random

import pytest

import solrun
from solrun.boards import board_text, read_board
from solrun.core import PositionError

FREECELL = """\
Foundations: H-K C-9 D-J S-Q
Freecells: TC KS
: KC QD JC
:
: KD QC
"""
FREECELL_IN_COLUMNS = """\
====================

10C  KS                 H-K C-9 D-J S-Q
--- --- --- ---


 --  --  --  --  --  --  --  --
 KC      KD
 QD      QC
 JC

====================
"""
FREECELL_IN_SECTIONS = """\
--- Foundations ---------
KH\t9C\tJD\tQS
--- Cells ---------------
10C\tKS\t[]\t[]
--- Tableau Piles -------
KC\t[]\tKD\t[]\t[]\t[]\t[]\t[]
QD\t\tQC
JC
===================================
"""
KLONDIKE = """\
Foundations: C-T D-J S-J H-J
Talon: KS QH
Waste: JC QC
<KH> QD
<KC> <KD> QS
"""
KLONDIKE_WITH_ARROWS = """\
Foundations: H-J C-T D-J S-J
Talon: QC JC ==> KS QH <==
: <KH> QD
: <KC> <KD> QS
"""
SUITS = ["".join(f"{rank}{suit} " for rank in "JT98765432A") for suit in "CDSH"]
KLONDIKE_NUMBERED = f"""\
 0: QC JC
 1: QD -KH
 2: QS -KD-KC
 3:
 8: KS QH
 9: {SUITS[0][3:]}
10: {SUITS[1]}
11: {SUITS[2]}
12: {SUITS[3]}
Minimum Moves Needed: 12
"""
KLONDIKE_IN_JSON = json.dumps(
    {
        "tableau piles": [["Kh", "QD"], ["Kc", "Kd", "QS"]],
        "foundations": ["10C", "JD", "JS", "JH"],
        "stock": ["QH", "KS"],
        "waste": ["JC", "QC"],
    }
)


def read(name, text, unseen=False):
    return read_board(text).position(solrun.load(name), unseen)


def piles_of(name, text):
    piles = read(name, text)[0].to_dict()["piles"]
    return piles | {"foundation": sorted(piles["foundation"])}


@pytest.mark.parametrize(
    "text",
    [
        FREECELL_IN_COLUMNS,
        FREECELL_IN_SECTIONS,
        f"```text\n\x1b[31m{FREECELL}\x1b[0m\n```",
        FREECELL_IN_SECTIONS.expandtabs(),
        FREECELL.replace("Foundations", "Founds").replace("Freecells", "FC").replace("\n: ", "\n"),
        f"====================\n\nMove: 4h \n\n{FREECELL}\n\n====================\n",
        f"Move a card from stack 4 to freecell 0\n\n{FREECELL}\n\n==========\n",
    ],
)
def test_the_forms_of_a_freecell_board_agree(text):
    assert piles_of("freecell", text) == piles_of("freecell", FREECELL)


@pytest.mark.parametrize("text", [KLONDIKE_WITH_ARROWS, KLONDIKE_NUMBERED, KLONDIKE_IN_JSON])
def test_the_forms_of_a_klondike_board_agree(text):
    piles = piles_of("klondike-three", text)
    assert (piles["stock"], piles["waste"]) == ([["<QH>", "<KS>"]], [["JC", "QC"]])
    assert piles == piles_of("klondike-three", KLONDIKE)


def test_digits_are_dealt_row_by_row():
    digits = "".join(f"{rank:02}{suit}" for suit in (1, 2, 3, 4) for rank in range(1, 14))
    piles = piles_of("klondike-three", digits)
    assert piles["tableau"][:3] == [["AC"], ["<2C>", "8C"], ["<3C>", "<9C>", "AD"]]
    assert piles["stock"][0][-2:] == ["<4H>", "<3H>"]


def test_cards_under_a_foundation_that_builds_both_ways_may_be_left_out():
    position, notes = read(
        "golf", "[START BOARD]\nTalon: 9S\nFoundations: 5H\n: 7C 6D\n[END BOARD]"
    )
    assert position.play("t1-f1").play("t1-f1").outcome == "won"
    assert "48 cards" in notes[0].render("en")


GAPS = [[rank + suit for rank in [*"23456789", "10", "J", "Q"]] for suit in "CDHS"]


def gaps_rows(gap):
    """Each row lacks only its K, which lies beyond the gap."""
    return [[*row, gap, "K" + row[0][-1]] for row in GAPS]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"sequences": gaps_rows("")}),
        json.dumps({"sequences": gaps_rows("AS")}),
        "--- Sequences -----------\n" + "".join(f"\n{' '.join(r)} \n" for r in gaps_rows("__")),
    ],
)
def test_solvitaires_gaps_lie_row_by_row(text):
    position, notes = read("montana", text)
    for move in "t13-t12", "t26-t25", "t39-t38", "t52-t51":
        position = position.play(move)
    assert (position.outcome, notes) == ("won", [])


def test_a_row_of_gaps_that_lacks_a_place_does_not_shift_the_others():
    rows = gaps_rows("")
    rows[1].remove("")
    with pytest.raises(PositionError, match="row 2 has 12 places"):
        read("montana", json.dumps({"sequences": rows}))


@pytest.mark.parametrize("as_pile", [str, lambda card: [card]])
def test_solvitaires_accordion_is_dealt_in_full(as_pile):
    cards = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    position, _ = read("accordion", json.dumps({"accordion": [*map(as_pile, cards)]}))
    assert position.to_dict()["piles"] == {"tableau": [[card] for card in cards], "stock": [[]]}
    with pytest.raises(PositionError, match="missing cards: K♠"):
        read("accordion", json.dumps({"accordion": [*map(as_pile, cards[:-1])]}))


def test_top_cards_are_enough_only_where_piles_move_whole():
    text = "--- Accordion -----------\n2S\t2D\t9D\t\n=========\n"
    position, notes = read("accordion", text)
    assert position.play("t2-t1").play("t2-t1").outcome == "won"
    assert "49 cards" in notes[0].render("en")
    with pytest.raises(PositionError, match="missing"):
        read("decade", text)


def test_a_top_card_stands_for_its_suit_from_the_base_rank():
    board = "Foundations: 9C 9D 9H 8S\n: TC JC\n: TD JD\n: TH JH\n: 9S TS JS"
    piles = read("canfield", board)[0].to_dict()["piles"]["foundation"]
    assert [(pile[0], len(pile)) for pile in piles] == [
        ("QC", 11),
        ("QD", 11),
        ("QH", 11),
        ("QS", 10),
    ]


def test_a_forgotten_card_is_not_taken_to_be_under_a_foundation():
    with pytest.raises(PositionError, match="missing cards: K♣"):
        read("freecell", FREECELL.replace("KC ", ""))


def test_cards_that_always_begin_the_foundations_may_be_left_out():
    dealt = solrun.load("beleaguered-castle").deal(5)
    lines = [" ".join(pile) for pile in dealt.to_dict()["piles"]["tableau"]]
    assert read("beleaguered-castle", "\n".join(lines))[0].piles == dealt.piles


def test_rows_typed_for_piles_are_pointed_out_and_can_be_declared():
    dealt = solrun.load("freecell").deal(11982)
    piles = dealt.to_dict()["piles"]["tableau"]
    rows = "\n".join(" ".join(pile[n] for pile in piles if pile[n:]) for n in range(7))
    assert "Rows:" in read("freecell", rows)[1][0].render("en")
    position, notes = read("freecell", "Rows:\n" + rows)
    assert (position.piles, notes) == (dealt.piles, [])


def in_rows(position, width):
    """With a `width`, each card stands under its pile. Without, gaps are closed up."""
    piles = position.to_dict()["piles"]["tableau"]
    return "\n".join(
        " ".join("".join(pile[n : n + 1]).ljust(width) for pile in piles if width or pile[n:])
        for n in range(max(map(len, piles)))
    )


@pytest.mark.parametrize("width", [0, 4])
def test_the_short_rows_of_a_deal_go_to_the_piles_that_are_dealt_them(width):
    dealt = solrun.load("yukon").deal(3)
    position, notes = read("yukon", "Rows:\n" + in_rows(dealt, width))
    assert (position.piles, notes) == (dealt.piles, [])


def test_rows_are_pointed_out_though_there_are_as_many_as_piles():
    dealt = solrun.load("klondike-three").deal(3)
    talon = board_text(dealt).partition("\n")[0]
    [note] = read("klondike-three", f"{talon}\n{in_rows(dealt, 0)}")[1]
    assert "7, 6, 5, 4, 3, 2, 1 cards" in str(note) and "Rows:" in str(note)


def test_a_gap_in_a_row_is_kept_and_a_guess_is_told():
    played = solrun.load("freecell").deal(7).play("t1-c1")
    position, notes = read("freecell", "Freecells: JS\nRows:\n" + in_rows(played, 2))
    assert (position.piles, notes) == (played.piles, [])
    [note] = read("freecell", "Freecells: JS\nRows:\n" + in_rows(played, 0))[1]
    assert "first piles" in str(note)


@pytest.mark.parametrize(
    ("name", "count"), [("bakers-dozen", 13), ("seahaven-towers", 10), ("black-hole", 17)]
)
def test_the_deal_of_a_game_with_fewer_piles_is_pointed_out(name, count):
    [note] = read(name, board_text(solrun.load("freecell").deal(7)))[1]
    assert f"deals {count} piles, but the board has 8" in str(note)


def test_piles_that_someone_has_numbered_are_not_turned_upside_down():
    piles = solrun.load("yukon").deal(3).to_dict()["piles"]["tableau"]
    with pytest.raises(PositionError):
        read("yukon", "\n".join(f"{n}: {' '.join(pile)}" for n, pile in enumerate(piles, 1)))


def test_unseen_cards_are_face_down_and_only_for_hints():
    text = KLONDIKE.replace("<KH>", "??").replace("<KD>", "??")
    tableau = read("klondike-three", text, unseen=True)[0].to_dict()["piles"]["tableau"]
    assert {tableau[0][0], tableau[1][1]} == {"<KH>", "<KD>"}
    with pytest.raises(PositionError, match="solrun hint"):
        read("klondike-three", text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FREECELL_IN_COLUMNS * 2, "several boards"),
        (FREECELL_IN_COLUMNS.replace(" JC", "     JC"), "column 2 has a gap"),
        ("Solved!\n\n" + FREECELL.replace("QC", "QX"), "line 7: 'QX'"),
        ("Dear Sir,", "nor a board"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(PositionError, match=cause):
        read("freecell", text)


@pytest.mark.parametrize("name", ["freecell", "klondike-three", "golf", "spider", "canfield"])
def test_a_written_board_allows_the_same_play(name):
    position, random = solrun.load(name).deal(3), Random(name)
    assert name == "canfield" or not board_text(position).startswith("{")
    for _ in range(25):
        again = read(name, board_text(position))[0]
        assert sorted(map(len, again.piles)) == sorted(map(len, position.piles))
        assert again.to_dict()["piles"]["tableau"] == position.to_dict()["piles"]["tableau"]
        assert len(again.legal_moves()) == len(position.legal_moves())
        if moves := position.legal_moves():
            position = position.play(random.choice(moves))


@pytest.mark.parametrize("name", ["box-kite", "cicely", "fort", "matrimony", "grandfathers-clock"])
def test_a_written_board_keeps_each_card_on_its_own_kind_of_foundation(name):
    position, random = solrun.load(name).deal(2), Random(name)
    for _ in range(15):
        again, notes = read(name, board_text(position))
        assert (again.piles, notes) == (position.piles, [])
        if moves := position.legal_moves():
            position = position.play(random.choice(moves))


def test_cards_are_not_put_under_a_foundation_whose_direction_they_settle():
    position = solrun.load("braid").deal(2)
    for _ in range(6):
        moves = position.legal_moves()
        position = position.play(next((m for m in moves if "-f" in str(m)), moves[-1]))
    assert len(position.to_dict()["piles"]["foundation"][0]) > 1
    again, notes = read("braid", board_text(position))
    assert (again.piles, notes) == (position.piles, [])


def test_a_guess_between_kinds_of_foundation_is_told():
    piles = solrun.load("bisley").deal(1).to_dict()["piles"]["tableau"]
    lines = "\n".join(": " + " ".join(card for card in pile if card != "KS") for pile in piles)
    position, [note] = read("bisley", f"Foundations: AC AD AH AS KS\n{lines}")
    assert position.to_dict()["piles"]["kings"] == [["KS"], [], [], []]
    assert "filled from the first" in str(note)


@pytest.mark.parametrize(
    ("number", "pile"),
    [(3_000_000_000, "8D TS JS TD JH JD JC"), (5_000_000_000, "9D KS 4C 2D AC KH TS")],
)
def test_freecell_pros_deals_are_those_of_make_microsoft_freecell_board(number, pile):
    assert solrun.load("freecell").deal(number).to_dict()["piles"]["tableau"][0] == pile.split()
    with pytest.raises(PositionError):
        solrun.load("napoleon").deal(number)
