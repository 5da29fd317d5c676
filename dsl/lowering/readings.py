"""What the plain parts of a line say: numbers, ranks, orders and words. None needs a name."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import Any

from solrun.core import (
    JOKER_RANK,
    LANGUAGES,
    RANKS,
    Direction,
    Match,
    Order,
    Phrase,
    Place,
    rank_name,
)

from ..diagnostics import Diagnostic, Fault, nearest, say
from ..faults import Faults
from ..syntax.statements import Statement

_OF_ONE_RANK = (Match.RANK, Match.SUIT_OR_RANK)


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


def is_said_in_full(order: Any) -> bool:
    """An order that names its own direction owes nothing to the building of its piles."""
    return bool(order) and order.children[0].data in ("direction", "unordered")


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


def word_of(node: Any) -> Any:
    """The keyword that a rule of the grammar matched, which the grammar has already checked."""
    return str(node.children[0])
