"""Expressions as closures over a board.

What is not there (the top of an empty pile, the pile before the first) is None, and every test of
it fails.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, assert_never

from ..cards import (
    FACE,
    FACE_DOWN,
    JOKER_RANK,
    RANKS,
    SUITS,
    TURN_UP,
    is_joker,
    is_red,
    rank_of,
    suit_of,
)
from ..model import expressions as terms
from ..model.expressions import Condition, Expression, Term, Type
from ..model.order import Direction
from .board import Board, bounded
from .context import Context
from .fitting import is_run, run_length, taker, wild_masks
from .piles import neighbours, touching
from .plugin_calls import Caller, condition_call

Evaluator = Callable[[Board], Any]
Checks = list[tuple[Evaluator, Condition]]

_ATTRIBUTES: dict[str, Callable[[int], object]] = {
    "rank": rank_of,
    "value": rank_of,
    "suit": lambda code: None if is_joker(code) else suit_of(code),
    "color": lambda code: None if is_joker(code) else "red" if is_red(code) else "black",
    "face": lambda code: code & FACE,
}
_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": lambda one, other: bounded(one * other),
    "mod": lambda one, other: one % other if other else None,
    "doubled": lambda one, other: bounded(one << max(0, min(other, 32))),
}


def evaluator(context: Context, form: Expression) -> Evaluator:
    deck, piles = context.rules.deck, context.piles
    match form:
        case terms.Constant(_, value) | terms.NamedPile(value) | terms.NamedPiles(value):
            return lambda board: value
        case terms.Variable(_, name):
            return lambda board: board.bound[name]
        case terms.Remembered(index):
            return lambda board: board.values[index]
        case terms.Stored():
            thing = evaluator(context, form.thing)
            return lambda board: 0 if (code := thing(board)) is None else (code & FACE) + 1
        case terms.Recalled():
            things = {Type.RANK: (*RANKS, JOKER_RANK), Type.SUIT: SUITS}.get(form.kind, deck.faces)
            return _looked_up(context, form.number, {code + 1: code for code in things})
        case terms.Total():
            cards, worths = evaluator(context, form.cards), [*map(deck.worth, deck.codes)]
            return lambda board: sum([worths[card] for card in cards(board)])
        case terms.EndCard():
            return _end_card(context, form)
        case terms.CardsOf():
            where = evaluator(context, form.piles)
            return lambda board: b"".join([board.piles[index] for index in where(board)])
        case terms.Tops():
            where = evaluator(context, form.piles)
            return lambda board: b"".join([board.piles[index][-1:] for index in where(board)])
        case terms.RunOf():
            return _run_of(context, form)
        case terms.Count():
            items = evaluator(context, form.items)
            return lambda board: len(items(board))
        case terms.Attribute():
            return _of_card(context, form.card, _ATTRIBUTES[form.name], None)
        case terms.Height():
            return _looked_up(context, form.rank, {rank: n for n, rank in enumerate(deck.ranks)})
        case terms.PlaceOf():
            places = {index: pile.measured(form.measure) for index, pile in enumerate(piles)}
            return _looked_up(context, form.pile, places)
        case terms.Arithmetic():
            return _binary(context, form, None)
        case terms.Neighbour():
            return _looked_up(context, form.pile, neighbours(piles, form.way, form.distance))
        case terms.Only():
            return _looked_up(context, form.pile, {n: (n,) for n in range(context.pack + 1)}, ())
        case terms.Together():
            parts = [evaluator(context, each) for each in form.collections]
            return lambda board: list(dict.fromkeys([n for part in parts for n in part(board)]))
        case terms.Nth():
            return _nth(context, form)
        case terms.InLine():
            return _in_line(context, form)
        case terms.InState():
            return _in_state(context, form)
        case terms.Where():
            return _where(context, form)
        case terms.Some():
            return _some(context, form)
        case terms.Facing(card, up):
            return _of_card(context, card, lambda code: (code < FACE_DOWN) == up, False)
        case terms.HasRank(card, rank):
            return _of_card(context, card, lambda code: rank_of(code) == rank, False)
        case terms.Empty():
            return _empty(context, form)
        case terms.AllOn():
            where, total = evaluator(context, form.piles), deck.size
            return lambda board: sum([len(board.piles[index]) for index in where(board)]) == total
        case terms.AllFaceUp():
            return lambda board: (cards := b"".join(board.piles)).translate(TURN_UP) == cards
        case terms.Complete():
            return _complete(context, form)
        case terms.LiesOn():
            return _lies_on(context, form)
        case terms.Fits():
            return _fits(context, form)
        case terms.IsRun():
            return _is_run(context, form)
        case terms.Touches():
            one, other = evaluator(context, form.pile), evaluator(context, form.other)
            pairs = touching(piles)
            return lambda board: (one(board), other(board)) in pairs
        case terms.Among():
            one, items = evaluator(context, form.item), evaluator(context, form.items)
            return lambda board: (item := one(board)) is not None and item in items(board)
        case terms.Compare():
            return _binary(context, form, False)
        case terms.Not():
            holds = evaluator(context, form.test)
            return lambda board: not holds(board)
        case terms.Join():
            one, other = evaluator(context, form.left), evaluator(context, form.right)
            if form.word == "and":
                return lambda board: one(board) and other(board)
            return lambda board: one(board) or other(board)
        case terms.PluginTest():
            return condition_call(Caller(context, form.call, evaluator))
    assert_never(form)


def checks(context: Context, conditions: Sequence[Condition]) -> Checks:
    return [(context.watched(evaluator(context, each.test)), each) for each in conditions]


def first_failure(conditions: Checks, board: Board) -> Condition | None:
    for holds, condition in conditions:
        if not holds(board):
            return condition
    return None


def bindings(board: Board, name: str, items: Any) -> Iterator[Any]:
    """Give the variable each item in turn, and its former value back afterwards."""
    bound = board.bound
    former = bound.get(name)
    try:
        for bound[name] in items:
            yield bound[name]
    finally:
        bound[name] = former


def _looked_up(
    context: Context, term: Term, table: Mapping[Any, object], missing: object = None
) -> Evaluator:
    look = table.get
    if isinstance(term, terms.Variable):
        name = term.name
        return lambda board: look(board.bound[name], missing)
    value = evaluator(context, term)
    return lambda board: look(value(board), missing)


def _of_card(
    context: Context, card: Term, of: Callable[[int], object], missing: object
) -> Evaluator:
    return _looked_up(context, card, {code: of(code) for code in context.rules.deck.codes}, missing)


def _end_card(context: Context, form: terms.EndCard) -> Evaluator:
    where, height = evaluator(context, form.pile), -1 if form.end == "top" else 0

    def card(board: Board) -> int | None:
        index = where(board)
        return None if index is None or not (cards := board.piles[index]) else cards[height]

    return card


def _run_of(context: Context, form: terms.RunOf) -> Evaluator:
    where, masks = evaluator(context, form.pile), context.rules.deck.followers(form.order)

    def run(board: Board) -> bytes:
        cards = b"" if (index := where(board)) is None else board.piles[index]
        return cards[len(cards) - run_length(cards, masks) :]

    return run


def _nth(context: Context, form: terms.Nth) -> Evaluator:
    items = evaluator(context, form.items)
    if form.number is None:
        return lambda board: choices[-1] if (choices := items(board)) else None
    which = evaluator(context, form.number)

    def nth(board: Board) -> Any:
        choices, chosen = items(board), which(board)
        return choices[chosen - 1] if chosen is not None and 1 <= chosen <= len(choices) else None

    return nth


def _in_line(context: Context, form: terms.InLine) -> Evaluator:
    where, which = evaluator(context, form.items), evaluator(context, form.number)
    lines = [*(pile.measured(form.measure) for pile in context.piles), 0]

    def line(board: Board) -> list[int]:
        wanted = which(board)
        return [index for index in where(board) if lines[index] == wanted]

    return line


def _in_state(context: Context, form: terms.InState) -> Evaluator:
    where = evaluator(context, form.items)
    match form.state:
        case "empty":
            return lambda board: [n for n in where(board) if not board.piles[n]]
        case "filled":
            return lambda board: [n for n in where(board) if board.piles[n]]
        case "face_up":
            return lambda b: [n for n in where(b) if (pile := b.piles[n]) and pile[-1] < FACE_DOWN]
        case "face_down":
            return lambda b: [n for n in where(b) if (pile := b.piles[n]) and pile[-1] >= FACE_DOWN]
    assert_never(form.state)


def _where(context: Context, form: terms.Where) -> Evaluator:
    items, name = evaluator(context, form.items), form.name
    holds = context.watched(evaluator(context, form.test))
    gather = bytes if form.type is Type.CARDS else list
    return lambda board: gather([x for x in bindings(board, name, items(board)) if holds(board)])


def _some(context: Context, form: terms.Some) -> Evaluator:
    items, name = evaluator(context, form.items), form.name
    holds = context.watched(evaluator(context, form.test))

    def some_hold(board: Board) -> bool:
        bound, found = board.bound, False
        former = bound.get(name)
        for bound[name] in items(board):
            if found := holds(board):
                break
        bound[name] = former
        return found

    return some_hold


def _empty(context: Context, form: terms.Empty) -> Evaluator:
    where = evaluator(context, form.piles)
    if form.piles.type is Type.PILE:
        return lambda board: (index := where(board)) is not None and not board.piles[index]
    return lambda board: not any(map(board.piles.__getitem__, where(board)))


def _complete(context: Context, form: terms.Complete) -> Evaluator:
    where, piles = evaluator(context, form.pile), context.piles
    takers = [taker(context.rules.deck, pile.group, pile.number - 1) for pile in piles]

    def complete(board: Board) -> bool:
        index = where(board)
        if index is None or index >= len(takers) or not (cards := board.piles[index]):
            return False
        return not takers[index](cards) or len(cards) == piles[index].group.capacity

    return complete


def _lies_on(context: Context, form: terms.LiesOn) -> Evaluator:
    upper, lower = evaluator(context, form.card), evaluator(context, form.below)
    masks = context.rules.deck.followers(form.order)

    def lies_on(board: Board) -> bool:
        one, other = upper(board), lower(board)
        if one is None or other is None:
            return False
        return bool(masks[other & FACE] >> (one & FACE) & 1)

    return lies_on


def _fits(context: Context, form: terms.Fits) -> Evaluator:
    which, where = evaluator(context, form.card), evaluator(context, form.piles)
    held = form.card.pile if isinstance(form.card, terms.EndCard) else None
    origin = evaluator(context, held) if held else lambda board: None

    def fits(board: Board) -> bool:
        if (card := which(board)) is None:
            return False
        source = origin(board)
        others = (index for index in where(board) if index not in (source, context.pack))
        return any(context.takes[index](board, card & FACE, source) for index in others)

    return fits


def _is_run(context: Context, form: terms.IsRun) -> Evaluator:
    deck, items = context.rules.deck, evaluator(context, form.cards)
    masks, length = wild_masks(deck, deck.followers(form.order)), len(deck.ranks)
    if not form.complete or form.order.direction is Direction.ANY:
        return lambda board: is_run(items(board), masks)

    def complete_runs(board: Board) -> bool:
        line = items(board)
        runs = (line[start : start + length] for start in range(0, len(line), length))
        return bool(line) and all(len(run) == length and is_run(run, masks) for run in runs)

    return complete_runs


def _binary(context: Context, form: terms.Compare | terms.Arithmetic, missing: object) -> Evaluator:
    first, second = evaluator(context, form.left), evaluator(context, form.right)
    apply = _SIGNS[form.sign]

    def result(board: Board) -> Any:
        one, other = first(board), second(board)
        return missing if one is None or other is None else apply(one, other)

    return result
