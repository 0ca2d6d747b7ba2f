"""How much words look like an answer, beside the others of their kind.

Each trait of a word multiplies its likeness. `scripts/fit_likeness.py` fits the factors. Every
command weighs some 15,000 words, so they go through here in bulk.
"""

import math
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from operator import add

from clueful.lexicon.installed import COMMONEST, levels, words_in

FACTORS = {
    "rarity": 0.59,  # for each ten of SCOWL's levels above the commonest
    "ends in ED": 0.07,
    "ends in E": 1.27,
    "ends in Y": 0.79,
    "repeats a letter": 0.79,
    "like yesterday": 0.81,  # for each letter in the same place as in yesterday's answer
}
# Too few answers have been long shots to fit these. The Times uses no plain plural and no slur, and
# rarity counts for more among words that nobody has picked out as known.
PLURAL, BLOCKED, RARITY_AGAIN = 0.02, 0.001, 0.75


def traits(words: Collection[str], yesterday: str = "") -> list[Sequence[float]]:
    """For each of `FACTORS`, how many times it applies to each word."""
    alike, letters = [0] * len(words), "".join(words)
    for place, letter in enumerate(yesterday):
        alike = list(map(add, alike, map(letter.__eq__, letters[place :: len(yesterday)])))
    return [*_lasting_traits(tuple(words)), alike]


@lru_cache(maxsize=4)  # many days in a row have the same words
def _lasting_traits(words: tuple[str, ...]) -> list[Sequence[float]]:
    return [
        _rarities(words),
        [word[-2:] == "ed" and word[-3:] != "eed" for word in words],
        [word[-1] == "e" for word in words],
        [word[-1] == "y" for word in words],
        [len(set(word)) < len(word) for word in words],
    ]


def likeness(words: Collection[str], yesterday: str = "") -> dict[str, float]:
    return dict(zip(words, map(_product, *traits(words, yesterday)), strict=True))


def long_shot_likeness(words: Collection[str]) -> dict[str, float]:
    """`likeness` for words of one length that no one has picked out as likely answers."""
    found = likeness(words)
    for word, rarity in zip(words, _lasting_traits(tuple(words))[0], strict=True):
        found[word] *= RARITY_AGAIN**rarity
        if word[-1] == "s" and word[-2:] not in ("ss", "us", "is"):
            found[word] *= PLURAL
    for word in words_in("blocklist", len(next(iter(words), ""))) & found.keys():
        found[word] *= BLOCKED
    return found


def _rarities(words: Collection[str]) -> list[float]:
    return [(level - COMMONEST) / 10 for level in levels(words)]


@cache
def _product(*counts: float) -> float:
    return math.prod(map(math.pow, FACTORS.values(), counts))
