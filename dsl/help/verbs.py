"""The words for one step that has no others under it."""

from __future__ import annotations

from functools import reduce
from typing import TypeAlias, assert_never

from solrun.core import (
    Arithmetic,
    Begin,
    CardsOf,
    Catalogue,
    CloseUp,
    Constant,
    Deal,
    Fill,
    Gather,
    Kind,
    PluginStep,
    Portion,
    Remembered,
    Remove,
    SetValue,
    Shuffle,
    Sink,
    Some,
    Stored,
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
    fixed_piles,
    is_one,
    named_choices,
    order_words,
    parts_of,
)

from .piles import first_with_cards
from .prose import by_language, embedded, is_polite, ranks_in_words
from .speaker import Speaker
from .subjects import predicate
from .viewpoint import say as things_say

say = Catalogue("solrun.dsl.help", "steps.toml")
_Simple: TypeAlias = (
    Transfer | Deal | Fill | Gather | Remove | TurnOver | CloseUp | Shuffle | Sink | SetValue
    | PluginStep | Begin | TransferSome | TurnSome
)  # fmt: skip


def step_words(speaker: Speaker, step: _Simple) -> Text:
    match step:
        case Transfer():
            key = f"step.{'under' if step.under else 'onto'}{'' if step.target else '_own'}"
            place = speaker.thing(step.target) if step.target else ""
            side = _side(speaker, step.face_down, step.target or step.sources, step.sources)
            return say(
                key,
                cards=_cards(speaker, step.which, step.sources),
                count=1,
                target=place,
                side=side,
            )
        case Deal():
            return _deal(speaker, step)
        case Fill():
            return _fill(speaker, step)
        case Gather():
            piles, target = speaker.piles(step.sources, "each"), speaker.thing(step.target)
            way = "turned" if are_closed(speaker, step.target) else "moved"
            return say(
                f"step.{way}_{'under' if step.under else 'onto'}", piles=piles, target=target
            )
        case Remove():
            return say("step.remove", cards=_all_or_top(speaker, step), count=1)
        case TurnOver():
            cards = _all_or_top(speaker, step)
            return say("step.turn_up" if step.face_up else "step.turn_down", cards=cards, count=1)
        case CloseUp():
            return say("step.close_up", piles=speaker.piles(step.piles))
        case Shuffle():
            key = "step.shuffle" if is_one(step.piles) else "step.shuffle_each"
            return say(key, piles=speaker.piles(step.piles, "each"))
        case Sink():
            ranks = ranks_in_words(step.ranks, "and")
            return say("step.sink", ranks=ranks, piles=speaker.piles(step.piles, "each"))
        case SetValue():
            return _setting(speaker, step)
        case PluginStep():
            return say("step.plugin", rule=embedded(speaker.plugin(step.call)))
        case TransferSome():
            return _transfer_some(speaker, step)
        case TurnSome():
            cards = _portion(speaker, step.portion)
            return say(
                "step.turn_up" if step.face_up else "step.turn_down",
                cards=cards,
                count=_count(step.portion),
            )
        case Begin():
            return say(f"step.begin_by_{step.by}", piles=speaker.piles(step.piles))
    assert_never(step)


def _deal(speaker: Speaker, step: Deal) -> Text:
    blanks = {
        "count": step.rounds,
        "source": speaker.thing(step.source),
        "piles": speaker.piles(step.targets, "each"),
        "side": _side(speaker, step.face_down, step.targets),
    }
    of_card = speaker.within("card", "card").naming("target", things_say("item.dealt_to"))
    if step.where is None:
        words = say("step.deal" if is_one(step.targets) else "step.deal_round", **blanks)
    else:
        clause = of_card.clause(step.where)
        is_flat = not any(isinstance(part, Some | Where) for part in parts_of(step.where))
        is_row = is_flat and of_card.sides(step.where, True)[0] == "and"
        is_simple = of_card.is_simple(step.where, True)
        relative = of_card.relative("card", clause) if is_row or is_simple else None
        card = of_card.thing(Variable(Type.CARD, "card"))
        direct = predicate(clause, [card], "ja") if is_simple else None
        is_direct = direct and direct[0] not in direct[1] and not is_polite(clause)
        fitting = direct[1] if direct and is_direct else things_say("is.said", words=clause)
        which = by_language(relative or f"for which {clause}", fitting)
        words = say("step.deal_where", test=which, **blanks)
    manners = [
        step.count and say("step.only_as_many", number=speaker.thing(step.count)),
        step.pile_by_pile and say("step.pile_by_pile"),
        step.at_random and say("step.at_random"),
        step.aside
        and say(
            "step.replaced" if step.replaced else "step.unreplaced", pile=of_card.thing(step.aside)
        ),
    ]
    for manner in filter(None, manners):
        words = say("step.in_manner", step=words, manner=manner)
    return words


