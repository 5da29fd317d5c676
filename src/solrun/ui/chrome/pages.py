"""A scrolling text that is only read, and whose owner breaks its lines."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from .theme import BAR, INK, Theme


def page_in(frame: tk.Misc, theme: Theme) -> tk.Text:
    """It fills what is left of the frame."""
    theme.style_forms()
    text = tk.Text(frame, bg=BAR, fg=INK, font=theme.font, bd=0, wrap="none")
    bar = ttk.Scrollbar(frame, command=text.yview, takefocus=False)
    bar.pack(side="right", fill="y")
    text.configure(highlightthickness=0, yscrollcommand=bar.set, width=1, height=1, padx=0)
    text.configure(cursor="", takefocus=False, state="disabled")
    text.configure(spacing1=theme.px(1), spacing3=theme.px(1))
    text.pack(fill="both", expand=True)
    return text


def line_of(index: str) -> int:
    """Tk counts lines from 1."""
    return int(index.partition(".")[0])
