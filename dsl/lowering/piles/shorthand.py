"""Lines under a group that stand for a condition on what it takes or gives.

Each becomes a general form with words for the help, so the solver needs no new proof for it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from solrun.core import (
    JOKER_RANK,
    SUIT_SYMBOLS,
    Among,
    Arithmetic,
    Attribute,
    CardsOf,
    Compare,
    Condition,
    Constant,
    Count,
    Direction,
    Empty,
    EndCard,
    Facing,
    Group,
    HasRank,
    Height,
    InState,
    Join,
    LiesOn,
    Match,
    Not,
    Nth,
    Only,
    Order,
    Phrase,
    Some,
    Space,
    Term,
    Test,
    Text,
    Type,
    Where,
    Wildness,
    any_of,
    listing,
    order_words,
    rank_name,
)

from ...diagnostics import say
from ...faults import Faults
from ...help.prose import a_rank, spans
from ...help.things import suit_words
from ...syntax.statements import Statement
from ..deck import SUIT_WORDS
from ..guards import lower_conditions
from ..readings import one_of, phrase
from ..scope import Scope
from ..steps import Variables
from ..terms import (
    CARD,
    CARDS,
    ONE,
    PILE,
    SOURCE,
    TARGET,
    any_of_many,
    card_beneath,
    misplaced,
    piles_at,
    piles_of,
    size_of,
)
from .lists import chosen_offsets, offsets_in, one_each

_COLOR_SIGNS = {"red": "♥♦", "black": "♠♣"}


def asking(group: Group, *conditions: Condition) -> dict[str, Any]:
    """A group's building and space, both with more conditions."""
    takers = {"building": group.building, "space": group.space}
    return {
        name: replace(taker, conditions=taker.conditions + conditions)
        for name, taker in takers.items()
        if taker
    }


def waiting(scope: Scope, line: Statement, variables: Variables) -> tuple[Condition, ...]:
    from lark import Tree

    when = replace(line, tree=Tree("when", line.parts), children=[])
    asked = lower_conditions(scope, replace(line, children=[when, *line.children]), variables)
    says = phrase(line.children, "says", Faults())
    return tuple(scope.said(each, says) if says else each for each in asked)


def level(scope: Scope, line: Statement, group: Group) -> Condition:
    lower = Some(piles_of([group]), "pile", Compare("<", size_of(PILE), size_of(TARGET)))
    return _ruled(scope, line, Not(lower), say("saying.level", group=group.label))


def well_begun(scope: Scope, line: Statement, group: Group) -> dict[str, Any]:
    is_right = Not(misplaced(scope, line, [group], TARGET))
    condition = _ruled(scope, line, is_right, say("saying.well_begun"))
    return asking(replace(group, space=None), condition)


def one_order(scope: Scope, line: Statement, group: Group) -> Condition:
    """Each pile that is further on shows the rank that is wanted next."""
    wanted = Nth(CardsOf(Only(PILE)), Arithmetic("+", size_of(TARGET), ONE))
    is_ahead = Compare(">", size_of(PILE), size_of(TARGET))
    differs = Join("and", is_ahead, Not(LiesOn(CARD, wanted, Order(match=Match.RANK))))
    words = say("saying.one_order", group=group.label)
    return _ruled(scope, line, Not(Some(piles_of([group]), "pile", differs)), words)


def one_per_rank(scope: Scope, line: Statement, group: Group) -> Space:
    is_begun = LiesOn(CARD, EndCard(PILE, "bottom"), Order(match=Match.RANK))
    words = say("saying.rank_once" if group.capacity == 1 else "saying.one_per_rank")
    condition = _ruled(scope, line, Not(Some(piles_of([group]), "pile", is_begun)), words)
    space = group.space or Space()
    return replace(space, conditions=(*space.conditions, condition))


def only_piles(scope: Scope, line: Statement, group: Group) -> dict[str, Any]:
    offsets, ranks = offsets_in(line, line.parts[0], group.count), scope.ranks(line, line.parts[1])
    is_kept = any_of([HasRank(CARD, rank) for rank in ranks])
    names = listing(map(rank_name, ranks), "or")
    words = say(
        "saying.only_piles",
        ranks=names,
        group=group.label,
        numbers=listing((n + 1 for n in offsets), "or"),
    )
    test = Join("or", Not(is_kept), Among(TARGET, piles_at(group, offsets)))
    changes = asking(group, _ruled(scope, line, test, words))
    if "space" in changes:
        mark = phrase(line.children, "label", scope.faults) or Phrase(
            " ".join(map(rank_name, ranks))
        )
        changes["space"] = marked(changes["space"], group, offsets, mark)
    return changes


def marked(space: Space, group: Group, offsets: Sequence[int], mark: Text) -> Space:
    marks = space.marks or (None,) * group.count
    return replace(space, marks=tuple(mark if n in offsets else old for n, old in enumerate(marks)))


