"""A use of a plugin's rule, with its arguments checked."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from solrun.core import Call, Constant, SpecialRule, Type, Value

from ..diagnostics import Fault, nearest, say

if TYPE_CHECKING:
    from .operands import Operands


def plugin_call(
    lowering: Operands, subject: Any, name: Any, arguments: Any, kind: type[SpecialRule]
) -> Call | None:
    """The call that `subject.name` is, unless it is something like `card.rank`."""
    scope, plugin = lowering.scope, subject.children[0] if subject.data == "name" else name
    if not arguments and plugin not in {*scope.plugins, *scope.failed_plugins}:
        return None
    return _call(lowering, plugin, name, arguments.children if arguments else [], kind)


def call_of(lowering: Operands, node: Any, kind: type[SpecialRule]) -> Call:
    """A `call` of the grammar."""
    plugin, name, *rest = node.children
    return _call(lowering, plugin, name, rest[0].children if node.data == "call" else rest, kind)


def _call(
    lowering: Operands, plugin: Any, name: Any, given: list[Any], kind: type[SpecialRule]
) -> Call:
    rule = _special_rule(lowering, plugin, name, kind)
    names = [parameter.name for parameter in rule.parameters]
    signature = say("repair.signature", rule=f"{plugin}.{name}({', '.join(names)})")
    nodes: dict[str, Any] = {}
    for index, node in enumerate(given):
        key, value = node.children if node.data == "named_argument" else (None, node)
        key = str(key) if key else names[index] if index < len(names) else ""
        if key not in names or key in nodes:
            raise Fault(lowering.at(node), say("plugin.extra_argument"), signature)
        nodes[key] = value
    arguments = []
    for key, wanted, default in rule.parameters:
        if key in nodes:
            arguments.append((key, lowering.term(nodes[key], Type(wanted))))
        elif default is not None:
            arguments.append((key, Constant(Type.NUMBER, default)))
        else:
            raise Fault(lowering.at(name), say("plugin.missing_argument", name=key), signature)
    for key, initial in rule.memory.items():
        if lowering.scope.value_index(f"{plugin}.{key}") is None:
            lowering.scope.values.append(Value(f"{plugin}.{key}", initial))
    return Call(str(plugin), str(name), tuple(arguments), rule.reach)


def _special_rule(
    lowering: Operands, plugin: Any, name: Any, kind: type[SpecialRule]
) -> SpecialRule:
    if failure := lowering.scope.failed_plugins.get(plugin):
        raise Fault(failure.place, failure.cause, failure.repair)
    if (supplied := lowering.scope.plugins.get(plugin)) is None:
        used = [*lowering.scope.plugins, *lowering.scope.failed_plugins]
        repair = nearest(plugin, used) or say("repair.use", name=plugin)
        raise Fault(lowering.at(plugin), say("plugin.not_used", name=plugin), repair)
    rules = {key: rule for key, rule in supplied.rules.items() if isinstance(rule, kind)}
    if name not in rules:
        what = say(f"plugin.{kind.__name__}")
        cause = say("plugin.unknown_rule", plugin=plugin, kind=what, name=name)
        raise Fault(lowering.at(name), cause, nearest(name, rules))
    return rules[name]
