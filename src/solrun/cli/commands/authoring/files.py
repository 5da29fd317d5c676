"""The files that a folder on the command line stands for."""

from __future__ import annotations

import os
from pathlib import Path

from solrun.core import SolrunError, listing

from . import say


def files_under(folder: Path, *suffixes: str) -> list[Path]:
    """At any depth, passing over hidden files and folders."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += [path for path in paths if path.suffix.lower() in suffixes]
    if not found:
        raise SolrunError(say("files.none", folder=folder, kinds=listing(suffixes, "or")))
    return sorted(found)
