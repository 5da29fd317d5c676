"""Asking what a new game is called, and whether one is really to be removed."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk
from unicodedata import normalize

from solrun.core import Text

from ..chrome.focus import give_keys
from ..chrome.theme import Theme
from ..words import say
from .dialog import Dialog

_LONGEST_TITLE = 80


class TitleDialog(Dialog):
    def __init__(
        self, theme: Theme, heading: Text, title: Text, accept: Callable[[str], object]
    ) -> None:
        super().__init__(theme, heading)
        self._accept = accept
        self.write(0, 0, theme.words(say("own.title")), "Bold")
        self.entry = ttk.Entry(self.body, font=theme.font, width=36)
        self.entry.grid(row=1, sticky="ew", pady=theme.px(8))
        self.entry.insert(0, theme.words(title))
        self.entry.selection_range(0, "end")
        self.write(2, 0, theme.words(say("own.goes_to")), "Quiet")
        self.present(say("own.begin"), self._begin)
        give_keys(self.entry)

    def _begin(self) -> None:
        if title := " ".join(normalize("NFC", self.entry.get()).split())[:_LONGEST_TITLE]:
            self.destroy()
            self._accept(title)
        else:
            self.bell()


class RemovalDialog(Dialog):
    def __init__(self, theme: Theme, title: Text, remove: Callable[[], object]) -> None:
        super().__init__(theme, say("own.remove"))
        self._remove = remove
        self.write(0, 0, theme.words(say("own.remove_question", game=title)), "Bold")
        self.write(1, 0, theme.words(say("own.remove_keeps")), "Quiet", gap=theme.px(6))
        self.present(say("own.remove"), self._confirmed)

    def _confirmed(self) -> None:
        self.destroy()
        self._remove()
