"""Opening and closing the editor beside the table. It is loaded when it is first wanted."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from solrun.playing import Dealt, PreferencesChanged, Session

from .chrome.focus import give_keys
from .chrome.theme import Theme
from .commands import Commands
from .words import say

if TYPE_CHECKING:
    from .editor import EditorPane


class EditorBeside:
    """The editor closes when another game comes to the table.

    `toggled` is called when it has opened or closed.
    """

    def __init__(
        self,
        theme: Theme,
        session: Session,
        table: tk.Widget,
        stage: tk.Widget,
        commands: Callable[[], Commands],
    ) -> None:
        self._theme, self._session, self._table, self._stage = theme, session, table, stage
        self._commands = commands
        self.pane: EditorPane | None = None
        self.toggled: Callable[[], object] = lambda: None
        self._warned_of: str | None = None
        session.events.after(Dealt, do=self._follow)
        session.events.after(PreferencesChanged, do=self._relabel)

    def open(self, path: Path) -> None:
        """Raises `SolrunError`."""
        from solrun.writing import Workbench

        from .editor import EditorPane

        if not self.pane or self.pane.bench.path != path:
            if not self.close():
                return
            self._session.recorder.pause()
            bench, table = Workbench(self._session, path), self._table
            self._stage.update_idletasks()
            self.pane = EditorPane(
                self._theme, bench, self._stage, self._commands(), table.focus_set
            )
            self.pane.pack(in_=self._stage, side="left", fill="y", before=table)
            # Under all else that lies on the stage, such as the chooser and the banner.
            self.pane.lower(table)
            self._warned_of = None
            self.toggled()
            bench.settle()
        give_keys(self.pane.box.text)

    def close(self) -> bool:
        """False if the text could not be written anywhere. Asked again, it closes anyway."""
        if not (pane := self.pane):
            return True
        pane.settle()
        if pane.bench.trouble and pane.bench.text != self._warned_of:
            self._warned_of = pane.bench.text
            self._session.storage.disk.warn(say("own.not_closed"))
            return False
        self._remove()
        return True

    def fit(self) -> None:
        if self.pane:
            self.pane.fit()

    def _relabel(self) -> None:
        if self.pane:
            self.pane.refresh()

    def _follow(self) -> None:
        if not (pane := self.pane):
            return
        if pane.bench.is_on_table or pane.bench.trouble:
            pane.refresh()
        else:
            pane.bench.type(pane.box.content)
            pane.bench.save()
            self._remove()

    def _remove(self) -> None:
        if self.pane:
            pane, self.pane = self.pane, None
            pane.destroy()
            self._table.focus_set()
            self.toggled()
