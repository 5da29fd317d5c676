"""What a file calls its game, which is known without finding its parent."""

from __future__ import annotations

from pathlib import Path

from solrun.core import About, RulesError

from .diagnostics import Diagnostic
from .family import read_source
from .faults import Faults
from .limits import MOST
from .lowering.about import lower_about
from .syntax.outline import outline
from .syntax.parsing import parse
from .syntax.statements import Source


def read_titles(path: Path) -> About | None:
    """The file's own heading, without what it inherits. None if it has none that can be read."""
    faults: list[Diagnostic] = []
    try:
        source = Source(str(path), read_source(path).split("\n", MOST["lines"]))
        headings = parse(source, outline(source, faults)[:1], frozenset(), faults, only=["game"])
        return lower_about(headings[0], Faults()) if headings else None
    except RulesError:
        return None
