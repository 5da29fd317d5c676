"""Short cuts are off wherever they have no proof, on however a rule is spelt, and say why."""

import ast
import json
from dataclasses import replace
from pathlib import Path

import pytest
from solrun.core.freezing import frozen
from vocabularies import vocabularies
from writing_games import LIBRARY, after, in_use, read

import solrun
from solrun.core import Game, Group, Neighbour, Order, Position
from solrun.solver import has_safe_moves, safe_moves, short_cuts
from solrun.solver.inference.short_cut import say
from solrun.solver.inference.symmetry import symmetry_of
from solrun.solver.inference.vocabulary import WITH_FOOTPRINTS

GAMES = Path(__file__).with_name("games")


def start_of(name, deal):
    game = LIBRARY.load(GAMES / f"{name}.sol")
    if deal is None:
        return game.position(json.loads((GAMES / f"{name}.json").read_text("utf-8")))
    return game.deal(deal)


@pytest.mark.parametrize(
    ("name", "deal", "win", "losing"),
    [
        ("start-rank", 3, "s-w s-f s-f w-f s-f", None),
        ("vehicle", 13, "r-t r-f1 t:2-s t:2-s s-t s-f1 t-f1 s-t s-f2 s-f2 t-f2", "t-f1"),
        ("refill", 134, "t1-r t2-f1 t1-f1 t1-t2 r-t2 r-f2 r-f1 t1-f1 t2-f2 t2-f2 t2-f2", "t2-f1"),
        ("stop", None, "t1:2-t2 t1-f3 t2-f3 t2-f2 t2-f1 t3-f2 t3-f3 t3-f3", "t2-f1"),
    ],
)
def test_a_game_that_was_won_by_hand_is_winnable(name, deal, win, losing):
    position = start_of(name, deal)
    assert after(position, win.split()).outcome == "won"
    assert solrun.solve(position).verdict == "winnable"
    assert losing not in map(str, safe_moves(position))


def test_a_foundation_that_starts_on_any_rank_is_not_given_the_first():
    verdicts = {solrun.solve(start_of("start-rank", deal)).verdict for deal in range(1, 60)}
    assert verdicts == {"winnable"}


def test_a_hand_and_a_waste_that_play_to_different_places_are_kept_apart():
    results = [solrun.solve(start_of("klondike-waste", deal), nodes=500) for deal in range(1, 9)]
    for deal, result in enumerate(results, 1):
        end = after(start_of("klondike-waste", deal), result.moves)
        assert (end.outcome == "won") == (result.verdict == "winnable")
    assert "one_talon" not in in_use(start_of("klondike-waste", 2))


def test_a_counter_that_only_feeds_the_score_costs_nothing():
    plain, counted = LIBRARY.load("freecell").deal(5), start_of("counted-freecell", 5)
    assert has_safe_moves(counted.game)
    assert in_use(counted) == in_use(plain)
    one, other = solrun.solve(plain), solrun.solve(counted)
    assert (one.nodes, one.moves) == (other.nodes, other.moves)
    assert after(counted, other.moves).score == len(other.moves)


def test_a_counter_that_feeds_a_rule_through_another_is_kept():
    game = read(
        'game "Hurry" extends freecell;remember tally;remember late;'
        "after each move; add 1 to tally; if tally > 3;  set late to 1;lose when late = 1"
    )
    assert game.facts.values == (0, 1)
    assert not has_safe_moves(game)
    assert solrun.solve(game.deal(5), nodes=50_000).verdict == "unwinnable"


def test_rules_that_are_spelt_out_get_the_short_cuts_of_their_shorthand():
    game = read(
        'game "Spelt out" extends klondike-three;stock; drop turn; drop redeals;waste;'
        "action deal; when not stock is empty; deal 3 from stock to waste;"
        "action redeal; when size of stock = 0 and waste is not empty; gather waste into stock;"
        "win when size of foundation = 52"
    )
    assert in_use(game.deal(1)) == in_use(LIBRARY.load("klondike-three").deal(1))
    assert {"one_talon", "safe_moves"} <= in_use(game.deal(1))


@frozen
class LaterGroup(Group):
    """Stands for a group with a field that no proof has heard of."""

    wild: bool = False


@pytest.mark.parametrize(
    "game_id", ["klondike-standard", "golf", "pyramid", "accordion", "calculation", "yukon"]
)
def test_a_field_added_later_turns_off_every_short_cut(game_id, monkeypatch):
    start = LIBRARY.load(game_id).deal(1)
    for vocabulary in vocabularies():
        monkeypatch.setitem(vocabulary.names, LaterGroup, vocabulary.names[Group])

    def with_field(wild):
        groups = tuple(LaterGroup(**vars(group), wild=wild) for group in start.game.rules.groups)
        game = Game(replace(start.game.rules, groups=groups), start.game.registry)
        return Position(game, start.piles, start.values)

    assert in_use(with_field(False)) == in_use(start) != set()
    assert in_use(with_field(True)) == set()
    assert not has_safe_moves(with_field(True).game)


def test_a_vocabulary_names_only_what_the_model_has():
    for vocabulary in vocabularies():
        for kind, names in vocabulary.names.items():
            members = {each.value for each in kind} if hasattr(kind, "__members__") else set()
            assert names <= members | set(getattr(kind, "__annotations__", ())), kind
    assert WITH_FOOTPRINTS.names[Order] == set(Order._fields)


def test_a_form_that_declares_nothing_makes_every_difference_count(monkeypatch):
    text = 'game "Near" extends freecell;cell; space takes any card;  when pile before target is K'
    declared = symmetry_of(read(text))
    assert len(set(declared.piles)) == 4 + 1 + 1
    monkeypatch.delattr(Neighbour, "own_footprint")
    assert len(set(symmetry_of(read(text)).piles)) == 4 + 4 + 8


@pytest.mark.parametrize(
    ("name", "short_cut", "line"),
    [
        ("vehicle", "safe_moves", "move any face-up card"),
        ("refill", "safe_moves", "refill from reserve"),
        ("klondike-waste", "one_talon", "plays to foundation"),
        ("wide20", "safe_moves", "when size of target < 30"),
        ("start-rank", "placing", "build up by suit from any rank wrapping"),
    ],
)
def test_explain_names_the_line_that_turned_a_short_cut_off(run, name, short_cut, line):
    words = (
        "solve",
        GAMES / f"{name}.sol",
        "--deal",
        1,
        "--nodes",
        1,
        "--seconds",
        0.01,
        "--explain",
    )
    (found,) = [
        each for each in json.loads(run(*words, "--json").out)["short_cuts"]
        if each["name"] == short_cut
    ]  # fmt: skip
    assert not found["on"]
    assert Path(found["file"]).read_text("utf-8").splitlines()[found["line"] - 1].strip() == line
    assert f"{name}.sol:{found['line']}: {line}" in run(*words, "--lang", "ja").out


def test_every_reason_has_its_words_and_every_short_cut_its_page():
    used = set()
    for path in Path(solrun.solver.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("off"), [ast.Constant(key), *_]):
                    used.add(f"off.{key}")
                case ast.Call(ast.Name("need"), [_, ast.Constant(key), *_]):
                    used.add(f"off.{key}")
    assert used | {"off.uncovered"} == {key for key in say.entries() if key.startswith("off.")}
    page = (Path(__file__).parents[2] / "docs" / "short-cuts.md").read_text("utf-8")
    for each in short_cuts(LIBRARY.load("golf").deal(1)):
        assert f"## {each.title} (`{each.name}`)" in page
