"""A choice of options holds through Python, the commands, text play, saves, records and odds."""

import json
import re
import shutil
from pathlib import Path

import pytest

import solrun
from solrun.storage import Result, Storage

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
# Turning the whole stock wins, in 51 moves or in 17, unless the goal is one that no move can reach.
TINY = """game "Tiny"
    title ja "ちび"
option turn: 1 or 3
    label en "Cards turned"
    label ja "めくる枚数"
option goal: all or never
stock
    turn (turn) to waste
waste
tableau 1
    deal 1
if goal is all
    win when stock is empty
if goal is never
    win when tableau is empty
"""


@pytest.fixture
def tiny(home):
    (home / "games").mkdir(parents=True)
    (path := home / "games" / "tiny.sol").write_text(TINY, "utf-8")
    return path


def positions(out):
    return [json.loads(line) for line in re.findall(r"^\{.*", out, re.MULTILINE)]


def turned(out):
    """The number of cards in the waste, each time that the position was printed."""
    return [len(each["piles"]["waste"][0]) for each in positions(out)]


def test_a_shipped_game_is_cached_apart_for_each_choice():
    for turn in 3, 1, "3", 3, 1:
        game = solrun.load("klondike-standard", options={"turn": turn})
        assert game.options["turn"] == len(game.deal(1).play("deal").cards("waste")[0]) == int(turn)
    assert solrun.load("klondike-standard").options["turn"] == 1


@pytest.mark.parametrize("options", [{"turn": 2}, {"tern": 3}, {"turn": None}, {"turn": [3]}])
def test_a_bad_option_is_a_rules_error(options):
    with pytest.raises(solrun.RulesError):
        solrun.load("klondike-standard", options=options)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "line", ["play --text", "rules", "render -o a.png", "check", "solve --deal 1", "odds"]
)
def test_every_command_refuses_a_bad_option_and_names_the_values(line, language, tiny, run):
    words = [*line.split(), "tiny", "--lang", language, "--option"]
    status, out, err = run(*words, "turn=2")
    assert status == 1 and re.search("1.*3", (out + err).replace(str(tiny), ""))
    assert run(*words, "turn").status == 2


def test_the_list_gives_each_option_with_its_default_first(tiny, run):
    games = {each["id"]: each["options"] for each in json.loads(run("list", "--json").out)}
    assert games["tiny"] == {"turn": [1, 3], "goal": ["all", "never"]}
    assert (games["klondike-three"]["turn"], games["clock"]) == ([3, 1], {})


def test_the_solver_follows_the_option_and_the_position(tiny, run, tmp_path):
    def moves(*words):
        return len(json.loads(run("solve", "tiny", "--json", *words).out)["moves"])

    assert (moves("--deal", 1), moves("--deal", 1, "--option", "ｔｕｒｎ＝３")) == (51, 17)
    data = solrun.load("tiny", options={"turn": 3}).deal(1).to_dict()
    assert data["options"] == {"turn": 3} and "options" not in solrun.load("tiny").deal(1).to_dict()
    (file := tmp_path / "position.json").write_text(json.dumps(data))
    assert (moves("--position", file), moves("--position", file, "--option", "turn=1")) == (17, 51)
    assert turned(run("--position", file, "--text", piped="deal\nposition").out) == [3]
    file.write_text(json.dumps(data | {"game": "another"}))
    assert moves("--position", file) == 51
    file.write_text(json.dumps(data | {"options": ["turn"]}))
    status, _, err = run("solve", "tiny", "--position", file)
    assert status == 1 and '"options"' in err


@pytest.mark.parametrize(
    "order",
    ["option turn=3", "option turn 3", "option cards turned = 3", "オプション　めくる枚数　３"],
)
def test_text_play_chooses_by_name_or_label_and_keeps_the_deal(order, tiny, run):
    status, out, _ = run("tiny", "--deal", 7, "--text", piped=f"deal\n{order}\ndeal\nposition")
    assert (status, turned(out)) == (0, [3])
    assert "Tiny · Cards turned: 3, deal 7" in out


