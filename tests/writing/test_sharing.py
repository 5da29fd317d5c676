"""A game or a save goes from one player's home to another's, and plays the same there."""

import errno
import shutil
from pathlib import Path

import pytest

import solrun
from solrun.core import Playthrough
from solrun.playing import Session
from solrun.storage import Storage, add_game, file_name, open_save
from solrun.writing import own_version

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
QUAY = """
game "Quay" extends klondike-standard
option docks: 1 or 2
define court: card is higher than 10
cell (docks) called dock
move top of waste to dock called mooring
    when card is court
score 3 for each card on dock
"""
# It is indented throughout, and changes what the parent's rule means.
HARBOR = """
  game "Harbor" extends private-quay
      title ja "港"
  option docks: 2, 1 or 3
  define court: card is K
  if turn is 3
      tableau
          space takes any card
"""


@pytest.fixture
def harbor(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "private-quay.sol").write_text(QUAY, "utf-8")
    (home / "games" / "harbor.sol").write_text(HARBOR, "utf-8")
    return home / "games" / "harbor.sol"


@pytest.fixture
def move_house(monkeypatch, tmp_path, home):
    def move():
        shutil.rmtree(home)
        monkeypatch.setenv("SOLRUN_HOME", str(tmp_path / "friend"))
        return tmp_path / "friend"

    return move


def told(game):
    """All that can be seen of a game: its rules, its help, and the course of a deal."""
    position, course = game.deal(5), []
    for step in range(25):
        moves = position.legal_moves()
        course.append((position.to_dict()["piles"], position.score, list(map(str, moves))))
        position = position.play(moves[step % len(moves)]) if moves else position
    sections = solrun.dsl.describe(game)
    words = [each.render("ja") for section in sections for each in section.paragraphs]
    return game.rules.fingerprint, game.options, game.rules.about, words, course


def test_an_exported_game_is_the_same_game_under_any_options(run, harbor, move_house):
    choices = [{}, {"docks": 3}, {"turn": 3, "passes": 1}]
    before = [told(solrun.load("harbor", each)) for each in choices]
    assert len({each[0] for each in before}) == 3
    assert run("export", "harbor").status == 0
    # Games of the parents' names must not be taken for them.
    (friend := move_house() / "games").mkdir(parents=True)
    for name in "quay", "klondike":
        (friend / f"{name}.sol").write_text(f'game "{name}" extends golf\n', "utf-8")
    assert [told(solrun.load("harbor.sol", each)) for each in choices] == before
    assert run("export", "harbor.sol", "-o", "again.sol").status == 0
    assert Path("again.sol").read_bytes() == Path("harbor.sol").read_bytes()


def test_a_fault_in_a_carried_parent_is_shown_at_its_line(run, harbor):
    run("export", "harbor")
    lines = Path("harbor.sol").read_text("utf-8").split("\n")
    row = lines.index("    space takes K")
    lines[row] = "    space taeks K"
    [fault] = solrun.Library().check(Path("harbor.sol"), "\n".join(lines))
    assert (Path(fault.place.file), fault.place.line) == (Path("harbor.sol"), row + 1)
    assert str(fault).startswith(f"harbor.sol:{row + 1}:")


def test_a_second_game_that_is_not_the_parent_is_still_a_fault():
    text = 'game "One" extends golf\ngame "Two" extends golf\n'
    assert [each.place.line for each in solrun.Library().check(Path("one.sol"), text)] == [2]


def test_export_writes_over_nothing(run, harbor):
    Path("harbor.sol").write_text("precious", "utf-8")
    ran = run("export", harbor)
    assert ran.status == 1 and "already exists" in ran.err
    assert Path("harbor.sol").read_text("utf-8") == "precious"
    assert run("export", "golf", "-o", "golf.txt").status == 2


def test_adding_replaces_and_hides_no_game(run, harbor, home):
    for name in "harbor", "golf", "Forty Thieves":
        Path(f"{name}.sol").write_text('game "Other" extends freecell\ncell 2\n', "utf-8")
        assert "is now in My games" in run("add", f"{name}.sol").out
    assert "already have Other, as harbor-2" in run("add", "harbor.sol").out
    added = {path.stem for path in (home / "games").iterdir()} - {"harbor", "private-quay"}
    assert added == {"harbor-2", "golf-2", "forty-thieves-2"}
    assert harbor.read_text("utf-8") == HARBOR


