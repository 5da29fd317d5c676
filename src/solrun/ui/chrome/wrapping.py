"""Fitting words to a width. Tk would break Japanese only at spaces, or else before a full stop."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Callable, Iterator

# A word, or one wide character, with the punctuation that may not begin a line.
# It is left to be compiled at its first use, since that would delay the start.
_UNBREAKABLE = r"[「（]*(?:[^ \u2e80-\uffff]+|.)[、。：）」ーっゃゅょッャュョァィゥェォ]* *"


def lines_of(words: str, measure: Callable[[str], int], room: int, used: int = 0) -> Iterator[str]:
    """`room` is a line's width, of which the first has already `used` some."""
    line = ""
    for unbroken in re.findall(_UNBREAKABLE, words):
        for piece in [unbroken] if measure(unbroken) <= room else unbroken:
            if used and used + measure(piece.rstrip()) > room:
                yield line.rstrip()
                line, used = "", 0
            line, used = line + piece, used + measure(piece)
    yield line


def wrapped(words: str, measure: Callable[[str], int], room: int) -> str:
    """The words with their own line ends, and more wherever they are needed."""
    return "\n".join(line for each in words.split("\n") for line in lines_of(each, measure, room))


def shortened(words: str, measure: Callable[[str], int], room: int) -> str:
    if measure(words) <= room:
        return words
    fitting = bisect(range(len(words)), room, key=lambda end: measure(words[:end] + "…"))
    return words[: max(1, fitting - 1)].rstrip() + "…"
