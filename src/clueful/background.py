"""A sync on a thread of its own, for the terminal and the window alike."""

import math
import threading
import time
from dataclasses import replace

from clueful.app import past_answers
from clueful.app.past_answers import SyncState
from clueful.errors import CluefulError
from clueful.journal import Journal
from clueful.rules.puzzles import today

RETRY_SECONDS = 600
_STOP_SECONDS = 1.0


class Syncer:
    """One sync at a time, from the service at `url` or the Times'."""

    def __init__(self, url: str | None = None) -> None:
        #: The days dealt with so far, over every sync.
        self.days_done = 0
        self._url = url
        self._state = SyncState()
        self._cancel, self._starting = threading.Event(), threading.Lock()
        self._thread: threading.Thread | None = None
        self._quiet_until = self._ended = 0.0
        self._day: int | None = None

    @property
    def state(self) -> SyncState:
        state, waiting = self._state, math.ceil(self._quiet_until - time.monotonic())
        return replace(state, waiting=waiting) if state.running and waiting > 0 else state

    def keep_up(self, journal: Journal) -> None:
        """Start if the player has said yes: once a day, and a while after a failure."""
        may_retry = self._state.failed and time.monotonic() - self._ended > RETRY_SECONDS
        if (self._day != today() or may_retry) and past_answers.is_due(journal):
            self.start(journal)

    def start(self, journal: Journal) -> None:
        with self._starting:
            if not self._state.running:
                self._state, self._day, self._quiet_until = SyncState(running=True), today(), 0.0
                self._cancel.clear()
                # Each answer is saved as it comes, so the program may exit at any moment.
                self._thread = threading.Thread(None, self._run, "sync", [journal], daemon=True)
                self._thread.start()

    def stop(self) -> None:
        with self._starting:
            self._cancel.set()
            if self._thread:
                self._thread.join(_STOP_SECONDS)

    def _run(self, journal: Journal) -> None:
        end = SyncState(outcome="The sync broke off.", failed=True)
        try:
            synced = past_answers.sync(
                journal, self._url, self._count, self._cancel.is_set, self._wait
            )
            end = SyncState(outcome=str(synced), failed=bool(synced.problems))
        except CluefulError as error:
            end = SyncState(outcome=str(error), failed=True)
        finally:
            self._state, self._ended = end, time.monotonic()

    def _count(self, _done: int, _wanted: int) -> None:
        self.days_done += 1

    def _wait(self, seconds: float) -> None:
        self._quiet_until = time.monotonic() + seconds
