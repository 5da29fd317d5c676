"""Opening a saved game from anywhere, and finding the rules that it was played by."""

from __future__ import annotations

import os
from pathlib import Path, PurePath
from typing import NamedTuple

from solrun.core import Game, Playthrough, RulesError, SolrunError, Text, cause_of
from solrun.dsl import decode

from ..folders import home
from ..library import Library
from .disk import say
from .save_format import Save, SaveError, read_save

_LARGEST_FILE = 2**25


class Opened(NamedTuple):
    """`carried` is the game's text, if the save brought one that the player does not have."""

    playthrough: Playthrough
    id: str
    seconds: float
    rules_changed: bool
    carried: str = ""

    def keep_rules(self) -> None:
        """Give a carried game its file. Raises `OSError`."""
        if self.carried:
            from .portable import keep_received

            keep_received(self.playthrough.game, self.carried)


def read_text(path: Path) -> str:
    """A file that the user names, in whichever encoding it was saved. Raises `SolrunError`."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise SolrunError(say("file.too_large"))
        return decode(data)
    except OSError as error:
        raise fault_in(path, cause_of(error)) from error
    except SolrunError as error:
        raise fault_in(path, error.reason) from error


def fault_in(path: Path, reason: Text) -> SolrunError:
    return SolrunError(say("file.fault", path=path, reason=reason))


def open_save(path: Path, library: Library) -> Opened:
    """Check every move of a saved game. Raises `SaveError`, and never changes the file."""
    try:
        text = read_text(path)
    except SolrunError as error:
        raise SaveError(error.reason) from error
    try:
        save = read_save(text)
        game, carried = _game_of(save, path, library)
        playthrough, fault = save.replay(game)
    except SolrunError as error:
        from ..installation import advice_on_missing_plugin

        reason = error.reason
        if advice := advice_on_missing_plugin(reason):
            reason = say("save.advised", reason=reason, advice=advice)
        raise SaveError(fault_in(path, reason).reason) from error
    rules_changed = save.has_other_rules(game)
    if fault:
        reason = say("save.other_rules", reason=fault) if rules_changed else fault
        raise SaveError(fault_in(path, reason).reason)
    return Opened(playthrough, save.id, save.seconds, rules_changed, carried)


def _game_of(save: Save, path: Path, library: Library) -> tuple[Game, str]:
    if not save.carried:
        return library.read(_file_of(save, path, library), options=save.options), ""
    from .portable import received_game, twin_of

    text = "\n".join(save.carried) + "\n"
    try:
        game = received_game(save.game, text, library, save.options)
    except RulesError as error:
        raise SaveError(say("portable.faulty", reason=error.reason)) from error
    twin = twin_of(game, library, beside=path.parent, text=text)
    return (twin, "") if twin else (game, text)


def _file_of(save: Save, path: Path, library: Library) -> Path:
    if save.plugin:
        for file in library.plugins.rules_of(save.plugin).games:
            if file.stem == save.game:
                return library.find(file)
    if save.file:
        # A save sent to someone else finds its rules if they were sent along.
        for file in Path(save.file), path.parent / f"{save.game}.sol":
            # Path.is_file would raise on a name that is too long.
            if is_safe_to_seek(file, path.absolute(), home()) and os.path.isfile(file):  # noqa: PTH113
                return library.find(str(file))
    return library.find(save.game)


def is_safe_to_seek(file: PurePath, save: PurePath, own_folder: PurePath) -> bool:
    """Windows logs in to any server that a path names, so a stranger's file may name none."""
    is_remote = file.drive.startswith("\\\\")
    return not is_remote or file.drive == save.drive or save.is_relative_to(own_folder)
