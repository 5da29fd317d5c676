"""What the lowering of one game shares: its faults, its names, and small readings of tokens."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from solrun.core import (
    JOKER_RANK,
    LANGUAGES,
    RANKS,
    Deck,
    Direction,
    Form,
    Group,
    Kind,
    Match,
    MoveRule,
    Order,
    Phrase,
    Place,
    PluginRules,
    Rules,
    Saying,
    Text,
    Value,
    listing,
    rank_name,
)

from ..diagnostics import Diagnostic, Fault, FaultyRules, nearest, say
from ..limits import MOST, beyond
from ..syntax.statements import Statement

Said = TypeVar("Said", bound=Form)
_OF_ONE_RANK = (Match.RANK, Match.SUIT_OR_RANK)


class Faults(list[Diagnostic]):
    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.append(fault.diagnostic)
            if len(self) > 4 * MOST["errors"]:
                raise FaultyRules(self) from None

    def stop_if_any(self) -> None:
        if self:
            raise FaultyRules(self)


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


def any_rank(statement: Statement, node: Any) -> int:
    token = node.children[0]
    if token in ("joker", "jokers"):
        return JOKER_RANK
    if token.type == "DIGITS" and not 2 <= int(token) <= 10:
        repair = say("repair.nearest", word=rank_name(int(token))) if int(token) in RANKS else None
        cause = say("deck.not_a_rank", word=token)
        raise Fault(statement.at(token), cause, repair or say("repair.ranks"))
    return int(token)


def number(statement: Statement, token: Any, least: int, most: int) -> int:
    if not least <= int(token) <= most:
        raise out_of_range(statement.at(token), int(token), least, most)
    return int(token)


def out_of_range(place: Place, given: float, least: float, most: float) -> Fault:
    repair = say("repair.in_range", number=min(max(given, least), most))
    return Fault(place, say("number.out_of_range", least=least, most=most), repair)


def whole(node: Any) -> int:
    minus, digits = node.children
    return -int(digits) if minus else int(digits)


def span(statement: Statement, token: Any, count: int) -> range:
    """The offsets that `3` or `1-4` stands for, among `count` piles."""
    first, _, last = str(token).partition("-")
    if not 1 <= int(first) <= int(last or first) <= count:
        raise Fault(
            statement.at(token),
            say("number.no_such_pile", word=token, count=count),
            say("repair.pile_number"),
        )
    return range(int(first) - 1, int(last or first))


def match_of(node: Any) -> Match:
    return Match(node.data.removeprefix("by_")) if node else Match.ANY


def direction_of(node: Any) -> Direction:
    return Direction.EITHER if len(node.children) > 1 else Direction(node.children[0])


def order_of(node: Any, usual: Order = Order()) -> Order:  # noqa: B008
    """An `order` of the grammar, with what it leaves unsaid taken from `usual`."""
    for part in filter(None, node.children if node else ()):
        if part.data == "direction":
            usual = Order(direction_of(part))
        elif part.data == "unordered":
            usual = Order(Direction.ANY, match_of(part.children[0]))
        elif part.data == "wrapping":
            usual = usual._replace(wraps=True)
        else:
            usual = usual._replace(match=match_of(part))
    return usual


def other_orders(nodes: Iterable[Any], first: Order) -> list[Order]:
    """The orders after each `or`. Cards of one rank go neither up nor down."""
    orders = [order_of(n.children[0], first) for n in nodes if n and n.data == "other_order"]
    return [Order(match=o.match) if o.match in _OF_ONE_RANK else o for o in orders]


def phrase(statements: list[Statement], kind: str, faults: Faults) -> Phrase | None:
    """The words of the `says`, `label` or like lines. Several in one language run on."""
    lines: dict[str, list[str]] = {language: [] for language in LANGUAGES}
    for statement in (each for each in statements if each.kind == kind):
        language, text = statement.parts[:2]
        if language in lines:
            lines[language].append(str(text))
        else:
            cause = say("words.unknown_language", word=language)
            faults.append(Diagnostic(statement.at(language), cause, say("repair.languages")))
    return Phrase(" ".join(lines["en"]), "".join(lines["ja"])) if any(lines.values()) else None


def allow_only(statement: Statement, kinds: Container[str], faults: Faults) -> None:
    """Report each line under this one that means nothing there."""
    for child in statement.children:
        if child.kind not in kinds:
            cause = say("rule.misplaced", word=child.words[0].text, parent=statement.words[0].text)
            faults.append(Diagnostic(child.place, cause, say("repair.misplaced")))
        elif child.children and not child.kind.endswith("_step"):
            allow_only(child, (), faults)


def one_of(line: Statement, word: Any, known: list[str]) -> str:
    if word not in known:
        choices = say("repair.expected", choices=", ".join(known[:4]))
        raise Fault(
            line.at(word), say("syntax.unexpected", word=word), nearest(word, known) or choices
        )
    return str(word)
