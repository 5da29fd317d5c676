"""Steps as sentences. They happen: none is worded as something that the player does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple, assert_never, cast

from solrun.core import (
    TOLD_ELSEWHERE,
    Arithmetic,
    Begin,
    CardsOf,
    Catalogue,
    CloseUp,
    Constant,
    Deal,
    Empty,
    Facing,
    Fill,
    ForEach,
    Gather,
    If,
    Kind,
    NamedPile,
    NamedPiles,
    PluginStep,
    Portion,
    Remembered,
    Remove,
    Repeat,
    Saying,
    SetValue,
    Shuffle,
    Sink,
    Some,
    Step,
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
    all_of,
    conjuncts,
    fixed_piles,
    is_one,
    named_choices,
    order_words,
    parts_of,
)

from .piles import first_with_cards, group_words
from .prose import by_language, embedded, is_polite, ranks_in_words, running_on
from .speaker import Speaker
from .subjects import predicate
from .things import item_of, uses_of
from .things import say as things_say

say = Catalogue("solrun.dsl.help", "steps.toml")
_LONGEST_ROUND = 8


class _Told(NamedTuple):
    """`opens` is "if", "else", "each" or "times" if it would take in any words that follow."""

    words: Text
    opens: str = ""
    sentence: Text | None = None


def step_sentences(
    speaker: Speaker, steps: Iterable[Step], lead: str = "", **blanks: Text
) -> Iterator[Text]:
    """A sentence for each step. `lead` is the key of the words that bring in the first."""
    before, steps = None, list(steps)
    gathered = _gathered_in_order(speaker, steps)
    for told in [_Told(gathered), *_row(speaker, steps[1:])] if gathered else _row(speaker, steps):
        if before is not None:
            yield say(f"then.{before.opens or 'plain'}", step=told.words)
        else:
            is_led = lead and not (told.sentence and lead == "setup")
            plain = told.sentence or told.words
            yield say(f"lead.{lead}", step=told.words, **blanks) if is_led else plain
        before = told


def occasion_sentences(speaker: Speaker, occasion: Saying) -> Iterator[Text]:
    """The steps that follow some moves only."""
    is_emptying = "piles" in dict(occasion.arguments)
    inner = speaker.within("pile", "pile") if is_emptying else speaker.after_the_move()
    steps = cast(tuple[Step, ...], occasion.forms)
    return step_sentences(inner, steps, "occasion", when=speaker.said(occasion))


def whenever_sentence(speaker: Speaker, step: If) -> Text:
    return say(
        "lead.whenever", test=speaker.clause(step.test), step=_run_on(speaker, step.then).words
    )


def worth_telling(speaker: Speaker, steps: Iterable[Step]) -> list[Step]:
    """Setting a remembered number is mere book-keeping when the help never speaks of it."""

    def matters(step: Step) -> bool:
        if saying := speaker.saying([step]):
            return saying.words != TOLD_ELSEWHERE
        if not speaker.is_plain(step):
            return True
        if isinstance(step, If):
            return any(map(matters, (*step.then, *step.otherwise)))
        return not isinstance(step, SetValue) or step.index in speaker.memory.spoken

    return list(filter(matters, steps))


def _row(speaker: Speaker, steps: Iterable[Step]) -> list[_Told]:
    left, row = list(steps), []
    while left:
        if saying := speaker.saying(left):
            words = speaker.said(saying)
            row += [_Told(embedded(words), sentence=words)] * (saying.words != TOLD_ELSEWHERE)
        elif mixed := _mixed(speaker, left[:2]):
            row.append(_Told(mixed))
            del left[0]
        elif worth_telling(speaker, left[:1]):
            row.append(_step(speaker, left[0]))
        del left[: len(saying.forms) if saying else 1]
    return list(_folded(row))


def _mixed(speaker: Speaker, steps: Sequence[Step]) -> Text | None:
    """Gathering and then shuffling, in which the order of gathering is no matter."""
    match steps if speaker.is_plain(*steps) else ():
        case [Gather(sources, NamedPile(pile) as target, False), Shuffle(NamedPiles((shuffled,)))]:
            if pile == shuffled and _are_closed(speaker, target):
                is_new = pile == len(speaker.rules.group_of) and not speaker.in_deal
                key = "step.gathered" if is_new else "step.gathered_into"
                return say(key, piles=speaker.piles(sources), target=speaker.thing(target))
    return None


def _gathered_in_order(speaker: Speaker, steps: Sequence[Step]) -> Text | None:
    """Piles that a rule begins by taking up, told by the order in which they will be dealt."""
    match steps[:1] if speaker.is_plain(*steps[:1]) and not _mixed(speaker, steps[:2]) else ():
        case [Gather(piles, NamedPile(target), under)] if not (speaker.in_deal or is_one(piles)):
            if target == len(speaker.rules.group_of):
                way = "from_first" if under else "from_last"
                return say(f"step.gathered_{way}", piles=speaker.piles(piles))
        case [Transfer("all", NamedPiles(line), NamedPile(target), False, False)]:
            is_taken_up = target == len(speaker.rules.group_of) and not speaker.in_deal
            for group in speaker.rules.groups if is_taken_up and line[1:] else ():
                if line in ((*group.piles,), (*reversed(group.piles),)):
                    way = "first" if line[-1] == group.first else "last"
                    return say(f"step.stacked_{way}", piles=group_words(group))
    return None


def _folded(row: list[_Told]) -> Iterator[_Told]:
    """Steps that come round again at once are told once, with the number of times."""
    heard = [by_language(told.words, told.words) for told in row] if len(row) > 1 else []

    def rounds(start: int, length: int) -> int:
        count, first = 1, heard[start : start + length]
        while heard[start + count * length : start + (count + 1) * length] == first:
            count += 1
        return count

    start = 0
    while start < len(row):
        lengths = range(1, min(_LONGEST_ROUND, (len(row) - start) // 2) + 1)
        repeats = [(n * count, -n) for n in lengths if (count := rounds(start, n)) > 1]
        covered, length = max(repeats, default=(1, -1))
        body = _chain(row[start : start - length])
        yield _repeated(covered // -length, body) if repeats else body
        start += covered


def _repeated(count: int, body: _Told) -> _Told:
    key = "step.twice" if count == 2 else "step.times"
    return _enclosing(say(key, count=count, steps=body.words), "times", body)


def _chain(row: Sequence[_Told]) -> _Told:
    if len(row) < 2:
        return row[0] if row else _Told(say("step.nothing"))
    words = [*map(_closed, row[:-1]), row[-1].words]
    chain = reduce(lambda one, other: say("step.then", first=running_on(one), second=other), words)
    return _Told(chain, row[-1].opens)


def _closed(told: _Told) -> Text:
    return say("step.bracketed", steps=told.words) if told.opens else told.words


def _run_on(speaker: Speaker, steps: Iterable[Step]) -> _Told:
    """Steps as one clause, within another step."""
    return _chain(_row(speaker, steps))


def _enclosing(words: Text, opens: str, body: _Told) -> _Told:
    """A step that ends in others, and so is left as open as an `otherwise` leaves them."""
    return _Told(words, "else" if body.opens == "else" else opens)


def _step(speaker: Speaker, step: Step) -> _Told:
    if isinstance(step, If):
        return _branches(speaker, step)
    if isinstance(step, ForEach):
        return _loop(speaker, step)
    if isinstance(step, Repeat):
        return _repeat(speaker, step)
    sentence = speaker.plugin(step.call) if isinstance(step, PluginStep) else None
    return _Told(_words(speaker, step), sentence=sentence)


def _words(speaker: Speaker, step: Step) -> Text:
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
            way = "turned" if _are_closed(speaker, step.target) else "moved"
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
        case If() | ForEach() | Repeat():
            return _step(speaker, step).words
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


def _repeat(speaker: Speaker, step: Repeat) -> _Told:
    body = _run_on(speaker, step.steps)
    if isinstance(step.times, Constant) and speaker.is_plain(step.times):
        return _repeated(int(step.times.value), body)
    if step.until:
        words = say("step.until", test=speaker.clause(step.until), steps=body.words)
    elif step.times:
        words = say("step.as_often", number=speaker.thing(step.times), steps=body.words)
    else:
        words = say("step.until_settled", steps=body.words)
    return _enclosing(words, "times", body)


def refill_sentence(speaker: Speaker, step: Step) -> Text | None:
    """A group's `refill`, which may fill each pile by a rule of its own."""
    piles, tests = None, []
    if isinstance(step, ForEach) and speaker.is_plain(step):
        piles, speaker, step = step.items, speaker.within(step.name, "pile"), step.steps[0]
        if isinstance(step, If):
            tests, step = conjuncts(step.test), step.then[0]
    if not isinstance(step, Fill):
        return None
    is_space = step.size == 1 or Empty(Variable(Type.PILE, "target")) in tests
    tests = [test for test in tests if test != Empty(Variable(Type.PILE, "target"))]
    words = say(
        "refill.space" if is_space else "refill.short",
        pile=speaker.piles(piles or step.targets, "one"),
        count=step.size,
        sources=_first_giver(speaker, step.sources),
    )
    return say("refill.if", refill=words, test=speaker.clause(all_of(tests))) if tests else words


