"""How likely each word is to be a given day's answer. `docs/lists.md` gives the reasons.

Each accepted word is of one kind. Recent days say what share of the answers each kind gets, and
the share is spread over the kind's words by their likeness.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.lexicon.likeness import likeness, long_shot_likeness

HALF_LIFE_DAYS = 45
PRIOR_DAYS = 10  # the prior counts for as much as this many of the latest days
LONG_SHOT_PRIOR_DAYS = 100  # months without one are no sign that there will be none
FIRST_YEAR = 365
FIRST_EDITED, FIRST_LONG_SHOT, FIRST_REPEAT = 506, 1490, 1689
LONG_SHOT_SHARE = 0.01


class Kind(IntEnum):
    CLASSIC = auto()  # on the list of 2021, and not yet used
    ADDITION = auto()  # another likely word, not yet used
    FIRST_YEAR = auto()  # used, first in the game's first year
    LATER = auto()  # used, first after that year or on an unknown day
    LONG_SHOT = auto()  # any other


class Weights(NamedTuple):
    """Both are on one scale, and in alphabetical order."""

    likely: dict[str, float]
    long_shots: dict[str, float]


def pool(history: History) -> list[str]:
    """The likely words, in alphabetical order."""
    return _pool(history.first_uses(), history)


def _pool(used: Iterable[str], history: History) -> list[str]:
    likely = words_in("nyt-2023-answers")  # in order already, which makes the sort quick
    return sorted([*likely, *history.added.union(used) - likely])


def day_weights(history: History, puzzle: int) -> Weights:
    """Each word's chance of being the answer to `puzzle`. `history` must end before it."""
    first_uses = history.first_uses()
    kinds = dict.fromkeys(_pool(first_uses, history), Kind.ADDITION)
    kinds |= dict.fromkeys(words_in("classic-answers") & kinds.keys(), Kind.CLASSIC)
    kinds |= {word: _used_kind(first) for word, first in first_uses.items()}
    portions = _portions(kinds, history, puzzle)
    sizes = dict.fromkeys(Kind, 0.0)
    for word, kind in kinds.items():
        sizes[kind] += portions[word]

    recent = dict.fromkeys(Kind, 0.0)
    for number, word in sorted(history.dated.items()):
        kind = _kind(word, first_uses, history, number)
        recent[kind] += 0.5 ** ((puzzle - number) / HALF_LIFE_DAYS)
    prior = _prior(puzzle, Counter(kinds.values()))
    shares = {kind: prior[kind] * PRIOR_DAYS + recent[kind] for kind in prior if sizes[kind]}
    long_shots = (LONG_SHOT_SHARE if puzzle >= FIRST_LONG_SHOT else 0.002) * LONG_SHOT_PRIOR_DAYS
    long_shots = (long_shots + recent[Kind.LONG_SHOT]) / (
        LONG_SHOT_PRIOR_DAYS + sum(recent.values())
    )

    scale = (1 - long_shots) / sum(shares.values())
    each = {kind: scale * share / sizes[kind] for kind, share in shares.items()}
    likely = {word: each[kind] * portions[word] for word, kind in kinds.items()}
    return Weights(likely, _long_shots(likely, long_shots))


def even_weights(words: Iterable[str]) -> Weights:
    """A weight of 1 for each likely word, and their usual share for the long shots."""
    likely = dict.fromkeys(words, 1.0)
    total = len(likely) * LONG_SHOT_SHARE / (1 - LONG_SHOT_SHARE)
    return Weights(likely, _long_shots(likely, total))


def _long_shots(likely: Mapping[str, float], total: float) -> dict[str, float]:
    portions = _long_shot_portions().copy()
    for word in portions.keys() & likely.keys():
        del portions[word]
    each = total / (sum(portions.values()) or 1)
    return dict(zip(portions, map(each.__mul__, portions.values()), strict=True))


@cache
def _long_shot_portions() -> dict[str, float]:
    likely = words_in("nyt-2023-answers")
    return long_shot_likeness([word for word in words_in("nyt-guesses") if word not in likely])


def _portions(words: Collection[str], history: History, puzzle: int) -> dict[str, float]:
    if puzzle < FIRST_EDITED:  # the answers came in a shuffled order
        return dict.fromkeys(words, 1.0)
    return likeness(words, history.dated.get(puzzle - 1, "")) | dict.fromkeys(history.added, 1.0)


def _kind(word: str, first_uses: Mapping[str, int | None], history: History, puzzle: int) -> Kind:
    """What `word` was on the eve of `puzzle`."""
    first = first_uses.get(word, puzzle)
    if first is None or first < puzzle:
        return _used_kind(first)
    if word in words_in("classic-answers"):
        return Kind.CLASSIC
    is_likely = word in words_in("nyt-2023-answers") or word in history.added
    return Kind.ADDITION if is_likely else Kind.LONG_SHOT


def _used_kind(first: int | None) -> Kind:
    return Kind.FIRST_YEAR if first is not None and first < FIRST_YEAR else Kind.LATER


def _prior(puzzle: int, counts: Mapping[Kind, int]) -> dict[Kind, float]:
    """How the likely words divide their share when no recent day is known."""
    addition, repeat = (0.2, 0.1) if puzzle >= FIRST_REPEAT else (0.03, 0.003)
    # Where few used words are known, they must not take the share of all the unknown ones.
    used = max(puzzle, 1)
    return {
        Kind.CLASSIC: 1 - addition - repeat,
        Kind.ADDITION: addition,
        Kind.FIRST_YEAR: repeat * counts[Kind.FIRST_YEAR] / used,
        Kind.LATER: repeat * counts[Kind.LATER] / used,
    }
