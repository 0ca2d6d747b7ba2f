"""Routes for the player's record: statistics, past games, and pasted results."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from clueful.errors import SeveralPlayers
from clueful.journal import Statistics, daily_statistics, practice_statistics
from clueful.journal.importing import import_games
from clueful.web.game_state import GameEntry
from clueful.web.models import Asked, Typed, UserJournal

router = APIRouter()

GAMES_A_PAGE = 12
MOST_MESSAGES = 20


class Record(BaseModel):
    daily: Statistics
    practice: Statistics


class Page(BaseModel):
    games: list[GameEntry]
    total: int


class Pasted(Asked):
    text: str
    player: Typed | None = None


class Report(BaseModel):
    summary: str
    #: The games that were found in the text.
    read: int = 0
    #: What could not be read or was left out, each with its line.
    messages: list[str] = []
    #: If there are any, nothing was imported: send the text again with one as `player`.
    players: list[str] = []


@router.get("/stats")
def statistics(journal: UserJournal) -> Record:
    games = journal.games()
    return Record(daily=daily_statistics(games), practice=practice_statistics(games))


@router.get("/games")
def past_games(journal: UserJournal, daily: bool, skip: Annotated[int, Query(ge=0)] = 0) -> Page:
    """Daily games by puzzle, or practice games as they were begun, latest first."""
    games = [game for game in reversed(journal.games()) if game.daily == daily]
    if daily:
        games.sort(key=lambda game: game.number or 0, reverse=True)
    page = games[skip : skip + GAMES_A_PAGE]
    return Page(games=[GameEntry.of(game) for game in page], total=len(games))


@router.post("/imports")
def import_text(pasted: Pasted, journal: UserJournal) -> Report:
    try:
        done = import_games(journal, pasted.text, "Pasted text", player=pasted.player)
    except SeveralPlayers as error:
        return Report(summary="Several people sent results. Which are you?", players=error.senders)
    messages = [*done.conflicts, *done.problems, *done.notes]
    if (more := len(messages) - MOST_MESSAGES) > 0:
        messages[MOST_MESSAGES:] = [f"And {more:,} more."]
    return Report(summary=str(done), read=len(done.games), messages=messages)
