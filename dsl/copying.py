"""A sound game's text again, in forms that need no other file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from pathlib import Path

from solrun.core import LANGUAGES, Choices

from .diagnostics import say
from .expansion.options import chosen_values
from .expansion.variants import Variants
from .family import Family, FindParent
from .lowering.scores import is_score_line, score_lines
from .syntax.outline import outline
from .syntax.statements import Line, Source, Statement
from .syntax.tokens import Word

_INDENT = "    "


def standing_alone(path: Path, find_parent: FindParent) -> str:
    """The file with its parents below it, line for line, so that it is the very same game."""
    family = Family(path, find_parent, None)
    # Games that already share a file share their rows.
    texts = {id(source.lines): list(source.lines) for source, _ in family.files}
    for ((child, _), (parent, lines)), name in zip(
        pairwise(family.files), family.parent_names, strict=True
    ):
        rows, title = texts[id(child.lines)], parent.text_of(lines[0].words[1:2])
        rows[name.line - 1] = _replaced(rows[name.line - 1], name, title)
    margins = {id(source.lines): lines[0].blank for source, lines in family.files}
    files = [
        "\n".join(row.removeprefix(margins[key]) for row in rows).strip("\n")
        for key, rows in texts.items()
    ]
    note = "".join(f"# {say('copy.parent').render(language)}\n" for language in LANGUAGES)
    return f"\n\n{note}".join(files) + "\n"


def written_out(path: Path, find_parent: FindParent, options: Choices) -> str | None:
    """The lines in force under one choice of options, as if one hand had written them.

    This reads better than `standing_alone`, but need not be the same game, since a few
    lines mean something else once they are no longer inherited. So the caller must compare.
    None for a game that extends no other.
    """
    variants = Variants(Family(path, find_parent, None))
    if len(variants.files) == 1:
        return None
    statements = variants.under(chosen_values(variants.offered, options)).written
    scores = set(map(id, score_lines(statements, variants.file_names)))
    kept = [each for each in statements if id(each) in scores or not is_score_line(each)]
    topics = groupby(kept, key=lambda each: "score" if is_score_line(each) else id(each))
    blocks = ("\n".join(row for each in topic for row in _block(each, 0)) for _, topic in topics)
    return "\n\n".join(blocks) + "\n"


def _block(statement: Statement, depth: int) -> Iterator[str]:
    source, words = statement.source, statement.words
    above = (row.strip() for row in reversed(source.lines[: words[0].line - 1]))
    comments = reversed(list(takewhile(lambda row: row.startswith(("#", "＃")), above)))
    yield from (_INDENT * depth + comment for comment in comments)
    line = _INDENT * depth
    for before, word in pairwise([words[0], *(words[:2] if statement.kind == "game" else words)]):
        typed = source.text_of([word])
        is_filled_in = word.kind != "MARK" and typed.startswith(("(", "（"))
        line += " " * (word.line > before.line or word.start > before.end)
        line += word.text if is_filled_in else typed
    yield line
    for child in statement.children:
        yield from _block(child, depth + 1)


def retitled(text: str, title: str, about: list[str]) -> str:
    """With another title, and `about` in place of the names and prose under the heading."""
    rows = text.split("\n")
    heading = outline(Source("", rows), [])[0]
    kept = [line for line in heading.children if line.first_word in ("family", "decided")]
    about = [*(Source("", rows).text_of(line.words) for line in kept), *about]
    first, last = heading.words[-1].line, max(w.line for e in heading.walk() for w in e.words)
    rows[first:last] = [_INDENT + line for line in about]
    old = heading.words[1]
    rows[old.line - 1] = _replaced(rows[old.line - 1], old, quoted(title))
    return "\n".join(rows)


def says_the_same(one: str, other: str) -> bool:
    """Whether two texts differ only in their comments and spacing."""
    ours, theirs = (outline(Source("", text.split("\n")), []) for text in (one, other))
    return _said(ours) == _said(theirs)


def _said(lines: list[Line]) -> list[object]:
    return [([word.text for word in line.words], _said(line.children)) for line in lines]


def quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def _replaced(row: str, word: Word, new: str) -> str:
    return row[: word.start] + new + row[word.end :]
