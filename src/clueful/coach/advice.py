"""What the advisor says about a position."""

from dataclasses import dataclass

from clueful.rules.phrasing import percent
from clueful.rules.spelling import capitals


@dataclass(frozen=True)
class Rating:
    """One guess, valued by the best strategy found that begins with it."""

    guess: str
    #: Guesses from here on, this one included. A loss counts one more than the turns left.
    expected: float
    #: The chance of losing.
    loss: float
    #: Whether no strategy that begins with this guess does better.
    proven: bool
    #: The information that its tiles give.
    bits: float
    #: The candidates left after it, on average.
    words_left: float
    #: The chance that it is the answer.
    chance: float
    familiar: bool


@dataclass(frozen=True)
class Advice:
    best: Rating
    #: Whether no other guess does better either.
    proven: bool
    candidates: int
    #: The likeliest answers, with their chances.
    likeliest: tuple[tuple[str, float], ...]
    alternatives: tuple[Rating, ...] = ()
    rated: Rating | None = None
    #: Whether other words could still be the answer, so that a sure win is not quite sure.
    has_long_shots: bool = False

    @property
    def guess(self) -> str:
        return self.best.guess

    @property
    def expected(self) -> float:
        return self.best.expected

    @property
    def loss(self) -> float:
        return self.best.loss

    @property
    def warnings(self) -> list[str]:
        """A line for a win that is no longer sure, and one for each rated word that gives it up."""
        lines = []
        if self.loss:
            sure = "A win can no longer be guaranteed" if self.proven else "No sure win was found"
            lines.append(f"{sure}: the chance of losing is {percent(self.loss)}.")
        if self.rated and self.rated.loss > self.loss:
            about = "" if self.rated.proven else "about "
            lines.append(
                f"{capitals(self.rated.guess)} is risky: it raises the chance of losing to"
                f" {about}{percent(self.rated.loss)}."
            )
        return lines
