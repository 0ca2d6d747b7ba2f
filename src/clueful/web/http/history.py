"""Routes for past answers. A sync runs in the background, and the page asks how far it is."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from clueful.app import past_answers
from clueful.background import Syncer
from clueful.web.http.endpoints import UserJournal
from clueful.web.routes.asking import Asked
from clueful.web.views.record import PastAnswers

router = APIRouter()


class Consent(Asked):
    #: The player's yes or no. Null goes by what they said before.
    wanted: bool | None = None


def _syncer(request: Request) -> Syncer:
    syncer: Syncer = request.app.state.syncer
    return syncer


AppSyncer = Annotated[Syncer, Depends(_syncer)]


@router.get("/history")
def known(journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    state = syncer.state  # read first, so that a finished sync comes with its final count
    held = past_answers.known(journal)
    return PastAnswers(held.dated, held.past, state, bool(held.keeps_up), held.is_to_be_asked)


@router.post("/history/sync")
def start_sync(journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    syncer.start(journal)
    return known(journal, syncer)


@router.post("/history/keep-up")
def keep_up(asked: Consent, journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    if asked.wanted is None:
        syncer.keep_up(journal)
    elif asked.wanted:
        journal.set_keeps_up(True)
        syncer.start(journal)
    else:
        journal.set_keeps_up(False)
        syncer.stop()
    return known(journal, syncer)


@router.post("/history/stop")
def stop_sync(journal: UserJournal, syncer: AppSyncer) -> PastAnswers:
    syncer.stop()
    return known(journal, syncer)
