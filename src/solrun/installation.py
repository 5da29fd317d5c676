"""How this copy of solrun was installed, and so how anything is added to it."""

from __future__ import annotations

import sys
from pathlib import Path

from solrun.core import Catalogue, Text

from .folders import plugin_folder

say = Catalogue("solrun")


def how_to_add(package: str) -> Text:
    """`package` is one that solrun itself names, never one from a user's file."""
    if command := command_to_add(package):
        return say("install.extra", command=command)
    return say("install.not_standalone")


def command_to_add(package: str) -> str | None:
    """None for the standalone program."""
    return None if _is_standalone() else f"{_installer()} {package}"


def how_to_add_a_plugin() -> Text:
    if _is_standalone():
        return say("install.plugin_in_folder", folder=plugin_folder())
    return say("install.plugin", command=_installer(), folder=plugin_folder())


def advice_on_missing_plugin(fault: Text) -> Text | None:
    """If that is the fault. A stranger's file chose the name, so the advice does not repeat it."""
    cause = dict(getattr(fault, "values", ())).get("cause")
    if (getattr(fault, "key", ""), getattr(cause, "key", "")) != ("plugin.failed", "missing"):
        return None
    return say("install.missing", how=how_to_add_a_plugin())


def _is_standalone() -> bool:
    return bool(getattr(sys, "frozen", False))


def _installer() -> str:
    """The environments that pipx and uv make have no pip."""
    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").is_file():
        return f"pipx inject {environment.name}"
    # The windowed launcher's Python would show nothing of what pip says.
    python = sys.executable.replace("pythonw.exe", "python.exe")
    python = f'"{python}"' if " " in python else python
    return f"uv pip install --python {python}" if _made_by_uv() else f"{python} -m pip install"


def _made_by_uv() -> bool:
    try:
        lines = Path(sys.prefix, "pyvenv.cfg").read_bytes().splitlines()
    except OSError:
        return False
    return any(line.startswith(b"uv = ") for line in lines)
