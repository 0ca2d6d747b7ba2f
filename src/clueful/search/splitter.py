"""How guesses split some candidates, with no search behind it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from clueful import limits
from clueful.search import thresholds
from clueful.search.layout import Parts
from clueful.search.memory import Array, Words, root_matrix, shared_memory
from clueful.search.workers import Group, Worker


class Figures(NamedTuple):
    """One of each for every guess. A win leaves no word."""

    bits: Array
    words_left: Array
    largest: Array
    #: The guesses that it would take, were each word found by the second guess after these.
    bound: Array


class Splitter:
    """It serves one thread, and any candidates: to set one up costs more than most of its jobs."""

    def __init__(self, words: Words) -> None:
        every, none = np.arange(len(words)), np.zeros(len(words), np.int32)
        matrix = root_matrix(words, every, np.ones(len(words), np.int64), none)
        shared = shared_memory(words, matrix, turns=1, megabytes=1)
        shared.update(hard=0, only_candidates=0, tiers=none, guess_bits=0, loss=0, kept_blocks=0)
        self._worker, self._rows = Worker(words, matrix, shared), matrix.values

    def measure(
        self,
        candidates: Array,
        weights: Array | Sequence[int],
        guesses: Array,
        first: int | None = None,
        fewest_bits: float = 0,
    ) -> Figures:
        """`weights` are whole, and fall. With a `first` guess, the figures are for the two.

        A guess with under `fewest_bits` may get any figures, but for bits that are under them too.
        """
        group = self._group(candidates, weights, guesses)
        weights = self._rows["weights"][: len(candidates)]
        total, own, earlier = int(weights.sum()), int(weights[candidates == first].sum()), 0
        parts = Parts(group.node, np.array([0, len(candidates)], np.int64), 1)
        if first is not None:
            parts, earlier = self._worker.parts(group, first), 1
        most = int(total * (np.log2(total) - fewest_bits)) + 2  # with room for rounding
        doubt, left, largest, found = self._worker.measure_splits(parts, guesses, most).T / [
            [total],
            [total],
            [1],
            [total],
        ]
        bits = np.log2(total) - doubt - own * np.log2(max(own, 1)) / total
        bound = 3 + earlier - found - 3 * own / total
        # Sums in another order differ in their last bits, which must not decide a tie.
        return Figures(*(each.round(10) + 0 for each in (bits, left, largest, bound)))

    def most_informative(self, candidates: Array, weights: Sequence[int], guesses: Array) -> int:
        """The first of `guesses` with the most bits."""
        if len(candidates) >= thresholds.MANY:  # counting a guess's groups would rule out few
            return int(guesses[self.measure(candidates, weights, guesses).bits.argmax()])
        return self._worker.most_informative(self._group(candidates, weights, guesses), guesses)

    def _group(self, candidates: Array, weights: Array | Sequence[int], guesses: Array) -> Group:
        limits.check_pairs(len(candidates), len(guesses))
        size = len(candidates)
        self._rows["words"][:size], self._rows["weights"][:size] = candidates, weights
        return Group(self._worker.arrays["counting"][:size], 1, -1)
