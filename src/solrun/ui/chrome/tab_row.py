"""A row of buttons, one for each page of a panel or a dialog."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk

from solrun.core import Text

from .theme import Theme


class TabRow(ttk.Frame):
    def __init__(
        self,
        master: tk.Misc,
        theme: Theme,
        titles: Mapping[str, Text],
        turn_to: Callable[[str], object],
    ) -> None:
        super().__init__(master)
        self._theme, self._titles = theme, titles
        self.buttons = {
            page: ttk.Button(self, takefocus=False, command=partial(turn_to, page))
            for page in titles
        }
        for button in self.buttons.values():
            button.pack(side="left", padx=(0, theme.px(4)))

    def mark(self, open_page: str) -> None:
        """The titles are written anew, since the language may have changed."""
        for page, button in self.buttons.items():
            style = "Plain.TButton" if page == open_page else "Tool.TButton"
            button.configure(text=self._theme.words(self._titles[page]), style=style)
