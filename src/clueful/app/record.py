"""Looking over the player's games, removing one, and writing them out."""

from dataclasses import dataclass
from pathlib import Path

from clueful.errors import BadInput
from clueful.journal import Journal, SavedGame, Statistics, daily_statistics, practice_statistics
from clueful.journal.formats import records
from clueful.text.files import write_text

FORMATS = {"text": records.as_records, "json": records.as_json, "csv": records.as_csv}


@dataclass(frozen=True)
class Record:
    daily: Statistics
    practice: Statistics


def games_through(journal: Journal, puzzle: int | None = None) -> list[SavedGame]:
    """Every game, oldest first, but the daily ones after `puzzle`."""
    games = journal.games()
    if puzzle is None:
        return games
    return [game for game in games if not game.daily or (game.number or 0) <= puzzle]


def statistics(journal: Journal, puzzle: int | None = None) -> Record:
    """As they stood on the day of `puzzle`, or as they stand today."""
    games = games_through(journal, puzzle)
    return Record(daily_statistics(games, puzzle), practice_statistics(games))


def past_games(journal: Journal, *, daily: bool) -> list[SavedGame]:
    """Daily games by puzzle, or practice games as they were begun, latest first."""
    games = [game for game in reversed(journal.games()) if game.daily == daily]
    return sorted(games, key=lambda game: game.number or 0, reverse=True) if daily else games


def forget(journal: Journal, id: int) -> str:
    """Remove a game, and give the record that would bring it back."""
    return records.as_records([journal.forget(id)])


def export(journal: Journal, form: str) -> tuple[str, int]:
    """Every game in one of `FORMATS`, and how many there are."""
    games = journal.games()
    return FORMATS[form](games), len(games)


def export_to(journal: Journal, form: str, path: str) -> int:
    """Write the export to a file, and say how many games it has."""
    if Path(path).expanduser().resolve() == journal.path.resolve():
        raise BadInput(f"{path} is the journal itself. Choose another file.")
    text, count = export(journal, form)
    write_text(path, text)
    return count
