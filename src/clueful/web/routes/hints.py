"""Routes that help with a game in progress: words, hints, advice and warnings."""

from dataclasses import replace
from typing import Annotated

from annotated_types import Ge, Le

from clueful.app import hints
from clueful.app.games import resume
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.coach.nudges import STEPS
from clueful.journal import Journal
from clueful.web.routes.asking import Typed, Wishes
from clueful.web.routes.route import Routes, Search
from clueful.web.views.hints import Advised, Alarm, Hint, Words

routes = Routes()

QUICK_SECONDS = 0.25
PATIENT_SECONDS = 10.0


class Step(Wishes):
    step: Annotated[int, Ge(1), Le(STEPS)]


class Idea(Wishes):
    #: A word of the player's own, to value beside the best.
    rate: Typed | None = None


class Question(Idea):
    #: Whether this follows up a quick answer that was not proven.
    patient: bool = False


@routes.at("POST", "/games/{id}/words")
def words(id: int, journal: Journal) -> Words:
    return Words.of(hints.words(resume(journal, id)))


@routes.at("POST", "/games/{id}/hint")
def hint(id: int, asked: Step, journal: Journal) -> Hint | Search[Hint]:
    def nudge(effort: Effort | None = None) -> Hint:
        return Hint(hints.hint(resume(journal, id), asked.step, effort, asked.wishes))

    return nudge() if asked.step < STEPS else Search(DEFAULT_SECONDS, nudge)


@routes.at("POST", "/games/{id}/advice")
def advice(id: int, asked: Question, journal: Journal) -> Search[Advised]:
    def search(effort: Effort) -> Advised:
        game = resume(journal, id)
        if hints.needs_time(game) and not asked.patient:
            effort = replace(effort, seconds=DEFAULT_SECONDS)
        found = hints.advice(game, effort, asked.wishes, rate=asked.rate, again=asked.patient)
        return Advised.of(found, hints.advised_position(game, asked.wishes), hints.doubt(game))

    return Search(PATIENT_SECONDS if asked.patient else QUICK_SECONDS, search)


@routes.at("POST", "/games/{id}/warning")
def warning(id: int, asked: Idea, journal: Journal) -> Search[Alarm]:
    """A trap ahead, or the risk in the player's word. It does not count as a hint."""

    def search(effort: Effort) -> Alarm:
        return Alarm(hints.warning(resume(journal, id), effort, asked.wishes, asked.rate))

    return Search(DEFAULT_SECONDS, search)
