"""Safe foundation moves: those that can never turn a winnable position into a lost one.

Take any win, and play it again with the card already home. Each move of that card is skipped. Each
card that was put on it goes home instead, which it can, since that is what makes the card safe.
Every other move is still legal, because its piles are the same or a card shorter. Each condition
below is there to keep one of those three sentences true; docs/short-cuts.md has examples.

Only the foundations are looked at, so no hidden card is given away.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from solrun.core import (
    FACE_DOWN,
    SUITS,
    Direction,
    Fill,
    Game,
    Group,
    Kind,
    Lift,
    Match,
    Move,
    MoveKind,
    MoveRule,
    NamedPiles,
    Pick,
    Position,
    Reaction,
    Rules,
    Space,
    Timing,
    building_masks,
    card_code,
    fixed_piles,
    rank_of,
    run_masks,
    suit_of,
)

from .plan import dealing_of
from .reading import demands_of, home_piles, is_settled, need_bare, rules_in_play, takes_anything
from .short_cut import ShortCut, need, off
from .talon import talon_of
from .vocabulary import BUILDING

Levels = tuple[tuple[int, ...], tuple[int, ...]]

_COVERED = BUILDING.plus(
    {
        Rules: "reactions",
        Reaction: "timing steps",
        Timing: "automatic",
        Group: "lift",
        Space: "base_rank one_per_suit conditions",
        MoveRule: "lift",
        Lift: "pick order or_top stepped",
        Pick: "run any_face_up all_face_up whole_pile",
    }
)


@dataclass(frozen=True)
class Safety:
    """What the proof found.

    `sources` are the piles that play to the foundations. `hosts` are the other groups that cards
    are moved to, and `takes` lists for each card those that can be put on it there. `feeder` is
    the pile that refills spaces, if one does. `moves` are the rules that are not the stock's, and
    `deals` those that deal it onto the table.

    With `strict`, a card may be lifted with others on it that could not have been put there, as in
    Yukon, so it cannot be counted on to go home. With `returning`, cards may leave the foundations.
    """

    rules: Rules
    moves: tuple[MoveRule, ...]
    foundation: Group
    hosts: tuple[Group, ...]
    sources: frozenset[int]
    takes: tuple[tuple[int, ...], ...]
    feeder: int | None
    strict: bool
    returning: bool
    deals: tuple[MoveRule, ...]
    known: dict[Levels, int] = field(default_factory=dict)

    @property
    def order(self) -> tuple[int, ...]:
        """The ranks in their order home. With a base rank, they begin anywhere."""
        return _sequence(
            self.rules, self.foundation, [bytes([card_code(self.rules.deck.ranks[0], 0)])]
        )

    def levels(self, foundations: Sequence[bytes]) -> Levels | None:
        """The ranks in their order home, and for each suit how many are there in every pack.

        None if the order is not settled yet, or if the foundations were not built by the rules.
        """
        order, packs = _sequence(self.rules, self.foundation, foundations), self.rules.deck.packs
        heights: list[list[int]] = [[0] * packs for _ in SUITS]
        for pile in filter(None, foundations):
            suit = suit_of(pile[0])
            if pile != _in_order(order, suit)[: len(pile)]:
                return None
            heights[suit].append(len(pile))
        return (order, tuple([sorted(each)[-packs] for each in heights])) if order else None

    def cards(self, foundations: Sequence[bytes]) -> int:
        """The mask of the cards that are safe to play to these foundations."""
        if (levels := self.levels(foundations)) is None:
            return 0
        if levels not in self.known:
            self.known[levels] = self._safe_at(*levels)
        return self.known[levels]

    def _safe_at(self, order: tuple[int, ...], levels: tuple[int, ...]) -> int:
        suits = self.rules.deck.suits
        home = {card for suit in suits for card in _in_order(order, suit)[: levels[suit]]}
        spare, safe = set() if self.returning else set(home), 0
        for height in range(0 if self.returning else min(levels[s] for s in suits), len(order)):
            for suit in suits:
                cards = _in_order(order, suit)
                if height > levels[suit] or (height and cards[height - 1] not in spare):
                    continue
                takes = self.takes[cards[height]]
                if spare.issuperset(takes) and (not self.strict or home.issuperset(takes)):
                    spare.add(cards[height])
                    safe |= (height == levels[suit]) << cards[height]
        return safe


@cache
def _in_order(ranks: tuple[int, ...], suit: int) -> bytes:
    return bytes(card_code(rank, suit) for rank in ranks)


def safe_moves(position: Position) -> list[Move]:
    """The legal moves to a foundation that cannot cost the game, one for each card."""
    safety = safety_of(position.game)
    if safety is None:
        return []
    homes = safety.foundation.piles
    safe = safety.cards([position.piles[pile] for pile in homes])
    talon, sources = talon_of(position.game), safety.sources
    if talon and talon.at_a_time > 1:
        sources -= talon.piles
    found: dict[int | None, Move] = {}
    for move in position.legal_moves() if safe else ():
        if move.source in sources and move.target in homes and safe >> move.codes[0] & 1:
            found.setdefault(move.source, move)
    # In a position that was typed in, any move may set off a refill that another would forestall.
    return list(found.values()) if found and is_settled(position) else []


def safety_without_deals(game: Game) -> Safety:
    """For the proofs in which a card is covered only by one that is built on it."""
    safety = safety_of.required(game)
    if safety.deals:
        raise off("deals", safety.deals[0])
    return safety


def has_safe_moves(game: Game) -> bool:
    """Whether the rules let any foundation move be shown to be safe."""
    return safety_of(game) is not None


@ShortCut
def safety_of(game: Game) -> Safety:
    rules, homes, talon = rules_in_play.required(game), home_piles(game), talon_of(game)
    need(homes and homes == tuple(rules.group_of[homes[0]].piles), "several_homes", rules.win)
    foundation, at_home = rules.group_of[homes[0]], set(homes)
    _need_built_by_suit(rules, foundation)
    if not talon and game.actions and rules.piles_of_kind(Kind.WASTE):
        talon_of.required(game)
    # Turning lays a card on the waste whether it fits or not.
    need(not talon or at_home.isdisjoint(talon.piles), "several_homes", rules.win)
    deals = () if talon else tuple(rule for rule in rules.moves if rule.kind is MoveKind.ACTION)
    moves = tuple(rule for rule in rules.moves if rule not in (talon.rules if talon else deals))
    _COVERED.check(replace(rules, moves=moves))
    sources, landed_on = set[int](), set[int]()
    for rule in moves:
        need_bare(rule)
        givers, takers = {*fixed_piles(rule.sources)}, {*fixed_piles(rule.targets)}
        # Otherwise it would matter on which foundation a suit is begun.
        need(_all_or_none(at_home, givers, takers), "some_homes", rule)
        if at_home & (givers | takers):
            need(rule.lift.pick is Pick.TOP, "several_home", rule)
        sources |= givers - at_home if at_home & takers else set()
        landed_on |= takers - at_home
    for rule in moves:
        if stuck := {*fixed_piles(rule.sources)} - sources - at_home:
            raise off("cannot_go_home", rules.group_of[min(stuck)].line_of("plays"))
    returning = any(at_home.intersection(fixed_piles(rule.sources)) for rule in moves)
    if returning:
        is_based = foundation.space and foundation.space.base_rank
        need(rules.deck.packs == 1 and not is_based, "returning", foundation.line_of("plays"))
    hosts = tuple(group for group in rules.groups if landed_on.intersection(group.piles))
    feeder = _feeder(rules, moves, at_home, landed_on)
    for group in hosts:
        _need_simple_host(group, moves, feeder)
    takes = _takes(rules, hosts)
    strict = not all(_lifts_in_order(rules, rule, takes) for rule in moves)
    for rule in deals:
        dealing = dealing_of(game, rule)
        is_apart = dealing.stock not in sources | landed_on | at_home
        need(is_apart and at_home.isdisjoint(dealing.targets), "other_action", rule)
        need(not dealing.is_choosy and feeder is None, "choosy_deal", rule)
        # A card that is dealt onto the safe one might need it as a carrier.
        need(not strict, "carries", rule)
    cards = tuple(tuple(rules.deck.cards_in(mask)) for mask in takes)
    return Safety(
        rules, moves, foundation, hosts, frozenset(sources), cards, feeder, strict, returning, deals
    )


def safety_from(position: Position) -> Safety | None:
    """The game's safety, which need not be strict once all that can be lifted lies in order."""
    safety, deck = safety_of(position.game), position.game.rules.deck
    if safety is None or not safety.strict or len(safety.hosts) != 1:
        return safety
    (host,) = safety.hosts
    several = [rule for rule in safety.moves if rule.lift.pick is not Pick.TOP]
    lifted = {pile for rule in several for pile in fixed_piles(rule.sources)}
    masks, *others = {building_masks(deck, host, n) for n in range(host.count)}
    if others or host.capacity == 1 or takes_anything(host) or not lifted <= {*host.piles}:
        return safety
    pairs = (pair for pile in host.piles for pair in pairwise(position.piles[pile]))
    in_order = all(under >= FACE_DOWN or masks[under] >> card & 1 for under, card in pairs)
    return replace(safety, strict=False, known={}) if in_order else safety


