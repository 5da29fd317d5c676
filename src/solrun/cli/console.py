"""Writing to the terminal: in the user's language, in its encoding, and never a control code."""

from __future__ import annotations

import codecs
import errno
import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO, TextIOWrapper
from typing import TextIO

from solrun.core import Catalogue, render

say = Catalogue("solrun.cli")

WIDTH = 79
# All controls but the line feed, and those that reorder text on the screen.
# The patterns are slow to compile, so that is left until something is written.
_CONTROLS = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_PLAIN_SPELLINGS = dict(zip("♣♦♥♠×–—’‘“”·", "CDHSx--''\"\".", strict=True)) | {"→": "->"}
# A word, or one wide character, with the punctuation that may not begin a line.
_UNBREAKABLE = r" *[「（]*(?:[^ \u2e80-\uffff]+|.)[、。）」ー]*"


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN_SPELLINGS.get(each, "?") for each in missing), error.end


codecs.register_error("solrun.plain", _spell_plainly)


class Transcript(StringIO):
    """A standard error that is kept for a box, in English too, since Tk may lack Japanese."""

    english = ""

    def write(self, words: str, english: str | None = None) -> int:
        self.english += english or words
        return super().write(words)


class Console:
    """Takes a `Text` or a string. Results go to standard output, the rest to standard error."""

    def __init__(self, language: str) -> None:
        self.language = language
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(errors="solrun.plain")

    def words(self, text: object) -> str:
        return _words(text, self.language)

    def show(self, text: object = "", end: str = "\n") -> None:
        _write(sys.stdout, self.words(text) + end)

    def warn(self, text: object) -> None:
        if isinstance(sys.stderr, Transcript):
            sys.stderr.write(self.words(text) + "\n", _words(text, "en") + "\n")
        else:
            _write(sys.stderr, self.words(text) + "\n")

    def show_paragraph(self, text: object, indent: str = "", hanging: str = "") -> None:
        for line in self.words(text).split("\n"):
            for number, part in enumerate(wrapped(line, WIDTH - len(indent + hanging))):
                self.show(indent + hanging * (number > 0) + part)

    def show_columns(self, rows: Iterable[Sequence[object]], indent: str = "") -> None:
        cells = [[self.words(cell).replace("\n", " ") for cell in row] for row in rows]
        widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            padded = (c + " " * (w - width_of(c)) for c, w in zip(row, widths, strict=True))
            self.show((indent + "  ".join(padded)).rstrip())

    def show_json(self, data: object) -> None:
        is_utf8 = codecs.lookup(_encoding()).name == "utf-8"
        text = json.dumps(data, ensure_ascii=not is_utf8, indent=2)
        _write(sys.stdout, re.sub(_CONTROLS, _escape, text) + "\n")


def can_show(text: str) -> bool:
    try:
        text.encode(_encoding())
    except UnicodeEncodeError:
        return False
    return True


def width_of(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def wrapped(text: str, width: int) -> list[str]:
    lines = [""]
    for piece in re.findall(_UNBREAKABLE, text):
        if lines[-1] and width_of(lines[-1] + piece) > width:
            lines.append(piece.lstrip())
        else:
            lines[-1] += piece
    return lines


def _words(text: object, language: str) -> str:
    return re.sub(_CONTROLS, _escape, render(text, language).replace("\t", " "))


def _escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"


def _encoding() -> str:
    return getattr(sys.stdout, "encoding", None) or "utf-8"


def _write(stream: TextIO | None, text: str) -> None:
    # A program started from a Windows shortcut has no streams.
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # That is Windows' word for a pipe whose reader has gone.
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise
