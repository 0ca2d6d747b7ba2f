"""Words, hints, advice and warnings."""

from dataclasses import dataclass
from typing import Self

from clueful.coach.advice import Advice, Rating
from clueful.coach.nudges import comparison, how_many
from clueful.game.position import Position
from clueful.rules.phrasing import percent


@dataclass(frozen=True)
class Word:
    word: str
    probability: float
    percent: str
    used: bool


@dataclass(frozen=True)
class Words:
    summary: str
    words: list[Word]
    long_shots: tuple[str, ...]
    history: str | None

    @classmethod
    def of(cls, position: Position) -> Self:
        used = position.word_list.used
        words = [Word(w, p, percent(p), w in used) for w, p in position.probabilities.items()]
        return cls(how_many(position), words, position.long_shots, _history_line(position))


@dataclass(frozen=True)
class Hint:
    hint: str


@dataclass(frozen=True)
class Alarm:
    warning: str | None


@dataclass(frozen=True)
class Rated:
    guess: str
    expected: float
    loss: float
    loss_percent: str
    words_left: float
    could_win: bool
    proven: bool

    @classmethod
    def of(cls, rating: Rating) -> Self:
        return cls(
            guess=rating.guess,
            expected=rating.expected,
            loss=rating.loss,
            loss_percent=percent(rating.loss),
            words_left=rating.words_left,
            could_win=rating.chance > 0,
            proven=rating.proven,
        )


@dataclass(frozen=True)
class Advised:
    best: Rated
    proven: bool
    alternatives: list[Rated]
    rated: Rated | None
    #: The rated word beside the best, which it does not name.
    comparison: str | None
    has_long_shots: bool
    warnings: list[str]
    history: str | None

    @classmethod
    def of(cls, advice: Advice, position: Position) -> Self:
        return cls(
            best=Rated.of(advice.best),
            proven=advice.proven,
            alternatives=[Rated.of(rating) for rating in advice.alternatives],
            rated=Rated.of(advice.rated) if advice.rated else None,
            comparison=comparison(advice),
            has_long_shots=advice.has_long_shots,
            warnings=advice.warnings,
            history=_history_line(position),
        )


def _history_line(position: Position) -> str | None:
    reach = position.word_list.reach
    return reach.describe("a sync in Stats") if reach else None
