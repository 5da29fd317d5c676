"""The nets' files: the general ones, those that ship for single games, and the user's own.

A game's file is named by the fingerprint of its rules, so it never serves rules that have changed.
"""

from __future__ import annotations

import json
import logging
from array import array
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from solrun.core import Game, SolrunError
from solrun.folders import home

from ..engine.subset import LANES, columns_of
from ..inference.reading import per_game
from .kernel.layout import FEATURES, features
from .knowledge import unseen_count, view
from .words import say

FORMAT = 1
_USUAL_PER_MOVE = 600
SHIPPED = Path(__file__).with_name("weights")
GENERAL, GENERAL_OPEN = SHIPPED / "general.json", SHIPPED / "general-open.json"
_ROWS = {name: row for row, name in enumerate(columns_of(features))} | {"outputs": FEATURES}


class Net(NamedTuple):
    """`weights` are as the kernel holds them. `practice` is the positions that trained them.

    `seconds` is how far an unfinished training has come. A line's logit is lessened by `per_move`
    for each of its moves.
    """

    weights: bytes
    practice: int = 0
    seconds: float = 0
    per_move: int = _USUAL_PER_MOVE


def net_for(game: Game) -> Net:
    """The user's own for these rules, else the one that ships for them, else the general one."""
    own, shipped = own_file(game), shipped_file(game)
    if own.is_file() and (net := _readable(own, own.stat().st_mtime_ns)):
        return net
    return _shipped(shipped) if shipped.is_file() else general_net(game)


def general_net(game: Game) -> Net:
    return _shipped(general_file(game))


@per_game
def general_file(game: Game) -> Path:
    """A net that has learnt to dig for unseen cards does worse where there are none."""
    return GENERAL if unseen_count(view(game.deal(1))) else GENERAL_OPEN


def own_file(game: Game) -> Path:
    return home() / "weights" / shipped_file(game).name


def shipped_file(game: Game) -> Path:
    return SHIPPED / f"{game.rules.fingerprint}.json"


@lru_cache(maxsize=8)
def _readable(path: Path, changed: int) -> Net | None:
    try:
        return read_net(path)
    except SolrunError as error:
        logging.getLogger("solrun").warning("%s", error.reason)
        return None


@lru_cache(maxsize=8)
def _shipped(path: Path) -> Net:
    return read_net(path)


def net_of(rows: Mapping[str, list[int]]) -> Net:
    """A feature that has no row counts for nothing, so files outlive the adding of features."""
    weights = array("i", bytes(4 * LANES * (FEATURES + 1)))
    for name, row in rows.items():
        if len(row) != LANES:
            raise ValueError(name)
        weights[LANES * _ROWS[name] : LANES * (_ROWS[name] + 1)] = array("i", row)
    return Net(weights.tobytes())


def halfway(net: Net, other: Net) -> Net:
    """It means something only if one was trained on from the other."""
    pairs = zip(*(memoryview(each.weights).cast("i") for each in (net, other)), strict=True)
    weights = array("i", [sum(pair) // 2 for pair in pairs]).tobytes()
    return net._replace(weights=weights, per_move=(net.per_move + other.per_move) // 2)


def rows_of(net: Net) -> dict[str, list[int]]:
    weights = memoryview(net.weights).cast("i")
    rows = {name: weights[LANES * n : LANES * (n + 1)].tolist() for name, n in _ROWS.items()}
    return {name: row for name, row in rows.items() if any(row)}


def read_net(path: Path) -> Net:
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        if data["format"] > FORMAT:
            raise SolrunError(say("weights.newer", path=path))
        numbers = data["practice"], data["seconds"], data.get("per move", _USUAL_PER_MOVE)
        if not all(0 <= each < 1 << 40 for each in numbers):
            raise ValueError
        return Net(net_of(data["weights"]).weights, int(numbers[0]), numbers[1], int(numbers[2]))
    except OSError as error:
        raise SolrunError(say("weights.unreadable", path=path, cause=error.strerror)) from error
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise SolrunError(say("weights.damaged", path=path)) from None


def written(net: Net, game: str) -> str:
    """`game` only tells a reader whose weights these are."""
    history = {"practice": net.practice, "seconds": round(net.seconds, 1), "per move": net.per_move}
    heading = json.dumps({"format": FORMAT, "game": game, **history})
    rows = (f'"{name}":[{",".join(map(str, row))}]' for name, row in rows_of(net).items())
    return heading[:-1] + ', "weights": {\n' + ",\n".join(rows) + "}}\n"
