"""What one desktop or another expects of a program, beyond what Tk does unasked."""

from .clipboard import leave_clipboard_to_windows
from .input_method import keep_input_method_for_text
from .mac import answer_mac_events
from .touchpad import scroll_by_touchpad

__all__ = [
    "answer_mac_events",
    "keep_input_method_for_text",
    "leave_clipboard_to_windows",
    "scroll_by_touchpad",
]
