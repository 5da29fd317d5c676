"""Statistics, settings and the deal of the day."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

import solrun
from solrun.core import Playthrough
from solrun.storage import Recorder, Settings, Storage, clock_face, deal_of_the_day

SAMPLES = Path(__file__).parent / "samples"


def listened():
    storage, heard = Storage(), []
    storage.listen(lambda warning: heard.append(warning.render("en")))
    return storage, heard


def install(sample, path):
    path.parent.mkdir(parents=True)
    return shutil.copy(SAMPLES / sample, path)


def play_out(playthrough):
    while moves := playthrough.position.legal_moves():
        playthrough.play(moves[:1])
    return playthrough.position.outcome


@pytest.fixture(scope="module")
def clock():
    """A game without choices, and a deal for each outcome."""
    game = solrun.load("clock")
    return game, {play_out(Playthrough.dealt(game, deal)).value: deal for deal in range(60)}


def test_statistics_of_format_1_still_count(home):
    install("statistics-1.jsonl", home / "statistics" / "concentration.jsonl")
    records = Storage().statistics.records(solrun.load("concentration"))
    assert (records.played, records.won, records.streak, records.best_streak) == (4, 3, 1, 2)
    assert (records.best_seconds, records.fewest_moves) == (180, 88)
    assert (records.best_score, records.lower_score_is_better) == (88, True)
    assert [result.outcome for result in records.recent] == ["won", "won", "abandoned", "won"]


def test_statistics_of_format_2_keep_bests_with_help_apart(home):
    install("statistics-2.jsonl", home / "statistics" / "concentration.jsonl")
    storage, heard = listened()
    records = storage.statistics.records(solrun.load("concentration"))
    assert [result.aids for result in records.recent] == [(), ("hint", "undo"), ("restart",), ()]
    assert (records.unaided, records.aided) == ((200, 96, 96), (60, 52, 52))
    assert (records.played, records.mean_score, heard) == (4, 77, [])


def test_each_deal_counts_once(clock):
    game, deals = clock
    with closing(Recorder(Storage())) as recorder:
        for outcome in "won", "won", "lost":
            recorder.deal(game, deals[outcome])
            play_out(recorder.playthrough)
            recorder.playthrough.restart()
            play_out(recorder.playthrough)
        recorder.deal(game, deals["won"])
        recorder.deal(game, deals["won"])
        recorder.playthrough.play(recorder.playthrough.position.legal_moves()[:1])
        recorder.begin(Playthrough(game.deal(deals["won"])))
        play_out(recorder.playthrough)
        assert recorder.resume(game)
        recorder.deal(game)
        records = recorder.records()
    assert [result.outcome for result in records.recent] == ["won", "won", "lost", "abandoned"]
    assert (records.played, records.won, records.streak, records.best_streak) == (4, 2, 0, 2)


def test_looking_at_an_old_loss_ends_no_streak(clock):
    game, deals = clock
    with closing(Recorder(Storage())) as recorder:
        for outcome in "lost", "won":
            recorder.begin(Playthrough.dealt(game, deals[outcome]))
            play_out(recorder.playthrough)
        assert recorder.resume(game)
        assert (recorder.playthrough.deal, recorder.records().streak) == (deals["lost"], 1)


def test_a_win_saved_just_before_a_crash_is_recorded_and_not_resumed(clock, home):
    game, deals = clock
    with closing(Recorder(Storage())) as recorder:
        recorder.deal(game, deals["won"])
        play_out(recorder.playthrough)
        shutil.copytree(home / "saves", home.parent / "after" / "saves")
    with closing(Recorder(Storage(home.parent / "after"))) as recorder:
        assert not recorder.resume(game)
        assert recorder.records().won == 1


def test_damaged_statistics_are_set_aside_and_the_rest_count(home):
    path = install("statistics-1.jsonl", home / "statistics" / "concentration.jsonl")
    later = b'{"version": 3, "new": true}\n'
    path.write_bytes(damaged := b"\xff[1]\n7\n" + later + path.read_bytes() + b'{"version": 1, "i')
    (storage, heard), game = listened(), solrun.load("concentration")
    assert [storage.statistics.records(game).won for _ in range(2)] == [3, 3]
    [kept] = (home / "set-aside").iterdir()
    assert (kept.read_bytes(), len(heard)) == (damaged, 1)
    assert later in path.read_bytes()


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("seconds", value) for value in ("NaN", "Infinity", "-5", "1e300", "true", '"9"')),
        *(("moves", value) for value in ("-1", "1.5", "false", "1" + "0" * 30)),
        *(("score", value) for value in ("NaN", "true", "-1" + "0" * 400)),
        *(("version", value) for value in ("NaN", "Infinity", "0", "-1")),
        ("deal", "-1"),
        ("outcome", '"drawn"'),
    ],
    ids=lambda text: text[:9],
)
def test_a_result_that_cannot_be_is_set_aside(home, field, value):
    path = install("statistics-1.jsonl", home / "statistics" / "concentration.jsonl")
    sound = path.read_text("utf-8")
    result = {"version": 1, "id": "z", "ended": "", "deal": 1, "outcome": "won", "seconds": 1}
    line = json.dumps(result | {"moves": 1, "score": 1, field: "?"}).replace('"?"', value)
    path.write_text(f"{sound}{line}\n", "utf-8")
    storage, heard = listened()
    records = storage.statistics.records(solrun.load("concentration"))
    assert (records.played, records.best_seconds, records.fewest_moves) == (4, 180, 88)
    [kept], [warning] = (home / "set-aside").iterdir(), heard
    assert line in kept.read_text("utf-8") and str(kept) in warning
    assert path.read_text("utf-8") == sound


def test_settings_of_format_1_still_hold(home):
    install("settings-1.json", home / "settings.json")
    settings = Storage().settings.current
    assert settings == Settings(
        "ja",
        (1280, 800),
        ("crescent", "napoleon"),
        ("klondike", "spider"),
        "off",
        {"felt": "blue"},
        True,
    )


def test_settings_keep_what_they_do_not_understand(home):
    home.mkdir()
    later = {"version": 7, "sound": [1, 2], "autoplay": "clever", "look": {"glow": 3}}
    (home / "settings.json").write_text(json.dumps(later), encoding="utf-16")
    settings = Storage().settings
    assert settings.current.autoplay == "safe"
    settings.change(language="ja", look={"felt": "red"})
    changed = {"language": "ja", "look": {"glow": 3, "felt": "red"}}
    assert json.loads((home / "settings.json").read_text("utf-8")) == later | changed


@pytest.mark.parametrize("junk", [b"", b"[]", b'{"language": "j', b"\x80\xff\0"])
def test_damaged_settings_are_set_aside(home, junk):
    home.mkdir()
    (home / "settings.json").write_bytes(junk)
    storage, heard = listened()
    storage.settings.change(autoplay="all")
    [kept] = (home / "set-aside").iterdir()
    assert kept.read_bytes() == junk
    assert "can't be read" in heard[0] and str(kept) in heard[1]
    assert Storage().settings.current == Settings(autoplay="all")


def with_settings(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text, "utf-8")
    storage, heard = listened()
    return storage.settings, heard


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((f'"language": "{name}"', {"language": "ja"}) for name in ("JA", " ｊａ", "ja_JP.UTF-8")),
        ('"language": "日本語"', {"language": "ja"}),
        ('"Language": "English"', {"language": "en"}),
        ('"language": "ja", "Language": "en"', {"language": "ja"}),
        ('"language": null, "version": 1, "sound": "on"', {}),
        ('"autoplay": "ALL", "speech": "True"', {"autoplay": "all", "speech": True}),
        ('"window_size": [800.0, 600]', {"window_size": (800, 600)}),
    ],
)
def test_a_setting_is_understood_as_people_type_it(home, text, expected):
    settings, heard = with_settings(home, f"{{{text}}}")
    assert (settings.current, heard) == (Settings(**expected), [])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('"language": "fr"', """'language' can't be "fr", so"""),
        ('"autoplay": "clever"', '"off", "safe" or "all"'),
        ('"speech": "loud"', "true or false"),
        ('"window_size": [NaN, 600]', "a width and a height"),
        ('"window_size": [-800, 600]', "a width and a height"),
        ('"favourites": "golf"', "a list of games"),
        ('"recent": [1]', "a list of games"),
        ('"look": "blue"', '{"felt": "green"}'),
        ('"favorites": ["golf"]', "Did you mean 'favourites'?"),
        ('"language": "ja"\n"speech": true', "line 2, column 1"),
    ],
)
def test_a_setting_that_is_not_used_is_named(home, text, told):
    settings, [warning] = with_settings(home, f"{{{text}}}")
    assert settings.current == Settings()
    assert told in warning and "settings.json" in warning


