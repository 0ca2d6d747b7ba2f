"""What a guess is worth, in the whole numbers that the search works with."""

import math
from typing import NamedTuple, Self

from clueful.search.values import tariff


class Evaluation(NamedTuple):
    """A guess, and the best strategy found that begins with it."""

    guess: str
    #: The weight left unsolved, then the weighted guesses, a loss counting one more than the turns.
    lost: int
    guesses: int
    weight: int
    #: Whether no strategy that begins with this guess does better.
    proven: bool
    price: float = math.inf

    @classmethod
    def of(cls, guess: str, value: int, weight: int, proven: bool, price: float) -> Self:
        guesses, lost = tariff(price).parts(value)
        return cls(guess, lost, guesses + lost, weight, proven, price)

    @property
    def value(self) -> int:
        """Less is better."""
        return tariff(self.price).value(self.guesses - self.lost, self.lost)

    @property
    def has_no_sure_win(self) -> bool:
        """With a finite price, a strategy may lose by choice."""
        return bool(self.lost) and self.proven and tariff(self.price).is_infinite

    @property
    def expected(self) -> float:
        return self.guesses / self.weight

    @property
    def loss(self) -> float:
        return self.lost / self.weight
