"""The keys of the commands, and the digits of the game's own buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from solrun.playing import Session

from .chrome import shortcuts
from .chrome.held_keys import HeldKeys
from .chrome.theme import Theme
from .chrome.toolbar import Toolbar
from .commands import Command, Commands


def bind_keys(
    theme: Theme,
    session: Session,
    commands: Commands,
    toolbar: Toolbar,
    table: tk.Widget,
    is_choosing: Callable[[], bool],
) -> None:
    held_keys = HeldKeys(table)

    def bind(key: str, deed: Callable[[], object], command: Command | None = None) -> None:
        in_chooser = bool(command and command.in_chooser)

        def pressed() -> None:
            if held_keys.is_repeat and command and not command.repeats():
                return
            # A key that works on the cards must not do so while they are hidden.
            if session.is_paused and not in_chooser:
                session.unpause()
            else:
                deed()

        shortcuts.bind(
            theme.root, key, theme.system, pressed, lambda: in_chooser or not is_choosing()
        )

    for command in commands:
        for key in command.keys:
            bind(key, partial(commands.run, command.name), command)
    for index, key in enumerate(shortcuts.BUTTON_KEYS):
        bind(key, partial(toolbar.press, index))
