"""The faults of one reading, of which only so many are gathered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from solrun.core import Place

from .diagnostics import Diagnostic, Fault, FaultyRules
from .limits import MOST, beyond


class Faults(list[Diagnostic]):
    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.append(fault.diagnostic)
            if len(self) > 4 * MOST["errors"]:
                raise FaultyRules(self) from None

    def stop_if_any(self) -> None:
        if self:
            raise FaultyRules(self)


def any_beyond(faults: list[Diagnostic]) -> bool:
    """Whether reading has been given up."""
    return any(fault.code.startswith("limit.") for fault in faults)


def within_limit(faults: Iterable[Diagnostic]) -> FaultyRules:
    kept = sorted(dict.fromkeys(faults), key=lambda fault: fault.place)
    if len(kept) > MOST["errors"]:
        kept[MOST["errors"] :] = [beyond("errors", Place(*kept[MOST["errors"]].place[:3]))]
    return FaultyRules(kept)
