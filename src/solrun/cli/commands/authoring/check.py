"""`solrun check`: every fault of some games, and the rules that play never uses."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from solrun.core import Choices, Place, RulesError
from solrun.dsl import Coverage, Diagnostic, coverage

from ....library import Library
from ... import console as common
from ...console import Console
from ...context import Context
from ...parsing import Parser
from ...starting import add_options
from ...wildcards import with_wildcards_expanded
from . import say
from .files import files_under


class _Checked(NamedTuple):
    file: str
    diagnostics: list[Diagnostic]
    coverage: Coverage | None = None


def declare(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="+", help=parser.about(say("check.file")))
    add_options(parser)
    parser.add_argument("--json", action="store_true", help=parser.about(common.say("option.json")))
    parser.add_argument("--coverage", action="store_true", help=parser.about(say("check.coverage")))


def run(given: Namespace, context: Context) -> int:
    console, names = context.console, []
    for name in with_wildcards_expanded(given.file):
        names += list(map(str, files_under(Path(name), ".sol"))) if Path(name).is_dir() else [name]
    results: list[_Checked] = []
    # A parent's fault is found again in each of its children.
    shown: dict[Diagnostic, None] = {}
    for name in dict.fromkeys(names):
        results.append(
            result := _checked(name, context.library, dict(given.option), given.coverage)
        )
        if not given.json:
            _show(console, result, [each for each in result.diagnostics if each not in shown])
        shown |= dict.fromkeys(result.diagnostics)
    counts = Counter(each.severity for each in shown)
    if given.json:
        console.show_json([_as_data(result, console.language) for result in results])
    elif shown:
        errors = say("check.errors", count=counts["error"])
        warnings = say("check.warnings", count=counts["warning"])
        console.show(say("check.found", count=len(results), errors=errors, warnings=warnings))
    else:
        console.show(say("check.clean", count=len(results)))
    return int(counts["error"] > 0)


def _checked(name: str, library: Library, options: Choices, wants_coverage: bool) -> _Checked:
    try:
        path = library.find(name)
    except RulesError as error:
        return _Checked(name, [Diagnostic(Place(name, 1), error.reason)])
    diagnostics = library.check(path, playouts=True, options=options or None)
    if not wants_coverage or any(each.severity == "error" for each in diagnostics):
        return _Checked(str(path), diagnostics)
    return _Checked(str(path), diagnostics, coverage(library.read(path, options=options)))


def _show(console: Console, result: _Checked, diagnostics: list[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        console.show(diagnostic, end="\n\n")
    if result.coverage:
        deals, moves, rules, unused = result.coverage
        for rule, place in unused:
            console.show(say("check.unused", file=place.file, line=place.line, rule=rule))
        used = rules - len(unused)
        totals = {"used": used, "rules": rules, "moves": moves, "count": deals}
        console.show(say("check.used", file=result.file, **totals), end="\n\n")


def _as_data(result: _Checked, language: str) -> dict[str, Any]:
    data: dict[str, Any] = {"file": result.file}
    data["diagnostics"] = [
        {
            "severity": each.severity,
            **_place_data(each.place),
            "cause": each.cause.render(language),
            "repair": each.repair and each.repair.render(language),
        }
        for each in result.diagnostics
    ]
    if result.coverage:
        unused = [{"rule": rule, **_place_data(place)} for rule, place in result.coverage.unused]
        data["coverage"] = {**result.coverage._asdict(), "unused": unused}
    return data


def _place_data(place: Place) -> dict[str, Any]:
    return {"file": place.file, "line": place.line, "column": place.column, "length": place.length}
