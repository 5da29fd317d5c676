"""On Windows an input method that is on swallows letters and digits, even where none are typed."""

from __future__ import annotations

import tkinter as tk

# Flags of ImmAssociateContextEx, which is given no context of ours.
_NONE, _THE_DEFAULT = 0, 0x10


def keep_input_method_for_text(root: tk.Tk) -> None:
    """It comes back as it was whenever the focus is in a box that takes text."""
    root.bind_all("<FocusIn>", lambda _: _suit_focus(root), add=True)


def _suit_focus(root: tk.Tk) -> None:
    import ctypes

    # Tcl is asked, since Python does not know the widgets that Tk makes for itself.
    call = root.tk.call
    if not (focus := str(call("focus"))):
        return
    is_box = str(call("winfo", "class", focus)) in ("Entry", "TEntry", "Text")
    flag = _THE_DEFAULT if is_box and str(call(focus, "cget", "-state")) == "normal" else _NONE
    # As Windows sees it, the focus is always on the toplevel, and Tk passes the keys on.
    window = int(str(call("winfo", "id", call("winfo", "toplevel", focus))), 0)
    vars(ctypes)["windll"].imm32.ImmAssociateContextEx(ctypes.c_void_p(window), None, flag)
