"""The folder of the player's own games."""

from __future__ import annotations

import re
from itertools import chain, count
from pathlib import Path
from unicodedata import normalize

from solrun.core import SolrunError, cause_of, listing

from ..folders import games_folder, home
from ..game_files import games_in
from ..library import Library
from ..spelling import folded
from .disk import Disk, move, say, write_new
from .drafts import DRAFTS

_LONGEST_ID = 48
_DEVICE = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]")


def is_device(name: str) -> bool:
    """Windows takes a few names for devices, whatever suffix follows."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0].lower()))


def file_name(name: str) -> str:
    """A name that every system takes, made of any title or id: "My Game!" gives my-game.sol."""
    words = re.findall(r"\w+", re.sub("['’]", "", normalize("NFKC", name).lower()))
    stem = "-".join(words)[:_LONGEST_ID].rstrip("-")
    return f"{stem}.sol" if stem and not is_device(stem) else f"{stem or 'my'}-game.sol"


def add_game(name: str, text: str, library: Library) -> Path:
    """Write a new file, numbered if its name would replace or hide another game's.

    Raises `SolrunError`.
    """
    folder, stem = games_folder(), Path(file_name(name)).stem
    taken = {folded(each) for entry in library.entries() for each in entry.names}
    taken |= {folded(path.stem) for path in (*games_in(folder), *home().glob(f"{DRAFTS}/*.txt"))}
    ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
    path = folder / f"{next(each for each in ids if folded(each) not in taken)}.sol"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_new(path, text.encode(errors="replace"))
    except OSError as error:
        raise SolrunError(say("save.cannot_write", path=path, cause=cause_of(error))) from error
    return path


def remove_game(path: Path, library: Library, disk: Disk) -> Path:
    """Set the file aside, and say where. Raises `SolrunError`, as when other games extend it."""
    heirs = [each for each in library.entries() if each.origin == "user"]
    if titles := [each.about.title for each in heirs if path.stem in each.parents[:1]]:
        raise SolrunError(say("my_games.has_heirs", games=listing(titles)))
    try:
        move(path, aside := disk.aside(path))
    except OSError as error:
        raise SolrunError(say("file.fault", path=path, reason=cause_of(error))) from error
    return aside
