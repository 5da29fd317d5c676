"""The Write menu: beginning, sharing, adding and removing the player's own games."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from solrun import storage, writing
from solrun.core import Choices, Playthrough, RulesError, SolrunError, Text
from solrun.playing import Dealt, PreferencesChanged, Session

from ..choices import choice_of
from ..game_files import fallback_file
from .chrome.theme import Theme
from .dialogs import Dialogs
from .editor_beside import EditorBeside
from .words import say

if TYPE_CHECKING:
    from .chrome.offer import Offer


class OwnGames:
    """It offers to add a game from elsewhere, and to go on with changes that were left unfinished.

    `place` puts an offer in the window, and `show_fault` is given a reason and a heading.
    """

    def __init__(
        self,
        theme: Theme,
        session: Session,
        editor: EditorBeside,
        dialogs: Dialogs,
        place: Callable[[tk.Widget], object],
        show_fault: Callable[[Text, Text], object],
    ) -> None:
        self._theme, self._session, self._library = theme, session, session.library
        self._editor, self._dialogs = editor, dialogs
        self._place, self._show_fault = place, show_fault
        self.offer: Offer | None = None
        self._declined: set[Path] = set()
        session.events.after(Dealt, PreferencesChanged, do=self.make_offer)

    @property
    def _path(self) -> Path:
        return Path(next(iter(self._session.game.rules.files), ""))

    @property
    def is_mine(self) -> bool:
        return storage.is_mine(self._path)

    @property
    def is_from_elsewhere(self) -> bool:
        return storage.own_file(self._session.game) is not None

    def new_game(self) -> None:
        def begin(title: str) -> None:
            self._begin(title, lambda: writing.new_game(title, self._theme.language), {}, None)

        self._dialogs.ask_for_title(say("own.new_game"), say("own.untitled"), begin)

    def own_version(self) -> None:
        game, deal = self._session.game, self._session.playthrough.deal

        def begin(title: str) -> None:
            language, library = self._theme.language, self._library
            text = partial(writing.own_version, game, title, language, library)
            self._begin(title, text, choice_of(game), deal)

        title = say("own.version_title", game=game.rules.about.title)
        self._dialogs.ask_for_title(say("own.version"), title, begin)

    def _begin(
        self, title: str, text: Callable[[], str], chosen: Choices, deal: int | None
    ) -> None:
        """The `chosen` options hold if the text still has any."""
        if not self._editor.close():
            return
        with self._trying("not_begun"):
            path = storage.add_game(title, text(), self._library)
            game = self._library.read(path)
            if chosen and game.rules.options:
                game = self._library.vary(game, chosen)
            deal = storage.chance_deal() if deal is None else deal
            self._session.begin(Playthrough.dealt(game, deal))
            self._editor.open(path)

    def edit(self, path: Path | None = None) -> None:
        with self._trying("not_opened"):
            self._editor.open(path or self._path)

    def try_game(self) -> None:
        if not self._editor.pane:
            self.edit()
        if self._editor.pane:
            self._editor.pane.settle()
            self._editor.pane.panels.try_game()

    def export(self) -> None:
        from .dialogs.files import file_for_game

        if pane := self._editor.pane:
            pane.settle()
            if pane.bench.errors:
                self._session.tell(say("own.mend_first"))
            if not pane.bench.is_saved:
                return
        game = self._session.game
        if path := file_for_game(self._theme, game):
            with self._trying("not_exported"):
                writing.export(game, path, replacing=True)
                self._session.tell(say("own.exported", name=path.name))
                if notice := writing.plugin_notice(game, self._library):
                    self._session.storage.disk.warn(notice)

    def add(self) -> None:
        """Play goes on in the added game, from where it is."""
        from solrun.playing import replayed

        session = self._session
        with self._trying("not_added"):
            added = writing.add_to_my_games(session.game, self._library)
            game = self._library.read(added.path, options=choice_of(session.game))
            session.carry_on(replayed(session.playthrough, game))
            session.tell(added.news)

    def ask_to_remove(self) -> None:
        self._dialogs.confirm_removal(self._session.game.rules.about.title, self._remove)

    def _remove(self) -> None:
        session, path = self._session, self._path
        if not self._editor.close():
            return
        with self._trying("not_removed"):
            aside = storage.remove_game(path, self._library, session.storage.disk)
            names = [name for name in session.storage.settings.current.recent if name != path.stem]
            session.storage.settings.change(recent=tuple(names))
            for name in (*names, str(fallback_file())):
                with suppress(RulesError):
                    session.resume(self._library.load(name))
                    break
            session.storage.disk.warn(say("own.removed", path=aside))

    def make_offer(self) -> None:
        if self.offer:
            self.offer.destroy()
            self.offer = None
        game, path = self._session.game, self._path
        if self._editor.pane or path in self._declined:
            return
        title, disk = game.rules.about.title, self._session.storage.disk
        if self.is_mine and storage.DraftFile(disk, path).path.exists():
            self._offer(say("offer.draft", game=title), say("offer.continue"), self.edit)
        elif self.is_from_elsewhere and not storage.twin_of(game, self._library):
            self._offer(say("offer.add", game=title), say("command.add_game"), self.add)

    def decline(self) -> None:
        """For this game, until the window closes."""
        self._declined.add(self._path)
        self.make_offer()

    def _offer(self, words: Text, verb: Text, accept: Callable[[], object]) -> None:
        from .chrome.offer import Offer

        self.offer = Offer(self._theme, words, verb, accept, self.decline)
        self._place(self.offer)

    @contextmanager
    def _trying(self, failure: str) -> Iterator[None]:
        try:
            yield
        except SolrunError as error:
            self._show_fault(error.reason, say(f"own.{failure}"))
