"""The controls that the games' descriptions lay down, one by one."""

import pytest

import solrun


def marks(player, tag):
    return [tuple(player.canvas.coords(item)) for item in player.canvas.find_withtag(tag)]


def captions(player):
    items = player.canvas.find_withtag("felt")
    return [player.canvas.itemcget(i, "text") for i in items if player.canvas.type(i) == "text"]


@pytest.fixture
def thieves(arranged):
    return arranged("napoleon", tableau=["8H", "9H", "9S", "AS", "4C 9H", *["KD"] * 2, "KC"])


def test_a_click_selects_in_red_and_lights_the_legal_piles(player, thieves):
    player.open(thieves)
    player.click("t1")
    assert marks(player, "selected") == [player.point("t1")]
    assert marks(player, "lit") == [player.point(pile) for pile in ("t2", "t5", "t9", "t10")]
    border = player.canvas.itemcget("selected", "image")
    red, green, blue = player.root.tk.call(border, "get", 1, 30)
    assert red > 200 and green < 60 and blue < 60
    player.click("t2")
    assert player.played == ["t1-t2"]
    assert marks(player, "mark") == []


def test_a_refusal_gives_its_reason_in_the_language_of_the_moment(player, thieves):
    window = player.open(thieves)
    player.click("t1")
    player.click("t3")
    assert player.notice == "8♥ can't go on 9♠: the tableau builds down by suit"
    player.prefer(language="ja")
    player.drag("t1", 1, "t3")
    assert "同じマーク" in player.notice
    assert "ナポレオン" in player.root.title()
    assert window.toolbar.tools["undo"].cget("text") == "元に戻す"
    assert player.played == []
    player.assert_canvas_shows_position()


def test_a_second_click_sends_to_a_foundation_or_deselects(player, thieves):
    player.open(thieves)
    for pile in "t1", "t1", "t4", "t4":
        player.click(pile)
    assert player.played == ["t4-f1"]


def test_a_covered_card_is_not_selected(player, thieves):
    player.open(thieves)
    player.click("t5", 2)
    assert player.notice == "Only the top card of that pile can move"
    assert marks(player, "selected") == []


def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(player, thieves):
    window = player.open(thieves)
    for near, far, wanted in ("t3", "t2", "t1-t2"), ("t10", "t9", "t1-t10"), ("t9", "t10", "t1-t9"):
        (x, y), (other, _) = player.point(near), player.point(far)
        player.drag("t1", 1, (0.6 * x + 0.4 * other, y))
        assert player.played == [wanted]
        window.playthrough.undo()


def test_a_right_click_prefers_a_foundation_and_then_a_card_to_a_space(player, thieves):
    player.open(thieves)
    for pile in "t4", "t1", "s":
        player.right_click(pile)
    assert player.played[:2] == ["t4-f1", "t1-t2"]
    assert len(player.position.cards("waste")[0]) == 1


def test_pairs_take_two_clicks_and_a_king_one(player, arranged):
    player.open(arranged("pyramid", "discard", tableau=[""] * 21 + ["KS", "6H", "7C", "2D"]))
    for pile in "t22", "t25", "t25":
        player.click(pile)
    assert len(player.played) == 1
    assert marks(player, "selected") == []
    player.click("t24")
    player.click("t23")
    assert [str(card) for pile in player.position.cards("tableau") for card in pile] == ["2♦"]


def test_the_stock_turns_then_redeals_and_buttons_count_what_is_left(player):
    window = player.open("klondike", language="ja")
    redeal = window.toolbar.game_buttons[-1]
    assert redeal.cget("text") == "札さらい（残り2回）"
    player.button("札さらい（残り2回）")
    assert player.notice and player.played == []
    for _ in range(24):
        player.click("s")
    player.click("h")
    player.click("w")
    player.click("s")
    assert len(player.position.cards("stock")[0]) == 24
    assert redeal.cget("text") == "札さらい（残り1回）"


def test_a_button_removes_the_selected_run(player, arranged):
    run = " ".join(rank + "S" for rank in "KQJT98765432A")
    player.open(arranged("spider", tableau=[run, "4H " + run]), language="ja")
    player.click("t2", 13)
    player.button("A〜Kまでの列を取り除く")
    assert player.played == ["t2:13-f1"]


def test_many_cards_are_dealt_as_one_step(player):
    player.open("accordion", language="ja")
    player.button("カードを配る")
    player.button("×10")
    assert len(player.position.cards("stock")[0]) == 41
    player.button("元に戻す")
    assert len(player.position.cards("stock")[0]) == 51


@pytest.mark.parametrize(
    ("name", "words"), [("napoleon", "Aを置く"), ("windmill", "Ｋ置き場"), ("spider", "A〜Kの列")]
)
def test_empty_piles_say_what_they_take(player, name, words):
    player.open(name, language="ja")
    assert words in captions(player)


def test_the_turned_card_of_a_clock_is_already_selected(player):
    player.open("clock")
    player.click("t13")
    for _ in range(20):
        [hour] = {
            p[-1].rank
            for p in player.position.cards("tableau")
            if p and p[-1].face_up and not all(c.face_up for c in p)
        }
        before = len(player.played)
        player.click(f"t{hour % 13 + 1}")
        assert len(player.played) == before and len(marks(player, "selected")) == 1
        player.click(f"t{hour}")
        assert len(player.played) == before + 1


def test_one_click_fills_a_waiting_space(player):
    window = player.open("cruiser", deal=3)
    window.session.play(player.position.legal_moves()[:1])
    assert player.position.legal_moves()[0].rule.compulsory
    player.click("r24")
    assert len(player.played) == 2


def test_a_matched_pair_is_seen_before_it_goes_even_without_animations(player):
    window = player.open("concentration")
    aces = [i for i, pile in enumerate(player.position.cards("tableau")) if pile[0].rank == 1][:2]
    faces = {str(player.table.pictures.card(player.position.piles[i][0] & 63)) for i in aces}
    for pile in aces:
        player.click(pile)
    assert faces <= {player.canvas.itemcget(i, "image") for i in player.canvas.find_withtag("card")}
    assert window.status.figures.cget("text").endswith("Clicks: 2")
    player.assert_canvas_shows_position()
    assert len(player.position.cards("discard")[0]) == 2


def written(tmp_path, rules):
    path = tmp_path / "trial.sol"
    path.write_text(f'game "Trial [exit] $x"\n{rules}', encoding="utf-8")
    return solrun.load(str(path))


CHOICE = """
tableau 4
    deal 13
remove K from tableau
remove pairs adding to 14 from tableau
win when tableau is empty
score size of discard
    label en "Gone"
score 5
    label en "Bonus"
"""


def test_a_click_that_fits_several_moves_asks_and_the_score_has_a_table(player, tmp_path):
    game = written(tmp_path, CHOICE)
    deals = (game.deal(n) for n in range(999))
    start = next(d for d in deals if [p[-1].rank for p in d.cards("tableau")][:2] == [13, 1])
    king, ace = (pile[-1] for pile in start.cards("tableau")[:2])
    window = player.open(start)
    player.click("t1")
    assert player.question[:2] == [f"Remove {king}", f"Remove {king} and {ace}"]
    player.answer(f"Remove {king} and {ace}")
    player.button("Score")
    cells = [label.cget("text") for label in window.dialogs.current.body.winfo_children()]
    assert list(filter(None, map(str, cells))) == ["Gone", "2", "Bonus", "5", "Total", "7"]
    assert player.root.title() == "Trial [exit] $x – solrun"
