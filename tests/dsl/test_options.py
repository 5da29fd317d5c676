"""Under each choice, a game with options has the rules of the same game written for that choice."""

from pathlib import Path

import pytest
from solrun.dsl.expansion import variant
from solrun.dsl.expansion.words import say

import solrun
from solrun.dsl import check, formatted, read_game, read_heading

LIBRARY = solrun.Library(outside_plugins=False)
TABLE = "foundation 4\nremember n\ntableau 7\n  deal 4\n  build down by suit\n"
HEAD = 'game "Mine"\n' + TABLE
STOCK = "stock\n  turn 1 to waste\n"
OPTIONS = """
option turn: 1 or 3
option scoring: standard, vegas or none
    label vegas ja "ベガス"
option wrapping: no or yes
option passes: unlimited, 1 or 3
"""
PARENT = f"""{HEAD}{OPTIONS}
stock
    turn (turn) to waste
    passes (passes)
if scoring is vegas
    score 5 * size of foundation - turn
reserve
    build up by suit (wrapping)
"""


def read(text, path=Path("mine.sol"), **options):
    return read_game(path, LIBRARY.plugins, LIBRARY.find_parent, text, options)


def fingerprint(text, **options):
    return read(text, **options).rules.fingerprint


@pytest.fixture
def child(tmp_path):
    def child(text, parent=PARENT):
        (tmp_path / "parent.sol").write_text(parent, encoding="utf-8")
        (tmp_path / "child.sol").write_text('game "Child" extends parent\n' + text, "utf-8")
        return tmp_path / "child.sol"

    return child


CHAIN = "if scoring is vegas\n  score 1\notherwise if scoring is not none\n  score 2\n"
CHAIN += "otherwise\n  score 3"
MIXED = "action go\n  if scoring is vegas\n    add 1 to n\n  otherwise if n = 0\n    add 2 to n\n"
MIXED += "  otherwise if turn is 3\n    add 3 to n\n  otherwise\n    add 4 to n"
LIMITED = "action go\n  if passes is not unlimited\n    limit (passes)"
GUARDED = "action go\n  when wrapping or n < turn"


@pytest.mark.parametrize(
    ("short", "choices", "long"),
    [
        ("cell (turn)", {}, "cell 1"),
        ("cell (turn)", {"turn": 3}, "cell 3"),
        ("cell\n  build up by suit (wrapping)", {}, "cell\n  build up by suit"),
        (
            "cell\n  build up by suit (wrapping)",
            {"wrapping": True},
            "cell\n  build up by suit wrapping",
        ),
        (CHAIN, {"scoring": "vegas"}, "score 1"),
        (CHAIN, {}, "score 2"),
        (CHAIN, {"scoring": "none"}, "score 3"),
        ("if scoring is not vegas or none\n  score 1", {"scoring": "none"}, ""),
        ("if scoring is vegas or none and turn > 1\n  score 1", {"scoring": "none"}, ""),
        ("if not wrapping and passes is more than 3\n  score 1", {}, "score 1"),
        ("if turn is 3\n  cell 5\ncell 2\nreserve", {"turn": 3}, "cell 5\nreserve"),
        ("cell\n  holds 2\n  if turn is 3\n    holds 4", {"turn": 3}, "cell\n  holds 4"),
        ("cell 2\n  holds 2\nif turn is 1\n  cell\n    deal 1", {}, "cell 2\n  holds 2\n  deal 1"),
        ("cell\n  holds 2\n  if turn is 1\n    drop holds", {}, "cell"),
        ("if turn is 1\n  win when n = 1\nif not wrapping\n  win when n = 2", {}, "win when n = 2"),
        (LIMITED, {}, "action go"),
        (LIMITED, {"passes": 3}, "action go\n  limit 3"),
        (GUARDED, {"turn": 3}, "action go\n  when n < 3"),
        (GUARDED, {"wrapping": "yes"}, "action go"),
        (MIXED, {"scoring": "vegas"}, "action go\n  add 1 to n"),
        (MIXED, {"turn": 3}, "action go\n  if n = 0\n    add 2 to n\n  otherwise\n    add 3 to n"),
        ("after each move\n  if n = 0\n    if turn is 3\n      add 1 to n", {}, ""),
        ("lose when turn is 3 and n = 1", {}, ""),
        ("define bonus: 1\nif turn is 3\n  define bonus: 2\ncell (bonus)", {"turn": 3}, "cell 2"),
    ],
)
def test_it_is_as_if_written_for_that_choice(short, choices, long):
    chosen = fingerprint(HEAD + STOCK + OPTIONS + short, **choices)
    assert chosen == fingerprint(HEAD + STOCK + long)


