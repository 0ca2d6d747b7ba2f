"""Words, as the numbers that the search knows them by."""

import threading
from collections.abc import Collection
from functools import lru_cache
from itertools import chain

import numpy as np

from clueful import limits
from clueful.game.position import Position
from clueful.lexicon.word_list import WordList
from clueful.rules.letters import Spelt
from clueful.search.memory import Array, Words
from clueful.search.splitter import Splitter


class Vocabulary:
    """A list's accepted words, numbered."""

    def __init__(self, spellings: tuple[str, ...]) -> None:
        self.spellings = spellings
        self.numbers = dict(zip(spellings, range(len(spellings)), strict=True))
        if Spelt in set(map(type, spellings)):
            points = np.unique(list(chain.from_iterable(spellings)), return_inverse=True)[1]
        else:
            points = np.frombuffer("".join(spellings).encode("utf-32-le"), "<u4")
        letters = np.cumsum(np.bincount(points) > 0) - 1
        limits.check(letters[-1] + 1, limits.MAX_LETTERS, "different letters")
        self.words = Words(letters[points].reshape(len(spellings), -1))
        self.flags = lru_cache(maxsize=4)(self._flags)
        self._own = threading.local()

    @property
    def splitter(self) -> Splitter:
        """This thread's."""
        if not hasattr(self._own, "splitter"):
            self._own.splitter = Splitter(self.words)
        splitter: Splitter = self._own.splitter
        return splitter

    def number(self, words: Collection[str]) -> Array:
        return np.fromiter(map(self.numbers.__getitem__, words), np.int64, len(words))

    def free_guesses(self, position: Position) -> Array:
        """The legal guesses that advice may use whatever fits, in alphabetical order."""
        every = len(position.guesses) == len(self.spellings)
        legal = np.arange(len(self.spellings)) if every else self.number(position.guesses)
        if len(position.free_words) == len(self.spellings):
            return legal
        free: Array = legal[self.flags(position.free_words)[legal]]
        return free

    def _flags(self, words: frozenset[str]) -> Array:
        """For each word, whether it is one of `words`."""
        if len(words) == len(self.spellings):
            return np.ones(len(words), bool)
        return np.fromiter(map(words.__contains__, self.spellings), bool, len(self.spellings))


_by_spellings = lru_cache(maxsize=4)(Vocabulary)


@lru_cache(maxsize=8)  # a list is known by its identity, where its words take long to compare
def vocabulary_of(word_list: WordList) -> Vocabulary:
    return _by_spellings(word_list.guesses)
