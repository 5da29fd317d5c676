"""Names that a package imports only when they are asked for, so that a game starts sooner."""

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module


def late_names(package: str, homes: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """A package's `__getattr__`. `homes` lists the names that each of its modules has."""

    def find(name: str) -> object:
        for home, names in homes.items():
            if name in names:
                found = getattr(import_module(home, package), name)
                setattr(sys.modules[package], name, found)
                return found
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
