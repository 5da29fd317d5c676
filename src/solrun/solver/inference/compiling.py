"""Which games the compiled engine can play."""

from __future__ import annotations

from solrun.core import Game, MoveRule

from .reading import rules_in_play
from .short_cut import ShortCut, need
from .vocabulary import COMPILED

# As many as `engine/kernel/layout.py` has room for.
_MOST_PILES, _MOST_VALUES = 1023, 8192


@ShortCut
def compilable(game: Game) -> bool:
    rules = rules_in_play.required(game)
    COMPILED.check(rules)
    need(len(game.piles) <= _MOST_PILES and len(rules.values) <= _MOST_VALUES, "too_many_cards")
    sets = [rule for rule in rules.moves if rule.card_set and rule.card_set.most > 2]
    # The kernel knows a large set only by its number, and so cannot see that two rules list it.
    need(len(sets) < 2 or not any(map(does_more, sets)), "rival_sets", sets[-1] if sets else None)
    return True


def does_more(rule: MoveRule) -> bool:
    return bool(rule.steps or rule.call) or rule.counter is not None
