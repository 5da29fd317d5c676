"""The `when` and `unless` lines under a rule, with their reasons."""

from __future__ import annotations

from typing import cast

from solrun.core import Call, Condition, Not, PluginTest, SpecialCondition, Test, Text, parts_of

from ..help.refusals import Reason
from ..syntax.statements import Statement
from .conditions import Expressions
from .readings import phrase
from .scope import Scope
from .steps import Variables

GUARDS = ("when", "unless", "refuse", "says")


def lower_conditions(scope: Scope, rule: Statement, variables: Variables) -> tuple[Condition, ...]:
    """A condition's reason is the `refuse` after it, the rule's `says`, or the help's words."""
    lines, conditions = rule.children, []
    says = phrase(lines, "says", scope.faults)
    for index, line in enumerate(lines):
        if line.kind not in ("when", "unless"):
            continue
        with scope.faults.caught():
            holds = Expressions(scope, line, variables).test(line.parts[0])
            after = lines[index + 1 :]
            end = next((n for n, each in enumerate(after) if each.kind != "refuse"), len(after))
            expression = holds if line.kind == "when" else Not(holds)
            reason = phrase(after[:end], "refuse", scope.faults) or says or _own(scope, expression)
            conditions.append(Condition(expression, reason, line.place))
    return tuple(conditions)


def _own(scope: Scope, test: Test) -> Text:
    rules = {
        (call.plugin, call.rule): scope.plugins[call.plugin].rules[call.rule]
        for call in parts_of(test if scope.plugins else ())
        if isinstance(call, Call)
    }
    if isinstance(test, PluginTest) and (rule := rules.get((test.call.plugin, test.call.rule))):
        return cast(SpecialCondition, rule).refusal
    return Reason(scope.finished, test, {name: rule.words for name, rule in rules.items()})
