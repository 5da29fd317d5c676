"""The saves that are written as play goes on: a file for each deal."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from solrun.core import Game

from .disk import Disk, write_whole
from .held_save import HeldSave
from .names import folder_name
from .save_format import SUFFIX, SaveError, read_save
from .save_order import latest_first, make_latest

PAST_GAMES_KEPT = 20
_PAST = "past"


class AutomaticSaves:
    """The saves of one game."""

    def __init__(self, disk: Disk, game: Game) -> None:
        self._disk = disk
        self.folder = disk.folder / "saves" / folder_name(game)

    def unfinished(self) -> list[Path]:
        """The latest first."""
        return latest_first(self.folder)

    def past(self) -> list[Path]:
        """Games that were played out or given up, the latest first."""
        return latest_first(self.folder / _PAST)

    def kept(self) -> list[Path]:
        return self.unfinished() + self.past()

    def deals(self) -> Iterator[int]:
        """The numbers of the deals that are saved, unfinished or past."""
        for path in self.kept():
            with suppress(OSError, SaveError), closing(HeldSave(self._disk, path)) as held:
                if (deal := read_save(held.text).deal) is not None:
                    yield deal

    def create(self, lines: Iterable[str]) -> HeldSave:
        self.folder.mkdir(parents=True, exist_ok=True)
        path = self.folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{SUFFIX}"
        write_whole(path, lines)
        with self._disk.attempt():
            make_latest(path)
        return HeldSave(self._disk, path)

    def forget_unplayed(self) -> None:
        """Delete the earlier deals that were only looked at, or they would pile up."""
        for path in self.unfinished()[1:]:
            with suppress(OSError, SaveError), closing(HeldSave(self._disk, path)) as held:
                save = read_save(held.text)
                if save.deal is not None and not save.turns and not save.fault and held.claim():
                    held.delete()

    def retire(self, held: HeldSave) -> Path:
        """Put a claimed save among the past ones, and say where it now is."""
        (self.folder / _PAST).mkdir(exist_ok=True)
        held.move_to(path := self.folder / _PAST / held.path.name)
        make_latest(path)
        for old in self.past()[PAST_GAMES_KEPT:]:
            old.unlink(missing_ok=True)
        return path
