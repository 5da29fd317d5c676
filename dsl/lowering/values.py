"""What a game remembers: a number, one of some words, or a card, rank or suit."""

from __future__ import annotations

from dataclasses import replace

from solrun.core import Phrase, Type, Value

from ..diagnostics import Diagnostic, say
from ..syntax.statements import Statement
from .readings import allow_only, one_of, phrase, whole
from .scope import Scope

REMEMBERING = ("remember", "remember_words", "remember_as")


def lower_value(scope: Scope, line: Statement) -> Value:
    name, label = str(line.parts[0]), phrase(line.children, "label", scope.faults)
    if line.kind == "remember_words":
        return _with_words(scope, line, Value(name, label=label))
    allow_only(line, ("label",), scope.faults)
    if line.kind == "remember_as":
        with scope.faults.caught():
            for article in line.parts[1:-1]:
                one_of(line, article, ["a"])
            kind = Type(one_of(line, line.parts[-1], ["card", "rank", "suit", "number"]))
            return Value(name, kind=kind, label=label)
        return Value(name)
    _, sign, start = line.parts
    if sign not in (None, "="):
        scope.faults.append(Diagnostic(line.at(sign), say("syntax.unexpected", word=sign)))
    return Value(name, whole(start) if start else 0, label=label)


def _with_words(scope: Scope, line: Statement, value: Value) -> Value:
    allow_only(line, ("label", "value_label"), scope.faults)
    words = tuple(dict.fromkeys(map(str, line.parts[1].children)))
    given: dict[str, list[Statement]] = {word: [] for word in words}
    for each in (each for each in line.children if each.kind == "value_label"):
        with scope.faults.caught():
            tree = each.tree.copy()
            tree.children = each.parts[1:]
            given[one_of(each, each.parts[0], list(words))].append(replace(each, tree=tree))
    said = {word: phrase(given[word], "value_label", scope.faults) or Phrase("") for word in words}
    labels = tuple(Phrase(own.en or word.replace("_", " "), own.ja) for word, own in said.items())
    return replace(value, words=words, word_labels=labels)
