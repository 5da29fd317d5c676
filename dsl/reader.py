"""From a `.sol` file, and those that it extends, to the rule model."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import NamedTuple

from solrun.core import About, Choices, Game, Option, Registry, RulesError

from .checking.failures import failure_in_play
from .checking.work import work_fault
from .diagnostics import FaultyRules
from .expansion.combinations import Changes
from .expansion.options import chosen_values, faults_of_named_variants
from .expansion.variant import Variant
from .expansion.variants import Variants
from .family import Family, FindParent
from .faults import Faults
from .lowering.about import lower_about
from .lowering.deck import lower_deck
from .lowering.game import lower_game
from .syntax.statements import PACK_WORDS

_HEADING_WORDS = ("game", *PACK_WORDS, "use")


class Heading(NamedTuple):
    """What a list of games shows, which is much quicker to read than the rules."""

    about: About
    packs: int
    plugins: tuple[str, ...]
    options: tuple[Option, ...] = ()
    # Its own file, and then those that it extends.
    files: tuple[str, ...] = ()


def read_game(
    path: Path,
    registry: Registry,
    find_parent: FindParent,
    text: str | None = None,
    options: Choices | None = None,
) -> Game:
    """`text` stands in for the file's contents. Raises `FaultyRules`, or another `RulesError`."""
    variants = Variants(Family(path, find_parent, text))
    try:
        chosen = chosen_values(variants.offered, options or {})
    except RulesError:
        # A fault in the file may be why the option is missing.
        game_of(variants, {}, registry)
        raise
    try:
        return game_of(variants, chosen, registry)
    except FaultyRules as error:
        raise FaultyRules(
            map(variants.under(chosen).blamed, error.diagnostics)
        ) from error.__cause__


def game_of(variants: Variants, changes: Changes, registry: Registry) -> Game:
    """The game under one choice of options. Raises `FaultyRules`."""
    variant = variants.under(changes)
    statements, files = variant.statements, variants.file_names
    if not variant.is_lowerable:
        raise variant.error()
    try:
        rules = lower_game(Path(files[0]).stem, files, statements, registry)
    except FaultyRules as error:
        raise variant.error(error.diagnostics) from None
    if variant.is_faulty:
        raise variant.error()
    if faults := [*faults_of_named_variants(statements[0], variants.offered)]:
        raise FaultyRules(faults)
    rules = replace(rules, options=variants.options_under(changes), files=variants.family.paths)
    if fault := work_fault(rules, statements[0].place):
        raise FaultyRules([fault])
    game = Game(rules, registry)
    try:
        game.deal(1)
    except RulesError as error:
        raise FaultyRules([failure_in_play(rules, error)]) from error
    return game


def read_heading(path: Path, find_parent: FindParent) -> Heading:
    variants, faults = Variants(Family(path, find_parent, None)), Faults()
    variant = Variant(variants, {}, only=_HEADING_WORDS)
    statements = variant.statements
    about, deck = lower_about(statements[0], faults), lower_deck(statements, faults)
    if faults or variant.is_faulty:
        raise variant.error(faults)
    plugins = tuple(str(each.parts[0]) for each in statements if each.kind == "use")
    options = variants.options_under({})
    return Heading(about, ceil(deck.full_packs), plugins, options, variants.family.paths)
