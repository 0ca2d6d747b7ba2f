"""What the finished games add up to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from clueful.game.rules import DEFAULT_TURNS
from clueful.journal.saved_game import SavedGame
from clueful.rules import puzzles


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    #: The guesses that a win took. None without a win.
    average: float | None
    current_streak: int
    best_streak: int
    #: The games won in each number of guesses, from 1 to at least 6.
    distribution: dict[int, int]
    #: How many of the games were played with hints.
    with_hints: int


def daily_statistics(games: Iterable[SavedGame], today: int | None = None) -> Statistics:
    """For the Times' puzzles among `games`. A streak is a run of puzzle numbers won."""
    days = {game.number or 0: game for game in games if game.daily and game.over}
    today = puzzles.today() if today is None else today
    # Format 1 let in results for puzzles far ahead.
    latest = max((number for number in days if number <= today + 1), default=None)
    return _statistics(days, latest if latest is not None and latest >= today - 1 else None)


def practice_statistics(games: Iterable[SavedGame]) -> Statistics:
    """For all the other games. A streak is a run of games won, in the order of `games`."""
    practice = [game for game in games if game.over and not game.daily]
    return _statistics(dict(enumerate(practice)), len(practice) - 1 if practice else None)


def _statistics(games: dict[int, SavedGame], latest: int | None) -> Statistics:
    """The current streak ends at the `latest` game."""
    streaks: dict[int, int] = {}
    for place in sorted(games):
        streaks[place] = streaks.get(place - 1, 0) + 1 if games[place].won else 0
    scores = [game.score for game in games.values() if game.score]
    counts = Counter(scores)
    return Statistics(
        played=len(games),
        won=len(scores),
        average=sum(scores) / len(scores) if scores else None,
        current_streak=0 if latest is None else streaks[latest],
        best_streak=max(streaks.values(), default=0),
        distribution={n: counts[n] for n in range(1, max([DEFAULT_TURNS, *counts]) + 1)},
        with_hints=sum(game.hints > 0 for game in games.values()),
    )
