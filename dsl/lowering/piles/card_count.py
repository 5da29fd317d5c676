"""Whether the pack has the cards for the deal, and the table a place for them all."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress

from solrun.core import Kind, card_code, card_name, rank_name, rank_of, suit_of

from ...diagnostics import Diagnostic, Fault, say
from ...inheritance import name_of
from ...syntax.statements import Statement
from ..scope import Scope
from .deal import turned_by
from .lists import chosen_offsets
from .rows import deals_the_rest, dealt_by, needs_steps


def _dealt_by_steps(scope: Scope, statements: list[Statement]) -> tuple[int, bool]:
    """How many cards `setup_of` deals at least, and whether it may deal more."""
    count, more = 0, False
    for block in (each for each in statements if each.kind == "group"):
        name, stepped = str(name_of(block)), needs_steps(block)
        for line in block.children:
            with suppress(Fault):
                if turned_by(line):
                    count += len(chosen_offsets(line, scope.groups[name]))
                elif line.kind == "deal" and stepped:
                    count += sum(size for _, size in dealt_by(line, scope.groups[name]))
                    more |= deals_the_rest(line) or bool(
                        line.parts[2] and not line.parts[2].children[2]
                    )
    return count, more


def check_card_count(scope: Scope, statements: list[Statement]) -> None:
    """The deal must find every card it needs, and a place for every card."""
    pack, groups = scope.deck.dealt(), scope.groups.values()
    lines = [line for each in statements if each.kind == "group" for line in each.children]
    dealing = [line for line in lines if line.kind in ("deal", "start")]
    dealing += [each for each in statements if each.kind in ("deck", "group", "game")]
    blamed = max(
        dealing,
        key=lambda line: (line.source.file == scope.file, line.kind == "deal", line.kind != "game"),
    )
    place = blamed.place
    starters = [starter for group in groups for starter in group.starters]
    wanted = Counter((rank, None) for _, rank, _ in starters)
    named = Counter((rank, suit) for _, rank, suit in starters if suit is not None)
    for (rank, suit), count in [*wanted.items(), *named.items()]:
        held = sum(rank_of(card) == rank and suit in (None, suit_of(card)) for card in pack)
        if count > held:
            card = rank_name(rank) if suit is None else card_name(card_code(rank, suit))
            start = next(line for line in reversed(lines) if line.kind == "start")
            cause = say("deal.no_starter", card=card, needed=count, held=held)
            scope.faults.append(Diagnostic(start.place, cause, say("repair.no_starter")))
            return
    needed, takes_more = _dealt_by_steps(scope, statements)
    needed += len(starters) + sum(sum(group.dealt) for group in groups)
    has_room = takes_more or any(group.kind is Kind.STOCK for group in groups)
    if needed > len(pack):
        cause = say("deal.too_many", needed=needed, held=len(pack))
        scope.faults.append(Diagnostic(place, cause, say("repair.too_many")))
    elif needed < len(pack) and not has_room and all(s.kind != "setup" for s in statements):
        cause = say("deal.too_few", needed=needed, held=len(pack), count=len(pack) - needed)
        scope.faults.append(Diagnostic(place, cause, say("repair.too_few")))
