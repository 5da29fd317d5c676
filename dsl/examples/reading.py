"""Reads a `.soltest` file."""

from __future__ import annotations

from pathlib import Path

from solrun.core import JOKER, Place, RulesError

from ..diagnostics import Diagnostic, FaultyRules
from ..family import FindParent, read_source
from ..syntax.outline import outline
from ..syntax.parsing import parse
from ..syntax.statements import Line, Source, Statement
from ..syntax.tokens import Word
from . import say

WITH_MOVES = ("allow", "refuse", "play")


def holds_examples(path: Path) -> bool:
    return path.suffix.lower() == ".soltest"


def read_examples(
    path: Path, find_game: FindParent, text: str | None = None
) -> tuple[Path, list[Statement]]:
    """The file of the game, and its examples. Without `examples for`, it has this file's name."""
    faults: list[Diagnostic] = []
    source = Source(str(path), (read_source(path) if text is None else text).split("\n"))
    lines = outline(source, faults)
    for heading in lines:
        if heading.first_word == "examples":
            _forbid_children(source, heading, faults)
        for line in heading.children:
            _forbid_children(source, line, faults)
            _mark_pile_name(line)
            _quote_moves(source, line)
            _join_jokers(line)
            _check_brackets(source, line, faults)
    statements = parse(source, lines, frozenset(), faults, start="examples_line")
    headings = [each for each in statements if each.kind == "examples_for"]
    faults += [Diagnostic(each.place, say("two_games")) for each in headings[1:]]
    try:
        game = find_game(str(headings[0].parts[0]) if headings else path.stem, path)
    except RulesError as error:
        place = headings[0].place if headings else Place(str(path), 1)
        faults.append(Diagnostic(place, error.reason))
    examples = [each for each in statements if each.kind == "example"]
    if not examples and not faults:
        faults.append(Diagnostic(Place(str(path), 1), say("none")))
    if faults:
        raise FaultyRules(faults)
    return game, examples


def _forbid_children(source: Source, line: Line, faults: list[Diagnostic]) -> None:
    if line.children and line.children[0].words:
        faults.append(Diagnostic(source.place_of(line.children[0].words[0]), say("too_deep")))
    line.children = []


def _mark_pile_name(line: Line) -> None:
    """Before a colon stands a group, even if the game has called it `rest` or `play`."""
    at = int(line.first_word == "expect")
    named = [word for word in line.words[at : at + 3] if word.kind not in ("DIGITS", "RANGE")]
    if [(word.kind, word.text == ":") for word in named[:2]] == [("WORD", False), ("MARK", True)]:
        line.words[line.words.index(named[0])] = named[0]._replace(kind="NAME")


def _quote_moves(source: Source, line: Line) -> None:
    """Moves have a notation of their own, so the grammar takes them as text."""
    if line.first_word not in WITH_MOVES:
        return
    ends = (n for n, word in enumerate(line.words) if (word.kind, word.text) == ("WORD", "because"))
    end = next(ends, len(line.words))
    words = line.words[1:end]
    if words and words[0].kind != "STRING":
        last = max(word.end for word in words if word.line == words[0].line)
        line.words[1:end] = [
            Word("STRING", source.text_of(words), words[0].line, words[0].start, last)
        ]


def _join_jokers(line: Line) -> None:
    """`**` is one card here, though the rules read it as two signs."""
    words: list[Word] = []
    for word in line.words:
        before = words[-1] if words else word
        if before[:2] == word[:2] == ("MARK", "*") and before.end == word.start:
            words[-1] = before._replace(kind="CARD_NAME", text=str(JOKER), end=word.end)
        else:
            words.append(word)
    line.words = words


def _check_brackets(source: Source, line: Line, faults: list[Diagnostic]) -> None:
    """The grammar sees `<` and `>` as signs like any other, so their pairing is checked here."""
    opening = culprit = None
    for before, word in zip([None, *line.words], line.words, strict=False):
        if word.kind == "SIGN":
            if word.text != (">" if opening else "<") or (opening and before is opening):
                culprit = word
                break
            opening = None if opening else word
        elif opening and (word.kind, word.text) == ("MARK", "|"):
            break
    if culprit := culprit or opening:
        faults.append(Diagnostic(source.place_of(culprit), say("brackets")))
        line.words = []
