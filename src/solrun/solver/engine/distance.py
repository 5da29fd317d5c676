"""How far off a written win looks, read from the form of its condition. It only steers a search."""

from __future__ import annotations

from solrun import core as model
from solrun.core import Test, Type, fixed_piles

from ..inference.disorder import ordering_of
from .lowering import Lowering, call


def distance(lowering: Lowering, test: Test) -> str:
    value, tasks = lowering.value, lowering.tasks
    match test:
        case model.Join("and", left, right):
            return f"({distance(lowering, left)} + {distance(lowering, right)})"
        case model.Join(_, left, right):
            return call("min", distance(lowering, left), distance(lowering, right))
        case model.Not(model.Not(inner)):
            return distance(lowering, inner)
        case model.Not(model.Join(word, left, right)):
            each = (distance(lowering, model.Not(side)) for side in (left, right))
            return call("min", *each) if word == "and" else f"({' + '.join(each)})"
        case model.Not(model.Some(items, name, inner)):
            body = f"total += {distance(lowering, model.Not(inner))}"
            return tasks.loop(name, value(items), body, "total = 0", "total")
        case model.Some(items, name, inner):
            body = f"least = min(least, {distance(lowering, inner)})"
            return tasks.loop(name, value(items), body, "least = 100", "least")
        case model.Empty(piles):
            return call("size_at" if piles.type is Type.PILE else "size_of", value(piles))
        case model.AllOn(piles):
            return f"({lowering.deck.size} - size_of({value(piles)}))"
        case model.AllFaceUp():
            return "cards_face_down()"
        case model.Compare(sign, model.Count() as left, right):
            short, over = (
                call("gap", value(a), value(b)) for a, b in ((left, right), (right, left))
            )
            return {"=": f"({short} + {over})", ">": short, ">=": short}.get(sign, over)
        case model.IsRun(model.CardsOf(piles), order) if fixed_piles(piles):
            return _disorder(lowering, fixed_piles(piles), order)
    return f"(not {value(test)})"


def _disorder(lowering: Lowering, line: tuple[int, ...], order: model.Order) -> str:
    """The breaks in a line and, if each row is to hold a run, the cards that are not yet in it."""
    image, ordering = lowering.image, ordering_of(lowering.game, line, order)
    masks = image.table(ordering.masks)
    strays = [call("strays_in", image.list(r), masks, ordering.openers) for r in ordering.long_rows]
    return f"({' + '.join([call('breaks_in', image.list(line), masks), *strays])})"
