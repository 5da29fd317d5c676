"""Where the user's files are kept."""

from __future__ import annotations

import os
from pathlib import Path


def home() -> Path:
    """The folder of saves, statistics, settings and the user's own games. It may not exist yet."""
    if chosen := os.environ.get("SOLRUN_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("solrun", appauthor=False)


def games_folder() -> Path:
    """My games."""
    return home() / "games"


def plugin_folder() -> Path:
    """Each Python file or package in it is a plugin. The standalone program has no others."""
    return home() / "plugins"
