"""A review, with the groups that its pictures need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Self

from clueful.app.reviews import Reviewed
from clueful.coach.review import Row
from clueful.rules.tiles import mark
from clueful.web.views.games import GameEntry, Share

WORDS_A_GROUP = 18


@dataclass(frozen=True)
class Group:
    """The words that give one row of tiles."""

    tiles: str
    size: int
    #: The likeliest few.
    words: Sequence[str]
    has_answer: bool


@dataclass(frozen=True)
class Played:
    guess: str
    tiles: str


@dataclass(frozen=True)
class ReviewedRow(Played):
    before: int
    after: int
    best: str
    familiar: str | None
    cost: float
    luck: float
    risk: float
    proven: bool
    verdict: str
    remarks: tuple[str, ...]
    #: Largest first.
    split: list[Group]
    best_split: list[Group]

    @classmethod
    def of(cls, row: Row, answer: str) -> Self:
        shown = vars(row) | row.clue._asdict()
        shown["split"] = _groups(row.split, mark(row.clue.guess, answer))
        shown["best_split"] = _groups(row.best_split, mark(row.best, answer))
        return cls(**{field.name: shown[field.name] for field in fields(cls)})


@dataclass(frozen=True)
class Report:
    answer: str
    won: bool
    guesses: int
    par: float
    cost: float
    luck: float
    rows: list[ReviewedRow]
    #: The game that the program would have played.
    program: list[Played]
    share: Share

    @classmethod
    def of(cls, reviewed: Reviewed) -> Self:
        found = reviewed.review
        return cls(
            answer=found.answer,
            won=found.won,
            guesses=found.guesses,
            par=found.par,
            cost=found.cost,
            luck=found.luck,
            rows=[ReviewedRow.of(row, found.answer) for row in found.rows],
            program=[Played(**clue._asdict()) for clue in found.program],
            share=Share.of(reviewed.share),
        )


@dataclass(frozen=True)
class Subject:
    """A saved game, with its review unless its words or its answer are still to be given."""

    game: GameEntry
    review: Report | None


def _groups(split: Mapping[str, Sequence[str]], answers_tiles: str) -> list[Group]:
    return [
        Group(
            tiles=tiles,
            size=len(words),
            words=words[:WORDS_A_GROUP],
            has_answer=tiles == answers_tiles,
        )
        for tiles, words in sorted(split.items(), key=lambda group: -len(group[1]))
    ]
