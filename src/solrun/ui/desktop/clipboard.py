"""On Windows, Tk only promises what is copied, and Python ends without making that good."""

from __future__ import annotations

from threading import get_native_id

_UNICODE_TEXT = 13


def leave_clipboard_to_windows() -> None:
    """Asked for the text once, Tk hands it over, and it outlasts the program."""
    import ctypes

    user32 = vars(ctypes)["windll"].user32
    # Another program might be slow to answer.
    is_ours = user32.GetWindowThreadProcessId(user32.GetClipboardOwner(), None) == get_native_id()
    if is_ours and user32.OpenClipboard(None):
        user32.GetClipboardData(_UNICODE_TEXT)
        user32.CloseClipboard()
