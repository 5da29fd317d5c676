"""The solver: verdicts for any game, from its rules alone."""

from importlib import import_module
from typing import TYPE_CHECKING

from .budget import Limit
from .estimating import estimator
from .explaining import Finding, short_cuts
from .inference.safety import has_safe_moves, safe_moves
from .player import Advice, Adviser, Opening, Prospect, Retreat, Topic, advice, hint, trail
from .search.wins import is_won
from .solving import Result, Verdict, solve

if TYPE_CHECKING:
    from .player import rating, training

# Raised whenever the same position and number of nodes may come to another verdict.
VERSION = 5

__all__ = [
    "VERSION",
    "Advice",
    "Adviser",
    "Finding",
    "Limit",
    "Opening",
    "Prospect",
    "Result",
    "Retreat",
    "Topic",
    "Verdict",
    "advice",
    "estimator",
    "has_safe_moves",
    "hint",
    "is_won",
    "rating",
    "safe_moves",
    "short_cuts",
    "solve",
    "trail",
    "training",
]


def __getattr__(name: str) -> object:
    """These two bring the whole engine with them, so they wait until they are asked for."""
    if name not in ("rating", "training"):
        raise AttributeError(name)
    return import_module(f".player.{name}", __name__)
