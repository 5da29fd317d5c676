"""Steps joined into sentences. They happen: none is worded as something that the player does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple, cast

from solrun.core import (
    TOLD_ELSEWHERE,
    CardsOf,
    Constant,
    Empty,
    Facing,
    Fill,
    ForEach,
    Gather,
    If,
    NamedPile,
    NamedPiles,
    PluginStep,
    Repeat,
    Saying,
    SetValue,
    Shuffle,
    Step,
    Text,
    Transfer,
    Type,
    Variable,
    all_of,
    conjuncts,
    is_one,
)

from .piles import group_words
from .prose import by_language, embedded, running_on
from .speaker import Speaker
from .things import item_of, uses_of
from .verbs import are_closed, first_giver, say, step_words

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
            if pile == shuffled and are_closed(speaker, target):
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
    return _Told(step_words(speaker, step), sentence=sentence)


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
        sources=first_giver(speaker, step.sources),
    )
    return say("refill.if", refill=words, test=speaker.clause(all_of(tests))) if tests else words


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
