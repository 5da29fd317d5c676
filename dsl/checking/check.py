"""All that is wrong with one file, under each choice of its options."""

from __future__ import annotations

from dataclasses import replace
from math import prod
from pathlib import Path

from solrun.core import Choices, Game, Place, Registry, RulesError, arrange, work_of

from ..diagnostics import Diagnostic, FaultyRules, say
from ..expansion.combinations import Changes, every_combination
from ..expansion.options import Declared, chosen_values
from ..expansion.variants import Variants
from ..expansion.words import say as expansion_say
from ..family import Family, FindParent
from ..faults import any_beyond, within_limit
from ..limits import MOST
from ..reader import game_of
from .impossible import impossibilities
from .misread import misread_lines
from .playouts import playout_warnings

# Every pile is compared with every other.
_MOST_PILES_COMPARED = 120
# Every combination of options is tried if there are no more than this: as a file is typed, and
# when there is time for playouts.
_FEW_WHILE_TYPING, _FEW = 4, 48
# The steps in a move, added up over the choices that are dealt, and over those that are played.
_MOST_WORK_DEALT, _MOST_WORK_PLAYED = 2 * MOST["work"], 100_000


def check(
    path: Path,
    registry: Registry,
    find_parent: FindParent,
    *,
    text: str | None = None,
    playouts: bool = False,
    options: Choices | None = None,
) -> list[Diagnostic]:
    """Errors and warnings in the order of their lines. `text` stands in for the file's contents.

    Only a game without errors has warnings. With `options`, no other choice is tried.
    """
    try:
        variants = Variants(Family(path, find_parent, text), is_typing=not (playouts or options))
        checker = _Checker(variants, registry, playouts)
        found = checker.one_choice(options) if options else checker.many_choices()
    except FaultyRules as error:
        return list(error.diagnostics)
    except RulesError as error:
        return [Diagnostic(Place(str(path), 1), error.reason)]
    errors = [each for each in found if each.severity == "error"]
    return list(within_limit(errors).diagnostics if errors else FaultyRules(found).diagnostics)


