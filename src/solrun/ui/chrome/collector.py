"""Running Python's collector of garbage from Tk's event loop, and from nowhere else.

By itself it runs in whichever thread is making objects, such as one that watches a worker. A Tk
image that is freed there waits for the window's thread, which may be waiting for that one.
"""

from __future__ import annotations

import gc
import tkinter as tk

_INTERVAL_MS = 1000


class Collector:
    def __init__(self, root: tk.Tk) -> None:
        self._root, self._was_enabled = root, gc.isenabled()
        gc.disable()
        self._timer = root.after(_INTERVAL_MS, self._collect)

    def _collect(self) -> None:
        """The generation that Python would have chosen, if one is due."""
        self._timer = self._root.after(_INTERVAL_MS, self._collect)
        due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)

    def close(self) -> None:
        self._root.after_cancel(self._timer)
        if self._was_enabled:
            gc.enable()
