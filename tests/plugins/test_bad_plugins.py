"""A bad plugin is named with the cause, and hurts only itself."""

import json

import pytest
from PIL import Image

import solrun
from solrun.core import Attempt, Playthrough

VARIANT = 'game "Mine" extends freecell\n'
USER = f"{VARIANT}use bad\n"


def registers(thing, hook="rules"):
    return f"@hookimpl\ndef register_{hook}(register):\n    register({thing})\n"


def effect(**changes):
    fields = {"name": "'tap'", "words": "WORDS", "apply": "lambda table, **_: None"} | changes
    return f"SpecialEffect({', '.join(f'{key}={value}' for key, value in fields.items())})"


SOUND = registers(effect())
CANNOT_LOAD = {
    "import": ("import nowhere", "No module named 'nowhere' (__init__.py, line 4)"),
    "syntax": ("def (", "SyntaxError: invalid syntax (__init__.py, line 4)"),
    "exit": ("import sys; sys.exit(3)", "tried to end the program"),
    "base exception": ("raise GeneratorExit", "GeneratorExit"),
    "misspelt hook": (SOUND.replace("_rules", "_rule"), "no hook called register_rule;"),
    "unmarked hook": (SOUND.replace("@hookimpl", ""), "needs @solrun.hookimpl"),
    "no hook": ("", "marks no function"),
    "hook argument": (SOUND.replace("(register)", "(add)"), "called `register`"),
    "hook returns": (SOUND.replace("    register(", "    return ("), "must call register"),
    "hook raises": (registers("1 / 0"), "ZeroDivisionError"),
    "newer": (f"API_VERSION = 3\n{SOUND}", "needs version 3"),
    "newer hook": (f"API_VERSION = 3\n{registers(1, 'sounds')}", "needs version 3"),
    "newer name": ("from solrun import Future\nAPI_VERSION = 3", "needs version 3"),
    "version type": (f"RULES_VERSION = '1'\n{SOUND}", "expected int for RULES_VERSION"),
    "not a rule": (registers("print"), "a rule must be a SpecialCondition"),
    "rule twice": (f"{SOUND}    register({effect()})", "the name 'tap' twice"),
    "rule name": (registers(effect(name="'Tap it'")), "'Tap it' can't be a name"),
    "plain words": (registers(effect(words="'Tap'")), "expected Phrase for tap.words"),
    "one language": (registers(effect(words="Phrase('Tap')")), "tap.words needs both languages"),
    "kind": (registers(effect(parameters="[Parameter('n', 'int')]")), "not 'int'"),
    "default": (registers(effect(parameters="[Parameter('n', 'pile', 1)]")), "that default"),
    "memory": (registers(effect(memory="{'n': 'one'}")), "expected int for tap.memory"),
    "signature": (registers(effect(apply="lambda: None")), "tap.apply must be a function that"),
    "relative folder": (registers("'games'", "games"), "must be absolute"),
    "empty folder": (registers("Path(__file__).parent", "games"), "no .sol files"),
    "not a design": (registers("3", "designs"), "expected CardDesign"),
}


@pytest.mark.parametrize(("code", "cause"), CANNOT_LOAD.values(), ids=CANNOT_LOAD)
def test_one_that_cannot_load_is_named_with_the_cause(install, run, tmp_path, code, cause):
    install("bad", code)
    install("good", games={"good-game": VARIANT})
    status, out, _ = run("plugins", "--json")
    faults = {each["name"]: each["faults"] for each in json.loads(out) if each["faults"]}
    assert (status, list(faults)) == (1, ["bad"]) and cause in faults["bad"][0]

    (tmp_path / "mine.sol").write_text(USER, "utf-8")
    status, _, err = run("mine.sol", "--text")
    assert status == 1 and "plugin 'bad'" in err and cause in err and "Traceback" not in err
    assert run("good-game", "--deal", 1, "--text", piped="t1-c1").status == 0


def test_a_broken_one_is_named_wherever_its_games_are_missed(install, run):
    install("bad", "import nowhere", {"bad-game": VARIANT})
    status, out, err = run("list")
    assert status == 0 and "freecell" in out and "plugin 'bad'" in err
    assert "plugin 'bad'" in run("bad-game").err
    told = run("check", "bad-game").out
    assert "\n    It may belong to plugin 'bad'" in told and "\ufffd" not in told
    assert "読み込めません" in run("plugins", "--lang", "ja").out
    assert run("list", "--no-plugins").err == ""
    assert "    import nowhere" in run("--debug", "list").err


