"""In every game, every kind of move can be made in each way, and the canvas keeps up."""

import random
from itertools import count, cycle

from shipped_games import RARER_FORMS, WON_GAMES, one_in, recorded_win

import solrun
from solrun.core import Playthrough, move_words
from solrun.ui.gestures import Grip


def settle_question(player, move):
    if player.question:
        player.answer(player.window.theme.words(move_words(player.position, move)))


def second_pile(move):
    return move.partner if move.target is None else move.target


def press_button(player, move):
    rules = [rule for rule in player.position.game.rules.moves if rule.action or rule.label]
    place = sum(1 + rule.many_at_once for rule in rules[: rules.index(move.rule)])
    player.keys(f"Key-{place + 1}")


def gather(player, move, piles):
    """Shift keeps a smaller set from going first."""
    for pile in piles:
        player.click(pile, shift=pile != piles[-1])
    return settle_question(player, move)


def by_clicks(player, move):
    if move.source is None:
        return press_button(player, move)
    if move.others:
        return gather(player, move, (move.source, *move.others))
    if second_pile(move) is None:
        player.click(move.source, move.depth)
    else:
        if not move.rule.preselected:
            plays_at_once = player.window.input.controls.choices.at_one_click(
                Grip(move.source, move.depth)
            )
            player.click(move.source, move.depth, shift=bool(plays_at_once))
        player.click(second_pile(move))
    return settle_question(player, move)


def by_quick_click(player, move):
    """One click on the place, or a double click on the card, wherever that means this move."""
    choices = player.window.input.controls.choices
    if move.target is None or move.rule.preselected:
        return by_clicks(player, move)
    ends = Grip(move.source, move.depth), choices.top_of(move.target)
    grip, place = map(player.table.with_buried, ends)
    if choices.only_move_to(place) == [move] and not choices.stock_actions(move.target):
        return player.click(move.target)
    if choices.obvious(grip) != [move] or choices.at_one_click(grip):
        return by_clicks(player, move)
    point = player.point(move.source, move.depth)
    for time in 1000, 1100:
        player.send("<ButtonPress-1>", point, time=time)
        player.send("<ButtonRelease-1>", point, time=time)
    return settle_question(player, move)


def by_dragging(player, move):
    if move.source is None:
        return press_button(player, move)
    if move.others:
        return by_clicks(player, move)
    other = second_pile(move)
    player.drag(move.source, move.depth, (-500, -500) if other is None else other)
    return settle_question(player, move)


def by_keys(player, move):
    def tab_to(wanted):
        for _ in range(200):
            if player.window.input.cursor.grip == wanted:
                return
            player.keys("Tab")
        raise AssertionError(f"Tab never reaches {wanted}")

    if move.source is None:
        return press_button(player, move)
    if move.others:
        for pile in move.source, *move.others:
            tab_to(Grip(pile))
            player.keys("Return" if pile == move.others[-1] else "Shift-Return")
        return settle_question(player, move)
    other = second_pile(move)
    if other is None or not move.rule.preselected:
        tab_to(Grip(move.source, move.depth))
        player.keys("Return" if other is None else "Shift-Return")
    if other is not None:
        tab_to(Grip(other, min(1, len(player.position.piles[other]))))
        player.keys("space")
    return settle_question(player, move)


def test_every_kind_of_legal_move_can_be_made_in_every_way(player, all_games):
    """Moves that are alike in all that the controls can see are tried in one game only."""
    window, tried = player.open("klondike"), set()
    for game in *all_games, *map(solrun.load, RARER_FORMS):
        chance, position, played = random.Random(1), game.deal(3), []
        while len(played) < 30 and (moves := position.legal_moves()):
            for move in moves:
                if (shape := shape_of(position, move)) not in tried:
                    tried.add(shape)
                    if player.position.game is not game:
                        window.session.begin(Playthrough.dealt(game, 3))
                    catch_up(window.playthrough, played[len(player.played) :])
                    make_in_every_way(player, move)
            played.append((move := chance.choice(moves)).text)
            position = position.game.after(position, move)
    assert len(tried) > 50


