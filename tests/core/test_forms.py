"""The rule model's forms, and the fingerprint that is made of them."""

from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import get_args

from shipped_games import RARER_FORMS, SOME_GAMES

import solrun
from solrun.core import (
    Call,
    Condition,
    Earning,
    Expression,
    Form,
    Holding,
    Order,
    Portion,
    Scoring,
    Step,
)

LIBRARY = solrun.Library(outside_plugins=False)


def kinds_of(form):
    inner = [kind for sub in form.__subclasses__() for kind in kinds_of(sub)]
    return inner or [form]


def test_every_form_is_in_a_union_that_the_readers_match_on():
    ours = {kind for kind in kinds_of(Form) if kind.__module__.startswith("solrun.core")}
    assert ours == {*get_args(Expression), *get_args(Step), Call, Condition, Portion}


def variants(value, passed, field=None):
    """Each value that differs from this one in a single field, with the field, unless `passed`."""
    if is_dataclass(value) or hasattr(value, "_fields"):
        names = getattr(value, "_fields", None) or [f.name for f in fields(value) if f.compare]
        change = replace if is_dataclass(value) else type(value)._replace
        for name in names:
            for deepest, other in variants(getattr(value, name), passed, (type(value), name)):
                yield deepest, change(value, **{name: other})
    elif isinstance(value, tuple):
        for index, item in enumerate(value[:8]):
            for deepest, other in variants(item, passed, field):
                yield deepest, (*value[:index], other, *value[index + 1 :])
    elif field in passed:
        return
    elif isinstance(value, Enum):
        yield field, next(each for each in type(value) if each is not value)
    elif isinstance(value, int):
        yield field, (not value) if isinstance(value, bool) else value + 1


def test_every_field_that_bears_on_play_alters_the_fingerprint():
    """In some game at least: a field such as `Deal.replaced` means nothing without another."""
    tried, passed = set(), set()
    games = map(LIBRARY.load, SOME_GAMES)
    for game in [*games, *map(LIBRARY.read, RARER_FORMS)]:
        for field, other in variants(game.rules, passed):
            tried.add(field)
            if other.fingerprint != game.rules.fingerprint:
                passed.add(field)
    # Points are left out of the fingerprint, so that a game which gains some keeps its saves.
    assert {kind for kind, _ in tried - passed} <= {Scoring, Earning, Holding}
    assert len(tried) > 50


def test_the_fingerprint_does_not_follow_a_field_added_to_the_model():
    class LaterOrder(tuple):
        direction, match, wraps = (property(lambda self, n=n: self[n]) for n in range(3))

    rules = LIBRARY.load("freecell").rules
    *others, tableau = rules.groups
    order = tableau.building.order
    assert isinstance(order, Order)
    building = replace(tableau.building, order=LaterOrder([*order, False]))
    later = replace(rules, groups=(*others, replace(tableau, building=building)))
    assert later.fingerprint == rules.fingerprint
