"""Rates the games that ship, and writes src/solrun/ratings.csv.

    python scripts/rate_games.py                  the games that are new or whose rules have changed
    python scripts/rate_games.py --effort 4 GAME...       these again, with four times the deals
    python scripts/rate_games.py --afresh         all of them, as after training the general net

The table is written after each game, so the first form goes on from where any run was stopped.
"""

import argparse
import csv
import sys
from io import StringIO

import solrun
from solrun.core import SolrunError
from solrun.game_files import SHIPPED
from solrun.ratings import TABLE, Rating, rate, read_ratings
from solrun.storage import write_whole


def write_ratings(ratings):
    writer = csv.writer(text := StringIO(), lineterminator="\n")
    writer.writerow(["game", *Rating._fields])
    writer.writerows([game, *rating] for game, rating in sorted(ratings.items()))
    write_whole(TABLE, [text.getvalue()])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--afresh", action="store_true")
    given = parser.parse_args()
    paths = {path.stem: path for path in sorted(SHIPPED.glob("*.sol"))}
    ratings = {} if given.afresh else read_ratings(TABLE)
    ratings = {name: rating for name, rating in ratings.items() if name in paths}
    for name in given.games or paths:
        game = solrun.load(paths[name])
        if given.games or name not in ratings or ratings[name].rules != game.rules.fingerprint:
            try:
                ratings[name] = rate(game, given.effort)
            except SolrunError as error:
                print(f"{name}: {error}", file=sys.stderr)
                continue
            print(name, *ratings[name][1:], flush=True)
            write_ratings(ratings)
    write_ratings(ratings)


if __name__ == "__main__":
    main()
