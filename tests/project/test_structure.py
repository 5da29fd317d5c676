"""What holds across the whole source: who imports whom, the messages, and no game named."""

import ast
import re
import subprocess
import sys
import tomllib
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
from string import Formatter

import pytest

import solrun
from solrun.core import Catalogue
from solrun.game_files import first_ids

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
FOLDERS = PROJECT["tool"]["setuptools"]["package-dir"]

ENGINE = {"core", "dsl", "plugins", "games"}
BELOW_THE_FRONT = {
    *ENGINE,
    "top",
    "solver",
    "art",
    "storage",
    "odds",
    "playing",
    "browsing",
    "boards",
    "writing",
}
# "top" is the public interface: the modules that stand directly in src/solrun.
MAY_IMPORT = {
    "core": set(),
    "dsl": {"core"},
    "plugins": {"core"},
    "games": set(),
    "processes": set(),
    "solver": {"core", "processes"},
    "art": {"core"},
    "top": {*ENGINE, "solver"},
    "storage": {*ENGINE, "top"},
    "playing": {*ENGINE, "top", "solver", "storage"},
    "odds": {"core", "top", "processes", "solver", "storage"},
    "browsing": {*ENGINE, "top", "odds"},
    "boards": {"core", "playing", "storage"},
    "writing": {*ENGINE, "top", "solver", "processes", "storage", "playing", "browsing"},
    "testing": {*ENGINE, "top", "storage"},
    "ui": BELOW_THE_FRONT,
    "cli": {*BELOW_THE_FRONT, "ui"},
}


def files(pattern):
    """Each matching file of the source, with its package."""
    return {
        path: ".".join([package, *path.relative_to(ROOT / folder).parent.parts])
        for package, folder in FOLDERS.items()
        for path in sorted((ROOT / folder).rglob(pattern))
    }


MODULES = files("*.py")
LAYERS = {package.split(".")[1] for package in MODULES.values() if "." in package}


@cache
def nodes(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def layer_of(module):
    name = [*module.split("."), ""][1]
    return name if name in LAYERS else "top"


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), MODULES[path])
            is_top = module == "solrun"
            yield from ([f"solrun.{alias.name}" for alias in node.names] if is_top else [module])


def test_each_layer_imports_only_what_it_may():
    faults = []
    for path, package in MODULES.items():
        layer = "cli" if path.name == "__main__.py" else layer_of(package)
        for module in imports(path):
            root, other = module.partition(".")[0], layer_of(module)
            if root != "solrun":
                is_sound = root not in ENGINE and (
                    layer != "core" or root in sys.stdlib_module_names
                )
                is_sound &= root != "tkinter" or layer == "ui"
            else:
                is_interface = other == "top" or module == f"solrun.{other}"
                is_sound = other == layer or (other in MAY_IMPORT[layer] and is_interface)
                # It imports nothing of ours, and the solver's player keeps weights there.
                is_sound |= layer == "solver" and module == "solrun.folders"
            if not is_sound:
                faults.append(f"{path.relative_to(ROOT)} imports {module}")
    assert faults == []


def test_the_model_of_play_and_its_views_have_no_import_cycle_even_for_typing():
    names = {
        path: package if path.stem == "__init__" else f"{package}.{path.stem}"
        for path, package in MODULES.items()
        if layer_of(package) in ("storage", "playing", "writing", "ui", "cli")
    }
    known, needs = set(names.values()), {}
    for path, name in names.items():
        needs[name] = set()
        for node in nodes(path):
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), MODULES[path])
                parts = (f"{module}.{alias.name}" for alias in node.names)
                needs[name] |= {part if part in known else module for part in parts}
    assert "solrun.ui.chooser" in needs["solrun.ui.window"]
    # This raises an error that names the modules of a cycle.
    TopologicalSorter(needs).prepare()


def test_within_the_core_the_model_knows_no_forms_and_the_forms_no_interpreter():
    barred = {"model": ("forms", "interpreter"), "forms": ("interpreter",)}
    faults = [
        f"{path.relative_to(ROOT)} imports {module}"
        for path, package in MODULES.items()
        for part in barred.get(package.removeprefix("solrun.core."), ())
        for module in imports(path)
        if module.startswith(f"solrun.core.{part}")
    ]
    assert faults == []


