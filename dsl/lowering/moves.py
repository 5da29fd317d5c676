"""The general forms of a move: moving, removing, pairing, turning, actions and plugins' moves."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from solrun.core import (
    ANY_NUMBER,
    CARD_DEPTH,
    CardSet,
    Group,
    MoveKind,
    MoveRule,
    SpecialMove,
    Term,
    Type,
    Value,
    named_choices,
)

from ..diagnostics import Fault, say
from ..inheritance import name_of
from ..syntax.statements import Statement
from .calls import call_of
from .conditions import Expressions
from .deck import MOST_WORTH
from .guards import GUARDS, lower_conditions
from .piles.building import MOVE_VARIABLES, lower_lift
from .readings import allow_only, match_of, number, phrase
from .scope import Scope
from .steps import STEPS, Variables, lower_steps
from .words import say as dealing_say

MOVE_FORMS = ("move", "plugin_move", "removal", "pairs", "sets", "swap", "turning", "action")
MOST_USES = 10_000
_CLAUSES = (*GUARDS, *STEPS, "label", "limit", "compulsory")
_USUAL_ACTIONS = ("deal", "redeal")
_PICKED = {"card": Type.CARD, "source": Type.PILE, CARD_DEPTH.name: Type.NUMBER}
_PAIRED = {**_PICKED, "partner": Type.PILE}
_IN_A_SET = {"cards": Type.CARDS, "sources": Type.PILES}


def lower_move(scope: Scope, line: Statement) -> MoveRule:
    name, parts = name_of(line) or line.text_of(line.tree), line.parts
    outside, picked = Expressions(scope, line, {}), Expressions(scope, line, _PICKED)
    if line.kind == "action":
        label = say(f"label.{name}") if name in _USUAL_ACTIONS else None
        rule = MoveRule(name, MoveKind.ACTION, action=name, label=label)
        return with_clauses(scope, line, rule, {}, "many_at_once")
    if line.kind == "plugin_move":
        rule = MoveRule(name, MoveKind.MOVE, call=call_of(outside, parts[0], SpecialMove))
        return with_clauses(scope, line, rule, MOVE_VARIABLES | _PAIRED, "preselected")
    if line.kind == "move":
        sources, targets = outside.term(parts[2], Type.PILES), picked.term(parts[3], Type.PILES)
        if not (origins := groups_in(scope, sources)):
            raise Fault(line.at(parts[2]), say("rule.pack_in_move"), say("repair.pack"))
        lift = lower_lift(line, parts[1], origins[0])
        rule = MoveRule(name, MoveKind.MOVE, sources=sources, targets=targets, lift=lift)
        rule = with_clauses(scope, line, rule, MOVE_VARIABLES, "ignore_building", "preselected")
    elif line.kind == "pairs":
        rule = with_clauses(
            scope, line, _pairs(name, outside, picked, *parts[:3]), _PAIRED, "one_may_cover"
        )
    elif line.kind == "sets":
        rule = MoveRule(name, MoveKind.SET, sources=outside.term(parts[-2], Type.PILES))
        rule = with_clauses(scope, line, _with_set(scope, line, rule), _IN_A_SET)
    elif line.kind == "swap":
        sources, targets = outside.term(parts[0], Type.PILES), picked.term(parts[1], Type.PILES)
        rule = MoveRule(name, MoveKind.SWAP, sources=sources, targets=targets)
        rule = with_clauses(scope, line, rule, {**_PICKED, "target": Type.PILE})
    else:
        kind = MoveKind.TURN if line.kind == "turning" else MoveKind.REMOVE
        limited = kind is MoveKind.REMOVE and parts[0].data == "choices"
        ranks = scope.ranks(line, parts[0]) if limited else ()
        rule = MoveRule(name, kind, sources=outside.term(parts[-2], Type.PILES), ranks=ranks)
        rule = with_clauses(scope, line, rule, _PICKED)
    if any(scope.pack in named_choices(piles) for piles in (rule.sources, rule.targets)):
        raise Fault(line.place, say("rule.pack_in_move"), say("repair.pack"))
    return rule


def check_clauses(scope: Scope, line: Statement) -> None:
    """Find the faults under a line that is itself at fault."""
    marks = ("many_at_once", "preselected", "ignore_building", "one_may_cover")
    with_clauses(
        scope, line, MoveRule("", MoveKind.MOVE), MOVE_VARIABLES | _PAIRED | _IN_A_SET, *marks
    )


def _pairs(
    name: str, outside: Expressions, picked: Expressions, pairing: Any, piles: Any, partners: Any
) -> MoveRule:
    sources = outside.term(piles, Type.PILES)
    targets = picked.term(partners, Type.PILES) if partners else sources
    rule = MoveRule(name, MoveKind.PAIR, sources=sources, targets=targets)
    if isinstance(pairing, str):
        return replace(
            rule, total=number(outside.statement, pairing, *_totals_of_pairs(outside.scope))
        )
    return replace(rule, match=match_of(pairing))


def _totals_of_pairs(scope: Scope) -> tuple[int, int]:
    return (0, 2 * MOST_WORTH) if scope.deck.worths else (2, 26)


def _with_set(scope: Scope, line: Statement, rule: MoveRule) -> MoveRule:
    cards, said = CardSet(2, ANY_NUMBER), set()
    for node in line.parts[:-2]:
        topic = {"set_ranks": "set_size"}.get(node.data, node.data.partition("by_")[0])
        if topic in said:
            raise Fault(line.at(node), say("build.said_twice"), say("repair.keep_one"))
        said.add(topic)
        if node.data == "set_size":
            least = number(line, node.children[0], 1, ANY_NUMBER)
            cards = cards._replace(
                least=least, most=number(line, node.children[1] or least, least, ANY_NUMBER)
            )
        elif node.data == "set_ranks":
            ranks = scope.ranks(line, node) * (2 if len(node.children) == 1 else 1)
            cards = cards._replace(least=len(ranks), most=len(ranks), ranks=ranks)
        elif node.data == "set_totals":
            cards = cards._replace(totals=tuple(sorted({*map(int, node.children)})))
        elif node.data == "in_a_row":
            cards = cards._replace(in_a_row=True)
        else:
            rule = replace(rule, match=match_of(node))
    return replace(rule, card_set=cards)


def with_clauses(
    scope: Scope, line: Statement, rule: MoveRule, variables: Variables, *extra: str
) -> MoveRule:
    """A rule with the conditions, steps, words and marks that stand under its line."""
    lines = line.children
    allow_only(line, (*_CLAUSES, *extra), scope.faults)
    kinds = {each.kind: each for each in lines}
    if limit := kinds.get("limit"):
        rule = limited(scope, rule, number(limit, limit.parts[0], 0, MOST_USES))
        if limit.parts[1] and rule.action == "redeal":
            raise Fault(
                limit.at(limit.parts[1]), dealing_say("uses.own_pass"), dealing_say("repair.limit")
            )
    rule = replace(
        rule,
        each_pass=bool(limit and limit.parts[1]),
        conditions=rule.conditions + lower_conditions(scope, line, variables),
        steps=rule.steps + lower_steps(scope, lines, variables),
        says=phrase(lines, "says", scope.faults),
        label=phrase(lines, "label", scope.faults) or rule.label,
        compulsory="compulsory" in kinds,
        ignores_building=rule.ignores_building or "ignore_building" in kinds,
        one_may_cover="one_may_cover" in kinds,
        preselected="preselected" in kinds,
        many_at_once="many_at_once" in kinds,
        place=line.place,
    )
    if rule.action and rule.limit is not None:
        scope.limited_actions[rule.action] = rule
    return rule


def limited(scope: Scope, rule: MoveRule, limit: int) -> MoveRule:
    """The rule with its uses counted in the position, under its name if it has one."""
    name = rule.name if rule.name.isidentifier() else f"rule {len(scope.values) + 1}"
    if scope.value_index(name) is None:
        scope.values.append(Value(name))
    return replace(rule, limit=limit, counter=scope.value_index(name))


def groups_in(scope: Scope, piles: Term | None) -> list[Group]:
    chosen = named_choices(piles)
    return [group for group in scope.groups.values() if chosen.intersection(group.piles)]


def routes(scope: Scope, rule: MoveRule) -> set[tuple[str, str]]:
    """The pairs of groups whose usual moves a written rule takes the place of."""
    sources = groups_in(scope, rule.sources)
    targets = groups_in(scope, rule.targets) or sources
    return {(source.name, target.name) for source in sources for target in targets}
