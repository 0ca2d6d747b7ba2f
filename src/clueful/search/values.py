"""A position's value as one integer, which holds both its guesses and its losses."""

import math
from functools import cache
from typing import NamedTuple

from clueful import limits

#: The weights of one search add up to no more than this.
MAX_WEIGHT = 1 << 27
#: One unit of weight left unsolved, where a loss has no finite price.
LOST = 1 << 32
INFINITY_BITS = 60
INFINITY = 1 << INFINITY_BITS
#: A limit from here up is what is left of INFINITY, and refutes nothing.
FAR = INFINITY >> 1
#: A list's answers and its extra guesses may all be candidates.
MOST_CANDIDATES = 2 * limits.MAX_WORDS
#: A higher price counts as infinite, since it would leave too few bits for the weights.
HIGHEST_PRICE = 1_000_000

assert MOST_CANDIDATES <= MAX_WEIGHT // 2, "each word keeps a weight of 1, with room to differ"
assert MAX_WEIGHT * limits.MAX_TURNS < LOST, "a loss outweighs any total of guesses"
assert MAX_WEIGHT * LOST + LOST < INFINITY, "losing every word has a finite value"
assert 2 * INFINITY < 1 << 63, "a stopped search adds INFINITY to a finite value"


class Tariff(NamedTuple):
    """What one unit of weight adds to a value: 2 ** `guess_bits` a guess, and `loss` if unsolved.

    With a finite price, `loss` is the price and one guess more, and then a hair more, to be odd. So
    of two strategies that cost the same, the one that loses less is better, on every turn alike.
    And the guesses leave a value's low bits alone, so that those say how much is lost.
    """

    guess_bits: int
    loss: int
    #: The most that the weights may add up to.
    most_weight: int

    @property
    def is_infinite(self) -> bool:
        return not self.guess_bits

    def value(self, guesses: int, lost: int = 0) -> int:
        """`guesses` counts those that are really made."""
        return (guesses << self.guess_bits) + self.loss * lost

    def parts(self, value: int) -> tuple[int, int]:
        """The inverse of `value`."""
        if self.is_infinite:
            return value % self.loss, value // self.loss
        guess = 1 << self.guess_bits
        lost = value * pow(self.loss, -1, guess) % guess  # the only one that is under `guess`
        return (value - self.loss * lost) >> self.guess_bits, lost


@cache
def tariff(price: float) -> Tariff:
    if price > HIGHEST_PRICE:
        return Tariff(0, LOST, MAX_WEIGHT)
    # The weights and the guess share what bits are left, so that losing every word stays finite.
    bits = (INFINITY_BITS - (limits.MAX_TURNS + 2 + math.ceil(price)).bit_length()) // 2
    return Tariff(bits, (math.ceil((price + 1) * 2**bits) + 1) | 1, 2**bits - 1)


assert tariff(0).most_weight <= MAX_WEIGHT
assert tariff(HIGHEST_PRICE).most_weight > 2 * math.isqrt(limits.MAX_PAIRS), "as for MAX_WEIGHT"
