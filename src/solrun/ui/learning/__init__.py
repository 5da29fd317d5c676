"""Learning a game by playing it: its rules beside the table, and a lesson."""

from .page import RulesPage
from .panel import RulesPanel

__all__ = ["RulesPage", "RulesPanel"]