def test_a_look_is_understood_or_named_likewise(home):
    settings, heard = with_settings(home, '{"look": {"felt": "Blue", "back": "plaid", "glow": 3}}')
    assert settings.look_among({"felt": ["green", "blue"], "back": ["red"]}) == {"felt": "blue"}
    [warning] = heard
    assert """'back' can't be "plaid\"""" in warning


def test_settings_that_cannot_be_opened_are_named(home):
    (home / "settings.json").mkdir(parents=True)
    [warning] = listened()[1]
    assert "settings.json can't be read" in warning


def test_a_mistaken_setting_is_refused():
    with pytest.raises(ValueError, match="autoplay"):
        Storage().settings.change(autoplay="sometimes")


WRITER = """
import sys, solrun
from solrun.storage import Result, Storage
storage, game = Storage(), solrun.load("freecell")
print(flush=True)
input()
for number in range(30):
    name = f"{sys.argv[1]}{number}"
    storage.settings.set_favourite(name, True)
    storage.statistics.add(game, Result(name, "", number, "won", 1.0, 1, None))
"""


def test_two_processes_lose_nothing_of_each_others():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name], **pipes) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert len(set(Storage().settings.current.favourites)) == 60
    assert Storage().statistics.records(solrun.load("freecell")).won == 60


def test_the_deal_of_the_day_is_its_date():
    assert deal_of_the_day(date(2027, 1, 31)) == 20270131


def test_the_clock_face():
    assert [clock_face(s) for s in (0, 67.9, 3787)] == ["0:00", "1:07", "1:03:07"]
