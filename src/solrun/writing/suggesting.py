"""The words that could stand at a place in a document."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solrun.core import LANGUAGES, Kind, Outcome, Phrase, Text
from solrun.dsl import Declaration, Opening

from .document import Document
from .glossary import meaning_in_line, meaning_of

_RANKS = ("A", "J", "Q", "K")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_BEFORE_LANGUAGE = ("title", "about", "differs", "says", "refuse", "label")
_BEFORE_NEW_NAME = ("called", "action", "family", "any", "every", "no", "each")
# Words that the grammar reads as names, and that have their meaning in an expression.
_EXPRESSION_WORDS = (
    *("card", "cards", "source", "target", "partner", "pack", "pile", "row", "column"),
    *("top", "bottom", "rank", "suit", "color", "value", "number", "size", "count"),
    *("total", "sources", "pass", "wild", "red", "black", *_SUITS),
)


class Suggestion(NamedTuple):
    word: str
    kind: Literal["keyword", "name", "value"]
    help: Text | None = None


def suggestions(document: Document, row: int, column: int) -> list[Suggestion]:
    if not (opening := document.draft.opening(row, column)):
        return []
    found = [
        Suggestion(word, "keyword", meaning_in_line(opening.block, [*opening.words, word][0], word))
        for word in opening.keywords
    ]
    if "NAME" in opening.kinds or opening.words == ["drop", "option"]:
        found = _names(document, opening, row) + found
    if "RANK_NAME" in opening.kinds:
        found += [Suggestion(rank, "value") for rank in _RANKS]
    return list({each.word: each for each in found}.values())


def _names(document: Document, opening: Opening, row: int) -> list[Suggestion]:
    choices = _declared_choices(document, opening, row) or _choices(document, opening)
    if choices is not None:
        return [Suggestion(word, "value") for word in choices]
    lines = {d.name: d.lines for d in reversed(document.declared.each) if _is_operand(d)}
    names = document.draft.names() | set(lines)
    # The line being typed is seldom sound, and the heading alone gives what is inherited.
    others = "\n".join(line for number, line in enumerate(document.lines) if number != row)
    heading = document.lines[document.heading_row()]
    if game := document.game_from(others) or document.game_from(heading):
        names |= {group.name for group in game.rules.groups}
        names |= {name for name in game.context.value_index if name.isidentifier()}
    found = [
        Suggestion(name, "name", Phrase("\n".join(lines[name])) if name in lines else None)
        for name in sorted(names)
    ]
    if "RANK_NAME" in opening.kinds:
        found += [Suggestion(word, "value", meaning_of("", "", word)) for word in _EXPRESSION_WORDS]
    if opening.words == ["expect"]:
        found += [Suggestion(outcome.value, "value") for outcome in Outcome]
    return found


def _declared_choices(document: Document, opening: Opening, row: int) -> tuple[str, ...]:
    """The file's own names or values, where only some of them can stand."""
    each = document.declared.each

    def named(keyword: str) -> tuple[str, ...]:
        return tuple(d.name for d in each if d.keyword == keyword)

    match opening.words:
        case [*_, name, "is" | ":" | "to" | "="] | [*_, name, "is", "not"] if (
            opening.block != "top" or opening.words[0] not in ("option", "remember")
        ):
            return next((d.values for d in each if d.name == name), ())
        case ["label"] if opening.block != "group":
            above = [d for d in each if d.place.file == str(document.path) and d.place.line <= row]
            within = [d for d in above[-1:] if row < d.place.line + len(d.lines)]
            return (*LANGUAGES, *(value for d in within for value in d.values))
        case ["drop", "option"]:
            return named("option")
        case ["option"] if opening.block == "example":
            return named("option")
        case ["do"] | ["then", "do"]:
            return named("define")
        case ["score", *_, "each" | "consecutive"] | ["also", *_, "each" | "consecutive"]:
            return ("deal", "redeal", *named("action"))
    return ()


def _choices(document: Document, opening: Opening) -> tuple[str, ...] | None:
    """The words that fit where the grammar takes any name, but only a few mean anything."""
    match opening.words:
        case [word] if word in _BEFORE_LANGUAGE:
            return LANGUAGES
        case ["label", _]:
            return LANGUAGES
        case ["remember", _, "as", *_]:
            return "card", "rank", "suit"
        case ["option" | "define" | "remember", *words] if ":" not in words:
            return ()
        case ["option" | "remember", *_]:
            return ()
        case ["game", _, "extends"] | ["examples", "for"]:
            beside = {path.stem for path in document.path.parent.glob("*.sol")}
            ids = beside | {entry.id for entry in document.library.entries()}
            return tuple(sorted(ids - {document.path.stem} if opening.words[0] == "game" else ids))
        case ["use"]:
            return tuple(sorted({p for each in document.library.entries() for p in each.plugins}))
        case ["decided", *_]:
            return "luck", "skill"
        case ["suits", *_]:
            return _SUITS
        case ["shuffle", "like"]:
            return ("Microsoft",)
        case [*_, word] if word in _BEFORE_NEW_NAME:
            return ("pile", "card") if opening.words[0] != word != "called" else ()
    return None


def _is_operand(declared: Declaration) -> bool:
    return declared.keyword in (*Kind, "define", "option", "remember")
