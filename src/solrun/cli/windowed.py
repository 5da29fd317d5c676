"""`solrun-window`, and the standalone program: the same command, for those with no terminal."""

from __future__ import annotations

import sys
from contextlib import redirect_stderr

from . import main as run


def main() -> int:
    """Started from a desktop, it tells in a box of its own why it could not go on."""
    if not _is_from_a_desktop(sys.argv[1:]):
        return run()
    from .console import Transcript

    with redirect_stderr(Transcript()) as said:
        try:
            status = run()
        except Exception:
            from traceback import print_exc

            print_exc()
            status = 1
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status and said.getvalue():
        from solrun.ui import show_last_words

        show_last_words(said.getvalue().strip(), said.english.strip())
    return status


def _is_from_a_desktop(words: list[str]) -> bool:
    """A desktop gives no terminal, and at most a file to open. On Windows it gives no streams."""
    from .commands import COMMANDS

    if sys.stderr is None:
        return True
    is_command = words[1:] or any(word in COMMANDS or word.startswith("-") for word in words)
    return not is_command and not sys.stderr.isatty()
