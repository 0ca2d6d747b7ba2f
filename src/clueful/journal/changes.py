"""Imports, corrections and removals, kept so that each can be undone and done again."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

from clueful.errors import NoSuchChange
from clueful.journal.database import damaged
from clueful.journal.games_table import GamesTable

MOST_KEPT = 100


class Change(NamedTuple):
    id: int
    #: What was done, such as `Removed puzzle 631`.
    title: str
    made: datetime
    undone: bool


def note(games: GamesTable, title: str) -> Change | None:
    """Keep what this transaction has replaced, if anything."""
    if not games.before:
        return None
    made = datetime.now(UTC)
    row = title, made.isoformat(), json.dumps(games.before)
    id = games.file.execute("INSERT INTO changes VALUES (NULL, ?, ?, FALSE, ?)", row).lastrowid or 0
    games.file.execute("DELETE FROM changes WHERE id <= ?", (id - MOST_KEPT,))
    return Change(id, title, made, False)


def kept(games: GamesTable) -> list[Change]:
    """Latest first."""
    rows = games.file.execute("SELECT id, title, made, undone FROM changes ORDER BY id DESC")
    try:
        return [
            Change(id, str(title), datetime.fromisoformat(made), bool(undone))
            for id, title, made, undone in rows
        ]
    except (ValueError, TypeError):
        raise damaged(games.path, "a stored change makes no sense") from None


def swap(games: GamesTable, id: int, *, undone: bool) -> tuple[Change, int]:
    """Undo a change, or do it again, unless that is so already.

    The games that it holds trade places with the journal's, so an undo loses nothing either. With
    the change comes the number of games that are now practice, since their day has another result.
    """
    change = next((each for each in kept(games) if each.id == id), None)
    if change is None:
        raise NoSuchChange(f"The journal has no change {id}. It keeps the last {MOST_KEPT}.")
    if change.undone == undone:
        return change, 0
    (held,) = games.file.execute("SELECT games FROM changes WHERE id = ?", (id,)).fetchone()
    try:
        displaced = games.restore({int(game): row for game, row in json.loads(held).items()})
    except (ValueError, TypeError, AttributeError, LookupError):
        raise damaged(games.path, "a stored change makes no sense") from None
    games.file.execute(
        "UPDATE changes SET undone = ?, games = ? WHERE id = ?",
        (undone, json.dumps(games.before), id),
    )
    return change._replace(undone=undone), displaced
