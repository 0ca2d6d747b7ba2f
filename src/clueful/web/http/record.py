"""Routes for the player's record: statistics, past games, and pasted results."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Base64Bytes, Field

from clueful import limits
from clueful.app import record
from clueful.app.importing import import_games
from clueful.errors import SeveralPlayers, TwoResults
from clueful.text import archives
from clueful.web.http.asking import Asked, Typed, UserJournal
from clueful.web.views.record import GAMES_A_PAGE, ImportReport, Page

router = APIRouter()

Count = Annotated[int, Query(ge=0)]


class Upload(Asked):
    name: Typed
    data: Base64Bytes


class Results(Asked):
    """Pasted text, or files, with the options of `import_games`."""

    text: str = ""
    files: Annotated[tuple[Upload, ...], Field(max_length=limits.MAX_FILES)] = ()
    player: Typed | None = None
    all_mine: bool = False
    hard: bool = False


@router.get("/stats")
def statistics(journal: UserJournal) -> record.Record:
    return record.statistics(journal)


@router.get("/games")
def past_games(
    journal: UserJournal, daily: bool, skip: Count = 0, count: Count = GAMES_A_PAGE
) -> Page:
    return Page.of(record.past_games(journal, daily=daily), skip, count)


@router.post("/imports")
@router.post("/imports/files", max_body_size=limits.MAX_UPLOAD_BYTES)
def import_results(sent: Results, journal: UserJournal) -> ImportReport:
    uploads = archives.texts((file.name, file.data) for file in sent.files)
    files = uploads if sent.files else sent.text
    try:
        done = import_games(
            journal, files, player=sent.player, all_mine=sent.all_mine, hard=sent.hard
        )
    except SeveralPlayers as error:
        return ImportReport.asking_which(error.senders)
    except TwoResults as error:
        return ImportReport.doubting(error)
    return ImportReport.of(done)
