"""Stored reviews, and the drills that were tried. What they hold is the application's business."""

from typing import NamedTuple

from clueful.journal.database import transaction
from clueful.journal.store import Journal


class StoredReview(NamedTuple):
    #: A digest of all that it was made from.
    basis: str
    text: str


def reviews(journal: Journal) -> dict[tuple[int, str], StoredReview]:
    """By their game, and the wishes about advice that it was judged by."""
    with transaction(journal.path, write=False) as file:
        rows = file.execute("SELECT game, wishes, basis, review FROM reviews")
        return {(game, wishes): StoredReview(*rest) for game, wishes, *rest in rows}


def store_review(journal: Journal, game: int, wishes: str, review: StoredReview) -> None:
    """Unless the game has been removed meanwhile."""
    with transaction(journal.path, write=True) as file:
        query = "INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ? FROM games WHERE id = ?"
        file.execute(query, (wishes, *review, game))


def cards(journal: Journal) -> dict[str, str]:
    """Each drill's card by its position, the earliest due first."""
    with transaction(journal.path, write=False) as file:
        return dict(
            file.execute("SELECT position, card FROM drills ORDER BY due, rowid").fetchall()
        )


def store_card(journal: Journal, position: str, due: str, card: str) -> None:
    with transaction(journal.path, write=True) as file:
        file.execute("INSERT OR REPLACE INTO drills VALUES (?, ?, ?)", (position, due, card))
