"""The chooser: search, tabs and filters over the gallery. It covers the table while it is open."""

from __future__ import annotations

import random
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from solrun.browsing import FILTERS, Filter, Listing, Section
from solrun.core import Text

from ..chrome.focus import give_keys
from ..chrome.shortcuts import bind, spelling
from ..chrome.theme import HOVER, QUIET
from ..words import say
from .browser import TABS, Browser
from .details import Details
from .gallery import Gallery
from .grid import Tile
from .host import ChooserHost

_FAVOURITE_KEY, _LIKE_KEY = "Mod+D", "Mod+K"


class Chooser(ttk.Frame):
    def __init__(self, host: ChooserHost) -> None:
        super().__init__(host.theme.root)
        self._host, theme = host, host.theme
        theme.style_forms()
        language = host.preferences.language
        self.browser = Browser(host.library, host.settings.current, language, host.current)
        self._build_head()
        self._build_filters()
        keys = {"favourite": _FAVOURITE_KEY, "like": _LIKE_KEY}
        spelt = {name: spelling(key, theme.mac) for name, key in keys.items()}
        self.details = Details(self, theme, say("chooser.keys", **spelt))
        self.details.pack(side="bottom", fill="x")
        tk.Frame(self, bg=HOVER, height=1).pack(side="bottom", fill="x")
        self.gallery = Gallery(self, host, self._describe, self._open)
        self._bar = ttk.Scrollbar(self, command=self.gallery.yview, takefocus=False)
        self._bar.pack(side="right", fill="y")
        self.gallery.configure(yscrollcommand=self._scrolled)
        self.gallery.pack(fill="both", expand=True)
        for button in 2, 3:
            self.gallery.bind(f"<ButtonRelease-{button}>", self._clicked_for_like)
        self._bind_keys(self)
        self.place(in_=host.stage, relwidth=1, relheight=1)
        self._refresh()
        give_keys(self.search)
        for reason in host.library.skipped[:1]:
            host.show_fault(reason, say("alert.left_out"))

    def _row(self) -> ttk.Frame:
        px = self._host.theme.px
        row = ttk.Frame(self, padding=(px(18), px(6)))
        row.pack(fill="x")
        return row

    def _button(self, row: ttk.Frame, label: Text, deed: Callable[[], object]) -> ttk.Button:
        words = self._host.theme.words(label)
        button = ttk.Button(row, text=words, command=deed, style="Plain.TButton")
        button.bind("<Return>", lambda _: button.invoke())
        return button

    def _build_head(self) -> None:
        host, theme, px, row = self._host, self._host.theme, self._host.theme.px, self._row()
        row.pack(pady=(px(6), 0))
        title = ttk.Label(row, text=theme.words(say("chooser.title")), style="Heading.TLabel")
        title.pack(side="left", padx=(0, px(18)))
        self._typed = tk.StringVar(self)
        self._trace = self._typed.trace_add("write", lambda *_: self._refresh())
        self.search = ttk.Entry(row, font=theme.font, textvariable=self._typed)
        self._prompt = tk.Label(self.search, text=theme.words(say("chooser.search")), bg=HOVER)
        self._prompt.configure(fg=QUIET, font=theme.font, cursor="xterm", bd=0)
        self._prompt.bind("<Button-1>", lambda _: self.search.focus_set())
        chance = self._button(row, say("chooser.random"), self._play_any)
        opener = self._button(row, say("command.open"), host.ask_to_open)
        back = self._button(row, say("chooser.back"), host.close)
        for button in back, opener, chance:
            button.pack(side="right", padx=(px(6), 0))
        self.search.pack(fill="x", expand=True, padx=(0, px(6)))

    def _build_filters(self) -> None:
        px, row = self._host.theme.px, self._row()
        self.tabs = {
            tab: self._button(row, say(f"chooser.{tab}"), partial(self._turn_to, tab))
            for tab in TABS
        }
        self.filters = {by: self._button(row, by.label, partial(self._offer, by)) for by in FILTERS}
        for button in reversed(self.filters.values()):
            button.pack(side="right", padx=(px(6), 0))
        for button in self.tabs.values():
            button.pack(side="left", padx=(0, px(2)))
        self.menu = tk.Menu(self, tearoff=False)

    def _bind_keys(self, widget: tk.Misc) -> None:
        gallery = self.gallery
        deeds: dict[str, Callable[[], object]] = {
            "Up": partial(gallery.step, 0, -1),
            "Down": partial(gallery.step, 0, 1),
            "Left": partial(gallery.step, -1, 0),
            "Right": partial(gallery.step, 1, 0),
            "Prior": partial(gallery.step, 0, -3),
            "Next": partial(gallery.step, 0, 3),
            "Esc": self._back_out,
            _FAVOURITE_KEY: gallery.toggle_favourite,
            _LIKE_KEY: self._show_like,
        }
        if widget in (self.search, gallery):
            deeds["Enter"] = gallery.choose
        for key, deed in deeds.items():
            bind(widget, key, self._host.theme.system, deed)
        for child in widget.winfo_children():
            if not isinstance(child, tk.Menu):
                self._bind_keys(child)

    def destroy(self) -> None:
        # Tcl would otherwise keep the chooser, and all its pictures, for the trace's sake.
        self._typed.trace_remove("write", self._trace)
        super().destroy()

    def _back_out(self) -> None:
        if self._typed.get():
            self._typed.set("")
        elif self.browser.opened:
            self._turn_to("shelves")
        else:
            self._host.close()

    def _scrolled(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        self.gallery.draw_in_sight()

    def _describe(self) -> None:
        self.details.describe(self.gallery.current)

    def _turn_to(self, tab: str) -> None:
        left, self.browser.tab, self.browser.opened = self.browser.opened, tab, None
        self._refresh(left)
        self.search.focus_set()

    def _open(self, section: Section) -> None:
        self.browser.tab, self.browser.opened = "shelves", section
        self.browser.chosen.clear()
        self._typed.set("")

    def _show_like(self) -> None:
        if isinstance(game := self.gallery.current, Listing):
            self._open(self.browser.shelves.like(game))

    def _clicked_for_like(self, event: tk.Event[tk.Canvas]) -> None:
        if self.gallery.point_under(event):
            self._show_like()

    def _play_any(self) -> None:
        """One of those that the search, the filters and the open shelf leave."""
        if games := self.gallery.page.games:
            game = random.choice(games)
            self._host.play(game.entry.path, game.options)

    def _choices(self, by: Filter) -> dict[str | int, Text]:
        return by.choices(self.browser.shelves.listings, self._host.preferences.language)

    def _offer(self, by: Filter) -> None:
        button, theme = self.filters[by], self._host.theme
        self.menu.delete(0, "end")
        for value, label in (None, say("chooser.any")), *self._choices(by).items():
            choose = partial(self._narrow, by, value)
            self.menu.add_command(label=theme.words(label), command=choose)
        theme.loosen(self.menu)
        self.menu.tk_popup(button.winfo_rootx(), button.winfo_rooty() + button.winfo_height())

    def _narrow(self, by: Filter, value: str | int | None) -> None:
        self.browser.chosen.pop(by, None)
        if value:
            self.browser.chosen[by] = value
            label = self._host.theme.words(self._choices(by)[value])
            self.filters[by].configure(text=f"{label} ▾", style="Accent.TButton")
        self._refresh()
        self.search.focus_set()

    def _refresh(self, current: Tile | None = None) -> None:
        theme, browser = self._host.theme, self.browser
        browser.search = self._typed.get()
        if browser.search:
            self._prompt.place_forget()
        else:
            self._prompt.place(x=theme.px(10), rely=0.5, anchor="w")
        for tab, button in self.tabs.items():
            button.configure(style="Accent.TButton" if tab == browser.tab else "Tool.TButton")
        home = say("chooser.back_to_shelves" if browser.opened else "chooser.shelves")
        self.tabs["shelves"].configure(text=theme.words(home))
        for by in self.filters.keys() - browser.chosen.keys():
            self.filters[by].configure(text=f"{theme.words(by.label)} ▾", style="Plain.TButton")
        self.gallery.show(browser.page(self._host.settings.current), current)