def _first_giver(speaker: Speaker, sources: Term) -> Text:
    fixed, is_plain = fixed_piles(sources), speaker.is_plain(sources)
    if is_one(sources):
        return speaker.piles(sources)
    if fixed and is_plain and max(fixed) < len(speaker.rules.group_of):
        return first_with_cards(speaker.rules, fixed)
    if isinstance(sources, Together) and is_plain:
        givers = (_first_giver(speaker, each) for each in sources.collections)
        return reduce(lambda one, other: say("step.failing", first=one, second=other), givers)
    return say("step.first_of", piles=speaker.piles(sources))


def _fill(speaker: Speaker, step: Fill) -> Text:
    source, side = _first_giver(speaker, step.sources), _side(speaker, step.face_down, step.targets)
    if step.size == 1:
        key = "step.fill_space" if is_one(step.targets) else "step.fill_spaces"
        return say(key, source=source, piles=speaker.piles(step.targets), side=side)
    key = "step.fill" if is_one(step.targets) else "step.fill_each"
    return say(
        key, count=step.size, source=source, piles=speaker.piles(step.targets, "each"), side=side
    )


def _only_if(speaker: Speaker, steps: Sequence[Step]) -> If | None:
    """The `if` that is all of these steps, if it has no `otherwise`."""
    match steps:
        case [If(otherwise=()) as step] if speaker.is_plain(step):
            return step
    return None


