"""What can go wrong, each with a reason that can be shown in either language."""

from __future__ import annotations

import os
import sys

from .model.form import Place
from .text import Text, say


class SolrunError(ValueError):
    """The input is at fault. `reason.render(language)` says how."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class RulesError(SolrunError):
    """A game cannot be found, or its rules are faulty."""


class Unsettled(RulesError):
    """The automatic steps go on for ever. `place` is one that still changes the table."""

    place: Place | None = None


class PositionError(SolrunError):
    """A position or a deal number does not belong to the game."""


class IllegalMove(SolrunError):
    """The rules refuse a move."""


class MalformedMove(IllegalMove):
    """Some text names no move at all."""


class PluginError(RulesError):
    """A plugin is missing or misbehaves."""

    def __init__(self, plugin: str, cause: Text) -> None:
        super().__init__(say("plugin.failed", plugin=plugin, cause=cause))
        self.args = (plugin, cause)
        self.plugin = plugin
        self.cause = cause

    def __str__(self) -> str:
        return str(self.reason)


def cause_of(error: OSError) -> Text:
    """Why a file could not be read or written, in the player's language where that is known."""
    from errno import errorcode

    name = errorcode.get(error.errno or 0)
    if name == "EINVAL" and set(str(error.filename)) & set('<>"|?*'):
        return say("cause.bad_sign")
    key = f"cause.{'EISDIR' if name == 'EACCES' and _met_a_folder(error) else name}"
    return say(key) if key in say.entries() else say("cause.other", cause=error.strerror or error)


def _met_a_folder(error: OSError) -> bool:
    """Windows denies permission to open a folder as a file, or to move a file over one."""
    path = error.filename2 if getattr(error, "winerror", None) else error.filename
    return sys.platform == "win32" and isinstance(path, str) and os.path.isdir(path)  # noqa: PTH112
