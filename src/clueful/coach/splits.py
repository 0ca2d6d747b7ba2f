"""How well guesses split the candidates, judged by their tiles alone."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from clueful.coach.vocabulary import vocabulary_of
from clueful.coach.whole_weights import whole_weights
from clueful.game.position import Position
from clueful.search.memory import Array
from clueful.search.splitter import Figures


class Splits(NamedTuple):
    #: The guesses, as places in `spellings`.
    numbers: Array
    spellings: tuple[str, ...]
    figures: Figures

    def by(self, scores: Array) -> Iterator[tuple[str, int]]:
        """Each guess with its index, lowest score first. Equals keep their order."""
        best = int(scores.argmin())  # most callers want no more, and are spared the sorting
        yield self.spellings[self.numbers[best]], best
        for index in scores.argsort(kind="stable")[1:].tolist():
            yield self.spellings[self.numbers[index]], index


def measure_splits(
    position: Position, guesses: Collection[str] = (), after: str | None = None
) -> Splits:
    """How `guesses`, or else all advisable ones, split the candidates, alone or `after` another."""
    vocabulary, weights = vocabulary_of(position.word_list), position.candidate_weights
    numbers = vocabulary.number(guesses) if guesses else advisable_guesses(position)
    whole = list(whole_weights(weights).values())
    first = vocabulary.numbers[after] if after else None
    figures = vocabulary.splitter.measure(vocabulary.number(weights), whole, numbers, first)
    return Splits(numbers, vocabulary.spellings, figures)


def most_informative(position: Position, weights: Mapping[str, float] | None = None) -> str:
    """The first of `measure_splits` by bits, sooner."""
    vocabulary, weights = vocabulary_of(position.word_list), weights or position.candidate_weights
    terms = vocabulary.number(weights), list(whole_weights(weights).values())
    return vocabulary.spellings[
        vocabulary.splitter.most_informative(*terms, advisable_guesses(position))
    ]


def advisable_guesses(position: Position) -> Array:
    """Their numbers: the candidates first, likeliest first, and then the others by alphabet."""
    vocabulary = vocabulary_of(position.word_list)
    candidates = vocabulary.number(list(filter(position.is_advisable, position.candidates)))
    others = np.zeros(len(vocabulary.spellings), bool)
    others[vocabulary.free_guesses(position)] = True
    if position.rules.familiar:  # a long shot that is not may yet be the likeliest word
        others[vocabulary.number(list(filter(position.is_advisable, position.long_shots)))] = True
    others[candidates] = False
    return np.concatenate([candidates, np.flatnonzero(others)])
