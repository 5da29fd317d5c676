"""The `layout` block."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from solrun.core import Fan, Layout, Ornament, Placement, Row

from ..diagnostics import Fault, say
from ..limits import MOST, beyond
from ..syntax.statements import Statement
from .readings import allow_only, number, out_of_range, span
from .scope import Scope

_LINES = ("layout_row", "place", "fan", "number_piles", "hide", "ornament")
_FARTHEST = 99
_CURVES = {"ring", "arc"}
# The options of `place` that each decide the same thing.
_RIVALS = ({*_CURVES, "in_rows"}, {*_CURVES, "stepping"})


def lower_layout(scope: Scope, block: Statement) -> Layout:
    allow_only(block, _LINES, scope.faults)
    found: dict[str, list[Any]] = {kind: [] for kind in _LINES}
    placed: dict[int, Statement] = {}
    for line in block.children:
        with scope.faults.caught():
            found[line.kind] += _lower_line(scope, line, placed)
    if sum(len(each.piles) for each in found["place"] if each.curved) > MOST["curved"]:
        scope.faults.append(beyond("curved", block.place))
    return Layout(
        rows=tuple(found["layout_row"]),
        placements=tuple(found["place"]),
        fans=tuple(found["fan"]),
        ornaments=tuple(found["ornament"]),
        numbered=tuple(found["number_piles"]),
        hidden=tuple(found["hide"]),
    )


def _lower_line(scope: Scope, line: Statement, placed: dict[int, Statement]) -> list[Any]:
    parts = line.parts
    if line.kind == "layout_row":
        items = (None if p.data == "gap" else _piles(scope, line, p, placed) for p in parts)
        left = tuple(item for item in items if item != ())
        return [Row(left, line.place)] if any(left) or len(left) == len(parts) else []
    if line.kind == "ornament":
        return [Ornament(int(parts[0]), _point(line, parts[1]), line.place)]
    taken = placed if line.kind == "place" else {}
    piles = tuple(pile for part in _listed(parts[0]) for pile in _piles(scope, line, part, taken))
    if not piles:
        return []
    if line.kind == "fan":
        return [_fan(line, piles)]
    if line.kind == "place":
        return [_placement(line, piles)]
    return list(piles)


def _listed(node: Any) -> Iterator[Any]:
    """In `tableau 1, 3`, a bare number goes on with the group before it."""
    name = None
    for part in node.children:
        if part.data == "layout_piles":
            name = part.children[0]
        yield type(part)("layout_piles", [name, part.children[-1]], part.meta)


def _options(line: Statement, nodes: list[Any]) -> dict[str, Any]:
    seen: dict[str, Any] = {}
    for node in nodes:
        rivals = {node.data}.union(*(group for group in _RIVALS if node.data in group))
        if earlier := next((seen[name] for name in seen if name in rivals), None):
            cause = say("layout.clash", one=line.text_of(earlier), other=line.text_of(node))
            raise Fault(line.at(node), cause, say("repair.keep_one"))
        seen[node.data] = node
    return {name: node.children for name, node in seen.items()}


def _fan(line: Statement, piles: tuple[int, ...]) -> Fan:
    direction, options = line.parts[1].children[0].value, _options(line, line.parts[2:])
    if direction == "squared" and options:
        cause = say("layout.clash", one=direction, other=line.text_of(line.parts[2]))
        raise Fault(line.at(line.parts[2]), cause, say("repair.keep_one"))
    showing = number(line, options["showing"][0], 1, 99) if "showing" in options else None
    length = _measure(line, options["length"][0], least=1) if "length" in options else None
    return Fan(piles, direction, line.place, showing, length)


def _placement(line: Statement, piles: tuple[int, ...]) -> Placement:
    options = _options(line, line.parts[1:])
    curve, arc = options.get("arc") or options.get("ring"), options.get("arc")
    if "turned" in options and not curve:
        raise Fault(line.place, say("layout.turned_without_curve"), say("repair.turned"))
    radii = curve[0].children if curve and curve[0] else []
    angles = [_measure(line, node, -360, 360) for node in arc[1:]] if arc else None
    return Placement(
        piles,
        _point(line, options["at_point"][0]) if "at_point" in options else (0.0, 0.0),
        line.place,
        step=_point(line, options["stepping"][0]) if "stepping" in options else None,
        per_row=number(line, options["in_rows"][0], 1, 999) if "in_rows" in options else None,
        radius=tuple(_measure(line, node, least=0.5) for node in radii),
        arc=(angles[0], angles[1]) if angles else None,
        turned="turned" in options,
        curved=bool(curve),
    )


def _piles(
    scope: Scope, line: Statement, node: Any, taken: dict[int, Statement]
) -> tuple[int, ...]:
    """The piles that a name and its numbers stand for, which must not be `taken` already."""
    name, part = node.children
    if line.source.file == scope.file:
        piles = [pile for group in scope.named_groups(line, [name]) for pile in group.piles]
        offsets = span(line, part, len(piles)) if part else range(len(piles))
    else:
        # A child may have dropped the group, or given it fewer piles.
        piles = [pile for group in scope.groups_called(name) for pile in group.piles]
        offsets = span(line, part, MOST["piles"]) if part else range(len(piles))
    piles = piles[offsets.start : offsets.stop]
    if earlier := next((taken[pile] for pile in piles if pile in taken), None):
        cause = say("layout.twice", piles=line.text_of(node), line=earlier.place.line)
        raise Fault(line.at(node), cause, say("repair.keep_one"))
    taken.update(dict.fromkeys(piles, line))
    return tuple(piles)


def _point(line: Statement, node: Any) -> tuple[float, float]:
    return _measure(line, node.children[0]), _measure(line, node.children[1])


def _measure(line: Statement, node: Any, least: float = -_FARTHEST, most: int = _FARTHEST) -> float:
    minus, digits = node.children
    measure = -float(digits) if minus else float(digits)
    if not least <= measure <= most:
        raise out_of_range(line.at(node), measure, least, most)
    return measure
