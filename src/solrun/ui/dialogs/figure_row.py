"""A row of large figures from the records, each over its name."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping
from tkinter import ttk

from solrun.playing import reports

from ..chrome.theme import Theme


def figure_row(master: tk.Misc, theme: Theme, figures: Mapping[str, str]) -> ttk.Frame:
    row = ttk.Frame(master)
    for column, (name, figure) in enumerate(figures.items()):
        label = theme.words(reports.label(name))
        ttk.Label(row, text=figure, font=theme.heading).grid(row=0, column=column, sticky="w")
        ttk.Label(row, text=label, style="Quiet.TLabel").grid(row=1, column=column, sticky="w")
        row.columnconfigure(column, weight=1, uniform="figures")
    return row
