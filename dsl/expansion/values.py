"""Puts the chosen values where a line names an option."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from solrun.core import OptionValue

from ..diagnostics import Diagnostic
from ..syntax.shapes import sign_of
from ..syntax.statements import Source, Statement
from ..syntax.tokens import RANK_WORDS, Word, value_of
from .options import BUILT_IN_NAMES, Declared, no_such_value
from .trees import leaf, node_like, rebuilt, settled

# No file can hold these names, which stand for a test of an option until its line is parsed.
TRUTHS = {"(true)": True, "(false)": False}
_BEFORE_TEST = {"if", "when", "unless", "whenever", "where", "until", "and", "or", "not", "(", ":"}
_AFTER_TEST = {"", "and", "or", ")", ",", "called"}
_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SIGNS |= {"=": operator.eq, "!=": operator.ne}


@dataclass(frozen=True)
class Values:
    """The options that one file can name, and their values. `others` are its other names."""

    source: Source
    options: Mapping[str, Declared]
    chosen: Mapping[str, OptionValue]
    others: frozenset[str]

    def named_in(self, words: list[Word]) -> set[str]:
        return {word.text for word in words[1:] if word.kind == "WORD"} & self.options.keys()

    def with_tests_made(self, words: list[Word], faults: list[Diagnostic]) -> list[Word]:
        """`scoring is vegas or none` becomes one word, so that a value may be any word at all."""
        texts = [*(word.text if word.kind != "STRING" else '"' for word in words), "", "", ""]
        if texts[:3] == ["also", "called", '"']:
            # A variant's name gives values to the options, and tests none.
            return words
        made, at = [], 0
        while at < len(words):
            word, end = words[at], at + 1
            if at and texts[at] in self.options and texts[at - 1] in _BEFORE_TEST:
                holds, end = self._test(words, texts, at, faults)
                if holds is not None:
                    last = words[end - 1] if words[end - 1].line == word.line else word
                    word = word._replace(kind="NAME", text=f"({holds})".lower(), end=last.end)
            made.append(word)
            at = end
        return made

    def _test(
        self, words: list[Word], texts: list[str], start: int, faults: list[Diagnostic]
    ) -> tuple[bool | None, int]:
        """Whether the test that begins here holds, if one does, and where it ends."""
        option = self.options[texts[start]]
        if texts[start + 1] not in ("is", "are", "=", "!="):
            return None, start + 1
        at = start + 2 + (texts[start + 2] == "not")
        is_denied, values = texts[at - 1] in ("not", "!="), []
        while at < len(words) and texts[at + 1] in _AFTER_TEST:
            if (value := value_of(texts[at])) not in option.known:
                if not self._is_meant_as_value(words[at], option):
                    break
                faults.append(no_such_value(option, texts[at], self.source.place_of(words[at])))
            values.append(value)
            at += 2
            if texts[at - 1] not in ("or", ","):
                break
        if not values:
            return None, start + 1
        return (self.chosen[option.name] in values) != is_denied, at - 1

    def _is_meant_as_value(self, word: Word, option: Declared) -> bool:
        if word.kind != "WORD":
            return word.kind == "DIGITS"
        is_name = word.text in self.others or word.text in self.options
        is_variable = word.text in ("card", "source", "target", "partner")
        return not is_name and not is_variable and any(isinstance(v, str) for v in option.known)

    def filled(self, words: list[Word], numbers: Mapping[str, OptionValue]) -> list[Word]:
        """With the value of each `(name)`, which may also be one of the defined `numbers`.

        An option of yes and no gives its own name or nothing: `build up by suit (wrapping)`.
        """
        filled, at = [], 0
        while at < len(words):
            name = blank_at(words, at)
            before = [word.text for word in words[max(0, at - 2) : at]]
            is_argument = len(before) == 2 and before[0] in (".", "do")
            if is_argument or (name not in self.options and name not in numbers):
                filled.append(words[at])
                at += 1
                continue
            value = numbers[name] if name in numbers else self.chosen[name]
            if name not in numbers and self.options[name].is_switch:
                value = name if value == "yes" or before[-1] in _BEFORE_TEST else ""
            if value != "":
                kind = "DIGITS" if isinstance(value, int) else "WORD"
                filled.append(
                    Word(kind, str(value), words[at].line, words[at].start, words[at + 2].end)
                )
            at += 3
        return filled

    def in_statement(self, statement: Statement) -> Statement:
        """With a value for each option that its expressions name."""
        is_named = self.named_in(statement.words) or any(w.kind == "NAME" for w in statement.words)
        if not is_named and not statement.children:
            return statement
        return replace(
            statement,
            tree=self.in_tree(statement.tree) if is_named else statement.tree,
            children=[self.in_statement(child) for child in statement.children],
        )

    def in_tree(self, node: Any) -> Any:
        if node.data == "name" and (name := node.children[0]) in TRUTHS:
            return settled(TRUTHS[name], node)
        if node.data == "name" and name in self.options:
            return self._value(node, self.options[name])
        if node.data == "test" and (holds := self._compared(*node.children)) is not None:
            return settled(holds, node)
        return rebuilt(node, self.in_tree)

    def _value(self, node: Any, option: Declared) -> Any:
        value, token = self.chosen[option.name], node.children[0]
        if option.is_switch:
            return settled(value == "yes", node)
        if isinstance(value, int):
            return node_like(node, "number", [leaf(token, "DIGITS", value)])
        if value in RANK_WORDS and value not in BUILT_IN_NAMES:
            return node_like(node, "rank_word", [leaf(token, "RANK_NAME", RANK_WORDS[value])])
        return node_like(node, "name", [leaf(token, "NAME", value)])

    def _compared(self, subject: Any, predicate: Any) -> bool | None:
        """The outcome of `turn > 1` or `passes is at least 2`. `unlimited` beats any number."""
        is_denied, state = predicate.children if predicate.data == "is_state" else (None, predicate)
        if state.data not in ("compares", "is_compared", "same_as"):
            return None
        sides = subject, state.children[-1]
        one, other = map(self._amount, sides)
        if one is None or other is None or all(side.data == "number" for side in sides):
            return None
        sign = state.children[0] if state.data == "compares" else "="
        if state.data == "is_compared":
            sign = sign_of(state.children[0])
        return bool(_SIGNS[sign](one, other)) != bool(is_denied)

    def _amount(self, node: Any) -> float | None:
        if node.data == "number":
            return int(node.children[0])
        if node.data != "name" or node.children[0] not in self.options:
            return None
        value = self.chosen[node.children[0]]
        return value if isinstance(value, int) else inf if value == "unlimited" else None


def blank_at(words: list[Word], at: int) -> str:
    """The name in `(name)`, if that begins at this word."""
    three = words[at : at + 3]
    if at and [word.kind for word in three] == ["MARK", "WORD", "MARK"]:
        opening, name, closing = three
        if (opening.text, closing.text) == ("(", ")") and opening.line == closing.line:
            return name.text
    return ""
