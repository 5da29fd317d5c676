"""What may befall piles in play, so that the help can leave out what never applies."""

from __future__ import annotations

from collections.abc import Iterator

from solrun.core import (
    CloseUp,
    Deal,
    Fill,
    ForEach,
    Group,
    If,
    Kind,
    MoveKind,
    MoveRule,
    NamedPiles,
    Origin,
    PluginStep,
    Repeat,
    Rules,
    SetValue,
    Space,
    Step,
    Term,
    Timing,
    TransferSome,
    TurnOver,
    TurnSome,
    fixed_piles,
    footprint_of,
    parts_of,
    replace,
)


def may_be(rules: Rules, piles: Term | None, rule: MoveRule | None = None) -> frozenset[int]:
    """The piles that a term may stand for. Within a `rule`, it may speak of that rule's source."""
    source = {"source": may_be(rules, rule.sources)} if rule else {}
    return piles.may_be(rules.bounds.naming(**source)) if piles else frozenset()


def gives(rules: Rules, rule: MoveRule, group: Group) -> bool:
    """Whether the player may take the group's cards by this rule. A plugin's may take any."""
    others = may_be(rules, rule.targets, rule) if rule.kind is not MoveKind.MOVE else ()
    return bool(rule.call or {*may_be(rules, rule.sources), *others} & {*group.piles})


def loses_cards(rules: Rules, group: Group) -> bool:
    taken = any(gives(rules, rule, group) for rule in rules.moves)
    return taken or _changed(rules, group, adding=False) or bool(rules.deck.left_out)


def takes_by_other_rules(rules: Rules, group: Group) -> bool:
    """Whether the player may put cards there with no regard to what it takes."""
    return any(
        rule.call or may_be(rules, rule.targets, rule) & {*group.piles}
        for rule in rules.moves
        if rule.call or rule.ignores_building or rule.kind is MoveKind.SWAP
    )


def gets_strays(rules: Rules, group: Group) -> bool:
    """Whether a card that does not fit may come to lie on top of one of its piles."""
    written = any(rule.origin is Origin.WRITTEN and rule.ignores_building for rule in rules.moves)
    swapped = any(rule.kind is MoveKind.SWAP for rule in rules.moves)
    by_player = (written or swapped) and takes_by_other_rules(rules, group)
    return by_player or _changed(rules, group, adding=True) or _changed(rules, group, adding=False)


def may_hold(rules: Rules, group: Group, count: int) -> bool:
    """Whether one of its piles may ever have so many cards."""
    if max(group.dealt, default=0) + len(group.starters) >= count or group.kind is Kind.STOCK:
        return True
    is_forced = takes_by_other_rules(rules, group) or _changed(rules, group, adding=True)
    is_lone = group.capacity == 1 or not group.takers
    return is_forced or not is_lone


def fills_itself(rules: Rules, group: Group) -> bool:
    steps = [s for s in rules.steps_at(Timing.AUTOMATIC) if isinstance(s, Fill | CloseUp)]
    return bool(footprint_of(steps, rules.bounds).adds_to & {*group.piles})


def are_cells(rules: Rules, piles: Term | None) -> bool:
    """Whether these hold one card each, so that it would be odd to speak of a top card."""
    groups = rules.group_of
    fixed = fixed_piles(piles) if piles else ()
    if not fixed or max(fixed) >= len(groups):
        return False
    stacked = footprint_of(
        [*rules.steps_at(Timing.SETUP), *rules.steps_in_play], rules.bounds
    ).adds_to
    if stacked & {*fixed} or any(rule.ignores_building for rule in rules.moves):
        return False
    return all(
        group.kind is Kind.CELL and group.capacity == 1 and max(group.dealt, default=0) <= 1
        for group in (groups[pile] for pile in fixed)
    )


def lie_singly(rules: Rules) -> bool:
    """Whether the table is of lone cards, which a player does not think of as piles."""
    groups = [group for group in rules.groups if group.count > 1]
    groups = [group for group in groups if group.shape.places] or groups
    written = (rule for rule in rules.moves if rule.origin is Origin.WRITTEN)
    if any(rule.ignores_building for rule in written):
        return False
    return all(not group.building and max(group.dealt, default=0) <= 1 for group in groups)


def may_hide(rules: Rules, group: Group) -> bool:
    """Whether a face-down card may come to lie on top of one of its piles."""
    if any(group.face_down):
        return True
    steps = parts_of(list(_steps(rules)))
    hiding = [
        step
        for step in steps
        if getattr(step, "face_down", False)
        or isinstance(step, PluginStep)
        or getattr(step, "side", None) == "down"
        or (isinstance(step, TurnOver | TurnSome) and not step.face_up)
    ]
    if hiding or any(any(g.face_down) for g in rules.groups if g.kind is not Kind.DISCARD):
        moving = [step for step in _steps(rules) if not _only_deals_face_up(rules, step)]
        footprint = footprint_of(moving, rules.bounds)
        reached = footprint.adds_to | (footprint.disturbs if hiding else frozenset())
        return bool(reached & {*group.piles})
    return False


def _only_deals_face_up(rules: Rules, step: Step) -> bool:
    pack = NamedPiles((len(rules.group_of),))
    return all(
        isinstance(part, If | ForEach | Repeat | SetValue)
        or (isinstance(part, Deal | Fill) and not part.face_down)
        or (isinstance(part, TransferSome) and part.portion.piles == pack and part.side != "down")
        for part in parts_of(step)
        if isinstance(part, Step)
    )


def _changed(rules: Rules, group: Group, adding: bool) -> bool:
    footprint = footprint_of(_steps(rules), rules.bounds)
    return bool((footprint.adds_to if adding else footprint.disturbs) & {*group.piles})


def _steps(rules: Rules) -> Iterator[Step]:
    yield from (step for rule in rules.moves for step in rule.steps)
    yield from (step for reaction in rules.reactions for step in reaction.steps)


def is_closed(rules: Rules, group: Group) -> bool:
    """Whether a player might expect to move cards there, and no rule of the game's own does so."""
    moves = (rule for rule in rules.moves if rule.kind is MoveKind.MOVE and not rule.call)
    plays = group.kind is Kind.TABLEAU and any(gives(rules, rule, group) for rule in moves)
    return plays and not takes_by_other_rules(rules, group)


def may_empty(rules: Rules, group: Group) -> bool:
    """Where a pile would only begin again as it began, a plugin's move is left to say the rest."""
    begun = tuple((each.rank,) for each in sorted(group.starters))
    if begun and group.space == Space(begun):
        rules = replace(rules, moves=tuple(rule for rule in rules.moves if not rule.call))
    return loses_cards(rules, group)
