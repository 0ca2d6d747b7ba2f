"""A drill's board, and the grade of a try."""

from dataclasses import dataclass
from typing import Any, Self

from clueful.app.drills import Try
from clueful.coach.drills import Drill
from clueful.game.position import Position
from clueful.rules.clue import keyboard
from clueful.web.views.reviews import Group, Played, groups_of


@dataclass(frozen=True)
class DrillBoard:
    #: What the page sends back with a try.
    drill: dict[str, Any]
    title: str
    task: str
    rows: list[Played]
    turns: int
    alphabet: str
    #: The best tile that each letter has earned.
    keyboard: dict[str, str]

    @classmethod
    def of(cls, drill: Drill, title: str, position: Position) -> Self:
        rows = [Played(*clue) for clue in drill.clues]
        alphabet = "".join(sorted(position.word_list.letters))
        turns = position.rules.turns
        return cls(drill.fields, title, drill.task, rows, turns, alphabet, keyboard(drill.clues))


@dataclass(frozen=True)
class Graded:
    right: bool
    gave_up: bool
    verdict: str
    #: What the guess costs, and then why.
    lines: list[str]
    words_that_fit: str
    guess: str
    best: str
    #: Largest first. Empty where only one word fits.
    split: list[Group]
    best_split: list[Group]
    coming_back: str | None

    @classmethod
    def of(cls, tried: Try) -> Self:
        grade, before = tried.grade, tried.grade.choice.before

        def split(guess: str) -> list[Group]:
            is_telling = len(before.candidates) > 1
            return groups_of(before.groups(guess), before.probabilities) if is_telling else []

        return cls(
            right=tried.is_right,
            gave_up=tried.gave_up,
            verdict=tried.verdict,
            lines=grade.lines,
            words_that_fit=grade.words_that_fit,
            guess=grade.guess,
            best=grade.best,
            split=split(grade.guess),
            best_split=split(grade.best),
            coming_back=tried.coming_back,
        )
