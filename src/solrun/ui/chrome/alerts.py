"""A strip above the table for what must not be missed: faults in rules, and trouble with files."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import cache
from math import ceil
from tkinter import font, ttk

from solrun.core import Text

from ..words import say
from .pages import page_in
from .theme import PANEL, WARNING, Theme
from .wrapping import wrapped

_MOST_LINES, _MARGIN = 9, 12


class Alerts:
    """Warnings stay until they are dismissed. A fault also goes when the game is changed."""

    def __init__(self, theme: Theme, above: tk.Widget) -> None:
        self._theme, self._above = theme, above
        self._warnings: list[Text] = []
        self._fault: tuple[Text, Text] | None = None
        self._frame: ttk.Frame | None = None

    @property
    def words(self) -> str:
        return "\n".join(words for words, _ in self._paragraphs())

    def show(self, warning: Text) -> None:
        if warning not in self._warnings:
            self._warnings.append(warning)
            self.refresh()

    def show_fault(self, reason: Text, heading: Text) -> None:
        self._fault = heading, reason
        self.refresh()

    def forget_fault(self) -> None:
        if self._fault:
            self._fault = None
            self.refresh()

    def dismiss(self) -> None:
        self._warnings, self._fault = [], None
        self.refresh()

    def refresh(self) -> None:
        theme, px = self._theme, self._theme.px
        if self._frame:
            self._frame.destroy()
            self._frame = None
        if not self._warnings and not self._fault:
            return
        self._frame = frame = ttk.Frame(theme.root, padding=px(8))
        close = ttk.Button(frame, text=theme.words(say("dialog.close")), command=self.dismiss)
        close.configure(style="Plain.TButton", takefocus=False)
        close.pack(side="right", anchor="n", padx=(px(8), 0))
        tk.Frame(frame, background=WARNING, width=px(4)).pack(side="left", fill="y")
        self.text = text = page_in(frame, theme)
        text.configure(bg=PANEL, padx=px(_MARGIN), pady=px(7), spacing1=0, spacing3=0)
        text.tag_configure("heading", font=theme.bold, foreground=WARNING)
        text.tag_configure("source", font="TkFixedFont")
        self._room = 0
        text.bind("<Configure>", lambda _: self._fit())
        frame.pack(fill="x", before=self._above)

    def _paragraphs(self) -> Iterator[tuple[str, str]]:
        """Each with its tag."""
        theme = self._theme
        yield from ((theme.words(warning), "") for warning in self._warnings)
        if self._fault:
            yield theme.words(self._fault[0]), "heading"
            yield self._fault[1].render(theme.language), "source"

    def _fit(self) -> None:
        theme, text = self._theme, self.text
        if (room := text.winfo_width() - 2 * theme.px(_MARGIN)) == self._room or room <= 0:
            return
        self._room = room
        fonts = {"heading": theme.bold, "source": font.nametofont("TkFixedFont", theme.root)}
        text.configure(state="normal")
        text.delete("1.0", "end")
        for number, (words, tag) in enumerate(self._paragraphs()):
            measure = cache(fonts.get(tag, theme.font).measure)
            text.insert("end", "\n" * (number > 0) + wrapped(words, measure, room), tag)
        pixels = text.tk.call(text, "count", "-update", "-ypixels", "1.0", "end")
        lines = ceil(int(pixels) / theme.font.metrics("linespace"))
        text.configure(state="disabled", height=min(lines, _MOST_LINES))
