"""A group's `deal` and `face down` lines, read as rows of cards.

A plain deal becomes numbers in the group. One that looks at the cards, or hides rows that are not
at the bottom, becomes steps of the setup, and `deal again` makes the same steps for any group.
"""

from __future__ import annotations

from collections.abc import Container
from itertools import groupby
from typing import Any, NamedTuple

from solrun.core import Deal, Group, Step, Term, Text, TurnOver, listing

from ...diagnostics import Fault
from ...syntax.statements import Statement
from ..deals import MOST_CARDS, NOTHING, Deals, wording_for
from ..readings import number, span
from ..scope import Scope
from ..terms import piles_at
from ..words import say
from .lists import offsets_on, one_each

_ROWS = ("listed_rows", "odd_rows", "even_rows")


class Card(NamedTuple):
    """A card to be dealt: which of the group's `deal` lines asks for it, and how it lies."""

    line: int
    face_down: bool = False


def needs_steps(block: Statement) -> bool:
    for line in block.children:
        if line.kind == "deal" and _looks_further(line):
            return True
        if line.kind == "face_down" and line.parts[0] and line.parts[0].data in _ROWS:
            return True
    return False


def _looks_further(dealing: Statement) -> bool:
    """Whether a `deal` line is more than numbers of cards."""
    return deals_the_rest(dealing) or any(dealing.parts[2:])


def deals_the_rest(line: Statement) -> bool:
    return line.kind == "deal" and line.parts[0].data == "rest"


def counts(line: Statement, node: Any, count: int) -> list[int]:
    sizes = [number(line, token, 0, MOST_CARDS) for token in node.children]
    if node.data == "count_range":
        way = 1 if sizes[0] <= sizes[1] else -1
        sizes = list(range(sizes[0], sizes[1] + way, way))
    return one_each(line, node, sizes, count)


def dealt_by(line: Statement, group: Group) -> list[tuple[int, int]]:
    """Each pile of a `deal` line, with its number of cards. `the rest` counts as none."""
    offsets = offsets_on(line, line.parts[1], group)
    sizes = (
        [0] * len(offsets) if deals_the_rest(line) else counts(line, line.parts[0], len(offsets))
    )
    return list(zip(offsets, sizes, strict=True))


def rows_as_steps(scope: Scope, user: Statement, group: Group, source: Term) -> list[Step]:
    """The steps that deal a group's rows from some pile. `user` is the line that wants them."""
    dealing = sorted(scope.lines_under(group, "deal"), key=deals_the_rest)
    hiding = scope.lines_under(group, "face_down")
    for _ in range(sum(len(line.words) for line in dealing + hiding)):
        scope.count_term(user)
    piles, to_the_end = _cards_of_piles(scope, group, dealing), any(map(deals_the_rest, dealing))
    tops = [offset for line in hiding for offset in _hide(line, group, piles, to_the_end)]
    manners = [Deals(scope, line, {}).manner(source, None, *line.parts[2:]) for line in dealing]
    lowering, as_one = Deals(scope, user, {}), _can_be_told_as_one(dealing, hiding)
    steps: list[Step] = []
    for (card, offsets), same in groupby(_stretches(piles)):
        scope.count_term(user)
        rounds, targets, manner = len(list(same)), piles_at(group, offsets), manners[card.line]
        if as_one:
            deal = Deal(rounds, source, targets, card.face_down, place=user.place, **manner.fields)
        else:
            deal = lowering.deal(rounds, source, targets, manner, card.face_down)
        steps.append(deal)
    if tops:
        steps.append(TurnOver(piles_at(group, tops), True, False, place=user.place))
    if steps and as_one:
        filled = piles_at(group, [offset for offset, cards in enumerate(piles) if cards])
        sizes = [len(cards) for cards in piles if cards]
        key = wording_for(filled) if len(set(sizes)) == 1 else "deal_uneven"
        words = {
            **manners[0].words,
            "count": sizes[0],
            "sizes": listing(sizes, "comma"),
            "side": NOTHING if hiding else say("said.face_up"),
            "aside": _facing_then(hiding, manners[0].words["aside"]),
        }
        forms = {"source": source, "piles": filled, **manners[0].arguments}
        lowering.tell(
            steps, wording_for(filled, "deal_rest") if to_the_end else key, forms, **words
        )
    return steps