class _Checker:
    def __init__(self, variants: Variants, registry: Registry, playouts: bool) -> None:
        self.variants, self.registry, self.playouts = variants, registry, playouts
        self._asked: Changes = {}
        self._work = 0
        self._found: dict[tuple[int, bool], list[Diagnostic]] = {}

    def one_choice(self, options: Choices) -> list[Diagnostic]:
        self._asked = changes = chosen_values(self.variants.offered, options)
        return list(map(self.variants.under(changes).blamed, self._faults(changes, self.playouts)))

    def many_choices(self) -> list[Diagnostic]:
        variants, usual = self.variants, self._faults({}, self.playouts)
        if _ends_checking(usual):
            return usual
        if not variants.declared:
            return usual + self._idle()
        found = {_identity(each): each for each in usual}
        for changes, plays in self._trials():
            faults = self._faults(changes, plays)
            for fault in faults:
                if _identity(fault) not in found:
                    found[_identity(fault)] = self._blamed(fault, changes, plays)
            if _ends_checking(faults) or len(found) > MOST["errors"] or self._is_spent:
                break
        # A condition that names an option is meant to fail under some of its values.
        return self._idle() + [
            each
            for each in found.values()
            if each.code != "impossible.condition" or not variants.is_tested_at(each.place)
        ]

    def _trials(self) -> list[tuple[Changes, bool]]:
        """The choices other than the usual one, and whether to play each."""
        variants = self.variants
        names = {option.name for option in variants.offered}
        covering = [{n: v for n, v in each.items() if n in names} for each in variants.covering]
        # Playouts are slow, so only the second values get them.
        trials = {
            frozenset(each.items()): (each, self.playouts and each == covering[1])
            for each in covering[1:]
        }
        few = min(_FEW if self.playouts else _FEW_WHILE_TYPING, variants.affordable)
        if prod(len(option.values) for option in variants.offered) <= few:
            for changes in every_combination(variants.offered):
                trials.setdefault(frozenset(changes.items()), (changes, False))
        return [trial for key, trial in trials.items() if key]

    def _faults(self, changes: Changes, plays: bool) -> list[Diagnostic]:
        variant = self.variants.under(changes)
        if (key := (id(variant), plays)) not in self._found:
            try:
                game = game_of(self.variants, changes, self.registry)
                self._work += work_of(game.rules)
                plays &= changes == self._asked or self._work <= _MOST_WORK_PLAYED
                self._found[key] = []
                if self._warns(changes):
                    self._found[key] += _warnings(game, plays)
                    self._found[key] += misread_lines(variant.statements, game.rules)
            except FaultyRules as error:
                self._found[key] = list(error.diagnostics)
        return self._found[key]

    @property
    def _is_spent(self) -> bool:
        return self._work > _MOST_WORK_DEALT

    def _warns(self, changes: Changes) -> bool:
        """Warnings take as long to find as errors, so while typing only one choice has them."""
        return self.playouts or changes == self._asked

    def _blamed(self, fault: Diagnostic, changes: Changes, plays: bool) -> Diagnostic:
        """The fault with just the choices that it needs."""
        plays &= fault.code.startswith("playout.") and fault.severity == "warning"
        for name in list(changes):
            fewer = {key: value for key, value in changes.items() if key != name}
            if (
                fewer
                and len(self._found) < min(_FEW, self.variants.affordable)
                and not self._is_spent
            ):
                same = [e for e in self._faults(fewer, plays) if _identity(e) == _identity(fault)]
                changes, fault = (fewer, same[0]) if same else (changes, fault)
        fault = self.variants.under(changes).blamed(fault)
        if fault.severity == "error" and not any(map(self.variants.is_named_by_file, changes)):
            # A parent may gain an option that suits no child, and the child is no worse for it.
            repair = expansion_say("repair.drop_option", name=next(iter(changes)))
            return replace(fault, repair=repair, severity="warning")
        return fault

    def _is_idle(self, option: Declared) -> bool:
        """While typing, any line that names the option is taken to depend on it."""
        if self.playouts:
            return not self.variants.matters(option)
        return not any(option.name in file.words for file in self.variants.files)

    def _idle(self) -> list[Diagnostic]:
        variants, words = self.variants, expansion_say
        idle = [
            (
                each.place,
                words("option.idle", name=each.name),
                words("repair.use_option", name=each.name),
            )
            for each in variants.choosable
            if variants.is_own(each) and self._is_idle(each)
        ]
        idle += [
            (place, words("option.never_chosen"), words("repair.never_chosen"))
            for place in variants.never_chosen()
        ]
        idle += [
            (place, words("definition.unused", name=name), words("repair.unused"))
            for name, place in variants.unused_definitions()
        ]
        return [Diagnostic(*each, severity="warning") for each in idle]


def _identity(fault: Diagnostic) -> tuple[Place, str]:
    return fault.place, fault.code


def _ends_checking(faults: list[Diagnostic]) -> bool:
    """These are slow to find, and once is enough."""
    return any_beyond(faults) or any(each.code == "playout.never_settles" for each in faults)


def _warnings(game: Game, playouts: bool) -> list[Diagnostic]:
    warnings = list(impossibilities(game))
    if playouts:
        # A game that is known to be impossible is likely to be stuck for the same reason.
        found = playout_warnings(game)
        warnings += [each for each in found if not warnings or each.code != "playout.stuck"]
    return warnings + _overlaps(game)


def _overlaps(game: Game) -> list[Diagnostic]:
    """One for each line of the layout that is at fault."""
    if not game.rules.layout.placements or len(game.piles) > _MOST_PILES_COMPARED:
        return []
    found: dict[Place, Diagnostic] = {}
    for one, other, place in arrange(game.rules).overlaps():
        if place and place not in found:
            cause = say("layout.overlap", one=_name(game, one), other=_name(game, other))
            found[place] = Diagnostic(place, cause, say("repair.overlap"), "warning")
    return list(found.values())


def _name(game: Game, pile: int) -> str:
    group, number = game.piles[pile][:2]
    return f"`{group.name} {number}`" if group.count > 1 else f"`{group.name}`"
