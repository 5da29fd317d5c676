"""A whole file's statements, lowered in the order in which their names become known."""

from __future__ import annotations

from solrun.core import (
    AllOn,
    Ending,
    If,
    Kind,
    Layout,
    MoveKind,
    MoveRule,
    PluginError,
    Reaction,
    Registry,
    Rules,
    Timing,
)

from ..diagnostics import Diagnostic, Fault, FaultyRules, nearest, say
from ..faults import Faults
from ..inheritance import name_of
from ..limits import MOST, beyond
from ..syntax.statements import Statement
from .about import lower_about
from .conditions import Expressions
from .deck import lower_deck
from .guards import GUARDS
from .layout import lower_layout
from .moves import MOVE_FORMS, check_clauses, lower_move, routes
from .passes import with_limits_renewed, with_passes_counted
from .piles.automatic import automatic_steps, refilling, sending_runs
from .piles.building import lower_building
from .piles.card_count import check_card_count
from .piles.deal import lower_deal
from .piles.groups import declare_groups
from .piles.occasions import OCCASIONS, with_availability, with_occasion
from .piles.short_runs import taking_short_runs
from .piles.stock import STOCK_LINES, stock_moves
from .piles.usual_moves import usual_moves
from .readings import allow_only, phrase
from .scope import Scope
from .scores import lower_scoring
from .steps import STEPS, lower_steps
from .terms import piles_of
from .values import REMEMBERING, lower_value

_TIMINGS = {
    "setup": Timing.SETUP,
    "before": Timing.BEFORE,
    "after": Timing.AFTER,
    "whenever": Timing.AUTOMATIC,
}
_ENDINGS = ("win", "finish", "lose")
_WITH_LINES = (
    "game",
    "group",
    "layout",
    *REMEMBERING,
    *MOVE_FORMS,
    *_TIMINGS,
    *OCCASIONS,
    *_ENDINGS,
)
_GROUP_CLAUSES = {
    **dict.fromkeys(("build", "build_matching", "build_listed", "takes_runs", "lifts"), GUARDS),
    **dict.fromkeys(("space", "space_on", "space_for_runs", "takes_any"), (*GUARDS, "label")),
    **dict.fromkeys(("refill_beside", "closes_up"), ("says",)),
    "refill": ("when", "unless", "says"),
    "available": ("refuse", "says"),
    "only_piles": ("label",),
    "waits": ("refuse", "says"),
}


def lower_game(
    game_id: str, files: tuple[str, ...], statements: list[Statement], registry: Registry
) -> Rules:
    faults = Faults()
    scope = Scope(faults, lower_deck(statements, faults), file=files[0])
    _measure(scope, statements)
    about = lower_about(statements[0], faults)
    for statement in statements:
        if statement.kind not in _WITH_LINES and not statement.kind.startswith("score"):
            allow_only(statement, (), faults)
    _declare(scope, statements, registry)
    blocks = {str(name_of(each)): each for each in statements if each.kind == "group"}
    _lower_groups(scope, statements, blocks)
    scope.blocks = blocks
    moves = _lower_moves(scope, statements)
    reactions = [r for n, b in blocks.items() for r in automatic_steps(scope, b, scope.groups[n])]
    for group in scope.groups.values():
        if line := scope.line_under(group, "send_runs"):
            with faults.caught():
                reactions += sending_runs(scope, line, group)
        if line := scope.line_under(group, "refill_beside"):
            moves, told = refilling(scope, line, group, moves)
            reactions.append(told)
        for line in scope.lines_under(group, "available"):
            moves = with_availability(scope, line, group, moves)
    endings, layout = {}, Layout()
    for line in statements:
        with faults.caught():
            if line.kind in _TIMINGS:
                reactions.append(_reaction(scope, line))
            elif line.kind in OCCASIONS:
                moves, told = with_occasion(scope, line, moves)
                reactions.append(told)
            elif line.kind in _ENDINGS:
                endings[line.kind] = _ending(scope, line)
            elif line.kind == "layout":
                layout = lower_layout(scope, line)
    scoring = lower_scoring(scope, statements, moves, files)
    if not any(line.kind in ("win", "finish") for line in statements):
        with faults.caught():
            endings["win"] = _usual_win(scope, statements[0])
    if len(moves) + len(reactions) > MOST["rules"]:
        faults.append(beyond("rules", statements[0].place))
    faults.stop_if_any()
    rules = Rules(
        game_id,
        about,
        scope.deck,
        tuple(scope.groups.values()),
        tuple(moves),
        tuple(reactions),
        tuple(scope.values),
        win=endings.get("win"),
        finish=endings.get("finish"),
        lose=endings.get("lose"),
        scoring=scoring,
        plugins=tuple((name, plugin.version) for name, plugin in scope.plugins.items()),
        layout=layout,
        files=files,
        sayings=tuple(scope.sayings),
    )
    scope.finished.append(with_passes_counted(with_limits_renewed(rules, statements), statements))
    return scope.finished[0]


