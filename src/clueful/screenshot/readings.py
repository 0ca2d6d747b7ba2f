"""What one row could be, by its own looks and by the accepted words. Costs are `letters`'."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from clueful.lexicon.installed import COMMONEST, RAREST, levels, words_in
from clueful.lexicon.named_lists import DEFAULT, NAMED, WORDLE_LENGTH
from clueful.rules.clue import Clue
from clueful.rules.tiles import COLOUR_NAMES, Tiles
from clueful.screenshot.columns import Array

_WIDEST = 5.0  # a reading that costs this much more than the best is not looked at
_UNLISTED = 4.0  # the cost of a word on no list
_RARITY = 0.6  # of the rarest words
_MOST_READINGS = 150


class Reading(NamedTuple):
    clue: Clue
    cost: float
    #: The cost and the word's rarity. It chooses between rivals, and settles no doubt.
    rank: float


def readings(costs: Array, colours: Sequence[str | None]) -> list[Reading]:
    """The best first. `costs` are [place][letter], and a colour that is not seen may be any."""
    words, letters, rarities = _words()
    totals = costs[np.arange(WORDLE_LENGTH), letters].sum(axis=1)
    order = np.argsort(totals + rarities, kind="stable")[:_MOST_READINGS].tolist()
    found = [(words[n], float(totals[n]), float(totals[n] + rarities[n])) for n in order]
    if (seen := "".join(ascii_lowercase[n] for n in costs.argmin(axis=1))) not in accepted():
        found.append((seen, _UNLISTED, _UNLISTED + _RARITY))
    least = min(cost for _, cost, _ in found)
    rows = [Tiles(row) for row in product(*([c] if c else COLOUR_NAMES for c in colours))]
    return [
        Reading(Clue(word, row), cost, rank)
        for word, cost, rank in sorted(found, key=lambda each: each[2])
        if cost < least + _WIDEST
        for row in rows
    ][:_MOST_READINGS]


def accepted() -> frozenset[str]:
    return words_in(NAMED[DEFAULT].guesses)


@cache
def _words() -> tuple[list[str], Array, Array]:
    """The accepted words, their letters from 0, and what their rarity costs."""
    words = list(accepted())
    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, WORDLE_LENGTH) - ord("a")
    rarities = (np.array(levels(words)) - COMMONEST) * (_RARITY / (RAREST - COMMONEST))
    return words, letters, rarities
