"""The player's choices. Each change is merged into the file, so two windows keep each other's."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from solrun.core import Choices, SolrunError, Text, cause_of
from solrun.dsl import decode

from .disk import Disk, say, write_whole
from .setting_values import READERS, Reader, Settings, one_of, plain

# Version 2 adds `options` and `variant`. A file stays at version 1 until it has one of them.
VERSION = 2
RECENT_GAMES = 12

Change = Callable[[Settings], dict[str, Any]]


class SettingsFile:
    """`current` holds the settings. A change holds for this run even if it can't be written."""

    def __init__(self, disk: Disk) -> None:
        self._disk, self._path = disk, disk.folder / "settings.json"
        self._unwritten: list[Change] = []
        self._data: dict[str, Any] = {}
        try:
            self._data = self._read()
        except OSError as error:
            disk.warn(say("settings.unread", path=self._path, cause=cause_of(error)))
        except SolrunError as error:
            disk.warn(say("settings.unread", path=self._path, cause=error.reason))
        self.current = _settings_in(self._data)
        self._warn_of_faults(self._data, READERS)

    def look_among(self, choices: Mapping[str, Sequence[Any]]) -> dict[str, Any]:
        """The look, as far as it is among these choices. Other values are warned of."""
        readers = {name: one_of(values) for name, values in choices.items()}
        self._warn_of_faults(self.current.look, readers)
        return _understood(self.current.look, readers)

    def change(self, **values: Any) -> None:
        """Set fields of `Settings`. What is given as `look` is added to the present look."""
        values = json.loads(json.dumps(values))
        for name in values.keys() - _understood(values, READERS).keys():
            raise ValueError(f"{name} can't be {values[name]!r}")
        look = values.pop("look", None)
        self._note(lambda now: values | ({"look": {**now.look, **look}} if look else {}))
        self.write()

    def set_favourite(self, name: str, is_favourite: bool) -> None:
        added = [name] * is_favourite
        self._note(lambda now: {"favourites": [*_without(name, now.favourites), *added]})
        self.write()

    def remember_options(self, name: str, choice: Choices) -> None:
        """This and `note_played` reach the file at the next `write` or other change."""
        self._note(partial(_with_choice, name, choice))

    def note_played(self, name: str, variant: Choices | None = None) -> None:
        latest = {name: variant} if variant else {}
        self._note(lambda now: {} if now.variant == latest else {"variant": latest})
        self._note(lambda now: {"recent": [name, *_without(name, now.recent)][:RECENT_GAMES]})

    def write(self) -> None:
        changes, self._unwritten = self._unwritten, []
        if not changes:
            return
        with suppress(OSError, SolrunError):
            if _merged(stored := self._read(), changes) == stored:
                return
        with self._disk.attempt(), self._disk.exclusively():
            try:
                stored = self._read()
            except SolrunError:
                self._disk.warn(say("settings.damaged", path=self._disk.copy_aside(self._path)))
                stored = {}
            text = json.dumps(_merged(stored, changes), ensure_ascii=False, indent=2)
            write_whole(self._path, [text, "\n"])

    def _note(self, change: Change) -> None:
        self._unwritten.append(change)
        self._data |= change(self.current)
        self.current = _settings_in(self._data)

    def _read(self) -> dict[str, Any]:
        """Raises `SolrunError` if the file is damaged."""
        try:
            data = json.loads(decode(self._path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except json.JSONDecodeError as error:
            reason = say("settings.bad_json", line=error.lineno, column=error.colno)
            raise SolrunError(reason) from error
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise SolrunError(say("settings.no_object"))
        return data

    def _warn_of_faults(self, data: Mapping[str, Any], readers: Mapping[str, Reader]) -> None:
        understood = _understood(data, readers)
        for name, value in _by_plain_name(data).items():
            if name not in understood and (fault := self._fault(name, value, readers)):
                self._disk.warn(fault)

    def _fault(self, name: str, value: Any, readers: Mapping[str, Reader]) -> Text | None:
        if name in readers:
            shown, wanted = json.dumps(value, ensure_ascii=False)[:40], readers[name].wanted
            return say("settings.bad_value", path=self._path, name=name, value=shown, wanted=wanted)
        if name == "version":
            return None
        from difflib import get_close_matches

        # A name that is like none of ours may be a later release's, and is no fault.
        near = get_close_matches(name, readers, 1, 0.8)
        return say("settings.misspelt", path=self._path, name=name, near=near[0]) if near else None


def _by_plain_name(data: Mapping[str, Any]) -> dict[str, Any]:
    """`Language` stands for `language`, unless that is there too."""
    exact = {name: value for name, value in data.items() if name == plain(name)}
    return {plain(name): value for name, value in data.items()} | exact


def _understood(data: Mapping[str, Any], readers: Mapping[str, Reader]) -> dict[str, Any]:
    values = {}
    for name, value in _by_plain_name(data).items():
        with suppress(KeyError, ValueError):
            values[name] = readers[name].read(value)
    return values


def _settings_in(data: dict[str, Any]) -> Settings:
    return Settings(**_understood(data, READERS))


def _merged(stored: dict[str, Any], changes: list[Change]) -> dict[str, Any]:
    merged = {"version": 1} | stored
    for change in changes:
        merged |= change(_settings_in(merged))
    if (merged.get("options") or merged.get("variant")) and merged["version"] == 1:
        merged["version"] = VERSION
    return merged


def _with_choice(name: str, choice: Choices, now: Settings) -> dict[str, Any]:
    if now.options.get(name, {}) == choice:
        return {}
    return {"options": {game: each for game, each in {**now.options, name: choice}.items() if each}}


def _without(name: str, names: tuple[str, ...]) -> list[str]:
    return [other for other in names if other != name]