def _all_or_none(piles: set[int], *ends: set[int]) -> bool:
    return all(piles <= end or piles.isdisjoint(end) for end in ends)


def _sequence(rules: Rules, foundation: Group, piles: Sequence[bytes]) -> tuple[int, ...]:
    """The ranks in the order in which they go home, if that is settled yet."""
    assert foundation.building and foundation.space
    ranks, space = rules.deck.ranks, foundation.space
    if foundation.building.order.direction is Direction.DOWN:
        ranks = ranks[::-1]
    base = space.ranks[0][0] if space.ranks else next((rank_of(p[0]) for p in piles if p), None)
    if base not in ranks:
        return ()
    return ranks[ranks.index(base) :] + ranks[: ranks.index(base)]


def _need_built_by_suit(rules: Rules, group: Group) -> None:
    """Each card must have one place at home, which it can take as soon as the last is filled."""
    building, space, deck = group.building, group.space, rules.deck
    if not building or not space:
        raise off("not_by_suit", group.line_of("building"))
    one_way = building.order.direction in (Direction.UP, Direction.DOWN)
    by_suit = building.order.match is Match.SUIT and set(building.steps) <= {1}
    need(one_way and by_suit and len(set(group.stops)) <= 1, "not_by_suit", building)
    need(group.count == deck.packs * len(deck.suits), "foundation_count", group)
    for taker in group.takers:
        need(not taker.sources and not taker.conditions, "choosy_home", taker)
    one_start = len(set(space.ranks)) == 1 and len(space.ranks[0]) == 1
    need(one_start != space.base_rank and (one_start or not space.ranks), "several_starts", space)
    if deck.packs > 1:
        need(not building.order.wraps and not space.one_per_suit, "twins_differ", building)


