"""Which cards a game is played with."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from solrun.core import RANKS, SUITS, Catalogue, Deck, Text, listing

from .prose import ranks_in_words
from .things import suit_words

say = Catalogue("solrun.dsl.help", "deal.toml")


def pack_sentences(deck: Deck) -> Iterator[Text]:
    dealt, total = {*deck.ranks, *deck.left_out}, len(deck.dealt()) - deck.jokers
    missing = [rank for rank in RANKS if rank not in dealt]
    if deck.suits != SUITS:
        suits = listing(map(suit_words, deck.suits))
        yield say("pack.suits", total=total, suits=suits, count=deck.packs)
    if missing and (len(missing) > 4 or deck.suits != SUITS):
        key = "pack.only" if deck.suits == SUITS else "pack.only_ranks"
        ranks = ranks_in_words(rank for rank in (*deck.ranks, *deck.left_out))
        yield say(key, count=deck.packs, ranks=ranks, total=total)
    elif missing:
        ranks = ranks_in_words(missing, "and")
        yield say("pack.without", count=deck.packs, ranks=ranks, total=total)
    elif deck.suits == SUITS:
        yield say("pack.full", count=deck.packs, total=total)
    if list(deck.ranks) != sorted(deck.ranks):
        yield say("pack.order", ranks=ranks_in_words(deck.ranks))
    if deck.jokers:
        yield say("pack.jokers", count=deck.jokers, total=total + deck.jokers)
    if deck.wild:
        yield say("pack.wild", ranks=ranks_in_words(deck.wild, "and"))
    if deck.worths:
        worths = (
            say("pack.worth", rank=ranks_in_words((rank for rank, _ in alike), "and"), worth=worth)
            for worth, alike in groupby(deck.worths, lambda each: each[1])
        )
        yield say("pack.worths", worths=listing(worths, "comma"))
    if deck.microsoft:
        yield say("pack.microsoft")
    if deck.shuffled_again:
        yield say("pack.shuffled_again")
