"""What all dialogs share. None of them stops play."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from solrun.core import Text

from ..chrome.theme import BAR, Theme
from ..words import say

# Room for the title bar and border that the desktop adds.
_FRAME = 40


class Dialog(tk.Toplevel):
    """Fill `body`, and then call `present`. Enter does what the main button does."""

    def __init__(self, theme: Theme, title: Text) -> None:
        super().__init__(theme.root, background=BAR)
        self.withdraw()
        self.theme = theme
        self.title(theme.words(title))
        self.transient(theme.root)
        self.resizable(False, False)
        px = theme.px
        self.body = ttk.Frame(self, padding=(px(22), px(16), px(22), 0))
        self.body.pack(fill="both", expand=True)
        self.foot = ttk.Frame(self, padding=(px(22), px(14)))
        self.foot.pack(fill="x")

    def present(
        self, verb: Text | None = None, act: Callable[[], object] | None = None, aside: bool = False
    ) -> None:
        """One that is read along with the cards stands `aside`, at the window's edge."""
        theme, px = self.theme, self.theme.px
        row, accept = self.foot, act or self.destroy
        main = theme.words(verb or say("dialog.close"))
        ttk.Button(row, text=main, style="Accent.TButton", command=accept).pack(side="right")
        if act:
            cancel = ttk.Button(row, text=theme.words(say("dialog.cancel")), command=self.destroy)
            cancel.configure(style="Plain.TButton")
            cancel.pack(side="right", padx=px(8))
            cancel.bind("<Return>", lambda _: self.destroy())
        for key in ("<Return>", "<KP_Enter>"):
            self.bind(key, lambda _: accept())
        self.bind("<Escape>", lambda _: self.destroy())
        self._take_place(aside)
        self.deiconify()
        self.focus_set()

    def destroy(self) -> None:
        """The desktop gives the keys back only later, and those typed meanwhile would be lost."""
        if f"{self.tk.call('focus')}.".startswith(f"{self}."):
            self.tk.call("focus", self.tk.call("focus", "-lastfor", self.theme.root))
        super().destroy()

    def follow(self) -> None:
        """Called when the position has changed."""

    def _take_place(self, aside: bool) -> None:
        self.update_idletasks()
        root, height = self.theme.root, self.winfo_reqheight()
        spare = root.winfo_width() - self.winfo_reqwidth()
        x = root.winfo_rootx() + (spare if aside else spare // 2)
        y = root.winfo_rooty() + (root.winfo_height() - height) // 3
        # Tk may know only the first monitor's height.
        if root.winfo_rooty() < self.winfo_screenheight():
            y = min(y, self.winfo_screenheight() - height - self.theme.px(_FRAME))
        self.geometry(f"+{max(0, x)}+{max(0, y)}")

    def write(
        self, row: int, column: int, words: str, style: str = "", sticky: str = "w", gap: int = 1
    ) -> None:
        indent = self.theme.px(20) if column else 0
        label = ttk.Label(self.body, text=words, style=f"{style}.TLabel".lstrip("."))
        label.grid(row=row, column=column, sticky=sticky, padx=(indent, 0), pady=gap)
