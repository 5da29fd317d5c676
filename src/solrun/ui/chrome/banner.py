"""The banner that ends a game, or offers a way on."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from solrun.core import Outcome, Text
from solrun.playing import Advised, Balance, Coach, Dealt, Moved, PreferencesChanged, Session
from solrun.storage import day_of

from ..commands import Commands
from ..words import say
from .figures import FIGURE_GAP, Figure, balance_figures, figures, time_figure
from .theme import ACCENT, Theme

_OFFERS: dict[str, tuple[str, ...]] = {
    "showing": ("stop_showing",),
    "replaying": ("stop_showing",),
    "replay": ("leave_replay", "resume_replay"),
    "stuck": ("new_deal", "review", "undo"),
    "review": ("step_on", "step_back", "resume_replay", "leave_replay"),
    Outcome.PLAYING: ("finish",),
    Outcome.WON: ("new_deal", "records"),
    Outcome.FINISHED: ("new_deal", "records"),
    Outcome.LOST: ("new_deal", "review", "restart", "undo"),
}


class Banner(ttk.Frame):
    """A win is told in the middle of the table. Any other end is told in a strip at its foot,
    since the player will want to study the cards. So is all else that offers a choice.
    """

    def __init__(
        self,
        theme: Theme,
        session: Session,
        coach: Coach,
        commands: Commands,
        table: tk.Widget,
        stage: tk.Widget,
    ) -> None:
        super().__init__(theme.root)
        self._theme, self._session, self._coach = theme, session, coach
        self._commands, self._table, self._stage = commands, table, stage
        self.heading = ttk.Label(self)
        self._detail = ttk.Label(self, style="Quiet.TLabel")
        self._row = ttk.Frame(self)
        self._trim = tk.Frame(self, background=ACCENT, height=theme.px(3))
        self._laurels: ttk.Frame | None = None
        self._balance = Balance(session)
        self._told = ""
        self._summary: list[str] = []
        self._detail.bind("<Configure>", lambda _: self._fit_summary())
        session.events.after(Moved, Dealt, Advised, PreferencesChanged, do=self.refresh)
        self.refresh()

    def refresh(self) -> None:
        session = self._session
        outcome: str = session.position.outcome
        is_over = outcome is not Outcome.PLAYING
        if self._coach.is_showing:
            outcome = "replaying" if session.is_replay else "showing"
            if self._told == outcome:
                # Its button must live through each move, or it could not be pressed.
                return
        elif self._coach.lesson:
            outcome = Outcome.PLAYING
        elif self._coach.is_reviewing:
            outcome = "review"
        elif session.is_replay:
            outcome = "replay"
        elif self._coach.stuck:
            outcome = "stuck"
        self._told = outcome
        self.place_forget()
        if outcome is Outcome.PLAYING and not self._coach.finish:
            return
        if self._laurels:
            self._laurels.destroy()
            self._laurels = None
        for part in self.heading, self._detail, self._row:
            part.pack_forget()
        self.heading.configure(text=self._theme.words(say(f"outcome.{outcome}")))
        is_daily = outcome in (Outcome.WON, Outcome.FINISHED) and day_of(session.playthrough.deal)
        self._offer(("calendar", "new_deal") if is_daily else _OFFERS[outcome])
        if outcome is Outcome.WON:
            self._lay_out_win()
        else:
            self._lay_out_strip(is_over and not session.is_replay)

    def _lay_out_win(self) -> None:
        from solrun.playing import reports

        from .laurels import Laurels

        px, news = self._theme.px, reports.news(self._session)
        self._laurels = Laurels(self, self._theme, self._figures(), *news)
        self.configure(padding=(px(36), px(18), px(36), px(20)))
        self.heading.configure(style="Heading.TLabel")
        self.heading.pack(side="top", padx=0)
        self._laurels.pack(side="top", pady=(px(10), px(16)))
        self._row.pack(side="top")
        self._trim.place(relwidth=1, bordermode="outside")
        self.place(in_=self._table, relx=0.5, rely=0.5, anchor="center")

    def _lay_out_strip(self, is_over: bool) -> None:
        px, summary = self._theme.px, list[Text]()
        if self._told in (Outcome.LOST, "stuck") and (progress := self._session.position.progress):
            summary.append(progress.words)
        if is_over:
            from solrun.playing import reports

            first, *others = (figure.words for figure in self._figures())
            feats, remarks = reports.news(self._session)
            summary += [first, *feats, *remarks, *others]
        self._summary = list(map(self._theme.words, summary))
        self._fit_summary()
        self.configure(padding=(px(7), px(2)))
        self.heading.configure(style="Lead.TLabel")
        self._row.pack(side="right")
        self.heading.pack(side="left", padx=px(7))
        self._detail.pack(side="left", padx=px(7), fill="x", expand=True)
        self._trim.place_forget()
        self.place(in_=self._stage, rely=1, relwidth=1, anchor="sw")

    def _figures(self) -> list[Figure]:
        moves, *score = figures(self._session.playthrough)
        return [*score, *balance_figures(self._balance), moves, time_figure(self._session.seconds)]

    def _fit_summary(self) -> None:
        """In a narrow strip the last figures give way to the buttons."""
        shown, measure = self._summary[:], self._theme.font.measure
        while shown[1:] and measure(FIGURE_GAP.join(shown)) > self._detail.winfo_width():
            shown.pop()
        self._detail.configure(text=FIGURE_GAP.join(shown))

    def _offer(self, names: tuple[str, ...]) -> None:
        for button in self._row.winfo_children():
            button.destroy()
        can_review = self._coach.can_review
        for index, name in enumerate(each for each in names if each != "review" or can_review):
            ttk.Button(
                self._row,
                text=self._theme.words(self._commands[name].label),
                style="Plain.TButton" if index else "Accent.TButton",
                command=partial(self._commands.run, name),
                takefocus=False,
            ).pack(side="left", padx=self._theme.px(3))
