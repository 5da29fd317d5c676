"""The player's records: those of this game, the history of deals, and all games together."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from tkinter import ttk

from solrun.core import Game, SolrunError, Text
from solrun.playing import Coach, Session, history, reports
from solrun.storage import Records

from ...choices import full_title
from ..chrome.theme import Theme
from ..chrome.wrapping import wrapped
from ..words import say
from .chart import Chart
from .column_list import ColumnList
from .dialog import Dialog
from .figure_row import figure_row
from .tabs import Tabs

PAGES = ("game", "history", "all")
_WIDTH, _HEIGHT, _MARGINS = 860, 390, 60
_MOST_DEALS_LISTED = 1000
_NUMBERS = ("deal", "time", "moves", "score", "played", "won", "share", "best_time", "last_played")


class RecordsDialog(Dialog):
    def __init__(self, theme: Theme, session: Session, coach: Coach, page: str) -> None:
        super().__init__(theme, say("command.records"))
        self._session, self._coach, px = session, coach, theme.px
        titles = {name: say(f"records.{name}_page") for name in PAGES}
        self._tabs = Tabs(self.body, theme, titles, self._show_page)
        self._width = min(px(_WIDTH), self.winfo_screenwidth() - px(_MARGINS))
        self._page = ttk.Frame(self.body, width=self._width, height=px(_HEIGHT))
        self._page.pack_propagate(False)
        self._page.pack()
        self.remark = ttk.Label(self.body, style="Quiet.TLabel", wraplength=self._width)
        self.remark.pack(fill="x", pady=(px(6), 0))
        self._deeds = ttk.Frame(self.foot)
        self._deeds.pack(side="left")
        self.present()
        self._tabs.turn_to(page)

    @cached_property
    def _games(self) -> list[history.PlayedGame]:
        return history.played_games(self._session)

    def _button(self, row: ttk.Frame, label: Text, deed: Callable[[], object]) -> ttk.Button:
        button = ttk.Button(row, text=self.theme.words(label), style="Plain.TButton")
        button.configure(command=partial(self._attempt, deed))
        button.bind("<Return>", partial(self._attempt, deed))
        button.pack(side="left", padx=(0, self.theme.px(6)))
        return button

    def _attempt(self, deed: Callable[[], object], _: object = None) -> str:
        try:
            deed()
        except SolrunError as error:
            self._say(error.reason, "Warning")
        return "break"

    def _say(self, text: Text | None, style: str = "Quiet") -> None:
        words = self.theme.words(text) if text else ""
        self.remark.configure(text=words, style=f"{style}.TLabel")

    def _offer(self, **deeds: Callable[[], object]) -> None:
        for button in self._deeds.winfo_children():
            button.destroy()
        for name, deed in deeds.items():
            self._button(self._deeds, say(f"records.{name}"), deed)

    def _show_page(self, page: str) -> None:
        for part in self._page.winfo_children():
            part.destroy()
        self._say(None)
        {"game": self._show_game, "history": self._show_history, "all": self._show_all}[page]()

    def _show_game(self) -> None:
        theme, px, page = self.theme, self.theme.px, self._page
        game, records = self._session.game, self._session.records()
        title = ttk.Label(page, text=theme.words(full_title(game)), style="Lead.TLabel")
        title.pack(anchor="w")
        self.figures = reports.figures(game, records)
        figure_row(page, theme, self.figures).pack(fill="x", pady=px(8))
        self._show_bests(game, records).pack(fill="x", pady=(px(4), px(12)))
        page.update_idletasks()
        height = px(_HEIGHT) - sum(part.winfo_reqheight() + px(12) for part in page.pack_slaves())
        self.chart = Chart(page, theme, (self._width, height), records.recent, bool(game.rules.win))
        self.chart.pack(side="bottom")
        self._offer(export=self._export, **{"reset": self._ask_to_reset} if records.played else {})

    def _show_bests(self, game: Game, records: Records) -> ttk.Frame:
        table, words, px = ttk.Frame(self._page), self.theme.words, self.theme.px

        def write(row: int, column: int, text: str, style: str) -> None:
            label = ttk.Label(table, text=text, style=f"{style}.TLabel")
            label.grid(row=row, column=column, sticky="e" if column else "w", padx=(0, px(32)))

        for row, kind, bests in (1, "unaided", records.unaided), (2, "aided", records.aided):
            write(row, 0, words(reports.label(kind)), "Quiet")
            for column, (name, figure) in enumerate(reports.best_figures(game, bests).items(), 1):
                write(row, column, figure, "Bold")
                if row == 1:
                    write(0, column, words(reports.label(name)), "Quiet")
        last = table.grid_size()[0]
        meaning = words(say("records.aided_means"))
        note = ttk.Label(table, style="Quiet.TLabel")
        note.configure(text=wrapped(meaning, self.theme.font.measure, self._width // 3))
        note.grid(row=0, rowspan=3, column=last, sticky="se")
        table.columnconfigure(last, weight=1)
        return table

    def _show_history(self) -> None:
        self._deals = history.past_deals(self._games)[:_MOST_DEALS_LISTED]
        rows = list(map(reports.history_row, self._deals))
        self._list(reports.HISTORY_COLUMNS, rows, self._try_again)
        self.listed.tree.bind("<<TreeviewSelect>>", lambda _: self._name_deal())
        self._offer(**{"try_again": self._try_again, "replay": self._replay} if rows else {})

    def _name_deal(self) -> None:
        """Its column may be too narrow for a title with options."""
        if (chosen := self.listed.chosen) is not None:
            game, result = self._deals[chosen]
            self._say(say("records.deal_of", game=game.title, deal=result.deal))

    def _show_all(self) -> None:
        totals = figure_row(self._page, self.theme, reports.totals(self._games))
        totals.pack(fill="x", pady=(0, self.theme.px(8)))
        rows = list(map(reports.game_row, self._games))
        self._list(reports.GAME_COLUMNS, rows, self._play_game)
        self._offer(**{"play": self._play_game, "export": self._export} if rows else {})

    def _list(
        self, columns: tuple[str, ...], rows: list[list[reports.Cell]], deed: Callable[[], object]
    ) -> None:
        self.listed = ColumnList(self._page, self.theme, self._width, columns, _NUMBERS, rows)
        self.listed.pack(fill="both", expand=True)
        for sequence in "<Return>", "<Double-ButtonRelease-1>":
            self.listed.tree.bind(sequence, partial(self._attempt, deed))
        self.listed.tree.focus_set()
        self._say(None if rows else say("records.none"))

    def _try_again(self) -> None:
        if (chosen := self.listed.chosen) is not None:
            history.try_again(self._session, self._deals[chosen])

    def _replay(self) -> None:
        if (chosen := self.listed.chosen) is not None:
            history.replay(self._session, self._deals[chosen])
            self._coach.show_replay()

    def _play_game(self) -> None:
        if (chosen := self.listed.chosen) is not None:
            game, session = self._games[chosen], self._session
            session.resume(session.library.load(game.name, game.options), as_last_played=False)

    def _export(self) -> None:
        from .files import file_to_export

        if path := file_to_export(self.theme):
            self._say(
                say("records.exported", count=history.export(self._games, path), name=path.name)
            )

    def _ask_to_reset(self) -> None:
        self._say(say("records.reset_question", game=full_title(self._session.game)), "Warning")
        self._offer(keep=partial(self._tabs.turn_to, "game"), really_reset=self._reset)
        self._deeds.winfo_children()[0].focus_set()

    def _reset(self) -> None:
        self._session.reset_records()
        vars(self).pop("_games", None)
        self._tabs.turn_to("game")
        self.focus_set()
