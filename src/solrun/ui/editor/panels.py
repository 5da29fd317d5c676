"""What lies under the text: notes on it, its rules in words, and its trial."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable
from tkinter import ttk

from solrun.core import Game
from solrun.dsl import describe
from solrun.storage import plays_alike
from solrun.writing import Note, Tryout, Workbench, notes_on_trial

from ..chrome.tab_row import TabRow
from ..chrome.theme import Theme
from ..learning import RulesPage
from .note_page import NotePage
from .words import say


class Panels(ttk.Frame):
    """`notes` gives those for the text as it is, and `follow` is given one that is clicked."""

    def __init__(
        self,
        master: tk.Misc,
        theme: Theme,
        bench: Workbench,
        notes: Callable[[], Iterable[Note]],
        follow: Callable[[Note], object],
    ) -> None:
        px = theme.px
        super().__init__(master, padding=(0, px(2), 0, 0))
        self._theme, self._bench, self._session, self._notes = theme, bench, bench.session, notes
        self.open_at = self._chosen = "notes"
        self.tryout: Tryout | None = None
        self._described: tuple[Game, str] | None = None
        row = ttk.Frame(self)
        row.pack(fill="x", padx=px(8), pady=(0, px(6)))
        self._try = ttk.Button(row, style="Accent.TButton", takefocus=False, command=self.try_game)
        self._try.pack(side="right")
        self.notes, self.trial = NotePage(self, theme, follow), NotePage(self, theme, follow)
        self.rules = RulesPage(self, theme, lambda _: None)
        self._pages = {"notes": self.notes, "rules": self.rules, "trial": self.trial}
        titles = {name: say(f"tab.{name}") for name in self._pages}
        self._tabs = TabRow(row, theme, titles, self.turn_to)
        self._tabs.pack(side="left")
        self.notes.pack(fill="both", expand=True)

    def turn_back(self) -> None:
        """To the page that the author chose."""
        self.turn_to(self._chosen)

    def turn_to(self, page: str, *, for_a_while: bool = False) -> None:
        self._chosen = self._chosen if for_a_while else page
        if page != self.open_at:
            self._pages[self.open_at].pack_forget()
            self._pages[page].pack(fill="both", expand=True)
            self.open_at = page
        self.refresh()

    def try_game(self) -> None:
        """Or stop the trial that is running. Faults come first."""
        if self.tryout and self.tryout.is_running:
            self.tryout.stop()
            self.refresh()
            return
        self._bench.settle()
        if self._bench.is_saved and self._bench.is_on_table:
            self.tryout = Tryout(self._session.game, self._session.agenda, self.refresh)
            self.turn_to("trial")
        else:
            self.turn_to("notes", for_a_while=True)
            if self._bench.errors:
                self._session.tell(say("pane.mend_first"))

    def refresh(self) -> None:
        game, words, tryout = self._session.game, self._theme.words, self.tryout
        is_stale = tryout is not None and not plays_alike(tryout.game, game)
        if tryout and tryout.is_running and is_stale:
            tryout.stop()
        is_running = tryout and tryout.is_running
        self._try.configure(text=words(say("pane.stop" if is_running else "pane.try")))
        self._tabs.mark(self.open_at)
        if self.open_at == "notes":
            self.notes.show(self._notes())
        elif self.open_at == "trial":
            self.trial.show(notes_on_trial(tryout, is_stale), keeping_place=True)
        elif (wanted := (game, self._theme.language)) != self._described:
            self._described, top = wanted, self.rules.text.yview()[0]
            self.rules.show(game.rules.about.title, describe(game))
            self.rules.text.yview_moveto(top)

    def destroy(self) -> None:
        if self.tryout:
            self.tryout.stop()
        super().destroy()
