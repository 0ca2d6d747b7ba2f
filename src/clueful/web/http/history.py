"""Routes for past answers. A sync runs in the background, and the page asks how far it is."""

import threading
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from clueful.app import past_answers
from clueful.errors import CluefulError
from clueful.journal import Journal
from clueful.web.http.asking import UserJournal
from clueful.web.views.record import PastAnswers, SyncState

router = APIRouter()


class Syncer:
    """One sync at a time, from the service at `url` or the Times'. No request changes that."""

    def __init__(self, url: str | None) -> None:
        self.state = SyncState()
        self._url = url
        self._cancel = threading.Event()
        self._starting = threading.Lock()

    def start(self, journal: Journal) -> None:
        with self._starting:
            if not self.state.running:
                self.state = SyncState(running=True)
                self._cancel.clear()
                # Each answer is saved as it comes, so the program may exit at any moment.
                threading.Thread(target=self._run, args=[journal], name="sync", daemon=True).start()

    def stop(self) -> None:
        self._cancel.set()

    def _run(self, journal: Journal) -> None:
        end = SyncState(outcome="The sync broke off.", failed=True)
        try:
            synced = past_answers.sync(journal, self._url, is_cancelled=self._cancel.is_set)
            end = SyncState(outcome=str(synced))
        except CluefulError as error:
            end = SyncState(outcome=str(error), failed=True)
        finally:
            self.state = end


def _syncer(request: Request) -> Syncer:
    syncer: Syncer = request.app.state.syncer
    return syncer


AppSyncer = Annotated[Syncer, Depends(_syncer)]


@router.get("/history")
def known(journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    state = syncer.state  # read first, so that a finished sync comes with its final count
    held = past_answers.known(journal)
    return PastAnswers(held.dated, held.past, state)


@router.post("/history/sync")
def start_sync(journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    syncer.start(journal)
    return known(journal, syncer)


@router.post("/history/stop")
def stop_sync(journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    syncer.stop()
    return known(journal, syncer)
