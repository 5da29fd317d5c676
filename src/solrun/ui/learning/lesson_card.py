"""The foot of the rules: the offer of a lesson, or the step that it has come to."""

from __future__ import annotations

import tkinter as tk
from functools import cache, partial
from tkinter import ttk

from solrun.core import Text
from solrun.playing import Coach

from ..chrome.shortcuts import spelling
from ..chrome.theme import HOVER, Theme
from ..chrome.wrapping import wrapped
from ..commands import Commands
from ..words import say


class LessonCard(ttk.Frame):
    """Its buttons keep their places from step to step, so that Next can be pressed on and on."""

    def __init__(self, master: tk.Misc, theme: Theme, coach: Coach, commands: Commands) -> None:
        px = theme.px
        super().__init__(master, padding=(px(8), 0, px(8), px(6)))
        self._theme, self._coach, self._commands = theme, coach, commands
        self._room = 0
        tk.Frame(self, background=HOVER, height=px(2)).grid(sticky="we", pady=(px(6), px(8)))
        self.heading = ttk.Label(self, style="Quiet.TLabel")
        self.move = ttk.Label(self, style="Heading.TLabel")
        self.rule = ttk.Label(self)
        self._row = ttk.Frame(self)
        for part in self.heading, self.move, self.rule, self._row:
            part.grid(sticky="we", pady=(0, px(12 if part is self.rule else 4)))
        self.columnconfigure(0, weight=1)
        self._offered: list[tuple[str, str]] = []
        self.bind("<Configure>", lambda _: self._fit())

    def _fit(self) -> None:
        if (room := self.winfo_width() - self._theme.px(18)) != self._room:
            self._room = room
            self.refresh()

    def refresh(self) -> None:
        lesson = self._coach.lesson
        if lesson is None:
            self._write(None, None, None)
            self._offer("teach")
            return
        self._write(*lesson.telling)
        self._offer("lesson_play_on" if lesson.is_over else "lesson_next", "lesson_back")

    def _write(self, *texts: Text | None) -> None:
        theme = self._theme
        labels = (self.heading, theme.font), (self.move, theme.heading), (self.rule, theme.font)
        for (label, letters), text in zip(labels, texts, strict=True):
            if text is None or self._room <= 0:
                label.grid_remove()
            else:
                label.configure(text=wrapped(theme.words(text), cache(letters.measure), self._room))
                label.grid()

    def _offer(self, *names: str) -> None:
        wanted = [(name, self._label(name)) for name in names]
        if wanted != self._offered:
            self._offered = wanted
            for old in self._row.winfo_children():
                old.destroy()
            for index, (name, label) in enumerate(wanted):
                button = ttk.Button(self._row, name=name, text=label, takefocus=False)
                button.configure(command=partial(self._commands.run, name))
                button.configure(style="Plain.TButton" if index else "Accent.TButton")
                button.pack(side="left" if index else "right", fill="x", expand=len(names) == 1)
        for name in names:
            state = "normal" if self._commands[name].enabled() else "disabled"
            self._row.nametowidget(name).configure(state=state)

    def _label(self, name: str) -> str:
        command = self._commands[name]
        if name in ("lesson_next", "lesson_play_on"):
            key = spelling(command.keys[0], self._theme.mac)
            return self._theme.words(say("button.with_key", label=command.label, key=key))
        return self._theme.words(command.label)
