"""Which games the player's habits rest on, and what they show."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from clueful.app.stored_reviews import Shelf, is_reviewable
from clueful.coach.findings import Findings, against_par
from clueful.coach.habits import Habits, Totals
from clueful.coach.summary import Summary
from clueful.journal import SavedGame
from clueful.rules.phrasing import counted


class Period(NamedTuple):
    #: How many of the latest games that were played without hints.
    last: int | None = None
    since: date | None = None


@dataclass(frozen=True)
class Report:
    #: Of the games without hints that are reviewed so far, oldest first.
    games: list[Summary]
    with_hints: list[Summary]
    #: The finished games of the period that are left out, by cause.
    waiting: int
    squares_only: int
    unknown_answer: int
    problems: list[str]
    #: Whether the journal has finished games before the period.
    has_earlier: bool

    def shown(self) -> tuple[Habits, Findings] | None:
        """With the figures that a person is shown in each review. None without a game."""
        games = [game.shown for game in self.games]
        habits = Habits.of(games)
        return (habits, Findings.of(games, habits)) if games else None

    @property
    def lack(self) -> str | None:
        """Why there is nothing to show, if that is so and no review is to come."""
        if self.games or self.waiting:
            return None
        kind = "with its words and without hints" if self.with_hints else "with its words"
        return (
            f"There is no finished game {kind} {'in that period' if self.has_earlier else 'yet'}."
        )

    @property
    def on_squares(self) -> str | None:
        games = counted(self.squares_only, "game")
        return f"Left out: {games} with squares only." if self.squares_only else None

    @property
    def on_answers(self) -> str | None:
        games = counted(self.unknown_answer, "lost game")
        return f"Left out: {games} with no known answer." if self.unknown_answer else None

    @property
    def on_hints(self) -> str | None:
        if not self.with_hints:
            return None
        totals = Totals.of([game.shown for game in self.with_hints])
        return f"Kept apart: {counted(totals.games, 'game')} with hints, at {against_par(totals)}"


def games_of(shelf: Shelf, period: Period) -> list[SavedGame]:
    """The finished games in a period, oldest first, those that cannot be reviewed too."""
    games = [game for game in shelf.games if game.over]
    if period.since:
        games = [game for game in games if game.day and game.day >= period.since]
    places = [i for i, game in enumerate(games) if is_reviewable(game) and not game.hints]
    return games[places[-period.last] :] if period.last and period.last < len(places) else games


def waiting(shelf: Shelf, period: Period) -> list[SavedGame]:
    """The games of a period that are yet to be reviewed, latest first."""
    return shelf.waiting(list(filter(is_reviewable, games_of(shelf, period))))


def report(shelf: Shelf, period: Period) -> Report:
    """From the reviews that are stored. It makes none."""
    games = games_of(shelf, period)
    held = [(game, shelf.held(game)) for game in games if is_reviewable(game)]
    reviewed = [(game, found) for game, found in held if isinstance(found, Summary)]
    return Report(
        games=[found for game, found in reviewed if not game.hints],
        with_hints=[found for game, found in reviewed if game.hints],
        waiting=sum(found is None for _, found in held),
        squares_only=sum(not game.has_words for game in games),
        unknown_answer=sum(game.has_words and not game.answer for game in games),
        problems=[
            f"Game {game.id} is left out. {why}" for game, why in held if isinstance(why, str)
        ],
        has_earlier=sum(game.over for game in shelf.games) > len(games),
    )
