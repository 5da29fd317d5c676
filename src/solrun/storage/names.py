"""The names under which a game's saves and records are kept."""

from __future__ import annotations

import os
import re
from pathlib import Path
from zlib import crc32

from solrun.core import Game
from solrun.plugins import Plugins

from ..choices import choice_of
from ..folders import games_folder
from ..game_files import is_shipped, settled_files


def is_mine(path: Path) -> bool:
    """Whether a file is in My games."""
    return path.parent.resolve() == games_folder().resolve()


def is_everyones(game: Game) -> bool:
    """Whether it comes with solrun or with a plugin, so that its id finds it anywhere."""
    files = game.rules.files
    return not files or is_shipped(Path(files[0])) or bool(supplier(game))


def own_file(game: Game) -> Path | None:
    """The game's file, if its id alone would not find it."""
    if not game.rules.files or supplier(game):
        return None
    file = Path(game.rules.files[0]).resolve()
    return None if is_shipped(file) or is_mine(file) else file


def supplier(game: Game) -> str | None:
    """The plugin that put this game in the catalogue."""
    if not game.rules.files or not isinstance(game.registry, Plugins):
        return None
    file = Path(game.rules.files[0]).resolve()
    plugin = game.registry.supplier_of(file)
    return None if plugin and file.stem in settled_files() else plugin


def name_of(game: Game) -> str:
    """What loads this game again from any folder: its id, or else its file."""
    return str(own_file(game) or game.id)


def folder_name(game: Game) -> str:
    """Two files of one name in different folders are different games, with their own saves.

    So is each choice of options.
    """
    folder = folder_of(game.id, name_of(game))
    choice = "".join(f"+{key}={value}" for key, value in sorted(choice_of(game).items()))
    if re.fullmatch(r"[a-z0-9_+=-]{0,80}", choice):
        return folder + choice
    from hashlib import sha256

    return f"{folder}+{sha256(choice.encode()).hexdigest()[:16]}"


def folder_of(game_id: str, name: str) -> str:
    """The folder of a game with its usual options, given what `name_of` calls it."""
    plain = re.sub(r"[^a-z0-9_-]", "_", game_id)[:60]
    return plain if name == plain else f"{plain}-{crc32(os.fsencode(name)):08x}"
