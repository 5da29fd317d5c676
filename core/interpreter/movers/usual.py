"""The listing and the playing of moves, removals, pairs, turns and actions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...cards import FACE_DOWN, TURN_UP
from ...forms.board import Board
from ...forms.effects import effect
from ...forms.evaluation import checks, evaluator, first_failure
from ...forms.fitting import lifters
from ...forms.plugin_calls import MoveCaller, PlainOffer
from ...forms.watch import keep_watch
from ...model.expressions import CARD_DEPTH, NamedPiles, variables_in
from ...model.groups import Pick
from ...model.rules import MoveKind, MoveRule
from ..move import Move

if TYPE_CHECKING:
    from ..game import Game

_NO_PILES = NamedPiles(())
_DEPTH = CARD_DEPTH.name


def bind(board: Board, offer: PlainOffer) -> None:
    """Set the variables that a rule's conditions and steps speak of."""
    source, count, target, partner = offer
    pile, bound = board.piles[source], board.bound
    bound["source"], bound["target"], bound["partner"] = source, target, partner
    bound["card"], bound["cards"], bound[_DEPTH] = pile[-count], pile[-count:], count


class Mover:
    """What all kinds share: conditions, a limit on uses, and the steps that follow."""

    def __init__(self, game: Game, rule: MoveRule) -> None:
        self.game, self.rule = game, rule
        self.conditions = checks(game.context, rule.conditions)
        self.then = effect(game.context, rule.steps) if rule.steps else None
        self.sources = evaluator(game.context, rule.sources or _NO_PILES)
        self.targets = game.context.watched(evaluator(game.context, rule.targets or _NO_PILES))
        self.targets_vary = bool(variables_in(rule.targets))

    def generate(self, board: Board, moves: list[Move]) -> None:
        raise NotImplementedError

    def carry_out(self, board: Board, move: Move) -> None:
        if move.source is None:
            return
        if move.target is not None:
            board.transfer(move.source, move.target, move.count)
        elif move.kind is MoveKind.TURN:
            board.turn(move.source, True)
        else:
            board.transfer(move.source, self.game.discard, facing=TURN_UP)
            if move.partner is not None:
                board.transfer(move.partner, self.game.discard, facing=TURN_UP)

    def play(self, board: Board, move: Move) -> None:
        if self.then and move.source is not None:
            self.bind_move(board, move)
        self.carry_out(board, move)
        if self.rule.counter is not None:
            board.values[self.rule.counter] += 1
        if self.then:
            self.then(board)

    def bind(self, board: Board, offer: PlainOffer) -> None:
        bind(board, offer)

    def bind_move(self, board: Board, move: Move) -> None:
        assert move.source is not None
        self.bind(board, (move.source, move.depth, move.target, move.partner))

    def allows(self, board: Board, offer: PlainOffer) -> bool:
        if not self.conditions:
            return True
        bind(board, offer)
        return first_failure(self.conditions, board) is None

    def available(self, board: Board, indices: Sequence[int]) -> list[int]:
        """The piles whose top card is face up and uncovered."""
        piles = board.piles
        showing = [index for index in indices if (pile := piles[index]) and pile[-1] < FACE_DOWN]
        return self.game.uncovered(piles, showing) if self.game.has_covers else showing

    def is_free(self, board: Board, index: int, other: int | None) -> bool:
        """Whether nothing covers a pile, in a move that also takes the card of the `other`."""
        return bool(self.game.uncovered(board.piles, [index]))

    def make(self, board: Board, offer: PlainOffer, kind: MoveKind) -> Move:
        source, count, target, partner = offer
        text = self.game.notation.write(kind, offer)
        codes = board.piles[source][-count:]
        if partner is not None:
            codes += board.piles[partner][-1:]
        if kind is MoveKind.TURN or max(codes) >= FACE_DOWN:
            codes = b""
        return Move(self.rule, kind, text, source, codes, count, target, partner)


class CardMover(Mover):
    def __init__(self, game: Game, rule: MoveRule) -> None:
        super().__init__(game, rule)
        self.lifters, self.any_card = lifters(game.rules, rule.lift), game.rules.deck.any_card
        self.is_heavy = game.context.is_heavy
        self.single = rule.lift.pick is Pick.TOP
        self.complete_runs = rule.lift.pick is Pick.COMPLETE_RUN
        fixed = rule.targets.piles if isinstance(rule.targets, NamedPiles) else None
        self.unconditional = (
            not rule.conditions
            and fixed is not None
            and all(game.receivers[index].plain for index in fixed)
            and (self.single or not any(game.piles[index].group.capacity for index in fixed))
        )

    def wanted(self, board: Board, only: Sequence[int] = ()) -> list[tuple[int, int]]:
        """Each target that takes anything, with the mask of what it takes."""
        piles, takers = board.piles, self.game.receivers
        if self.rule.ignores_building:
            return [(target, self.any_card) for target in only or self.targets(board)]
        wanted = []
        for target in only or self.targets(board):
            taker, pile = takers[target], piles[target]
            if mask := taker.mask(piles, pile):
                wanted.append((target, mask))
            elif self.complete_runs and not pile and taker.group.space:
                wanted.append((target, self.any_card * taker.group.space.complete_runs))
        return wanted

    def generate(self, board: Board, moves: list[Move], between: Sequence[int] = ()) -> None:
        """`between` is one of its fixed sources and one of its targets, to try only those."""
        piles, vary = board.piles, self.targets_vary
        wanted = [] if vary else self.wanted(board, between[1:])
        any_wanted = self.any_card if vary else 0
        for _, mask in wanted:
            any_wanted |= mask
        if not any_wanted:
            return
        rule, names, unconditional = self.rule, self.game.notation.names, self.unconditional
        for source in self.available(board, between[:1] or self.sources(board)):
            pile = piles[source]
            for count in (1,) if self.single else self.lifters[source](pile):
                card = 1 << pile[-count]
                if not any_wanted & card:
                    continue
                if self.is_heavy:
                    keep_watch()
                if not unconditional:
                    bind(board, (source, count, None, None))
                if vary:
                    wanted = self.wanted(board)
                codes = pile[-count:]
                start = f"{names[source]}-" if count == 1 else f"{names[source]}:{count}-"
                for target, mask in wanted:
                    fits = mask & card and target != source
                    if fits and (unconditional or self.admits(board, source, count, target)):
                        text = start + names[target]
                        moves.append(Move(rule, _MOVE, text, source, codes, count, target))

    def admits(self, board: Board, source: int, count: int, target: int) -> bool:
        taker, pile = self.game.receivers[target], board.piles[target]
        if len(pile) + count > taker.capacity:
            return False
        board.bound["target"] = target
        if not (taker.plain or self.rule.ignores_building):
            if not taker.takes_from(self.game.piles[source].group.name, pile):
                return False
            if not taker.bears_out(pile, board.bound["cards"]):
                return False
            if first_failure(taker.building if pile else taker.space, board):
                return False
        return first_failure(self.conditions, board) is None


