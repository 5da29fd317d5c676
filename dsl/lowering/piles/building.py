"""What a group takes and lifts: its building, its spaces and its runs."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from solrun.core import (
    CARD_DEPTH,
    JOKER_RANK,
    RANKS,
    Building,
    Condition,
    Direction,
    Group,
    Kind,
    Lift,
    Match,
    Order,
    Pick,
    Space,
    Text,
    Type,
    Wildness,
)

from ...diagnostics import Fault, say
from ...syntax.statements import Statement
from ..deals import MOST_CARDS
from ..guards import lower_conditions
from ..readings import (
    direction_of,
    is_said_in_full,
    match_of,
    number,
    order_of,
    other_orders,
    phrase,
)
from ..scope import Scope
from . import shorthand
from .lists import chosen_offsets, one_each

MOVE_VARIABLES = {
    "card": Type.CARD,
    "cards": Type.CARDS,
    "source": Type.PILE,
    "target": Type.PILE,
    CARD_DEPTH.name: Type.NUMBER,
}
# A later line of these refines what an earlier one began, wherever they stand in the file.
_ORDER = (
    *("wildness", "nothing_wild", "takes_nothing", "takes_short_runs"),
    *("takes_any", "takes_runs", "build", "build_matching"),
    *("build_listed", "build_nothing", "space", "space_for_runs", "no_space"),
    *("space_on", "takes_from", "one_per_suit", "one_per_rank", "stop", "holds", "lifts"),
    *("only_piles", "takes_sort", "waits", "level", "one_order", "well_begun"),
)


def lower_building(scope: Scope, block: Statement, group: Group) -> Group:
    if group.kind is Kind.FOUNDATION:
        usual = Building(Order(Direction.UP, Match.SUIT), place=block.place)
        group = replace(group, building=usual, space=_first_rank(scope, group, Direction.UP))
    elif group.kind is Kind.CELL:
        group = replace(group, space=Space(place=block.place))
    if scope.deck.wild and group.kind is not Kind.FOUNDATION:
        group = replace(group, wildness=Wildness.FREE)
    lines = [line for line in block.children if line.kind in _ORDER]
    topics = {"plays": "plays", "shaped": "shape", "cover": "shape", "cover_each": "shape"}
    settled = [(topics[line.kind], line.place) for line in block.children if line.kind in topics]
    for line in sorted(lines, key=lambda line: _ORDER.index(line.kind)):
        with scope.faults.caught():
            changes = _changes(scope, line, group)
            group = replace(group, **changes)
            settled += [(name, line.place) for name in changes]
    return replace(group, lines=tuple(settled))


def _changes(scope: Scope, line: Statement, group: Group) -> dict[str, Any]:
    parts = line.parts
    if line.kind == "lifts":
        lift = lower_lift(line, parts[0], group)
        if parts[1:-1] and lift.pick is not Pick.RUN:
            raise Fault(line.at(parts[1]), say("build.or_not_runs"), say("repair.also_move"))
        return {"lift": lift._replace(or_top=lift.pick in (Pick.ALL_FACE_UP, Pick.WHOLE_PILE))}
    if line.kind in ("takes_nothing", "takes_short_runs"):
        return {"building": None, "space": None}
    clauses: dict[str, Any] = {
        "conditions": lower_conditions(scope, line, MOVE_VARIABLES),
        "says": phrase(line.children, "says", scope.faults),
        "place": line.place,
    }
    label = phrase(line.children, "label", scope.faults)
    match line.kind:
        case "takes_any":
            clauses["sources"] = names_of_groups(scope, line, parts[0])
            return {"building": Building(**clauses), "space": Space(label=label, **clauses)}
        case "takes_runs":
            if parts[1]:
                first = shorthand.begun_by(scope, line, scope.rank(line, parts[1]))
                clauses["conditions"] += (first,)
            return {"building": None, "space": Space(complete_runs=True, **clauses)}
        case "build":
            return _build(scope, line, group, clauses)
        case "build_matching":
            building = Building(Order(Direction.ANY, match_of(parts[0])), **clauses)
            return {"building": building, "space": group.space and Space(place=line.place)}
        case "build_listed":
            return _build_listed(scope, line, group, clauses)
        case "takes_sort":
            return shorthand.only_sorts(scope, line, group)
        case "build_nothing":
            return {"building": None}
        case "space":
            space = _opening(scope, line, parts[0], group)
            sources = names_of_groups(scope, line, parts[1])
            return {"space": replace(space, sources=sources, label=label, **clauses)}
        case "space_for_runs":
            space = Space(sources=names_of_groups(scope, line, parts[0]), label=label, **clauses)
            return {"space": space, "capacity": None}
        case "no_space":
            return {"space": None}
        case "takes_from":
            sources = names_of_groups(scope, line, parts[0])
            building_now, space_now = group.building, group.space
            return {
                "building": building_now and replace(building_now, sources=sources),
                "space": space_now and replace(space_now, sources=space_now.sources or sources),
            }
        case "one_per_suit":
            return {"space": replace(group.space or Space(), one_per_suit=True)}
        case "one_per_rank":
            return {"space": shorthand.one_per_rank(scope, line, group)}
        case "stop":
            return {"stops": (scope.rank(line, parts[0]),) * group.count}
        case "space_on":
            return {"space": _space_on(scope, line, group, clauses["conditions"], label)}
        case "only_piles":
            return shorthand.only_piles(scope, line, group)
        case "waits":
            return shorthand.asking(group, *shorthand.waiting(scope, line, MOVE_VARIABLES))
        case "level":
            return shorthand.asking(group, shorthand.level(scope, line, group))
        case "well_begun":
            return shorthand.well_begun(scope, line, group)
        case "one_order":
            return shorthand.asking(group, shorthand.one_order(scope, line, group))
        case "wildness" | "nothing_wild":
            if not scope.deck.wild and parts:
                raise Fault(line.place, say("deck.nothing_wild"), say("repair.wild"))
            return {"wildness": Wildness(parts[0].data) if parts else Wildness.NONE}
    return {"capacity": number(line, parts[0], 1, MOST_CARDS)}


def _space_on(
    scope: Scope, line: Statement, group: Group, asked: tuple[Condition, ...], label: Text | None
) -> Space:
    """The group's space, with other ranks for some of its piles."""
    node, space, offsets = line.parts[0], group.space, chosen_offsets(line, group)
    if node.data == "base_rank" or (space and (space.base_rank or space.complete_runs)):
        raise Fault(line.place, say("build.space_not_by_pile"), say("repair.own_group"))
    any_card = (*RANKS, JOKER_RANK)
    choices = (
        [any_card] if node.data == "any_card" else [scope.ranks(line, n) for n in node.children]
    )
    ranks = list(
        space.ranks if space and space.ranks else [any_card if space else ()] * group.count
    )
    for offset, choice in zip(offsets, one_each(line, node, choices, len(offsets)), strict=True):
        ranks[offset] = choice
    space = replace(space or Space(place=line.place), ranks=tuple(ranks))
    sources = scope.named_groups(line, line.parts[1].children if line.parts[1] else [])
    asked = (*shorthand.coming_from(line, sources), *asked)
    conditions = tuple(shorthand.on_piles(group, offsets, each) for each in asked)
    space = replace(space, conditions=space.conditions + conditions)
    return shorthand.marked(space, group, offsets, label) if label else space


