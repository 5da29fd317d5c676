"""The help says what the rules say, in both languages, and changes when they do."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from shipped_games import SOME_GAMES
from small_tables import help_of

import solrun
from solrun.core import Parameter, Phrase, PluginRules, SpecialEffect
from solrun.dsl import describe, family_name, glossary, pile_rules, read_game

JAPANESE = re.compile("[ぁ-ヿ一-龥]")
PLAIN = """game "Plain"
foundation 4
cell 2
tableau 7
    deal 3
    build down by suit
    space takes K
stock
    turn 1 to waste
    redeals 2
"""


def read(text):
    return solrun.Library().read(Path("plain.sol"), text)


def assert_well_formed(text):
    english, japanese = text.render("en"), text.render("ja")
    assert re.fullmatch(r"[^a-z{}][^{}]*[.!?][”)]?", english), english
    assert not JAPANESE.search(english) and not re.search(r"  |\.\.| [,.]|[a-z] None", english), (
        english
    )
    assert re.fullmatch(r"[^{}]+[。！？]）?", japanese), japanese
    assert not re.search(r"。。|、、|\b(the|of|pile|card)\b", japanese), japanese


@pytest.mark.parametrize("game_id", SOME_GAMES)
def test_every_game_is_explained_with_its_own_words_and_without_them(game_id):
    library = solrun.Library()
    game, path = library.load(game_id), library.find(game_id)
    bare = library.read(path, re.sub(r"(?m)^ *says .*\n", "", path.read_text("utf-8")))
    for each in game, bare:
        sections = {str(section.heading): section.paragraphs for section in describe(each)}
        assert {"Goal", "Layout", "Moves"} <= set(sections)
        sections.pop("About the game", None)
        hovering = [pile_rules(each, group.first) for group in each.rules.groups]
        for texts in *sections.values(), *hovering:
            assert texts
            for text in texts:
                assert_well_formed(text)
    family = game.rules.about.family
    assert not family or JAPANESE.search(family_name(family).render("ja"))


@pytest.mark.parametrize(
    ("old", "new", "english", "japanese"),
    [
        ("tableau 7", "tableau 9", "9 piles of 3 cards", "9か所の山に3枚ずつ"),
        ("deal 3", "deal 5", "remaining 17 cards", "残りの17枚"),
        ("deal 3", "deal 1 to 7", "7 piles of 1 to 7 cards", "1〜7枚"),
        ("deal 3", "deal 3\n    face down 1", "bottom card of each pile", "下の1枚は裏向き"),
        ("cell 2", "cell 3", "3 places for one card", "場所が3か所"),
        ("cell 2", "cell 2\ndeck 2 packs", "104 cards", "104枚"),
        ("cell 2", "cell 2\ndeck 1 pack without 7", "every 7 taken out", "7を除いた48枚"),
        ("down by suit", "up by alternating color", "up in alternating", "赤・黒交互の数上がり列"),
        ("by suit", "by suit wrapping", "After A comes K", "Aの上にはKを"),
        ("takes K", "takes 8 or 9", "only an 8 or 9", "8か9だけ"),
        ("takes K", "takes nothing", "No card may be moved into a space", "空席にカードを移す"),
        ("takes K", "takes K\n    move runs", "any upper part", "途中から上だけ"),
        ("takes K", "takes K\n    refill from stock", "gets a card from the stock", "補充され"),
        ("foundation 4", "foundation 4\n    nothing goes on J", "from A to J", "AからJまで"),
        (
            "foundation 4",
            "foundation 4\n    plays to tableau",
            "card of a foundation",
            "台札の一番上",
        ),
        ("turn 1", "turn 3", "Turn 3 cards", "手札を3枚"),
        ("to waste", "to hand", "into the hand", "めくり札にします"),
        ("redeals 2", "redeals 4", "4 times, for 5 passes", "4回まで"),
        ("redeals 2", "redeals 0", "no redeal", "札さらいはできません"),
        ("redeals 2", "redeals unlimited", "as often as you like", "何回でも"),
    ],
)
def test_the_help_follows_a_change_in_the_file(old, new, english, japanese):
    before, after = read(PLAIN), read(PLAIN.replace(old, new))
    for language, words in ("en", english), ("ja", japanese):
        assert words in help_of(after, language) and words not in help_of(before, language)


@pytest.mark.parametrize(
    ("condition", "english", "japanese"),
    [
        ("card is red", "the chosen card is red", "選んだカードが赤である"),
        ("card is not hearts", "card is not a heart", "ハートでないときだけ"),
        ("card is Q♥ or card is A", "is Q♥ or is an A", "Q♥であるか、Aである"),
        ("card is A or Q", "is an A or Q", "AかQである"),
        ("card is K and stock is empty", "a K and the stock is empty", "Kであり、かつ手札が空"),
        ("card is not K or stock is empty", "If the chosen card is a K, this", "Kである場合、"),
        ("not (card is K and card is red)", "not allowed when the", "赤であるときはできません"),
        ("value of card mod 2 = 1", "divided by 2 is 1", "2で割った余りが1"),
        ("size of source is at least 3", "holds at least 3 cards", "カードが3枚以上"),
        ("card is lower than bottom of source", "is lower than", "より低い"),
        ("no pile in cell is empty", "no space in the cells", "札置き場に空席がない"),
        ("every card in source is face up", "every card in", "カードすべてが表向き"),
        (
            "no pile in foundation is complete",
            "no foundation is complete",
            "どれもが完成していない",
        ),
        ("card is one above waste wrapping", "of the waste (turning", "ひとつ上の位"),
        ("source is a run down by suit", "is one run down by suit", "同じマークの数下がり列に"),
        ("card 2 of source is K", "2nd card from the bottom", "下から2番目"),
        ("any p in tableau: any c in cell: p matches c by rank", "the latter pile", "後者の山"),
        ("count of (each p in tableau where p is K) = 2", "whose top card is a K", "Kであるもの"),
    ],
)
def test_a_condition_without_words_is_put_into_words(condition, english, japanese):
    game = read(f"{PLAIN}remove any card from tableau\n    when {condition}\n")
    assert english in help_of(game) and japanese in help_of(game, "ja")
    for text in describe(game)[-1].paragraphs:
        assert_well_formed(text)


def test_steps_and_scores_without_words_are_put_into_words():
    game = read(
        f"{PLAIN}remember swaps\naction swap\n    limit 1\n    move top of waste under stock\n"
        "    fill tableau 7, tableau 1-6 to 2 from stock\n    add 5 to swaps\nscore swaps * 2\n"
    )
    moves = help_of(game, heading="Moves")
    assert "Swap: The top card of the waste goes under the stock." in moves
    assert "(in the order tableau pile 7, tableau piles 1–6)" in moves
    assert "the counter goes up by 5. You may do this once in a game." in moves
    assert "the counter times 2" in help_of(game, heading="Score")


def test_a_choosy_deal_and_gathering_underneath_are_put_into_words():
    game = read(
        f"{PLAIN}action mix\n    gather tableau under stock\n"
        "    deal 2 from stock to tableau where card is red\n"
    )
    assert "each tableau pile are turned over and put under the stock." in help_of(game)
    assert "first from the top that is red (cards passed over go to the bottom)." in help_of(game)
    assert "飛ばされたカードは底へ回ります" in help_of(game, "ja")


def test_piles_that_skip_alike_have_their_ranks_listed_once():
    game = read(PLAIN.replace("foundation 4", "foundation 4\n    build up by suit in steps of 2"))
    assert help_of(game).count("A, 3, 5, 7, 9, J, K") == 1


def test_says_stands_for_a_general_form_but_only_adds_to_shorthand():
    words = '\n        when stock is empty\n        says en "Wait for {the} stock"'
    text = PLAIN.replace("takes K", f"takes K{words}")
    game = read(f'{text}remove Q from tableau\n    says ja "女王は退場"\n')
    assert "A space takes only a K. Wait for {the} stock." in help_of(game)
    assert "女王は退場。" in help_of(game) and "remove" not in help_of(game)


def test_a_plugins_words_have_their_blanks_filled_and_nothing_else():
    words = Phrase("Tap {where} {n} times {n.real} {other} {", "{where}を{n}回たたく")
    parameters = Parameter("where", "piles"), Parameter("n", "number", 3)
    tap = SpecialEffect(name="tap", words=words, parameters=parameters, apply=print)
    registry = SimpleNamespace(rules_of=lambda name: PluginRules(name, 1, {"tap": tap}))
    text = f"{PLAIN}use lucky\naction tap\n    do lucky.tap(cell)\n"
    game = read_game(Path("plain.sol"), registry, None, text)
    assert "Tap the cells 3 times {n.real} {other} {" in help_of(game)
    assert "札置き場を3回たたく。" in help_of(game, "ja")


@pytest.mark.parametrize(
    ("game_id", "words"),
    [
        ("klondike", "all of a pile's face-up cards together"),
        ("klondike", "remaining 24 cards"),
        ("golf", "Nothing goes on a K"),
        ("quadrille", "5, 4, 3, 2, A, K"),
        ("calculation", "3, 6, 9, Q, 2, 5, 8, J, A, 4, 7, 10, K"),
        ("spider", "Piles 1–4 get 6 cards each, and piles 5–10 get 5"),
        ("maze", "but places 9 and 18"),
        ("windmill", "from the waste or, failing that, from the stock"),
        ("poker-solitaire", "full house 15"),
    ],
)
def test_the_help_states_what_is_peculiar_to_a_game(game_id, words):
    assert words in help_of(solrun.load(game_id))


def test_a_pile_tells_its_own_rules_alone():
    game = solrun.load("calculation")
    second = " ".join(map(str, pile_rules(game, game.rules.group("foundation").first + 1)))
    assert "2, 4, 6, 8, 10, Q" in second and "3, 6, 9" not in second
    plain = read(PLAIN)
    stock = " ".join(map(str, pile_rules(plain, plain.rules.group("stock").first)))
    assert "onto the waste" in stock and "twice" in stock and "Build" not in stock


def test_a_pile_names_the_action_that_changes_it():
    game = solrun.load("crescent")
    *_, rotating = pile_rules(game, game.rules.group("tableau").first)
    assert str(rotating).startswith("Rotate: ") and rotating.render("ja").startswith("回転：")


def test_the_glossary_has_the_terms_in_both_languages():
    english = "rank suit table pile foundation tableau stock hand waste cell reserve space redeal"
    english += " available ascending descending alternating play won blocked"
    japanese = "位 マーク 場 山 台札 場札 手札 捨て札 くず札 札置き場 予備札 空席 札さらい"
    japanese += " 生きている 数上がり列 数下がり列 赤・黒交互 プレイ クリア 手詰まり"
    for language, wanted in ("en", english), ("ja", japanese):
        leads = [re.split("[:：]", text.render(language))[0] for text in glossary().paragraphs]
        assert set(wanted.split()) <= set(re.split("[ ,、（）]", " ".join(leads).lower()))


def test_other_names_are_those_that_the_reader_would_use():
    game = read(PLAIN.replace('"Plain"', '"Plain"\n    also called "Simple", "簡単", "かんたん"'))
    assert help_of(game, "en", "About the game") == "Also called Simple."
    assert help_of(game, "ja", "About the game") == "別名：Simple、簡単。"


def test_a_family_of_ones_own_keeps_its_name():
    assert family_name("Spider").render("ja") == "スパイダー"
    assert family_name("My {games}").render("ja") == "My {games}"


def test_the_command_shows_the_glossary_alone_or_after_a_game(run):
    status, shown, _ = run("rules", "--glossary", "--lang", "ja")
    assert status == 0 and shown.startswith("用語集\n")
    status, shown, _ = run("rules", "golf", "--glossary")
    assert status == 0 and shown.startswith("Golf\n") and "\n\nGlossary\n" in shown
