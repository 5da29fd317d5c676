"""Hints: honest, repeatable, never circular, and better than chance."""

import pickle
from random import Random

import pytest
from shipped_games import SOME_GAMES

import solrun
from solrun.core import FACE_DOWN, Position
from solrun.solver import advice, trail
from solrun.solver.player import foresight, knowledge, planning, scoring
from solrun.solver.player.hinting import is_stuck

LIBRARY = solrun.Library(outside_plugins=False)
CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]


def forget():
    for remembering in planning.plan_from, planning.winning_plan, knowledge._followed:
        remembering.cache_clear()


@pytest.fixture
def hasty(monkeypatch):
    """A tenth of the work, for tests of what must hold however good the hint is."""
    for name in "_LONG_SEARCH", "_SHORT_SEARCH", "_LOOK_AHEAD":
        monkeypatch.setattr(planning, name, getattr(planning, name) // 10)
    for name in "THOUGHTFUL", "WITH_TRIALS":
        effort = getattr(foresight, name)._replace(most_judged=1500, trial_work=1000)
        monkeypatch.setattr(foresight, name, effort)
    monkeypatch.setattr(scoring, "_MOVES_PLAYED_OUT", 100)
    forget()
    yield
    forget()


def followed(position, history=(), most=1000):
    positions = [*history, position]
    while move := solrun.hint(positions[-1], positions[:-1]):
        positions.append(positions[-1].play(move))
        assert len(positions) < most
    return positions


def at_random(position, moves, chance):
    positions = [position]
    while len(positions) <= moves and (legal := positions[-1].legal_moves()):
        positions.append(positions[-1].play(chance.choice(legal)))
    return positions


def rearranged(positions, chance):
    """The same play with another seed, and the cards that never showed changed about."""
    hidden = [set(b"".join(position.piles)) for position in positions]
    shown = {card for cards in hidden for card in cards if card < FACE_DOWN}
    unseen = sorted(
        {card for card in hidden[0] if card >= FACE_DOWN} - {c | FACE_DOWN for c in shown}
    )
    counts = b"".join(positions[0].piles).count
    # Two jokers cannot change places with a card of which there is one.
    unseen.sort(key=counts)
    others = sorted(chance.sample(unseen, len(unseen)), key=counts)
    exchange = bytes.maketrans(bytes(unseen), bytes(others))
    return [
        Position(p.game, tuple(pile.translate(exchange) for pile in p.piles), p.values, p.seed * 3)
        for p in positions
    ]


def table(name, rest, **groups):
    """A position with every other card face down beneath the first pile of `rest`."""
    piles = {group: [pile.split() for pile in given] for group, given in groups.items()}
    used = {card.strip("<>") for given in piles.values() for pile in given for card in pile}
    piles[rest][0][:0] = [f"<{card}>" for card in CARDS if card not in used]
    return solrun.load(name).position({"piles": piles})


@pytest.mark.parametrize("name", SOME_GAMES)
def test_a_hint_is_legal_new_and_blind_to_unseen_cards(name, hasty):
    chance = Random(name)
    positions = at_random(LIBRARY.load(name).deal(5), 6, chance)
    for count in 1, len(positions):
        *history, position = positions[:count]
        move = solrun.hint(position, history)
        if move:
            assert move in position.legal_moves()
            assert position.play(move).key not in {each.key for each in history}
        forget()
        *history, position = rearranged(positions[:count], chance)
        assert solrun.hint(position, history) == move


def test_a_hint_is_the_same_for_a_copy_of_the_game_and_with_nothing_remembered():
    positions = followed(solrun.load("freecell").deal(3))
    copies = pickle.loads(pickle.dumps(positions))
    for step in 40, 7:
        for remembers in True, False:
            assert copies[step].play(solrun.hint(copies[step], copies[:step])) == copies[step + 1]
            if remembers:
                forget()


def test_following_hints_wins_freecell_without_wandering():
    game = solrun.load("freecell")
    plays = [followed(game.deal(number), most=200) for number in range(101, 106)]
    assert sum(positions[-1].outcome == "won" for positions in plays) >= 4


def test_hints_win_after_the_players_own_moves_too():
    game, wins = solrun.load("freecell"), 0
    for number in range(1, 4):
        *history, position = at_random(game.deal(number), 2, Random(number))
        positions = followed(position, history, most=300)
        assert len({each.key for each in positions[2:]}) == len(positions) - 2
        wins += positions[-1].outcome == "won"
    assert wins >= 2


@pytest.mark.parametrize("name", ["klondike-three", "canfield", "la-belle-lucie", "crescent"])
def test_following_hints_comes_to_an_end_without_a_repeat(name, hasty):
    positions = followed(solrun.load(name).deal(2))
    assert len({each.key for each in positions}) == len(positions) > 3


def test_hints_use_up_spaces_to_turn_a_card_or_to_deal_a_row():
    game = solrun.load("will-o-the-wisp")
    spaces = ["<2C> KS KH 9D 5C", "", "", "", "", "KD 3H", "KC 3D"]
    for tableau, aim in (spaces, "turns up"), (["KS 9D", "KH 5C", "", "", "", *spaces[5:]], "deal"):
        start = table(game.id, "stock", tableau=tableau, stock=[""])
        positions = [start]
        while knowledge.unseen_count(knowledge.view(positions[-1])) == knowledge.unseen_count(
            knowledge.view(start)
        ):
            positions.append(positions[-1].play(solrun.hint(positions[-1], positions[:-1])))
        stock = game.rules.group("stock").first
        assert (positions[-1].piles[stock] != start.piles[stock]) == (aim == "deal")


def test_hints_go_on_where_the_kernel_cannot_run(monkeypatch, hasty):
    monkeypatch.setattr(planning, "compilable", lambda _: None)
    positions = followed(solrun.load("golf").deal(1))
    assert positions[-1].outcome != "playing" and len(positions) > 20


def test_the_stock_is_known_on_the_second_pass_even_where_it_only_showed_in_passing():
    positions = trail(solrun.load("klondike-three").deal(1), ["deal"] * 8 + ["redeal", "deal"])
    known = knowledge.recalled(map(knowledge.view, positions))
    stock = positions[0].game.rules.group("stock").first
    assert set(known[0].piles[stock]) == {knowledge.UNSEEN}
    assert known[-1].piles[stock] == positions[-1].piles[stock]
    assert knowledge.unseen_count(known[-1]) == 21
    by_steps = knowledge.recalled(map(knowledge.view, positions[:-2] + positions[-1:]))
    assert by_steps[-1] == known[-1]


def test_a_perfect_memory_needs_about_83_clicks_and_none_is_lucky():
    game = solrun.load("concentration")
    ends = [followed(game.deal(number))[-1] for number in range(1, 4)]
    assert all(end.outcome == "won" and 70 <= end.score <= 92 for end in ends)


def test_a_scored_game_is_played_for_points():
    royal = ["TS", "JS", "QS", "KS", "", "2C", "4D", "7H", "9C", ""]
    position = table("poker-solitaire", "stock", tableau=royal, stock=["AS"])
    assert position.game.piles[solrun.hint(position).target].name == "t5"


KINGS = ["KC", "KD", "KH", "KS", "3C", "3D", "3H"]


@pytest.mark.parametrize("stock", ["<5C> <9C>", "<9C> <5C>"])
def test_endless_turning_ends_in_no_hint_and_is_proved_only_when_all_has_been_seen(stock):
    positions = followed(table("klondike-standard", "tableau", tableau=KINGS, stock=[stock]))
    assert len(positions) == 3 and positions[-1].legal_moves()
    assert [is_stuck(positions[n], positions[:n]) for n in range(3)] == [False, False, True]
    assert advice(positions) == (None, True)


def test_a_card_missed_in_the_stock_is_gone_back_for_though_no_hint_leads_there():
    start = table("klondike-standard", "tableau", tableau=KINGS, stock=["<5C> <AC>"])
    positions = trail(start, ["deal", "deal"])
    assert solrun.hint(positions[-1], positions[:-1]) is None
    assert advice(positions) == ("redeal", False)


@pytest.mark.parametrize("name", ["freecell", "klondike-three", "beleaguered-castle", "yukon"])
def test_no_position_on_the_way_to_a_win_is_called_stuck(name):
    game = solrun.load(name)
    results = ((game.deal(n), solrun.solve(game.deal(n), nodes=3000)) for n in range(1, 30))
    start, result = next(each for each in results if each[1].moves)
    positions = trail(start, map(str, result.moves))
    assert not any(is_stuck(each, positions[:n]) for n, each in enumerate(positions))


def test_a_pass_that_only_reorders_the_stock_does_not_end_the_hints():
    """The solver's first win here has one, which a hint would take for going round."""
    position, history = solrun.load("amazons").deal(1001), []
    while move := solrun.hint(position, history):
        history.append(position)
        position = position.play(move)
    assert position.outcome == "won"
