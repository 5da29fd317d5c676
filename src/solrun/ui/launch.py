"""Start Tk and open the window, or say why that cannot be done."""

from __future__ import annotations

import gc
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from solrun.core import SolrunError

from .words import say

if TYPE_CHECKING:
    import tkinter as tk

    from solrun.playing import Session, Watcher


class NoWindow(SolrunError):
    """There is no Tk or no display. The reason says how to get one."""


def open_window(
    session: Session,
    *,
    language: str,
    choosing: bool = False,
    watcher: Watcher | None = None,
) -> None:
    """Play in a window until it is closed, beginning in the chooser if `choosing`.

    Raises `NoWindow`.
    """
    # Python would notice Ctrl+C in the terminal only at the window's next event, and Tk would
    # then print it as a fault of that event, even while the window is being built.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        # What has been loaded stays for good, so the collector need not go through it.
        gc.freeze()
        root = start_tk()
        from .window import Window

        window = Window(root, session, language)
        if watcher:
            window.watch(watcher)
        if choosing:
            window.open_chooser()
        root.mainloop()
    finally:
        signal.signal(signal.SIGINT, usual)


def start_tk() -> tk.Tk:
    """A main window that is not yet shown."""
    platform = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "unix")
    try:
        import tkinter as tk
    except ImportError:
        raise NoWindow(say(f"no_tk.{platform}")) from None
    if sys.platform == "win32":
        import ctypes

        # Otherwise Windows stretches the window on a dense screen, and the cards blur.
        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        root = tk.Tk(className="solrun")
    except tk.TclError as error:
        cause = str(error).partition("\n")[0]
        key = "launch.no_display" if "display" in cause.lower() else "launch.broken_tk"
        raise NoWindow(say(key, cause=cause)) from None
    root.withdraw()
    return root


def show_last_words(words: str, english: str) -> None:
    """In the system's own box, if there is a display for one."""
    with suppress(NoWindow):
        root = start_tk()
        from tkinter import messagebox

        from .chrome.theme import can_speak

        messagebox.showerror("solrun", words if can_speak(root, "ja") else english, parent=root)
        root.destroy()
