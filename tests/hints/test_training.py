"""Weights: their files, their training, and the ratings that the general ones give."""

import json
from pathlib import Path

import pytest

import solrun
from solrun.cli import main
from solrun.cli.commands import train
from solrun.game_files import SHIPPED
from solrun.ratings import TABLE, rate, read_ratings
from solrun.solver.player import nets, training
from solrun.solver.player.learning import School, with_common_sense
from solrun.solver.player.seat import Played

SAMPLE = Path(__file__).with_name("weights-format-1.json")


@pytest.fixture
def golf():
    game = solrun.load("golf")
    nets.own_file(game).parent.mkdir(parents=True)
    return game


def test_a_file_of_the_first_format_opens_and_is_written_back_alike():
    net = nets.read_net(SAMPLE)
    assert (net.practice, net.seconds, nets.rows_of(net)["left"][:2]) == (1234, 2.5, [-800, 7])
    assert json.loads(nets.written(net, "golf")) == json.loads(SAMPLE.read_text("utf-8"))


def test_the_users_weights_come_first_and_damaged_ones_are_passed_over(golf, caplog):
    shipped = nets.net_for(golf)
    nets.own_file(golf).write_text(SAMPLE.read_text("utf-8"), "utf-8")
    assert nets.net_for(golf) == nets.read_net(SAMPLE) != shipped
    nets.own_file(golf).write_text(SAMPLE.read_text("utf-8")[:-9], "utf-8")
    assert nets.net_for(golf) == shipped
    assert "not a whole file of weights" in caplog.text


def test_the_weights_that_ship_are_small_and_belong_to_the_rules_that_they_name():
    paths = [*nets.SHIPPED.iterdir()]
    assert sum(path.stat().st_size for path in paths) < 1_500_000
    for path in {*paths} - {nets.GENERAL, nets.GENERAL_OPEN}:
        assert nets.shipped_file(solrun.load(json.loads(path.read_text("utf-8"))["game"])) == path


def test_practice_improves_on_common_sense():
    game = solrun.load("calculation")
    school = School([game], with_common_sense())
    for _ in range(10):
        school.practise(0.008)
    new, old = training.trial(game, school.net, with_common_sense(), seconds=0)
    assert sum(each.progress for each in new) > sum(each.progress for each in old)


def test_games_with_every_card_in_view_have_a_general_net_of_their_own():
    assert nets.general_file(solrun.load("freecell")) == nets.GENERAL_OPEN
    assert nets.general_file(solrun.load("yukon")) == nets.GENERAL


def test_a_net_that_training_has_spoilt_is_taken_halfway_back():
    game, sensible = solrun.load("calculation"), with_common_sense()
    rows = nets.rows_of(sensible)
    spoilt = nets.net_of({name: [-weight // 3 for weight in row] for name, row in rows.items()})
    assert training.tempered(game, spoilt, sensible, seconds=0) == nets.halfway(spoilt, sensible)
    assert training.tempered(game, sensible, nets.net_of({"doomed": [99999] * 32}), 0) == sensible


def test_weights_are_kept_only_for_a_clear_gain():
    won, near, far = Played(True, 1, 0, 0), Played(False, 0.9, 0, 0), Played(False, 0.1, 0, 0)
    assert training.Trial([won] * 9, [near] * 9).is_passed
    assert training.Trial([near] * 9, [far] * 9).is_passed
    assert not training.Trial([won, won, far], [far, far, won]).is_passed
    assert not training.Trial([near] * 30, [won] + [far] * 29).is_passed


def test_training_that_is_stopped_goes_on_from_there(golf, monkeypatch, capsys):
    begun = []

    def lessons(games, net, seconds):
        begun.append(net.seconds)
        yield training.Lesson(net._replace(seconds=net.seconds + 4), [])
        if len(begun) == 1:
            raise KeyboardInterrupt

    better = training.Trial([Played(True, 1, 0, 0)] * 5, [Played(False, 0, 0, 0)] * 5)
    monkeypatch.setattr(training, "lessons", lessons)
    monkeypatch.setattr(training, "trial", lambda *_: better)
    with pytest.raises(KeyboardInterrupt):
        train.run(*given_to_train())
    assert not nets.own_file(golf).exists()
    train.run(*given_to_train())
    assert begun == [0, 4] and "won 5, and those in use won 0" in capsys.readouterr().out
    assert [*nets.own_file(golf).parent.iterdir()] == [nets.own_file(golf)]
    assert main(["train", "golf", "--forget"]) == 0
    assert not nets.own_file(golf).exists()


def given_to_train():
    from solrun.cli.commands import parser_of
    from solrun.cli.console import Console

    class Context:
        console, library = Console("en"), solrun.Library()

    return parser_of("train").read(["golf"], []), Context


def test_training_says_what_is_missing(monkeypatch, capsys):
    assert main(["train", "poker-solitaire"]) == 1
    assert "no win to train for" in capsys.readouterr().err
    monkeypatch.setattr(train, "find_spec", lambda _: None)
    assert main(["train", "golf"]) == 1
    assert "needs numpy" in capsys.readouterr().err


def test_clock_is_rated_as_luck_alone_at_about_one_deal_in_thirteen():
    rating = rate(solrun.load("clock"))
    assert (rating.difficulty, rating.skill) == (4, 0)
    assert abs(rating.won / rating.deals - 1 / 13) < 0.05


@pytest.mark.parametrize("game_id", ["queenie", "roslin"])
def test_the_limited_player_takes_the_gains_that_its_net_does_not_like(game_id):
    """Even random play wins a good share of these."""
    rating = rate(solrun.load(game_id), effort=0)
    assert rating.random_won >= 2 and rating.won >= 3 and rating.difficulty <= 2


def test_every_rating_is_of_a_game_that_ships():
    assert read_ratings(TABLE).keys() <= {path.stem for path in SHIPPED.glob("*.sol")}
