"""A game's rules, as the tables and tasks that the kernel plays by."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from solrun.core import (
    CARD_DEPTH,
    Board,
    Footprint,
    Game,
    Group,
    Join,
    Lift,
    MoveCaller,
    MoveKind,
    Mover,
    MoveRule,
    Pick,
    PlainOffer,
    Term,
    Timing,
    Type,
    Variable,
    Wildness,
    building_masks,
    evaluator,
    fixed_piles,
    keep_watch,
    lifters,
    listing_work,
    rank_of,
    run_masks,
    space_mask,
    variables_in,
)

from ..inference.compiling import does_more
from ..inference.reading import goal_of
from ..inference.talon import Talon
from .distance import distance
from .image import Image
from .kernel import asking, layout, moves, searching, weighing
from .kernel.board import UNTOUCHED
from .lowering import Lowering
from .tasks import Tasks

_KINDS = {
    **{MoveKind.MOVE: layout.MOVE, MoveKind.REMOVE: layout.REMOVE, MoveKind.PAIR: layout.PAIR},
    **{MoveKind.TURN: layout.TURN, MoveKind.SWAP: layout.SWAP, MoveKind.SET: layout.SET},
    MoveKind.ACTION: layout.ACTION,
}
_PICKS = {
    **{Pick.TOP: layout.TOP, Pick.RUN: layout.RUN, Pick.COMPLETE_RUN: layout.COMPLETE_RUN},
    **{Pick.ANY_FACE_UP: layout.ANY_FACE_UP, Pick.ANY_ONE: layout.ANY_FACE_UP},
    **{Pick.ALL_FACE_UP: layout.ALL_FACE_UP, Pick.WHOLE_PILE: layout.WHOLE_PILE},
}
_MOST_OFFERS = 100_000
_TALON_VALUES = 3


@lru_cache(maxsize=16)
def program_of(game: Game, talon: Talon | None) -> Program:
    return Program(game, talon)


class Program:
    """With a `talon`, the rules that turn it are left out, and its cards come from its waste.

    `rules` are in the kernel's order. `cells` are those of `layout.game`, less what a search adds.
    """

    def __init__(self, game: Game, talon: Talon | None) -> None:
        self.game, self.talon, self.image = game, talon, Image()
        self.tasks = tasks = Tasks(game, self.image)
        self._lowering = lowering = Lowering(tasks)
        self._runs: dict[Lift, int] = {}
        rules, image, deck = game.rules, self.image, game.rules.deck
        own = [rule for rule in rules.moves if not (talon and rule in talon.rules)]
        self.rules = sorted(own, key=lambda rule: not rule.compulsory)
        # Otherwise a move that is listed twice leads to the same position both times.
        self._once = game.facts.looks_at_discard or any(
            does_more(rule) for rule in own if rule.kind is not MoveKind.ACTION
        )
        movers = {id(mover.rule): mover for mover in game.movers}
        piles = [row for group in rules.groups for row in self._piles_of(group)]
        image.rows(layout.piles, [*piles, {"covers": 0}])
        image.rows(layout.rules, [self._rule(movers[id(rule)]) for rule in self.rules])
        # In a game that has a win, to finish without it is to lose.
        end, *losses = (each.condition for each in (rules.win, rules.finish, rules.lose) if each)
        is_judged = goal_of(game) is None
        loss = Join("or", *losses) if losses[1:] else next(iter(losses), None)
        self.cells = {
            "before": lowering.effect(rules.steps_at(Timing.BEFORE)),
            "after": lowering.effect(rules.steps_at(Timing.AFTER)),
            "automatic": lowering.effect(rules.steps_at(Timing.AUTOMATIC)),
            "won": lowering.task(end) if is_judged else 0,
            "lost": lowering.task(loss),
            "distance": tasks.task(distance(lowering, end)) if is_judged else 0,
            "takers": image.list([n for n, pile in enumerate(game.piles) if pile.group.takers]),
            "turning": image.list([n for n, pile in enumerate(game.piles) if pile.group.turns_up]),
        }
        self.source = tasks.source()
        self.cells |= {
            **{"piles": len(piles) + 1, "pack": len(piles), "discard": game.discard},
            "values": len(rules.values) + _TALON_VALUES * bool(talon),
            "rules": len(own),
            "compulsory": sum(rule.compulsory for rule in own),
            **{"ranks": len(deck.ranks), "any_card": deck.any_card, "wild": deck.wild_cards},
            "is_heavy": game.context.is_heavy,
        }
        self._make_room()

    def _make_room(self) -> None:
        image, cells, cards = self.image, self.cells, self.game.rules.bounds.cards
        room, piles = cards + 16 + -cards % 8, cells["piles"]
        has_plugins = any(rule.call for rule in self.rules)
        self.most_moves = (
            sum(listing_work(self.game.rules)) // 4 + len(self.rules) + 2 * room * piles
        )
        cells |= {
            "room": room,
            "picked": image.room_for_list(cards) if self.tasks.reads_cards else 0,
            "chosen": image.room_for_list(piles),
            "hands": image.room(room),
            "letter": image.room(
                room + 2 * piles + 4 * cells["values"] + 8 * (2 + _MOST_OFFERS * has_plugins)
            ),
            "answers": image.room(
                (asking.ANSWER_SIZE << asking.ANSWER_BITS) * bool(self.tasks.questions)
            ),
        }
        self.landings = image.room(16 * piles)
        self.ways = image.room_for_list(room)
        self.children = image.room(searching.CHILD_SIZE * searching.CHILDREN_AT_ONCE)
        places = [{"cards": image.room(2 * room), "low": UNTOUCHED} for _ in range(piles)]
        for place in places:
            place["marks"] = image.room(weighing.MARK_SIZE * (cards + 1))
        image.rows(layout.board, places)
        self.moves = image.room_for_list(self.most_moves)

    def _piles_of(self, group: Group) -> list[dict[str, int]]:
        keep_watch()
        game, image, lowering, deck = self.game, self.image, self._lowering, self.game.rules.deck
        building, space, own = group.building, group.space, image.list(group.piles)
        shared = {
            "capacity": group.capacity or UNTOUCHED,
            "based_on": own * bool(space and space.base_rank),
            "rivals": own * bool(space and space.one_per_suit),
            "wild": deck.wild_cards * (group.wildness is not Wildness.NONE),
            "takes_runs": bool(space and space.complete_runs),
            "cards_from": self._givers(building.sources if building else ()),
            "space_from": self._givers(space.sources if space else ()),
            "building": lowering.all_of(building.conditions if building else ()),
            "space": lowering.all_of(space.conditions if space else ()),
            "turns_up": group.turns_up,
            "is_stock": group.kind == "stock",
        }
        nowhere = [b""] * len(game.piles)
        plain = group if not shared["wild"] else replace(group, wildness=Wildness.NONE)
        return [
            {
                **shared,
                **self._in_depth(pile),
                "masks": image.table(building_masks(deck, group, offset)),
                "vacant": space_mask(deck, plain, offset, nowhere),
                "is_plain": game.receivers[pile].plain,
                "covers": image.list(covers) if (covers := game.piles[pile].covers) else 0,
            }
            for offset, pile in enumerate(group.piles)
        ]

    def _givers(self, names: Sequence[str]) -> int:
        groups = self.game.rules.group_of
        return self.image.constant(bytes(group.name in names for group in groups)) if names else 0

    def _in_depth(self, pile: int) -> dict[str, int]:
        """A pile seldom goes by more than its top card, so the interpreter is asked about that."""
        taker = self.game.receivers[pile]
        if (deep := taker.deep) is None:
            return {}
        found = {"deep": self._about(pile, lambda board: deep(board.piles[pile]))}
        if taker.group.wildness is Wildness.STAND_IN:
            found["bears_out"] = self._about(
                pile,
                lambda board: taker.bears_out(board.piles[pile], board.bound["cards"]),
                Variable(Type.CARDS, "cards"),
            )
        return found

    def _about(self, pile: int, answer: Callable[[Board], int], *variables: Variable) -> int:
        reads = Footprint(searches=frozenset([pile]))
        return self.tasks.question(lambda board: [answer(board)], reads, [*variables])

    def _rule(self, mover: Mover) -> dict[str, int]:
        rule = mover.rule
        keep_watch()
        lowering, deck = self._lowering, self.game.rules.deck
        row = {
            "kind": layout.INNER if rule.lift.pick is Pick.ANY_ONE else _KINDS[rule.kind],
            "sources": self._piles(rule.sources),
            "targets": self._piles(rule.targets),
            "targets_vary": bool(variables_in(rule.targets)),
            "pick": _PICKS[rule.lift.pick],
            "or_top": rule.lift.or_top,
            "ignores_building": rule.ignores_building,
            "overfills": rule.ignores_building and getattr(mover, "unconditional", False),
            "one_may_cover": rule.one_may_cover,
            "conditions": lowering.all_of(rule.conditions),
            "steps": lowering.effect(rule.steps),
            "counter": 0 if rule.counter is None else rule.counter + 1,
            "limit": rule.limit or 0,
            "is_plain": not (rule.steps or rule.call or rule.counter is not None),
            "once": self._once and rule.kind is not MoveKind.ACTION,
        }
        if rule.call:
            return row | self._plugin(rule)
        if rule.lift.pick in (Pick.RUN, Pick.COMPLETE_RUN):
            row["runs"] = self._runs_of(rule.lift)
        if rule.kind is MoveKind.REMOVE:
            row["cards"] = deck.rank_mask(rule.ranks) or deck.any_card
        elif rule.kind is MoveKind.PAIR:
            row["cards"] = self.image.table(deck.partners(rule.total, rule.match))
        elif rule.kind is MoveKind.SET:
            row["cards"] = self._terms_of_set(rule)
        return row

    def _piles(self, term: Term | None) -> int:
        if term is None or not (piles := fixed_piles(term)):
            return -self._lowering.task(term)
        return self.image.list(self.talon.as_one_pile(piles) if self.talon else piles)

    def _runs_of(self, lift: Lift) -> int:
        rules = self.game.rules

        def of_pile(pile: int, group: Group) -> int:
            if group.wildness is not Wildness.STAND_IN:
                return self.image.table(run_masks(rules.deck, lift, group, pile - group.first))
            counts = lifters(rules, lift._replace(pick=Pick.RUN))[pile]
            return -self._about(pile, lambda board: len(counts(board.piles[pile])))

        if lift not in self._runs:
            self._runs[lift] = self.image.table(map(of_pile, count(), rules.group_of))
        return self._runs[lift]

    def _terms_of_set(self, rule: MoveRule) -> int:
        """In the order that `kernel/sets.py` names."""
        assert rule.card_set
        least, most, totals, ranks, in_a_row = rule.card_set
        image, deck, piles = self.image, self.game.rules.deck, self.game.piles
        worths = [deck.worth(card) for card in deck.in_play() if rank_of(card) in deck.ranks]
        following = [
            n + 1 if pile.number < pile.group.count else -1 for n, pile in enumerate(piles)
        ]
        return image.table(
            [
                *(least, most, image.list(totals)),
                image.table(ranks.count(rank_of(card)) for card in deck.faces) if ranks else 0,
                image.table(following) if in_a_row else 0,
                image.table(deck.partners(None, rule.match)),
                *(image.table(map(deck.worth, deck.faces)), min(worths), max(worths)),
                *(image.room_for_list(len(piles)), image.room_for_list(len(piles))),
            ]
        )

    def _plugin(self, rule: MoveRule) -> dict[str, int]:
        assert rule.call
        caller = MoveCaller(self.game.context, rule.call, evaluator)
        number = next(n for n, each in enumerate(self.rules) if each is rule)

        def offers(board: Board) -> list[int]:
            return [_move_of(number, offer) for offer in dict.fromkeys(caller.offers(board))]

        def play(board: Board) -> None:
            source, depth, target, partner = (board.bound[each.name] for each in _OFFER)
            caller.play(board, (source, depth, target, partner))

        everything = self.game.rules.bounds.everything
        return {
            "kind": layout.PLUGIN,
            "offers": self._lowering.question(rule.call, offers),
            "cards": self.image.room_for_list(_MOST_OFFERS),
            "plays": self.tasks.question(play, everything, [*_OFFER]) if caller.rule.play else 0,
        }


_OFFER = (
    Variable(Type.PILE, "source"),
    CARD_DEPTH,
    Variable(Type.PILE, "target"),
    Variable(Type.PILE, "partner"),
)


def _move_of(rule: int, offer: PlainOffer) -> int:
    source, count, target, partner = offer
    if target is not None:
        return moves.move_of(rule, layout.MOVE, source, target, count)
    if partner is not None:
        return moves.between(rule, layout.PAIR, source, partner)
    return moves.move_of(rule, layout.TURN, source, 0, 1)
