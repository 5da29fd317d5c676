"""The commands. To add one, write its module, name it here, and give it a `summary` message."""

from __future__ import annotations

from argparse import Namespace
from importlib import import_module
from typing import Protocol, cast

from solrun.core import Text

from ..console import Console, say
from ..context import Context
from ..parsing import Parser

# Each command's module, which is imported only when the command runs.
COMMANDS = {
    "play": ".play",
    "list": ".list_games",
    "rules": ".rules",
    "render": ".render",
    "replay": ".replay",
    "solve": ".solve",
    "hint": ".hint",
    "train": ".train",
    "odds": ".odds",
    "plugins": ".plugins",
    "new": ".authoring.new",
    "check": ".authoring.check",
    "fmt": ".authoring.fmt",
    "test": ".authoring.test",
    "export": ".authoring.export",
    "add": ".authoring.add",
    "lsp": ".authoring.lsp",
}


class Command(Protocol):
    def declare(self, parser: Parser) -> None: ...

    def run(self, given: Namespace, context: Context) -> int:
        """The exit status. A `SolrunError` is shown and exits 1, and a `UsageError` exits 2."""


def parser_of(name: str, console: Console | None = None) -> Parser:
    """Give a console if the parser is to show its help."""
    parser = Parser(name, console)
    _command_named(name).declare(parser)
    return parser


def run_command(name: str, given: Namespace, context: Context) -> int:
    return _command_named(name).run(given, context)


def _command_named(name: str) -> Command:
    return cast(Command, import_module(COMMANDS[name], __package__))


def summary_of(name: str) -> Text:
    return say(f"summary.{name}")
