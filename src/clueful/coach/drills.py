"""A position to try again, and the grade of a try."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from clueful.coach.effort import Effort
from clueful.coach.nudges import how_many
from clueful.coach.reasons import IN_SHORT, Choice, Reason, reason_for, remarks_on
from clueful.coach.review import compared
from clueful.coach.verdicts import VERDICTS, regret_of
from clueful.game.position import Position
from clueful.rules.clue import Clue, as_clues
from clueful.rules.phrasing import listed, with_chances
from clueful.rules.spelling import capitals

WORDS_NAMED = 12
RIGHT_WITHIN = 0.05  # guesses of the best, the price of any risk included


@dataclass(frozen=True)
class Drill:
    clues: tuple[Clue, ...]
    hard: bool
    #: The guess that was played here or is tempting, and what is wrong with it.
    mistake: str
    reason: Reason
    #: The day whose weights it has, if any.
    puzzle: int | None
    #: The player's game that it is from. None if it was made for its reason, on the usual list.
    game: int | None = None

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Self:
        clues = tuple(as_clues([fields["clues"]]))
        return cls(**{**fields, "clues": clues, "reason": Reason(fields["reason"])})

    @property
    def fields(self) -> dict[str, Any]:
        """For JSON: the command's, the page's and the journal's."""
        return vars(self) | {"clues": list(map(str, self.clues))}

    @property
    def task(self) -> str:
        word = capitals(self.mistake)
        if self.game is None:
            return f"{word} is tempting here. Find a better guess."
        return f"You played {word} here, which {IN_SHORT[self.reason]}. Find a better guess."

    def could_spoil(self, answer: str) -> bool:
        """Whether it shows `answer`, on its board or among the words that fit."""
        return len(answer) == len(self.mistake) and (
            answer in (self.mistake, *(clue.guess for clue in self.clues))
            or all(clue.fits(answer) for clue in self.clues)
        )


class Grade(NamedTuple):
    choice: Choice
    #: Whether both searches finished.
    proven: bool

    @property
    def is_right(self) -> bool:
        return round(self.choice.regret, 9) <= RIGHT_WITHIN

    @property
    def is_mistake(self) -> bool:
        """Whether a review would prove it less than good."""
        return self.proven and self.choice.regret >= VERDICTS["good"]

    @property
    def is_best(self) -> bool:
        return self.choice.regret < VERDICTS["best"]

    @property
    def guess(self) -> str:
        return self.choice.played.guess

    @property
    def best(self) -> str:
        return self.guess if self.is_best else self.choice.best.guess

    @property
    def cost(self) -> float:
        return max(self.choice.cost, 0)

    @property
    def reason(self) -> Reason | None:
        return None if self.is_right else reason_for(self.choice)

    @property
    def words_that_fit(self) -> str:
        before = self.choice.before
        words, chances = before.candidates, before.probabilities
        if chances[words[0]] == chances[words[-1]]:
            return f"{how_many(before)}. Equally likely: {listed(words, WORDS_NAMED)}."
        named = words[:WORDS_NAMED]
        line = f"{how_many(before)}. Likeliest: {with_chances((w, chances[w]) for w in named)}."
        used = [word for word in named if word in before.word_list.used]
        return f"{line} Past answers: {listed(used, WORDS_NAMED)}." if used else line

    @property
    def lines(self) -> list[str]:
        """What the guess costs, and then why."""
        word, best = capitals(self.guess), capitals(self.best)
        cost = f"{'' if self.proven else 'about '}{self.cost:.2f} guesses"
        if self.is_best:
            return [f"No guess is better than {word}."]
        if self.is_right and self.cost > RIGHT_WITHIN:
            return [f"{word} is slower than the best, {best}, but safer."]
        if self.is_right:
            return [f"{word} is nearly as good as the best, {best}: it costs {cost}."]
        price = f"costs {cost}" if self.cost > RIGHT_WITHIN else "raises the chance of losing"
        return [f"{word} {price}. The best is {best}.", *remarks_on(self.choice, self.reason)]


def grade(position: Position, guess: str, effort: Effort) -> Grade:
    """A guess as it was typed, judged as a review would judge it."""
    advice, played = compared(position, position.accept(guess), effort.repeating())
    best = advice.best_with(played)
    choice = Choice(position, best, played, regret_of(position, best, played))
    return Grade(choice, advice.proven and played.proven)
