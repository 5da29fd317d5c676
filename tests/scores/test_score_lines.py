"""Each kind of `score` line, against sums worked by hand."""

import json
import pickle

import pytest
from solrun.core.model.work import work_of

import solrun
from solrun.core import Playthrough

SMALL = """game "Small"
ranks A 2 3
suits spades and hearts
foundation 2
    plays to tableau
tableau 3
    build down in any suit
    move runs
    space takes any card
stock
    turn 1 to waste
    redeals unlimited
"""
TABLE = {"tableau": [["<2S>", "AS"], ["<3H>", "2H"], ["3S"]], "stock": [["<AH>"]]}
# A♠ goes home and 2♠ turns up; 2♥ goes on 3♠ and 3♥ turns up; the stock goes round once.
MOVES = ["t1-f1", "t2-t3", "deal", "redeal", "deal", "w-t3", "t1-f1", "t3:3-t1"]
PAIRS = """game "Pairs"
ranks A 2 3
suits spades and hearts
tableau 4
    deal 1
reserve 2
    deal 1
remove 3 from tableau
remove pairs adding to 3 from tableau or reserve
win when all cards are removed
"""


@pytest.fixture
def written(tmp_path):
    def written(text, name="mine"):
        (path := tmp_path / f"{name}.sol").write_text(text + "\n", "utf-8")
        return solrun.load(path)

    return written


def scores(position, moves):
    found = [position.score]
    for move in moves:
        found.append((position := position.play(move)).score)
    return found


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("score -52", [-52] * 9),
        ("score -5 * 2 + 3", [-7] * 9),
        ("score 9 at the start\nscore -1 for each move", [9, 8, 7, 6, 5, 4, 3, 2, 1]),
        ("score 1 for each move from tableau", [0, 1, 2, 2, 2, 2, 2, 3, 4]),
        ("score 1 for each move to tableau", [0, 0, 1, 1, 1, 1, 2, 2, 3]),
        ("score 1 for each move from waste or foundation to tableau", [0] * 6 + [1] * 3),
        ("score 1 for each move when card is red", [0, 0, 1, 1, 1, 1, 2, 2, 2]),
        ("score 1 for each move to tableau\n  unless target is empty", [0, 0, 1, 1, 1, 1, 2, 2, 2]),
        ("score value of card for each move to foundation", [0, 1, 1, 1, 1, 1, 1, 3, 3]),
        ("score 1 for each card moved to tableau", [0, 0, 1, 1, 1, 1, 2, 2, 5]),
        ("score 1 for each card moved from stock", [0, 0, 0, 1, 1, 2, 2, 2, 2]),
        ("score 1 for each card turned up", [0, 1, 2, 2, 2, 2, 2, 2, 2]),
        ("score 1 for each card turned up in tableau 2", [0, 0, 1, 1, 1, 1, 1, 1, 1]),
        ("score -3 for each redeal", [0] * 4 + [-3] * 5),
        ("score 1 for each deal except the first", [0] * 5 + [1] * 4),
        ("score 1 for each move except the first 6", [0] * 7 + [1, 2]),
        (
            "score 2 rising by 3 for each consecutive move from tableau",
            [0, 2, 7, 7, 7, 7, 7, 9, 14],
        ),
        ("score 5 for each card on foundation", [0, 5, 5, 5, 5, 5, 5, 10, 10]),
        ("score 1 for each card on tableau\n  when card is face down", [2, 1, 0, 0, 0, 0, 0, 0, 0]),
        ("score 7 for each empty pile in tableau", [0] * 7 + [7, 7]),
        ("score 1 for each pile in tableau when size of pile > 1", [2, 1, 1, 1, 1, 1, 1, 1, 1]),
        ("score 4 for each complete run down in any suit on tableau", [0] * 6 + [4] * 3),
        ("score 4 for each complete run on tableau", [0] * 9),
        ("score 6 when stock is empty", [0, 0, 0, 6, 0, 6, 6, 6, 6]),
        ("score 6 when pass = 2", [0] * 4 + [6] * 5),
        ("score pass for each deal", [0, 0, 0, 1, 1, 3, 3, 3, 3]),
        (
            "score 2 for each move to foundation\nscore -9 for each deal\nscore never below 0",
            [0, 2, 2, 0, 0, 0, 0, 2, 2],
        ),
    ],
)
def test_a_line_scores(lines, expected, written):
    game = written(SMALL + lines)
    assert scores(game.position({"piles": TABLE}), MOVES) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("score 5 for each pair removed", [0, 0, 5, 10]),
        ("score 5 for each pair from reserve", [0, 0, 0, 5]),
        ("score 1 for each card removed", [0, 1, 3, 5]),
        ("score value of card for each card removed from tableau", [0, 3, 6, 7]),
    ],
)
def test_removals_score(line, expected, written):
    piles = {"tableau": [["3S"], ["AS"], ["2S"], ["AH"]], "reserve": [["2H"], ["3H"]]}
    position, found = written(PAIRS + line).position({"piles": piles}), []
    for _ in range(3):
        found.append(position.score)
        position = position.play(position.legal_moves()[0])
    assert [*found, position.score] == expected


def test_every_complete_run_of_a_pile_counts(written):
    game = written(SMALL + "score 100 for each complete run on waste")
    assert game.position({"piles": {"waste": [["3S", "2S", "AS", "AH", "2H", "3H"]]}}).score == 200
    assert game.position({"piles": {"waste": [["3S", "AH", "2H", "3H", "2S", "AS"]]}}).score == 100


