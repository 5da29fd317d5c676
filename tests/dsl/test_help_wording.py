"""Common rules are told as a player would put them, with no `says`."""

import pytest
from small_tables import game_of, help_for

from solrun.core import Attempt

GRID = "foundation 4;stock; turn 1 to waste;tableau 6; shape 2 rows of 3; deal 1;"
GAPS = f"{GRID} space takes any card;  when "
RUNS = "stock;foundation 4; takes complete runs from K;tableau 2; build down by suit; move runs"
PAIRS = f"{GRID}remove pairs matching by rank from tableau; when "


@pytest.mark.parametrize(
    ("text", "english", "japanese"),
    [
        (
            f"{GRID}remove pairs of Q and K from tableau; when cards are all different by suit",
            "one card of each of those ranks. This is allowed only",
            "それぞれの位を1枚ずつです。",
        ),
        (
            f"{GRID}waste; refill from stock",
            "When the deal is over, the waste has one card.",
            "配り終えると、捨て札は1枚になります",
        ),
        (
            f"{GRID} build down by suit;also move top of waste to tableau; ignore building",
            "with no regard to building or to what a space takes",
            "重ね方や空席の決まりに関係なく",
        ),
        (
            "foundation 4;stock;tableau 2 called west; build up by suit;"
            "tableau 2 called east; build down by suit",
            "The top card of a tableau pile may go to a foundation or a tableau pile.",
            "西の場札：",
        ),
        (
            f"{GRID}after each move from tableau; deal from stock to source",
            "to the pile just played from",
            "手札から元の山へ",
        ),
        (
            f"{GRID}action redeal; move all of tableau backwards to pack;"
            " deal packets of 2 from pack to tableau",
            "pile on pile, with the first pile on top. Then a packet of 2 goes",
            "最初の山が一番上になるように",
        ),
        (
            f"{GAPS}card is one above pile left of target by suit or card is 2 and stock is empty",
            "the suit of the card just left of the space; or (2) a 2, if the stock is empty.",
            "または（2）手札が空である場合の2だけです",
        ),
        (
            f"{GAPS}card is one below the base rank",
            "only a card that is one rank below the rank that began the first foundation",
            "最初の台札の1枚目の位よりひとつ下の位であるカードだけ",
        ),
        (
            f"{GRID} takes any card;  when target is empty or target is red",
            "only when the card that it goes on is red. A space takes any available card.",
            "重ねる先のカードが赤である",
        ),
        (f"{PAIRS}source touches partner", "when the two cards touch", "2枚が縦・横・斜め"),
        (f"{PAIRS}partner is K", "the second card is a K", "2枚目のカードがKである"),
        (
            f"{PAIRS}row of source = row of partner - 1",
            "pile is anywhere in the row just above the second",
            "2枚目の山の1つ上の段",
        ),
        (
            f"{PAIRS}card is red;win when size of discard = 48",
            "exactly 48 cards have been removed",
            "取り除いたカードがちょうど48枚",
        ),
        (
            f"{GRID}win when every pile in tableau: size of pile = 4 and pile is a run up by suit",
            "when every tableau pile holds exactly 4 cards and is one run up by suit.",
            "どれについても、その山のカードがちょうど4枚",
        ),
        (
            f"{GRID}win when cards of tableau are complete runs down by suit",
            "complete runs down by suit from K to A",
            "KからAまでの同じマーク",
        ),
        (
            "foundation 4;tableau 5; deal the rest",
            "Piles 1 and 2 get 11 cards each, and piles 3–5 get 10",
            "1、2番目の山は11枚、3〜5番目の山は10枚",
        ),
        (
            "foundation 4 called aces;foundation 4 called kings;tableau 4; deal 13",
            "all the cards are on the foundations.",
            "一番上のカードは、台札へ動かせます",
        ),
        (
            f"{GRID}action redeal; gather tableau under pack; deal the rest from pack to tableau",
            "to be dealt from the first pile to the last, each from its bottom card",
            "最初の山から最後の山へ、それぞれ底から",
        ),
        (
            f'{GRID} takes any card; waits until stock is empty;  says en "Wait";  says ja "まだ"',
            "Wait.",
            "まだ。",
        ),
        (
            f"{GRID}cell;move top of waste to cell; ignore building",
            "even if the pile is full",
            "いっぱいでも",
        ),
        (
            f"{GRID} build up in any suit; refill from waste or stock",
            "You may never move a card into a space yourself",
            "空席に自分でカードを移すことはできません",
        ),
        (
            f"{GRID}reserve 2; deal 1; build down by suit",
            "Reserve: Build down by suit. No card may be moved into a space",
            "空席にカードを移すことはできません",
        ),
        (
            f"{GRID} build down by suit;also move top of waste to tableau; ignore building",
            "A space takes no card, unless a rule below says so",
            "あとのルールで認められる場合のほかは",
        ),
        (f"{GRID}cell; space takes any run", "only while it is empty", "ここが空のときだけ"),
        (
            f"{RUNS};cell; space takes any run",
            "Unless they make a complete run, they go only to",
            "すべての位がそろった列のほかは",
        ),
        (
            f"{GRID} available when pile above source is not filled",
            "the pile just above its pile is empty or missing",
            "山がない場合も含めて",
        ),
        (
            f"{GRID}lose when any pile in tableau is A or K",
            "the top card of some tableau pile is an A or K",
            "どれかの一番上のカードがAかKである",
        ),
        (
            f"{GRID}lose when count of empty tableau > 0",
            "there is an empty tableau pile",
            "空いている場札の山がある",
        ),
        (
            f"{GRID}cell 2;setup; deal from pack to cell 1 where card is A or K",
            "the first from the top that is an A or K",
            "上から見てAかKであるカードが",
        ),
        (f"{GRID}cell 3; takes only J, Q or K", "Only a J, Q or K may go", "置けるのはJ、QかKだけ"),
        (
            f"{GRID}cell 2;whenever cell is filled; remove all of cell;lose when cell is empty",
            "everything in each cell is removed",
            "札置き場がすべて空である",
        ),
        (
            "stock;foundation 4;tableau 3; deal 4; face down odd rows",
            "Tableau: 3 piles. Cards are dealt",
            "山は3か所です。まだ配っていない札から",
        ),
        (
            f"{GRID}action sweep; limit 1; for each one in tableau;"
            "  remove top of each two in tableau where column of two = column of one",
            "in the same column as that pile",
            "その山と同じ縦の列",
        ),
    ],
)
def test_a_common_rule_has_plain_words(text, english, japanese):
    assert english in help_for(text) and japanese in help_for(text, "ja")


@pytest.mark.parametrize(
    ("text", "change", "words"),
    [
        (f"{PAIRS}source touches partner", " and card is red", "Either card may count"),
        (
            "stock;foundation 4; start with one of each suit",
            ";tableau; takes any card;move top of foundation to tableau",
            "Start an empty",
        ),
        (
            "stock;foundation; takes complete runs by suit;reserve; deal 1",
            "; takes any card",
            "13 cards of the reserve",
        ),
        (RUNS, ";wild 2", "must be of rank K"),
    ],
)
def test_what_cannot_come_about_is_left_unsaid(text, change, words):
    assert words not in help_for(text) and words in help_for(text + change)


def test_a_space_refuses_in_the_words_of_the_help():
    text = GAPS.replace("deal 1", "deal 1 on pile 1") + "card is joker;deck 1 pack with 1 joker"
    game = game_of(text)
    first = game.rules.group("tableau").first
    reason = game.deal(1).why_not(Attempt(source=first, target=first + 1)).reason
    assert "a space takes only a joker" in str(reason)
    assert "A space takes only a joker." in help_for(text)
