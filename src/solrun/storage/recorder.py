"""Saving the game in progress, timing it and recording its result."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solrun.core import (
    Event,
    Game,
    Outcome,
    Playthrough,
    Position,
    RulesError,
    SolrunError,
    cause_of,
)

from ..choices import choice_of, is_named_variant
from ..library import Library
from .automatic_saves import AutomaticSaves
from .clock import Clock
from .deals import chance_deal
from .disk import say, write_whole
from .held_save import HeldSave
from .names import is_everyones, name_of
from .resuming import take_up
from .save_files import open_save
from .save_format import SaveError, event_line, read_save, save_lines, time_line
from .save_order import make_latest
from .storage import Storage

if TYPE_CHECKING:
    from .records import Records

_PLAYED_OUT = (Outcome.WON, Outcome.FINISHED)


class PutAway(NamedTuple):
    """A deal that has left the table, with all that `Recorder.take_back` needs.

    `save` is its file as it was left. A deal that is only looked at is not `recorded`.
    """

    playthrough: Playthrough
    id: str
    seconds: float
    save: HeldSave | None
    given_up: bool = False
    recorded: bool = True


class Recorder:
    """Play on `playthrough`, and every change is saved and every result recorded.

    `resume`, `deal`, `begin` and `open` each put a new `playthrough` in its place. One of them
    comes first, and `close` last. If one of them raises, the game in progress is as it was.
    `by_chance` says that the deal has just been drawn, rather than chosen or resumed.
    `put_away` is the deal that was on the table before this one.
    """

    playthrough: Playthrough

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._disk = storage.disk
        self._is_playing = self._is_chosen = self.by_chance = False
        self._held: HeldSave | None = None
        self._untidy: AutomaticSaves | None = None
        self._clock = Clock()
        self._id = ""
        self.aids: set[str] = set()
        self.put_away: PutAway | None = None
        self._is_looking = False
        self._dead_end: Position | None = None

    @property
    def id(self) -> str:
        """That of this attempt at the deal, which its result will have too."""
        return self._id

    @property
    def is_looking(self) -> bool:
        return self._is_looking

    @property
    def is_timing(self) -> bool:
        return self._clock.running

    @property
    def seconds(self) -> float:
        """The time played. It runs from the next move after a deal, a resumption or a pause."""
        return self._clock.seconds

    def records(self) -> Records:
        return self.storage.statistics.records(self.playthrough.game)

    def resume(self, game: Game) -> bool:
        """Take up the game's latest unfinished deal, or else a new one. Says if there was one."""
        self._let_go()
        for path in self.storage.saves(game).unfinished():
            if self._take_up(path, game):
                if self.playthrough.position.outcome not in _PLAYED_OUT:
                    return True
                self.close()
        self.begin(Playthrough.dealt(game, chance_deal()))
        self.by_chance = True
        return False

    def deal(self, game: Game, number: int | None = None) -> None:
        """Deal by number or by chance. A deal of that game, with any options, is given up."""
        playthrough = Playthrough.dealt(game, chance_deal() if number is None else number)
        if self._is_playing and name_of(game) == name_of(self.playthrough.game):
            self._leave(giving_up=True)
        self.begin(playthrough)
        self.by_chance = number is None

    def begin(self, playthrough: Playthrough) -> None:
        """Play from any start. The game in progress stays saved, to be resumed."""
        self._switch_to(playthrough, "", 0.0, None)
        self._untidy = self.storage.saves(playthrough.game)
        self._write_afresh()

    def glance_at(self, game: Game) -> None:
        """Lay out a game that the player has not chosen. It leaves no trace until it is played."""
        self._switch_to(Playthrough.dealt(game, chance_deal()), "", 0.0, None, chosen=False)

    def look_at(self, playthrough: Playthrough, play_id: str, seconds: float) -> None:
        """Lay out a deal that is over. Nothing that is done with it is saved or recorded."""
        self.close()
        self.playthrough, self._id, self._clock = playthrough, play_id, Clock(seconds)
        self._is_looking, self.by_chance = True, False

    def saved_deal(self, game: Game, number: int) -> PutAway | None:
        """The latest sound save of this deal, unfinished or past."""
        saves = self.storage.saves(game)
        for path in saves.kept():
            with suppress(OSError, SolrunError):
                save = read_save((held := HeldSave(self._disk, path)).text)
                if save.deal == number:
                    playthrough, fault = save.replay(game)
                    if not fault:
                        is_past = path.parent != saves.folder
                        return PutAway(playthrough, save.id, save.seconds, held, is_past)
        return None

    def take_back(self, deal: PutAway, *, giving_up: bool = False) -> None:
        """Go on with a deal as if it had never been left, `giving_up` the present one or not."""
        self._leave(giving_up)
        if not deal.recorded:
            self.look_at(deal.playthrough, deal.id, deal.seconds)
            return
        self._switch_to(deal.playthrough, deal.id, deal.seconds, None)
        self._untidy = self.storage.saves(deal.playthrough.game)
        self._write_afresh()
        if deal.save and self._held:
            with self._disk.attempt():
                if deal.save.claim():
                    deal.save.delete()
        if deal.given_up and deal.playthrough.turns:
            self._add_note("resumed")

    def carry_on(self, playthrough: Playthrough) -> None:
        """Go on with the same play under changed rules. If it lost moves, the old save is kept."""
        if self._is_looking:
            self.look_at(playthrough, self._id, self.seconds)
            return
        self.pause()
        old, self._held = self._held, None
        loses_moves = playthrough.move_count < sum(len(t.moves) for t in self.playthrough.turns)
        aids = self.aids
        self._switch_to(playthrough, self._id, self.seconds, None)
        self._write_afresh()
        # The game may now have another name, and so other records.
        for aid in sorted(aids):
            self.note_aid(aid)
        if old:
            with self._disk.attempt():
                if loses_moves and old.claim():
                    self.storage.saves(playthrough.game).retire(old)
                elif not loses_moves and self._held and old.claim():
                    old.delete()
            old.close()

    def open(self, path: Path, library: Library) -> None:
        """Go on from a saved game. A file of the user's is only read. Raises `SaveError`."""
        opened = open_save(path, library)
        game = opened.playthrough.game
        if path in self.storage.saves(game).unfinished():
            self._let_go()
            if self._take_up(path, game):
                return
        with self._disk.attempt():
            opened.keep_rules()
        if opened.rules_changed and opened.playthrough.turns:
            self._disk.warn(say("resume.replayed"))
        self._switch_to(opened.playthrough, opened.id, opened.seconds, None)
        self._write_afresh()

    def save_as(self, path: Path) -> None:
        """A copy that can be sent to anyone. Raises `SaveError`."""
        from .portable import portable_text

        game, text = self.playthrough.game, ""
        try:
            text = "" if is_everyones(game) else portable_text(game)
        except RulesError as error:
            self._disk.warn(say("portable.left_out", reason=error.reason))
        try:
            write_whole(path, save_lines(self.playthrough, self._id, self.seconds, text))
        except OSError as error:
            raise SaveError(say("save.cannot_write", path=path, cause=cause_of(error))) from error

    def concede(self) -> None:
        """The solver is to show the win, so this deal can no longer count as the player's."""
        self._record("shown")

    def note_dead_end(self) -> None:
        """No useful move is left, so a deal that is given up here is lost."""
        self._dead_end = self.playthrough.position

    def note_aid(self, aid: str) -> None:
        """The result will say that the player had a `hint`, an `undo` or a `restart`."""
        if aid not in self.aids:
            self.aids.add(aid)
            self._add_note(aid)

    def start_clock(self) -> None:
        if self._is_playing and self.playthrough.position.outcome is Outcome.PLAYING:
            self._clock.start()

    def pause(self) -> None:
        """Stop the clock until the next move."""
        if self._clock.running:
            self._clock.stop()
            self._append(time_line(self.seconds))
            if self._held:
                with self._disk.attempt():
                    make_latest(self._held.path)
        self._catch_up()

    def close(self) -> None:
        self._leave(giving_up=False)

    def _take_up(self, path: Path, game: Game) -> bool:
        resumed = take_up(self._disk, path, game)
        if resumed:
            playthrough, save, held = resumed
            self._switch_to(playthrough, save.id, save.seconds, held)
            # A save that was set aside needs its successor now.
            if not held and not path.exists():
                self._write_afresh()
            # A crash may have come between the last move and its record.
            self._record_end()
        return resumed is not None

    def _switch_to(
        self,
        playthrough: Playthrough,
        play_id: str,
        seconds: float,
        held: HeldSave | None,
        chosen: bool = True,
    ) -> None:
        self.close()
        self.playthrough, self._held, self._clock = playthrough, held, Clock(seconds)
        self._id = play_id or os.urandom(8).hex()
        self._is_playing, self.aids = True, set()
        playthrough.listeners.insert(0, self._note)
        self._is_chosen = self.by_chance = False
        if chosen:
            self._choose()

    def _choose(self) -> None:
        if not self._is_chosen:
            self._is_chosen, game = True, self.playthrough.game
            settings, is_variant = self.storage.settings, is_named_variant(game)
            settings.note_played(name_of(game), choice_of(game) if is_variant else None)
            if not is_variant:
                settings.remember_options(name_of(game), choice_of(game))

    def _leave(self, giving_up: bool) -> None:
        if self._is_looking:
            self._is_looking = False
            self.put_away = PutAway(self.playthrough, self._id, self.seconds, None, recorded=False)
        if not self._is_playing:
            return
        self.pause()
        self._is_playing = False
        self.playthrough.listeners.remove(self._note)
        outcome, was_played = self.playthrough.position.outcome, bool(self.playthrough.turns)
        if giving_up and was_played and outcome is Outcome.PLAYING:
            self._record("lost" if self.playthrough.position == self._dead_end else "abandoned")
        path = self._held.path if self._held else None
        if self._held and (giving_up or outcome in _PLAYED_OUT) and self._held.claim():
            with self._disk.attempt():
                if giving_up and not was_played:
                    self._held.delete()
                else:
                    path = self.storage.saves(self.playthrough.game).retire(self._held)
        self._let_go()
        save = None
        with suppress(OSError):
            save = HeldSave(self._disk, path) if path else None
        self.put_away = PutAway(self.playthrough, self._id, self.seconds, save, giving_up)

    def _let_go(self) -> None:
        """Free the save, so that it is not taken for another process's."""
        self.pause()
        if self._held:
            self._held.close()
        self._held = None

    def _catch_up(self) -> None:
        """Do what needs a lock. It waits until the table is shown, as locks are slow to import."""
        self.storage.settings.write()
        if self._untidy:
            self._untidy.forget_unplayed()
        self._untidy = None

    def _note(self, event: Event) -> None:
        self._choose()
        self._append(event_line(event, self.seconds))
        self._catch_up()
        if self.playthrough.position.outcome is Outcome.PLAYING:
            self._clock.start()
        else:
            self._clock.stop()
            self._record_end()

    def _append(self, line: str) -> None:
        if self._held and self._held.claim():
            with self._disk.attempt():
                self._held.append(line)
        else:
            # Another process may have the save, and then play goes on in a copy.
            self._held = None
            self._write_afresh()

    def _write_afresh(self) -> None:
        with self._disk.attempt():
            self._held = self.storage.saves(self.playthrough.game).create(self._lines())

    def _lines(self) -> Iterator[str]:
        return save_lines(self.playthrough, self._id, self.seconds)

    def _record_end(self) -> None:
        if (outcome := self.playthrough.position.outcome) is not Outcome.PLAYING:
            self._record(outcome.value)

    def _add_note(self, note: str) -> None:
        from .results import Note

        if not self._is_looking and self.playthrough.deal is not None:
            self.storage.statistics.add(self.playthrough.game, Note(self._id, note))

    def _record(self, outcome: str) -> None:
        from .results import Result

        played, game = self.playthrough, self.playthrough.game
        if not self._is_looking and played.deal is not None:
            result = Result(
                id=self._id,
                ended=time.strftime("%FT%TZ", time.gmtime()),
                deal=played.deal,
                outcome=outcome,
                seconds=round(self.seconds, 1),
                moves=played.move_count,
                score=played.position.score,
                aids=tuple(sorted(self.aids)),
                played=",".join(played.played),
                game=name_of(game),
                options=choice_of(game),
            )
            self.storage.statistics.add(game, result)
