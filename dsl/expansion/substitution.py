"""Puts arguments in the place of names, so that no variable comes to mean another of its name."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..diagnostics import Fault
from ..syntax.shapes import BINDING
from ..syntax.statements import Statement
from .trees import is_tree, leaf, node_like, rebuilt, subtrees
from .words import say

# The variables that the `where` at the end of these nodes knows, which cannot be renamed.
_KNOWN_TO_WHERE = {"deal_step": {"card", "target"}, "every": {"card"}}
# The children that name a group or a remembered value with a bare word.
_NAMING = {
    "name": slice(1),
    "numbered": slice(1),
    "ranged": slice(1),
    "set_step": slice(1),
    "layout_piles": slice(1),
    "add_step": slice(1, 2),
    "again_step": slice(1, 2),
    "names": slice(None),
}


def free_names(node: Any, bound: frozenset[str] = frozenset()) -> Iterator[Any]:
    """The tokens in a tree that name something from outside it."""
    yield from (
        name for name in node.children[_NAMING.get(node.data, slice(0))] if name not in bound
    )
    at = BINDING.get(node.data)
    for index, child in enumerate(node.children):
        inner = bound
        if at is not None and index > at + 1:
            inner = bound | {str(node.children[at])}
        elif index == len(node.children) - 1:
            inner = bound | _KNOWN_TO_WHERE.get(node.data, set())
        for each in subtrees(child):
            yield from free_names(each, inner)


def free_in(
    lines: list[Statement], bound: frozenset[str] = frozenset()
) -> Iterator[tuple[Statement, Any]]:
    for line in lines:
        yield from ((line, name) for name in free_names(line.tree, bound))
        inner = bound | {str(line.parts[0])} if line.kind == "each_step" else bound
        yield from free_in(line.children, inner)


class Substitution:
    """Gives a new name to each variable among `avoided`. `spend` is told of each tree put in."""

    def __init__(
        self, avoided: Container[str], fresh: Callable[[str], str], spend: Callable[[Any], object]
    ) -> None:
        self._avoided, self._fresh, self._spend = avoided, fresh, spend

    def in_line(self, line: Statement, given: Mapping[str, Any]) -> Statement:
        if line.kind == "each_step":
            parts, given = self._bound(line.tree, given, line)
            tree = node_like(line.tree, line.kind, parts)
        else:
            tree = self.in_tree(line.tree, given, line)
        return replace(line, tree=tree, children=[self.in_line(e, given) for e in line.children])

    def in_tree(self, node: Any, given: Mapping[str, Any], line: Statement) -> Any:
        if node.data == "name" and node.children[0] in given:
            self._spend(given[node.children[0]])
            return given[node.children[0]]
        if node.data in BINDING:
            return node_like(node, node.data, self._bound(node, given, line)[0])
        if node.data in _KNOWN_TO_WHERE and is_tree(where := node.children[-1]):
            head = self.in_tree(
                node_like(node, node.data, [*node.children[:-1], None]), given, line
            )
            where = self._in_where(where, _KNOWN_TO_WHERE[node.data], given, line)
            return node_like(node, node.data, [*head.children[:-1], where])
        node = rebuilt(node, lambda child: self.in_tree(child, given, line))
        return with_groups(node, given, line, self._spend)

    def _bound(
        self, node: Any, given: Mapping[str, Any], line: Statement
    ) -> tuple[list[Any], Mapping[str, Any]]:
        """The node's new children, and what is given within its scope."""
        at = BINDING[node.data]
        name, items, *scope = node.children[at:]
        items = self.in_tree(items, given, line)
        inner = {key: value for key, value in given.items() if key != name}
        if name in self._avoided:
            if name == "card":
                # Only that name goes through cards unasked.
                items = node_like(items, "attribute", [leaf(name, "NAME", "cards"), items])
            old, name = str(name), leaf(name, "NAME", self._fresh(name))
            inner[old] = node_like(node, "name", [name])
        scope = [self.in_tree(each, inner, line) for each in scope]
        return [*node.children[:at], name, items, *scope], inner

    def _in_where(
        self, node: Any, known: set[str], given: Mapping[str, Any], line: Statement
    ) -> Any:
        inner = {key: value for key, value in given.items() if key not in known}
        for used in (name for name in free_names(node) if name in inner):
            for name in (name for name in free_names(inner[used]) if name in known):
                raise Fault(
                    line.at(name), say("definition.hidden", name=name), say("repair.hidden")
                )
        return self.in_tree(node, inner, line)


def with_groups(
    node: Any, given: Mapping[str, Any], line: Statement, spend: Callable[[Any], object]
) -> Any:
    """The node with what is `given` for each group or value that it names with a bare word."""
    span = _NAMING.get(node.data, slice(0))
    if node.data == "name" or not any(name in given for name in node.children[span]):
        return node
    name, *rest = node.children
    if node.data in ("numbered", "ranged") and given[name].data != "name":
        return _some_of(node, name, rest[0], given[name], spend)
    names = []
    for name in node.children[span]:
        spend(given.get(name, node))
        found = _bare_words(given[name]) if name in given else [name]
        if found is None or (len(found) > 1 and node.data != "names"):
            cause = say("definition.not_a_name", name=name.partition("'")[0])
            raise Fault(line.at(name), cause, say("repair.bare_name"))
        names += found
    children = list(node.children)
    children[span] = names
    return node_like(node, node.data, children)


def _some_of(node: Any, name: Any, which: Any, piles: Any, spend: Callable[[Any], object]) -> Any:
    """`corners 2` as `pile 2 of …`, and `corners 1-3` as three of those."""

    def one(index: Any) -> Any:
        spend(piles)
        return node_like(node, "part_of", [leaf(name, "NAME", "pile"), index, piles])

    if node.data == "numbered":
        return one(which)
    first, last = map(int, which.split("-"))
    numbers = range(first, last + 1) or [0]
    indexes = (node_like(node, "number", [leaf(which, "DIGITS", n)]) for n in numbers)
    return node_like(node, "piles", [one(index) for index in indexes])


def _bare_words(node: Any) -> list[Any] | None:
    if not is_tree(node) or node.data not in ("name", "piles", "said"):
        return None
    if node.data == "name":
        return list(node.children)
    parts = [_bare_words(each) for each in node.children[: 1 if node.data == "said" else None]]
    return None if None in parts else [word for part in parts for word in part or ()]
