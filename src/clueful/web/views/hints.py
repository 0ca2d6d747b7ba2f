"""Words, hints, advice and warnings."""

from dataclasses import dataclass
from typing import Self

from clueful.coach.advice import Advice, Rating
from clueful.coach.nudges import comparison, how_many
from clueful.game.contradictions import Doubt
from clueful.game.position import Position
from clueful.rules.phrasing import percent


@dataclass(frozen=True)
class HistoryLine:
    """How far the past answers reach, without and with the way to fetch the rest."""

    plain: str
    with_sync: str

    @classmethod
    def of(cls, position: Position) -> Self | None:
        reach = position.word_list.reach
        return cls(reach.describe(None), reach.describe("a sync in Stats")) if reach else None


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
    long_shots_percent: str
    history: HistoryLine | None

    @classmethod
    def of(cls, position: Position) -> Self:
        used, chances = position.word_list.used, position.probabilities
        words = [Word(w, chances[w], percent(chances[w]), w in used) for w in position.candidates]
        others = percent(sum(map(chances.__getitem__, position.long_shots)))
        return cls(how_many(position), words, position.long_shots, others, HistoryLine.of(position))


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
    risky: bool
    proven: bool

    @classmethod
    def of(cls, rating: Rating, advice: Advice) -> Self:
        return cls(
            guess=rating.guess,
            expected=rating.expected,
            loss=rating.loss,
            loss_percent=percent(rating.loss),
            words_left=rating.words_left,
            could_win=rating.chance > 0,
            risky=advice.is_risky(rating),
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
    outlook: str | None
    #: Whether it keeps to familiar words, or None on a list where all are.
    familiar: bool | None
    warnings: list[str]
    history: HistoryLine | None

    @classmethod
    def of(cls, advice: Advice, position: Position, doubt: Doubt | None) -> Self:
        return cls(
            best=Rated.of(advice.best, advice),
            proven=advice.proven,
            alternatives=[Rated.of(rating, advice) for rating in advice.alternatives],
            rated=Rated.of(advice.rated, advice) if advice.rated else None,
            comparison=comparison(advice),
            outlook=None if doubt else advice.outlook,
            familiar=bool(position.rules.familiar) if position.word_list.has_unfamiliar else None,
            warnings=([doubt.headline] if doubt else []) + advice.warnings,
            history=HistoryLine.of(position),
        )
