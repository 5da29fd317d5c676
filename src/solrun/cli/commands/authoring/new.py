"""`solrun new`: a commented game that plays at once, and examples to test it with."""

from __future__ import annotations

import re
import shlex
import sys
from argparse import Namespace
from pathlib import Path
from unicodedata import normalize

from solrun.core import Catalogue, Phrase, RulesError, SolrunError, Text
from solrun.dsl import decode
from solrun.storage import is_device
from solrun.writing import new_game

from ....library import Library
from ...context import Context
from ...parsing import Parser, UsageError
from . import say
from .plugin_template import plugin_package

starter = Catalogue(__package__, "starters.toml")

_SOUND_NAME = re.compile(r'[^\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"\\|?*.-][^\x00-\x1f<>:"\\|?*]*')
# The lines of a parent that a variant has no use for: its heading, words, comments and layout.
_NOT_RULES = re.compile(
    r"^(?:(?:game|layout)\b.*\n(?:[ \t].*\n)*|[ \t]*(?:#|says |refuse |label ).*\n)", re.MULTILINE
)


def declare(parser: Parser) -> None:
    parser.add_argument("name", metavar="NAME", help=parser.about(say("new.name")))
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--from", metavar="GAME", help=parser.about(say("new.from")))
    kind.add_argument("--plugin", action="store_true", help=parser.about(say("new.plugin")))


def run(given: Namespace, context: Context) -> int:
    if given.plugin:
        return _write_plugin(given.name, context)
    path, title = _path_and_title(given.name)
    if (parent := getattr(given, "from")) is None:
        game: Text = Phrase(new_game(title, context.language))
        examples: Text = starter("examples")
    else:
        game, examples = _variant(path, title, parent, context.library)
    files = {path: game, path.with_suffix(".soltest"): examples}
    create({each: text.render(context.language) for each, text in files.items()})
    console, typed = context.console, _as_typed(str(path))
    console.show(say("new.wrote", game=path, examples=path.with_suffix(".soltest")))
    console.show()
    steps = [
        (f"solrun {typed} --watch", say("new.play")),
        (f"solrun check {typed}", say("new.check")),
        (f"solrun test {typed}", say("new.test")),
    ]
    console.show_columns(steps, indent="  ")
    return 0


def _as_typed(path: str) -> str:
    if not re.search(r"[\s'$&;()`!#]", path):
        return path
    # Windows' Command Prompt knows no single quotation marks.
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(path)


def _write_plugin(name: str, context: Context) -> int:
    package = plugin_package(name, context.language, context.library)
    create(package.files)
    context.console.show(package.news)
    context.console.show()
    context.console.show_columns(package.steps, indent="  ")
    return 0


def create(files: dict[Path, str]) -> None:
    """Write all of these new files or none of them, and never over anything."""
    created: list[Path] = []
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                created.append(path)
                file.write(text)
    except OSError as error:
        for path in created:
            path.unlink()
        if isinstance(error, FileExistsError):
            raise SolrunError(say("new.exists", path=error.filename)) from error
        raise


def _path_and_title(name: str) -> tuple[Path, str]:
    """`My Game` and `my-game` both give my-game.sol, with the title "My Game"."""
    given = Path(normalize("NFC", name))
    typed = re.sub(r"(?i)\.sol$", "", given.name).strip()
    is_sound = _SOUND_NAME.fullmatch(typed) and re.search(r"[^\W_]", typed)
    if not is_sound or (sys.platform == "win32" and is_device(typed)):
        raise UsageError(say("new.bad_name", name=name))
    title = typed
    if typed.islower():
        title = " ".join(word.capitalize() for word in re.split(r"[-_\s]+", typed) if word)
    return given.with_name("-".join(typed.lower().split()) + ".sol"), title


def _variant(path: Path, title: str, name: str, library: Library) -> tuple[Text, Text]:
    source = library.find(name)
    parent = library.read(source)
    try:
        is_in_reach = library.find_parent(source.stem, path).samefile(source)
    except RulesError:
        is_in_reach = False
    if not is_in_reach and not path.exists():
        raise SolrunError(say("new.out_of_reach", parent=source, folder=source.parent))
    lines = _NOT_RULES.sub("", decode(source.read_bytes()) + "\n").strip()
    rules = "\n".join(f"# {line}".rstrip() for line in re.sub(r"\n{3,}", "\n\n", lines).split("\n"))
    is_one_word = re.fullmatch(r"[a-z]+(-[a-z]+)*", source.stem)
    game = starter(
        "variant",
        title=title,
        parent=source.stem if is_one_word else f'"{source.stem}"',
        parent_title=parent.rules.about.title,
        rules=rules,
    )
    position = parent.deal(1)
    moves = position.legal_moves()
    check = f"allow {moves[0]}" if moves else f"expect {position.outcome}"
    return game, starter("variant_examples", check=check)
