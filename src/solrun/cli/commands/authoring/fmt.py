"""`solrun fmt`: put files into the one style."""

from __future__ import annotations

import errno
import os
from argparse import Namespace
from pathlib import Path

from solrun.core import SolrunError, cause_of
from solrun.dsl import formatted, read_source
from solrun.storage import write_whole

from ....library import Library
from ...context import Context
from ...parsing import Parser
from ...wildcards import with_wildcards_expanded
from . import say
from .files import files_under

_SUFFIXES = (".sol", ".soltest")


def declare(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="+", help=parser.about(say("fmt.file")))
    parser.add_argument("--check", action="store_true", help=parser.about(say("fmt.check")))


def run(given: Namespace, context: Context) -> int:
    console, paths = context.console, []
    for path in map(Path, with_wildcards_expanded(given.file)):
        paths += files_under(path, *_SUFFIXES) if path.is_dir() else [path]
    status = tidy = 0
    for path in dict.fromkeys(paths):
        try:
            data = _tidy_bytes(path, context.library)
            if data == path.read_bytes():
                tidy += 1
            elif given.check:
                console.show(say("fmt.would_change", path=path))
                status = 1
            else:
                _replace(path.resolve(), data)
                console.show(say("fmt.changed", path=path))
        except SolrunError as error:
            console.warn(error.reason)
            if not given.check and path.exists():
                console.warn(say("fmt.left_alone", path=path))
            status = 1
        except OSError as error:
            console.warn(say("fmt.not_written", path=path, cause=cause_of(error)))
            status = 1
    if tidy:
        console.show(say("fmt.tidy", count=tidy))
    return status


def _tidy_bytes(path: Path, library: Library) -> bytes:
    if path.suffix.lower() not in _SUFFIXES:
        raise SolrunError(say("fmt.other_kind", path=path))
    text = formatted(path, read_source(path), library.plugins, library.find_parent)
    # Git on Windows checks files out with CRLF, and `--check` must pass there too.
    data = path.read_bytes()
    if data.count(b"\r") == data.count(b"\n") > 0:
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8")


def _replace(path: Path, data: bytes) -> None:
    """Afterwards the file is wholly new or wholly old, and has its permissions still."""
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    write_whole(path, [data.decode("utf-8")])
