"""The parts of the rule model that a proof covers. It is off for a game that uses any other.

A vocabulary names fields of records and members of enumerations. A field that it does not name must
be at its default, so one that is added to the model later turns off every proof that is not told
of it. Expressions and steps are not looked into here: a proof that names a field which holds them
either compares them with the exact forms that it knows, or asks for their footprints.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

from solrun.core import (
    Building,
    CardSet,
    Deck,
    Direction,
    Ending,
    Form,
    Group,
    Kind,
    Lift,
    Match,
    MoveKind,
    MoveRule,
    Order,
    Origin,
    Pick,
    Place,
    Reaction,
    Rules,
    Shape,
    Space,
    Starter,
    Timing,
    Value,
    Wildness,
    keep_watch,
)

from .short_cut import Obstacle, Unproved, say


class Vocabulary:
    def __init__(self, names: Mapping[type, str]) -> None:
        self.names = {kind: frozenset(words.split()) for kind, words in names.items()}

    def plus(self, names: Mapping[type, str]) -> Vocabulary:
        wider = Vocabulary(names)
        for kind, words in self.names.items():
            wider.names[kind] = words | wider.names.get(kind, frozenset())
        return wider

    def check(self, value: object, place: Place | None = None) -> None:
        """Raises `Unproved` at the first thing in some part of the model that is not covered."""
        kind = type(value)
        if isinstance(value, Enum):
            if value.value not in self.names.get(kind, ()):
                raise _uncovered(kind, value.value, place)
        elif kind is tuple:
            for item in value:  # type: ignore[attr-defined]
                if type(item) is not int:
                    self.check(item, place)
        elif not isinstance(value, Form | int | str | None):
            self._check_record(value, getattr(value, "place", None) or place)

    def _check_record(self, record: object, place: Place | None) -> None:
        kind: Any = type(record)
        if kind not in self.names:
            raise _uncovered(kind, "", place)
        keep_watch()
        for name, default in _defaults(kind).items():
            if (part := getattr(record, name)) == default:
                continue
            where = record.line_of(name) if isinstance(record, Group) else place
            if name not in self.names[kind]:
                first = part[0] if type(part) is tuple and part else part
                raise _uncovered(kind, name, getattr(first, "place", None) or where)
            self.check(part, where)


@cache
def _defaults(kind: Any) -> dict[str, object]:
    """A record's fields that bear on play. One that has no default equals nothing."""
    if is_dataclass(kind):
        return {field.name: field.default for field in fields(kind) if field.compare}
    return {name: kind._field_defaults.get(name, object()) for name in kind._fields}


def _uncovered(kind: type, name: str, place: Place | None) -> Unproved:
    key = f"part.{kind.__name__}.{name}"
    part = say(key if key in say.entries() else "part.unknown")
    return Unproved(Obstacle(say("off.uncovered", part=part), place))


# What every proof covers: the pack and the deal, which are over when it starts; groups of piles; a
# win; and rules that move one top card.
PLAIN = Vocabulary(
    {
        Rules: "deck groups moves values win plugins",
        Deck: "packs ranks suits left_out microsoft shuffled_again",
        Group: "name kind count first starters dealt face_down turns_up shape",
        Kind: "foundation tableau cell reserve stock hand waste discard",
        Starter: "pile rank suit",
        Shape: "places",
        Order: "direction match wraps",
        Direction: "up down either any",
        Match: "any suit color alternating other_suit rank suit_or_rank",
        MoveRule: "kind origin sources targets",
        MoveKind: "move",
        Origin: "written building hand_to_waste turn_stock deal_row redeal",
        Value: "name initial",
        Ending: "condition",
    }
)

BUILDING = PLAIN.plus(
    {
        Group: "building space stops capacity",
        Building: "order steps sources",
        Space: "ranks sources",
    }
)

# All that the engine plays. `engine/lowering.py` matches expressions and steps exhaustively.
COMPILED = BUILDING.plus(
    {
        Rules: "reactions finish lose",
        Deck: "jokers wild worths",
        Reaction: "timing steps",
        Timing: "before after automatic",
        Group: "lift wildness",
        Wildness: "free stand_in",
        Shape: "covers",
        Building: "conditions turns_back",
        Space: "base_rank one_per_suit complete_runs conditions",
        Lift: "pick order or_top stepped",
        Pick: "run complete_run any_face_up all_face_up whole_pile any_one",
        MoveRule: "action lift ignores_building ranks total match conditions steps compulsory"
        " limit counter call one_may_cover card_set",
        CardSet: "least most totals ranks in_a_row",
        MoveKind: "remove pair turn action set swap",
    }
)
# All that `core/model/facts.py` takes into account. A new field is named here before anywhere else.
WITH_FOOTPRINTS = COMPILED.plus({})
