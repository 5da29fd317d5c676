"""A page of notes, some of which can be clicked."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import cache
from tkinter import ttk

from solrun.writing import Note

from ..chrome.pages import line_of, page_in
from ..chrome.theme import ACCENT, QUIET, WARNING, Theme
from ..chrome.wrapping import wrapped
from .text_box import COLOURS

_MARGIN = 8
_INKS = {"heading": ACCENT, "quiet": QUIET, "error": WARNING, "warning": ACCENT}
_INKS |= {"link": COLOURS["statement"]}


class NotePage(ttk.Frame):
    def __init__(self, master: tk.Misc, theme: Theme, follow: Callable[[Note], object]) -> None:
        super().__init__(master)
        self._theme, self._follow, px = theme, follow, theme.px
        self._notes: list[Note] = []
        self._by_line: list[Note] = []
        self._set_for: object = None
        self.text = text = page_in(self, theme)
        text.configure(padx=px(_MARGIN))
        for style, ink in _INKS.items():
            text.tag_configure(style, foreground=ink)
        text.tag_configure("code", foreground=COLOURS["statement"])
        text.tag_configure("heading", font=theme.bold)
        text.tag_configure("link", underline=True)
        text.tag_configure("apart", spacing1=px(10))
        text.tag_configure("first", spacing1=px(4))
        text.bind("<Configure>", lambda _: self._set())
        text.bind("<Motion>", self._hovered)
        # A click must not take the keys from the text above.
        text.bind("<ButtonPress-1>", self._clicked)

    def show(self, notes: Iterable[Note], *, keeping_place: bool = False) -> None:
        self._notes, top = list(notes), self.text.index("@0,0")
        self._set()
        if keeping_place:
            self.text.yview(top)

    def _set(self) -> None:
        text, theme = self.text, self._theme
        room = text.winfo_width() - 2 * theme.px(_MARGIN)
        if room <= 0 or (wanted := (self._notes, room, theme.language)) == self._set_for:
            return
        self._set_for, self._by_line = wanted, []
        text.configure(state="normal")
        text.delete("1.0", "end")
        plain, bold = cache(theme.font.measure), cache(theme.bold.measure)
        for note in self._notes:
            measure = bold if note.style == "heading" else plain
            lines = wrapped(theme.words(note.words), measure, room)
            start = len(self._by_line) + 1
            self._by_line += [note] * (lines.count("\n") + 1)
            # Words of the language stand between backticks.
            for number, part in enumerate(re.split("`([^`]*)`", lines + "\n")):
                text.insert("end", part, (note.style, *["code"] * (number % 2)))
            is_apart = start > 1 and note.style in ("heading", "error", "warning")
            text.tag_add("apart" if is_apart else "first", f"{start}.0", f"{start + 1}.0")
        text.configure(state="disabled")

    def _link_at(self, event: tk.Event[tk.Text]) -> Note | None:
        line = line_of(self.text.index(f"@{event.x},{event.y}"))
        notes = self._by_line[line - 1 : line]
        return next((each for each in notes if each.place or each.deal is not None), None)

    def _hovered(self, event: tk.Event[tk.Text]) -> None:
        self.text.configure(cursor="hand2" if self._link_at(event) else "")

    def _clicked(self, event: tk.Event[tk.Text]) -> str:
        if note := self._link_at(event):
            self._follow(note)
        return "break"
