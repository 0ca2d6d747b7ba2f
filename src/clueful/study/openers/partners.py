"""A worker's part in ranking pairs: the best second guesses for one first guess."""

import math

import numpy as np

from clueful.coach.opening import promise
from clueful.coach.splits import measure_splits
from clueful.coach.vocabulary import vocabulary_of
from clueful.coach.whole_weights import whole_weights
from clueful.game.position import Position
from clueful.search.memory import Array
from clueful.search.splitter import Figures
from clueful.search.values import INFINITY
from clueful.study.openers.jobs import Entry, Job, Opening, judge
from clueful.study.strategies import MEASURES

#: The partners that are measured for a first guess, where not all are.
PROMISING = 100
_SHARED_LETTERS = 5  # of a word's, that `most_bits` looks at: the work doubles with each
_ROUNDING = 1e-8  # in bits


class Partners:
    """The words that may be advised, the most informative first, and what pairs of them tell."""

    def __init__(self, start: Position) -> None:
        self._start, self._vocabulary = start, vocabulary_of(start.word_list)
        self._candidates = self._vocabulary.number(start.candidates)
        self._weights = np.array(list(whole_weights(start.candidate_weights).values()))
        splits = measure_splits(start)
        order = np.argsort(-splits.figures.bits, kind="stable")
        self.numbers, self._bits = splits.numbers[order], splits.figures.bits[order]
        self.words = [self._vocabulary.spellings[number] for number in self.numbers.tolist()]
        self._places = {word: place for place, word in enumerate(self.words)}
        self.promise = promise(splits.figures)[order]

    def places(self, first: str, *, later: bool = False) -> Array:
        """Those of the words that can follow `first`: all the others, or the `later` ones."""
        every, own = np.arange(len(self.words)), self._places.get(first, -1)
        places: Array = every[every > own if later else every != own]
        return places

    def measure(self, first: str, seconds: Array, fewest_bits: float = 0) -> Figures:
        terms = self._candidates, self._weights, seconds, self._vocabulary.numbers[first]
        return self._vocabulary.splitter.measure(*terms, fewest_bits)

    def telling(self, first: str, places: Array, bits: float) -> Array:
        """Those of `places` that may tell as many `bits` together with `first`."""
        # Two guesses tell no more than the sum of what each tells.
        places = places[self._own_bits(first) + self._bits[places] >= bits - _ROUNDING]
        return places[self.most_bits(first, places) >= bits - _ROUNDING] if len(places) else places

    def most_bits(self, first: str, places: Array) -> Array:
        """Both tell whether the answer has each letter that they share, which counts once."""
        letters = self._vocabulary.words.letters
        own = np.unique(letters[:, self._vocabulary.numbers[first]])[:_SHARED_LETTERS]
        has = (1 << np.arange(len(own))) @ (letters == own[:, None, None]).any(1)
        sets = np.arange(1 << len(own))
        chances = np.bincount(has[self._candidates], self._weights, len(sets)) / self._weights.sum()
        # For each set of shared letters, the chance of each answer to "which of them has it?"
        outcomes = ((sets[:, None] & sets)[:, None] == sets[:, None]) @ chances
        shared = -(outcomes * np.log2(np.where(outcomes > 0, outcomes, 1))).sum(1)
        bits: Array = self._own_bits(first) + self._bits[places] - shared[has[self.numbers[places]]]
        return bits

    def in_best_order(self, first: str, second: str) -> Opening:
        """The order matters only if one is the answer, so the likelier goes first."""
        weights = self._start.weights
        return tuple(sorted((first, second), key=lambda w: (-weights.get(w, 0), self._places[w])))

    def _own_bits(self, word: str) -> float:
        if word in self._places:
            return float(self._bits[self._places[word]])
        return float(measure_splits(self._start, [word]).figures.bits[0])


def by_tiles(job: Job, task: Opening, limit: float, *, top: int, given: bool) -> list[Entry]:
    """Score the pairs of a word by the job's measure. Unless it was `given`, each pair once."""
    (first,), partners, (figure, sign) = task, job.kept(_partners), MEASURES[job.strategy]
    places = partners.places(first, later=not given)
    fewest_bits = max(-limit, 0) if job.strategy == "entropy" else 0
    places = partners.telling(first, places, fewest_bits) if fewest_bits else places
    if not len(places):
        return []
    scores = sign * getattr(partners.measure(first, partners.numbers[places], fewest_bits), figure)
    return _best(partners, first, places, scores, top, given)


def by_promise(job: Job, task: Opening, limit: float, *, top: int, given: bool) -> list[Entry]:
    """Score a word's pairs as worth a search. Unless it was `given`, only the promising ones."""
    (first,), partners = task, job.kept(_partners)
    places = partners.places(first)
    if not given:
        places = places[np.argsort(-partners.most_bits(first, places), kind="stable")[:PROMISING]]
    scores = promise(partners.measure(first, partners.numbers[places]))
    return _best(partners, first, places, scores, top, given)


def by_value(job: Job, task: Opening, limit: float, *, given: bool) -> list[Entry]:
    """Search each pair of a word that its bound does not refute."""
    (first,), partners = task, job.kept(_partners)
    places, under = partners.places(first, later=not given), min(limit + 1, INFINITY)
    bounds = job.analysis.bound_partners(
        first, partners.numbers[places], int(under), job.effort.budget()
    )
    entries = []
    for place in places[bounds < under] if bounds is not None else ():
        entries += judge(job, _pair(partners, first, place, given), limit)
    return entries


def _partners(job: Job) -> Partners:
    return Partners(job.start)


def _pair(partners: Partners, first: str, place: int, given: bool) -> Opening:
    second = partners.words[place]
    return (first, second) if given else partners.in_best_order(first, second)


def _best(
    partners: Partners, first: str, places: Array, scores: Array, top: int, given: bool
) -> list[Entry]:
    """The `top` lowest scores. Among equals the alphabet decides, as it does between tasks."""
    last = np.sort(scores)[top - 1] if len(scores) > top else math.inf
    kept = np.flatnonzero(scores <= last).tolist()
    return sorted(Entry(float(scores[i]), _pair(partners, first, places[i], given)) for i in kept)[
        :top
    ]
