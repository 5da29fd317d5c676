"""Asking for a deal by its number."""

from __future__ import annotations

import unicodedata
from tkinter import ttk

from solrun.core import LAST_DEAL, last_deal
from solrun.playing import Session

from ..chrome.focus import give_keys
from ..chrome.theme import Theme
from ..words import say
from .dialog import Dialog


def read_deal_number(typed: str, last: int = LAST_DEAL) -> int | None:
    """The number, whether typed in full-width digits, with commas or after a #."""
    digits = unicodedata.normalize("NFKC", typed).strip().removeprefix("#").replace(",", "")
    fits = digits.isdecimal() and len(digits) <= len(str(last)) and int(digits) <= last
    return int(digits) if fits else None


class DealDialog(Dialog):
    def __init__(self, theme: Theme, session: Session) -> None:
        super().__init__(theme, say("dialog.deal_title"))
        self._session, self._last = session, last_deal(session.game.rules.deck)
        self.write(0, 0, theme.words(say("dialog.deal_title")), "Bold")
        self.entry = ttk.Entry(self.body, font=theme.font)
        self.entry.grid(row=1, sticky="ew", pady=theme.px(8))
        if session.playthrough.deal is not None:
            self.entry.insert(0, str(session.playthrough.deal))
            self.entry.selection_range(0, "end")
        advice = theme.words(say("dialog.deal_range", last=f"{self._last:,}"))
        self.advice = ttk.Label(self.body, text=advice, style="Quiet.TLabel")
        self.advice.grid(row=2, sticky="w")
        self.present(say("dialog.deal"), self._deal)
        give_keys(self.entry)

    def _deal(self) -> None:
        if (number := read_deal_number(self.entry.get(), self._last)) is None:
            self.advice.configure(style="Warning.TLabel")
            self.entry.selection_range(0, "end")
        else:
            self.destroy()
            self._session.deal(number)
