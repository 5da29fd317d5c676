"""Trying a game in another process, so that whoever is writing it need not wait."""

from __future__ import annotations

import pickle
from collections.abc import Callable

from solrun.core import Game
from solrun.playing import Agenda
from solrun.processes import Ended, Supervisor

from .trying import Failed, Finding, Task, answer
from .words import say

DEALS = 20
_POLL_SECONDS = 0.05


class Tryout:
    """`findings` grow as the agenda runs, and `changed` is called after each."""

    def __init__(self, game: Game, agenda: Agenda, changed: Callable[[], object]) -> None:
        self.game, self._agenda, self._changed = game, agenda, changed
        self.findings: list[Finding] = []
        winning = [*(Task("solve", deal) for deal in range(1, DEALS + 1)), Task("rate")]
        self._tasks = [*(winning if game.rules.win else ()), Task("play")]
        self.is_running = True
        self._pickled = pickle.dumps(game)
        # The window comes first when the two want the same core.
        self._supervisor = Supervisor(answer, niceness=5)
        self._worker = self._supervisor.start()
        self._ask()

    @property
    def share_done(self) -> float:
        return len(self.findings) / len(self._tasks)

    @property
    def is_over(self) -> bool:
        """Whether it has done all that it can, and so was not merely stopped."""
        return self.share_done == 1 or any(isinstance(each, Failed) for each in self.findings)

    def stop(self) -> None:
        self.is_running = False
        self._supervisor.close()

    def _ask(self) -> None:
        self._worker.send((self._pickled, self._tasks[len(self.findings)]))
        self._agenda.later("tryout", _POLL_SECONDS, self._listen)

    def _listen(self) -> None:
        if not self.is_running:
            return
        if not (news := self._supervisor.news()):
            self._agenda.later("tryout", _POLL_SECONDS, self._listen)
            return
        last = news[-1]
        self.findings.append(Failed(say("try.died")) if isinstance(last, Ended) else last.value)
        if self.is_over:
            self.stop()
        else:
            self._ask()
        self._changed()
