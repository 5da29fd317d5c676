"""A list of records, with columns."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Collection, Sequence
from functools import cache
from tkinter import ttk

from solrun.core import Text
from solrun.playing import reports

from ..chrome.theme import ACCENT, BAR, HOVER, INK, PANEL, QUIET, Theme
from ..chrome.wrapping import shortened

_ROWS_MEASURED = 200
_GAP = " " * 3


class ColumnList(ttk.Frame):
    """The column of games takes the room that the others leave. `numbers` are set to the right."""

    def __init__(
        self,
        master: tk.Misc,
        theme: Theme,
        width: int,
        columns: Sequence[str],
        numbers: Collection[str],
        rows: Sequence[Sequence[Text | str]],
    ) -> None:
        super().__init__(master)
        _style_lists(theme)
        self.tree = tree = ttk.Treeview(self, columns=list(columns), show="headings", height=1)
        bar = ttk.Scrollbar(self, command=tree.yview, takefocus=False)
        tree.configure(selectmode="browse", yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        tree.pack(fill="both", expand=True)
        cells = [[c if isinstance(c, str) else theme.words(c) for c in row] for row in rows]
        measure = cache(theme.font.measure)
        titles = [theme.words(reports.label(name)) for name in columns]
        for row in titles, *cells:
            # Words that follow a number would otherwise touch it.
            for number in range(1, len(columns)):
                if columns[number - 1] in numbers and columns[number] not in numbers:
                    row[number] = _GAP + row[number]
        widths = [
            max(map(measure, column)) + theme.px(18)
            for column in zip(titles, *cells[:_ROWS_MEASURED], strict=True)
        ]
        game = columns.index("game")
        widths[game] = max(theme.px(80), width - theme.px(14) - sum(widths) + widths[game])
        for name, title, room in zip(columns, titles, widths, strict=True):
            tree.column(name, width=room, stretch=name == "game")
            tree.heading(name, text=title)
            for set_up in tree.column, tree.heading:
                set_up(name, anchor="e" if name in numbers else "w")
        for number, row in enumerate(cells):
            row[game] = shortened(row[game], measure, widths[game] - theme.px(12))
            tree.insert("", "end", str(number), values=row)
        if rows:
            tree.selection_set("0")
            tree.focus("0")

    @property
    def chosen(self) -> int | None:
        return next(map(int, self.tree.selection()), None)


def _style_lists(theme: Theme) -> None:
    theme.style_forms()
    style, height = ttk.Style(theme.root), theme.font.metrics("linespace") + theme.px(8)
    style.configure("Treeview", background=PANEL, fieldbackground=PANEL, foreground=INK)
    style.configure("Treeview", rowheight=height, font=theme.font, borderwidth=0)
    style.map("Treeview", background=[("selected", HOVER)], foreground=[("selected", ACCENT)])
    style.configure("Heading", background=BAR, foreground=QUIET, font=theme.font, relief="flat")
    style.configure("Heading", padding=(theme.px(4), theme.px(3)))
    style.map("Heading", background=[("active", BAR)])
