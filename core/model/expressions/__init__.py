"""Expressions: terms, which stand for numbers, cards and piles, and the tests made of them.

A pile is its index among all the game's piles; the pack comes after the last. What is not there,
like the top of an empty pile, is None, and fails every test.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TypeAlias

from ..form import Form, parts_of
from .terms import (
    Arithmetic,
    Attribute,
    CardsOf,
    Constant,
    Count,
    EndCard,
    Height,
    InLine,
    InState,
    NamedPile,
    NamedPiles,
    Neighbour,
    Nth,
    Only,
    PlaceOf,
    Recalled,
    Remembered,
    RunOf,
    Stored,
    Together,
    Tops,
    Total,
    Variable,
    Where,
)
from .truths import (
    AllFaceUp,
    AllOn,
    Among,
    Call,
    Compare,
    Complete,
    Condition,
    Empty,
    Facing,
    Fits,
    HasRank,
    IsRun,
    Join,
    LiesOn,
    Not,
    PluginTest,
    Some,
    Touches,
)
from .typed import Comparison, Measure, State, Sum, Type, Typed, Way, in_loop, item_type, loop_cost

__all__ = [
    "CARD_DEPTH",
    "AllFaceUp",
    "AllOn",
    "Among",
    "Arithmetic",
    "Attribute",
    "Call",
    "CardsOf",
    "Compare",
    "Comparison",
    "Complete",
    "Condition",
    "Constant",
    "Count",
    "Empty",
    "EndCard",
    "Expression",
    "Facing",
    "Fits",
    "HasRank",
    "Height",
    "InLine",
    "InState",
    "IsRun",
    "Join",
    "LiesOn",
    "Measure",
    "NamedPile",
    "NamedPiles",
    "Neighbour",
    "Not",
    "Nth",
    "Only",
    "PlaceOf",
    "PluginTest",
    "Recalled",
    "Remembered",
    "RunOf",
    "Some",
    "State",
    "Stored",
    "Sum",
    "Term",
    "Test",
    "Together",
    "Tops",
    "Total",
    "Touches",
    "Type",
    "Typed",
    "Variable",
    "Way",
    "Where",
    "all_of",
    "any_of",
    "conjuncts",
    "fixed_piles",
    "in_loop",
    "is_one",
    "item_type",
    "loop_cost",
    "named_choices",
    "piles_named",
    "variables_in",
]

Term: TypeAlias = (
    Constant | NamedPile | NamedPiles | Variable | Remembered | EndCard | CardsOf | Count
    | Attribute | Height | PlaceOf | Arithmetic | Neighbour | Only | Together | Nth | InLine
    | InState | Where | Stored | Recalled | Total | Tops | RunOf
)  # fmt: skip
Test: TypeAlias = (
    Some | Facing | HasRank | Empty | AllOn | AllFaceUp | Complete | LiesOn | IsRun | Touches
    | Among | Compare | Not | Join | PluginTest | Fits
)  # fmt: skip
Expression: TypeAlias = Term | Test


# How deep in `source` a move's `card` lies. No file can write a name with a space in it.
CARD_DEPTH = Variable(Type.NUMBER, "card depth")


def conjuncts(test: Test) -> list[Test]:
    """The tests that must all hold for this one to."""
    if isinstance(test, Join) and test.word == "and":
        return conjuncts(test.left) + conjuncts(test.right)
    return [test]


def all_of(tests: Sequence[Test]) -> Test:
    return reduce(lambda one, other: Join("and", one, other), tests)


def any_of(tests: Sequence[Test]) -> Test:
    return reduce(lambda one, other: Join("or", one, other), tests)


def variables_in(*values: object) -> set[str]:
    return {part.name for part in parts_of(values) if isinstance(part, Variable)}


def fixed_piles(piles: Form | None) -> tuple[int, ...]:
    """The piles, if they are known before play."""
    if isinstance(piles, NamedPile):
        return (piles.pile,)
    return piles.piles if isinstance(piles, NamedPiles) else ()


def is_one(piles: Term) -> bool:
    return piles.type is Type.PILE or isinstance(piles, Only) or len(fixed_piles(piles)) == 1


def named_choices(piles: Form | None) -> set[int]:
    """The piles that an expression chooses among by name. Those of a variable are left out."""
    if not isinstance(piles, Typed) or piles.type not in (Type.PILE, Type.PILES):
        return set()
    return set(fixed_piles(piles)).union(*map(named_choices, piles.parts()))


def piles_named(*values: object) -> set[int]:
    """The piles that some forms speak of by name. For what they may do, ask their footprint."""
    return {pile for part in parts_of(values) for pile in fixed_piles(part)}