def _transfer_some(speaker: Speaker, step: TransferSome) -> Text:
    portion, target = step.portion, step.target
    blanks = {"cards": _portion(speaker, portion), "count": _count(portion)}
    discard = speaker.rules.piles_of_kind(Kind.DISCARD)
    if discard and fixed_piles(target) == discard[:1] and step.side == "up" and not step.under:
        return say("step.remove", **blanks)
    side = _side(speaker, step.side == "down", target or portion.piles, portion.piles)
    inner = speaker.within("card", "card") if portion.which == "every" else speaker
    return say(
        f"step.{'under' if step.under else 'onto'}{'' if target else '_own'}",
        target=inner.thing(target) if target else "",
        side=say("step.face_up") if step.side == "up" else side,
        **blanks,
    )


def _portion(speaker: Speaker, portion: Portion) -> Text:
    of, count = speaker.piles(portion.piles, "each"), portion.count
    if portion.test:
        sort = speaker.such_that(CardsOf(portion.piles), "card", portion.test)
        return say("portion.every_such", sort=sort)
    if count is not None and not isinstance(count, Constant):
        return say(f"portion.counted_{portion.which}", of=of, number=speaker.thing(count))
    number = count.value if count else 0
    return say(f"portion.{portion.which}", of=of, count=number, order=order_words(portion.order))


def _count(portion: Portion) -> int:
    """1 if English speaks of the portion in the singular."""
    is_single = isinstance(portion.count, Constant) and portion.count.value == 1
    return 1 if is_single or portion.which in ("run", "complete_run", "every") else 2


def first_giver(speaker: Speaker, sources: Term) -> Text:
    fixed, is_plain = fixed_piles(sources), speaker.is_plain(sources)
    if is_one(sources):
        return speaker.piles(sources)
    if fixed and is_plain and max(fixed) < len(speaker.rules.group_of):
        return first_with_cards(speaker.rules, fixed)
    if isinstance(sources, Together) and is_plain:
        givers = (first_giver(speaker, each) for each in sources.collections)
        return reduce(lambda one, other: say("step.failing", first=one, second=other), givers)
    return say("step.first_of", piles=speaker.piles(sources))


def _fill(speaker: Speaker, step: Fill) -> Text:
    source, side = first_giver(speaker, step.sources), _side(speaker, step.face_down, step.targets)
    if step.size == 1:
        key = "step.fill_space" if is_one(step.targets) else "step.fill_spaces"
        return say(key, source=source, piles=speaker.piles(step.targets), side=side)
    key = "step.fill" if is_one(step.targets) else "step.fill_each"
    return say(
        key, count=step.size, source=source, piles=speaker.piles(step.targets, "each"), side=side
    )


def _setting(speaker: Speaker, step: SetValue) -> Text:
    name = speaker.memory.words(step.index)
    match step.number if speaker.is_plain(step.number) else None:
        case Constant(_, state) if speaker.memory.is_switch(step.index):
            return say("step.switch_on" if state else "step.switch_off", name=name)
        case Constant(_, number) if word := speaker.memory.state(step.index, number):
            return say("step.set", name=name, number=word)
        case Stored(thing):
            return say("step.remember", thing=speaker.thing(thing), name=name)
        case Arithmetic("+" | "-" as sign, Remembered(step.index), amount):
            key = "step.add" if sign == "+" else "step.subtract"
            return say(key, amount=speaker.thing(amount), name=name)
    return say("step.set", name=name, number=speaker.thing(step.number))


def _cards(speaker: Speaker, which: str, piles: Term) -> Text:
    if which == "all":
        return say("step.whole", of=speaker.piles(piles, "each"))
    return speaker.end_card(piles, which)


def _all_or_top(speaker: Speaker, step: Remove | TurnOver) -> Text:
    if step.whole:
        return say("step.everything", of=speaker.piles(step.piles, "each"))
    return speaker.end_card(step.piles, "top")


def are_closed(speaker: Speaker, piles: Term) -> bool:
    """Whether these are stocks or the pack, whose cards turn over as they come and go."""
    closed = {*speaker.rules.piles_of_kind(Kind.STOCK), len(speaker.rules.group_of)}
    return bool(named_choices(piles)) and named_choices(piles) <= closed


def _side(
    speaker: Speaker, face_down: bool, targets: Term, moved_from: Term | None = None
) -> Text | str:
    """How cards land. Those that are moved, and not dealt, lie as they did."""
    if face_down:
        return say("step.face_down")
    stocks = set(speaker.rules.piles_of_kind(Kind.STOCK))
    stays = moved_from is not None and not are_closed(speaker, moved_from)
    return "" if stays or named_choices(targets) & stocks else say("step.face_up")
