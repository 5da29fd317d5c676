"""One style for `.sol` and `.soltest` files, with the same words, lines and comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from solrun.core import Registry, card_name, read_card

from .diagnostics import Fault
from .examples.reading import WITH_MOVES, holds_examples, read_examples
from .family import FindParent
from .reader import read_game
from .syntax.grammar import keywords
from .syntax.outline import outline
from .syntax.statements import Line, Source, declared_names
from .syntax.tokens import Word, without_articles, words_of

_INDENT = "    "
_BEFORE_PROPER_NAME = ("like", "family")


def formatted(path: Path, text: str, registry: Registry, find_parent: FindParent) -> str:
    """The tidy form of a file's text. Raises `RulesError` if the text is faulty."""
    if holds_examples(path):
        read_examples(path, lambda *_: path, text)
    else:
        read_game(path, registry, find_parent, text)
    source = Source(str(path), text.split("\n"))
    lines = outline(source, [])
    style = _Style(source, declared_names(lines), holds_examples(path))
    code = {number: line for number, *line in style.lines(lines, 0)}
    tidy = "\n".join(_with_comments(source, code))
    return re.sub(r"\n{3,}", "\n\n", tidy).strip("\n") + "\n"


def _with_comments(source: Source, code: dict[int, list[str]]) -> Iterator[str]:
    """A comment is indented as the line below it, or as the one above if it stood under that."""
    numbers = [0, *sorted(code), len(source.lines) + 1]
    for above, below in pairwise(numbers):
        upper, lower = (code.get(number, [""])[0] for number in (above, below))
        for number in range(above + 1, below):
            comment, margin = _comment(source.lines[number - 1]), _margin(source, number)
            is_deep = upper > lower and margin >= _margin(source, above)
            closes_block = is_deep and margin > _margin(source, below)
            yield comment and (upper if closes_block else lower) + comment
        if below in code:
            yield "".join(code[below])


def _margin(source: Source, number: int) -> int:
    text = source.lines[number - 1] if number <= len(source.lines) else ""
    return len(text[: len(text) - len(text.lstrip())].replace("\u3000", "  ").expandtabs(4))


def _comment(rest: str) -> str:
    found = re.search("[#＃](.*)", rest)
    return f"#{found[1].rstrip()}" if found else ""


def _run_on(line: Line, number: int) -> int:
    """Further indentation for a line that runs on: more within brackets, or above other lines."""
    if number == line.words[0].line:
        return 0
    marks = [word.text for word in line.words if word.kind == "MARK" and word.line < number]
    return 1 + bool(line.children or marks.count("(") > marks.count(")"))


class _Style:
    def __init__(self, source: Source, declared: frozenset[str], is_examples: bool) -> None:
        self._source, self._declared, self._is_examples = source, declared, is_examples

    def lines(self, lines: list[Line], depth: int) -> Iterator[tuple[int, str, str]]:
        """The number, indentation and text of each line that has words."""
        for line in lines:
            meant = {word[2:] for word in without_articles(line.words, self._declared)}
            has_moves = self._is_examples and line.first_word in WITH_MOVES
            rows: dict[int, list[Word]] = {}
            for word in line.words:
                rows.setdefault(word.line, []).append(word)
            for number, words in rows.items():
                text = self._joined(words, meant, has_moves)
                if comment := _comment(self._source.lines[number - 1][words[-1].end :]):
                    text += f"  {comment}"
                yield number, _INDENT * (depth + _run_on(line, number)), text
            yield from self.lines(line.children, depth + 1)

    def _joined(self, words: list[Word], meant: set[tuple[int, int, int]], has_moves: bool) -> str:
        text = ""
        for before, word in pairwise([None, *words]):
            assert word
            if before and self._is_spaced(before, word, has_moves):
                text += " "
            text += self._spelt(word, before, word[2:] in meant, has_moves)
        try:
            is_same = [new[:2] for new in words_of(text, "", 0)] == [old[:2] for old in words]
        except Fault:
            is_same = False
        return text if is_same else self._source.text_of(words)

    def _is_spaced(self, before: Word, word: Word, has_moves: bool) -> bool:
        left, right = (
            each.text if each.kind in ("MARK", "SIGN") else "" for each in (before, word)
        )
        if right in (",", ":", ")") or left == "(" or (has_moves and left == ":"):
            return False
        if left in (",", ":", "|") or right == "|" or "STRING" in (before.kind, word.kind):
            return True
        if left == ")" and word.kind == "WORD":
            return True
        if "SIGN" in (before.kind, word.kind) and not has_moves:
            return not self._is_examples or (left != "<" and right != ">")
        return word.start > before.end

    def _spelt(self, word: Word, before: Word | None, is_meant: bool, has_moves: bool) -> str:
        typed = self._source.lines[word.line - 1][word.start : word.end]
        if word.kind == "STRING":
            return typed if re.search(r'["\\]', typed[1:-1]) else f'"{typed[1:-1]}"'
        if word.kind == "CARD_NAME":
            plain = normalize("NFKC", typed)
            return plain.upper() if plain.isascii() else card_name(int(word.text))
        if word.kind != "WORD":
            return word.text
        if has_moves and word.text not in (*WITH_MOVES, "because"):
            return word.text
        if before and before.kind == "WORD" and before.text in _BEFORE_PROPER_NAME:
            return normalize("NFKC", typed)
        is_free = is_meant and word.text not in self._declared and word.text not in keywords()
        if is_free and (word.text in ("a", "j", "q", "k") or read_card(word.text) is not None):
            return word.text.upper()
        return word.text + "-" * (word.text == "face" and len(typed) > len("face"))
