"""Writing and sharing games, without Tk. The window's editor and the language server show it.

Each name loads when it is first wanted.
"""

from typing import TYPE_CHECKING

from solrun.core import late_names

if TYPE_CHECKING:
    from .beginnings import new_game, own_version
    from .document import Document
    from .indenting import Indenting
    from .notes import Note, notes_on_text, notes_on_trial
    from .sharing import add_to_my_games, export, plugin_notice
    from .suggesting import Suggestion, suggestions
    from .tryout import Tryout
    from .workbench import Workbench

__all__ = [
    "Document",
    "Indenting",
    "Note",
    "Suggestion",
    "Tryout",
    "Workbench",
    "add_to_my_games",
    "export",
    "new_game",
    "notes_on_text",
    "notes_on_trial",
    "own_version",
    "plugin_notice",
    "suggestions",
]

_HOMES = {
    ".beginnings": ["new_game", "own_version"],
    ".document": ["Document"],
    ".suggesting": ["Suggestion", "suggestions"],
    ".indenting": ["Indenting"],
    ".sharing": ["add_to_my_games", "export", "plugin_notice"],
    ".notes": ["Note", "notes_on_text", "notes_on_trial"],
    ".tryout": ["Tryout"],
    ".workbench": ["Workbench"],
}
__getattr__ = late_names(__name__, _HOMES)
