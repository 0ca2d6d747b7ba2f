"""What a guess is worth, in the whole numbers that the search works with."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from clueful.search.values import LOST, MAX_WEIGHT


class Evaluation(NamedTuple):
    """A guess, and the best strategy found that begins with it."""

    guess: str
    #: The weight left unsolved, then the weighted guesses, a loss counting one more than the turns.
    lost: int
    guesses: int
    weight: int
    #: Whether no strategy that begins with this guess does better.
    proven: bool

    @classmethod
    def of(cls, guess: str, value: int, weight: int, proven: bool) -> Self:
        lost, guesses = divmod(value, LOST)
        return cls(guess, lost, guesses + lost, weight, proven)

    @property
    def value(self) -> int:
        """Less is better."""
        return self.lost * LOST + self.guesses - self.lost

    @property
    def expected(self) -> float:
        return self.guesses / self.weight

    @property
    def loss(self) -> float:
        return self.lost / self.weight


def whole_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """Weights that the search can add exactly. None is rounded to nothing."""
    heaviest = max(weights.values())
    if min(weights.values()) == heaviest:
        return dict.fromkeys(weights, 1)
    if all(weight % 1 == 0 for weight in weights.values()) and sum(weights.values()) <= MAX_WEIGHT:
        return {word: int(weight) for word, weight in weights.items()}
    # Dividing first avoids overflow, and the margin leaves room for rounding up.
    scale = (MAX_WEIGHT - len(weights)) / sum(weight / heaviest for weight in weights.values())
    return {word: max(1, round(weight / heaviest * scale)) for word, weight in weights.items()}
