"""A stranger's file is refused at each limit, and what is just within them still plays."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from small_tables import game_of
from solrun.dsl.diagnostics import say
from solrun.dsl.limits import MOST

import solrun
from solrun.core import arrange, work_of
from solrun.dsl import describe
from solrun.game_files import first_ids

LIBRARY = solrun.Library(outside_plugins=False)
HEAD = 'game "Mine"\nfoundation 4\nstock\n  turn 1 to waste\n'
SOUND = HEAD + "tableau 7\n  deal 4\n  build down by suit\nremember n\n"
SECRET = "password = hunter2"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and a memory cap")


def nested(line, levels, last="add 1 to n"):
    lines = [" " * level + line for level in range(1, levels + 1)]
    return "\n".join([SOUND + "after each move", *lines, " " * (levels + 1) + last])


def chain(links):
    steps = "  otherwise if n = 2\n    add 1 to n\n" * links
    return SOUND + "after each move\n  if n = 1\n    add 1 to n\n" + steps


def repeated_subject(levels):
    subject = "n"
    for _ in range(levels):
        subject = f"count of (each p in waste where {subject} is 1 or 2 or 3 or 4)"
    return f"score {subject}\n"


def definitions(count, pattern, first="define d0x: n"):
    """Each rests on the one before."""
    return "\n".join([first, *(pattern.format(n + 1, n) for n in range(count))])


STEPS = "define d0x\n  add 1 to n"
TOO_LARGE = [
    ("bytes", SOUND + "# padding\n" * 110_000),
    ("lines", SOUND + "\n" * 900_000),
    ("letters", SOUND + "win when " + "(" * 500_000),
    ("words", SOUND + "score 1 + 1 + 1 + 1\n" * 9_000),
    ("line_words", SOUND + "win when n = 1\n" + "  or n = 1\n" * 9_000),
    ("line_words", SOUND + "win when " + "(" * 1000 + "n = 1" + ")" * 1000),
    ("nesting", nested("if n = 0", 1000)),
    ("nesting", chain(1000)),
    ("depth", SOUND + "win when " + "not " * 250 + "n = 1"),
    ("depth", SOUND + "win when n = 1" + " and n = 1" * 70),
    ("groups", SOUND + "".join(f"cell called c{n}x\n" for n in range(2000))),
    ("piles", SOUND + "cell 999999999\n"),
    ("size", SOUND + "cell 980\n" + "score 1 + 1 + 1 + 1\n" * 1000),
    ("size", SOUND + repeated_subject(4) * 100),
    ("curved", SOUND + "cell 900\nlayout\n  place cell on ring turned"),
    ("forms", SOUND + "remove pairs from waste\n" * 1900),
    ("conditions", SOUND + "move top of waste to tableau\n" + "  when card is K\n" * 1900),
    ("rules", HEAD + "".join(f"tableau called t{n}x\n  takes any card\n" for n in range(90))),
    ("work", nested("for each card in stock", 20)),
    ("work", SOUND + "win when " + "any card in stock: " * 12 + "n = 1"),
    ("work", SOUND + "whenever any card in stock: any card in stock: n >= 0\n  add 1 to n"),
    ("work", SOUND + "move run of tableau to tableau\n  when " + "no card in stock: " * 3 + "n=1"),
    ("work", SOUND + "whenever n >= 0\n  deal 2000 from stock to (stock, tableau)\n  add 1 to n"),
    ("options", SOUND + "".join(f"option o{n}x: 1 or 2\n" for n in range(500))),
    ("values", SOUND + "option size: " + ", ".join(map(str, range(100)))),
    ("depth", SOUND + "option hard: no or yes\nif " + "not " * 250 + "hard\n  score 1"),
    ("expansion", SOUND + definitions(30, "define d{0}x: d{1}x + d{1}x")),
    ("expansion", SOUND + definitions(25, "define d{0}x\n  do d{1}x\n  do d{1}x", STEPS)),
    ("expansion", SOUND + "define twice of x: x + x\nscore " + "twice of " * 35 + "n"),
    ("expansion", SOUND + "define corners: cell, waste\nscore size of corners 1-99999"),
    ("depth", SOUND + definitions(900, "define d{0}x: d{1}x + 1")),
    ("nesting", SOUND + definitions(99, "define d{0}x\n  if n = 0\n    do d{1}x", STEPS)),
    ("errors", SOUND + "no such line\n" * 3000),
    ("errors", SOUND + 'title "never closed\n' * 3000),
    ("errors", SOUND + "score nothing\n" * 3000),
    ("errors", SOUND + "drop nothing\n" * 3000),
    ("errors", SOUND + "deal 4\n" * 3000),
]


def codes(path):
    return [each.code for each in LIBRARY.check(path, playouts=True)]


@pytest.mark.parametrize(("limit", "text"), TOO_LARGE, ids=[limit for limit, _ in TOO_LARGE])
def test_a_file_beyond_a_limit_is_refused(limit, text, tmp_path):
    (path := tmp_path / "mine.sol").write_bytes(text.encode())
    found = LIBRARY.check(path)
    assert found[-1].code == f"limit.{limit}"
    assert len(found) <= MOST["errors"] + 1
    for language in "en", "ja":
        assert f"{MOST[limit]:,}" in (shown := found[-1].render(language))
        assert len(shown) < 1000


def test_every_limit_is_tried_and_documented():
    limits = {key.removeprefix("limit.") for key in say.entries() if key.startswith("limit.")}
    assert limits == set(MOST) == {"parents", *dict(TOO_LARGE)}
    page = (Path(__file__).parents[2] / "docs" / "checking.md").read_text("utf-8")
    assert [most for most in MOST.values() if f"| {most:,} |" not in page] == []


@posix
def test_they_are_all_refused_under_a_memory_cap(tmp_path):
    for number, (_, text) in enumerate(TOO_LARGE):
        (tmp_path / f"{number}.sol").write_text(text, "utf-8")
    code = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (200 << 20,) * 2);"
        "from solrun.cli import main; sys.exit(main(['check', '.']))"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert done.stdout.endswith(f"in {len(TOO_LARGE)} files.\n".encode())


DEEP = "every p in waste: " * 18 + "n = 0"


@pytest.mark.parametrize(
    "text",
    [
        nested("if n = 0", 27, f"if {DEEP}\n{' ' * 30}add 1 to n"),
        chain(27),
        SOUND + "move top of waste to tableau\n" + f"  when {DEEP}\n" * 50,
        SOUND + "win when n = 9999" + " or n = 9999" * 35,
        SOUND + "lose when " + "not " * 34 + "n = 9999",
        SOUND + "lose when " + "(" * 140 + "n = 1" + ")" * 140,
        SOUND + "lose when " + "count of (each p in waste where " * 11 + "n = 1" + ") = 1" * 11,
    ],
    ids=["steps", "otherwise", "conditions", "or", "not", "brackets", "choices"],
)
def test_the_deepest_game_allowed_does_everything_that_a_game_does(text):
    game = LIBRARY.read(Path("mine.sol"), text)
    assert LIBRARY.check(Path("mine.sol"), text) == []
    assert game.deal(1).play("deal").legal_moves()
    assert pickle.loads(pickle.dumps(game.rules)) == game.rules
    assert game.rules.fingerprint
    assert arrange(game.rules).slots
    assert all(each.render("ja") for _, paragraphs in describe(game) for each in paragraphs)


def test_the_first_games_are_far_below_the_limit_on_work():
    works = [work_of(LIBRARY.load(game_id).rules) for game_id in first_ids()]
    assert max(works) * 10 < MOST["work"]


def test_the_search_of_a_deal_with_a_condition_counts_as_work():
    text = "deck 8 packs;foundation 32;tableau 50;stock;action deal;"
    plain = game_of(text + " deal 8 from stock to tableau")
    with pytest.raises(solrun.RulesError, match="steps"):
        game_of(text + " deal 8 from stock to tableau where any c in cards of tableau: c is card")
    assert work_of(plain.rules) < 100_000


def test_the_changes_of_one_move_take_bounded_memory():
    steps = "action stir\n  for each card in stock\n    deal 2000 from stock to stock\n"
    changes = LIBRARY.read(Path("mine.sol"), SOUND + steps).deal(1).changes("stir")
    assert len(changes) == 10_000


def test_a_game_and_its_parents_share_the_limit_on_size(tmp_path):
    padding = ("#" * 999 + "\n") * 600
    (tmp_path / "parent.sol").write_text(SOUND + padding, "utf-8")
    (child := tmp_path / "child.sol").write_text('game "Child" extends parent\n' + padding, "utf-8")
    assert (codes(tmp_path / "parent.sol"), codes(child)) == ([], ["limit.bytes"])


def test_extends_has_a_depth(tmp_path):
    (tmp_path / "g0.sol").write_text(SOUND, "utf-8")
    for number in range(1, 22):
        (tmp_path / f"g{number}.sol").write_text(f'game "G" extends g{number - 1}\n', "utf-8")
    assert (codes(tmp_path / "g20.sol"), codes(tmp_path / "g21.sol")) == ([], ["limit.parents"])


@posix
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("secret", "library."),
        ('"secret.txt"', "library."),
        ('"../secret.txt"', "library."),
        ("loop", "extends.not_sol|file.unreadable"),
        ("link", "extends.not_sol"),
        ("pipe", "file.not_a_file"),
        ("folder", "file.not_a_file"),
        ("gone", "file.unreadable"),
    ],
)
def test_extends_reads_only_games(name, code, tmp_path):
    (tmp_path / "secret.txt").write_text(SECRET, "utf-8")
    for link, target in ("link", "secret.txt"), ("loop", "loop.sol"), ("gone", "absent.sol"):
        (tmp_path / f"{link}.sol").symlink_to(target)
    os.mkfifo(tmp_path / "pipe.sol")
    (tmp_path / "folder.sol").mkdir()
    (child := tmp_path / "child.sol").write_text(f'game "Child" extends {name}\n', "utf-8")
    (found,) = LIBRARY.check(child)
    assert found.code.startswith(tuple(code.split("|")))
    assert found.place[:2] == (str(child), 1)
    assert "hunter2" not in found.render("en") + found.render("ja")


@posix
def test_a_link_or_a_save_cannot_show_another_file(tmp_path, run):
    (secret := tmp_path / "secret.txt").write_text(f'{SECRET}\n"{SECRET}', "utf-8")
    (link := tmp_path / "gift.sol").symlink_to(secret)
    (save := tmp_path / "gift.solrun").write_text(
        f"solrun save 1\ngame x\nfile {secret}\ndeal 1\n", "utf-8"
    )
    assert codes(link) == ["file.not_a_game"]
    status, out, err = run("replay", save)
    assert status == 1 and "hunter2" not in out + err


@pytest.mark.parametrize(
    "words", [["rules"], ["check", "--coverage"], ["check", "--json"], ["--text", "--deal", "1"]]
)
@pytest.mark.parametrize("fault", ["", "\x1b[2J\n"], ids=["sound", "faulty"])
def test_control_characters_never_reach_the_terminal(words, fault, tmp_path, run):
    nasty = "\x1b]0;x\x07\x9b2J\u202e\x08"
    text = SOUND.replace("Mine", nasty) + f"whenever n = 5 # {nasty}\n  add 1 to n\n{fault}"
    (path := tmp_path / "mine.sol").write_text(text, "utf-8")
    status, out, err = run(*words, path)
    assert status == bool(fault)
    shown = out + err + "".join(map(str, LIBRARY.check(path)))
    assert shown
    assert not set(shown) & set("\x1b\x07\x9b\u202e\x08")
