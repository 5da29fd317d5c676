"""The calendar of a game's daily deals."""

from __future__ import annotations

import tkinter as tk
from calendar import Calendar, monthrange
from datetime import date, timedelta
from functools import partial
from tkinter import ttk
from typing import Literal

from PIL import ImageTk

from solrun.art import rounded_mask
from solrun.playing import Coach, DailyCalendar, Mark, Session

from ...choices import full_title
from ..chrome.icons import draw_star
from ..chrome.plates import solid
from ..chrome.theme import ACCENT, BAR, DIMMED, HOVER, INK, PANEL, QUIET, Theme
from ..words import say
from .dialog import Dialog
from .figure_row import figure_row

_CELL_WIDTH, _CELL_HEIGHT, _GAP = 62, 44, 4
_WEEKS = 6
_FIRST_DAY = date(2000, 1, 1)
_SUNDAY = 6


class CalendarDialog(Dialog):
    """`day` is the one that Enter plays. Days to come can't be chosen."""

    def __init__(self, theme: Theme, session: Session, coach: Coach) -> None:
        super().__init__(theme, say("calendar.title"))
        self._coach, px = coach, theme.px
        self._today = self.day = date.today()
        self._calendar = calendar = DailyCalendar(session.storage.statistics.results(session.game))
        title = theme.words(full_title(session.game))
        width = px(7 * _CELL_WIDTH)
        ttk.Label(self.body, text=title, style="Lead.TLabel", wraplength=width).pack(anchor="w")
        self.figures = {
            "daily_streak": str(calendar.streak(self._today)),
            "best_daily_streak": str(calendar.best_streak),
            "days_won": str(sum(mark > Mark.TRIED for mark in calendar.marks.values())),
        }
        figure_row(self.body, theme, self.figures).pack(fill="x", pady=px(6))
        self._build_month_row()
        self._line = theme.font.metrics("linespace") + px(6)
        self.days = tk.Canvas(self.body, bg=BAR, highlightthickness=0, width=width)
        self.days.configure(height=2 * self._line + px(_WEEKS * _CELL_HEIGHT))
        self.days.pack()
        self._paint_pictures()
        self._bind_input()
        self._choose(self.day)
        self.present(say("calendar.play"), self._play)

    def _build_month_row(self) -> None:
        row = ttk.Frame(self.body)
        row.pack(fill="x")
        self._back, self._on = (
            ttk.Button(row, text=sign, style="Tool.TButton", command=partial(self._turn, months))
            for sign, months in (("◀", -1), ("▶", 1))
        )
        self._back.pack(side="left")
        self._on.pack(side="right")
        self._month = ttk.Label(row, style="Bold.TLabel")
        self._month.pack(expand=True)

    def _paint_pictures(self) -> None:
        px = self.theme.px
        mask = rounded_mask((px(_CELL_WIDTH - _GAP), px(_CELL_HEIGHT - _GAP)), px(6))
        self._plates = {
            colour: ImageTk.PhotoImage(solid(mask, colour, BAR), master=self)
            for colour in (PANEL, HOVER, ACCENT)
        }
        self._stars = {
            (mark, colour): ImageTk.PhotoImage(
                draw_star(px(20), colour, mark is Mark.WON), master=self
            )
            for mark in (Mark.WON, Mark.WON_LATE)
            for colour in (ACCENT, BAR)
        }

    def _bind_input(self) -> None:
        def step(days: int, _: object) -> None:
            self._choose(self.day + timedelta(days))

        for key, days in ("Left", -1), ("Right", 1), ("Up", -7), ("Down", 7):
            self.bind(f"<{key}>", partial(step, days))
        self.bind("<Prior>", lambda _: self._turn(-1))
        self.bind("<Next>", lambda _: self._turn(1))
        self.days.bind("<ButtonPress-1>", self._clicked)
        self.days.bind("<Double-ButtonRelease-1>", self._double_clicked)

    def _day_at(self, event: tk.Event[tk.Canvas]) -> date | None:
        px = self.theme.px
        cell = event.x // px(_CELL_WIDTH), (event.y - self._line) // px(_CELL_HEIGHT)
        day = self._cells.get(cell)
        return day if day and day <= self._today else None

    def _clicked(self, event: tk.Event[tk.Canvas]) -> None:
        self._choose(self._day_at(event) or self.day)

    def _double_clicked(self, event: tk.Event[tk.Canvas]) -> None:
        if self._day_at(event):
            self._play()

    def _turn(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        self._choose(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def _play(self) -> None:
        self.destroy()
        self._coach.play_daily(self.day)

    def _choose(self, day: date) -> None:
        self.day = day = min(max(day, _FIRST_DAY), self._today)
        words, px = self.theme.words, self.theme.px
        month = say(f"month.{day.month}")
        self._month.configure(text=words(say("calendar.month", month=month, year=day.year)))
        is_latest = day.replace(day=1) == self._today.replace(day=1)
        self._on.configure(state="disabled" if is_latest else "normal")
        self.days.delete("all")
        for column, name in enumerate(words(say("calendar.weekdays")).split()):
            self._write((column + 0.5) * px(_CELL_WIDTH), self._line / 2, name, QUIET, "center")
        self._cells = {
            (number % 7, number // 7): each
            for number, each in enumerate(Calendar(_SUNDAY).itermonthdates(day.year, day.month))
            if each.month == day.month
        }
        for (column, row), each in self._cells.items():
            x, y = (column + 0.5) * px(_CELL_WIDTH), self._line + (row + 0.5) * px(_CELL_HEIGHT)
            self._draw_day(each, x, y)
        self._draw_key(1.6 * self._line + px(_WEEKS * _CELL_HEIGHT))

    def _draw_day(self, day: date, x: float, y: float) -> None:
        px, is_chosen = self.theme.px, day == self.day
        plate = ACCENT if is_chosen else HOVER if day == self._today else PANEL
        if day <= self._today:
            self.days.create_image(x, y, image=self._plates[plate])
        ink = BAR if is_chosen else INK if day <= self._today else DIMMED
        self._write(x - px(22), y, str(day.day), ink, "w")
        if mark := self._calendar.marks.get(day):
            self._draw_mark(mark, x + px(13), y, BAR if is_chosen else ACCENT, f"{day} {mark.name}")

    def _draw_mark(self, mark: Mark, x: float, y: float, colour: str, tags: str = "") -> None:
        if mark is Mark.TRIED:
            radius, fill = self.theme.px(3), QUIET if colour == ACCENT else colour
            box = x - radius, y - radius, x + radius, y + radius
            self.days.create_oval(box, fill=fill, width=0, tags=tags)
        else:
            self.days.create_image(x, y, image=self._stars[mark, colour], tags=tags)

    def _draw_key(self, y: float) -> None:
        px = self.theme.px
        x = px(12)
        for mark in reversed(Mark):
            self._draw_mark(mark, x, y, ACCENT)
            words = self.theme.words(say(f"calendar.{mark.name.lower()}"))
            x = self.days.bbox(self._write(x + px(14), y, words, QUIET, "w"))[2] + px(26)

    def _write(
        self, x: float, y: float, words: str, ink: str, anchor: Literal["w", "center"]
    ) -> int:
        return self.days.create_text(
            x, y, anchor=anchor, text=words, fill=ink, font=self.theme.font
        )
