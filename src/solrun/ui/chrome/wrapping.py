"""Fitting words to a width. Tk would break Japanese only at spaces, or else before a full stop."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Callable, Iterator

# A word, or one wide character, with the punctuation that may not begin a line.
_UNBREAKABLE = re.compile(
    r"[「（]*(?:[^ \u2e80-\uffff]+|.)[、。：）」ーっゃゅょッャュョァィゥェォ]* *"
)


def lines_of(words: str, measure: Callable[[str], int], room: int, used: int = 0) -> Iterator[str]:
    """`room` is a line's width, of which the first has already `used` some."""
    line = ""
    for unbroken in _UNBREAKABLE.findall(words):
        for piece in [unbroken] if measure(unbroken) <= room else unbroken:
            if used and used + measure(piece.rstrip()) > room:
                yield line.rstrip()
                line, used = "", 0
            line, used = line + piece, used + measure(piece)
    yield line


def shortened(words: str, measure: Callable[[str], int], room: int) -> str:
    if measure(words) <= room:
        return words
    fitting = bisect(range(len(words)), room, key=lambda end: measure(words[:end] + "…"))
    return words[: max(1, fitting - 1)].rstrip() + "…"