def _build(scope: Scope, line: Statement, group: Group, clauses: dict[str, Any]) -> dict[str, Any]:
    direction = direction_of(line.parts[0])
    options: dict[str, Any] = {}
    for option in (part for part in line.parts[1:] if part.data != "other_order"):
        key = "match" if option.data.startswith("by_") else option.data
        key = "keeping" if key == "one_way" else key
        if options.setdefault(key, option) is not option:
            raise Fault(line.at(option), say("build.said_twice"), say("repair.keep_one"))
    if "match" not in options:
        raise Fault(line.place, say("build.no_match"), say("repair.match"))
    steps: list[int] = []
    any_step = "steps" in options and not options["steps"].children
    if not any_step and (node := options.get("steps")):
        sizes = [number(line, token, 1, 12) for token in node.children]
        steps = one_each(line, node, sizes, group.count)
    order = Order(direction, match_of(options["match"]), "wrapping" in options)
    if back := options.get("turning_back"):
        if {direction, direction_of(back.children[0])} != {Direction.UP, Direction.DOWN}:
            raise Fault(line.at(back), say("build.turns_back"), say("repair.turns_back"))
        clauses["turns_back"] = True
    if steady := options.get("keeping"):
        if direction is not Direction.EITHER or steps:
            raise Fault(line.at(steady), say("build.steady"), say("repair.steady"))
        if steady.data == "keeping":
            clauses["conditions"] += (shorthand.keeping_direction(scope, line),)
        else:
            clauses["conditions"] += (shorthand.one_direction(scope, line, group),)
    if (others := other_orders(line.parts[1:], order)) or any_step:
        stands_in = group.wildness is Wildness.STAND_IN
        if steps or back or steady or stands_in or (any_step and order.wraps):
            raise Fault(line.place, say("build.too_mixed"), say("repair.own_condition"))
        either = shorthand.in_any_order(scope, line, group, [order, *others], any_step)
        order, clauses["conditions"] = Order(), (either, *clauses["conditions"])
    changes: dict[str, Any] = {"building": Building(order, tuple(steps), **clauses)}
    if node := options.get("build_to"):
        changes["stops"] = tuple(one_each(line, node, list(scope.ranks(line, node)), group.count))
    if node := options.get("build_from"):
        changes["space"] = _opening(scope, line, node.children[0], group)
    elif group.kind is Kind.FOUNDATION:
        changes["space"] = _first_rank(scope, group, direction)
    if node := options.get("again"):
        firsts = {*changes["space"].ranks} if "space" in changes else set()
        lasts = {*changes.pop("stops", ())}
        is_mixed = steps or back or others or any_step or group.wildness is Wildness.STAND_IN
        is_one_way = direction is not Direction.EITHER
        if is_mixed or not is_one_way or [*map(len, firsts)] != [1] or len(lasts) != 1:
            raise Fault(line.at(node), say("build.again"), say("repair.again"))
        again = shorthand.round_again(scope, line, group, order, min(firsts)[0], min(lasts))
        clauses["conditions"] = (again, *clauses["conditions"])
        changes["building"] = Building(**clauses)
    return changes


