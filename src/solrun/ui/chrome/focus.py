"""Giving the keys to something that has only just been made."""

from __future__ import annotations

import tkinter as tk


def give_keys(widget: tk.Misc) -> None:
    """Tk would wait until it is on the screen, and send what is typed meanwhile to the table."""
    widget.update_idletasks()
    if (window := widget.winfo_toplevel()).winfo_ismapped() and not widget.winfo_viewable():
        # On Windows, the event that lays out a new window is queued behind those keys.
        window.event_generate("<Map>")
        widget.update_idletasks()
    widget.focus_set()
