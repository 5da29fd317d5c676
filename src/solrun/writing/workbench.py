"""One of the player's games, open for changes: the text, its faults, its file and the table."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from time import process_time

from solrun.core import Place, Playthrough, PositionError, SolrunError, Text, cause_of
from solrun.dsl import Diagnostic, read_source
from solrun.playing import Session, read_again, replayed
from solrun.storage import (
    DraftFile,
    Unsaved,
    chance_deal,
    checksum,
    plays_alike,
    write_new,
    write_whole,
)

from .document import Document
from .words import say

# Seconds without a key, before the text is checked.
LULL = 0.5
# Keys wait during a check, so a text that is slow to check needs a lull so many times as long.
_PATIENCE = 2


class Workbench:
    """Every change goes to a draft at once. After a lull, text without errors goes on to the
    game's file and to the table. So the file always plays, and a kill loses nothing.

    `changed` is called when `faults`, `state` or `trouble` may have changed.
    """

    def __init__(self, session: Session, path: Path) -> None:
        """Raises `SolrunError` if the file can't be read, or another window has it open."""
        self.session, self.path = session, path
        self.changed: Callable[[], object] = lambda: None
        self.faults: list[Diagnostic] = []
        # Why the text is in no file, if it is not.
        self.trouble: Text | None = None
        self._is_checked, self._is_open = False, True
        self._seconds_to_settle = 0.0
        self._draft = DraftFile(session.storage.disk, path)
        self._filed = read_source(path)
        self._draft.hold()
        try:
            self.text, self._base = self._draft.read() or (self._filed, checksum(self._filed))
        except OSError as error:
            self._draft.let_go()
            raise SolrunError(self._cannot_write(self._draft.path, error)) from error
        self._is_edited = self.text != self._filed
        self.document = Document(path, self.text, session.library)

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.faults if each.severity == "error"]

    @property
    def is_typing(self) -> bool:
        """Whether the text has changed since it was checked."""
        return not self._is_checked

    @property
    def is_saved(self) -> bool:
        return self._is_checked and not self.errors and self.text == self._filed

    @property
    def is_on_table(self) -> bool:
        files = self.session.game.rules.files
        return bool(files) and Path(files[0]).resolve() == self.path.resolve()

    @property
    def state(self) -> Text:
        if self.trouble:
            return say("state.not_kept")
        if not self._is_checked:
            return say("state.typing")
        if self.errors:
            return say("state.faulty", count=len(self.errors))
        return say("state.saved" if self.is_saved else "state.draft")

    def type(self, text: str) -> None:
        """The whole text, as it now stands."""
        # No reader takes a file with a null in it for text.
        text = text.replace("\0", " ")
        if text != self.text:
            self._take(text)
            self._keep_draft()
            lull = max(LULL, _PATIENCE * self._seconds_to_settle)
            self.session.agenda.later("writing", lull, self.settle)
            self.changed()

    def settle(self) -> None:
        """Check the text now and, if it is sound, save it and play by it."""
        began, is_new = process_time(), self.is_typing
        if self.save():
            self._lay_table()
        self.changed()
        if is_new:
            self._seconds_to_settle = process_time() - began

    def save(self) -> bool:
        """Check the text now. Says whether it has just been found sound, and is in the file."""
        if not self._is_open:
            return False
        self._restore_file()
        if self.is_saved:
            return False
        if not self._is_checked:
            self.faults, self._is_checked = self.document.diagnostics(), True
        if self.trouble:
            self._keep_draft()
        return not self.errors and self._file()

    def follow_file(self) -> bool:
        """Take up what another program has saved, unless there are changes here. Says if so."""
        found = self._on_disk()
        if found is None or found == self._filed or self.text != self._filed:
            return False
        self._take(found)
        self._filed, self._base = found, checksum(found)
        return True

    def close(self) -> None:
        self._is_open = False
        self._draft.let_go()

    def _take(self, text: str) -> None:
        self.text, self._is_checked, self._is_edited = text, False, True
        self.document = Document(self.path, text, self.session.library)

    def _keep_draft(self) -> None:
        try:
            self._draft.write(Unsaved(self.text, self._base))
            self.trouble = None
        except OSError as error:
            self.trouble = self._cannot_write(self._draft.path, error)

    def _restore_file(self) -> None:
        """Without its file the game is in no list, so not even its draft could be opened again."""
        try:
            if self._filed and not self.path.exists():
                self._write(self._filed)
                self.session.storage.disk.warn(say("file.restored", path=self.path))
        except OSError:
            self._filed = ""
            self._keep_draft()

    def _write(self, text: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path, [text])

    def _file(self) -> bool:
        disk, found = self.session.storage.disk, self._on_disk()
        try:
            if found != self.text:
                if self.path.exists() and (found is None or checksum(found) != self._base):
                    write_new(aside := disk.aside(self.path), self.path.read_bytes())
                    disk.warn(say("file.set_aside", path=aside))
                self._write(self.text)
            self._filed, self._base, self.trouble = self.text, checksum(self.text), None
            self._draft.delete()
        except OSError as error:
            disk.warn(self._cannot_write(self.path, error))
        return self._filed == self.text

    def _lay_table(self) -> None:
        session = self.session
        try:
            if not self.is_on_table:
                session.open(self.path)
                return
            before, game = session.game, read_again(session.game, session.library)
            if game.rules == before.rules and not self._is_edited:
                return
            try:
                reloaded = replayed(session.playthrough, game)
            except PositionError:
                session.begin(Playthrough.dealt(game, chance_deal()))
                session.tell(say("file.dealt_afresh"))
                return
            session.carry_on(reloaded)
            if plays_alike(before, game):
                session.tell(None)
        except SolrunError as error:
            # These rules deal, since they were checked, but not what is on the table.
            fault = Diagnostic(Place(str(self.path), 1), error.reason, say("file.table"), "warning")
            self.faults.insert(0, fault)

    def _on_disk(self) -> str | None:
        try:
            return read_source(self.path)
        except SolrunError:
            return None

    def _cannot_write(self, path: Path, error: OSError) -> Text:
        return say("file.cannot_write", path=path, cause=cause_of(error))
