"""Asking for a file, with the platform's own dialog."""

from __future__ import annotations

import os
from pathlib import Path
from tkinter import filedialog

from solrun.core import Game, Phrase, Playthrough, Text
from solrun.storage import SUFFIX, file_name

from ..chrome.theme import Theme
from ..words import say

_TK_WORDS = ("directory", "name", "type", "open", "save", "cancel", "overwrite", "missing")


def file_to_open(theme: Theme) -> Path | None:
    _match_window(theme)
    kinds = [
        (theme.words(say("files.games_and_saves")), (".sol", SUFFIX, ".board")),
        (theme.words(say("files.boards")), (".board", ".txt", ".json")),
    ]
    title = theme.words(say("command.open")).rstrip("…")
    name = filedialog.askopenfilename(parent=theme.root, title=title, filetypes=kinds)
    return Path(name) if name else None


def file_to_save(theme: Theme, playthrough: Playthrough) -> Path | None:
    game, deal = playthrough.game, playthrough.deal
    name = game.id + ("" if deal is None else f"-{deal}") + SUFFIX
    return _file_to_reopen(theme, say("command.save_as"), say("files.saves"), name)


def file_for_game(theme: Theme, game: Game) -> Path | None:
    return _file_to_reopen(theme, say("command.export"), say("files.games"), file_name(game.id))


def file_to_export(theme: Theme) -> Path | None:
    return _file_to_write(theme, say("records.export"), Phrase("CSV"), "solrun-records.csv")


def _file_to_reopen(theme: Theme, command: Text, kind: Text, name: str) -> Path | None:
    """Games and saves are known by their suffixes, which the dialog leaves off "Harbor 1.5"."""
    suffix = Path(name).suffix
    while (path := _file_to_write(theme, command, kind, name)) and path.suffix.lower() != suffix:
        path = Path(f"{path}{suffix}")
        if not os.path.lexists(path):
            break
        # The dialog has not asked whether this one may be replaced.
        name = path.name
    return path


def _file_to_write(theme: Theme, command: Text, kind: Text, usual_name: str) -> Path | None:
    _match_window(theme)
    suffix = Path(usual_name).suffix
    name = filedialog.asksaveasfilename(
        parent=theme.root,
        title=theme.words(command).rstrip("…"),
        filetypes=[(theme.words(kind), suffix)],
        defaultextension=suffix,
        initialfile=usual_name,
    )
    return Path(name) if name else None


def _match_window(theme: Theme) -> None:
    """On X11 the dialog is Tk's own, which has no Japanese and lists hidden files."""
    if not theme.is_x11:
        return
    theme.style_forms()
    call = theme.root.tk.call
    call("auto_load", "::tk::dialog::file::")
    call("set", "::tk::dialog::file::showHiddenVar", 0)
    # Tk keeps the dialog, with the words that it first had.
    call("destroy", ".__tk_filedialog")
    for key in _TK_WORDS:
        text = say(f"file_dialog.{key}")
        translate = ("::msgcat::mcset", call("::msgcat::mclocale"), str(text), theme.words(text))
        call("namespace", "eval", "::tk", translate)
