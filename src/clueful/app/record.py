"""Looking over the player's games, and writing them out."""

import os
from contextlib import suppress
from dataclasses import dataclass

from clueful.errors import BadInput, WouldOverwrite
from clueful.journal import Journal, SavedGame, Statistics, daily_statistics, practice_statistics
from clueful.journal.formats import records
from clueful.rules.phrasing import counted
from clueful.text.files import check_writable, expanded, read_text, write_text
from clueful.text.quoting import printable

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


def export(journal: Journal, form: str) -> tuple[str, int]:
    """Every game in one of `FORMATS`, and how many there are."""
    games = journal.games()
    return FORMATS[form](games), len(games)


def export_to(journal: Journal, form: str, path: str, *, force: bool = False) -> int:
    """Write the export to a file, and say how many games it has.

    Without `force` it replaces no backup of other games, and an empty journal replaces nothing.
    """
    check_output(journal, path)
    games, target = journal.games(), expanded(path)
    text = FORMATS[form](games)
    if not force and target.is_file() and target.stat().st_size:
        _check_loses_nothing(path, games, text)
    write_text(path, text)
    return len(games)


def check_output(journal: Journal, path: str) -> None:
    """Refuse now a file that could not be written, or that is the journal's."""
    own = os.path.realpath(journal.path)
    if os.path.realpath(expanded(path)) in (own, f"{own}-journal"):
        raise BadInput(f"{printable(path)} is the journal itself. Choose another file.")
    check_writable(path)


def _check_loses_nothing(path: str, games: list[SavedGame], text: str) -> None:
    from clueful.journal.merging import share_a_game
    from clueful.journal.reading import read_games  # slow to load

    old, held = None, []
    with suppress(BadInput):  # then it is no export
        old = read_text(path)
        held = read_games(old).games if old != text else []
    if not games and old != text:
        raise WouldOverwrite(f"The journal has no games, so {printable(path)} is left as it is.")
    if held and not share_a_game(games, held):
        cause = f"{printable(path)} has {counted(len(held), 'game')} that the journal lacks"
        raise WouldOverwrite(f"{cause}, so it is left as it is.")
