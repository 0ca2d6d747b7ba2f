"""From any weights to whole ones, which the search adds exactly.

Rounding can split a tie between two sums, and where a loss has no finite price, the split outweighs
any number of guesses. So weights are rounded only if they must be, and then as little as can be.
"""

import math
from collections.abc import Iterable, Mapping

from clueful.search.values import MAX_WEIGHT

NOISE = 1e-14  # of a ratio of two floats, each the result of a few operations


def whole_weights(weights: Mapping[str, float], most: int = MAX_WEIGHT) -> dict[str, int]:
    """They add up to at most `most`, and none is rounded to nothing."""
    heaviest = max(weights.values())
    if min(weights.values()) == heaviest:
        return dict.fromkeys(weights, 1)
    # Dividing first avoids overflow.
    total = math.fsum(weight / heaviest for weight in weights.values())
    scale: float | None = _denominator({w / heaviest for w in weights.values()}, int(most / total))
    if not scale:
        # With a multiple of a power of ten, the weights that have few digits stay exact. The margin
        # leaves room for rounding up.
        power = math.log10((most - len(weights)) / total) - math.log10(heaviest)
        scale = int(10 ** (power % 1)) * 10 ** (math.floor(power) + math.log10(heaviest))
    return {word: max(1, round(weight / heaviest * scale)) for word, weight in weights.items()}


def _denominator(ratios: Iterable[float], most: int) -> int | None:
    """The least number up to `most` that makes every ratio whole, if there is one."""
    from fractions import Fraction  # equal weights do without it

    common = 1
    for ratio in ratios:
        fraction = Fraction(ratio * common).limit_denominator(most // common)
        if not (fraction and math.isclose(fraction, ratio * common, rel_tol=NOISE)):
            return None
        common *= fraction.denominator
    return common
