"""The search, in words: it turns a position into numbers, and the results back."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from clueful import limits
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation, whole_weights
from clueful.game.position import Position
from clueful.lexicon.installed import familiarity
from clueful.lexicon.likelihood import likeness
from clueful.search.budget import Budget
from clueful.search.memory import Array, Words
from clueful.search.position_search import Search
from clueful.search.values import INFINITY

#: With more pairs of a candidate and a guess than this, one scan may take all the time there is.
HUGE = 150_000_000
SAMPLE = 500


class Splits(NamedTuple):
    """How each of some guesses splits the candidates."""

    guesses: list[str]
    bits: Array
    words_left: Array
    largest: Array


class Vocabulary:
    """A list's accepted words, numbered."""

    def __init__(self, spellings: tuple[str, ...]) -> None:
        self.spellings = spellings
        self.numbers = dict(zip(spellings, range(len(spellings)), strict=True))
        points = np.frombuffer("".join(spellings).encode("utf-32-le"), "<u4")
        letters = np.cumsum(np.bincount(points) > 0) - 1
        limits.check(letters[-1] + 1, limits.MAX_LETTERS, "different letters")
        self.words = Words(letters[points].reshape(len(spellings), -1))

    def number(self, words: Collection[str]) -> Array:
        if words is self.spellings:
            return np.arange(len(words))
        return np.fromiter(map(self.numbers.__getitem__, words), np.int64, len(words))


_vocabulary = lru_cache(maxsize=4)(Vocabulary)


def measure_splits(
    position: Position, weights: Mapping[str, float], guesses: Collection[str]
) -> Splits:
    """How `guesses`, and the words in `weights` themselves, split those words. `weights` falls."""
    vocabulary = _vocabulary(position.word_list.guesses)
    candidates, whole = vocabulary.number(weights), list(whole_weights(weights).values())
    search = Search(vocabulary.words, candidates, whole, vocabulary.number(guesses), turns=1)
    numbers, figures = search.measure_splits()
    # Sums in another order differ in their last bits, which must not decide a tie.
    return Splits([vocabulary.spellings[n] for n in numbers.tolist()], *figures.round(10).T)


class Analysis:
    """Searches of one position, which share what they learn. The effort's clock starts here."""

    def __init__(self, position: Position, effort: Effort) -> None:
        self.position = position
        self._vocabulary = vocabulary = _vocabulary(position.word_list.guesses)
        weights = whole_weights(position.weights)
        self._weight = sum(weights.values())
        self._avoided = position.word_list.avoided & vocabulary.numbers.keys()
        guesses = np.zeros(len(vocabulary.spellings), bool)
        guesses[vocabulary.number(position.guesses)] = True
        guesses[vocabulary.number(self._avoided)] = False
        self._search = Search(
            vocabulary.words,
            vocabulary.number(weights),
            list(weights.values()),
            np.flatnonzero(guesses),
            turns=position.turns_left,
            hard=position.hard,
            only_candidates=position.rules.only_candidates,
            threads=effort.workers,
            table_megabytes=effort.table_megabytes,
        )
        self.budget = effort.budget()  # only now, since the first search may have had to compile

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def best(
        self,
        budget: Budget,
        among: Collection[str] | None = None,
        but: Collection[str] = (),
        *,
        quickly: bool = False,
    ) -> list[Evaluation]:
        """The best guesses, all of one value, in order of preference.

        They are proven only if no other guess does better. With `among` or `but` there may be none.
        `quickly` settles for a first impression.
        """
        vocabulary = self._vocabulary
        excluded = np.full(len(vocabulary.spellings), among is not None)
        excluded[vocabulary.number([w for w in among or () if w in vocabulary.numbers])] = False
        excluded[vocabulary.number(but)] = True
        if not self._avoided.issuperset(self.position.candidates):
            excluded[vocabulary.number(self._avoided)] = True
        must_answer, early = among is None and not but, []
        if must_answer and self._is_huge and not budget.is_unbounded:
            early = [
                self.rate(self._informative(excluded), budget.part(0.7))._replace(proven=False)
            ]
        best = self._search.best(budget, excluded, quickly=quickly)
        if best and not (early and early[0].value < best.value):
            guesses = self._by_preference([vocabulary.spellings[n] for n in best.guesses])
            return [
                Evaluation.of(guess, best.value, self._weight, best.proven) for guess in guesses
            ]
        if early or not must_answer:
            return early
        likeliest = next(w for w in self.position.candidates if not excluded[vocabulary.numbers[w]])
        return [self.rate(likeliest, budget)._replace(proven=False)]

    def rate(self, guess: str, budget: Budget) -> Evaluation:
        value, proven = self._search.rate(self._vocabulary.numbers[guess], budget)
        return Evaluation.of(guess, value, self._weight, proven)

    def rate_under(self, guess: str, limit: int | None, budget: Budget) -> Evaluation | None:
        """`guess`, proven, if its value is under `limit`. None if it is not, or if unknown."""
        limit = INFINITY if limit is None else limit
        value = self._search.value_under(self._vocabulary.numbers[guess], limit, budget)
        return (
            None
            if value is None or value >= limit
            else Evaluation.of(guess, value, self._weight, True)
        )

    @property
    def _is_huge(self) -> bool:
        return len(self.position.candidates) * len(self.position.guesses) > HUGE

    def _informative(self, excluded: Array) -> str:
        """The guess that tells most about a sample of the candidates."""
        position = self.position
        sample = position.candidates[:: len(position.candidates) // SAMPLE + 1]
        found = measure_splits(position, {w: position.weights[w] for w in sample}, position.guesses)
        bits = np.where(excluded[self._vocabulary.number(found.guesses)], -1, found.bits)
        return found.guesses[int(bits.argmax())]

    def _by_preference(self, guesses: Sequence[str]) -> list[str]:
        """A possible answer first, then one that separates the long shots, then a familiar word."""
        if len(guesses) == 1:
            return list(guesses)
        position, bits = self.position, {}
        if position.long_shots:
            weights = dict.fromkeys(position.candidates, 1.0)
            weights.update((word, likeness(word)) for word in position.long_shots)
            found = measure_splits(position, weights, guesses)
            bits = dict(zip(found.guesses, found.bits.tolist(), strict=True))

        def preference(guess: str) -> tuple[bool, float, int, float, str]:
            chance = position.weights.get(guess, 0)
            return not chance, -bits.get(guess, 0), -familiarity(guess), -chance, guess

        return sorted(guesses, key=preference)