def coming_from(line: Statement, sources: Sequence[Group]) -> list[Condition]:
    piles = piles_of(sources)
    reason = say("reason.coming_from", groups=listing((group.label for group in sources), "or"))
    return [Condition(Among(SOURCE, piles), reason, line.place)] if sources else []


def on_piles(group: Group, offsets: Sequence[int], condition: Condition) -> Condition:
    elsewhere = Not(Among(TARGET, piles_at(group, offsets)))
    return replace(condition, test=Join("or", elsewhere, condition.test))


def of_several_cards(condition: Condition) -> Condition:
    return replace(condition, test=Join("or", Compare("=", Count(CARDS), ONE), condition.test))


def keeping_direction(scope: Scope, line: Statement) -> Condition:
    """A card that is next to the top one turns back only by repeating the rank beneath that."""
    beneath = card_beneath(scope, CardsOf(Only(TARGET)), ONE, EndCard(TARGET))
    turns = Join("and", Facing(beneath, True), LiesOn(CARD, beneath, Order(match=Match.RANK)))
    return _ruled(scope, line, Not(turns), say("saying.keeping"))


def one_direction(scope: Scope, line: Statement, group: Group) -> Condition:
    up, down = (Order(way, wraps=True) for way in (Direction.UP, Direction.DOWN))
    second = Nth(CardsOf(Only(PILE)), Constant(Type.NUMBER, 2))

    def goes_against(own: Order, other: Order) -> Test:
        shown = Some(piles_of([group]), "pile", LiesOn(second, EndCard(PILE, "bottom"), other))
        return Join("and", LiesOn(CARD, EndCard(TARGET), own), shown)

    against = Join("or", goes_against(up, down), goes_against(down, up))
    return _ruled(scope, line, Not(against), say("saying.one_way", group=group.label))


def in_any_order(
    scope: Scope, line: Statement, group: Group, orders: Sequence[Order], any_step: bool
) -> Condition:
    """Building in one of several orders. With `any_step`, the first may skip any ranks."""
    top = EndCard(TARGET)
    tests: list[Test] = [LiesOn(CARD, top, order) for order in orders]
    if any_step:
        heights = Height(Attribute(CARD, "rank")), Height(Attribute(top, "rank"))
        way = orders[0].direction
        signs: Any = {Direction.UP: ">", Direction.DOWN: "<"}.get(way, "<>")
        apart = any_of([Compare(sign, *heights) for sign in signs])
        tests[0] = Join("and", apart, LiesOn(CARD, top, Order(match=orders[0].match)))
        for card in (CARD, top) if scope.deck.jokers else ():
            tests[0] = Join("and", tests[0], Not(HasRank(card, JOKER_RANK)))
    ways: list[Text] = [
        say(
            f"saying.{'far' if any_step and not n else 'next'}_{order.direction}",
            like=say(f"saying.like_{order.match}"),
            wraps=say("saying.wraps" if order.wraps else "saying.no_wraps"),
        )
        if order.direction is not Direction.ANY
        else say(f"saying.same_{order.match}")
        for n, order in enumerate(orders)
    ]
    words = say("saying.goes_on", cards=reduce(lambda a, b: say("saying.or", one=a, other=b), ways))
    return _ruled(scope, line, _goes_on_top(scope, group, tests), words)


def round_again(
    scope: Scope, line: Statement, group: Group, order: Order, first: int, last: int
) -> Condition:
    """Building from one rank to another, and then from the first once more."""
    top = EndCard(TARGET)
    restarts = Join("and", HasRank(CARD, first), LiesOn(CARD, top, Order(match=order.match)))
    tests: list[Test] = [
        Join("and", Not(HasRank(top, last)), LiesOn(CARD, top, order)),
        Join("and", HasRank(top, last), restarts),
    ]
    words = say(
        "saying.again",
        order=order_words(order),
        first=rank_name(first),
        last=rank_name(last),
    )
    return _ruled(scope, line, _goes_on_top(scope, group, tests), words)


def in_listed_order(
    scope: Scope, line: Statement, group: Group, match: Match, ranks: Sequence[int], wraps: bool
) -> Condition:
    """Where a rank comes twice in the list, only the size of the pile can tell what is next."""
    top, repeats = EndCard(TARGET), len({*ranks}) < len(ranks)
    size: Term = size_of(TARGET)
    if wraps:
        size = Arithmetic("mod", size, Constant(Type.NUMBER, len(ranks)))
    ways: list[Test] = []
    for place in range(not wraps, len(ranks)):
        scope.count_term(line)
        is_due = Compare("=", size, Constant(Type.NUMBER, place))
        after = is_due if repeats else HasRank(top, ranks[place - 1])
        ways.append(Join("and", HasRank(CARD, ranks[place]), after))
    tests: list[Test] = [Join("and", LiesOn(CARD, top, Order(match=match)), any_of_many(ways))]
    words = say(
        "saying.listed_round" if wraps else "saying.listed",
        like=say(f"saying.like_{match}"),
        ranks=listing(map(rank_name, ranks), "comma"),
    )
    return _ruled(scope, line, _goes_on_top(scope, group, tests), words)


