"""The pack: its ranks, suits and shuffle."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from solrun.core import JOKER_RANK, Deck, rank_name

from ..diagnostics import Fault, say
from ..faults import Faults
from ..syntax.statements import Statement
from .readings import any_rank, number, one_of
from .scope import Scope

MOST_PACKS = 32
MOST_JOKERS = 64
MOST_WORTH = 100
SUIT_WORDS = {"clubs": 0, "diamonds": 1, "hearts": 2, "spades": 3}
SUIT_WORDS |= {word[:-1]: suit for word, suit in SUIT_WORDS.items()}


def lower_deck(statements: list[Statement], faults: Faults) -> Deck:
    deck, given = Deck(), {statement.kind: statement for statement in statements}
    for kind in ("rank_order", "suits", "deck", "leave_out", "shuffle_like", "shuffle_again"):
        if kind in given:
            with faults.caught():
                deck = _amended(deck, given[kind])
    for line in (line for line in statements if line.kind in ("wild", "worth")):
        with faults.caught():
            deck = _with_special_ranks(deck, line)
    return deck


def _with_special_ranks(deck: Deck, line: Statement) -> Deck:
    ranks = Scope(Faults(), deck).ranks(line, line.parts[0])
    if line.kind == "wild":
        return replace(deck, wild=tuple(sorted(set(ranks))))
    worths = dict(deck.worths) | dict.fromkeys(ranks, number(line, line.parts[1], 0, MOST_WORTH))
    return replace(deck, worths=tuple(sorted(worths.items())))


def _amended(deck: Deck, line: Statement) -> Deck:
    if line.kind == "rank_order":
        return replace(deck, ranks=_ranks(line, line.parts[0]))
    if line.kind == "suits":
        suits = {SUIT_WORDS[one_of(line, word, list(SUIT_WORDS))] for word in line.parts}
        return replace(deck, suits=tuple(sorted(suits)))
    if line.kind == "shuffle_again":
        return replace(deck, shuffled_again=True)
    if line.kind == "shuffle_like":
        one_of(line, line.parts[0], ["microsoft"])
        if deck.full_packs != 1 or deck.packs != 1 or deck.jokers:
            raise Fault(line.place, say("deck.microsoft"), say("repair.drop"))
        return replace(deck, microsoft=True)
    named = line.parts[0 if line.kind == "leave_out" else 1]
    gone = _ranks(line, named) if named else ()
    kept = tuple(rank for rank in deck.ranks if rank not in gone)
    if not kept:
        raise Fault(line.place, say("deck.no_cards"), say("repair.no_cards"))
    if line.kind == "leave_out":
        return replace(deck, ranks=kept, left_out=tuple(r for r in deck.ranks if r in gone))
    packs, _, jokers = line.parts
    count = number(line, jokers.children[0], 0, MOST_JOKERS) if jokers else 0
    return replace(deck, ranks=kept, packs=number(line, packs, 1, MOST_PACKS), jokers=count)


def _ranks(line: Statement, node: Any) -> tuple[int, ...]:
    ranks: list[int] = []
    for each in node.children:
        if (rank := any_rank(line, each)) in ranks:
            raise Fault(
                line.at(each), say("deck.rank_twice", rank=rank_name(rank)), say("repair.keep_one")
            )
        if rank == JOKER_RANK:
            raise Fault(line.at(each), say("deck.joker_is_no_rank"), say("repair.jokers"))
        ranks.append(rank)
    return tuple(ranks)