def test_text_play_lists_options_and_a_refused_one_changes_nothing(tiny, run):
    piped = "deal\noption turn=2\noption turn\noption turn=1\noptions\nposition"
    status, out, err = run("tiny", "--text", "--lang", "ja", piped=piped)
    assert (status, len(err.splitlines()), turned(out)) == (1, 2, [1])
    assert "めくる枚数：1" in out and re.search(r"turn=1 +1（選択中）\n +turn=3 +3\n", out)
    assert "no options" in run("clock", "--text", piped="options").out


def test_one_choice_leaves_the_other_options_and_a_new_deal_keeps_all(tiny, run):
    out = run("tiny", "--text", "--option", "goal=never", piped="option turn=3\nnew\nposition").out
    assert positions(out)[0]["options"] == {"turn": 3, "goal": "never"}


def test_each_choice_resumes_its_own_deal_and_the_last_is_remembered(tiny, run):
    def waste(*words, piped=""):
        status, out, err = run(*words, "--text", piped=f"{piped}\nposition")
        assert (status, err) == (0, "")
        return turned(out)[0]

    assert waste("tiny", piped="deal, deal") == 2
    assert waste("tiny", "--option", "turn=3", piped="deal") == 3
    assert (waste("tiny"), waste(), waste("clock", piped="game tiny")) == (3, 3, 3)
    assert (waste("--option", "turn=1"), waste("tiny")) == (2, 2)
    assert waste("tiny", "--option", "turn=3", piped="deal") == 6
    # A script that names its deal means the same whatever was played before.
    assert waste("tiny", "--deal", 1, piped="deal") == 1


def test_a_save_is_version_1_unless_it_has_a_choice(run, tmp_path):
    run("klondike-standard", "--text", piped="deal\nsave one\noption turn=3\ndeal\nsave three")
    assert (tmp_path / "one.solrun").read_text("utf-8").startswith("solrun save 1\n")
    assert (tmp_path / "three.solrun").read_text("utf-8").startswith("solrun save 2\n")


def test_a_save_carries_the_choice(tiny, run):
    run("tiny", "--text", piped="deal\nsave one\noption turn=3\ndeal\nsave three")
    status, out, err = run("replay", "three.solrun")
    assert (status, err) == (0, "") and "Cards turned: 3" in out
    assert turned(run("--text", piped="open one\nposition\nopen three\nposition").out) == [1, 3]
    assert run("three.solrun", "--option", "turn=1").status == 2


def test_an_option_that_is_gone_is_told_and_its_saves_are_kept(tiny, run, home):
    run("tiny", "--text", "--option", "turn=3", piped="deal\nsave three")
    tiny.write_text(TINY.replace("1 or 3", "1 or 2"), "utf-8")
    status, out, err = run("tiny", "--text", piped="position")
    assert (status, turned(out)) == (0, [0]) and "saves are kept" in err
    (automatic,) = (home / "saves" / "tiny+turn=3").glob("*.solrun")
    status, _, err = run("replay", automatic)
    assert status == 1 and "turn" in err
    # A copy that was made to be sent carries the rules that it was played by.
    assert "Cards turned: 3" in run("replay", "three.solrun").out


def test_the_samples_of_version_2_open(run, home):
    out = run(SAMPLES / "format-2.solrun", "--text", piped="position\nredo\nposition").out
    assert turned(out) == [3, 6] and "score -52" in out
    shutil.copy(SAMPLES / "settings-2.json", home / "settings.json")
    status, out, err = run("--text", piped="position")
    assert (status, err, positions(out)[0]["options"]) == (0, "", {"suits": 2})


