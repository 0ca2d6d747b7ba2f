"""How likely each word is to be a given day's answer. `docs/lists.md` gives the reasons.

Each word of the pool is of one kind. Recent days say what share of the answers each kind gets,
and the share is spread over the kind's words.
"""

from collections.abc import Mapping
from enum import IntEnum, auto

from clueful.lexicon.history import History
from clueful.lexicon.installed import familiarity, words_in

HALF_LIFE_DAYS = 45
PRIOR_DAYS = 10  # the prior counts for as much as this many of the latest days
FIRST_YEAR = 365
FIRST_REPEAT = 1689


class Kind(IntEnum):
    CLASSIC = auto()  # on the list of 2021, and not yet used
    ADDITION = auto()  # not on that list, and not yet used
    FIRST_YEAR = auto()  # used, first in the game's first year
    LATER = auto()  # used, first after that year or on an unknown day


def pool(history: History) -> frozenset[str]:
    """The words that could plausibly be the answer."""
    return words_in("nyt-2023-answers") | history.first_uses().keys() | history.added


def pool_weights(history: History, puzzle: int) -> dict[str, float]:
    """Each pool word's chance of being the answer to `puzzle`. `history` must end before it."""
    first_uses = history.first_uses()
    kinds = {word: _kind(word, first_uses, puzzle) for word in sorted(pool(history))}
    portions = {
        word: _inflection(word) if kind is Kind.ADDITION and word not in history.added else 1.0
        for word, kind in kinds.items()
    }
    sizes = dict.fromkeys(Kind, 0.0)
    for word, kind in kinds.items():
        sizes[kind] += portions[word]

    shares = _prior(puzzle, sizes)
    for number, word in sorted(history.answers.items()):
        shares[_kind(word, first_uses, number)] += 0.5 ** ((puzzle - number) / HALF_LIFE_DAYS)
    weights = {word: shares[kind] * portions[word] / sizes[kind] for word, kind in kinds.items()}
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def likeness(word: str) -> float:
    """How much a word outside the pool looks like an answer, from 1 down."""
    if word in words_in("blocklist", len(word)):
        return 0.0001
    return (0.01, 0.5, 1.0)[familiarity(word)] * _inflection(word)


def _inflection(word: str) -> float:
    """The Times avoids plurals and plain past tenses."""
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return 0.1
    return 0.2 if word.endswith("ed") and not word.endswith("eed") else 1.0


def _kind(word: str, first_uses: Mapping[str, int | None], puzzle: int) -> Kind:
    """What `word` was on the eve of `puzzle`."""
    first = first_uses.get(word, puzzle)
    if first is None:
        return Kind.LATER
    if first < puzzle:
        return Kind.FIRST_YEAR if first < FIRST_YEAR else Kind.LATER
    return Kind.CLASSIC if word in words_in("classic-answers") else Kind.ADDITION


def _prior(puzzle: int, sizes: Mapping[Kind, float]) -> dict[Kind, float]:
    """The shares to assume when no recent day is known, in days."""
    addition, repeat = (0.2, 0.1) if puzzle >= FIRST_REPEAT else (0.03, 0.003)
    # Where few used words are known, they must not take the share of all the unknown ones.
    used = max(puzzle, 1)
    shares = {
        Kind.CLASSIC: 1 - addition - repeat,
        Kind.ADDITION: addition,
        Kind.FIRST_YEAR: repeat * sizes[Kind.FIRST_YEAR] / used,
        Kind.LATER: repeat * sizes[Kind.LATER] / used,
    }
    return {kind: share * PRIOR_DAYS for kind, share in shares.items()}
