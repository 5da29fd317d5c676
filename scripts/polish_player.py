"""Adjusts the linear weights of general.json by what wins deals of the games that it learnt from.

    python scripts/polish_player.py --seconds 600

Self-play teaches a net what each position is worth, and over hundreds of games it gets that only
roughly right. Here each deal is played twice, with most of these weights nudged at random one way
and then the other, and they move a little towards the better play.
"""

import argparse
import json
import os
import time
from array import array
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from random import Random
from statistics import fmean

import solrun
from solrun.solver.engine.subset import LANES, columns_of
from solrun.solver.player import nets
from solrun.solver.player.foresight import effort_for
from solrun.solver.player.kernel.layout import UNIT, features
from solrun.solver.player.training import HASTY, practice_seat

# In hundredths of a logit: about enough to change a close choice.
NUDGES = {
    **{"left": 3, "uses_left": 10, "home_spread": 2, "turned_up": 8, "dealt": 2, "drawn": 10},
    **{"shuffled": 15, "down": 5, "down_squared": 0.4, "over_down": 0.7, "stacked": 2, "spaces": 6},
    **{"any_space": 6, "cells_filled": 4, "reserved": 3, "fewest_heads": 3, "built": 2, "runs": 3},
    **{"heads": 3, "heads_movable": 3, "wants_unseen": 1.5, "blocks": 1.5, "buries": 0.3},
    **{"heads_block": 2, "must_block": 2, "breaks_by_end": 1.5, "chained": 2, "depth_of_due": 0.7},
    **{"due_unseen": 2, "stuck": 1, "roomless": 1, "stock_known": 2, "in_reach_wanted": 2},
    **{"barred": 1, "waste": 2, "waste_blocks": 1.5, "waste_playable": 6, "burden": 1, "mated": 3},
    **{"ranks_squared": 1, "down_piles": 5, "whole_piles": 4, "runs_squared": 0.4, "top_runs": 1.5},
    **{"heads_hostless": 3, "guards_movable": 4, "guards_hosts_unseen": 1.5, "wants": 1.5},
    **{"piles_in_order": 3, "room": 0.4, "nearly_chained": 2, "chains_unseen": 1, "earliness": 0.3},
    **{"bottoms_early": 0.6, "tops_late": 0.6, "depth_of_next": 0.6, "due_on_top": 3, "doomed": 4},
    **{"in_reach": 2, "waste_built": 3, "waste_depth_of_soon": 0.3, "available": 4, "orphans": 4},
    **{"nearly_mated": 2, "homes_empty": 6},
}
PLACES = [LANES * [*columns_of(features)].index(name) for name in NUDGES]
RATE, FIRST_DEAL, USUAL_WORK = 0.03, 20_000_000, 3000


def moved(net, steps):
    weights = array("i", net.weights)
    for place, nudge, step in zip(PLACES, NUDGES.values(), steps, strict=True):
        weights[place] += round(UNIT * nudge * step / 100)
    return net._replace(weights=weights.tobytes())


def polished(names, seconds, seed):
    """How many nudges to move each weight by: the mean over the later half of the time."""
    chance, net = Random(seed), nets.read_net(nets.GENERAL)
    games = [game for game in map(solrun.load, names) if nets.general_file(game) == nets.GENERAL]
    seats, costs = [*map(practice_seat, games)], [1.0] * len(games)
    efforts = [effort_for(game, net)._replace(**HASTY) for game in games]
    steps, later, began = [0.0] * len(NUDGES), [], time.process_time()
    while (spent := time.process_time() - began) < seconds:
        # Long games are played less often, or they would take all the time.
        [index] = chance.choices(range(len(games)), [cost**-0.5 for cost in costs])
        ways, worths = [chance.choice((-1, 0, 1)) for _ in steps], []
        deal = FIRST_DEAL + chance.randrange(FIRST_DEAL)
        for sign in 1, -1:
            tried = moved(net, [step + sign * way for step, way in zip(steps, ways, strict=True)])
            seats[index].use(tried, efforts[index])
            played = seats[index].play_deal(deal)
            worths.append((played.is_won + played.progress) / 2)
            costs[index] = max(1, (costs[index] + played.work / USUAL_WORK) / 2)
        gain = RATE * (worths[0] - worths[1])
        steps = [step + gain * way for step, way in zip(steps, ways, strict=True)]
        if 2 * spent > seconds:
            later.append(steps)
    return [*map(fmean, zip(*later, strict=True))]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=float, default=600, help="on each core")
    seconds, cores = parser.parse_args().seconds, os.cpu_count()
    names = json.loads(nets.GENERAL.read_text(encoding="utf-8"))["game"]
    with ProcessPoolExecutor(cores) as pool:
        seeds = [Random().random() for _ in range(cores)]
        found = [*pool.map(polished, repeat(names.split()), repeat(seconds), seeds)]
    for name, steps in zip(NUDGES, zip(*found, strict=True), strict=True):
        print(f"{name:18}", *(f"{step:+5.1f}" for step in steps))
    net = moved(nets.read_net(nets.GENERAL), [*map(fmean, zip(*found, strict=True))])
    nets.GENERAL.write_text(nets.written(net, names), encoding="utf-8")


if __name__ == "__main__":
    main()
