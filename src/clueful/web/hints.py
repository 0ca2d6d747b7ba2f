"""Routes that help with a game in progress: words, hints, advice and warnings."""

from typing import Annotated, Self

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from clueful.coach.advice import Rating
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.coach.nudges import STEPS, comparison, how_many
from clueful.journal import resume
from clueful.rules.phrasing import percent
from clueful.web.models import Asked, Typed, UserJournal
from clueful.web.searches import Searcher

router = APIRouter()

QUICK_SECONDS = 0.25
PATIENT_SECONDS = 10.0


class Readiness(BaseModel):
    ready: bool


class Word(BaseModel):
    word: str
    probability: float
    percent: str
    used: bool


class Words(BaseModel):
    summary: str
    words: list[Word]
    long_shots: tuple[str, ...]
    history: str | None


class Step(Asked):
    step: Annotated[int, Field(ge=1, le=STEPS)]


class Hint(BaseModel):
    hint: str


class Idea(Asked):
    #: A word of the player's own, to value beside the best.
    rate: Typed | None = None


class Question(Idea):
    #: Whether this follows up a quick answer that was not proven.
    patient: bool = False


class Rated(BaseModel):
    guess: str
    expected: float
    loss: float
    loss_percent: str
    words_left: float
    could_win: bool
    proven: bool

    @classmethod
    def of(cls, rating: Rating) -> Self:
        return cls(**vars(rating), loss_percent=percent(rating.loss), could_win=rating.chance > 0)


class Alarm(BaseModel):
    warning: str | None


class Advised(BaseModel):
    best: Rated
    proven: bool
    alternatives: list[Rated]
    rated: Rated | None
    #: The rated word beside the best, which it does not name.
    comparison: str | None
    has_long_shots: bool
    warnings: list[str]
    history: str | None


@router.get("/search")
def readiness(searches: Searcher) -> Readiness:
    return Readiness(ready=searches.ready.is_set())


@router.post("/games/{id}/words")
def words(id: int, journal: UserJournal) -> Words:
    game = resume(journal, id)
    game.count_hint()
    position, word_list = game.position, game.position.word_list
    return Words(
        summary=how_many(position),
        words=[
            Word(word=word, probability=p, percent=percent(p), used=word in word_list.used)
            for word, p in position.probabilities.items()
        ],
        long_shots=position.long_shots,
        history=word_list.history_line,
    )


@router.post("/games/{id}/hint")
async def hint(
    id: int, asked: Step, journal: UserJournal, request: Request, searches: Searcher
) -> Hint:
    def nudge(effort: Effort | None = None) -> Hint:
        return Hint(hint=resume(journal, id).hint(asked.step, effort))

    if asked.step < STEPS:  # only the last step searches
        return await run_in_threadpool(nudge)
    return await searches.run(request, DEFAULT_SECONDS, nudge)


@router.post("/games/{id}/advice")
async def advice(
    id: int, asked: Question, journal: UserJournal, request: Request, searches: Searcher
) -> Advised:
    def search(effort: Effort) -> Advised:
        game = resume(journal, id)
        found = game.advice(effort, rate=asked.rate, again=asked.patient)
        return Advised(
            best=Rated.of(found.best),
            proven=found.proven,
            alternatives=[Rated.of(rating) for rating in found.alternatives],
            rated=Rated.of(found.rated) if found.rated else None,
            comparison=comparison(found),
            has_long_shots=found.has_long_shots,
            warnings=found.warnings,
            history=game.position.word_list.history_line,
        )

    return await searches.run(request, PATIENT_SECONDS if asked.patient else QUICK_SECONDS, search)


@router.post("/games/{id}/warning")
async def warning(
    id: int, asked: Idea, journal: UserJournal, request: Request, searches: Searcher
) -> Alarm:
    """A trap ahead, or the risk in the player's word. It does not count as a hint."""

    def search(effort: Effort) -> Alarm:
        return Alarm(warning=resume(journal, id).warning(effort, asked.rate))

    return await searches.run(request, DEFAULT_SECONDS, search)
