"""Routes for habits, drills and the league."""

from typing import Annotated

from annotated_types import Ge, Predicate

from clueful import limits
from clueful.app import drills, habits
from clueful.app.habits import Period
from clueful.app.league import league
from clueful.app.stored_reviews import Shelf
from clueful.coach.drills import Drill
from clueful.coach.effort import Effort
from clueful.coach.reasons import Reason
from clueful.coach.review import REVIEW_SECONDS
from clueful.journal import Journal
from clueful.journal.league import Days
from clueful.rules.puzzles import date_of, parse_puzzle
from clueful.rules.spelling import as_word
from clueful.web.routes.asking import Asked, Texts, Typed, TypedWords, Wishes
from clueful.web.routes.route import Routes, Search
from clueful.web.views.drills import DrillBoard, Graded
from clueful.web.views.habits import HabitsReport, Reviewing
from clueful.web.views.league import LeagueTable

routes = Routes()

Last = Annotated[int, Ge(1)]
Theme = Annotated[str, Predicate(lambda name: name in list(Reason))]


class Games(Wishes):
    last: Last | None = None
    since: Typed | None = None

    @property
    def period(self) -> Period:
        return Period(self.last, date_of(parse_puzzle(self.since)) if self.since else None)


class Practice(Wishes):
    theme: Theme | None = None


class GivenDrill(Asked):
    clues: TypedWords
    hard: bool
    mistake: Typed
    reason: Theme
    puzzle: int | None
    game: int | None

    @property
    def drill(self) -> Drill:
        puzzle = None if self.puzzle is None else parse_puzzle(self.puzzle)
        return Drill.from_fields(vars(self) | {"mistake": as_word(self.mistake), "puzzle": puzzle})


class Attempt(Wishes):
    drill: GivenDrill
    #: Null gives up.
    guess: Typed | None


class Chat(Texts):
    last: Last | None = None
    since: Typed | None = None
    #: Whose head to head, or else the leader's.
    player: str | None = None


@routes.at("POST", "/habits")
def report(asked: Games, journal: Journal) -> HabitsReport:
    shelf = Shelf(journal, Effort(REVIEW_SECONDS), asked.wishes)
    return HabitsReport.of(habits.report(shelf, asked.period))


@routes.at("POST", "/habits/reviews")
def review_next(asked: Games, journal: Journal) -> Search[Reviewing]:
    def search(effort: Effort) -> Reviewing:
        shelf = Shelf(journal, effort, asked.wishes)
        waiting = habits.waiting(shelf, asked.period)
        shelf.review(waiting[:1])
        return Reviewing(len(waiting[1:]))

    return Search(REVIEW_SECONDS, search, can_wait=True)


@routes.at("POST", "/drills")
def next_drills(asked: Practice, journal: Journal) -> Search[list[DrillBoard]]:
    def search(effort: Effort) -> list[DrillBoard]:
        shelf = Shelf(journal, effort, asked.wishes)
        found = drills.next_drills(shelf, Reason(asked.theme) if asked.theme else None)
        return [
            DrillBoard.of(d, drills.title(shelf, d), drills.position_of(shelf, d)) for d in found
        ]

    return Search(REVIEW_SECONDS, search)


@routes.at("POST", "/drills/tries")
def attempt(asked: Attempt, journal: Journal) -> Search[Graded]:
    def search(effort: Effort) -> Graded:
        shelf = Shelf(journal, effort, asked.wishes)
        return Graded.of(drills.attempt(shelf, asked.drill.drill, asked.guess))

    return Search(REVIEW_SECONDS, search)


@routes.at("POST", "/league", limits.MAX_UPLOAD_BYTES)
def compare(asked: Chat) -> LeagueTable:
    days = Days(since=parse_puzzle(asked.since) if asked.since else None, last=asked.last)
    return LeagueTable.of(league(asked.texts, days), asked.player)