def _branches(speaker: Speaker, step: If) -> _Told:
    tests, then = [step.test], step.then
    while not step.otherwise and (inner := _only_if(speaker, then)):
        tests, then = [*tests, inner.test], inner.then
    test, body = all_of(tests), _run_on(speaker, then)
    if not worth_telling(speaker, step.otherwise):
        unless = speaker.is_exception(test)
        key = "step.unless" if unless else "step.if"
        # An "otherwise" that stood bare could be taken for this one's.
        steps = _closed(body) if body.opens == "else" else body.words
        return _Told(say(key, test=speaker.clause(test, not unless), steps=steps), "if")
    first = say("step.if", test=speaker.clause(test), steps=running_on(_closed(body)))
    other = _run_on(speaker, step.otherwise)
    return _Told(say("step.otherwise", first=first, steps=other.words), "else")


def _loop(speaker: Speaker, step: ForEach) -> _Told:
    item, items, steps = item_of(step.items), step.items, step.steps
    inner, sort, key = speaker.within(step.name, item), speaker.sort(items), f"step.each_{item}"
    if item == "card" and not (isinstance(items, CardsOf) and is_one(items.piles)):
        key = "step.each_card_backwards"
    if (choice := _only_if(speaker, steps)) and speaker.is_plain(choice.test):
        match choice.test:
            case Empty(Variable(Type.PILE, step.name)):
                key, steps = "step.each_space", choice.then
            case Facing(Variable(Type.CARD, step.name), up):
                sort, steps = (
                    say("step.face_up_sort" if up else "step.face_down_sort", sort=sort),
                    choice.then,
                )
    if item == "card" and not any(uses_of(step.name, each) for each in steps):
        key = "step.once_for_each"
    body = _run_on(inner, steps)
    return _enclosing(say(key, sort=sort, steps=body.words), "each", body)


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


def _are_closed(speaker: Speaker, piles: Term) -> bool:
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
    stays = moved_from is not None and not _are_closed(speaker, moved_from)
    return "" if stays or named_choices(targets) & stocks else say("step.face_up")
