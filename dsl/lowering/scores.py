"""The `score` lines."""

from __future__ import annotations

import unicodedata
from collections import Counter
from dataclasses import replace
from typing import Any

from solrun.core import (
    Arithmetic,
    Catalogue,
    Constant,
    Counted,
    Direction,
    Earning,
    Holding,
    InState,
    Kind,
    Match,
    MoveKind,
    MoveRule,
    Occasion,
    Order,
    ScoreTerm,
    Scoring,
    SpecialScore,
    Term,
    Test,
    Type,
    listing,
    named_choices,
)

from ..diagnostics import Fault, nearest
from ..faults import Faults
from ..syntax.statements import Statement
from .calls import plugin_call
from .conditions import Expressions
from .guards import lower_conditions
from .readings import allow_only, number, order_of, phrase, whole, word_of
from .scope import Scope
from .terms import ZERO

say = Catalogue("solrun.dsl.lowering", "scores.toml")

MOST_FREE = 10_000
_CLAUSES = ("label", "says", "when", "unless")
_CARD = {"card": Type.CARD, "source": Type.PILE}
_VARIABLES: dict[Counted | Occasion, dict[str, Type]] = {
    Counted.CARD: {"card": Type.CARD, "pile": Type.PILE},
    Counted.PILE: {"pile": Type.PILE},
    Counted.RUN: {"cards": Type.CARDS, "pile": Type.PILE},
    Occasion.MOVE: {**_CARD, "cards": Type.CARDS, "target": Type.PILE},
    Occasion.PAIR: {**_CARD, "partner": Type.PILE},
    Occasion.CARD_MOVED: {**_CARD, "target": Type.PILE},
    Occasion.CARD_REMOVED: _CARD,
    Occasion.CARD_TURNED: _CARD,
}


def lower_scoring(
    scope: Scope, statements: list[Statement], moves: list[MoveRule], files: tuple[str, ...]
) -> Scoring | None:
    """`files` are the game's own and then those that it extends."""
    lines = score_lines(statements, files)
    terms: list[ScoreTerm] = []
    parts: list[Holding | Earning | None] = []
    floor = None
    for line in lines:
        # A child may lack what an inherited line speaks of. That line then scores nothing.
        is_lenient = line.kind != "score" and line.source.file != files[0]
        own = replace(scope, faults=Faults()) if is_lenient else scope
        with own.faults.caught():
            if line.kind == "score":
                terms.append(_score_term(own, line))
            elif line.kind == "score_floor":
                allow_only(line, (), own.faults)
                floor = whole(line.parts[1])
            elif line.kind != "lower_score":
                part = _Line(own, line, moves, is_lenient).lowered()
                parts.append(None if is_lenient and own.faults else part)
        scope.terms_left = own.terms_left
    holdings = tuple(part for part in parts if isinstance(part, Holding))
    earnings = _told_apart([part for part in parts if isinstance(part, Earning)])
    if not (terms or holdings or earnings):
        return None
    lower_is_better = any(line.kind == "lower_score" for line in lines)
    youngest = min(files.index(line.source.file) for line in lines if line.kind != "lower_score")
    ends_anew = any(e.kind == "finish" and e.source.file in files[:youngest] for e in statements)
    return Scoring(
        tuple(terms), lower_is_better, holdings, earnings, floor, ends_anew and not terms
    )


def is_score_line(statement: Statement) -> bool:
    return statement.kind.startswith(("score", "lower_score"))


def score_lines(statements: list[Statement], files: tuple[str, ...]) -> list[Statement]:
    """Those in force. A file that scores afresh inherits only those of the form `score NUMBER`."""
    lines = [*filter(is_score_line, statements)]
    depth = {file: n for n, file in enumerate(files)}
    fresh = min((depth[e.source.file] for e in lines if _scores_afresh(e)), default=len(files))
    older = [each for each in lines if depth[each.source.file] > fresh]
    replaced = {each.source.file for each in older if each.kind.startswith("score_")}
    return [each for each in lines if each.kind == "score" or each.source.file not in replaced]


def _scores_afresh(line: Statement) -> bool:
    """A line with `also` adds to what is inherited, and one with a name may replace just one."""
    if line.kind in ("lower_score", "score_floor") or line.parts[0] is not None:
        return False
    return line.kind == "score" or line.parts[-1] is None


def _told_apart(earnings: list[Earning]) -> tuple[Earning, ...]:
    seen, named = Counter[str](), []
    for each in earnings:
        seen[each.name] += 1
        nth = seen[each.name]
        named.append(replace(each, name=f"{each.name} #{nth}") if nth > 1 else each)
    return tuple(named)


def _score_term(scope: Scope, line: Statement) -> ScoreTerm:
    allow_only(line, ("label",), scope.faults)
    node, lowering = line.parts[1], Expressions(scope, line, {})
    call = None
    if node.data == "dotted":
        subject, name, arguments = node.children
        call = plugin_call(lowering, subject, name, arguments, SpecialScore)
    points = call or lowering.term(node, Type.NUMBER)
    return ScoreTerm(points, phrase(line.children, "label", scope.faults), line.place)


