"""What keys and the right button do in the text, beyond what Tk's own text box does."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from solrun.writing import Indenting

from ..chrome import shortcuts
from ..chrome.theme import Theme
from .completion import Completion
from .text_box import TextBox
from .words import say

# Each edit's key, and the event by which Tk does it.
_EDITS = {
    "undo": ("Mod+Z", "<<Undo>>"),
    "redo": ("Mod+Y", "<<Redo>>"),
    "cut": ("Mod+X", "<<Cut>>"),
    "copy": ("Mod+C", "<<Copy>>"),
    "paste": ("Mod+V", "<<Paste>>"),
    "select_all": ("Mod+A", "<<SelectAll>>"),
}
# In the text, no command of the menus has these.
OWN_KEYS = (*(key for key, _ in _EDITS.values()), "Mod+Shift+Z", "Mod+Up", "Mod+Down")


class TypingKeys:
    def __init__(
        self,
        box: TextBox,
        theme: Theme,
        completion: Completion,
        tidy: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        self._box, self._theme, self._completion, self._tidy = box, theme, completion, tidy
        self._text = text = box.text
        # Without the window among these, H is a letter and no hint.
        text.bindtags(tuple(tag for tag in text.bindtags() if tag != str(theme.root)))
        self.menu = tk.Menu(text, tearoff=False)

        def is_listing() -> bool:
            return bool(completion.offered)

        bind = partial(shortcuts.bind, text)
        for key, event in _EDITS.values():
            bind(key, theme.system, partial(text.event_generate, event))
        bind("Mod+Shift+Z", theme.system, partial(text.event_generate, "<<Redo>>"))
        bind("Mod+Space", theme.system, partial(completion.open, is_wanted=True))
        bind("Enter", theme.system, self._enter)
        bind("Esc", theme.system, lambda: completion.close() if is_listing() else leave())
        bind("Up", theme.system, partial(completion.step, -1), is_listing)
        bind("Down", theme.system, partial(completion.step, 1), is_listing)
        bind("Tab", theme.system, self._tab)
        bind("Shift+Tab", theme.system, partial(self._shift, -1))
        text.bind("<KeyPress>", self._pressed)
        text.bind("<<Paste>>", lambda _: self._paste())
        text.bind("<<ContextMenu>>", self._show_menu)
        for event in "<FocusOut>", "<ButtonPress>", "<MouseWheel>":
            text.bind(event, lambda _: completion.close(), add=True)

    def _pressed(self, event: tk.Event[tk.Text]) -> str | None:
        """This comes before the letter is in the text. Kana never open the list."""
        if event.keysym == "BackSpace" and self._is_in_indent():
            self._shift(-1)
            return "break"
        if event.char == " ":
            self._text.edit_separator()
        is_letter = event.char.isascii() and event.char.isalpha()
        if is_letter or (self._completion.offered and event.keysym == "BackSpace"):
            self._text.after_idle(self._suggest)
        return None

    def _suggest(self) -> None:
        if self._text.winfo_exists():
            self._completion.open()

    def _enter(self) -> None:
        if self._completion.offered and self._completion.is_wanted:
            self._completion.accept()
            return
        self._completion.close()
        before = self._box.before_cursor
        is_blank = not self._text.get("insert linestart", "insert lineend").strip()
        if is_blank and not self._text.tag_ranges("sel"):
            # A second Enter leaves the block.
            self._text.delete("insert linestart", "insert")
            before = ""
        self._put("\n" + self._indenting.after(before))

    def _tab(self) -> None:
        if self._completion.offered:
            self._completion.accept()
        elif self._text.tag_ranges("sel") or not self._box.before_cursor.strip():
            self._shift(1)
        else:
            self._completion.open(is_wanted=True)
            if self._completion.is_word_whole:
                self._put(" ")
                self._completion.open(is_wanted=True)

    @property
    def _indenting(self) -> Indenting:
        return Indenting(self._box.content)

    def _is_in_indent(self) -> bool:
        is_selected = self._text.tag_ranges("sel")
        return not is_selected and self._indenting.is_whole_steps(self._box.before_cursor)

    def _shift(self, way: int) -> None:
        """Indent the cursor's line or the selected ones by a level more (1) or less (-1)."""
        text = self._text
        is_selected = bool(text.tag_ranges("sel"))
        first, last = ("sel.first", "sel.last -1c") if is_selected else ("insert", "insert")
        start = text.index(f"{first} linestart")
        old = text.get(start, f"{last} lineend")
        new = self._indenting.shifted(old, way)
        rest = len(text.get("insert", "insert lineend"))
        self._box.edit(start, f"{last} lineend", new)
        end = f"{start} +{new.count(chr(10))} lines lineend"
        if is_selected:
            text.tag_add("sel", start, end)
        text.mark_set("insert", end if is_selected else f"{end} -{min(rest, len(new))}c")

    def _paste(self) -> str:
        """On X11, Tk would leave the selection in place."""
        with suppress(tk.TclError):
            self._put(re.sub(r"\r\n?", "\n", self._text.clipboard_get()))
        return "break"

    def _put(self, words: str) -> None:
        start, end = map(str, self._text.tag_ranges("sel") or ("insert", "insert"))
        self._text.mark_set("insert", end)
        self._box.edit(start, end, words)
        self._text.see("insert")

    def _show_menu(self, event: tk.Event[tk.Text]) -> None:
        menu, theme = self.menu, self._theme
        self._text.focus_set()
        menu.delete(0, "end")
        for name, (key, edit) in _EDITS.items():
            menu.add_command(
                label=theme.words(say(f"edit.{name}")),
                accelerator=shortcuts.accelerator(key, theme.mac),
                command=partial(self._text.event_generate, edit),
            )
            if name in ("redo", "select_all"):
                menu.add_separator()
        menu.add_command(label=theme.words(say("edit.tidy")), command=self._tidy)
        theme.loosen(menu)
        menu.tk_popup(event.x_root, event.y_root)
