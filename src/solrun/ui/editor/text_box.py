"""The box in which a game is typed, with its colours, its marks and its line numbers."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from tkinter import font, ttk

from solrun.core import Place
from solrun.dsl import Diagnostic, Highlight

from ..chrome.pages import line_of
from ..chrome.theme import ACCENT, DIMMED, INK, QUIET, WARNING, Theme

PAPER = "#15181d"
COLOURS = {
    "comment": "#8792a2",
    "text": "#a8d89a",
    "number": "#f5ab7c",
    "card": "#f5ab7c",
    "name": ACCENT,
    "statement": "#82bfff",
    "keyword": "#c5dcf5",
}
# The underline, and the ground behind the words.
_FAULTS = {"warning": (ACCENT, "#3d3519"), "error": (WARNING, "#54272a")}
_WIDE = re.compile("[\u2e80-\ud7ff\uf900-\uffef]+")


class TextBox(ttk.Frame):
    """Rows and columns count Python's characters from 0, as the language does.

    `typed` is called after each change to the text, and `moved` when the cursor may have moved.
    """

    def __init__(
        self,
        master: tk.Misc,
        theme: Theme,
        typed: Callable[[], object],
        moved: Callable[[], object],
    ) -> None:
        super().__init__(master)
        self._theme, self._typed, self._moved, px = theme, typed, moved, theme.px
        self.font = font.nametofont("TkFixedFont", theme.root).copy()
        self.font.configure(size=round(theme.font.cget("size") * 1.1))
        self._wide_font = self.font.copy()
        self.text = text = tk.Text(self, bg=PAPER, fg=INK, font=self.font, bd=0, wrap="word")
        text.configure(undo=True, width=1, height=1, highlightthickness=0, padx=px(4), pady=px(8))
        text.configure(insertbackground=ACCENT, insertwidth=px(2), spacing3=px(1))
        text.configure(selectbackground="#35507a", inactiveselectbackground="#2b3648")
        text.configure(selectforeground=INK, tabs=self.font.measure("    "), exportselection=False)
        self._bar = ttk.Scrollbar(self, command=text.yview, takefocus=False)
        self._gutter = tk.Canvas(self, bg=PAPER, highlightthickness=0, height=1)
        self._gutter.configure(width=self.font.measure("000") + px(12))
        self._gutter.pack(side="left", fill="y")
        self._bar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)
        text.configure(yscrollcommand=self._scrolled)
        self._is_cursor_in_sight = False
        self._make_tags()
        text.bind("<<Modified>>", lambda _: self._modified())
        for event in "<KeyRelease>", "<ButtonRelease-1>":
            text.bind(event, lambda _: self._cursor_moved())
        text.bind("<Configure>", lambda _: self._resized())
        # The box hears of a click after Tk has placed the cursor.
        text.bindtags((*text.bindtags(), afterwards := "AfterText"))
        for event in "<ButtonPress-1>", "<B1-Motion>":
            text.bind_class(afterwards, event, self._keep_to_line)

    def _make_tags(self) -> None:
        text = self.text
        text.tag_configure("all", lmargin2=self.font.measure(" " * 8))
        text.tag_configure("wide", font=self._wide_font)
        for kind, colour in COLOURS.items():
            text.tag_configure(kind, foreground=colour)
        for severity, (line, ground) in _FAULTS.items():
            text.tag_configure(severity, underline=True, underlinefg=line, background=ground)
        text.tag_raise("sel")

    @property
    def content(self) -> str:
        return self.text.get("1.0", "end-1c")

    @property
    def cursor(self) -> tuple[int, int]:
        return _row_of(self.text.index("insert")), len(self.before_cursor)

    @property
    def before_cursor(self) -> str:
        return self.text.get("insert linestart", "insert")

    def load(self, content: str) -> None:
        """Undo goes no further back than this."""
        self.replace(content)
        self.text.edit_reset()

    def replace(self, content: str) -> None:
        """As one step to undo, with the cursor and the view left where they are."""
        text = self.text
        cursor, top = text.index("insert"), text.yview()[0]
        self.edit("1.0", "end-1c", content)
        text.mark_set("insert", cursor)
        text.yview_moveto(top)

    def edit(self, start: str, end: str, new: str) -> None:
        """As one step to undo."""
        text = self.text
        text.configure(autoseparators=False)
        text.edit_separator()
        start = text.index(start)
        text.delete(start, end)
        text.insert(start, new)
        text.edit_separator()
        text.configure(autoseparators=True)

    def go_to(self, place: Place) -> None:
        self.text.tag_remove("sel", "1.0", "end")
        self.text.mark_set("insert", self._index(place.line - 1, place.column - 1))
        self.text.see("insert")
        self.text.focus_set()
        self._cursor_moved()

    def colour(self, lines: Sequence[str], highlights: Iterable[Highlight]) -> None:
        # Tk's own choice for a fixed font may draw kanji in their Chinese forms.
        self._wide_font.configure(family=self._theme.japanese_family or self.font.cget("family"))
        spans: dict[str, list[str]] = {kind: [] for kind in (*COLOURS, "wide")}
        wide = (
            ("wide", row, *found.span())
            for row, line in enumerate(lines)
            for found in _WIDE.finditer(line)
        )
        for kind, row, start, end in (*highlights, *wide):
            spans[kind] += (self._index(row, at, lines[row]) for at in (start, end))
        self._tag(spans | {"all": ["1.0", "end"]})

    def mark(self, faults: Iterable[Diagnostic]) -> None:
        """The marks move with the text, until they are made again."""
        spans: dict[str, list[str]] = {severity: [] for severity in _FAULTS}
        for fault in faults:
            row, start = fault.place.line - 1, fault.place.column - 1
            line = self._line(row)
            # What is missing is marked on the last letter before it.
            start = max(0, min(start, len(line) - 1))
            end = start + max(1, fault.place.length)
            spans[fault.severity] += (self._index(row, at, line) for at in (start, end))
        self._tag(spans)
        self._number_lines()

    def _tag(self, spans: dict[str, list[str]]) -> None:
        for tag, indices in spans.items():
            self.text.tag_remove(tag, "1.0", "end")
            if indices:
                self.text.tag_add(tag, *indices)

    def _line(self, row: int) -> str:
        return self.text.get(f"{row + 1}.0", f"{row + 1}.end")

    def _index(self, row: int, column: int, line: str | None = None) -> str:
        """Tk 8 counts a character beyond the first plane, such as 🂡, as two."""
        before = (self._line(row) if line is None else line)[:column]
        return f"{row + 1}.{len(before) if before.isascii() else self._length(before)}"

    def _length(self, words: str) -> int:
        return int(self.tk.call("string", "length", words))

    def _keep_to_line(self, event: tk.Event[tk.Misc]) -> None:
        """Tk 8.6.13 takes a click far beyond the end of a line for the start of the next."""
        text, clicked = self.text, f"@{event.x},{event.y}"
        if not text.tag_ranges("sel") and text.compare("insert", ">", f"{clicked} lineend"):
            text.mark_set("insert", f"{clicked} lineend")

    def _modified(self) -> None:
        if self.text.edit_modified():
            self.text.edit_modified(False)
            self._typed()
            self._cursor_moved()

    def _resized(self) -> None:
        """A message above the table takes room, and must not hide the line that is being typed."""
        if self._is_cursor_in_sight:
            self.text.see("insert")
        self._number_lines()

    def _cursor_moved(self) -> None:
        self._number_lines()
        self._moved()

    def _scrolled(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        self._number_lines()

    def _number_lines(self) -> None:
        text, gutter = self.text, self._gutter
        gutter.delete("all")
        self._is_cursor_in_sight = bool(text.dlineinfo("insert"))
        top, foot = (_row_of(text.index(f"@0,{y}")) for y in (0, text.winfo_height()))
        inks = {_row_of(text.index("insert")): QUIET}
        for severity, (ink, _) in _FAULTS.items():
            inks |= {_row_of(str(start)): ink for start in text.tag_ranges(severity)[::2]}
        right = gutter.winfo_reqwidth() - self._theme.px(6)
        for row in range(top, foot + 1):
            if box := text.dlineinfo(f"{row + 1}.0"):
                y, ink = box[1] + box[4] - self.font.metrics("ascent"), inks.get(row, DIMMED)
                gutter.create_text(right, y, text=row + 1, anchor="ne", font=self.font, fill=ink)


def _row_of(index: str) -> int:
    return line_of(index) - 1
