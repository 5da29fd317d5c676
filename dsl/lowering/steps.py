"""The steps under a rule."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solrun.core import (
    Arithmetic,
    CloseUp,
    Compare,
    Constant,
    Deal,
    Empty,
    EndCard,
    ForEach,
    Form,
    Gather,
    If,
    InState,
    Join,
    Kind,
    NamedPile,
    NamedPiles,
    Not,
    Nth,
    Only,
    PluginStep,
    Portion,
    Remembered,
    Remove,
    Repeat,
    Saying,
    SetValue,
    Shuffle,
    Sink,
    SpecialEffect,
    Step,
    Term,
    Text,
    Together,
    Transfer,
    TransferSome,
    TurnOver,
    TurnSome,
    Type,
    Variable,
    Where,
    all_of,
    fixed_piles,
)

from ..diagnostics import Fault, nearest, say
from ..syntax.statements import Statement
from .calls import call_of
from .deals import FILLED, NOTHING, Deals, wording_for
from .fitting import usual_run
from .piles.rows import rows_as_steps
from .readings import allow_only, order_of, word_of
from .scope import Scope
from .terms import CARD, ONE
from .words import say as dealing_say

_VERBS = ["move", "move_some", "deal", "heads", "packets", "again", "fill", "gather", "remove"]
_VERBS += ["turn", "turn_some", "send", "send_every", "swap", "shuffle", "sink", "close_up"]
_VERBS += ["close_lines", "set", "add", "plugin", "said"]
_BRANCHING = ("if_step", "otherwise_step", "each_step", "repeat_step", "until_step")
STEPS = (*(f"{verb}_step" for verb in _VERBS), *_BRANCHING)
Variables = Mapping[str, Type]


def lower_steps(scope: Scope, lines: list[Statement], variables: Variables) -> tuple[Step, ...]:
    steps: list[Step] = []
    pending = [line for line in lines if line.kind in STEPS]
    while pending:
        line, alternatives = pending.pop(0), []
        while line.kind == "if_step" and pending and pending[0].kind == "otherwise_step":
            alternatives.append(pending.pop(0))
            if alternatives[-1].parts[0] is None:
                break
        with scope.faults.caught():
            lowering = _Steps(scope, line, variables)
            several = {
                "said_step": lowering.said,
                "again_step": lowering.again,
                "close_lines_step": lowering.close_lines,
            }.get(line.kind)
            steps += several() if several else [lowering.step(alternatives)]
    return tuple(steps)


class _Steps(Deals):
    def step(self, alternatives: list[Statement]) -> Step:
        line = self.statement
        branches = line.kind in _BRANCHING
        allow_only(line, STEPS if branches else (), self.scope.faults)
        if line.kind == "otherwise_step":
            raise Fault(line.place, say("rule.stray_otherwise"), say("repair.otherwise"))
        if branches and not line.children:
            raise Fault(line.place, say("rule.no_steps"), say("repair.indent_steps"))
        if line.kind == "if_step":
            return self._branch(alternatives)
        step: Step = getattr(self, f"_{line.kind}")(*line.parts)
        # The help knows a step by its identity, so one that has its place is left as it is.
        return step if step.place else replace(step, place=line.place)

    def said(self) -> tuple[Step, ...]:
        """The use of a definition that has a `says`."""
        words, arguments = self.statement.parts
        allow_only(self.statement, STEPS, self.scope.faults)
        steps = self._body()
        given = tuple((name, self.any_type(node)) for name, node in arguments.items())
        self.scope.sayings.append(Saying(steps, words, given))
        return steps

    def _branch(self, alternatives: list[Statement]) -> Step:
        line = self.statement
        otherwise: tuple[Step, ...] = ()
        then = self._body()
        if alternatives:
            other = alternatives[0]
            allow_only(other, STEPS, self.scope.faults)
            if other.parts[0] is None:
                otherwise = lower_steps(self.scope, other.children, self.variables)
            else:
                otherwise = (_Steps(self.scope, other, self.variables)._branch(alternatives[1:]),)
        return If(self.test(line.parts[0]), then, otherwise, place=line.place)

    def _many(self, node: Any) -> Term:
        return self.term(node, Type.PILES)

    def _value(self, name: Any) -> int:
        if (index := self.scope.value_index(name)) is None:
            known = [value.name for value in self.scope.values]
            repair = nearest(name, known) or say("repair.remember", name=name)
            raise Fault(self.at(name), say("name.unknown_value", name=name), repair)
        return index

    def _move_step(self, part: Any, piles: Any, to: Any, down: Any) -> Step:
        target = self.term(to.children[0], Type.PILE) if to.children else None
        return Transfer(word_of(part), self._many(piles), target, to.data == "under", bool(down))

    def _portion(self, node: Any) -> Portion:
        if node.data == "counted_cards":
            end, count, piles = node.children
            return Portion(self._many(piles), word_of(end), self.number_of(count))
        if node.data == "facing_cards":
            side, piles = node.children
            return Portion(self._many(piles), "face_up" if word_of(side) == "up" else "face_down")
        if node.data.endswith("run_cards"):
            order, piles = node.children[0], self._many(node.children[1])
            which = node.data.removesuffix("_cards")
            return Portion(piles, which, order=order_of(order, usual_run(self, piles, bool(order))))
        sought, piles, where = node.children
        tests = [self.is_sought(CARD, sought)] if sought.data == "sought" else []
        tests += [self.knowing_card().test(where)] if where else []
        return Portion(self._many(piles), "every", test=all_of(tests) if tests else None)

    def _move_some_step(self, node: Any, to: Any, down: Any) -> Step:
        lowering = self.knowing_card() if node.data == "every" else self
        target = lowering.term(to.children[0], Type.PILE) if to.children else None
        side: Any = "down" if down else None
        return TransferSome(self._portion(node), target, to.data == "under", side)

    def _turn_some_step(self, side: Any, node: Any) -> Step:
        return TurnSome(self._portion(node), word_of(side) == "up")

    def _send_step(self, sent: Any, sources: Any, targets: Any) -> Step:
        piles, homes = self._many(sources), self._many(targets)
        once = self.sending_once(sent, piles, homes)
        step = Repeat(self.all_cards, (once,), place=self.statement.place)
        self.tell_of_sending(step, sent, piles, homes)
        return step

    def _send_every_step(self, node: Any, targets: Any) -> Step:
        portion, place = self._portion(node), self.statement.place
        homes = self.knowing_card().term(targets, Type.PILES)
        step: Step = TransferSome(portion, self.home_for(CARD, None, homes), side="up", place=place)
        sought, _, where = node.children
        if len(sought.children) != 1 and self.are_choosy(homes):
            # A card that is sent may make room for one that has been passed over.
            step = Repeat(self.all_cards, (step,), place=place)
        forms: dict[str, Form] = {"sources": portion.piles, "homes": homes}
        if where and portion.test:
            forms["test"] = portion.test
        cards = self.sent_words(sought, homes)
        self.tell([step], "send_every_where" if where else "send_every", forms, cards=cards)
        return step

    def _deal_step(self, count: Any, down: Any, origin: Any, piles: Any, *manner: Any) -> Step:
        source = self.term(origin, Type.PILE)
        amount = None if count and count.data == "rest" else self.amount(count)
        how = self.manner(source, manner[0], where=manner[1])
        return self.deal(amount, source, self._many(piles), how, bool(down))

    def _heads_step(
        self, count: Any, down: Any, origin: Any, node: Any, heading: Any, sending: Any
    ) -> Step:
        """Cards go on the pile that was begun last, and those of one sort begin the next.

        Or they end their pile, and the card after them begins the next.
        """
        source, piles, sought = self.term(origin, Type.PILE), self._many(node), heading.children[0]
        self._count_copies(piles, 2)
        place = self.statement.place
        top, space = EndCard(source), Nth(InState(piles, "empty"), ONE)
        last, is_ending = Nth(InState(piles, "filled"), None), heading.data == "ending"
        self._count_copies(piles, len(sought.children) * is_ending)
        is_new = self.is_sought(EndCard(last) if is_ending else top, sought)
        choices: list[Term] = [Where(Only(space), "new pile", is_new), Only(last), Only(space)]
        forms: dict[str, Form] = {"source": source, "piles": piles}
        words: dict[str, Text] = {"aside": NOTHING}
        if sending:
            forms["homes"] = homes = self.term(sending.children[1], Type.PILES)
            choices.insert(0, Only(self.home_for(top, sending.children[0], homes)))
            cards = self.sent_words(sending.children[0], homes)
            words["aside"] = dealing_say("said.sent_instead", cards=cards, homes="{homes}")
        target = Only(Nth(Together(tuple(choices)), ONE))
        one = Deal(1, source, target, bool(down))
        step = Repeat(self.all_cards, (one,), place=place)
        words["cards"] = dealing_say("said.all_left")
        if not count or count.data != "rest":
            forms["number"] = times = self.number_of(count)
            step, words["cards"] = (
                replace(step, times=times),
                dealing_say("said.so_many", number="{number}"),
            )
        if not count:
            words["cards"] = dealing_say("said.one_card")
        side = dealing_say("said.face_down") if down else NOTHING
        key = "tails" if is_ending else "heads"
        self.tell([step], key, forms, side=side, heads=self.sought_words(sought), **words)
        return step

    def _packets_step(self, count: Any, origin: Any, node: Any) -> Step:
        source, piles, size = self.term(origin, Type.PILE), self._many(node), self.number_of(count)
        packet = TransferSome(Portion(Only(source), "top", size), FILLED, side="up")
        step = ForEach(piles, FILLED.name, (packet,), place=self.statement.place)
        forms = {"source": source, "piles": piles, "number": size}
        self.tell([step], wording_for(piles, "packets"), forms)
        return step

    def again(self) -> list[Step]:
        """`deal again from pack to tableau`"""
        line = self.statement
        allow_only(line, (), self.scope.faults)
        source, name = self.term(line.parts[0], Type.PILE), line.parts[1]
        groups = self.scope.named_groups(line, [name])
        steps = [s for group in groups for s in rows_as_steps(self.scope, line, group, source)]
        if not steps:
            raise Fault(
                self.at(name),
                dealing_say("rows.never_dealt", name=name),
                dealing_say("repair.again"),
            )
        return steps

    def close_lines(self) -> list[Step]:
        """`close up tableau within columns`"""
        line = self.statement
        allow_only(line, (), self.scope.faults)
        piles = self._many(line.parts[0])
        lines, way = self.lines_within(line.parts[0], piles, line.parts[1])
        steps: list[Step] = [CloseUp(NamedPiles(tuple(each)), place=line.place) for each in lines]
        self.tell(steps, f"close_{way}", {"piles": NamedPiles(tuple(sorted(fixed_piles(piles))))})
        return steps

    def _fill_step(self, node: Any, *parts: Any) -> Step:
        return self.fill(self._many(node), *parts)

    def _swap_step(self, first: Any, second: Any) -> Step:
        """One card waits under the other's pile while that card comes across."""
        piles, place = (
            (self.term(first, Type.PILE), self.term(second, Type.PILE)),
            self.statement.place,
        )
        one, other = Variable(Type.PILE, "first pile"), Variable(Type.PILE, "second pile")
        moves = (
            Transfer("top", Only(one), other, under=True),
            Transfer("top", Only(other), one),
            Transfer("bottom", Only(other), None),
        )
        is_idle = Join("or", Join("or", Empty(one), Empty(other)), Compare("=", one, other))
        step: Step = If(Not(is_idle), moves)
        for pile, name in (piles[1], other.name), (piles[0], one.name):
            step = ForEach(Only(pile), name, (step,), place=place)
        self.tell([step], "swap", {"one": EndCard(piles[0]), "other": EndCard(piles[1])})
        return step

    def _gather_step(self, piles: Any, way: Any, target: Any) -> Step:
        return Gather(self._many(piles), self.term(target, Type.PILE), word_of(way) == "under")

    def _whole(self, part: Any) -> bool:
        if part.children[0] == "bottom":
            expected = say("repair.expected", choices="`top`, `all`")
            raise Fault(self.at(part), say("syntax.unexpected", word="bottom"), expected)
        return bool(part.children[0] == "all")

    def _remove_step(self, part: Any, piles: Any = None) -> Step:
        if piles is not None:
            return Remove(self._many(piles), self._whole(part))
        discard = next(g for g in self.scope.groups.values() if g.kind is Kind.DISCARD)
        return TransferSome(self._portion(part), NamedPile(discard.first), side="up")

    def _turn_step(self, side: Any, part: Any, piles: Any) -> Step:
        return TurnOver(self._many(piles), word_of(side) == "up", self._whole(part))

    def _close_up_step(self, piles: Any) -> Step:
        return CloseUp(self._many(piles))

    def _shuffle_step(self, piles: Any) -> Step:
        return Shuffle(self._many(piles))

    def _sink_step(self, ranks: Any, piles: Any) -> Step:
        return Sink(self.scope.ranks(self.statement, ranks), self._many(piles))

    def _set_step(self, name: Any, value: Any) -> Step:
        index = self._value(name)
        return SetValue(index, self.remembered(index, value))

    def _add_step(self, amount: Any, name: Any) -> Step:
        index = self._value(name)
        if (value := self.scope.values[index]).kind is not Type.NUMBER or value.words:
            raise Fault(
                self.at(name),
                dealing_say("add.not_a_number", name=name),
                dealing_say("repair.set", name=name),
            )
        return SetValue(index, Arithmetic("+", Remembered(index), self.term(amount, Type.NUMBER)))

    def _each_step(self, name: Any, node: Any) -> Step:
        items = self.collection(node, name)
        body = lower_steps(self.scope, self.statement.children, self.within(name, items).variables)
        return ForEach(items, str(name), body)

    def _repeat_step(self, count: Any) -> Step:
        times = self.number_of(count)
        most = int(times.value) if isinstance(times, Constant) else self.all_cards
        return Repeat(most, self._body(), times)

    def _until_step(self, test: Any) -> Step:
        return Repeat(self.all_cards, self._body(), until=self.test(test))

    def _body(self) -> tuple[Step, ...]:
        return lower_steps(self.scope, self.statement.children, self.variables)

    def _plugin_step(self, call: Any) -> Step:
        return PluginStep(call_of(self, call, SpecialEffect))
