"""Copies of parsed lines that keep their places in the source. No tree is changed in place."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any


def is_tree(part: object) -> bool:
    return hasattr(part, "data")


def node_like(model: Any, kind: str, children: list[Any]) -> Any:
    """A node that stands where `model` does."""
    from lark import Tree

    return Tree(kind, children, model.meta)


def leaf(model: Any, kind: str, value: object) -> Any:
    """A token that stands where `model` does."""
    token: Any = type(model).new_borrow_pos(kind, str(value), model)
    if hasattr(model, "source"):
        token.source = model.source
    return token


def rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """The node with a change made to each tree directly under it."""

    def changed(part: Any) -> Any:
        if isinstance(part, dict):
            return {name: change(each) for name, each in part.items()}
        return change(part) if is_tree(part) else part

    return node_like(node, node.data, [changed(child) for child in node.children])


def subtrees(part: Any) -> list[Any]:
    """A tree itself, or the arguments that go with a definition's words."""
    return list(part.values()) if isinstance(part, dict) else [part] * is_tree(part)


def levels(node: Any) -> Iterator[list[Any]]:
    level = [node]
    while level:
        yield level
        level = [each for tree in level for child in tree.children for each in subtrees(child)]


def depth_in_full(node: Any) -> int:
    """With the arguments that go with a definition's words."""
    return sum(1 for _ in levels(node))


def settled(holds: bool, model: Any) -> Any:
    """A condition that the options have decided, until folding.py takes it out."""
    return node_like(model, "settled", [holds])


def truth_of(node: Any) -> bool | None:
    return node.children[0] if is_tree(node) and node.data == "settled" else None