def test_a_condition_that_the_options_rule_out_is_never_met():
    text = HEAD + STOCK + "option easy: no or yes\naction go\n  when easy\n  add 1 to n"
    assert "go" not in map(str, read(text).deal(1).legal_moves())
    assert "go" in map(str, read(text, easy="yes").deal(1).legal_moves())
    assert LIBRARY.check(Path("mine.sol"), text) == []


def test_chosen_lines_of_a_layout_replace_plain_ones():
    text = PARENT + "layout\n  fan waste down\n  if turn is 3\n    fan waste right showing (turn)"
    assert [fan.direction for fan in read(text).rules.layout.fans] == ["down"]
    assert [fan.showing for fan in read(text, turn=3).rules.layout.fans] == [3]


def test_values_may_be_typed_text_or_labels():
    game = read(PARENT, **{"Turn": "３", "scoring": "ベガス", "wrapping": "あり", "passes": " 1"})
    chosen = {option.name: option.chosen for option in game.rules.options}
    assert chosen == {"turn": 3, "scoring": "vegas", "wrapping": "yes", "passes": 1}
    labels = game.rules.options[1].value_labels
    assert [label.render("en") for label in labels] == ["Standard", "Vegas", "None"]
    assert [label.render("ja") for label in labels] == ["標準", "ベガス", "なし"]


@pytest.mark.parametrize(
    ("choices", "named"),
    [({"turn": 2}, "1 or 3"), ({"turn": True}, "1 or 3"), ({"x": 1}, "passes")],
)
def test_a_bad_choice_names_the_good_ones(choices, named):
    with pytest.raises(solrun.RulesError, match=named):
        read(PARENT, **choices)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("", "turn scoring wrapping passes"),
        ("stock\n  turn 3 to waste\n  redeals 2", "scoring wrapping"),
        ("drop reserve\ndrop score", "turn passes"),
        ("drop option scoring\noption turn: 3", "wrapping passes"),
    ],
)
def test_a_child_offers_the_options_that_still_change_something(child, text, offered):
    path = child(text)
    assert " ".join(each.name for each in read(None, path).rules.options) == offered
    assert read_heading(path, LIBRARY.find_parent).options == read(None, path).rules.options


def test_a_child_changes_a_default_and_keeps_the_labels(child):
    game = read(None, child("option scoring: vegas or none"))
    assert game.rules.fingerprint == fingerprint(PARENT, scoring="vegas")
    assert game.rules.options[1].value_labels[0].render("ja") == "ベガス"


@pytest.mark.parametrize(
    "text",
    [
        "stock\n  turn 3 to waste\n  redeals 2",
        "stock\n  drop redeals",
        "remember turn = 2\nscore size of tableau (turn)",
        "cell called passes\nwin when passes is empty",
        "score count of (each scoring in tableau where scoring is empty)",
    ],
)
def test_a_child_plays_as_it_did_before_its_parent_had_options(child, text):
    before = HEAD + STOCK + "  redeals unlimited\nreserve\n  build up by suit"
    assert (
        read(None, child(text)).rules.fingerprint
        == read(None, child(text, before)).rules.fingerprint
    )
    assert LIBRARY.check(child(text)) == []


def test_a_childs_own_pack_ends_the_choice_of_it(child):
    parent = HEAD + STOCK + "option suits: 4 or 1\nif suits is 1\n  deck 4 packs\n  suits spades"
    assert len(read(None, child("", parent)).rules.options) == 1
    assert read(None, child("deck 1 pack", parent)).rules.options == ()


