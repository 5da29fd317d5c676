"""A dialog's tabs, which the keyboard can turn too."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial

from solrun.core import Text

from ..chrome.tab_row import TabRow
from ..chrome.theme import Theme


class Tabs(TabRow):
    """Ctrl+Tab, anywhere in the dialog, turns to the next page."""

    def __init__(
        self, master: tk.Misc, theme: Theme, pages: Mapping[str, Text], show: Callable[[str], None]
    ) -> None:
        super().__init__(master, theme, pages, self.turn_to)
        self._show, self._page = show, ""
        for page, button in self.buttons.items():
            button.configure(takefocus=True)
            button.bind("<Return>", partial(self.turn_to, page))
        self.winfo_toplevel().bind("<Control-Tab>", self._turn_on)
        self.pack(fill="x", pady=(0, theme.px(12)))

    def _turn_on(self, _: object) -> str:
        pages = list(self.buttons)
        return self.turn_to(pages[(pages.index(self._page) + 1) % len(pages)])

    def turn_to(self, page: str, _: object = None) -> str:
        self._page = page
        self.mark(page)
        self._show(page)
        return "break"
