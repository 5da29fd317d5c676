"""Find a card: a strip of ranks and suits at the foot of the window, and outlines on the table."""

from __future__ import annotations

import tkinter as tk
from collections import Counter
from functools import partial
from tkinter import ttk

from solrun.core import (
    JOKER_RANK,
    RANK_LETTERS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Position,
    Text,
    is_joker,
    rank_name,
    rank_of,
    suit_of,
)
from solrun.playing import Session, Wanted

from .chrome.figures import FIGURE_GAP
from .chrome.theme import ACCENT, BAR, INK, PANEL, WARNING, Theme
from .gestures import Grip
from .table import FOUND, Light, Table
from .words import say

_RANK_KEYS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, 1)}
_RANK_KEYS |= {"1": 10, "0": 10, "*": JOKER_RANK}
_RED_SUITS = "♦♥"


class Finder(ttk.Frame):
    """While it has the keys, a rank or a suit can be typed. Any other key gives them back.

    What is `wanted` stays outlined from move to move, until the strip is destroyed.
    """

    def __init__(self, theme: Theme, session: Session, table: Table, over: tk.Widget) -> None:
        px = theme.px
        super().__init__(theme.root, padding=(px(10), 0, px(4), 0))
        self._theme, self._session, self._table = theme, session, table
        self.wanted = Wanted()
        self._close = ttk.Label(self, text="×", padding=(px(8), 0), cursor="hand2")
        self._close.bind("<ButtonRelease-1>", lambda _: self.destroy())
        self._close.pack(side="right")
        cards = session.game.rules.deck.in_play()
        ranks = sorted(set(map(rank_of, cards)))
        suits = sorted({suit_of(card) for card in cards if not is_joker(card)})
        self.switches = {Wanted(rank=rank): self._switch(rank_name(rank)) for rank in ranks}
        ttk.Frame(self, width=px(8)).pack(side="left")
        self.switches |= {Wanted(suit=suit): self._switch(SUIT_SYMBOLS[suit]) for suit in suits}
        for part, switch in self.switches.items():
            switch.bind("<ButtonPress-1>", partial(self._clicked, part))
        self.answer = ttk.Label(self)
        self.answer.pack(side="left", padx=px(14))
        self.bind("<Key>", self._typed)
        self.bind("<Destroy>", lambda _: self._put_out())
        self.place(in_=over, bordermode="outside", relwidth=1, relheight=1)
        self.lift(over)
        self.refresh()

    def _switch(self, words: str) -> tk.Label:
        switch = tk.Label(self, text=words, font=self._theme.bold, width=2, bd=0, cursor="hand2")
        switch.configure(padx=self._theme.px(3), pady=0)
        switch.pack(side="left", fill="y", padx=1, pady=self._theme.px(2))
        return switch

    def _clicked(self, part: Wanted, _: object) -> None:
        """A second click on a rank or a suit lets go of it."""
        rank, suit = self.wanted
        if part.rank is not None:
            self._want(Wanted(None if rank == part.rank else part.rank, suit))
        else:
            self._want(Wanted(rank, None if suit == part.suit else part.suit))

    def _typed(self, event: tk.Event[ttk.Frame]) -> str | None:
        letter = event.char.upper()
        if Wanted(rank=_RANK_KEYS.get(letter)) in self.switches:
            self._want(Wanted(_RANK_KEYS[letter]))
        elif letter in [*SUIT_LETTERS]:
            self._want(self.wanted._replace(suit=SUIT_LETTERS.index(letter)))
        elif event.keysym == "BackSpace":
            self._want(Wanted())
        elif event.keysym in ("Return", "KP_Enter"):
            self._table.canvas.focus_set()
        elif not event.keysym.startswith(("Shift", "Caps")):
            self._table.canvas.focus_set()
            return None
        return "break"

    def _want(self, wanted: Wanted) -> None:
        def grips(position: Position) -> list[Grip]:
            return [Grip(*found) for found in wanted.found_in(position)]

        self.wanted = wanted
        self._table.set_light("found", Light(FOUND, grips, alone=True))
        for grip in grips(self._session.position)[:1]:
            self._table.reveal(grip)
        self.refresh()

    def _put_out(self) -> None:
        self._table.set_light("found", None)
        self._table.canvas.focus_set()

    def refresh(self) -> None:
        chosen = Wanted(rank=self.wanted.rank), Wanted(suit=self.wanted.suit)
        for part, switch in self.switches.items():
            ink = WARNING if switch.cget("text") in _RED_SUITS else INK
            switch.configure(
                fg=BAR if part in chosen else ink, bg=ACCENT if part in chosen else PANEL
            )
        self.answer.configure(text=FIGURE_GAP.join(map(self._theme.words, self._whereabouts())))

    def _whereabouts(self) -> list[Text]:
        position, slots = self._session.position, self._table.view.arrangement.slots
        if self.wanted == Wanted():
            return [say("find.advice")]
        counts: Counter[str] = Counter()
        for pile, depth in self.wanted.found_in(position):
            cards = position.piles[pile]
            if slot := slots[pile]:
                is_buried = len(cards) - depth < len(slot.squared(cards))
                counts["buried" if is_buried else "in_sight"] += 1
            else:
                counts["gone"] += 1
        counts["unseen"] = self.wanted.unseen_in(position)
        places = [p for p in ("in_sight", "buried", "unseen", "gone") if counts[p]]
        return [say(f"find.{place}", count=counts[place]) for place in places] or [say("find.none")]
