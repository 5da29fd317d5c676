"""How often hints win, against play at random, and how long the slowest hint takes.

    python benchmarks/hints.py wins [--deals N] [--first N] [--general] GAME...
    python benchmarks/hints.py time [GAME...]

`--general` uses the general net even for a game that has weights of its own.
`time` asks with nothing remembered, at the deal and after moves at random, which is the dearest
case: the plans made from earlier in the history are made in vain. The aim is half a second.
"""

import argparse
import time
from random import Random
from statistics import mean, median

import solrun
from solrun.solver.player import knowledge, nets, planning

MOST_MOVES = 1000


def at_random(position, history, chance):
    """Like a hint, it never goes back to an earlier position."""
    seen = {each.key for each in history}
    moves = [move for move in position.legal_moves() if position.play(move).key not in seen]
    return chance.choice(moves) if moves else None


def played(position, choose, most=MOST_MOVES):
    history = []
    while len(history) < most and (move := choose(position, history)):
        history.append(position)
        position = position.play(move)
    return position, history


def summary(plays):
    lengths = [len(history) for end, history in plays if end.outcome == "won"]
    words = f"{len(lengths)}/{len(plays)} won"
    if plays[0][0].score is not None:
        return f"{words}, mean score {mean(end.score for end, _ in plays):.0f}"
    return f"{words}, median {median(lengths):.0f} moves" if lengths else words


def compare_wins(games, deals):
    chance = Random(0)
    for game in games:
        began = time.process_time()
        hinted = [played(game.deal(number), solrun.hint) for number in deals]
        each = (time.process_time() - began) / max(1, sum(len(moves) for _, moves in hinted))
        unaided = [played(game.deal(n), lambda *now: at_random(*now, chance)) for n in deals]
        print(f"{game.id:20} hints {summary(hinted)}, {each * 1000:.0f} ms each;", end=" ")
        print(f"at random {summary(unaided)}", flush=True)


def time_hints(games, deal):
    chance, slowest = Random(0), {}
    for game in games:
        for moves in 0, 12, 60:
            position, history = played(game.deal(deal), lambda *now: at_random(*now, chance), moves)
            for remembering in planning.plan_from, planning.winning_plan, knowledge._followed:
                remembering.cache_clear()
            began = time.process_time()
            solrun.hint(position, history)
            slowest[game.id] = max(slowest.get(game.id, 0), time.process_time() - began)
    print(f"the slowest of 3 hints takes {median(slowest.values()):.2f} s in the median game")
    for name in sorted(slowest, key=slowest.get, reverse=True)[:8]:
        print(f"{name:20} {slowest[name]:.2f} s")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=["wins", "time"])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--general", action="store_true")
    given, library = parser.parse_intermixed_args(), solrun.Library()
    games = [library.load(name) for name in given.games or [e.id for e in library.entries()]]
    if given.general:
        nets.net_for = nets.general_net
    if given.measure == "wins":
        compare_wins(games, range(given.first, given.first + given.deals))
    else:
        time_hints(games, given.first)


if __name__ == "__main__":
    main()