def make_in_every_way(player, move):
    for way in by_clicks, by_dragging, by_keys:
        step = len(player.played)
        way(player, move)
        assert player.played[step:] == [move.text], (player.position.game, way.__name__)
        player.keys("Control-z")
    player.assert_canvas_shows_position()


def shape_of(position, move):
    ends, rule = (move.source, second_pile(move)), move.rule
    kinds = [pile is not None and position.game.piles[pile].group.kind for pile in ends]
    marks = rule.origin, rule.compulsory, rule.preselected, bool(rule.label), rule.many_at_once
    marks += (move.depth > move.count,)
    return move.kind, *kinds, *marks, *kind_of(position, move)[3:]


def kind_of(position, move):
    onto_card = move.target is not None and bool(position.piles[move.target])
    ends = (move.source, second_pile(move))
    groups = [pile is not None and position.game.piles[pile].group.name for pile in ends]
    return id(move.rule), *groups, onto_card, move.count > 1, move.source == move.target


def catch_up(playthrough, waiting):
    """Moves that are not under test go in one step, since the window redraws after each."""
    if waiting:
        playthrough.play(waiting[:])
        waiting.clear()


def test_recorded_wins_are_played_with_the_mouse(player, all_games):
    """The mouse makes the first move of each kind, and every fortieth up to the very last."""
    window = player.open("klondike")
    games = {game.id: game for game in all_games}
    assert WON_GAMES
    for game_id in one_in(4, WON_GAMES):
        game, (deal, moves) = games[game_id], recorded_win(game_id)
        window.session.begin(Playthrough.dealt(game, deal))
        position, waiting, tried = player.position, [], set()
        ways = cycle([by_clicks, by_dragging, by_quick_click])
        for left, text in zip(count(len(moves) - 1, -1), moves):
            move = position.move(text)
            kind, position = kind_of(position, move), game.after(position, move)
            if kind in tried and left % 40:
                waiting.append(text)
                continue
            tried.add(kind)
            catch_up(window.playthrough, waiting)
            (way := next(ways))(player, move)
            assert player.position == position, (game, text, way.__name__, player.notice)
        player.assert_canvas_shows_position()
        assert window.banner.winfo_ismapped(), game
        assert window.banner.heading.cget("text") in ("You won!", "The game is finished"), game


def test_after_a_storm_of_input_during_animations_the_canvas_shows_the_position(player, all_games):
    window = player.open("klondike", animations=True)
    for game in one_in(7, all_games):
        window.session.begin(Playthrough.dealt(game, 3))
        chance = random.Random(game.id)
        window.session.assist(one_click=chance.random() < 0.5, clear_runs=True)
        storm(player, window, chance)
        player.assert_canvas_shows_position()


def storm(player, window, chance):
    mouse = ["<ButtonPress-1>", "<B1-Motion>", "<ButtonRelease-1>", "<<ContextMenu>>", "<Motion>"]
    keys = ["Left", "Right", "Up", "Down", "Tab", "Return", "Escape", "f", "d", "Key-1", "Key-2"]
    keys += ["Control-z", "Control-y", "Control-r", "Control-n", "p", "m", "Shift-M"]
    keys += ["Control-z", "Control-plus", "s"]
    keys += ["F1", "Control-Down", "Control-f", "Key-7"]
    for number in range(1, 33):
        view, moves, luck = player.table.view, player.position.legal_moves(), chance.random()
        spot = player.table.spot_of(Grip(chance.choice(view.order)))
        if number == 18 and luck < 0.25:
            player.root.geometry(f"{chance.randrange(600, 900)}x{chance.randrange(450, 650)}")
        elif luck < 0.25 and moves:
            window.playthrough.play([chance.choice(moves)])
        elif luck < 0.5:
            player.keys(chance.choice(keys))
        else:
            for sequence in chance.choices(mouse, (3, 3, 3, 1, 1), k=2):
                player.send(sequence, (spot.x, spot.y), time=number * 150)
                spot = spot._replace(x=spot.x + chance.randrange(-60, 60))
        if player.question:
            player.answer(chance.choice(player.question))
        if number % 4 == 0:
            player.next_frame()
            player.root.update()
    player.send("<ButtonRelease-1>", (0, 0))