def test_a_damaged_record_spoils_no_other_plugin(install, run):
    site = install("bad").parent
    (site / "solrun_bad-1.0.dist-info" / "entry_points.txt").write_text("[solrun]\nrubbish\n")
    install("good", games={"good-game": VARIANT})
    _, out, err = run("list")
    assert "good-game" in out and "solrun_bad" in err


def test_what_a_plugin_prints_stays_out_of_json(install, run):
    install("chatty", "print('hello')", {"chatty": VARIANT})
    assert json.loads(run("list", "--json").out)


def test_a_missing_plugin_is_named(install, run, tmp_path):
    (tmp_path / "mine.sol").write_text(USER, "utf-8")
    told = run("mine.sol").err
    assert "plugin 'bad': it is not installed" in told and "runs with all your rights" in told
    # The name is a stranger's choice, so no command or package is made of it.
    assert "bad" not in told.partition("help:")[2]
    install("bad", SOUND)
    assert "installed plugins are turned off" in run("mine.sol", "--no-plugins").err


def test_a_missing_plugin_is_named_once_though_an_inherited_score_asks_it(tmp_path):
    (tmp_path / "parent.sol").write_text(f"{USER}score 5 when bad.it()\n", "utf-8")
    [fault] = solrun.Library().check(tmp_path / "child.sol", 'game "Child" extends parent')
    assert fault.place.line_text == "use bad" and "not installed" in str(fault)


def test_a_name_in_use_stays_with_its_holder(install, run):
    install("crescent", "raise SystemExit('imported')")
    install("twin", games={"elder": VARIANT}, package="zebra")
    install("twin", games={"younger": VARIANT}, package="aardvark")
    _, out, err = run("list")
    assert "elder" in out and "younger" not in out
    assert "aardvark is not loaded, since zebra already" in err
    assert "solrun_crescent is not loaded, since solrun already" in err
    assert solrun.load("crescent").deal(1).legal_moves()


def test_a_game_id_in_use_stays_with_its_holder(install, run, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "mine.sol").write_text(VARIANT, "utf-8")
    install("zebra", games=dict.fromkeys(["golf", "free-cell", "mine", "shared"], VARIANT))
    install("aardvark", games={"shared": VARIANT})
    entries = {entry.id: entry for entry in solrun.Library().entries()}
    assert [entries[key].origin for key in ("golf", "mine", "shared")] == [
        "shipped",
        "user",
        "plugin",
    ]
    assert "solrun_zebra" in entries["shared"].path.parts and "free-cell" not in entries
    faults = {each["name"]: each["faults"] for each in json.loads(run("plugins", "--json").out)}
    assert len(faults["zebra"]) == 3 and "'shared' is left out" in faults["aardvark"][0]


def rule(kind, function, body, more=""):
    code = f"def work(table, offer=None):\n    t, u = table.group('tableau')[:2]\n    {body}\n"
    fields = f"name='it', words=WORDS, memory={{'n': 0}}, {function}=work, {more}"
    return code + registers(f"Special{kind}({fields})")


def does(body):
    return rule("Effect", "apply", body), "after each move\n    do bad.it()"


def holds(body):
    line = "move top of tableau to cell\n    when bad.it()"
    return rule("Condition", "holds", body, "refusal=WORDS"), line


def offers(body):
    return rule("Move", "offers", body, "why_not=lambda table, offer: None"), "move bad.it()"


def scores(body):
    return rule("Score", "parts", body), "score bad.it()"