def _feeder(
    rules: Rules, moves: Sequence[MoveRule], homes: set[int], landed_on: set[int]
) -> int | None:
    """The pile that refills spaces, if nothing else happens by itself.

    A card sent home may make a space early. The feeder's top card then waits in that space, and
    must be able to do from there all that it could have done from the feeder.
    """
    if not rules.steps_in_play:
        return None
    step, *more = rules.steps_in_play
    if more or not isinstance(step, Fill):
        raise off("automatic", [step, *more][-1])
    spaces, feeders = fixed_piles(step.targets), fixed_piles(step.sources)
    on_the_table = spaces and len(feeders) == 1 and max(spaces + feeders) < len(rules.group_of)
    need(on_the_table, "refill", step)
    group, feeder = rules.group_of[spaces[0]], feeders[0]
    own = set(group.piles)
    need(step == Fill(NamedPiles(tuple(group.piles)), 1, step.sources), "refill", step)
    need(feeder not in landed_on | homes | own and not own & homes, "refill", step)
    building, is_even = group.building, own.isdisjoint(rules.bounds.uneven)
    need(building and not building.sources and is_even and not group.capacity, "refill", step)
    need(not takes_anything(group), "refill", step)
    has_way_on = False
    for rule in moves:
        givers, takers = {*fixed_piles(rule.sources)}, {*fixed_piles(rule.targets)}
        need(_all_or_none(own, givers, takers), "refill", rule)
        if feeder in givers:
            need(takers <= own | homes and rule.lift.pick is Pick.TOP, "refill", rule)
        has_way_on |= own <= givers & takers
    need(has_way_on, "refill", step)
    return feeder


def _need_simple_host(group: Group, moves: Sequence[MoveRule], feeder: int | None) -> None:
    """A pile with a card fewer must only be the better for it."""
    if space := group.space:
        need(not space.base_rank and not space.one_per_suit, "choosy_space", space)
        empty, filled, others = demands_of(space.conditions)
        need(empty <= {feeder} and not filled and not others, "choosy_space", space)
    for rule in moves if takes_anything(group) else ():
        # Any card can be put on the safe one here, and it might be needed to carry them.
        carries = rule.lift.pick is not Pick.TOP and {*fixed_piles(rule.sources)} & {*group.piles}
        need(not carries, "carries", rule if rule.lift != group.lift else group.line_of("lift"))


def _takes(rules: Rules, hosts: Sequence[Group]) -> list[int]:
    """For each card, the mask of the pack's cards that can be built on it."""
    deck = rules.deck
    stacking = [group for group in hosts if group.capacity != 1 and not takes_anything(group)]
    masks, pack = [0] * len(deck.faces), sum({1 << card for card in deck.in_play()})
    for each in {building_masks(deck, g, offset) for g in stacking for offset in range(g.count)}:
        masks = [old | new & pack for old, new in zip(masks, each, strict=False)]
    return masks


def _lifts_in_order(rules: Rules, rule: MoveRule, takes: Sequence[int]) -> bool:
    """Whether each card lifted is one that could have been put on the card beneath it."""
    if rule.lift.pick is not Pick.RUN:
        return rule.lift.pick is Pick.TOP
    deck, cards = rules.deck, set(rules.deck.in_play())
    groups = ((pile, rules.group_of[pile]) for pile in fixed_piles(rule.sources))
    runs = {run_masks(deck, rule.lift, group, pile - group.first) for pile, group in groups}
    pack = sum(1 << card for card in cards)
    return not any(masks[card] & pack & ~takes[card] for masks in runs for card in cards)
