"""The panel beside the table: the rules or the glossary, and under them a lesson."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from solrun.core import Game, Position
from solrun.dsl import describe, glossary
from solrun.playing import Coach, Session

from ..chrome.tab_row import TabRow
from ..chrome.theme import Theme
from ..commands import Commands
from ..gestures import Grip
from ..table import LIT, Light
from ..words import say
from .lesson_card import LessonCard
from .page import RulesPage


class RulesPanel(ttk.Frame):
    """`light` is given the outlines for the rule that is pointed at, or None to put them out."""

    def __init__(
        self,
        theme: Theme,
        session: Session,
        coach: Coach,
        commands: Commands,
        light: Callable[[Light | None], object],
        close: Callable[[], object],
    ) -> None:
        px = theme.px
        super().__init__(theme.root, padding=(px(8), px(2), px(4), 0))
        self._theme, self._session, self._coach, self._light = theme, session, coach, light
        self.pack_propagate(False)
        self.open_at = "rules"
        self._shown: tuple[Game, str, str] | None = None
        self._taught: object = None
        row = ttk.Frame(self)
        row.pack(fill="x", padx=px(8), pady=(0, px(6)))
        self._close = ttk.Button(row, style="Tool.TButton", takefocus=False, command=close)
        self._close.pack(side="right")
        titles = {name: say(f"command.{name}") for name in ("rules", "glossary")}
        self.tabs = TabRow(row, theme, titles, self.turn_to)
        self.tabs.pack(side="left")
        self.card = LessonCard(self, theme, coach, commands)
        self.card.pack(side="bottom", fill="x")
        self.page = RulesPage(self, theme, self._point_at)
        self.page.pack(fill="both", expand=True)

    def turn_to(self, page: str) -> None:
        self.open_at = page
        self.refresh()

    def refresh(self) -> None:
        game, words, lesson = self._session.game, self._theme.words, self._coach.lesson
        if (wanted := (game, self.open_at, self._theme.language)) != self._shown:
            self._shown, self._taught = wanted, None
            self.tabs.mark(self.open_at)
            if self.open_at == "rules":
                self.page.show(game.rules.about.title, describe(game))
            else:
                self.page.show(glossary().heading, [glossary()])
        self._close.configure(text=words(say("lesson.leave" if lesson else "dialog.close")))
        self.card.refresh()
        step = lesson.step if lesson else None
        if step is not self._taught:
            self._taught = step
            # The page must know its size, beside the card's new words, before it can scroll.
            self.update_idletasks()
            self.page.turn_to(step.rule if step else None)

    def _point_at(self, piles: frozenset[int]) -> None:
        def whole(position: Position) -> list[Grip]:
            there = (pile for pile in sorted(piles) if pile < len(position.game.piles))
            return [Grip(pile, len(position.piles[pile])) for pile in there]

        self._light(Light(LIT, whole) if piles else None)
