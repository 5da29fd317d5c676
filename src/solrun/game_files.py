"""The files of the shipped games and the user's own, by id.

A game that ships later must take nothing away, so it gives way to the user's and to a plugin's.
The games of the first release need not ask the plugins, which would mean importing them all.
"""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import Literal

from solrun import games
from solrun.plugins import GAME_ID

from .folders import games_folder

SHIPPED = Path(games.__path__[0])
Origin = Literal["shipped", "user", "plugin"]
Files = dict[str, tuple[Path, Origin]]


def settled_files() -> Files:
    """The games whose ids no plugin can take."""
    return first_files() | own_files()


def own_files() -> Files:
    return _by_id(games_folder(), "user")


def first_files() -> Files:
    return {key: (SHIPPED / f"{key}.sol", "shipped") for key in sorted(first_ids())}


def fallback_file() -> Path:
    """The game to lay out when none is chosen. No game that is added later can take its place."""
    return SHIPPED / f"{min(first_ids())}.sol"


def shipped_files() -> Files:
    return _by_id(SHIPPED, "shipped")


def shipped_file(game_id: str) -> Path | None:
    """This looks at one file, however many games there are."""
    is_there = GAME_ID.fullmatch(game_id) and os.path.isfile(SHIPPED / f"{game_id}.sol")  # noqa: PTH113
    return SHIPPED / f"{game_id}.sol" if is_there else None


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == SHIPPED.resolve()


@cache
def first_ids() -> frozenset[str]:
    lines = Path(__file__).with_name("first_games.txt").read_text("utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


def games_in(folder: Path) -> list[Path]:
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except (OSError, ValueError):
        return []
    return [folder / name for name in names if name.lower().endswith(".sol") and name[0] != "."]


def _by_id(folder: Path, origin: Origin) -> Files:
    return {path.stem: (path, origin) for path in games_in(folder)}
