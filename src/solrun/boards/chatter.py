"""What solvers print round a board, which people copy along with it."""

from __future__ import annotations

import re
from itertools import groupby

from solrun.core import PositionError

from .words import say

_CHATTER = re.compile(
    r"[-=]*=[-=]{3,}|\[(START|END) BOARD\]|Solved!|Solution:|Deal:|Info: .*"
    r"|(Move:?|Deal) [a-z0-9].*"
    r"|Minimum Moves Needed.*|This (game is|scan generated) .*|Total number of states .*"
    r"|Solution Type: .*|[A-Z]\w+( [\w()]+)+: \d+"
)


def without_chatter(text: str) -> str:
    """Other lines become comments, so that the board's lines keep their numbers."""
    runs = groupby(text.splitlines(), lambda line: bool(_CHATTER.fullmatch(line.strip())))
    parts = [(is_chatter, list(lines)) for is_chatter, lines in runs]
    boards = [lines for is_chatter, lines in parts if not is_chatter and "".join(lines).strip()]
    if len(boards) > 1:
        raise PositionError(say("several_deals"))
    if len(parts) < 2 or not boards:
        return text
    before = sum(len(lines) for _, lines in parts[: parts.index((False, boards[0]))])
    blank = next(number for number, line in enumerate(boards[0]) if line.strip())
    return "\n".join(["#"] * (before + blank) + boards[0][blank:])
