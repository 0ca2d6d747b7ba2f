"""Routes that help with a game in progress: words, hints, advice and warnings."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from clueful.app import hints
from clueful.app.games import resume
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.coach.nudges import STEPS
from clueful.web.http.asking import Typed, UserJournal, Wishes
from clueful.web.http.searches import Searcher
from clueful.web.views.hints import Advised, Alarm, Hint, Words

router = APIRouter()

QUICK_SECONDS = 0.25
PATIENT_SECONDS = 10.0


class Readiness(BaseModel):
    ready: bool


class Step(Wishes):
    step: Annotated[int, Field(ge=1, le=STEPS)]


class Idea(Wishes):
    #: A word of the player's own, to value beside the best.
    rate: Typed | None = None


class Question(Idea):
    #: Whether this follows up a quick answer that was not proven.
    patient: bool = False


@router.get("/search")
def readiness(searches: Searcher) -> Readiness:
    return Readiness(ready=searches.ready.is_set())


@router.post("/games/{id}/words")
def words(id: int, journal: UserJournal) -> Words:
    return Words.of(hints.words(resume(journal, id)))


@router.post("/games/{id}/hint")
async def hint(
    id: int, asked: Step, journal: UserJournal, request: Request, searches: Searcher
) -> Hint:
    def nudge(effort: Effort | None = None) -> Hint:
        return Hint(hints.hint(resume(journal, id), asked.step, effort, asked.wishes))

    if asked.step < STEPS:  # only the last step searches
        return await run_in_threadpool(nudge)
    return await searches.run(request, DEFAULT_SECONDS, nudge)


@router.post("/games/{id}/advice")
async def advice(
    id: int, asked: Question, journal: UserJournal, request: Request, searches: Searcher
) -> Advised:
    def search(effort: Effort) -> Advised:
        game = resume(journal, id)
        if hints.needs_time(game) and not asked.patient:
            effort = replace(effort, seconds=DEFAULT_SECONDS)
        found = hints.advice(game, effort, asked.wishes, rate=asked.rate, again=asked.patient)
        return Advised.of(found, hints.advised_position(game, asked.wishes), hints.doubt(game))

    return await searches.run(request, PATIENT_SECONDS if asked.patient else QUICK_SECONDS, search)


@router.post("/games/{id}/warning")
async def warning(
    id: int, asked: Idea, journal: UserJournal, request: Request, searches: Searcher
) -> Alarm:
    """A trap ahead, or the risk in the player's word. It does not count as a hint."""

    def search(effort: Effort) -> Alarm:
        return Alarm(hints.warning(resume(journal, id), effort, asked.wishes, asked.rate))

    return await searches.run(request, DEFAULT_SECONDS, search)
