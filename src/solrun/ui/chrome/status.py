"""The status bar."""

from __future__ import annotations

from tkinter import ttk

from solrun.core import Kind
from solrun.playing import (
    Balance,
    Dealt,
    Moved,
    Paused,
    PreferencesChanged,
    RecordsChanged,
    Session,
)
from solrun.storage import day_of

from ..preferences import PreferenceStore
from ..words import say
from .figures import FIGURE_GAP, Figure, balance_figures, figures, time_figure
from .theme import Theme


class StatusBar(ttk.Frame):
    def __init__(self, theme: Theme, session: Session, preferences: PreferenceStore) -> None:
        px = theme.px
        super().__init__(theme.root, padding=(px(14), px(4)))
        self._theme, self._session, self._preferences = theme, session, preferences
        self._balance = Balance(session)
        self.clock = ttk.Label(self)
        self.clock.pack(side="right", padx=(px(22), 0))
        self.figures = ttk.Label(self)
        self.figures.pack(side="right")
        self.game = ttk.Label(self, style="Bold.TLabel")
        self.game.pack(side="left")
        self.deal = ttk.Label(self, style="Quiet.TLabel")
        self.deal.pack(side="left", padx=px(14))
        session.events.after(
            Moved, Dealt, Paused, PreferencesChanged, RecordsChanged, do=self.refresh
        )
        self.refresh()

    def refresh(self) -> None:
        words, playthrough = self._theme.words, self._session.playthrough
        game, piles, deal = playthrough.game, playthrough.position.piles, playthrough.deal
        stocks = [
            Figure(game.piles[stock].label, str(len(piles[stock])))
            for stock in game.rules.piles_of_kind(Kind.STOCK)
        ]
        self.game.configure(text=words(game.rules.about.title))
        number = "" if deal is None else words(say("status.deal", number=deal))
        day = day_of(deal)
        self.deal.configure(text=words(say("status.daily", day=day)) if day else number)
        with_score = self._preferences.current.show_score
        shown = stocks + figures(playthrough, with_score)
        shown += balance_figures(self._balance) if with_score else []
        self.figures.configure(text=FIGURE_GAP.join(words(figure.words) for figure in shown))
        self._tick()

    def _tick(self) -> None:
        session = self._session
        if not self._preferences.current.show_clock:
            self.clock.configure(text="")
            return
        self.clock.configure(text=self._theme.words(time_figure(session.seconds).words))
        if session.recorder.is_timing:
            session.agenda.later("clock", 1.01 - session.seconds % 1, self._tick)
