"""A review, with the groups that its pictures need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from typing import Self

from clueful.app.reviews import Reviewed
from clueful.coach.verdicts import Row, is_even
from clueful.rules.phrasing import percent
from clueful.rules.tiles import mark
from clueful.web.views.games import GameEntry, Share, list_title

WORDS_A_GROUP = 18


@dataclass(frozen=True)
class Group:
    """The words that give one row of tiles."""

    tiles: str
    size: int
    #: The likeliest few, and their chances unless all are equal.
    words: Sequence[str]
    percents: Sequence[str]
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
    reason: str | None
    remarks: tuple[str, ...]
    #: The likeliest words with their chances, where that tells the player something.
    likeliest: str | None
    #: Largest first.
    split: list[Group]
    best_split: list[Group]

    @classmethod
    def of(cls, row: Row, answer: str) -> Self:
        shown = vars(row) | row.clue._asdict()
        shown |= {"cost": row.shown_cost, "luck": row.shown_luck, "likeliest": row.likeliest}
        shown["split"] = groups_of(row.split, row.chances, mark(row.clue.guess, answer))
        shown["best_split"] = groups_of(row.best_split, row.chances, mark(row.best, answer))
        return cls(**{field.name: shown[field.name] for field in fields(cls)})


@dataclass(frozen=True)
class Report:
    answer: str
    won: bool
    guesses: int
    par: float
    cost: float
    luck: float
    #: The row, from 1, where the game slipped, and a line on it.
    slip: int | None
    lesson: str
    note: str | None
    list_title: str | None
    #: Whether it is judged by familiar words, or None on a list where all are.
    familiar: bool | None
    rows: list[ReviewedRow]
    #: The game that the program would have played.
    program: list[Played]
    program_won: bool
    share: Share
    share_with_figures: Share

    @classmethod
    def of(cls, reviewed: Reviewed) -> Self:
        found = reviewed.review
        return cls(
            answer=found.answer,
            won=found.won,
            guesses=found.guesses,
            par=found.par,
            cost=found.shown_cost,
            luck=found.shown_luck,
            slip=found.slip,
            lesson=found.lesson,
            note=reviewed.note,
            list_title=list_title(reviewed.word_list.name),
            familiar=bool(found.rules.familiar) if reviewed.word_list.has_unfamiliar else None,
            rows=[ReviewedRow.of(row, found.answer) for row in found.rows],
            program=[Played(**clue._asdict()) for clue in found.program[: found.rules.turns]],
            program_won=found.program_won,
            share=Share.of(reviewed.share),
            share_with_figures=Share.of(partial(reviewed.share, figures=True)),
        )


@dataclass(frozen=True)
class Subject:
    """A saved game, with its review unless its words or its answer are still to be given."""

    game: GameEntry
    review: Report | None


def groups_of(
    split: Mapping[str, Sequence[str]], chances: Mapping[str, float], answers_tiles: str = ""
) -> list[Group]:
    """Largest first."""
    groups, is_level = [], is_even(chances, split)
    for tiles, words in sorted(split.items(), key=lambda group: -len(group[1])):
        likeliest = sorted(words, key=chances.__getitem__, reverse=True)[:WORDS_A_GROUP]
        percents = [] if is_level else [percent(chances[word]) for word in likeliest]
        groups.append(Group(tiles, len(words), likeliest, percents, tiles == answers_tiles))
    return groups