def _measure(scope: Scope, statements: list[Statement]) -> None:
    """Refuse a game that is too large before any time is spent on it."""
    piles = 0
    for count, group in enumerate((each for each in statements if each.kind == "group"), 1):
        piles += int(group.parts[1] or 1)
        for limit, reached in ("groups", count), ("piles", piles):
            if reached > MOST[limit]:
                raise FaultyRules([beyond(limit, group.place)])
    forms = [each for each in statements if each.kind in (*MOVE_FORMS, *_TIMINGS, *OCCASIONS)]
    if len(forms) > MOST["forms"]:
        raise FaultyRules([beyond("forms", forms[MOST["forms"]].place)])
    for line in (line for each in statements for line in each.walk()):
        if sum(each.kind in ("when", "unless") for each in line.children) > MOST["conditions"]:
            raise FaultyRules([beyond("conditions", line.place)])
    scope.terms_left = min(2 * MOST["words"], MOST["size"] // max(1, piles))
    if sum(len(line.words) for each in statements for line in each.walk()) > scope.terms_left:
        raise FaultyRules([beyond("size", statements[0].place)])


def _declare(scope: Scope, statements: list[Statement], registry: Registry) -> None:
    declare_groups(scope, statements)
    for line in statements:
        if line.kind in REMEMBERING:
            scope.values.append(lower_value(scope, line))
        elif line.kind == "use":
            name = line.parts[0]
            try:
                scope.plugins[str(name)] = registry.rules_of(str(name))
            except PluginError as error:
                repair = nearest(name, set(registry.names()) - {name})
                scope.failed_plugins[str(name)] = Diagnostic(line.at(name), error.reason, repair)
                scope.faults.append(scope.failed_plugins[str(name)])


def _lower_groups(scope: Scope, statements: list[Statement], blocks: dict[str, Statement]) -> None:
    for name, block in blocks.items():
        scope.groups[name] = lower_deal(scope, block, scope.groups[name])
    check_card_count(scope, statements)
    for name, block in blocks.items():
        scope.groups[name] = lower_building(scope, block, scope.groups[name])
        for line in (line for line in block.children if line.kind not in STOCK_LINES):
            allow_only(line, _GROUP_CLAUSES.get(line.kind, ()), scope.faults)


def _lower_moves(scope: Scope, statements: list[Statement]) -> list[MoveRule]:
    blocks = scope.blocks
    stocks = [r for n, block in blocks.items() for r in stock_moves(scope, block, scope.groups[n])]
    written, replaced = [], set()
    for group in scope.groups.values():
        for line in scope.lines_under(group, "takes_short_runs"):
            with scope.faults.caught():
                written.append(taking_short_runs(scope, line, group))
    for line in (line for line in statements if line.kind in MOVE_FORMS):
        with scope.faults.caught():
            try:
                rule = lower_move(scope, line)
            except Fault:
                check_clauses(scope, line)
                raise
            if rule.action and any(rule.action == each.action for each in stocks):
                raise Fault(
                    line.place, say("stock.action_taken", name=rule.action), say("repair.rename")
                )
            written.append(rule)
            if line.kind == "move" and line.parts[0] is None:
                replaced |= routes(scope, rule)
    rules = usual_moves(scope, replaced) + stocks + written
    return sorted(rules, key=lambda rule: rule.kind is MoveKind.ACTION)


def _reaction(scope: Scope, line: Statement) -> Reaction:
    allow_only(line, (*STEPS, "says"), scope.faults)
    steps = lower_steps(scope, line.children, {})
    if not any(child.kind in STEPS for child in line.children):
        raise Fault(line.place, say("rule.no_steps"), say("repair.indent_steps"))
    if line.kind == "whenever":
        condition = Expressions(scope, line, {}).test(line.parts[0])
        steps = (If(condition, steps, place=line.place),)
    says = phrase(line.children, "says", scope.faults)
    return Reaction(_TIMINGS[line.kind], steps, says, line.place)


def _ending(scope: Scope, line: Statement) -> Ending:
    allow_only(line, ("says",), scope.faults)
    condition = Expressions(scope, line, {}).test(line.parts[0])
    return Ending(condition, phrase(line.children, "says", scope.faults), line.place)


def _usual_win(scope: Scope, heading: Statement) -> Ending:
    groups = [group for group in scope.groups.values() if group.kind is Kind.FOUNDATION]
    if not groups:
        raise Fault(heading.place, say("rule.no_win"), say("repair.win"))
    piles = piles_of(groups)
    return Ending(AllOn(piles), place=groups[0].place)