@pytest.mark.parametrize(
    "code",
    [
        "import solrun; solrun.load('crescent').deal(1).legal_moves()",
        "from solrun.cli import main; main(['klondike', '--text'])",
    ],
    ids=["library", "text"],
)
def test_neither_tk_nor_pillow_is_loaded_without_a_picture(code, tmp_path):
    code += "; import sys; print({'tkinter', '_tkinter', 'PIL'} & set(sys.modules))"
    out = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, input=b"")
    assert out.splitlines()[-1] == b"set()"


def blanks(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


CATALOGUES = [Catalogue(package, path.name) for path, package in files("*.toml").items()]


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda c: f"{c.package}/{c.file}")
def test_every_message_has_both_languages_with_the_same_blanks(catalogue):
    faults = [
        key
        for key, entry in catalogue.entries().items()
        if not {"en", "ja"} <= set(entry) <= {"en", "ja", "en_one", "ja_one"}
        or blanks(entry["en"]) != blanks(entry["ja"])
        or any(blanks(message) - blanks(entry["en"]) - {"count"} for message in entry.values())
    ]
    assert faults == []


def test_every_message_that_is_said_exists_and_has_its_blanks_filled():
    known = {}
    for catalogue in CATALOGUES:
        for key, entry in catalogue.entries().items():
            known.setdefault((layer_of(catalogue.package), key), []).append(blanks(entry["en"]))
    faults = []
    for path, package in MODULES.items():
        for node in nodes(path):
            match node:
                case ast.Call(ast.Name("say"), [ast.Constant(key)], keywords):
                    given = {keyword.arg for keyword in keywords}
                    entries = known.get((layer_of(package), key), [])
                    if not any(None in given or needed <= given for needed in entries):
                        faults.append(f"{path.relative_to(ROOT)}:{node.lineno} {key}")
    assert faults == []


# Also plain words for a shape of the table or a thing on it, which any game may have.
PLAIN_WORDS = {"pyramid", "clock"}
# Solvitaire's key for a line of piles, in the board of whichever game has one.
KEYS_OF_OTHER_PROGRAMS = {("solvitaire.py", "accordion")}


def test_no_python_outside_the_plugins_names_a_game():
    # Many later games have plain words for names, such as Deck, Cover and Exit.
    entries = solrun.Library(outside_plugins=False).entries()
    entries = [each for each in entries if each.id in first_ids() or "-" in each.id]
    names = {name.lower() for e in entries for name in (e.id, e.about.title.en, e.about.title.ja)}
    faults = []
    for path, package in MODULES.items():
        for node in nodes(path):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                name = re.sub(r"^games/|\.sol$", "", node.value.lower())
                is_allowed = name in PLAIN_WORDS or (path.name, name) in KEYS_OF_OTHER_PROGRAMS
                if name and name in names and not is_allowed and layer_of(package) != "plugins":
                    faults.append(f"{path.relative_to(ROOT)}:{node.lineno} {node.value}")
    assert faults == []


def test_a_skip_fails_in_ci_and_only_there(tmp_path, monkeypatch):
    (tmp_path / "conftest.py").write_bytes((ROOT / "tests" / "conftest.py").read_bytes())
    (tmp_path / "test_one.py").write_text("import pytest\ndef test(): pytest.skip('no Xvfb')\n")
    (tmp_path / "test_all.py").write_text("import pytest\npytest.importorskip('absent')\n")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors"]
    for ci, summary in ("", "2 skipped"), ("1", "1 failed, 1 error"):
        monkeypatch.setenv("CI", ci)
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert summary in done.stdout


def test_a_shipped_game_that_was_read_before_starts_without_the_parser(tmp_path):
    code = "import solrun, sys; solrun.load('crescent'); print('lark' in sys.modules)"
    runs = [subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path) for _ in range(2)]
    assert runs[1].strip() == b"False"
