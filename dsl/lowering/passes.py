"""`pass`: how many times the cards have been gone through, this time included."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from solrun.core import (
    TOLD_ELSEWHERE,
    Arithmetic,
    Compare,
    Constant,
    Form,
    If,
    MoveRule,
    Place,
    Remembered,
    Rules,
    Saying,
    SetValue,
    Step,
    Term,
    Type,
    Value,
    parts_of,
)

from ..diagnostics import Diagnostic, FaultyRules
from ..syntax.statements import Statement
from .scope import Scope
from .terms import ONE, ZERO
from .words import say

_REDEAL = "redeal"
_PASS = say("said.pass")


def pass_number(scope: Scope) -> Term:
    """One more than the redeals made. A limited redeal counts itself under the same name."""
    if (index := scope.value_index(_REDEAL)) is None:
        index = len(scope.values)
        scope.values.append(Value(_REDEAL))
    number = Arithmetic("+", Remembered(index), ONE)
    scope.sayings.append(Saying((number,), _PASS))
    return number


def reads_pass(scope: Scope, form: Form) -> bool:
    readings = {id(saying.forms[0]) for saying in scope.sayings if saying.words is _PASS}
    return not readings.isdisjoint(map(id, parts_of(form)))


def with_passes_counted(rules: Rules, statements: list[Statement]) -> Rules:
    """If a rule reads the pass, a redeal that has no limit is made to count itself too."""
    readings = [saying.forms[0] for saying in rules.sayings if saying.words is _PASS]
    if not readings:
        return rules
    redeal = _redeal(rules, statements)
    if redeal is None or redeal.limit is not None:
        return rules
    step = _counting(rules, readings)
    counted = replace(redeal, steps=(step, *redeal.steps))
    return replace(
        rules,
        moves=tuple(counted if rule is redeal else rule for rule in rules.moves),
        sayings=(*rules.sayings, Saying((step,), say("said.next_pass"))),
    )


def with_limits_renewed(rules: Rules, statements: list[Statement]) -> Rules:
    """`limit 8 each pass`: the redeal ends by setting those counts back."""
    counters = [r.counter for r in rules.moves if r.each_pass and r.counter is not None]
    if not counters or not (redeal := _redeal(rules, statements)):
        return rules
    steps = [SetValue(counter, ZERO) for counter in counters]
    renewing = replace(redeal, steps=(*redeal.steps, *steps))
    return replace(
        rules,
        moves=tuple(renewing if rule is redeal else rule for rule in rules.moves),
        sayings=(*rules.sayings, *(Saying((step,), TOLD_ELSEWHERE) for step in steps)),
    )


def _redeal(rules: Rules, statements: list[Statement]) -> MoveRule | None:
    """None with `redeals 0`, which an option may choose. With no such line, passes are a fault."""
    redeal = next((rule for rule in rules.moves if rule.action == _REDEAL), None)
    lines = [line for each in statements for line in each.walk()]
    if redeal is None and all(line.kind != "redeals" for line in lines):
        cause, repair = say("pass.no_redeal"), say("repair.passes")
        raise FaultyRules([Diagnostic(_first_use(lines), cause, repair)])
    return redeal


def _first_use(lines: list[Statement]) -> Place:
    uses = (line.source.place_of(w) for line in lines for w in line.words if w.text == "pass")
    return next(uses, None) or next(line.place for line in lines if line.kind == "turn_stock")


def _counting(rules: Rules, readings: list[Form]) -> Step:
    """Counting stops once no rule tells one pass from the next, so that positions recur."""
    index = [value.name for value in rules.values].index(_REDEAL)
    step = SetValue(index, Arithmetic("+", Remembered(index), ONE))
    forms = _forms_of(rules)
    compared, used = dict(_compared_with(forms)), {*map(id, forms)} & {*map(id, readings)}
    if not used <= compared.keys():
        return step
    last = Constant(Type.NUMBER, max(map(compared.__getitem__, used), default=0))
    return If(Compare("<", Remembered(index), last), (step,))


def _forms_of(rules: Rules) -> list[Form]:
    takers = [taker for group in rules.groups for taker in group.takers]
    statements: list[object] = [*takers, *rules.moves, *rules.reactions, *rules.endings]
    if scoring := rules.scoring:
        statements += [*scoring.terms, *scoring.holdings, *scoring.earnings]
    return list(parts_of([list(vars(each).values()) for each in statements]))


def _compared_with(forms: list[Form]) -> Iterator[tuple[int, int]]:
    """The identity of each term that is compared with a fixed number, with that number."""
    for form in forms:
        if isinstance(form, Compare):
            for term, other in (form.left, form.right), (form.right, form.left):
                if isinstance(other, Constant) and isinstance(other.value, int):
                    yield id(term), other.value
