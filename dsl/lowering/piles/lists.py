"""Lines that name some piles of a group, or give an item for each."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from solrun.core import Group, describe_piles

from ...diagnostics import Fault, say
from ...syntax.statements import Statement
from ..readings import span


def offsets_in(line: Statement, spans: Any, count: int) -> list[int]:
    if spans is None:
        return list(range(count))
    return [offset for token in spans.children for offset in span(line, token, count)]


def offsets_on(line: Statement, node: Any, group: Group) -> list[int]:
    """The piles that `on piles`, `on rows` or `on columns` names; without it, all."""
    if node is None or node.data == "spans":
        return offsets_in(line, node, group.count)
    measure: Any = node.data.removeprefix("on_").removesuffix("s")
    numbers = [pile.measured(measure) for pile in describe_piles((replace(group, first=0),))]
    try:
        chosen = {*offsets_in(line, node.children[0], max(numbers))}
    except Fault as fault:
        cause = say("number.no_such_line", line=f"{measure} {line.text_of(node.children[0])}")
        raise Fault(fault.diagnostic.place, cause, say("repair.shape")) from None
    return [offset for offset, number in enumerate(numbers) if number - 1 in chosen]


def chosen_offsets(line: Statement, group: Group) -> list[int]:
    """As `offsets_on`, for the words that end a line."""
    return offsets_on(line, line.parts[-1], group)


def one_each(line: Statement, node: Any, items: list[Any], count: int) -> list[Any]:
    """One item for each of `count` piles, from a list of that many or of one."""
    if len(items) not in (1, count):
        cause = say("deal.list_length", given=len(items), count=count)
        raise Fault(line.at(node), cause, say("repair.list_length"))
    return items * (count // len(items))
