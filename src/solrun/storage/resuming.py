"""Taking up an automatic save again, whatever has happened to it or to its rules."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from solrun.core import Game, Playthrough, RulesError, SolrunError, Text, cause_of

from .disk import Disk, say
from .held_save import HeldSave
from .save_format import NewerSave, Save, read_save, rules_line
from .save_order import make_latest


class Resumed(NamedTuple):
    """`held` is None if play must go on in a copy, because the file is damaged."""

    playthrough: Playthrough
    save: Save
    held: HeldSave | None


def take_up(disk: Disk, path: Path, game: Game) -> Resumed | None:
    """None, with a warning, if the save can't be played. The file is then kept."""
    held = resumed = None
    try:
        held = HeldSave(disk, path)
        resumed = _replay(disk, path, game, held)
    except FileNotFoundError:
        pass  # Another process has just put it away.
    except OSError as error:
        disk.warn(say("resume.left", path=path, reason=cause_of(error)))
    except (NewerSave, RulesError) as error:
        disk.warn(say("resume.left", path=path, reason=error.reason))
    except SolrunError as error:
        _set_aside(disk, path, held, "resume.damaged", error.reason)
    finally:
        if held and not (resumed and resumed.held):
            held.close()
    return resumed


def _replay(disk: Disk, path: Path, game: Game, held: HeldSave) -> Resumed | None:
    save = read_save(held.text)
    rules_changed = save.has_other_rules(game)
    try:
        playthrough, fault = save.replay(game)
    except RulesError:
        raise
    except SolrunError as error:
        if not rules_changed:
            raise
        _set_aside(disk, path, held, "resume.other_rules", error.reason)
        return None
    if fault and rules_changed:
        _set_aside(disk, path, held, "resume.other_rules", fault)
        return None
    if fault:
        _set_aside(disk, path, held, "resume.partly", fault)
        return Resumed(playthrough, save, None)
    if rules_changed and playthrough.turns:
        disk.warn(say("resume.replayed"))
    with disk.attempt():
        make_latest(path)
        if rules_changed and held.claim():
            held.append(rules_line(game))
    return Resumed(playthrough, save, held)


def _set_aside(disk: Disk, path: Path, held: HeldSave | None, key: str, reason: Text) -> None:
    if held and held.claim():
        with disk.attempt():
            held.move_to(aside := disk.aside(path))
            path = aside
    disk.warn(say(key, path=path, reason=reason))