class _Line:
    """A line that gives points for something."""

    def __init__(
        self, scope: Scope, line: Statement, moves: list[MoveRule], is_lenient: bool
    ) -> None:
        self.scope, self.line, self.moves, self.is_lenient = scope, line, moves, is_lenient

    def lowered(self) -> Holding | Earning | None:
        line = self.line
        is_start = line.kind == "score_start"
        allow_only(line, _CLAUSES[:2] if is_start else _CLAUSES, self.scope.faults)
        if is_start:
            return Holding(Counted.START, **self._common(Counted.START, None))
        if line.kind == "score_bonus":
            return Holding(Counted.BONUS, **self._common(Counted.BONUS, line.parts[2]))
        scored, when = line.parts[2:4]
        if scored.data == "streak":
            rise, occasion = scored.children
            return self._earning(occasion, when, rise=number(line, rise, 1, MOST_FREE))
        if scored.data == "earned":
            occasion, first = scored.children
            free = number(line, first.children[0] or 1, 1, MOST_FREE) if first else 0
            return self._earning(occasion, when, free=free)
        return self._holding(scored, when)

    def _common(self, what: Counted | Occasion, when: Any) -> dict[str, Any]:
        scope, line, variables = self.scope, self.line, _VARIABLES.get(what, {})
        lowering = Expressions(scope, line, variables)
        conditions: list[Test] = [lowering.test(when)] if when else []
        conditions += [each.test for each in lower_conditions(scope, line, variables)]
        return {
            "points": _points(lowering, line.parts[1]),
            "conditions": tuple(conditions),
            "label": phrase(line.children, "label", scope.faults),
            "says": phrase(line.children, "says", scope.faults),
            "place": line.place,
        }

    def _holding(self, scored: Any, when: Any) -> Holding:
        counted = Counted(scored.data.removeprefix("held_"))
        piles, orders = self._piles(scored.children[-1]), list[Order]()
        if counted is Counted.PILE and scored.children[0]:
            piles = InState(piles, "empty")
        if counted is Counted.RUN:
            said = scored.children[0]
            order = order_of(said) if said else Order(Direction.ANY, Match.SUIT)
            is_one_way = order.direction in (Direction.UP, Direction.DOWN)
            ways = [order.direction] if is_one_way else [Direction.UP, Direction.DOWN]
            orders = [order._replace(direction=way) for way in ways]
        return Holding(counted, piles=piles, orders=tuple(orders), **self._common(counted, when))

    def _earning(self, node: Any, when: Any, free: int = 0, rise: int = 0) -> Earning | None:
        occasion, action = Occasion(node.data.removeprefix("on_")), ""
        ends: list[Term | None] = [None, None]
        if occasion is Occasion.ACTION:
            if not self._has_action(action := node.children[0]):
                return None
        else:
            ends[: len(node.children)] = [end and self._piles(end) for end in node.children]
        self._check_can_happen(occasion, node)
        words = self.line.source.text_of(self.line.words[self.line.parts[0] is not None :])
        name = " ".join(unicodedata.normalize("NFKC", words).lower().split())
        return Earning(
            name,
            occasion,
            sources=ends[0],
            targets=ends[1],
            action=str(action),
            free=free,
            rise=rise,
            **self._common(occasion, when),
        )

    def _has_action(self, name: Any) -> bool:
        """An option may leave a stock with no redeal, and that is no fault of the score."""
        actions = [rule.action for rule in self.moves if rule.action]
        if name in actions or (name == "redeal" and "deal" in actions):
            return name in actions
        choices = listing((f"`{each}`" for each in ("move", *actions[:8])), "or")
        repair = nearest(name, [*actions, "move", "pair", "card"]) or say("events", choices=choices)
        raise Fault(self.line.at(name), say("no_action", name=name), repair)

    def _check_can_happen(self, occasion: Occasion, node: Any) -> None:
        has_pairs = any(
            rule.kind in (MoveKind.PAIR, MoveKind.SET) or rule.call for rule in self.moves
        )
        has_discard = any(group.kind is Kind.DISCARD for group in self.scope.groups.values())
        if occasion is Occasion.PAIR and not has_pairs:
            raise Fault(self.line.at(node), say("no_pairs"), say("add_pairs"))
        if occasion is Occasion.CARD_REMOVED and not has_discard:
            raise Fault(self.line.at(node), say("no_removal"), say("add_removal"))

    def _piles(self, node: Any) -> Term:
        """Of a list in an inherited line, those that the child still has."""
        lowering = Expressions(self.scope, self.line, {})
        if self.is_lenient and node.data == "piles":
            kept = [each for each in node.children if self._exists(lowering, each)]
            node = type(node)(node.data, kept or node.children, node.meta)
        piles = lowering.term(node, Type.PILES)
        if self.scope.pack in named_choices(piles):
            raise Fault(self.line.at(node), say("pack"), say("name_piles"))
        return piles

    @staticmethod
    def _exists(lowering: Expressions, node: Any) -> bool:
        try:
            lowering.term(node, Type.PILES)
        except Fault:
            return False
        return True


def _points(lowering: Expressions, node: Any) -> Term:
    """A number, which may begin with a minus sign."""
    if node.data == "further_points":
        left, sign, right = node.children
        return Arithmetic(word_of(sign), _points(lowering, left), lowering.term(right, Type.NUMBER))
    if node.data != "negated_points":
        return lowering.term(node, Type.NUMBER)
    points = lowering.term(node.children[0], Type.NUMBER)
    if isinstance(points, Constant):
        return Constant(Type.NUMBER, -int(points.value))
    return Arithmetic("-", ZERO, points)
