"""A file as a tree of lines, which outline.py nests, and of the statements that they parse into."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Any

from solrun.core import Kind, Place

from .tokens import RANK_WORDS, Word

if TYPE_CHECKING:
    from lark import Token, Tree

CHOOSING = ("if", "otherwise")
PACK_WORDS = ("deck", "ranks", "suits", "leave")
_DECLARING = ("called", "remember", "action", "use")


@dataclass(frozen=True)
class Source:
    file: str
    lines: list[str] = field(repr=False)

    def place(self, line: int, start: int, end: int) -> Place:
        return Place(self.file, line, start + 1, max(1, end - start), self.lines[line - 1])

    def place_of(self, word: Word) -> Place:
        return self.place(word.line, word.start, word.end)

    def text_of(self, words: list[Word]) -> str:
        """Neighbouring words as they were written, on one line."""
        spans: dict[int, tuple[int, int]] = {}
        for word in words:
            spans[word.line] = (spans.get(word.line, (word.start,))[0], word.end)
        return " ".join(self.lines[line - 1][start:end] for line, (start, end) in spans.items())


@dataclass
class Statement:
    """A parsed line and those indented under it. `kind` is its rule's name in the grammar.

    `branch` and `is_thinned` are as its `Line` has them.
    """

    tree: Tree[Token]
    words: list[Word]
    source: Source
    children: list[Statement] = field(default_factory=list)
    branch: int = 0
    is_thinned: bool = False

    @property
    def kind(self) -> str:
        return str(self.tree.data)

    @property
    def parts(self) -> list[Any]:
        return self.tree.children

    @property
    def place(self) -> Place:
        first = self.words[0]
        end = max(word.end for word in self.words if word.line == first.line)
        return self.source.place(first.line, first.start, end)

    def at(self, part: Token | Tree[Token] | None) -> Place:
        """Where a part of this statement stands."""
        span: Any = getattr(part, "meta", part)
        if not getattr(span, "line", None):
            return self.place
        # A part of a definition may come from another file.
        source: Source = getattr(span, "source", self.source)
        whole_line = len(source.lines[span.line - 1]) + 1
        end = span.end_column if span.end_line == span.line else whole_line
        return source.place(span.line, span.column - 1, end - 1)

    def text_of(self, part: Tree[Token]) -> str:
        """A part of this statement as it was written, on one line."""
        if part.meta.empty:
            return ""
        first, last = (part.meta.line, part.meta.column), (part.meta.end_line, part.meta.end_column)
        return self.source.text_of([w for w in self.words if first <= (w.line, w.start + 1) < last])

    def walk(self) -> Iterator[Statement]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Line:
    """A logical line before it is parsed. One that could not be cut into words has none.

    Reading it fills in the rest: `meant` is its first word once mended, or empty if nobody can
    tell, and a line is doubtful if it may have been meant to say more than was read.

    `branch` is the line number of the `if` or `otherwise` that chose it, and 0 for a plain line.
    A line is thinned if the options left out some of those under it.
    """

    indent: int
    words: list[Word]
    children: list[Line] = field(default_factory=list)
    blank: str = ""
    meant: str = ""
    is_read: bool = False
    is_faulty: bool = False
    is_doubtful: bool = False
    branch: int = 0
    is_thinned: bool = False

    @property
    def first_word(self) -> str:
        return self.words[0].text if self.words and self.words[0].kind == "WORD" else ""

    def walk(self) -> Iterator[Line]:
        yield self
        for child in self.children:
            yield from child.walk()


def at_margin(lines: list[Line]) -> Iterator[Line]:
    """The lines, and those that any choice of options could bring level with them."""
    for line in lines:
        yield line
        if line.first_word in CHOOSING:
            yield from at_margin(line.children)


def declared_names(lines: list[Line]) -> frozenset[str]:
    names = {name for line in at_margin(lines) for name in signature_of(line)[:1]}
    return frozenset(names - RANK_WORDS.keys()) | frozenset(
        name.text
        for line in at_margin(lines)
        for word, name in pairwise(line.words)
        if word.kind == name.kind == "WORD" and word.text in _DECLARING
    )


def signature_of(line: Line) -> list[str]:
    """The name that a `define` line gives, and then its parameters."""
    if line.first_word != "define":
        return []
    texts = [word.text for word in takewhile(lambda word: word.text != ":", line.words[1:])]
    texts = [text for text in texts if text not in ("the", "an")]
    if texts[1:2] not in (["is"], ["are"]):
        return texts[::2]
    rest = texts[3:] if texts[2:3] == ["a"] else texts[2:]
    return [*rest[:1], texts[0], *rest[2::2]]


def variables_named(lines: list[Line]) -> frozenset[str]:
    """The names of loops, quantifiers and parameters, wherever they stand."""
    names = set()
    for line in (line for top in lines for line in top.walk()):
        texts = [word.text if word.kind == "WORD" else "" for word in line.words]
        names |= {*signature_of(line)[1:]} | {
            name
            for before, name, after in zip(texts, texts[1:], texts[2:], strict=False)
            if before in ("any", "every", "no", "each") and after == "in"
        }
    return frozenset(names)


def start_under(line: Line, start: str) -> str:
    """The start symbol for the lines under this one."""
    if line.first_word in CHOOSING and not start.startswith("example"):
        return start
    if start != "top_line":
        return "example_line" if start == "examples_line" else "rule_line"
    word = line.meant or line.first_word
    if word in tuple(Kind):
        return "group_line"
    starts = {"game": "about_line", "layout": "layout_line"}
    starts |= dict.fromkeys(("option", "remember"), "option_line")
    return starts.get(word, "rule_line")


def name_defined(line: Statement) -> Any:
    signature = line.parts[0]
    return signature.children[signature.data == "subject_first"]
