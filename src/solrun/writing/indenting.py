"""Indenting new lines as the file already does: by tabs, or by any spaces, full-width ones too."""

from __future__ import annotations

import re

from solrun.core import Kind

_USUAL_STEP = "    "
_FIRST_LEVEL = re.compile(r"(?m)^[^\s#＃].*\n([^\S\n]+)(?=[^\s#＃])")
# Lines that nearly always have others under them.
_OPENS_BLOCK = re.compile(rf"(?i)(?:{'|'.join(Kind)}|layout|action|whenever|\s*if|\s*otherwise)\b")


class Indenting:
    """`step` is one level: that by which most of the text's blocks begin."""

    def __init__(self, text: str) -> None:
        steps = sorted(_FIRST_LEVEL.findall(text), key=len)
        self.step: str = max(steps, key=steps.count, default=_USUAL_STEP)

    def after(self, line: str) -> str:
        """What the next line begins with."""
        return line.removesuffix(line.lstrip()) + self.step * bool(_OPENS_BLOCK.match(line))

    def is_whole_steps(self, words: str) -> bool:
        return bool(words) and not words.replace(self.step, "")

    def shifted(self, lines: str, way: int) -> str:
        """By a level more (1) or less (-1)."""
        if way > 0:
            return re.sub("(?m)^", self.step, lines)
        return re.sub(rf"(?m)^(\t|[^\S\n]{{1,{len(self.step)}}})", "", lines)
