"""Routes for the player's record: statistics, past games, and pasted results."""

from typing import Annotated

from fastapi import APIRouter, Query

from clueful.app import record
from clueful.app.importing import import_games
from clueful.errors import SeveralPlayers
from clueful.web.http.asking import Asked, Typed, UserJournal
from clueful.web.views.record import GAMES_A_PAGE, ImportReport, Page

router = APIRouter()

Count = Annotated[int, Query(ge=0)]


class Pasted(Asked):
    text: str
    player: Typed | None = None


@router.get("/stats")
def statistics(journal: UserJournal) -> record.Record:
    return record.statistics(journal)


@router.get("/games")
def past_games(
    journal: UserJournal, daily: bool, skip: Count = 0, count: Count = GAMES_A_PAGE
) -> Page:
    return Page.of(record.past_games(journal, daily=daily), skip, count)


@router.post("/imports")
def import_text(pasted: Pasted, journal: UserJournal) -> ImportReport:
    try:
        return ImportReport.of(
            import_games(journal, pasted.text, "Pasted text", player=pasted.player)
        )
    except SeveralPlayers as error:
        return ImportReport.asking_which(error.senders)
