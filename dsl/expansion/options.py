"""The `option` lines of a file and its parents, and the player's choices among their values."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from solrun.core import (
    LANGUAGES,
    Choices,
    Kind,
    Option,
    OptionValue,
    Phrase,
    Place,
    RulesError,
    Text,
    listing,
)

from ..diagnostics import Diagnostic, Fault, FaultyRules, nearest
from ..faults import Faults
from ..limits import MOST, beyond
from ..lowering.about import choices_in
from ..lowering.deck import SUIT_WORDS
from ..lowering.readings import allow_only, phrase
from ..syntax.statements import Statement
from ..syntax.tokens import value_of
from .words import say

BUILT_IN_NAMES = frozenset(
    (*Kind, *SUIT_WORDS, "red", "black", "pack", "card", "cards", "source", "target", "partner")
)


@dataclass(frozen=True)
class Declared:
    """An option as its last `option` line has it. `known` has its parents' values too."""

    name: str
    values: tuple[OptionValue, ...]
    known: tuple[OptionValue, ...]
    labels: Mapping[OptionValue | None, Text]
    place: Place

    @property
    def default(self) -> OptionValue:
        return self.values[0]

    @property
    def is_switch(self) -> bool:
        return set(self.known) <= {"yes", "no"}

    def offered(self, chosen: OptionValue) -> Option:
        label = self.labels.get(None) or _usual_words("name", self.name)
        labels = (self.labels.get(value) or _usual_words("value", value) for value in self.values)
        return Option(self.name, self.values, chosen, label, tuple(labels))


def _usual_words(kind: str, word: OptionValue) -> Text:
    if f"{kind}.{word}" in say.entries():
        return say(f"{kind}.{word}")
    return Phrase(str(word).replace("_", " ").replace("-", " ").capitalize())


def declare(
    options: dict[str, Declared], lines: list[Statement], taken: frozenset[str], faults: Faults
) -> None:
    """Add one file's options to those of its parents. `taken` are its names for other things."""
    seen: dict[str, Statement] = {}
    for line in lines:
        with faults.caught():
            token = line.parts[line.kind == "drop"]
            name, old = str(token), options.get(token)
            if (earlier := seen.setdefault(name, line)) is not line:
                cause = say("option.twice", name=name, line=earlier.place.line)
                raise Fault(line.at(token), cause, say("repair.keep_one"))
            if line.kind == "drop":
                if not old:
                    cause = say("option.unknown", name=name)
                    raise Fault(line.at(token), cause, nearest(name, options))
                options[name] = replace(old, values=old.values[:1])
            elif name in taken or name in BUILT_IN_NAMES:
                raise Fault(line.at(token), say("option.taken", name=name), say("repair.rename"))
            else:
                options[name] = _declared(line, old, faults)
        if len(options) > MOST["options"]:
            raise FaultyRules([beyond("options", line.place)])


def _declared(line: Statement, old: Declared | None, faults: Faults) -> Declared:
    name, *tokens = line.parts
    if len(tokens) > MOST["values"]:
        raise FaultyRules([beyond("values", line.place)])
    values: list[OptionValue] = []
    for token in tokens:
        if value_of(token) in values:
            cause = say("option.value_twice", value=token)
            faults.append(Diagnostic(line.at(token), cause, say("repair.keep_one")))
        else:
            values.append(value_of(token))
    known = tuple(dict.fromkeys((*values, *(old.known if old else ()))))
    option = Declared(str(name), tuple(values), known, old.labels if old else {}, line.place)
    return replace(option, labels={**option.labels, **_labels(line, option, faults)})


def _labels(line: Statement, option: Declared, faults: Faults) -> dict[OptionValue | None, Text]:
    from lark import Tree

    allow_only(line, ("label", "value_label"), faults)
    lines: dict[OptionValue | None, list[Statement]] = {}
    for each in line.children:
        if each.kind == "label":
            lines.setdefault(None, []).append(each)
        elif each.kind == "value_label":
            token, *parts = each.parts
            if value_of(token) not in option.known:
                faults.append(no_such_value(option, token, each.at(token)))
            label = replace(each, tree=Tree("label", parts))
            lines.setdefault(value_of(token), []).append(label)
    labels: dict[OptionValue | None, Text] = {}
    for value, said in lines.items():
        if words := phrase(said, "label", faults):
            kind, word = ("name", option.name) if value is None else ("value", value)
            # A language that the file leaves out keeps the built-in word, if there is one.
            usual = _usual_words(kind, word)
            labels[value] = Phrase(words.en or usual.render("en"), words.ja or _japanese(usual))
    return labels


def _japanese(usual: Text) -> str:
    return usual.ja if isinstance(usual, Phrase) else usual.render("ja")


def no_such_value(option: Declared, word: str, place: Place) -> Diagnostic:
    cause = say("option.no_such_value", name=option.name, value=word)
    values = listing((f"`{value}`" for value in option.known), "or")
    near = None if word.isdigit() else nearest(word, map(str, option.known))
    return Diagnostic(place, cause, near or say("repair.values", values=values))


def faults_of_named_variants(heading: Statement, offered: list[Declared]) -> Iterator[Diagnostic]:
    options = {option.name: replace(option, known=option.values) for option in offered}
    for line in (line for line in heading.children if line.kind == "named_variant"):
        for name, value in choices_in(line):
            if name not in options:
                cause = say("option.unknown", name=name)
                yield Diagnostic(line.at(name), cause, nearest(name, options))
            elif value_of(value) not in options[name].values:
                yield no_such_value(options[name], value, line.at(value))


def chosen_values(offered: Iterable[Declared], choices: Choices) -> dict[str, OptionValue]:
    """The choices as the file spells them. They may be typed text, or labels in either language."""
    options = [each.offered(each.default) for each in offered]
    chosen = {}
    for typed_name, typed in choices.items():
        names = [(each.name, each.label) for each in options]
        if (index := _index_of(typed_name, names)) is None:
            listed = listing([each.name for each in options], "and")
            key = "choice.unknown" if options else "choice.none"
            raise RulesError(say(key, name=_shown(typed_name), names=listed))
        option = options[index]
        value = ("no", "yes")[typed] if isinstance(typed, bool) else typed
        index = _index_of(value, list(zip(option.values, option.value_labels, strict=True)))
        if index is None:
            values = listing(option.values, "or")
            raise RulesError(
                say("choice.bad", name=option.name, value=_shown(typed), values=values)
            )
        chosen[option.name] = option.values[index]
    return chosen


def _index_of(
    typed: object, known: list[tuple[OptionValue, Text]] | list[tuple[str, Text]]
) -> int | None:
    spellings = [(str(word), n) for n, (word, _) in enumerate(known)]
    spellings += [
        (label.render(tongue), n) for n, (_, label) in enumerate(known) for tongue in LANGUAGES
    ]
    wanted = _folded(str(typed))
    return next((n for spelling, n in spellings if _folded(spelling) == wanted), None)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()


def _shown(typed: object) -> str:
    text = "".join(letter if letter.isprintable() else "\ufffd" for letter in str(typed)[:41])
    return text if len(text) <= 40 else f"{text[:40]}…"
