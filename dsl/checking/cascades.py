"""Leaves out the faults that may only follow from others."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from solrun.core import Kind

from ..diagnostics import Diagnostic
from ..syntax.statements import PACK_WORDS, Line, Source

_GROUPS = {kind.value for kind in Kind}
_PACK = {*PACK_WORDS}
_DEAL = {*_PACK, *_GROUPS, "deal", "start"}
# A fault of each of these kinds rests on the lines that begin with these words.
_RESTS_ON = {
    "deal.too_many": _DEAL,
    "deal.too_few": {*_DEAL, "setup"},
    "deal.no_starter": {*_PACK, *_GROUPS, "start"},
    "deck.no_such_rank": _PACK,
    "deck.microsoft": _PACK,
    "number.no_such_pile": _GROUPS,
    "number.no_such_line": {*_GROUPS, "shape"},
    "stock.needs_group": {*_GROUPS, "turn"},
    "rule.nothing_removed": {"remove", "then"},
    "rule.no_win": {"foundation", "win", "finish"},
    "build.no_run": {"build", "move"},
}
_RESTS_ON_ITS_BLOCK = {
    "deal.list_length": _GROUPS,
    "shape.misfit": _GROUPS,
    "rule.stray_otherwise": {"if", "otherwise", "then"},
}
_UNKNOWN_NAMES = {"name.unknown", "name.unknown_group", "name.unknown_value", "plugin.not_used"}
_UNKNOWN_NAMES |= {"extends.nothing_to_drop", "definition.unknown"}
_DECLARING = {*_GROUPS, "remember", "use", "action", "define", "turn", "remove", ""}


class _Doubt(NamedTuple):
    """A line whose meaning is unknown, and the line at the margin that it stands under."""

    line: Line
    block: Line

    def may_be(self, words: set[str]) -> bool:
        if self.line.meant:
            return self.line.meant in words
        return self.line is self.block or bool(words - _GROUPS - _PACK - {"win", "finish"})

    def may_declare(self, name: str) -> bool:
        line = self.line
        if line.is_read or line.meant not in _DECLARING:
            return False
        is_implied = name in _GROUPS and (line.meant in ("turn", "remove") or not line.meant)
        return is_implied or any(word.text == name for word in line.words)


def without_cascades(
    faults: list[Diagnostic], files: list[tuple[Source, list[Line]]], lacks_parent: bool
) -> Iterator[Diagnostic]:
    """Of the faults found in lowering, those that stand whatever the faulty lines should say."""
    lines = {
        (source.file, number): _Doubt(line, block)
        for source, blocks in files
        for block in blocks
        for line in block.walk()
        for number in {word.line for word in line.words} or {-id(line)}
    }
    found = [(fault, lines.get(fault.place[:2])) for fault in faults]
    doubts = [each for each in lines.values() if each.line.is_doubtful]
    doubts += [at for fault, at in found if at and fault.code not in _RESTS_ON]
    for fault, at in found:
        others = [doubt for doubt in doubts if doubt is not at]
        near = [doubt for doubt in others if at and doubt.block is at.block]
        if fault.code in _UNKNOWN_NAMES:
            name = str(fault.details.get("name") or fault.details.get("word"))
            follows = lacks_parent or any(doubt.may_declare(name) for doubt in others)
        elif words := _RESTS_ON.get(fault.code):
            follows = lacks_parent or any(doubt.may_be(words) for doubt in others)
        elif words := _RESTS_ON_ITS_BLOCK.get(fault.code):
            follows = lacks_parent or any(doubt.may_be(words) for doubt in near)
        else:
            follows = fault.code == "rule.no_steps" and bool(at and at.line.children)
        is_mended = at and at.line.is_faulty and fault.code not in _RESTS_ON
        if not follows and not is_mended:
            yield fault
