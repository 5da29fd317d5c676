"""The `.sol` language: reading a file into the rule model, and putting rules into words.

Each name loads when it is first wanted, since a game whose rules are cached needs hardly any.
"""

from typing import TYPE_CHECKING

from solrun.core import late_names

if TYPE_CHECKING:
    from .checking.check import check
    from .checking.playouts import Coverage, coverage, playout_warnings
    from .copying import quoted, retitled, says_the_same, standing_alone, written_out
    from .cursor import Draft, Opening, Spot
    from .declared import Declaration, Declarations, declarations
    from .diagnostics import Diagnostic, FaultyRules
    from .examples.reading import holds_examples, read_examples
    from .examples.running import Trial, table_of
    from .family import read_source
    from .formatting import formatted
    from .help import (
        Passage,
        Section,
        describe,
        family_name,
        glossary,
        pile_rules,
        rule_for,
        shelf_name,
    )
    from .highlighting import Highlight, highlights
    from .reader import Heading, read_game, read_heading
    from .syntax.cache import keep, recalled
    from .syntax.decoding import decode
    from .titles import read_titles

__all__ = [
    "Coverage",
    "Declaration",
    "Declarations",
    "Diagnostic",
    "Draft",
    "FaultyRules",
    "Heading",
    "Highlight",
    "Opening",
    "Passage",
    "Section",
    "Spot",
    "Trial",
    "check",
    "coverage",
    "declarations",
    "decode",
    "describe",
    "family_name",
    "formatted",
    "glossary",
    "highlights",
    "holds_examples",
    "keep",
    "pile_rules",
    "playout_warnings",
    "quoted",
    "read_examples",
    "read_game",
    "read_heading",
    "read_source",
    "read_titles",
    "recalled",
    "retitled",
    "rule_for",
    "says_the_same",
    "shelf_name",
    "standing_alone",
    "table_of",
    "written_out",
]

_HOMES = {
    ".checking.check": ["check"],
    ".checking.playouts": ["Coverage", "coverage", "playout_warnings"],
    ".copying": ["quoted", "retitled", "says_the_same", "standing_alone", "written_out"],
    ".cursor": ["Draft", "Opening", "Spot"],
    ".declared": ["Declaration", "Declarations", "declarations"],
    ".diagnostics": ["Diagnostic", "FaultyRules"],
    ".examples.reading": ["holds_examples", "read_examples"],
    ".examples.running": ["Trial", "table_of"],
    ".family": ["read_source"],
    ".formatting": ["formatted"],
    ".help": [
        "Passage",
        "Section",
        "rule_for",
        "describe",
        "family_name",
        "glossary",
        "pile_rules",
        "shelf_name",
    ],
    ".highlighting": ["Highlight", "highlights"],
    ".reader": ["Heading", "read_game", "read_heading"],
    ".syntax.cache": ["keep", "recalled"],
    ".syntax.decoding": ["decode"],
    ".titles": ["read_titles"],
}
__getattr__ = late_names(__name__, _HOMES)
