"""How a game is scored, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from solrun.core import (
    Call,
    Catalogue,
    Constant,
    Counted,
    Earning,
    Holding,
    Occasion,
    Phrase,
    Remembered,
    Term,
    Test,
    Text,
    all_of,
    listing,
    order_words,
)

from .prose import paragraph
from .speaker import Speaker

say = Catalogue("solrun.dsl.help", "scoring.toml")


def score_paragraphs(speaker: Speaker) -> Iterator[Text]:
    scoring = speaker.rules.scoring
    if scoring is None:
        return
    terms: list[Text] = []
    for term in scoring.terms:
        if isinstance(term.points, Call):
            yield paragraph([speaker.plugin(term.points)])
            continue
        points = speaker.thing(term.points)
        named = term.label and not isinstance(term.points, Remembered)
        terms.append(say("term.named", label=term.label, points=points) if named else points)
    lines = [
        *(holding.says or _holding(speaker, holding) for holding in scoring.holdings),
        *(words for earning in scoring.earnings for words in _earning(speaker, earning)),
    ]
    key = "term.whole" if len(scoring.terms) == 1 and not lines else "term.parts"
    parts = [say(key, parts=listing(terms))] if terms else []
    floor = [] if scoring.floor is None else [say("whole.floor", floor=scoring.floor)]
    better = say("whole.lower" if scoring.lower_is_better else "whole.higher")
    yield paragraph([*parts, *lines, *floor, better])


def _points(speaker: Speaker, points: Term) -> Text:
    if not isinstance(points, Constant) or not speaker.is_plain(points):
        return say("points.counted", number=speaker.thing(points))
    count = int(points.value)
    return say("points.lost" if count < 0 else "points.won", count=abs(count))


def _provided(speaker: Speaker, occasion: Text, tests: Sequence[Test]) -> Text:
    return (
        say("whole.where", occasion=occasion, test=speaker.clause(all_of(tests)))
        if tests
        else occasion
    )


def _holding(speaker: Speaker, holding: Holding) -> Text:
    if holding.piles is None:
        points = _points(speaker, holding.points)
        if holding.conditions:
            return say(
                "holding.bonus", test=speaker.clause(all_of(holding.conditions)), points=points
            )
        if isinstance(holding.points, Constant):
            return say("holding.start", number=speaker.thing(holding.points))
        return say("holding.always", points=points)
    inner = (
        speaker.within("pile", "pile")
        .within("card", "card")
        .naming("cards", say("holding.that_run"))
    )
    each = say(
        f"holding.{holding.counted}",
        piles=speaker.sort(holding.piles)
        if holding.counted is Counted.PILE
        else speaker.piles(holding.piles),
        orders=listing(map(order_words, holding.orders), "or"),
    )
    occasion = _provided(inner, each, holding.conditions)
    return say("whole.each", occasion=occasion, points=_points(inner, holding.points))


def _earning(speaker: Speaker, earning: Earning) -> Iterator[Text]:
    if earning.says:
        yield earning.says
        return
    occasion = earning.occasion
    if occasion is Occasion.PAIR:
        speaker = speaker.of_card("paired")
    elif occasion.is_for_cards:
        speaker = speaker.within("card", "card").naming("source", say("earning.its_pile"))
    labels = (rule.label for rule in speaker.rules.moves if rule.action == earning.action)
    way = "earning.within" if occasion is Occasion.CARD_TURNED else "earning.from"
    is_any = occasion is Occasion.MOVE and not (earning.sources or earning.targets)
    each = say(
        "earning.any_move" if is_any else f"earning.{occasion}",
        action=next(filter(None, labels), Phrase(earning.action.replace("_", " "))),
        sources=say(way, piles=speaker.piles(earning.sources, "one")) if earning.sources else "",
        targets=say("earning.to", piles=speaker.piles(earning.targets, "one"))
        if earning.targets
        else "",
    )
    words = _provided(speaker, each, earning.conditions)
    yield say("whole.each", occasion=words, points=_points(speaker, earning.points))
    if earning.free:
        yield say("earning.free", count=earning.free)
    if earning.rise:
        yield say(
            "earning.rising" if earning.rise > 0 else "earning.falling", count=abs(earning.rise)
        )
