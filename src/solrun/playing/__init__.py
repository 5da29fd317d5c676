"""The model of play, without Tk. The window and text play are two views of it.

A view gives commands to a `Session` and its `Coach`, and listens to the session's `events`.
"""

from typing import TYPE_CHECKING

from solrun.core import late_names

from .agenda import Agenda
from .assistance import Assistance
from .autoplay import finishing_moves, with_autoplay
from .coach import Coach
from .duty import duty_piles, duty_words
from .events import (
    Advised,
    Announcer,
    Dealt,
    Hinted,
    Moved,
    Paused,
    PreferencesChanged,
    RecordsChanged,
    Told,
)
from .runs import is_run, run_moves, single_moves
from .scores import Balance
from .session import Session

if TYPE_CHECKING:
    from . import history, reports
    from .daily import DailyCalendar, Mark
    from .finding import Wanted
    from .previewing import Tracer, Watcher, read_again, replayed

__all__ = [
    "Advised",
    "Agenda",
    "Announcer",
    "Assistance",
    "Balance",
    "Coach",
    "DailyCalendar",
    "Dealt",
    "Hinted",
    "Mark",
    "Moved",
    "Paused",
    "PreferencesChanged",
    "RecordsChanged",
    "Session",
    "Told",
    "Tracer",
    "Wanted",
    "Watcher",
    "duty_piles",
    "duty_words",
    "finishing_moves",
    "history",
    "is_run",
    "read_again",
    "replayed",
    "reports",
    "run_moves",
    "single_moves",
    "with_autoplay",
]

# A game starts without these. Python finds the modules `history` and `reports` by itself.
_HOMES = {
    ".daily": ["DailyCalendar", "Mark"],
    ".finding": ["Wanted"],
    ".previewing": ["Tracer", "Watcher", "read_again", "replayed"],
}
__getattr__ = late_names(__name__, _HOMES)
