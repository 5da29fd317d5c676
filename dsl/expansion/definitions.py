"""`define` names a condition, a number, some piles or some steps. Each use is replaced by those.

A definition is expanded before those that use it, so a use never needs more than one
substitution, and a fault within a definition is met once.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import count
from typing import Any, NamedTuple

from solrun.core import Text

from ..diagnostics import Diagnostic, Fault, FaultyRules, nearest
from ..diagnostics import say as dsl_say
from ..faults import Faults
from ..limits import MOST, beyond
from ..lowering.readings import allow_only, phrase
from ..syntax.shapes import last_subject, with_colon
from ..syntax.statements import Source, Statement, name_defined
from ..syntax.tokens import RANK_WORDS
from .options import BUILT_IN_NAMES
from .substitution import Substitution, free_in, free_names, with_groups
from .trees import depth_in_full, is_tree, leaf, levels, node_like, rebuilt
from .words import say

# A definition that lists no parameters has those of these that it speaks of.
_USUAL_PARAMETERS = ("card", "cards", "pile", "source", "target", "partner")
_ATTRIBUTES = ("rank", "suit", "color", "value", "top", "bottom", "size", "count", "number")
_RESERVED = {*BUILT_IN_NAMES, *RANK_WORDS, *_ATTRIBUTES, "pile", "row", "column"}
_USES = ("name", "attribute", "numbered", "applied")
_THINGS = {*_USES, "number", "rank_word", "card", "ranged", "part_of", "neighbour", "qualified"}
_THINGS |= {"arithmetic", "piles", "chosen"}


class _Definition(NamedTuple):
    """`parameters` gives each one's name in the `meaning`, or else in the `steps`.

    Those of a definition that lists none are `usual`, and a use may leave them out.
    """

    line: Statement
    parameters: dict[str, str]
    are_usual: bool
    meaning: Any
    steps: list[Statement]
    says: Text | None

    @property
    def is_condition(self) -> bool:
        return self.meaning is not None and not _is_thing(self.meaning)


class _Broken(Exception):
    """A line uses a definition whose fault is already reported."""


def expanded(
    statements: list[Statement],
    taken: Mapping[str, frozenset[str]],
    hidden: Mapping[str, frozenset[str]],
    faults: Faults,
) -> list[Statement]:
    """The statements without definitions. They are fit to lower only if no fault was added.

    For each file, `taken` has the names that it cannot define, and `hidden` those that are its own.
    """
    expander = _Expander([each for each in statements if each.kind == "define"], hidden, faults)
    expander.define_all(taken)
    others = (each for each in statements if each.kind != "define")
    return [expander.block(each) if expander.concerns(each) else each for each in others]


class _Expander:
    def __init__(
        self, lines: list[Statement], hidden: Mapping[str, frozenset[str]], faults: Faults
    ) -> None:
        self._lines = {str(name_defined(line)): line for line in lines}
        self._hidden, self._faults = hidden, faults
        self._definitions: dict[str, _Definition] = {}
        # A variable of such a name would capture a definition, or a name within one.
        self._avoided = set(self._lines)
        self._serials, self._parts_left = count(1), MOST["expansion"]

    def define_all(self, taken: Mapping[str, frozenset[str]]) -> None:
        used = {name: self._used_by(line) for name, line in self._lines.items()}
        try:
            order = list(TopologicalSorter(used).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
            line = self._lines[circle[0]]
            shown = circle if len(circle) < 8 else [*circle[:5], "…", circle[-1]]
            cause = say("definition.circle", circle=" → ".join(shown))
            self._faults.append(
                Diagnostic(line.at(name_defined(line)), cause, say("repair.circle"))
            )
            return
        for name in order:
            with self._faults.caught():
                try:
                    line = self._lines[name]
                    self._definitions[name] = self._defined(line, taken[line.source.file])
                except _Broken:
                    continue

    def _used_by(self, line: Statement) -> list[str]:
        called = ("attribute", "applied", "do_step")
        nodes = (node for each in line.walk() for level in levels(each.tree) for node in level)
        names = [node.children[0] for node in nodes if node.data in called]
        names += [name for _, name in free_in([line]) if name not in _parameters_of(line)]
        return [str(name) for name in names if self._is_defined(name, line)]

    def _is_defined(self, name: str, line: Statement) -> bool:
        is_hidden = name in self._hidden[line.source.file] or name in _RESERVED
        return name in self._lines and not is_hidden

    def concerns(self, block: Statement) -> bool:
        """Whether it may use a definition, or be written as if it did."""
        texts = {word.text for line in block.walk() for word in line.words}
        return "do" in texts or {"(", ","} <= texts or not texts.isdisjoint(self._lines)

    def _defined(self, line: Statement, taken: frozenset[str]) -> _Definition:
        self._check_names(line, taken)
        says = phrase(line.children, "says", self._faults)
        steps = [each for each in line.children if each.kind.endswith("_step")]
        kinds = {"says", *(each.kind for each in steps if line.parts[1] is None)}
        allow_only(line, kinds, self._faults)
        if line.parts[1] is None and not steps and not line.is_thinned:
            raise Fault(line.place, dsl_say("rule.no_steps"), say("repair.meaning"))
        listed = _parameters_of(line)
        parameters = {str(name): self._fresh(name) for name in listed}
        renamed = {
            str(name): node_like(line.parts[0], "name", [leaf(name, "NAME", parameters[name])])
            for name in listed
        }
        before = len(self._faults)
        body = replace(line, tree=node_like(line.tree, "define", line.parts[1:]), children=steps)
        body = self._block(body, renamed)
        if len(self._faults) > before:
            raise _Broken
        free = list(free_in([body]))
        for where, name in free:
            if name not in _USUAL_PARAMETERS or name in taken:
                self._avoided.add(str(name))
            elif listed:
                repair = say("repair.parameter", line=_example(line, [*listed, name], "define "))
                raise Fault(where.at(name), say("definition.not_given", name=name), repair)
            else:
                parameters[str(name)] = str(name)
        meaning = body.parts[0] and _as_meant(body.parts[0])
        return _Definition(line, parameters, not listed, meaning, body.children, says)

    def _check_names(self, line: Statement, taken: frozenset[str]) -> None:
        name, parameters = name_defined(line), _parameters_of(line)
        refused = [name] if name in taken or name in _RESERVED else []
        refused += [e for n, e in enumerate(parameters) if e in RANK_WORDS or e in parameters[:n]]
        for each in refused:
            raise Fault(line.at(each), say("definition.taken", name=each), say("repair.rename"))

    def _fresh(self, name: str) -> str:
        """A name that no file can hold."""
        return f"{name}'{next(self._serials)}"

    def _spend(self, node: Any, line: Statement) -> None:
        for depth, level in enumerate(levels(node), 1):
            self._parts_left -= len(level)
            if self._parts_left < 0 or depth > MOST["depth"]:
                limit = "expansion" if self._parts_left < 0 else "depth"
                raise FaultyRules([beyond(limit, line.place)])

    def _substitution(self, avoided: set[str], line: Statement) -> Substitution:
        return Substitution(avoided, self._fresh, lambda node: self._spend(node, line))

    def block(self, line: Statement) -> Statement:
        try:
            return self._block(line, {})
        except _Broken:
            return line

    def _block(self, line: Statement, given: Mapping[str, Any]) -> Statement:
        avoided = self._avoided - (self._hidden[line.source.file] & self._lines.keys())
        line = self._line(self._substitution(avoided, line).in_line(line, given))
        if _height(line.children) >= MOST["nesting"]:
            raise FaultyRules([beyond("nesting", line.place)])
        return line

    def _line(self, line: Statement) -> Statement:
        tree, children, is_thinned = line.tree, [], line.is_thinned
        with self._faults.caught():
            tree = self._tree(line.tree, line)
            if depth_in_full(tree) > MOST["depth"]:
                raise FaultyRules([beyond("depth", line.place)])
        for child in line.children:
            if child.kind != "do_step":
                children.append(self._line(child))
                continue
            with self._faults.caught():
                children += (steps := self._steps(child))
                is_thinned |= not steps
        return replace(line, tree=tree, children=children, is_thinned=is_thinned)

    def _definition(self, name: str, line: Statement) -> _Definition | None:
        if not self._is_defined(name, line):
            return None
        if name not in self._definitions:
            raise _Broken
        return self._definitions[name]

    def _use(self, node: Any, line: Statement) -> tuple[_Definition, list[Any]] | None:
        """The definition that this node uses, and its arguments."""
        if node.data not in _USES or not (found := self._definition(node.children[0], line)):
            return None
        is_pile_of_it = node.data == "numbered" and not found.parameters
        return None if is_pile_of_it else (found, node.children[1:])

    def _predicate(self, node: Any, line: Statement) -> tuple[_Definition, list[Any]] | None:
        """The same for what follows `is`, if the subject is its first argument."""
        use = self._use(node, line)
        return (
            use
            if use and use[0].is_condition and len(use[0].parameters) == len(use[1]) + 1
            else None
        )

    def _tree(self, node: Any, line: Statement) -> Any:
        if node.data == "either":
            node = self._with_subject(node, line)
        if node.data in ("test", "quantified_test") and node.children[-1].data == "is_state":
            negated, state = node.children[-1].children
            if state.data == "same_as" and (use := self._predicate(state.children[0], line)):
                if node.data == "quantified_test":
                    return self._tree(with_colon(node.children, node.meta), line)
                test = self._meaning(node, use[0], [node.children[0], *use[1]], line)
                return node_like(node, "opposite", [test]) if negated else test
        if use := self._use(node, line):
            return self._meaning(node, *use, line)
        if node.data == "applied":
            raise self._unknown(node.children[0], line)
        node = rebuilt(node, lambda child: self._tree(child, line))
        names = (name for name in node.children if isinstance(name, str))
        groups = {
            name: _lent(found.meaning, found.line.source, line.source)
            for name in names
            if (found := self._definition(name, line)) and found.meaning and not found.parameters
        }
        return with_groups(node, groups, line, lambda each: self._spend(each, line))

    def _with_subject(self, node: Any, line: Statement) -> Any:
        """`card is A or court` in full, since lowering will no longer see the subject."""
        left, right = node.children
        use, subject = self._use(right, line), last_subject(left)
        is_whole = use and use[0].is_condition and not self._predicate(right, line)
        if subject is None or is_whole or not _is_thing(right):
            return node
        self._spend(subject, line)
        predicate = node_like(right, "is_state", [None, node_like(right, "same_as", [right])])
        return node_like(node, "either", [left, node_like(right, "test", [subject, predicate])])

    def _arguments(
        self, use: Any, definition: _Definition, nodes: list[Any], line: Statement
    ) -> dict[str, Any]:
        """By the names that the definition gives them."""
        from lark import Token

        if not nodes and definition.are_usual:
            return {
                each: node_like(use, "name", [Token("NAME", each)])
                for each in definition.parameters
            }
        if len(nodes) != len(definition.parameters):
            name, listed = name_defined(definition.line), list(definition.parameters)
            cause = say("definition.count", name=name, count=len(listed), given=len(nodes))
            example = _example(definition.line, listed, "" if definition.meaning else "do ")
            raise Fault(line.at(use), cause, say("repair.use", line=example))
        return {
            each: self._tree(node, line)
            for each, node in zip(definition.parameters, nodes, strict=True)
        }

    def _meaning(self, use: Any, definition: _Definition, nodes: list[Any], line: Statement) -> Any:
        name = name_defined(definition.line)
        if definition.meaning is None:
            repair = say(
                "repair.use", line=_example(definition.line, list(definition.parameters), "do ")
            )
            raise Fault(line.at(use), say("definition.is_steps", name=name), repair)
        arguments = self._arguments(use, definition, nodes, line)
        given = {definition.parameters[key]: node for key, node in arguments.items()}
        self._spend(definition.meaning, line)
        meaning = _lent(definition.meaning, definition.line.source, line.source)
        meaning = self._substitution(_names_in(given), line).in_tree(meaning, given, line)
        if definition.says:
            meaning = node_like(use, "said", [meaning, definition.says, arguments])
        self._spend(meaning, line)
        # A meaning of the wrong type is the fault of the line that uses it.
        return node_like(use, meaning.data, meaning.children)

    def _steps(self, line: Statement) -> list[Statement]:
        name, *nodes = line.parts
        allow_only(line, (), self._faults)
        if not (definition := self._definition(name, line)):
            raise self._unknown(name, line)
        if definition.meaning is not None:
            raise Fault(
                line.at(name), say("definition.not_steps", name=name), say("repair.not_steps")
            )
        arguments = self._arguments(line.tree, definition, nodes, line)
        # The steps may lie in several files, so every argument says which is its own.
        given = {
            definition.parameters[k]: _lent(e, line.source, None) for k, e in arguments.items()
        }
        for each in (each for step in definition.steps for each in step.walk()):
            self._spend(each.tree, line)
        substitution = self._substitution(_names_in(given), line)
        steps = [substitution.in_line(each, given) for each in definition.steps]
        if any(depth_in_full(e.tree) > MOST["depth"] for s in steps for e in s.walk()):
            raise FaultyRules([beyond("depth", line.place)])
        if not definition.says or not steps:
            return steps
        tree = node_like(line.tree, "said_step", [definition.says, arguments])
        return [replace(line, tree=tree, children=steps)]

    def _unknown(self, name: Any, line: Statement) -> Fault:
        repair = nearest(name, self._lines) or say("repair.define", name=name)
        return Fault(line.at(name), say("definition.unknown", name=name), repair)


def _parameters_of(line: Statement) -> list[Any]:
    return [each for each in line.parts[0].children if each is not name_defined(line)]


def _example(line: Statement, parameters: list[str], opening: str) -> str:
    return opening + str(name_defined(line)) + (f"({', '.join(parameters)})" if parameters else "")


def _names_in(given: Mapping[str, Any]) -> set[str]:
    return {str(name) for node in given.values() for name in free_names(node)}


def _lent(node: Any, home: Source, borrower: Source | None) -> Any:
    from .borrowed import borrowed

    return node if home is borrower else borrowed(node, home)


def _is_thing(node: Any) -> bool:
    """Whether it is plainly no condition."""
    return _is_thing(node.children[0]) if node.data == "said" else node.data in _THINGS


def _as_meant(node: Any) -> Any:
    """`cell or waste` is parsed as a condition, but here it lists piles."""
    if node.data == "piles":
        parts = [each for child in node.children for each in _listed(child)]
    else:
        parts = list(_listed(node))
    is_list = len(parts) > 1 and all(not is_tree(each) or _is_thing(each) for each in parts)
    return node_like(node, "piles", parts) if is_list else node


def _listed(node: Any) -> Iterator[Any]:
    if is_tree(node) and node.data in ("either", "both"):
        for child in node.children:
            yield from _listed(child)
    else:
        yield node


def _height(lines: list[Statement]) -> int:
    """How deep the lines lie, where each `otherwise` lies within the `if` before it."""
    most = chain = 0
    for line in lines:
        chain = chain + 1 if line.kind == "otherwise_step" else 0
        most = max(most, 1 + chain + _height(line.children))
    return most
