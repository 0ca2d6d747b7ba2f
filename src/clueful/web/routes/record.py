"""Routes for the player's record: statistics, past games, pasted results and backups."""

from typing import Annotated

from annotated_types import Ge

from clueful import limits
from clueful.app import record
from clueful.app.importing import import_games
from clueful.errors import SeveralPlayers, TwoResults
from clueful.journal import Journal
from clueful.rules.puzzles import date_of, today
from clueful.web.routes.asking import Texts, Typed
from clueful.web.routes.route import Routes
from clueful.web.views.record import GAMES_A_PAGE, Backup, ImportReport, Page

routes = Routes()

Count = Annotated[int, Ge(0)]


class Results(Texts):
    """With the options of `import_games`."""

    player: Typed | None = None
    all_mine: bool = False
    hard: bool = False


@routes.at("GET", "/stats")
def statistics(journal: Journal) -> record.Record:
    return record.statistics(journal)


@routes.at("GET", "/games")
def past_games(journal: Journal, daily: bool, skip: Count = 0, count: Count = GAMES_A_PAGE) -> Page:
    return Page.of(record.past_games(journal, daily=daily), skip, count)


@routes.at("POST", "/imports")
@routes.at("POST", "/imports/files", limits.MAX_UPLOAD_BYTES)
def import_results(asked: Results, journal: Journal) -> ImportReport:
    try:
        done = import_games(
            journal, asked.texts, player=asked.player, all_mine=asked.all_mine, hard=asked.hard
        )
    except SeveralPlayers as error:
        return ImportReport.asking_which(error.senders)
    except TwoResults as error:
        return ImportReport.doubting(error)
    return ImportReport.of(done)


@routes.at("GET", "/backup")
def backup(journal: Journal) -> Backup:
    return Backup(f"clueful-{date_of(today())}.json", *record.export(journal, "json"))
