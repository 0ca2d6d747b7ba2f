"""The user's games and the dated answers: one SQLite file, and what goes in and comes out.

`reading`, `formats` and `answers` are slower to load, so import them by name where they are needed.
"""

from clueful.journal.live import LiveGame, Playing
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.settings import Settings
from clueful.journal.statistics import Statistics, daily_statistics, practice_statistics
from clueful.journal.store import Journal, stored_history

__all__ = [
    "Journal",
    "LiveGame",
    "Origin",
    "Playing",
    "SavedGame",
    "Settings",
    "Statistics",
    "daily_statistics",
    "practice_statistics",
    "stored_history",
]
