"""Rules that bring no words of their own are told in full, in order, and by no name of the file."""

import pickle
import re
from pathlib import Path

import pytest
from small_tables import help_of

import solrun
from solrun.core import Attempt, Game

JAPANESE = re.compile("[ぁ-ヿ一-龥。]")
PLAIN = """game "Plain"
foundation 4
tableau 7
    deal 3
    build down by suit
    space takes K
stock
    turn 1 to waste
"""
CAMELOT = """game "Camelot"
remember clearing
tableau 16
    shape 4 rows of 4
    space takes any card
        when card is not K or target is in (tableau 1, tableau 4, tableau 13, tableau 16)
    plays nowhere
stock
    open
move top of stock to tableau
    then set clearing to 0
    if stock is empty or no pile in tableau is empty
        set clearing to 1
remove any card from tableau
    when clearing = 1
win when stock is empty
"""


def read(text):
    return solrun.Library().read(Path("plain.sol"), text)


def told(text, language="en"):
    return help_of(read(text), language)


def test_a_repeated_step_is_counted():
    action = PLAIN + "action burn\n" + "    remove top of stock\n" * 3
    assert "This happens 3 times: the top card of the stock is removed." in told(action)
    assert "3回くり返されます：手札の一番上のカードが取り除かれます。" in told(action, "ja")


def test_nine_rows_that_alternate_are_all_told():
    up, down = "    deal from pack to tableau\n", "    deal 1 face down from pack to tableau\n"
    text = PLAIN.replace("7\n    deal 3", "4") + "setup\n" + (up + down) * 4 + up
    row = "one card is dealt face {} from the pack to each tableau pile".format
    assert f"4 times: {row('up')}, and then {row('down')}. After all that, {row('up')}." in told(
        text
    )


def test_a_step_that_comes_again_later_is_told_again():
    steps = "    remove top of stock\n    shuffle stock\n    remove top of stock\n"
    assert told(f"{PLAIN}action burn\n{steps}").count("top card of the stock is removed") == 2


def test_a_complete_run_that_turns_the_corner_has_no_fixed_ends():
    text = PLAIN.replace("foundation 4", "foundation 4\n    takes complete runs")
    wrapping = text.replace("down by suit", "down by suit wrapping")
    assert "from K to A" in told(text) and "KからAまで" in told(text, "ja")
    assert "from K to A" not in told(wrapping) and "KからAまで" not in told(wrapping, "ja")
    assert "may begin with any rank" in told(wrapping)


def test_loops_within_loops_are_told_without_their_names():
    text = (
        f"{PLAIN}after each move\n    for each gap in tableau\n        if gap is empty\n"
        "            for each card in pile after gap\n                if card is face up\n"
        "                    move top of pile after gap under gap\n"
    )
    assert (
        "After each move, for each tableau pile that is empty when its turn comes, this happens "
        "once for each face-up card in the next pile: the top card of the next pile goes under "
        "that pile."
    ) in told(text)
    assert not re.search("[a-z]", told(text, "ja"))


def test_how_far_an_if_reaches_is_told():
    inner = (
        "action mix\n    if stock is empty\n        if waste is empty\n            shuffle waste\n"
    )
    endings = [
        "",
        "            shuffle stock\n",
        "        shuffle stock\n",
        "    shuffle stock\n",
        "        otherwise\n            shuffle stock\n",
        "    otherwise\n        shuffle stock\n",
    ]
    for language in "en", "ja":
        assert len({told(PLAIN + inner + ending, language) for ending in endings}) == len(endings)


@pytest.mark.parametrize("rule", ["move top of waste to tableau", "action tidy"])
def test_a_condition_comes_before_the_effect(rule):
    text = f"{PLAIN}{rule}\n    then remove top of tableau 1\n    when tableau 2 is empty\n"
    assert re.search("only when tableau pile 2 is empty. .*pile 1 is removed", told(text))
    assert re.search("場札2が空であるときだけです。.*取り除かれます", told(text, "ja"))


def test_an_automatic_step_is_no_order_to_the_player():
    text = f"{PLAIN}after each move\n    move top of waste to tableau 1\n"
    assert "After each move, the top card of the waste goes onto tableau pile 1." in told(text)
    assert "捨て札の一番上のカードが場札1の上へ移ります。" in told(text, "ja")


def test_a_rule_that_an_earlier_one_hides_says_so():
    rule = "move top of waste to foundation\n    then shuffle stock\n"
    assert "rule above" in told(f"{PLAIN}also {rule}") and "rule above" not in told(PLAIN + rule)


