"""What is known of the shapes of parsed conditions, and their regrouping as they are meant."""

from __future__ import annotations

from functools import reduce
from typing import Any

# Where the variable stands among a node's children. What it goes through is next, then its scope.
BINDING = {"quantified": 1, "quantified_test": 1, "chosen": 0, "each_step": 0}
_COMPARATIVES = {"higher": ">", "more": ">", "lower": "<", "less": "<", "least": ">=", "most": "<="}
_VALUES = ("rank_word", "number", "card")


def sign_of(comparative: Any) -> str:
    """The sign for `higher than`, `at least` and the like."""
    return next(_COMPARATIVES[word] for word in comparative.children if word in _COMPARATIVES)


def with_colon(parts: list[Any], meta: Any = None) -> Any:
    """The parts of `any card in A is K`, as `any card in A: card is K`."""
    from lark import Tree

    *head, predicate = parts
    test = Tree("test", [Tree("name", [head[1]], meta), predicate], meta)
    return Tree("quantified", [*head, test], meta)


def last_subject(node: Any) -> Any:
    """The `card` of `card is A`, for a following `or Q` to share."""
    if node.data == "either":
        return last_subject(node.children[1]) or last_subject(node.children[0])
    if node.data == "test" and node.children[1].data == "is_state":
        negated, state = node.children[1].children
        return node.children[0] if state.data == "same_as" and not negated else None
    return None


def with_values_together(left: Any, right: Any) -> Any:
    """An `or Q` that belongs to the test just before it, where `and` or `not` would part them."""
    from lark import Tree

    def ending_in(node: Any, value: Any) -> Any:
        if node.data == "either":
            node = with_values_together(*node.children) or node
        if node.data in ("either", "both"):
            last = ending_in(node.children[1], value)
            return last and Tree(node.data, [node.children[0], last], node.meta)
        if node.data == "one_of":
            return Tree("one_of", [*node.children, value], node.meta)
        is_state = node.data == "test" and node.children[1].data == "is_state"
        is_sameness = is_state and node.children[1].children[1].data == "same_as"
        return Tree("one_of", [node, value], node.meta) if is_sameness else None

    first, further = right, list[Any]()
    while first.data == "both":
        first, further = first.children[0], [first.children[1], *further]
    if first.data not in _VALUES or not (joined := ending_in(left, first)):
        return None
    earlier, last = joined.children if joined.data == "either" else (None, joined)
    last = reduce(lambda one, other: Tree("both", [one, other], right.meta), further, last)
    return Tree("either", [earlier, last], left.meta) if earlier else last


def within_quantifier(left: Any, right: Any) -> Any:
    """`no card in A is J or Q`, with the `or Q` brought under its quantifier."""
    from lark import Tree

    if right.data not in _VALUES:
        return None
    if left.data == "either":
        left = within_quantifier(*left.children)
    elif left.data == "quantified_test":
        left = with_colon(left.children)
    else:
        return None
    return left and Tree(
        "quantified", [*left.children[:3], Tree("either", [left.children[3], right])]
    )