def test_settings_of_version_1_become_version_2_only_with_a_choice(tiny, run, home):
    before = json.loads(
        Path(shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")).read_text("utf-8")
    )
    for words, added in (
        ((), {}),
        (("--option", "turn=3"), {"version": 2, "options": {"tiny": {"turn": 3}}}),
    ):
        run("tiny", "--text", *words)
        after = json.loads((home / "settings.json").read_text("utf-8"))
        assert after == before | added | {"recent": ["tiny", *before["recent"]]}


def test_records_are_kept_apart_by_choice(tiny, run, home):
    run("tiny", "--text", piped="deal\noption turn=3\n" + "deal\n" * 17)
    records = [Storage().statistics.records(solrun.load("tiny", {"turn": n})) for n in (1, 3)]
    assert [(each.played, each.won) for each in records] == [(1, 0), (1, 1)]
    assert {path.stem for path in (home / "statistics").iterdir()} == {"tiny", "tiny+turn=3"}


@pytest.mark.parametrize(("score", "best"), [("size of stock", 4), ("size of waste", None)])
def test_where_less_is_better_a_loss_counts_only_if_the_score_falls_in_play(score, best, tiny):
    tiny.write_text(f"{TINY}score {score}\nlower score is better\n", "utf-8")
    game, statistics = solrun.load("tiny"), Storage().statistics
    statistics.add(game, Result("before the score", "", 1, "won", 9, 51, None))
    statistics.add(game, Result("since", "", 2, "lost", 9, 47, 4))
    records = statistics.records(game)
    assert (records.played, records.won, records.unaided.score) == (2, 1, best)


def test_odds_reach_the_workers_with_the_choice_and_never_mix_two(tiny, run, tmp_path):
    words = ["odds", "tiny", "--deals", 2, "--jobs", 1, "--json", "--out", "run.jsonl"]
    data = json.loads(run(*words, "--option", "goal=never").out)
    assert (data["unwinnable"], data["options"]) == (2, {"turn": 1, "goal": "never"})
    status, _, err = run(*words)
    assert status == 1 and "options" in err
    assert run("odds", "tiny", "clock", "--option", "turn=3").err.startswith("clock: ")


def test_a_players_results_keep_scorings_apart_and_count_those_without_one(run):
    words = ["odds", "klondike-standard", "--player", "random", "--nodes", 1, "--deals", 1]
    words += ["--jobs", 1, "--json", "--out", "run.jsonl", "--option"]
    unscored = solrun.load("klondike-standard", {"scoring": "none"}).rules.fingerprint
    heading = {"solrun odds": 1, "player": "random", "nodes": 1}
    line = {
        "game": "",
        "rules": unscored,
        "deal": 1,
        "verdict": "winnable",
        "nodes": 1,
        "seconds": 0,
    }
    Path("run.jsonl").write_text(f"{json.dumps(heading)}\n{json.dumps(line)}\n")
    data = json.loads(run(*words, "scoring=vegas", "--deals", 2).out)
    assert (data["winnable"], data["unknown"]) == (1, 1)
    assert run(*words, "scoring=standard").status == 1


@pytest.mark.parametrize("name", ["ナポレオン", "Napoleon", '"Forty Thieves"', '"なぽれおん"'])
def test_a_game_extends_another_by_any_of_its_names(name, tmp_path):
    (path := tmp_path / "mine.sol").write_text(f'game "Napoleon" extends {name}\n', "utf-8")
    assert solrun.load(path).rules == solrun.load("napoleon").rules


def test_an_id_comes_before_a_title_and_a_neighbour_before_the_catalogue(tmp_path):
    files = {
        "a": 'game "Golf" extends ナポレオン\n    title ja "クロンダイク"\n',
        "b": 'game "B" extends クロンダイク\n',
        "c": 'game "C" extends Golf\n',
        "d": 'game "甲" extends 乙\n',
        "e": 'game "乙" extends 甲\n',
    }
    for name, text in files.items():
        (tmp_path / f"{name}.sol").write_text(text, "utf-8")
    assert solrun.load(tmp_path / "b.sol").rules == solrun.load("napoleon").rules
    assert solrun.load(tmp_path / "c.sol").rules == solrun.load("golf").rules
    with pytest.raises(solrun.RulesError, match="d → e → d"):
        solrun.load(tmp_path / "d.sol")