@pytest.mark.parametrize(
    ("group", "english", "japanese"),
    [
        ("foundation 4 called aces", "go to an ace foundation", "台札や"),
        ("foundation 4 called 組札", "go to a foundation", "組札や"),
        ('foundation 4\n    label en "aces"', "go to an ace pile", "台札や"),
        ('foundation 4\n    label ja "組札"', "go to a foundation", "組札や"),
        ("foundation 2\nfoundation 2 called kings", "a king foundation", "Kの台札"),
        ("foundation 2\nfoundation 2 called nests", "a nest foundation", "台札「nests」"),
    ],
)
def test_a_group_has_a_name_in_each_language(group, english, japanese):
    text = PLAIN.replace("foundation 4", group)
    assert english in told(text) and not JAPANESE.search(told(text))
    assert japanese in told(text, "ja")


def test_a_japanese_name_tells_two_groups_apart_in_english_too():
    text = PLAIN.replace("foundation 4", "foundation 2\nfoundation 2 called 角")
    assert "a “角” foundation or" in told(text) or "or a “角” foundation" in told(text)
    assert "。" not in told(text)


def refusal(game, table, **attempt):
    position = game.deal(1)
    for move in table:
        position = position.play(move)
    return position.why_not(Attempt(**attempt)).reason


def test_a_refusal_has_the_words_of_the_help_and_keeps_them_in_a_pickle():
    game = read(CAMELOT)
    stored = Game(pickle.loads(pickle.dumps(game.rules)), game.registry)
    for each in game, stored:
        reason = refusal(each, ["s-t1"], source=0)
        assert str(reason) == (
            "this is allowed only when the switch is on, which comes about when the stock is "
            "empty or there is no space in the tableau"
        )
        assert reason.render("ja").startswith(
            "これができるのは、スイッチがオンであるときだけです。"
        )
    assert "This is allowed only when the switch is on." in told(CAMELOT)
    assert "clearing" not in told(CAMELOT) + told(CAMELOT, "ja")


def test_a_shorthand_is_told_in_its_own_words():
    text = PLAIN.replace(
        "space takes K", "space takes any card\n        when card beneath card is K"
    )
    assert "only when the card beneath the moved card is a K." in told(text)
    assert "動かすカードのすぐ下のカードがKである" in told(text, "ja")


def test_a_definition_is_told_in_its_own_words_wherever_it_stands():
    text = PLAIN + (
        'define card is court: card is higher than 10\n    says en "{card} is a court card"\n'
        '    says ja "{card}が絵札である"\n'
        "define burn from heap\n    remove top of heap\n    remove top of heap\n"
        '    says en "Two cards of {heap} are burnt."\n    says ja "{heap}が2枚焼かれます。"\n'
        "after each move\n    for each place in tableau\n        if place is court\n"
        "            do burn from place\n"
    )
    assert "if that pile is a court card, two cards of that pile are burnt." in told(text)
    assert "その山が絵札である場合は、その山が2枚焼かれます。" in told(text, "ja")


def test_a_foundation_that_the_deal_begins_with_any_rank_has_no_fixed_ends():
    lines = "foundation 4\n    build up by suit wrapping\n    holds 13\n"
    text = PLAIN.replace("foundation 4\n", lines)
    assert "from A to K" in told(text)
    assert "from A to K" not in told(f"{text}setup\n    deal from pack to foundation\n")


@pytest.mark.parametrize(
    ("old", "line", "promise"),
    [
        ("build down by suit\n    space takes K", "takes any card", "Any card may be put here"),
        (
            "by suit\n    space takes K",
            "by suit wrapping\ncell\n    takes complete runs",
            "any rank",
        ),
    ],
)
def test_nothing_is_promised_that_a_condition_takes_back(old, line, promise):
    assert promise in told(PLAIN.replace(old, line))
    assert promise not in told(PLAIN.replace(old, f"{line}\n        when card is K"))


def test_the_options_are_listed_with_what_is_chosen():
    text = PLAIN.replace("turn 1", "turn (turned)") + (
        'option turned: 1, 2 or 3\n    label en "Cards turned"\n    label ja "めくる枚数"\n'
    )
    assert "Cards turned: 1 (you may also choose 2 or 3)." in told(text)
    assert "めくる枚数：1（ほかに2か3を選べます）。" in told(text, "ja")
