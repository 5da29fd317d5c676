"""What the banner of a win shows under its heading: large figures, and what was new."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from PIL import ImageTk

from solrun.core import Text

from .figures import Figure
from .icons import draw_star
from .theme import ACCENT, Theme

_WIDEST = 460


class Laurels(ttk.Frame):
    def __init__(
        self,
        master: tk.Misc,
        theme: Theme,
        figures: Sequence[Figure],
        feats: Sequence[Text],
        remarks: Sequence[Text],
    ) -> None:
        super().__init__(master)
        px, words = theme.px, theme.words
        row = ttk.Frame(self)
        row.pack(pady=(0, px(10)))
        for column, figure in enumerate(figures):
            ttk.Label(row, text=figure.value, font=theme.heading).grid(row=0, column=column)
            name = ttk.Label(row, text=words(figure.name), style="Quiet.TLabel")
            name.grid(row=1, column=column)
            row.columnconfigure(column, uniform="figures", pad=px(44))
        self._star = ImageTk.PhotoImage(draw_star(px(16), ACCENT, True), master=self)
        starred = ttk.Frame(self)
        starred.pack(pady=(0, px(8) if feats and remarks else 0))
        for number, feat in enumerate(feats):
            ttk.Label(starred, image=self._star).grid(row=number, column=0, padx=(0, px(8)))
            label = ttk.Label(starred, text=words(feat), wraplength=px(_WIDEST))
            label.grid(row=number, column=1, sticky="w", pady=px(2))
        for remark in remarks:
            label = ttk.Label(self, text=words(remark), style="Quiet.TLabel", justify="center")
            label.configure(wraplength=px(_WIDEST))
            label.pack(pady=px(1))
