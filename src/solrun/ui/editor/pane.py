"""The editor beside the table: a heading, the text, and the panels under it."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tkinter import ttk

from solrun.core import Phrase
from solrun.writing import Note, Workbench, notes_on_text, suggestions

from ..chrome import shortcuts
from ..chrome.theme import BAR, Theme
from ..commands import Commands
from .completion import Completion
from .panels import Panels
from .text_box import TextBox
from .typing_keys import OWN_KEYS, TypingKeys
from .words import say

_LEAST_WIDTH, _LEAST_TABLE, _TEXT_SHARE = 340, 200, 0.6
# Seconds for which the cursor rests on a word, before that is explained.
_REST = 0.15
_NO_LETTER = re.compile(r"Mod\+|(Shift\+)?F\d")


class EditorPane(ttk.Frame):
    """It takes a `share` of the stage's width. `leave` gives the keys back to the table."""

    def __init__(
        self,
        theme: Theme,
        bench: Workbench,
        stage: tk.Widget,
        commands: Commands,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(theme.root)
        self._theme, self.bench, self._stage, self._commands = theme, bench, stage, commands
        self.share, px = 0.42, theme.px
        self._marked: object = None
        theme.style_forms()
        self.pack_propagate(False)
        grip = tk.Frame(self, width=px(5), bg=BAR, cursor="sb_h_double_arrow")
        grip.pack(side="right", fill="y")
        grip.bind("<B1-Motion>", self._dragged)
        self._build_heading()
        self._halves = ttk.Frame(self)
        self._halves.pack(fill="both", expand=True)
        self.box = box = TextBox(self._halves, theme, self._typed, self._moved)
        self.panels = Panels(self._halves, theme, bench, self._notes, self._follow)
        self.divider = tk.Frame(self._halves, height=px(6), bg=BAR, cursor="sb_v_double_arrow")
        self.divider.bind("<B1-Motion>", self._divider_dragged)
        self._divide(_TEXT_SHARE)
        self.completion = Completion(
            box, theme, lambda *at: suggestions(bench.document, *at), self.panels.refresh
        )
        self.typing = TypingKeys(box, theme, self.completion, self._tidy, leave)
        self._bind_commands()
        box.text.bind("<FocusIn>", lambda _: self._follow_file())
        box.load(bench.text)
        box.text.mark_set("insert", "1.end")
        bench.changed = self.refresh
        self.fit()

    def _build_heading(self) -> None:
        px = self._theme.px
        row = ttk.Frame(self, padding=(px(14), px(2), px(8), px(6)))
        row.pack(fill="x")
        self._buttons = {
            label: ttk.Button(row, style=style, command=partial(self._commands.run, command))
            for label, style, command in (
                ("close", "Tool.TButton", "close_editor"),
                ("export", "Plain.TButton", "export"),
            )
        }
        for button in self._buttons.values():
            button.configure(takefocus=False)
            button.pack(side="right", padx=(px(4), 0))
        self._title, self.status = ttk.Label(row, style="Bold.TLabel"), ttk.Label(row)
        self._title.pack(fill="x")
        self.status.pack(fill="x")

    def _bind_commands(self) -> None:
        """As the menus show them. Left to Tk, some would edit: Ctrl+K deletes a line."""
        bind, system = partial(shortcuts.bind, self.box.text), self._theme.system
        for command in self._commands.in_menus:
            for key in command.keys:
                if _NO_LETTER.match(key) and key not in OWN_KEYS:
                    bind(key, system, partial(self._commands.run, command.name))
        bind("Mod+W", system, partial(self._commands.run, "close_editor"))
        bind("Mod+S", system, self.settle)

    def settle(self) -> None:
        """Tk tells of a change only afterwards, so the very latest is fetched first."""
        self.bench.type(self.box.content)
        self._follow_file()
        self.bench.settle()

    def fit(self) -> None:
        px, room = self._theme.px, self._stage.winfo_width()
        width = max(px(_LEAST_WIDTH), min(round(room * self.share), room - px(_LEAST_TABLE)))
        self.configure(width=width)

    def refresh(self) -> None:
        bench, words = self.bench, self._theme.words
        title = bench.session.game.rules.about.title
        self._title.configure(text=words(title) if bench.is_on_table else bench.path.name)
        is_amiss = bench.trouble or (bench.errors and not bench.is_typing)
        style = "Warning.TLabel" if is_amiss else "Quiet.TLabel"
        self.status.configure(text=words(bench.state), style=style)
        for label, button in self._buttons.items():
            button.configure(text=words(say(f"pane.{label}")))
        if bench.is_typing:
            return
        if bench.faults is not self._marked:
            self._marked = bench.faults
            self.box.mark(each for each in bench.faults if Path(each.place.file) == bench.path)
            if bench.errors or bench.trouble:
                self.panels.turn_to("notes", for_a_while=True)
            else:
                self.panels.turn_back()
        self.panels.refresh()

    def _typed(self) -> None:
        self.bench.type(self.box.content)
        self.box.colour(self.bench.document.lines, self.bench.document.highlights())

    def _moved(self) -> None:
        self.completion.follow()
        self.bench.session.agenda.later("cursor", _REST, self._rested)

    def _rested(self) -> None:
        if self.winfo_exists() and not self.bench.is_typing:
            self.panels.refresh()

    def _notes(self) -> Iterable[Note]:
        if chosen := self.completion.chosen:
            heading = Note(Phrase(f"`{chosen.word}`"), "heading")
            return [heading, *([Note(chosen.help)] if chosen.help else [])]
        return () if self.bench.is_typing else notes_on_text(self.bench, *self.box.cursor)

    def _follow(self, note: Note) -> None:
        if note.place:
            self.box.go_to(note.place)
        else:
            self.bench.session.deal(note.deal)

    def _follow_file(self) -> None:
        if self.bench.follow_file():
            self.box.replace(self.bench.text)
            self.bench.settle()

    def _tidy(self) -> None:
        self.settle()
        if (text := self.bench.document.tidied()) not in (None, self.bench.text):
            self.box.replace(str(text))

    def _dragged(self, event: tk.Event[tk.Frame]) -> None:
        self.share = (event.x_root - self.winfo_rootx()) / self._stage.winfo_width()
        self.fit()

    def _divider_dragged(self, event: tk.Event[tk.Frame]) -> None:
        share = (event.y_root - self._halves.winfo_rooty()) / self._halves.winfo_height()
        self._divide(max(0.15, min(share, 0.85)))

    def _divide(self, share: float) -> None:
        """Tk's own paned window jumps when a pane that it has stretched is dragged."""
        gap = self.divider.winfo_reqheight()
        self.box.place(relwidth=1, relheight=share)
        self.divider.place(relwidth=1, rely=share)
        self.panels.place(relwidth=1, rely=share, y=gap, relheight=1 - share, height=-gap)

    def destroy(self) -> None:
        self.bench.changed = lambda: None
        self.bench.close()
        super().destroy()
