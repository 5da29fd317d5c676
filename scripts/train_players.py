"""Trains the weights that ship, in src/solrun/solver/player/weights. It needs numpy.

    python scripts/train_players.py games --seconds 60 GAME...
    python scripts/train_players.py plain --seconds 5 GAME...
    python scripts/train_players.py prune --seconds 10 GAME...
    python scripts/train_players.py general --seconds 300 GAME...

`games` trains each on from the weights that it has, and keeps the result only if it does better on
other deals. `plain` tries common sense alone, which in a very long game can beat a net with only
minutes of practice. `prune` deletes a game's weights if the general net does better.

`general` trains on the general net that serves the first game named, over all of them. Follow it
with `polish_player.py`, `prune` and `rate_games.py --afresh`.
"""

import argparse

import solrun
from solrun.core import SolrunError
from solrun.solver.player import nets
from solrun.solver.player.learning import with_common_sense
from solrun.solver.player.training import lessons, tempered, trial


def trained(games, net, seconds):
    for lesson in lessons(games, net, seconds):
        net = lesson.net
    return net._replace(seconds=0)


def train_own(game, seconds, is_plain):
    path = nets.shipped_file(game)
    old = nets.read_net(path) if path.exists() else nets.general_net(game)
    new = with_common_sense()
    if not is_plain:
        new = tempered(game, trained([game], old, 0.6 * seconds), old, 0.15 * seconds)
    result = trial(game, new, old, seconds if is_plain else 0.25 * seconds)
    if result.is_passed:
        path.write_text(nets.written(new, game.id), encoding="utf-8")
    now, before = (sum(each.is_won for each in played) for played in result)
    verdict = "kept" if result.is_passed else "not kept"
    print(f"{game.id}: {now} won against {before}, of {len(result.new)}; {verdict}", flush=True)


def train_general(games, seconds):
    net = with_common_sense(trained(games, nets.general_net(games[0]), seconds))
    names = " ".join(sorted(game.id for game in games))
    nets.general_file(games[0]).write_text(nets.written(net, names), encoding="utf-8")


def prune(game, seconds):
    path, general = nets.shipped_file(game), nets.general_net(game)
    if path.exists() and trial(game, general, nets.read_net(path), seconds).is_passed:
        path.unlink()
        print(f"{game.id}: deleted", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("net", choices=["games", "plain", "prune", "general"])
    parser.add_argument("games", nargs="+")
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_intermixed_args()
    if given.net == "general":
        train_general([*map(solrun.load, given.games)], given.seconds)
        return
    for name in given.games:
        try:
            if given.net == "prune":
                prune(solrun.load(name), given.seconds)
            else:
                train_own(solrun.load(name), given.seconds, given.net == "plain")
        except SolrunError as error:
            print(f"{name}: {error}", flush=True)


if __name__ == "__main__":
    main()
