"""Past games, what an import did, and the past answers."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from clueful.app.importing import Imported
from clueful.app.past_answers import SyncState
from clueful.errors import TwoResults
from clueful.journal import SavedGame
from clueful.journal.changes import Change
from clueful.text.complaints import digest
from clueful.web.views.games import GameEntry

GAMES_A_PAGE = 12


@dataclass(frozen=True)
class Page:
    games: list[GameEntry]
    total: int

    @classmethod
    def of(cls, games: list[SavedGame], skip: int, count: int) -> Self:
        return cls([GameEntry.of(game) for game in games[skip : skip + count]], len(games))


@dataclass(frozen=True)
class ChangeEntry:
    id: int
    title: str
    made: datetime
    undone: bool


@dataclass(frozen=True)
class Mended:
    """What a correction, a removal or an undo did."""

    message: str
    #: The change that undoes it, or does it again. None if nothing changed.
    change: int | None

    @classmethod
    def of(cls, change: Change | None) -> Self:
        return cls(f"{change.title}.", change.id) if change else cls("Nothing changed.", None)


@dataclass(frozen=True)
class ImportReport:
    summary: str
    #: The games that were found in the text.
    read: int
    #: What could not be read or was left out, each with its line.
    messages: list[str]
    #: If there are any, nothing was imported: send the text again with one as `player`.
    players: list[str]
    #: The change that undoes it.
    change: int | None
    #: Whether the text seems to be several people's. If it is not, send it again as `all_mine`.
    is_shared: bool = False

    @classmethod
    def of(cls, done: Imported) -> Self:
        from_files = [f"{line} The window opens no files." for line in done.with_list_files]
        conflicts = done.merged.conflicts
        messages = digest([*conflicts, *done.reading.problems, *from_files, *done.reading.notes])
        summary, *more = str(done).split("\n")
        if conflicts:
            messages.append("A stored game can be edited or removed in Past games.")
        change = done.change and done.change.id
        return cls(summary, len(done.reading.games), messages + more, [], change)

    @classmethod
    def asking_which(cls, players: list[str]) -> Self:
        return cls("Several people sent results. Which are you?", 0, [], players, None, True)

    @classmethod
    def doubting(cls, error: TwoResults) -> Self:
        remedy = "Type a name before each result, as in “Ada: Wordle”, and import it again."
        return cls(str(error), 0, [remedy], [], None, True)


@dataclass(frozen=True)
class Backup:
    #: For its file.
    name: str
    text: str
    games: int


@dataclass(frozen=True)
class PastAnswers:
    #: The past puzzles whose answers the journal holds, and all of them.
    known: int
    past: int
    sync: SyncState
    keeps_up: bool
    #: Whether the player is yet to say if they should be kept up to date.
    asks: bool