def _goes_on_top(scope: Scope, group: Group, ways: list[Test]) -> Test:
    """The top card is face up, and the two fit in one of these ways, or one of them is wild."""
    top, wild = EndCard(TARGET), scope.deck.wild if group.wildness is Wildness.FREE else ()
    free = [HasRank(card, rank) for rank in wild for card in (CARD, top)]
    return Join("and", Facing(top, True), any_of([*ways, *free]))


def only_sorts(scope: Scope, line: Statement, group: Group) -> dict[str, Any]:
    """`takes only hearts`. A list goes round the piles."""
    sorts, offsets = [each.children for each in line.parts[:-1]], chosen_offsets(line, group)
    nodes = [node for each in sorts for node in each]
    is_one_list = len(sorts[-1]) == 2 and len(nodes) == len(sorts) + 1
    if is_one_list and len({isinstance(node, str) for node in nodes}) == 1:
        # `J, Q or K` is one choice, as it is everywhere else. `red, K or Q` is no such list.
        sorts = [nodes]
    if len(offsets) % len(sorts):
        one_each(line, None, sorts, len(offsets))
    for turn, sort in enumerate(sorts):
        some = offsets[turn :: len(sorts)]
        tests, names, signs = zip(*(_sort(scope, line, n) for n in sort), strict=True)
        are_ranks = not any(isinstance(node, str) for node in sort)
        words = say(
            "saying.only_sort" if len(some) == group.count else "saying.only_sort_on",
            cards=a_rank(scope.rank(line, n) for n in sort) if are_ranks else listing(names, "or"),
            numbers=spans(some),
            count=len(some),
        )
        condition = Condition(any_of_many(tests), words, line.place)
        if len(some) < group.count:
            condition = on_piles(group, some, condition)
        group = replace(group, **asking(group, scope.said(condition, words)))
        if group.space and not (group.space.ranks or group.space.base_rank):
            group = replace(group, space=marked(group.space, group, some, Phrase(" ".join(signs))))
    return asking(group)


def _sort(scope: Scope, line: Statement, node: Any) -> tuple[Test, Text, str]:
    """For a rank, suit or colour: the test of a card, its words, and the mark of an empty pile."""
    if not isinstance(node, str):
        name = rank_name(rank := scope.rank(line, node))
        return HasRank(CARD, rank), say("saying.of_rank", rank=name), name
    if (word := one_of(line, node, [*SUIT_WORDS, *_COLOR_SIGNS])) in _COLOR_SIGNS:
        test = Compare("=", Attribute(CARD, "color"), Constant(Type.COLOR, word))
        return test, say(f"saying.of_{word}"), _COLOR_SIGNS[word]
    suit = SUIT_WORDS[word]
    test = Compare("=", Attribute(CARD, "suit"), Constant(Type.SUIT, suit))
    return test, suit_words(suit), SUIT_SYMBOLS[suit]


def begun_by(scope: Scope, line: Statement, rank: int) -> Condition:
    words = say("saying.begun_by", rank=rank_name(rank))
    return _ruled(scope, line, HasRank(CARD, rank), words)


def room_for_run(scope: Scope, line: Statement, group: Group) -> Condition:
    """One card, and one more for each empty cell; all doubled for each space but the target."""
    names = [name for name in line.parts[-1].children if name not in ("space", "spaces")]
    plain = [
        name if scope.groups_called(name) else name.update(value=name.removesuffix("s"))
        for name in names
    ]
    cells, by_spaces = scope.named_groups(line, plain), len(names) < len(line.parts[-1].children)
    room: Term = ONE
    if cells:
        free = InState(piles_of(cells), "empty")
        room = Arithmetic("+", Count(free), ONE)
    if by_spaces:
        is_spare = Join("and", Empty(PILE), Not(Compare("=", PILE, TARGET)))
        room = Arithmetic("doubled", room, Count(Where(piles_of([group]), "pile", is_spare)))
    key = "spaces" if not cells else "both" if by_spaces else "cells"
    words = say(
        f"saying.through_{key}",
        cells=listing((each.label for each in cells), "or"),
        group=group.label,
    )
    has_room = scope.said(Compare("<=", Count(CARDS), room), words)
    return Condition(has_room, say("reason.needs", clause=words), line.place)


def _ruled(scope: Scope, line: Statement, test: Test, words: Text) -> Condition:
    """`words` is a whole sentence, for the help and the refusal alike."""
    return scope.said(Condition(test, words, line.place), words)
