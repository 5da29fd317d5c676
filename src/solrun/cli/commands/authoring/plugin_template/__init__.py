"""The package that `solrun new --plugin` writes, with its comments in the author's language."""

from __future__ import annotations

import re
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import NamedTuple
from unicodedata import normalize

from solrun.core import Catalogue, SolrunError, Text

from .....installation import command_to_add
from .....library import Library
from ....parsing import UsageError

say = Catalogue(__name__)

_SOUND_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_TEMPLATES = {
    "pyproject.toml": "pyproject.in",
    "README.md": "readme.in",
    "$module/__init__.py": "plugin.in",
    "$module/games/$game.sol": "game.in",
    "tests/$game.soltest": "examples.in",
    "tests/test_$name.py": "test.in",
}


class Package(NamedTuple):
    """`steps` are the commands to try next, each with what it does."""

    files: dict[Path, str]
    news: Text
    steps: list[tuple[str, Text]]


def plugin_package(typed: str, language: str, library: Library) -> Package:
    """`Lucky Leap`, `lucky-leap` and `solrun_lucky_leap` all give solrun-lucky-leap."""
    given = Path(normalize("NFKC", typed))
    name = re.sub(r"[-_\s]+", "_", given.name.strip().lower()).removeprefix("solrun_")
    if not _SOUND_NAME.fullmatch(name) or len(name) > 40:
        raise UsageError(say("bad_name", name=typed))
    if name in library.plugins.names():
        raise SolrunError(say("name_in_use", name=name))
    dashed = name.replace("_", "-")
    names = {
        "name": name,
        "title": name.replace("_", " ").title(),
        "package": f"solrun-{dashed}",
        "module": f"solrun_{name}",
        "game": f"{dashed}-golf",
    }
    files = _filled(names, language)
    folder = given.with_name(names["package"])
    with_plugin = f"solrun --plugin {names['module']}"
    steps: list[tuple[str, Text]] = [
        (f"{with_plugin} {names['game']}", say("step.play")),
        # A pytest in another environment could not import solrun.
        ("pytest" if find_spec("pytest") else f"{with_plugin} test tests", say("step.test")),
    ]
    if install := command_to_add("."):
        steps.append((install, say("step.install")))
    return Package({folder / p: t for p, t in files.items()}, say("wrote", folder=folder), steps)


def _filled(names: dict[str, str], language: str) -> dict[Path, str]:
    notes = {
        key.replace(".", "_"): say(key, **names).render(language)
        for key in say.entries()
        if key.startswith("note.")
    }
    return {
        Path(Template(path).substitute(names)): Template(
            Path(__file__).with_name(template).read_text("utf-8")
        ).substitute(names | notes)
        for path, template in _TEMPLATES.items()
    }
