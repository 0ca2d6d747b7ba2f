"""Past games, what an import did, and the past answers."""

from dataclasses import dataclass
from typing import Self

from clueful.app.importing import Imported
from clueful.journal import SavedGame
from clueful.web.views.games import GameEntry

GAMES_A_PAGE = 12
MOST_MESSAGES = 20


@dataclass(frozen=True)
class Page:
    games: list[GameEntry]
    total: int

    @classmethod
    def of(cls, games: list[SavedGame], skip: int) -> Self:
        return cls([GameEntry.of(game) for game in games[skip : skip + GAMES_A_PAGE]], len(games))


@dataclass(frozen=True)
class ImportReport:
    summary: str
    #: The games that were found in the text.
    read: int
    #: What could not be read or was left out, each with its line.
    messages: list[str]
    #: If there are any, nothing was imported: send the text again with one as `player`.
    players: list[str]

    @classmethod
    def of(cls, done: Imported) -> Self:
        from_files = [f"{line} Import it with `clueful import`." for line in done.with_list_files]
        messages = [*done.merged.conflicts, *done.problems, *from_files, *done.notes]
        if (more := len(messages) - MOST_MESSAGES) > 0:
            messages[MOST_MESSAGES:] = [f"And {more:,} more."]
        return cls(str(done), len(done.games), messages, [])

    @classmethod
    def asking_which(cls, players: list[str]) -> Self:
        return cls("Several people sent results. Which are you?", 0, [], players)


@dataclass(frozen=True)
class SyncState:
    running: bool = False
    #: How the last sync ended.
    outcome: str | None = None
    failed: bool = False


@dataclass(frozen=True)
class PastAnswers:
    #: The past puzzles whose answers the journal holds, and all of them.
    known: int
    past: int
    sync: SyncState
