"""Runs an example against its game."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from solrun.core import (
    FACE_DOWN,
    JOKER,
    LANGUAGES,
    TURN_DOWN,
    TURN_UP,
    Game,
    IllegalMove,
    Kind,
    MalformedMove,
    Move,
    Outcome,
    Position,
    SolrunError,
    card_code,
    card_name,
    listing,
    rank_of,
    suit_of,
)

from ..diagnostics import Diagnostic, Fault, nearest
from ..faults import Faults
from ..lowering.readings import span, whole
from ..lowering.scope import Scope
from ..reader import read_game
from ..syntax.statements import Statement
from . import say

# These leave the table as it is, so the lines after a failed one still mean what they say.
_OBSERVATIONS = {"allow", "refuse_moves"}
_OBSERVATIONS |= {
    "expect_cards",
    "expect_outcome",
    "expect_score",
    "expect_progress",
    "expect_count",
}


class Trial:
    """One run of an example. Cards that it does not name are left off the table.

    `failures` has a fault for each line that went wrong, `failed_at` the position at the first of
    them, and `allowed` the legal moves that were tried, unless the example chose options.
    """

    _line: Statement

    def __init__(self, game: Game, example: Statement) -> None:
        self.title, self._usual = str(example.parts[0]), game
        self._example, self._options = example, dict[str, str]()
        self.allowed: list[Move] = []
        self.failures: list[Diagnostic] = []
        self.failed_at: Position | None = None
        self._begin(game)
        self._has_played = False
        if not any(line.kind in {"play", *_OBSERVATIONS} for line in example.children):
            self.failures.append(Diagnostic(example.place, say("checks_nothing")))
        for self._line in example.children:
            if failure := self._run_line():
                self.failures.append(failure)
                if self._line.kind in {"play", *_OBSERVATIONS}:
                    self.failed_at = self.failed_at or self.position
                if self._line.kind not in _OBSERVATIONS:
                    break

    @property
    def failure(self) -> Diagnostic | None:
        """The first thing that went wrong."""
        return next(iter(self.failures), None)

    def _begin(self, game: Game) -> None:
        self.game, rules = game, game.rules
        self._scope = Scope(Faults(), rules.deck, {group.name: group for group in rules.groups})
        values = tuple(value.initial for value in rules.values)
        self.position = Position(game, (b"",) * len(game.piles), values)

    def _chosen_option(self, name: Any, value: Any) -> None:
        lines = self._example.children
        if any(line.kind != "chosen_option" for line in lines[: lines.index(self._line)]):
            raise self._fault("option_too_late")
        self._options[str(name)] = str(value)
        self._begin(_with_options(self._usual, tuple(sorted(self._options.items()))))

    def _run_line(self) -> Diagnostic | None:
        self._place = self._line.place
        try:
            getattr(self, f"_{self._line.kind}")(*self._line.parts)
        except Fault as fault:
            return fault.diagnostic
        except SolrunError as error:
            return Diagnostic(self._place, error.reason)
        return None

    def _fault(self, key: str, **values: object) -> Fault:
        return Fault(self._place, say(key, **values))

    def _piles(self, node: Any) -> list[int]:
        """The piles of a range, or else from the one named to the end of its group."""
        name, part = node.children
        short_names = self.game.notation.names
        if not part and name in short_names and not self._scope.groups_called(name):
            first = short_names.index(name)
            return [pile for pile in self.game.piles[first].group.piles if pile >= first]
        piles = [p for group in self._scope.named_groups(self._line, [name]) for p in group.piles]
        if not part:
            return piles
        chosen = span(self._line, part, len(piles))
        return piles[chosen.start : chosen.stop if part.type == "RANGE" else None]

    def _cards(self, node: Any) -> bytes:
        if node.data == "face_down_cards":
            return b"".join(map(self._cards, node.children[1:-1])).translate(TURN_DOWN)
        first, last = node.children
        start, end, ranks = int(first), int(last or first), self.game.rules.deck.ranks
        if start == end == JOKER:
            return bytes([JOKER])
        if suit_of(start) != suit_of(end):
            raise Fault(self._line.at(node), say("two_suits"))
        if not {rank_of(start), rank_of(end)} <= set(ranks):
            raise Fault(self._line.at(node), say("no_such_cards", cards=self._line.text_of(node)))
        low, high = ranks.index(rank_of(start)), ranks.index(rank_of(end))
        way = 1 if low <= high else -1
        return bytes(card_code(ranks[n], suit_of(start)) for n in range(low, high + way, way))

    def _listed(self, piles: Any, *items: Any) -> dict[int, bytes]:
        contents, indices = [b""], self._piles(piles)
        for item in items:
            if item.data == "pile_break":
                contents.append(b"")
            else:
                contents[-1] += self._cards(item)
        if len(contents) > len(indices):
            raise self._fault("too_many_piles", given=len(contents), count=len(indices))
        if getattr(piles.children[1], "type", None) == "RANGE":
            contents += [b""] * len(indices)
        return dict(zip(indices, contents, strict=False))

    def _put(self, changed: dict[int, bytes]) -> None:
        old = self.position
        piles = tuple(changed.get(index, pile) for index, pile in enumerate(old.piles))
        self.position = Position(self.game, piles, old.values, old.seed, old.totals)
        if extra := self._on_table() - Counter(self.game.rules.deck.in_play()):
            raise self._fault("no_such_cards", cards=_shown(bytes(extra)))

    def _on_table(self) -> Counter[int]:
        return Counter(b"".join(self.position.piles).translate(TURN_UP))

    def _laid(self, piles: Any, *items: Any) -> None:
        self._put(self._listed(piles, *items))

    def _rest(self, *parts: Any) -> None:
        index = self._piles(parts[-1])[0]
        rest = bytes((Counter(self.game.rules.deck.in_play()) - self._on_table()).elements())
        if self.game.piles[index].group.kind is Kind.STOCK:
            rest = rest.translate(TURN_DOWN)
        pile = self.position.piles[index]
        self._put({index: rest + pile if parts[1:] else pile + rest})

    def _numbered_deal(self, number: Any) -> None:
        self.position = self.game.deal(int(number))

    def _set_state(self, node: Any, number: Any) -> None:
        name, old = ".".join(node.children), self.position
        if name not in self.game.context.value_index:
            repair = nearest(name, self.game.context.value_index)
            raise Fault(self._line.at(node), say("unknown_value", name=name), repair)
        values, index = list(old.values), self.game.context.value_index[name]
        words = self.game.rules.values[index].words
        if hasattr(number, "data"):
            values[index] = whole(number)
        elif number in words:
            values[index] = words.index(number)
        else:
            cause = say("unknown_word", name=name, word=number)
            raise Fault(self._line.at(number), cause, nearest(number, words))
        self.position = Position(self.game, old.piles, tuple(values), old.seed, old.totals)

    def _moves(self, moves: str) -> Iterator[str]:
        """Each move of the line, with the caret under it."""
        texts = [move.strip() for move in re.split("[,、，]", moves) if move.strip()]
        if not texts:
            raise self._fault("no_moves")
        outcome = self.position.outcome
        if outcome in (Outcome.WON, Outcome.FINISHED) and not self._has_played:
            raise Fault(self._place, say("already_over", outcome=outcome.value), say("lay_more"))
        whole_line, at = self._line.place, self._line.words[0].end
        for text in texts:
            found = whole_line.line_text.find(text, at)
            self._place = whole_line
            if found >= 0:
                self._place = whole_line._replace(column=found + 1, length=len(text))
                at = found + len(text)
            yield text

    def _legal(self, text: str) -> Move:
        try:
            move = self.position.move(text)
        except MalformedMove:
            raise
        except IllegalMove as error:
            raise self._fault("was_refused", move=text, reason=error.reason) from error
        if not self._options:
            self.allowed.append(move)
        return move

    def _allow(self, moves: str) -> None:
        for text in self._moves(moves):
            self._legal(text)

    def _play(self, moves: str) -> None:
        for text in self._moves(moves):
            self.position = self.position.play(self._legal(text))
            self._has_played = True

    def _refuse_moves(self, moves: str, because: str | None) -> None:
        for text in self._moves(moves):
            try:
                self.position.move(text)
            except MalformedMove:
                raise
            except IllegalMove as error:
                reasons = [error.reason.render(language).lower() for language in LANGUAGES]
                if because and not any(because.lower() in reason for reason in reasons):
                    raise self._fault("other_reason", move=text, reason=error.reason) from error
            else:
                raise self._fault("was_allowed", move=text)

    def _expect_cards(self, node: Any) -> None:
        for index, cards in self._listed(*node.children).items():
            if (found := self.position.piles[index]) != cards:
                label = self.game.piles[index].label
                wanted, held = (_shown(each) or say("empty") for each in (cards, found))
                raise self._fault("other_cards", pile=label, wanted=wanted, cards=held)

    def _expect_outcome(self, word: Any) -> None:
        if word not in list(Outcome):
            choices = listing((f"`{outcome}`" for outcome in Outcome), "or")
            raise Fault(self._line.at(word), say("unknown_outcome", word=word, choices=choices))
        if self.position.outcome != word:
            raise self._fault("other_outcome", outcome=self.position.outcome.value)

    def _expect_score(self, number: Any = None) -> None:
        if (score := self.position.score) != (whole(number) if number else None):
            raise self._fault("no_score" if score is None else "other_score", score=score)

    def _expect_progress(self, done: Any, total: Any) -> None:
        if (progress := self.position.progress) is None:
            raise self._fault("no_progress")
        if progress[:2] != (int(done), int(total)):
            raise self._fault("other_progress", **progress._asdict())

    def _expect_count(self, count: Any) -> None:
        if len(moves := self.position.legal_moves()) != int(count):
            key = "other_moves" if moves else "no_legal_move"
            raise self._fault(key, count=len(moves), moves=", ".join(map(str, moves)))


@lru_cache(maxsize=32)
def _with_options(game: Game, options: tuple[tuple[str, str], ...]) -> Game:
    """The game, read again from the same files."""
    files = [Path(file) for file in game.rules.files]
    parents = dict(pairwise(files))
    chosen = {**game.options, **dict(options)}
    return read_game(files[0], game.registry, lambda _, child: parents[child], options=chosen)


def table_of(position: Position) -> list[str]:
    """The piles that hold cards, as an example would lay them out."""
    piles = zip(position.game.notation.names, position.piles, strict=True)
    return [f"{name}: {_shown(cards)}" for name, cards in piles if cards]


def _shown(cards: bytes) -> str:
    names = (f"<{card_name(c)}>" if c & FACE_DOWN else card_name(c) for c in cards)
    return " ".join(names).replace("> <", " ")