def test_check_finds_a_fault_that_needs_three_rare_values():
    branch = "if turn is 3 and scoring is none\n  if passes is 1\n    score size of nowhere"
    [fault] = LIBRARY.check(Path("mine.sol"), PARENT + branch)
    assert fault.code == "name.unknown"
    assert "(with turn=3, scoring=none, passes=1)" in fault.render("en")


def test_check_can_keep_to_one_choice():
    def codes(**options):
        text = PARENT + "if turn is 3\n  score size of nowhere"
        found = check(
            Path("m.sol"), LIBRARY.plugins, LIBRARY.find_parent, text=text, options=options
        )
        return [each.code for each in found]

    assert (codes(turn=1), codes(turn=3), codes(turn=2)) == ([], ["name.unknown"], ["choice.bad"])


RULES = HEAD + STOCK + "remove K from tableau\nremove pairs from waste with tableau\n"
RULES += "after each move\n  add 1 to n\nafter each move called doubling\n  add n to n\n"


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("drop remove", "remove K from tableau\nremove pairs from waste with tableau\n", ""),
        ("drop remove kings", "remove K from tableau\n", ""),
        ("drop remove K\nremove Q from waste", "remove K from tableau", "remove Q from waste"),
        ("drop remove pair from the waste", "remove pairs from waste with tableau\n", ""),
    ],
)
def test_a_child_drops_or_replaces_a_rule_without_a_name(child, text, old, new):
    assert read(None, child(text, RULES)).rules.fingerprint == fingerprint(RULES.replace(old, new))


def test_the_formatter_tidies_options_and_definitions():
    tidy = (
        'game "Mine"\noption turn: 1, 2 or 3\n    label 1 en "One"\noption base: A or K\n'
        "define gap(one, other): size of one - size of other\n"
        "define card is court: card is higher than 10\n"
        "foundation 4\n    build up by suit from (base) wrapping\nstock\n    turn (turn) to waste\n"
        "if turn is 3\n    score gap(stock, waste)\nlose when waste is a court\n"
    )
    untidy = tidy.replace("    ", "\t").replace(": ", " :").replace(", ", ",").lower()
    untidy = untidy.replace("(turn)", "（ TURN ）").replace("mine", "Mine").replace('"one', '"One')
    assert formatted(Path("m.sol"), untidy, LIBRARY.plugins, LIBRARY.find_parent) == tidy


def test_every_fault_of_options_and_definitions_has_a_bad_file():
    snapshots = Path(__file__).with_name("faults").glob("*/*.txt")
    shown = "".join(path.read_text("utf-8") for path in snapshots)
    causes = [key for key in say.entries() if key.startswith(("option.", "definition."))]
    assert [key for key in causes if f"[{key}]" not in shown] == []


def test_an_if_that_tests_the_cards_too_is_no_idle_branch():
    text = PARENT + "after each move\n  if wrapping and waste is empty\n    add 1 to n"
    assert LIBRARY.check(Path("mine.sol"), text) == []


def test_a_long_file_with_many_options_is_read_only_a_few_times(child, monkeypatch):
    values = ", ".join(map(str, range(16)))
    options = "".join(f"option o{n}x: {values}\n" for n in range(12))
    path, files_read = child("drop score", HEAD + STOCK + options + "score 1 + 1\n" * 1500), []
    lay = variant.overlay
    monkeypatch.setattr(variant, "overlay", lambda *given: files_read.append(1) or lay(*given))
    read(None, path)
    assert len(files_read) <= 12


def test_an_inherited_option_that_does_not_suit_a_child_is_only_a_warning(child):
    parent = HEAD + STOCK + "option cells: 4 or 1\ncell (cells)"
    [fault] = LIBRARY.check(child("cell\n  deal 1 on piles 1-4", parent))
    assert (fault.severity, fault.code) == ("warning", "number.no_such_pile")
    assert "`drop option cells`" in fault.render("en")
