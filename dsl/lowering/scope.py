"""What the lowering of one game shares: its faults, and the names that are known so far."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from solrun.core import (
    JOKER_RANK,
    Deck,
    Form,
    Group,
    Kind,
    MoveRule,
    PluginRules,
    Rules,
    Saying,
    Text,
    Value,
    listing,
    rank_name,
)

from ..diagnostics import Diagnostic, Fault, FaultyRules, nearest, say
from ..faults import Faults
from ..limits import MOST, beyond
from ..syntax.statements import Statement
from .readings import any_rank

Said = TypeVar("Said", bound=Form)


@dataclass
class Scope:
    faults: Faults
    deck: Deck
    groups: dict[str, Group] = field(default_factory=dict)
    # The statement of each group, once all that the groups take is known.
    blocks: dict[str, Statement] = field(default_factory=dict)
    values: list[Value] = field(default_factory=list)
    plugins: dict[str, PluginRules] = field(default_factory=dict)
    # A use of one of these raises the same fault again, which is then reported only once.
    failed_plugins: dict[str, Diagnostic] = field(default_factory=dict)
    sayings: list[Saying] = field(default_factory=list)
    limited_actions: dict[str, MoveRule] = field(default_factory=dict)
    # The rules, once they are whole: a refusal is worded from them when it is shown.
    finished: list[Rules] = field(default_factory=list)
    file: str = ""
    terms_left: int = MOST["words"]

    def count_term(self, statement: Statement) -> None:
        """`or` repeats its subject, so a few words can make very many terms."""
        self.terms_left -= 1
        if self.terms_left < 0:
            raise FaultyRules([*self.faults, beyond("size", statement.place)])

    def count_line(self, statement: Statement) -> None:
        """For one more copy of a line and those under it."""
        for _ in (word for line in statement.walk() for word in line.words):
            self.count_term(statement)

    def unknown(self, name: str, known: Iterable[str]) -> Text:
        """The repair for a name that nothing has."""
        if name in tuple(Kind):
            return say("repair.declare", name=name)
        groups = listing((f"`{group}`" for group in list(self.groups)[:12]), "and")
        near = nearest(name, known) if len(self.faults) < MOST["errors"] else None
        return near or (
            say("repair.groups", groups=groups)
            if self.groups
            else say("repair.declare", name="tableau")
        )

    @property
    def pack(self) -> int:
        """The index of the cards in the dealer's hands."""
        return sum(group.count for group in self.groups.values())

    def groups_called(self, name: str) -> list[Group]:
        """The group of that name or, failing that, every group of that kind."""
        if name in self.groups:
            return [self.groups[name]]
        return [group for group in self.groups.values() if group.kind == name]

    def named_groups(self, statement: Statement, names: list[Any]) -> list[Group]:
        groups = []
        for name in names:
            if not (found := self.groups_called(name)):
                cause = say("name.unknown_group", name=name)
                raise Fault(statement.at(name), cause, self.unknown(name, self.groups))
            groups += found
        return groups

    def lines_under(self, group: Group, kind: str) -> list[Statement]:
        lines = self.blocks[group.name].children if group.name in self.blocks else []
        return [line for line in lines if line.kind == kind]

    def line_under(self, group: Group, kind: str) -> Statement | None:
        return next(iter(self.lines_under(group, kind)), None)

    def said(self, form: Said, words: Text, **arguments: Form) -> Said:
        """The same form, of which the help is to speak in these words."""
        self.sayings.append(Saying((form,), words, tuple(arguments.items())))
        return form

    def value_index(self, name: str) -> int | None:
        return next((index for index, v in enumerate(self.values) if v.name == name), None)

    def rank(self, statement: Statement, node: Any) -> int:
        rank = any_rank(statement, node)
        if rank == JOKER_RANK and not self.deck.jokers:
            raise Fault(statement.at(node), say("deck.no_jokers"), say("repair.jokers"))
        if rank not in (*self.deck.ranks, *self.deck.left_out, JOKER_RANK):
            repair = say("repair.in_pack", ranks=" ".join(map(rank_name, self.deck.ranks)))
            raise Fault(statement.at(node), say("deck.no_such_rank", rank=rank_name(rank)), repair)
        return rank

    def ranks(self, statement: Statement, node: Any) -> tuple[int, ...]:
        return tuple(self.rank(statement, each) for each in node.children)
