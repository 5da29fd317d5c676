"""Takes out the conditions that the options have decided, and the steps that can never run."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..syntax.statements import Statement
from .trees import node_like, rebuilt, settled, truth_of
from .words import say

# These mean nothing without steps under them.
_BLOCKS = {"setup", "before", "after", "whenever", "each_step", "repeat_step", "until_step"}
_BLOCKS |= {"after_moving", "after_emptying", "said_step"}


def folded(node: Any) -> Any:
    """`A and B` is B once A is known to hold, and so on."""
    node = rebuilt(node, folded)
    truths = [truth_of(child) for child in node.children]
    if node.data == "opposite" and truths[0] is not None:
        return settled(not truths[0], node)
    if node.data == "said" and truths[0] is not None:
        return settled(truths[0], node)
    if node.data in ("both", "either") and truths != [None, None]:
        if (deciding := node.data == "either") in truths:
            return settled(deciding, node)
        other = node.children[truths[0] is not None]
        return node_like(node, other.data, other.children)
    return node


def simplified(statements: list[Statement]) -> list[Statement]:
    """The statements as they would have been written for these options alone."""
    lines = []
    for statement in statements:
        children = simplified(statement.children)
        is_thinned = statement.is_thinned or len(children) < len(statement.children)
        tree = folded(statement.tree)
        lines.append(replace(statement, tree=tree, children=children, is_thinned=is_thinned))
    kept: list[Statement] = []
    while lines:
        line = lines.pop(0)
        holds = truth_of(line.parts[0]) if line.parts else None
        if line.kind == "if_step":
            chain = [line]
            while lines and lines[0].kind == "otherwise_step" and chain[-1].parts[0] is not None:
                chain.append(lines.pop(0))
            kept += _chain(chain)
        elif (line.kind, holds) in (("when", True), ("unless", False)):
            while lines and lines[0].kind == "refuse":
                lines.pop(0)
        elif (line.kind not in ("whenever", "lose") or holds is not False) and not (
            line.kind in _BLOCKS and _is_emptied(line)
        ):
            kept.append(line)
    return kept


def _is_emptied(line: Statement) -> bool:
    return line.is_thinned and all(child.kind == "says" for child in line.children)


def _chain(chain: list[Statement]) -> list[Statement]:
    """An `if` and its `otherwise` lines, less those that cannot be reached or do nothing."""
    if not chain:
        return []
    line, test = chain[0], chain[0].parts[0]
    if test is None and not line.children and not line.is_thinned:
        return chain
    if test is None or truth_of(test):
        return line.children
    rest = chain[1:]
    if truth_of(test) is False:
        return _chain(rest)
    otherwise = _chain(rest)
    if _is_emptied(line):
        denial = node_like(test, "opposite", [test])
        return [_as(line, "if_step", denial, otherwise)] if otherwise else []
    first = _as(line, "if_step", test, line.children)
    if not otherwise or otherwise[0].kind == "otherwise_step":
        return [first, *otherwise]
    if otherwise[0].kind == "if_step" and any(otherwise[0].words is each.words for each in rest):
        second, *later = otherwise
        return [first, _as(second, "otherwise_step", second.parts[0], second.children), *later]
    return [first, _as(rest[0], "otherwise_step", None, otherwise)]


def _as(line: Statement, kind: str, test: Any, children: list[Statement]) -> Statement:
    return replace(line, tree=node_like(line.tree, kind, [test]), children=children)


def spelt_out(statement: Statement) -> Statement:
    """With an ordinary condition, and words for the help, for each decided one that is left."""
    children = [spelt_out(child) for child in statement.children]
    return replace(statement, tree=_spelt_out(statement.tree), children=children)


def _spelt_out(node: Any) -> Any:
    from lark import Token

    if (holds := truth_of(node)) is None:
        return rebuilt(node, _spelt_out)
    one, other = (node_like(node, "number", [Token("DIGITS", str(n))]) for n in (1, int(holds)))
    test = node_like(node, "test", [one, node_like(node, "compares", [Token("SIGN", "="), other])])
    return node_like(node, "said", [test, say("settled.true" if holds else "settled.false"), {}])
