"""What brings a player back: marked results, news, the balance, the history and daily deals."""

import csv
import shutil
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

import solrun
from solrun.core import LAST_DEAL
from solrun.playing import Balance, Coach, DailyCalendar, Mark, history, reports
from solrun.storage import Result, daily_candidates, day_of

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


def play_out(session):
    while moves := session.position.legal_moves():
        session.play(moves[:1])


def turn(session):
    session.play([session.position.move("deal")])


def news(session):
    return [str(line) for lines in reports.news(session) for line in lines]


@pytest.mark.parametrize(
    ("slip", "aids"),
    [
        ("", ()),
        ("undo", ("undo",)),
        ("restart", ("restart",)),
        ("restart undo", ()),
        ("deal undo", ()),
    ],
)
def test_a_result_is_marked_by_its_aids_even_across_runs(sit_down, tiny, slip, aids):
    session = sit_down(tiny, 1)
    turn(session)
    for command in slip.split():
        getattr(session, command)()
    if slip == "undo":
        turn(session)
    play_out(session := sit_down(tiny))
    session.undo()
    records = session.records()
    assert [(result.outcome, result.aids) for result in records.recent] == [("won", aids)]
    assert (records.aided.moves, records.unaided.moves) == ((2, None) if aids else (None, 2))


def test_a_win_says_what_is_new(sit_down, tiny, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("solrun.storage.clock.monotonic", lambda: now[0])
    session, told = sit_down(tiny, 1), []
    for deal, seconds in (1, 70), (2, 50), (2, 5):
        session.deal(deal)
        turn(session)
        now[0] += seconds
        turn(session)
        told.append(news(session))
    assert told[0] == ["Your first win in this game"]
    assert told[1] == [
        "Your best time (it was 1:10)",
        "2 wins in a row, your longest streak",
        "You have won 2 of 2 deals",
    ]
    assert told[2][2:] == ["Played with a restart, so it counts among your results with help"]
    assert session.records().unaided.seconds == 50


def test_a_game_without_a_win_has_scores_and_no_win_rate(sit_down):
    session, scores = sit_down(solrun.load("poker-solitaire"), 1), []
    for deal in 1, 2:
        session.deal(deal)
        play_out(session)
        scores.append(session.position.score)
    records = session.records()
    figures = reports.figures(session.game, records)
    assert figures == {"played": "2", "finished": "2", "mean_score": f"{sum(scores) / 2:.1f}"}
    assert reports.best_figures(session.game, records.unaided) == {"best_score": str(max(scores))}


def test_vegas_keeps_a_balance_over_deals_and_runs(sit_down):
    vegas = solrun.load("klondike-standard", {"scoring": "vegas"})
    balance = Balance(session := sit_down(vegas, 1))
    turn(session)
    session.deal(2)
    assert balance.now == -104
    session.undo()
    assert balance.now == -52
    session.deal(2)
    balance = Balance(session := sit_down(vegas))
    assert balance.now == -104 and session.records().mean_score == -52
    session.reset_records()
    assert balance.now == -52
    for name in "klondike-standard", "spider", "golf":
        assert Balance(sit_down(solrun.load(name), 1)).now is None


def test_what_the_solver_plays_adds_nothing_to_the_balance(sit_down):
    vegas = solrun.load("klondike-standard", {"scoring": "vegas"})
    balance = Balance(session := sit_down(vegas, 1))
    session.concede()
    while session.position.score == -52:
        moves = session.position.legal_moves()
        session.play([m for m in moves if "-f" in m.text][:1] or [session.position.move("deal")])
    assert balance.now == -52


def test_a_deal_that_is_left_at_a_dead_end_is_lost_and_elsewhere_given_up(sit_down, tiny):
    session = sit_down(solrun.load("tiny", {"turn": 17}), 1)
    for turns_after in 0, 1:
        turn(session)
        session.recorder.note_dead_end()
        for _ in range(turns_after):
            turn(session)
        session.deal()
    assert [result.outcome for result in session.records().recent] == ["lost", "abandoned"]


def test_a_past_deal_is_replayed_without_a_trace_or_tried_again(sit_down, tiny, home):
    session = sit_down(solrun.load("tiny", {"turn": 17}), 5)
    play_out(session)
    session.resume(solrun.load("klondike"))
    turn(session)
    own = session.position
    [deal] = history.past_deals(history.played_games(session))
    assert str(deal.game.title) == "Tiny · Cards turned: 17"
    history.replay(session, deal)
    files = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    session.redo(3)
    assert session.position.outcome == "won" and news(session) == []
    assert files == {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    session.leave_replay()
    assert session.position == own and session.records().played == 0
    history.try_again(session, deal)
    play_out(session)
    assert [(each.deal, each.aids) for each in session.records().recent] == [
        (5, ()),
        (5, ("restart",)),
    ]


def test_old_results_are_listed_exported_and_kept_by_a_reset(sit_down, home, tmp_path):
    (folder := home / "statistics").mkdir(parents=True)
    for name in "spider+suits=2", "=gone":
        shutil.copy(SAMPLES / "statistics-1.jsonl", folder / f"{name}.jsonl")
    session = sit_down(solrun.load("spider", {"suits": 2}), 1)
    games = history.played_games(session)
    assert [str(game.title) for game in games] == ["=gone", "Spider · Suits: 2"]
    assert reports.totals(games)["share"] == "75%"
    with pytest.raises(solrun.SolrunError, match="not kept"):
        history.replay(session, history.past_deals(games[1:])[0])
    file = tmp_path / "成績.csv"
    assert history.export(games, file) == 8
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert {(row["game"], row["options"]) for row in rows} == {
        ("'=gone", ""),
        ("spider", "suits=2"),
    }
    assert [row["deal"] for row in rows[::2]] == ["11", "12", "13", "14"]
    session.reset_records()
    [kept] = (home / "set-aside").iterdir()
    assert kept.read_bytes() == (SAMPLES / "statistics-1.jsonl").read_bytes()
    assert session.records().played == 0


@pytest.mark.parametrize("day", [date(2000, 1, 1), date(2028, 2, 29), date(2200, 12, 31)])
def test_each_candidate_for_a_day_tells_its_day(day):
    deals = daily_candidates(day)
    assert deals[0] == int(f"{day:%Y%m%d}") and max(deals) <= LAST_DEAL
    assert len(set(deals)) == len(deals) and set(map(day_of, deals)) == {day}
    assert not any(map(day_of, (None, 617, 9_999_999, 20270230, LAST_DEAL)))


def test_the_daily_deal_can_be_won_and_is_resumed_even_after_a_new_deal(sit_down):
    game, day = solrun.load("clock"), date(2027, 1, 31)

    def is_won(deal):
        position = game.deal(deal)
        while moves := position.legal_moves():
            position = position.play(moves[0])
        return position.outcome == "won"

    session = sit_down(game, 1)
    with closing(Coach(session, watchful=False)) as coach:
        for slip in session.deal, lambda: None:
            coach.play_daily(day)
            session.agenda.run_while(lambda: coach.seeking is not None)
            assert session.playthrough.deal == next(filter(is_won, daily_candidates(day)))
            session.play(session.position.legal_moves())
            slip()
        coach.play_daily(day)
    assert session.playthrough.step == 2 and session.records().played == 0
    session.deal()
    with closing(Coach(session := sit_down(game), watchful=False)) as coach:
        coach.play_daily(day)
        assert session.playthrough.step == 2 and not coach.seeking


def test_the_streak_is_of_days_won_on_the_day():
    def result(day, outcome="won", hours=12):
        ended = (datetime(2027, 3, day) + timedelta(hours=hours)).astimezone(UTC)
        return Result("", f"{ended:%Y-%m-%dT%H:%M:%SZ}", 20270300 + day, outcome, 1, 1, None)

    results = [result(1), result(2), result(3, hours=25), result(4, hours=40), result(5, "lost")]
    calendar = DailyCalendar([*results, result(6), result(7, "finished"), result(7, "abandoned")])
    won, late, tried = Mark.WON, Mark.WON_LATE, Mark.TRIED
    assert list(calendar.marks.values()) == [won, won, won, late, tried, won, won]
    assert [calendar.streak(date(2027, 3, day)) for day in (7, 8, 9)] == [2, 2, 0]
    assert calendar.best_streak == 3


@pytest.mark.parametrize("language", ["en", "ja"])
def test_text_play_has_the_same_records_marks_and_ways_back(tiny, run, tmp_path, language):
    lines = "deal\nmark\nrestart\nback\nnew\nundo\npause\ndeal\nhistory\nstats\nstats all\ncalendar"
    lines += f"\nexport {tmp_path / 'all'}\nreplay 1\nredo 2\nagain\nruns\nstats reset\ndaily 1999"
    status, out, err = run("tiny", "--text", "--deal", 77, "--lang", language, piped=lines)
    assert status == 1 and len(err.splitlines()) == 1 and "1999" in err
    assert {"en": "Your first win", "ja": "初めてのクリア"}[language] in out
    [row] = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines())
    assert (row["deal"], row["outcome"], row["aids"]) == ("77", "won", "undo")


def test_text_play_hides_the_clock_and_the_score_until_asked(run):
    lines = "hide clock\n隠す 得点\nhide moves"
    assert run("spider", "--text", "--deal", 1, piped=lines).status == 1
    out = run("spider", "--text", piped="score\nshow score").out
    assert [line for line in out.splitlines() if line.startswith("0 moves")] == [
        "0 moves",
        "0 moves, time 0:00, score 500",
        "0 moves, score 500",
    ]
