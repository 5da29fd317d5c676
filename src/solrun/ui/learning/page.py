"""Rules or a glossary, set as a page on which a passage can be pointed at."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache, partial
from tkinter import font, ttk
from typing import NamedTuple

from solrun.core import Text
from solrun.dsl import Passage, Section

from ..chrome.pages import line_of, page_in
from ..chrome.theme import ACCENT, HOVER, Theme
from ..chrome.wrapping import lines_of

# What a paragraph is about, as in "Tableau: ...".
_LEAD = re.compile(r"[^:：.。,、“「]{1,36}(?:: |：)")
_MARGIN = 8


class _Block(NamedTuple):
    """A passage about some piles, and the lines of the page that it takes."""

    passage: Passage
    lines: range


class RulesPage(ttk.Frame):
    """`pointed` hears which piles the marked passage is about: none, when none is marked."""

    def __init__(
        self, master: tk.Misc, theme: Theme, pointed: Callable[[frozenset[int]], object]
    ) -> None:
        super().__init__(master)
        self._theme, self._pointed, px = theme, pointed, theme.px
        self._title: Text | None = None
        self._sections: Sequence[Section] = ()
        self._blocks: list[_Block] = []
        self._marked: Passage | None = None
        self._room = 0
        self.text = text = page_in(self, theme)
        text.tag_configure("all", lmargin1=px(_MARGIN))
        text.tag_configure("title", font=theme.heading, foreground=ACCENT)
        text.tag_configure("section", font=theme.bold, foreground=ACCENT, spacing1=px(10))
        text.tag_configure("lead", font=theme.bold)
        text.tag_configure("first", spacing1=px(4))
        text.tag_configure("last", spacing3=px(4))
        text.tag_configure("marked", background=HOVER)
        text.bind("<Configure>", lambda _: self._fit())
        text.bind("<Motion>", self._hovered)
        text.bind("<Leave>", lambda _: self._mark(None))
        # A click points too, for a finger. It must not take the keys from the table.
        for press in "<ButtonPress-1>", "<B1-Motion>":
            text.bind(press, self._hovered)

    def show(self, title: Text, sections: Sequence[Section]) -> None:
        self._mark(None)
        self._title, self._sections = title, sections
        self._set()
        self.text.yview_moveto(0)

    def turn(self, pages: int) -> None:
        self.text.yview_scroll(pages, "pages")

    def step(self, way: int) -> None:
        """Point at the next (1) or the previous (-1) passage. After the last comes none."""
        stops = [None, *(block.passage for block in self._blocks)]
        here = next(n for n, stop in enumerate(stops) if stop is self._marked)
        self._mark(stops[(here + way) % len(stops)])
        self._bring_into_view()

    def turn_to(self, rule: Passage | None) -> None:
        """Mark the passage that a rule is told in, without lighting its piles."""
        self._mark(None)
        if rule:
            about = [block.passage for block in self._blocks if block.passage.piles == rule.piles]
            self._marked = max(about, key=partial(_likeness, rule), default=None)
            self._shade()
            self._bring_into_view()

    def _hovered(self, event: tk.Event[tk.Text]) -> str:
        line = line_of(self.text.index(f"@{event.x},{event.y}"))
        box = self.text.dlineinfo(f"{line}.0")
        is_on_it = box is not None and event.y <= box[1] + box[3]
        self._mark(next((b.passage for b in self._blocks if is_on_it and line in b.lines), None))
        return "break"

    def _mark(self, passage: Passage | None) -> None:
        if passage is not self._marked:
            self._marked = passage
            self._shade()
            self._pointed(passage.piles if passage else frozenset())

    @property
    def _marked_lines(self) -> range:
        return next((b.lines for b in self._blocks if b.passage is self._marked), range(0))

    def _shade(self) -> None:
        self.text.tag_remove("marked", "1.0", "end")
        if lines := self._marked_lines:
            self.text.tag_add("marked", f"{lines.start}.0", f"{lines.stop}.0")

    def _bring_into_view(self) -> None:
        if lines := self._marked_lines:
            self.text.see(f"{lines[-1]}.0")
            self.text.see(f"{lines[0]}.0")

    def _fit(self) -> None:
        room = self.text.winfo_width() - 2 * self._theme.px(_MARGIN)
        if room != self._room:
            self._room, top = room, self.text.yview()[0]
            self._set()
            self.text.yview_moveto(top)
        self._bring_into_view()

    def _set(self) -> None:
        words, text, theme = self._theme.words, self.text, self._theme
        self._blocks = []
        if self._title is None or self._room <= 0:
            return
        text.configure(state="normal")
        text.delete("1.0", "end")
        self._write_heading(self._title, theme.heading, "title")
        measure = cache(theme.font.measure)
        for section in self._sections:
            if section.heading != self._title:
                self._write_heading(section.heading, theme.bold, "section")
            for paragraph in section.paragraphs:
                for part in (isinstance(paragraph, Passage) and paragraph.parts) or [paragraph]:
                    start = self._next_line
                    for each in words(part).splitlines():
                        self._write_paragraph(each, measure)
                    if isinstance(part, Passage) and part.piles:
                        self._blocks.append(_Block(part, range(start, self._next_line)))
        text.tag_add("all", "1.0", "end")
        text.configure(state="disabled")
        self._shade()

    @property
    def _next_line(self) -> int:
        return line_of(self.text.index("end-1c"))

    def _write_heading(self, heading: Text, letters: font.Font, tag: str) -> None:
        for line in lines_of(self._theme.words(heading), letters.measure, self._room):
            self.text.insert("end", f"{line}\n", tag)

    def _write_paragraph(self, words: str, measure: Callable[[str], int]) -> None:
        text, bold, start = self.text, self._theme.bold, self._next_line
        lead = found[0] if (found := _LEAD.match(words)) else ""
        lead = lead if bold.measure(lead) <= self._room else ""
        lines = lines_of(words[len(lead) :], measure, self._room, bold.measure(lead))
        text.insert("end", lead, "lead", "\n".join(lines) + "\n", ())
        text.tag_add("first", f"{start}.0", f"{start + 1}.0")
        text.tag_add("last", f"{self._next_line - 1}.0", f"{self._next_line}.0")


def _likeness(one: Text, other: Text) -> int:
    """The most words in a row that the two have in common."""
    return SequenceMatcher(None, str(one).split(), str(other).split()).find_longest_match().size