def _can_be_told_as_one(dealing: list[Statement], hiding: list[Statement]) -> bool:
    """Whether one sentence can say it all. If not, the help tells it step by step."""
    if len(hiding) > 1 or any(line.parts[1] for line in hiding):
        return False
    return len(dealing) == 1 or not any(map(_looks_further, dealing))


def _cards_of_piles(scope: Scope, group: Group, dealing: list[Statement]) -> list[list[Card]]:
    piles: list[list[Card]] = [[] for _ in range(group.count)]
    pack = len(scope.deck.dealt())
    # A deal of more than the pack is refused elsewhere, and must not be spelt out first.
    room = 2 * pack + group.count
    for index, line in enumerate(dealing):
        sizes = dealt_by(line, group)
        for offset, size in sizes:
            size = min(room, -(-pack // len(sizes)) if deals_the_rest(line) else size)
            piles[offset] += [Card(index)] * size
            room -= size
    return piles


def _hide(line: Statement, group: Group, piles: list[list[Card]], to_the_end: bool) -> list[int]:
    """Turn a `face down` line's cards down. Gives the piles whose top must be turned up after."""
    node, offsets = line.parts[0], offsets_on(line, line.parts[1], group)
    kind, tallest = node.data if node else "all", max(map(len, piles))
    numbered = counts(line, node, len(offsets)) if kind in ("counts", "count_range") else []
    hidden: Container[int] = range(kind == "even_rows", tallest, 1 if kind == "all" else 2)
    if kind == "listed_rows":
        hidden = _listed_rows(line, node.children[0].children, tallest)
    for turn, offset in enumerate(offsets):
        if numbered:
            hidden = range(numbered[turn])
        elif kind == "except_top":
            hidden = range(len(piles[offset]) - (not to_the_end))
        piles[offset] = [Card(card.line, row in hidden) for row, card in enumerate(piles[offset])]
    return offsets if kind == "except_top" and to_the_end else []


def _listed_rows(line: Statement, tokens: list[Any], tallest: int) -> set[int]:
    try:
        return {row for token in tokens for row in span(line, token, tallest)}
    except Fault as fault:
        cause = say("rows.no_such_row", count=tallest)
        raise Fault(fault.diagnostic.place, cause, say("repair.rows")) from None


def _stretches(piles: list[list[Card]]) -> list[tuple[Card, list[int]]]:
    """Row by row, the neighbouring piles whose cards are dealt alike."""
    stretches, waiting, row = [], list(range(len(piles))), 0
    while waiting := [offset for offset in waiting if len(piles[offset]) > row]:
        cards = {offset: piles[offset][row] for offset in waiting}
        stretches += [(card, list(same)) for card, same in groupby(waiting, cards.__getitem__)]
        row += 1
    return stretches


def _facing_then(hiding: list[Statement], more: Text) -> Text:
    if not hiding:
        return more
    node = hiding[0].parts[0]
    kind = node.data if node else "all"
    if kind == "listed_rows":
        rows = [str(token) for token in node.children[0].children]
        count = 1 if "".join(rows).isdigit() and len(rows) == 1 else 2
        return say("said.down.listed_rows", rows=listing(rows), count=count, more=more)
    numbers = [str(token) for token in node.children] if node else []
    if kind == "counts" and len(numbers) == 1:
        return say("said.down.count", count=numbers[0], more=more)
    if kind == "count_range":
        return say("said.down.count_range", first=numbers[0], last=numbers[1], more=more)
    return say(f"said.down.{kind}", counts=listing(numbers, "comma"), more=more)
