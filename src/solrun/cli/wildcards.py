"""Wildcards on the command line."""

from __future__ import annotations

import glob
import os


def with_wildcards_expanded(names: list[str]) -> list[str]:
    """Windows' shells leave that to the program. A name that matches nothing stays as it is."""
    expanded = []
    for name in names:
        # Brackets are common in the names of files, and are no wildcard on Windows.
        pattern = name.replace("[", "[[]")
        found = [] if os.path.lexists(name) else sorted(glob.glob(pattern))  # noqa: PTH207
        expanded += found or [name]
    return expanded