FAIL_IN_PLAY = {
    "raises": (does("table.move(t, u); 1 / 0"), "division by zero (__init__.py, line 6)"),
    "exits": (does("raise SystemExit"), "tried to end the program"),
    "recurses": (does("work(table)"), "RecursionError"),
    "loses a card": (does("table.arrange(t, t.cards[1:])"), "lost or added a card"),
    "doubles a card": (does("table.arrange(t, t.cards[1:] + u.cards[:1])"), "lost or added"),
    "effect yields": (does("yield"), "expected None for apply()"),
    "no pile": (does("table.move(t, None)"), "expected Pile"),
    "unknown memory": (does("table.remember('m', 1)"), "'m' is not in the rule's `memory`"),
    "fraction": (does("table.remember('n', 0.5)"), "TypeError"),
    "condition none": (holds("pass"), "expected bool for holds(), but got None"),
    "condition moves": (holds("table.move(t, u); return True"), "should only look"),
    "condition counts": (holds("table.remember('n', 1); return True"), "should only look"),
    "offers none": (offers("pass"), "expected Iterable for offers()"),
    "one offer": (offers("return Offer(t, u)"), "expected list for offers()"),
    "offers tuples": (offers("yield t, u"), "expected Offer"),
    "offers numbers": (offers("yield Offer(0, 1)"), "expected Pile"),
    "offers too many": (offers("yield Offer(t, u, 99)"), "cannot be played"),
    "offers a fraction": (offers("yield Offer(t, u, 1.0)"), "expected int for Offer.count"),
    "offers for ever": (offers("while True: yield Offer(t, u)"), "more than 100000"),
    "pair with no discard": (offers("yield Offer(t, partner=u)"), "no `discard`"),
    "offers fail next": (offers("return [] if t.cards[6:] else 1 / 0"), "ZeroDivisionError"),
    "score fails next": (scores("return [] if t.cards[6:] else 1 / 0"), "ZeroDivisionError"),
    "score number": (scores("return 3"), "expected Iterable for parts()"),
    "score name": (scores("yield ScorePart('Row', 1)"), "expected Phrase for ScorePart.name"),
    "score points": (scores("yield ScorePart(WORDS, '1')"), "expected int for ScorePart.points"),
}


@pytest.mark.parametrize(("parts", "cause"), FAIL_IN_PLAY.values(), ids=FAIL_IN_PLAY)
def test_one_that_fails_in_play_is_named_and_moves_no_card(install, parts, cause):
    code, line = parts
    install("bad", code, {"mine": f"{USER}{line}\n"})
    play = Playthrough.dealt(solrun.load("mine"), 1)
    with pytest.raises(solrun.PluginError) as caught:
        play.position.score_parts()
        play.play(["t1-c1"])
    assert caught.value.plugin == "bad" and cause in str(caught.value)
    assert caught.value.reason.render("ja").startswith("プラグイン「bad」: ルール it")
    assert play.position.piles == solrun.load("freecell").deal(1).piles and not play.turns


def test_a_reason_of_the_wrong_type_is_named(install):
    code = rule("Move", "why_not", "return 'No'", "offers=lambda table: []")
    install("bad", code, {"mine": f"{USER}move bad.it()\n"})
    with pytest.raises(solrun.PluginError) as caught:
        solrun.load("mine").deal(1).why_not(Attempt(8, 1, 9))
    assert "expected Phrase for why_not()" in str(caught.value.reason)


def test_play_goes_on_after_a_move_fails(install, run):
    code, _ = does("raise RuntimeError('\\x1b[2Joops')")
    install("bad", code, {"mine": f"{USER}action tap\n    do bad.it()\n"})
    status, out, err = run("mine", "--deal", 1, "--text", piped="t1-c1\ntap\nt2-c2")
    assert status == 1 and "t2-c2:" in out and "plugin 'bad'" in err and "Traceback" not in err
    _, out, err = run("mine", "--text", "--debug", piped="tap\nundo 2")
    assert "Traceback" in err and "in work" in err and "\x1b" not in err
    assert "Move 0" in out or "0 moves" in out


@pytest.mark.parametrize(
    ("face", "cause"),
    [("1 / (rank - 13) and picture()", "ZeroDivisionError"), ("'pretty'", "expected Image")],
)
def test_a_design_that_fails_is_named_once_and_ours_is_used(install, run, tmp_path, face, cause):
    design = f"CardDesign(name='x', title=WORDS, face=lambda rank, *_: {face})"
    picture = "from PIL import Image\npicture = lambda: Image.new('RGB', (5, 7))\n"
    install("bad", picture + registers(design, "designs"))
    status, _, err = run("render", "freecell", "--size", "400x300", "--design=bad.x", "-o", "a.png")
    assert status == 0 and cause in err and err.count("plugin 'bad'") == 1
    run("render", "freecell", "--size", "400x300", "-o", "b.png")
    with Image.open(tmp_path / "a.png") as theirs, Image.open(tmp_path / "b.png") as ours:
        assert theirs.tobytes() == ours.tobytes()
    assert "no card design 'bad.y'" in run("render", "golf", "--design=bad.y", "-o", "a.png").err