def _build_listed(
    scope: Scope, line: Statement, group: Group, clauses: dict[str, Any]
) -> dict[str, Any]:
    match, listed, wraps, opening = line.parts
    ranks = scope.ranks(line, listed)
    repeats = len({*ranks}) < len(ranks)
    is_odd = match_of(match) in (Match.RANK, Match.SUIT_OR_RANK) or len(ranks) < 2
    if is_odd or (repeats and opening) or group.wildness is Wildness.STAND_IN:
        raise Fault(line.place, say("build.listed"), say("repair.listed"))
    follows = shorthand.in_listed_order(scope, line, group, match_of(match), ranks, bool(wraps))
    clauses["conditions"] = (follows, *clauses["conditions"])
    changes: dict[str, Any] = {"building": Building(**clauses)}
    if opening:
        changes["space"] = _opening(scope, line, opening.children[0], group)
    elif group.kind is Kind.FOUNDATION:
        changes["space"] = Space((ranks[:1],) * group.count, place=line.place)
    if repeats and not wraps:
        changes["capacity"] = len(ranks)
    elif not wraps:
        changes["stops"] = ranks[-1:] * group.count
    return changes


def _first_rank(scope: Scope, group: Group, direction: Direction) -> Space:
    ranks = scope.deck.ranks
    first = {Direction.UP: ranks[:1], Direction.DOWN: ranks[-1:]}.get(direction)
    return Space((first,) * group.count if first else (), place=group.place)


def _opening(scope: Scope, line: Statement, node: Any, group: Group) -> Space:
    if node.data != "pile_choices":
        return Space(base_rank=node.data == "base_rank", place=line.place)
    choices = [scope.ranks(line, each) for each in node.children]
    return Space(tuple(one_each(line, node, choices, group.count)), place=line.place)


def names_of_groups(scope: Scope, line: Statement, names: Any) -> tuple[str, ...]:
    return tuple(group.name for group in scope.named_groups(line, names.children if names else []))


def own_run(group: Group) -> Lift:
    """The run that a group lifts or, failing that, the one that it builds."""
    if group.lift.pick is Pick.RUN:
        return group.lift
    building = group.building or Building()
    return Lift(Pick.RUN, building.order, stepped=any(step != 1 for step in building.steps))


def lower_lift(line: Statement, node: Any, group: Group) -> Lift:
    pick = Pick(node.data)
    if pick not in (Pick.RUN, Pick.COMPLETE_RUN):
        return Lift(pick)
    usual, said = own_run(group), node.children[0]
    order = order_of(said, usual.order)
    if order == Order():
        cause = say("build.no_one_run" if group.building else "build.no_run")
        raise Fault(line.at(node), cause, say("repair.run"))
    return Lift(pick, order, stepped=usual.stepped and not is_said_in_full(said))
