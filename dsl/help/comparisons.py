"""Comparisons in plain words."""

from __future__ import annotations

from solrun.core import (
    Arithmetic,
    Attribute,
    CardsOf,
    Compare,
    Constant,
    Count,
    Height,
    NamedPile,
    Neighbour,
    Only,
    PlaceOf,
    Remembered,
    Term,
    Text,
    Type,
    fixed_piles,
    is_one,
    parts_of,
)

from .prose import indefinite
from .things import Things
from .viewpoint import say

_SIGNS = {"=": "equal", "<": "less", ">": "more", "<=": "most", ">=": "least"}
_OPPOSITES = {"<": ">=", ">": "<=", "<=": ">", ">=": "<"}
_WAYS = {
    ("row", "<"): "above",
    ("row", ">"): "below",
    ("column", "<"): "left",
    ("column", ">"): "right",
}


def comparison(speaker: Things, test: Compare, holds: bool) -> Text:
    sign, one, other = test.sign, test.left, test.right
    table = "is" if holds else "is_not"
    saying = speaker.saying([one]) if isinstance(other, Constant) else None
    if saying and getattr(saying.words, "key", "") == "said.pass":
        key = _relation(sign, holds)
        return say(f"pass.{key}", number=speaker.thing(other))
    if words := _against_constant(speaker, sign, one, other, holds) or _whereabouts(
        speaker, test, table
    ):
        return words
    if sign == "=" and isinstance(other, NamedPile) and (end := speaker.end_of_move(one)):
        return say(f"{table}.by_{end}", piles=speaker.thing(other))
    if sign == "=" and (words := _alike(speaker, table, one, other)):
        return words
    blanks = {"one": speaker.thing(one), "other": speaker.thing(other)}
    if sign == "=":
        named = speaker.card_of(other, "face") or other
        is_equal = isinstance(named, Constant | NamedPile) or other.type is Type.PILE
        is_amount = named.type is Type.NUMBER
        return say(
            f"{table}.{'equal' if is_equal else 'amount' if is_amount else 'same'}", **blanks
        )
    scale = "height" if isinstance(one, Height) else "amount"
    # What is not there fails every test, so "not less than" is not always "at least".
    return say(f"{scale}.{'' if holds else 'not_'}{_SIGNS[sign]}", **blanks)


def _alike(speaker: Things, table: str, one: Term, other: Term) -> Text | None:
    """That two piles lie in one row, say, or that two cards are the same."""
    match (one, other) if speaker.is_plain(one, other) else None:
        case PlaceOf(pile, measure), PlaceOf(second, same) if measure == same:
            if measure != "number" and speaker.is_the_pair(pile, second):
                return say(f"{table}.pair_in_{measure}")
            return say(
                f"{table}.same_{measure}", one=speaker.thing(pile), other=speaker.thing(second)
            )
        case Attribute(card, "suit"), Attribute(twin, "suit"):
            return say(f"{table}.same_suit", one=speaker.thing(card), other=speaker.thing(twin))
        case Attribute(card, "face"), Attribute(twin, "face") if not isinstance(twin, Constant):
            return say(f"{table}.same_card", one=speaker.thing(card), other=speaker.thing(twin))
    return None


def _is_only_removed_to(speaker: Things, piles: Term) -> bool:
    if not speaker.is_plain(piles) or fixed_piles(piles) != tuple(speaker.rules.bounds.discard):
        return False
    groups = [speaker.rules.group_of[pile] for pile in fixed_piles(piles)]
    return any(group.place is None for group in groups)


def _against_constant(
    speaker: Things, sign: str, one: Term, other: Term, holds: bool
) -> Text | None:
    if not isinstance(other, Constant) or not speaker.is_plain(one, other):
        return None
    table, value = "is" if holds else "is_not", other.value
    if isinstance(one, Count):
        key = _relation(sign, holds)
        items = one.items
        unit = say("many.cards" if items.type is Type.CARDS else "many.piles")
        amount = say(f"many.{key}", count=value, unit=unit)
        if isinstance(items, CardsOf) and speaker.is_plain(items) and is_one(items.piles):
            if value == 0 and sign in ("=", ">"):
                table = "is" if holds == (sign == ">") else "is_not"
                pile = items.piles.pile if isinstance(items.piles, Only) else items.piles
                is_edge = table == "is_not" and isinstance(pile, Neighbour)
                key = "filled_or_missing" if is_edge else "filled"
                return say(f"{table}.{key}", one=speaker.thing(items.piles))
            if _is_only_removed_to(speaker, items.piles):
                return say("is.removed", amount=amount, count=value)
            return say("is.size", one=speaker.thing(items.piles), amount=amount, count=value)
        if isinstance(items, CardsOf) and speaker.is_plain(items):
            return say("is.total_size", one=speaker.thing(items.piles), amount=amount, count=value)
        if speaker.are_moved(items):
            return say("is.moving", amount=amount, count=value)
        if holds and (sign, value) == (">", 0):
            return say("is.some", sort=indefinite(speaker.sort(items)))
        return say("is.counted", sort=speaker.sort(items, value != 1), amount=amount, count=value)
    if sign != "=":
        return None
    if isinstance(one, Remembered) and speaker.memory.is_switch(one.index):
        table, value = "is", int(bool(value) == holds)
    if isinstance(one, Remembered) and (state := speaker.memory.state(one.index, value)):
        return say(f"{table}.equal", one=speaker.thing(one), other=state)
    if isinstance(one, Arithmetic) and one.sign == "mod" and value == 0:
        return say(
            f"{table}.multiple", one=speaker.operand(one.left), other=speaker.operand(one.right)
        )
    if isinstance(one, PlaceOf):
        return say(f"{table}.in_{one.measure}", one=speaker.thing(one.pile), number=value)
    if card := speaker.card_of(one, "suit"):
        return say(f"{table}.equal", one=speaker.thing(card), other=say(f"one_of_suit.{value}"))
    if card := speaker.card_of(one, "color"):
        return say(f"{table}.equal", one=speaker.thing(card), other=speaker.thing(other))
    return None


def _relation(sign: str, holds: bool) -> str:
    """The key for a sign or, without `holds`, for its opposite."""
    return _SIGNS[sign if holds else _OPPOSITES[sign]] if holds or sign != "=" else "unequal"


def _whereabouts(speaker: Things, test: Compare, table: str) -> Text | None:
    """Such as "the destination is in the row just above the source pile"."""
    one, other, sign = test.left, test.right, test.sign
    if not isinstance(one, PlaceOf) or not speaker.is_plain(one, other):
        return None
    blanks: dict[str, object]
    match other:
        case Constant(_, number):
            kind, blanks = "line", {"number": number}
        case PlaceOf(pile, one.measure):
            kind, blanks = "pile", {"other": speaker.thing(pile)}
        case Arithmetic("+" | "-" as step, PlaceOf(pile, one.measure), Constant(_, 1)) if (
            sign == "=" and speaker.is_plain(*parts_of(other))
        ):
            kind, blanks, sign = "next", {"other": speaker.thing(pile)}, ">" if step == "+" else "<"
        case _:
            return None
    if not (way := _WAYS.get((one.measure, sign))):
        return None
    where = say(f"lying.{kind}_{way}", **blanks)
    return say(f"{table}.lying", one=speaker.thing(one.pile), where=where)