_MOVE = MoveKind.MOVE


class Remover(Mover):
    def __init__(self, game: Game, rule: MoveRule) -> None:
        super().__init__(game, rule)
        deck = game.rules.deck
        self.mask = deck.rank_mask(rule.ranks) if rule.ranks else deck.any_card

    def generate(self, board: Board, moves: list[Move]) -> None:
        for source in self.available(board, self.sources(board)):
            offer = (source, 1, None, None)
            if self.mask >> board.piles[source][-1] & 1 and self.allows(board, offer):
                moves.append(self.make(board, offer, MoveKind.REMOVE))


class Pairer(Mover):
    """A pair is listed once, the earlier pile first, whichever way round the rule allows it."""

    def __init__(self, game: Game, rule: MoveRule) -> None:
        super().__init__(game, rule)
        self.partners = game.rules.deck.partners(rule.total, rule.match)

    def available(self, board: Board, indices: Sequence[int]) -> list[int]:
        if not self.rule.one_may_cover:
            return super().available(board, indices)
        return [index for index in indices if (pile := board.piles[index]) and pile[-1] < FACE_DOWN]

    def is_free(self, board: Board, index: int, other: int | None) -> bool:
        if not self.rule.one_may_cover:
            return super().is_free(board, index, other)
        covers = self.game.piles[index].covers
        return all(len(board.piles[cover]) <= (cover == other) for cover in covers)

    def partners_of(self, board: Board, source: int) -> list[int]:
        bind(board, (source, 1, None, None))
        return self.available(board, self.targets(board))

    def generate(self, board: Board, moves: list[Move]) -> None:
        piles, pairs = board.piles, set()
        partners = [] if self.targets_vary else self.available(board, self.targets(board))
        for source in self.available(board, self.sources(board)):
            mask = self.partners[piles[source][-1]]
            if self.game.context.is_heavy:
                keep_watch()
            for partner in self.partners_of(board, source) if self.targets_vary else partners:
                if mask >> piles[partner][-1] & 1 and partner != source:
                    pair = (min(source, partner), max(source, partner))
                    if pair not in pairs and self._may_pair(board, source, partner):
                        pairs.add(pair)
                        moves.append(self.make(board, (source, 1, None, partner), MoveKind.PAIR))

    def _may_pair(self, board: Board, source: int, partner: int) -> bool:
        ways = ((source, partner), (partner, source)) if self.rule.one_may_cover else ()
        is_free = all(self.is_free(board, *way) for way in ways)
        return is_free and self.allows(board, (source, 1, None, partner))


class Turner(Mover):
    def generate(self, board: Board, moves: list[Move]) -> None:
        piles = board.piles
        hidden = [i for i in self.sources(board) if piles[i] and piles[i][-1] >= FACE_DOWN]
        for source in self.game.uncovered(piles, hidden):
            if self.allows(board, offer := (source, 1, None, None)):
                moves.append(self.make(board, offer, MoveKind.TURN))


class Actor(Mover):
    def __init__(self, game: Game, rule: MoveRule) -> None:
        super().__init__(game, rule)
        self.move = Move(rule, MoveKind.ACTION, rule.action)

    def generate(self, board: Board, moves: list[Move]) -> None:
        if first_failure(self.conditions, board) is None:
            moves.append(self.move)


class PluginMover(Mover):
    def __init__(self, game: Game, rule: MoveRule) -> None:
        super().__init__(game, rule)
        assert rule.call
        self.caller = MoveCaller(game.context, rule.call, evaluator)

    def generate(self, board: Board, moves: list[Move]) -> None:
        for offer in dict.fromkeys(self.caller.offers(board)):
            if self.allows(board, offer):
                clicked = MoveKind.TURN if offer[3] is None else MoveKind.PAIR
                moves.append(self.make(board, offer, clicked if offer[2] is None else _MOVE))

    def carry_out(self, board: Board, move: Move) -> None:
        assert move.source is not None
        if not self.caller.play(board, (move.source, move.count, move.target, move.partner)):
            super().carry_out(board, move)


def by_duty(movers: Sequence[Mover]) -> list[list[Mover]]:
    """The compulsory ones, if there are any, and then the others."""
    parted = ([each for each in movers if each.rule.compulsory is duty] for duty in (True, False))
    return [some for some in parted if some]
