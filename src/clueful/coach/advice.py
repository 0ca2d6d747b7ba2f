"""What the advisor says about a position."""

from dataclasses import dataclass

from clueful.rules import drawing
from clueful.rules.phrasing import counted, percent
from clueful.rules.spelling import capitals
from clueful.search.values import tariff

#: The least chance of losing, or rise in it, that is worth a warning.
NOTABLE_RISK = 0.005
LIKELIEST = 8  # words that advice names as such


@dataclass(frozen=True, repr=False)
class Rating:
    """One guess, valued by the best strategy found that begins with it."""

    guess: str
    #: Guesses from here on, this one included. A loss counts one more than the turns left.
    expected: float
    #: The chance of losing.
    loss: float
    #: Whether no strategy that begins with this guess does better.
    proven: bool
    #: The information that its tiles give about the candidates.
    bits: float
    #: The candidates left after it, on average.
    words_left: float
    #: The chance that it is the answer.
    chance: float
    familiar: bool

    def __repr__(self) -> str:
        return f"<Rating {_in_short(self, self.proven)}>"


def _in_short(rating: Rating, proven: bool) -> str:
    figures = f"{rating.expected:.3f} guesses, {percent(rating.loss)} lost"
    return f"{capitals(rating.guess)}: {figures}, {'proven' if proven else 'best found'}"


@dataclass(frozen=True, repr=False)
class Advice:
    best: Rating
    #: Whether no other guess does better either.
    proven: bool
    candidates: int
    #: The likeliest answers, with their chances.
    likeliest: tuple[tuple[str, float], ...]
    loss_price: float
    alternatives: tuple[Rating, ...] = ()
    #: The best that advice in familiar words could play. It is one of the above, or
    #: None if no alternatives were asked for.
    best_familiar: Rating | None = None
    all_rated: tuple[Rating, ...] = ()
    #: False if only the rated words were searched, so that `best` is just the best of those.
    compared: bool = True

    def __repr__(self) -> str:
        return (
            f"<Advice for {counted(self.candidates, 'word')}, {_in_short(self.best, self.proven)}>"
        )

    def _repr_html_(self) -> str:
        rows = (
            (
                capitals(each.guess),
                f"{'' if each.proven else '~'}{each.expected:.3f}",
                percent(each.loss),
                f"{each.bits:.2f}",
                f"{each.words_left:,.1f}",
                percent(each.chance),
            )
            for each in dict.fromkeys((self.best, *self.alternatives, *self.all_rated))
        )
        headline = (
            f"Best for {counted(self.candidates, 'word')}, {_in_short(self.best, self.proven)}."
        )
        headings = "Guess", "Expected", "Loss", "Bits", "Left", "Chance"
        return drawing.lines(headline, *self.warnings) + drawing.table(headings, rows)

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
    def rated(self) -> Rating | None:
        """The last word that was rated."""
        return self.all_rated[-1] if self.all_rated else None

    @property
    def outlook(self) -> str | None:
        """A phrase for a win that is sure, or too nearly so for a warning."""
        if self.loss >= NOTABLE_RISK:
            return None
        return "a win is almost sure" if self.loss else "a win is sure"

    @property
    def danger(self) -> str | None:
        """A line if even the best play may well lose. An unfinished search cannot tell."""
        if self.loss < NOTABLE_RISK or not self.proven:
            return None
        if tariff(self.loss_price).is_infinite:
            return (
                f"A win can no longer be guaranteed: the chance of losing is {percent(self.loss)}."
            )
        return f"Even with the best play, the chance of losing is {percent(self.loss)}."

    @property
    def warnings(self) -> list[str]:
        """`danger`, and a line for each rated word that is risky."""
        risks = [
            f"{capitals(rating.guess)} is risky: it raises the chance of losing to"
            f" {percent(rating.loss)}."
            for rating in self.all_rated
            if self.is_risky(rating)
        ]
        return [self.danger, *risks] if self.danger else risks

    def is_risky(self, rating: Rating) -> bool:
        """Whether a guess is proven to lose notably more often than the best, and to be worse."""
        is_worse = self.rank(rating) > self.rank(self.best)
        return rating.proven and is_worse and rating.loss - self.loss >= NOTABLE_RISK

    def best_with(self, played: Rating) -> Rating:
        """The player's word may beat the advice, if it is not familiar or the search was short."""
        return min(played, self.best, key=self.rank)

    def rank(self, rating: Rating) -> tuple[float, float]:
        """Less is better."""
        if tariff(self.loss_price).is_infinite:
            return rating.loss, rating.expected
        return rating.expected + self.loss_price * rating.loss, rating.loss