RUNNING = SMALL + (
    "score 1 rising by 1 for each consecutive move from tableau\n"
    "score -9 for each deal except the first\nscore never below 0"
)


def test_a_copy_of_a_position_scores_on_alike(written):
    game = written(RUNNING)
    position = game.position({"piles": TABLE})
    expected = [0, 1, 3, 3, 3, 0, 0, 1, 3]
    for number, move in enumerate(MOVES):
        as_json = game.position(json.loads(json.dumps(position.to_dict())))
        for copy in as_json, pickle.loads(pickle.dumps(position)):
            assert scores(copy, MOVES[number:]) == expected[number:]
        position = position.play(move)
    assert sum(part.points for part in position.score_parts()) == 3


def test_undo_takes_the_points_back(written):
    play = Playthrough(written(RUNNING).position({"piles": TABLE}))
    for move in MOVES[:2]:
        play.play([move])
    assert play.undo()
    assert play.position.score == 1


def test_the_score_is_no_part_of_the_game(written):
    plain, scored = written(SMALL, "plain"), written(RUNNING)
    assert scored.rules.fingerprint == plain.rules.fingerprint
    assert work_of(scored.rules) > work_of(plain.rules)
    one, other = plain.position({"piles": TABLE}), scored.position({"piles": TABLE})
    for move in MOVES:
        assert one.changes(move) == other.changes(move)
        one, other = one.play(move), other.play(move)
        assert (one.key, one.values) == (other.key, other.values)
    assert plain.position(other.to_dict()) == one
    assert scored.position(one.to_dict()) == other


def test_another_score_has_another_score_fingerprint(written):
    lines = ["", "score -52", "score -50", "score 1 for each deal", "score 1 for each redeal"]
    lines += ["score 1 for each deal\nscore never below 0", "score 1 for each deal when 1 = 2"]
    found = [written(SMALL + line).score_fingerprint for line in lines]
    assert (found[0], len(set(found))) == ("", len(lines))
    assert written(f'{SMALL}score -52\n  label en "Stake"').score_fingerprint == found[1]


def test_a_position_still_recurs_while_its_score_falls():
    position = solrun.load("klondike-standard").deal(1)
    start = position
    for move in ["deal"] * 24 + ["redeal"]:
        position = position.play(move)
    assert position in {start}


@pytest.mark.parametrize("game_id", ["klondike-standard", "spider-one-suit", "tri-peaks", "golf"])
def test_hints_play_to_win_whatever_the_score(game_id, written):
    plain = written(f'game "Plain" extends {game_id}\ndrop score')
    histories = [solrun.load(game_id).deal(2)], [plain.deal(2)]
    assert histories[0][0].score is not None
    assert histories[1][0].score is None
    for _ in range(2):
        hints = [solrun.hint(each[-1], each[:-1]) for each in histories]
        assert hints[0] == hints[1]
        for history in histories:
            history.append(history[-1].play(str(hints[0])))


def test_hints_seek_the_points_of_a_game_with_no_win(written):
    game = written(
        PAIRS.replace("win when all cards are removed", "finish when discard is not empty")
        + "score 5 for each pair from reserve when card is hearts and partner is tableau 4"
    )
    piles = {"tableau": [["3S"], ["AS"], ["2S"], ["AH"]], "reserve": [["2H"], ["3H"]]}
    position = game.position({"piles": piles})
    assert position.play(solrun.hint(position)).score == 5


def test_hints_ignore_the_points_that_a_game_with_its_own_finish_inherits(written):
    child = 'game "Child" extends tri-peaks\ndrop win\nfinish when size of foundation = 9\n'
    games = written(child), written(child + "drop score", "plain")
    for deal in 1, 2, 3:
        assert len({str(solrun.hint(game.deal(deal))) for game in games}) == 1


def test_a_costly_line_is_refused(written):
    nested = "any x in cards of tableau: any y in cards of tableau: any z in cards of tableau:"
    with pytest.raises(solrun.RulesError, match="limit of"):
        written(f'game "Slow" extends spider\nscore 1 for each card moved when {nested} x is y')


def test_a_childs_own_number_is_its_whole_score(written):
    child = written('game "Child" extends klondike-standard\nscore size of stock')
    assert scores(child.deal(1), ["deal"] * 24 + ["redeal"]) == [*range(24, -1, -1), 24]
    golf = written('game "Child" extends golf\nscore size of foundation called home')
    assert (golf.deal(1).score, golf.rules.scoring.lower_is_better) == (1, False)


def test_a_child_adds_with_also_and_replaces_by_name(written):
    written(SMALL + "score 1 at the start called stake\nscore 10 at the start", "parent")
    for lines, expected in {
        "": 11,
        "score -52": -52,
        "also score -52": -41,
        "also score 100": 111,
        "score 2 at the start called stake": 12,
        "drop stake": 10,
        "drop score": None,
    }.items():
        assert written(f'game "Child" extends parent\n{lines}').deal(1).score == expected, lines


def test_an_inherited_line_scores_what_the_child_still_has(written):
    child = written(
        'game "Child" extends klondike-standard\ndrop stock\ntableau 4\n  deal 13\n  drop face'
    )
    rest = [r + s for s in "CDHS" for r in "KQJT98765432A"]
    assert scores(child.position({"piles": {"tableau": [rest]}}), ["t1-f1"]) == [0, 10]