@pytest.mark.parametrize(
    ("old", "new", "is_another"),
    [
        ("space takes any card", "space takes Q", True),
        ('title ja "港"', 'title ja "港"\n    about en "Moor the kings."', True),
        ("define court: card is K", "# Only kings.\ndefine court:  card is K", False),
    ],
)
def test_a_revised_game_is_not_taken_for_the_one_already_there(run, harbor, old, new, is_another):
    run("export", "harbor")
    sent = Path("harbor.sol")
    sent.write_text(sent.read_text("utf-8").replace(old, new, 1), "utf-8")
    assert ("is now in My games" if is_another else "already have") in run("add", sent).out
    assert harbor.with_stem("harbor-2").exists() == is_another


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Baker's  Game!", "bakers-game.sol"),
        ("../../x", "x.sol"),
        ("港 ２", "港-2.sol"),
        ("CON", "con-game.sol"),
        ("♠", "my-game.sol"),
    ],
)
def test_any_title_makes_a_file_name(name, file):
    assert file_name(name) == file


def saved(game, path):
    session = Session(Storage(), solrun.Library())
    session.begin(Playthrough.dealt(game, 5))
    session.play(session.position.legal_moves()[:1])
    session.recorder.save_as(path)
    session.close()
    return session


def test_a_sent_save_carries_its_game_and_no_path(run, harbor, move_house, tmp_path):
    outside = shutil.move(harbor, tmp_path / "harbor.sol")
    save = tmp_path / "sent.solrun"
    position = saved(solrun.load(outside, {"docks": 3}), save).position.to_dict()
    text = save.read_text("utf-8")
    assert tmp_path.name not in text and "private-quay" not in text
    Path(outside).unlink()
    friend = move_house()
    assert run("replay", save).status == 0 and not (friend / "received").exists()

    assert run(save, "--text").status == 0
    session = Session(Storage(), solrun.Library())
    session.resume(solrun.load(session.storage.settings.current.recent[0]))
    assert session.position.to_dict() == position
    session.close()

    assert run("add", save).status == 0
    game = open_save(save, solrun.Library()).playthrough.game
    assert game.rules.files == (str(friend / "games" / "harbor.sol"),)


def test_a_save_keeps_the_rules_that_it_was_played_by(harbor, tmp_path):
    before = saved(solrun.load("harbor"), tmp_path / "old.solrun").game
    harbor.write_text(HARBOR.replace("is K", "is Q"), "utf-8")
    opened = open_save(tmp_path / "old.solrun", solrun.Library())
    assert opened.playthrough.game.rules.fingerprint == before.rules.fingerprint
    # The file no longer holds the rules on the table, so it must not be carried in their name.
    [warning] = saved(before, tmp_path / "stale.solrun").storage.warnings
    assert "without its rules" in str(warning)
    assert "|" not in (tmp_path / "stale.solrun").read_text("utf-8")


def test_a_save_of_a_shipped_game_stays_in_the_first_format(tmp_path):
    saved(solrun.load("golf"), tmp_path / "golf.solrun")
    assert (tmp_path / "golf.solrun").read_text("utf-8").startswith("solrun save 1\n")


def test_the_sample_of_format_3_opens():
    opened = open_save(SAMPLES / "format-3.solrun", solrun.Library())
    assert not opened.rules_changed
    assert opened.playthrough.position.to_dict()["piles"]["cell"] == [[], [], [], [], ["6S"]]


def test_a_save_opens_though_some_of_its_spaces_no_longer_break(tmp_path):
    text = (SAMPLES / "format-3.solrun").read_text("utf-8")
    (path := tmp_path / "sent.solrun").write_text(text.replace("| cell", "|\xa0cell"), "utf-8")
    opened = open_save(path, solrun.Library())
    assert opened.playthrough.position.to_dict()["piles"]["cell"] == [[], [], [], [], ["6S"]]


@pytest.mark.parametrize("line", ["plugin sly", "| use sly"])
def test_a_missing_plugin_is_named_with_a_caution_and_no_command(run, line):
    text = (SAMPLES / "format-3.solrun").read_text("utf-8")
    if line.startswith("plugin"):
        text = "".join(each for each in text.splitlines(True) if not each.startswith("|"))
    Path("sent.solrun").write_text(text.replace("deal 1\n", f"{line}\ndeal 1\n"), "utf-8")
    ran = run("replay", "sent.solrun")
    assert ran.status == 1 and "'sly'" in ran.err and "code" in ran.err
    assert "install sly" not in ran.err and "solrun sly" not in ran.err


def test_my_own_version_has_every_rule_in_one_game():
    library = solrun.Library()
    game = library.load("klondike-standard", {"turn": 3, "scoring": "vegas"})
    text = own_version(game, 'My "own"', "en", library)
    assert {"    deal 1 to 7", "    turn 3 to waste", "score -52"} <= set(text.split("\n"))
    assert "extends" not in text and "also called" not in text
    copy = library.read(Path("mine.sol"), text)
    assert copy.rules.about.title.render("ja") == 'My "own"'
    assert told(copy)[::4] == told(game)[::4]


def test_a_full_disk_leaves_no_empty_game_behind(home, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)
    with pytest.raises(solrun.SolrunError):
        add_game("Quay", QUAY, solrun.Library())
    assert not any((home / "games").iterdir())
