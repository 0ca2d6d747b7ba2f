"""The user's games and the dated answers: one SQLite file, and what goes in and comes out.

Four modules are slower to load, so import them by name where they are needed:

- `reading.read_games` finds the games in a text, and stores nothing.
- `importing.import_games` stores them.
- `answer_service.sync` fetches past answers.
- `rivalry.versus` has the program play the player's puzzles.
"""

from clueful.journal.live import Assisting, LiveGame, Playing, resume
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.settings import Settings
from clueful.journal.statistics import Statistics, daily_statistics, practice_statistics
from clueful.journal.store import Journal, stored_history

__all__ = [
    "Assisting",
    "Journal",
    "LiveGame",
    "Origin",
    "Playing",
    "SavedGame",
    "Settings",
    "Statistics",
    "daily_statistics",
    "practice_statistics",
    "resume",
    "stored_history",
]
