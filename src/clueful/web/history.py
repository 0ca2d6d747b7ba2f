"""Routes for past answers. A sync runs in the background, and the page asks how far it is."""

import threading
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from clueful.errors import CluefulError
from clueful.journal import Journal
from clueful.journal.answers.service import sync
from clueful.rules.puzzles import today
from clueful.web.models import UserJournal

router = APIRouter()


class Progress(BaseModel):
    running: bool = False
    #: How the last sync ended.
    outcome: str | None = None
    failed: bool = False


class Known(BaseModel):
    #: The past puzzles whose answers the journal holds, and all of them.
    known: int
    past: int
    sync: Progress


class Syncer:
    """One sync at a time, from the service at `url`. No request can change that address."""

    def __init__(self, url: str) -> None:
        self.progress = Progress()
        self._url = url
        self._cancel = threading.Event()
        self._starting = threading.Lock()

    def start(self, journal: Journal) -> None:
        with self._starting:
            if not self.progress.running:
                self.progress = Progress(running=True)
                self._cancel.clear()
                # Each answer is saved as it comes, so the program may exit at any moment.
                threading.Thread(target=self._run, args=[journal], name="sync", daemon=True).start()

    def stop(self) -> None:
        self._cancel.set()

    def _run(self, journal: Journal) -> None:
        end = Progress(outcome="The sync broke off.", failed=True)
        try:
            end = Progress(outcome=str(sync(journal, self._url, cancel=self._cancel)))
        except CluefulError as error:
            end.outcome = str(error)
        finally:
            self.progress = end


def _syncer(request: Request) -> Syncer:
    syncer: Syncer = request.app.state.syncer
    return syncer


AppSyncer = Annotated[Syncer, Depends(_syncer)]


@router.get("/history")
def known(journal: UserJournal, syncer: AppSyncer) -> Known:
    progress = syncer.progress  # read first, so that a finished sync comes with its final count
    return Known(known=len(journal.history().before(today()).answers), past=today(), sync=progress)


@router.post("/history/sync")
def start_sync(journal: UserJournal, syncer: AppSyncer) -> Known:
    syncer.start(journal)
    return known(journal, syncer)


@router.post("/history/stop")
def stop_sync(journal: UserJournal, syncer: AppSyncer) -> Known:
    syncer.stop()
    return known(journal, syncer)
