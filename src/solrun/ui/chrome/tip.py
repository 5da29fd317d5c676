"""A note that appears where the pointer rests."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from .theme import HOVER, INK, PANEL, Theme
from .wrapping import wrapped

_WAIT_MS = 600
_WIDEST = 340


class Tip:
    def __init__(self, theme: Theme) -> None:
        self._theme, self._root = theme, theme.root
        self._timer: str | None = None
        px = theme.px
        self.label = tk.Label(self._root, bg=PANEL, fg=INK, font=theme.font, justify="left")
        self.label.configure(padx=px(9), pady=px(6))
        self.label.configure(highlightthickness=1, highlightbackground=HOVER)
        self.label.bind("<ButtonPress>", self._pass_on)

    def _pass_on(self, event: tk.Event[tk.Label]) -> None:
        """A finger or a pen lands on the note without moving there first."""
        self.hide()
        if below := self._root.winfo_containing(event.x_root, event.y_root):
            x, y = event.x_root - below.winfo_rootx(), event.y_root - below.winfo_rooty()
            below.event_generate("<ButtonPress>", button=event.num, x=x, y=y)

    def attach(self, widget: tk.Widget, words: Callable[[], str]) -> None:
        widget.bind("<Enter>", lambda event: self.offer(event.x_root, event.y_root, words))
        widget.bind("<Leave>", lambda _: self.hide())
        widget.bind("<ButtonPress>", lambda _: self.hide())

    def offer(self, x_root: int, y_root: int, words: Callable[[], str]) -> None:
        """Show the words, if there are any, unless `hide` comes first."""
        self.hide()
        self._timer = self._root.after(_WAIT_MS, lambda: self._show(x_root, y_root, words()))

    def hide(self) -> None:
        if self._timer:
            self._root.after_cancel(self._timer)
            self._timer = None
            self.label.place_forget()

    def _show(self, x_root: int, y_root: int, words: str) -> None:
        if not words:
            return
        root, label, gap = self._root, self.label, self._theme.px(22)
        label.configure(text=wrapped(words, self._theme.font.measure, self._theme.px(_WIDEST)))
        x = min(x_root - root.winfo_rootx(), root.winfo_width() - label.winfo_reqwidth())
        y = y_root - root.winfo_rooty() + gap
        if y + label.winfo_reqheight() > root.winfo_height():
            y -= 2 * gap + label.winfo_reqheight()
        label.place(x=max(0, x), y=y)
        label.lift()
