"""The words of one game: which may be the answer, and which may be guessed."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import Self

from clueful.lexicon.history import Reach
from clueful.lexicon.installed import words_in
from clueful.lexicon.likelihood import even_weights
from clueful.lexicon.likeness import long_shot_likeness
from clueful.lexicon.named_lists import DEFAULT, NAMED, NamedList
from clueful.rules.alphabets import USUAL, Alphabet
from clueful.rules.other_languages import Excuse, excuse

_ROMAN_NUMERAL = re.compile("m*(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")

#: Every day's list then has the very same set, and what is kept for one serves the next.
_without = lru_cache(maxsize=2)(frozenset[str].difference)


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    """Possible answers with their weights, and the accepted guesses, all of one length."""

    name: str
    #: The likely answers, which on most lists are all.
    answers: Mapping[str, float]
    accepted: frozenset[str]
    #: None for a file, or for a program's own words.
    named: NamedList | None = None
    #: The unlikely answers, with weights on the same scale.
    long_shots: Mapping[str, float] = field(default_factory=dict)
    #: Words that are not advised while another fits.
    avoided: frozenset[str] = frozenset()
    #: The day that the weights are for, if they change daily.
    puzzle: int | None = None
    #: Past answers, each with the puzzle that last used it where that is known.
    used: Mapping[str, int | None] = field(default_factory=dict)
    #: How far the past answers behind the weights go.
    reach: Reach | None = None
    #: More words that become long shots if the list is widened.
    reserve: frozenset[str] = frozenset()
    #: What was left out of the file that the list came from.
    notes: tuple[str, ...] = ()
    alphabet: Alphabet = USUAL
    #: The words that were left out of that file for their capitals.
    names: frozenset[str] = frozenset()

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self.answers)} answers, {len(self.accepted)} guesses>"

    @cached_property
    def length(self) -> int:
        return len(next(iter(self.accepted)))

    @property
    def is_wordle(self) -> bool:
        return bool(self.named and self.named.is_wordle)

    @property
    def changes_daily(self) -> bool:
        return bool(self.named and self.named.changes_daily)

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """The accepted words, in alphabetical order."""
        return tuple(sorted(self.accepted))

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(chain.from_iterable(self.accepted))

    def excuse(self, claim: str, holds: Callable[[Alphabet, list[str]], object]) -> Excuse:
        """The languages in which a `claim` `holds`, given the words as each would spell them."""
        if self.named or self.alphabet.is_given:
            return Excuse()

        def holds_in(alphabet: Alphabet) -> object:
            if alphabet.split or alphabet.dotless != self.alphabet.dotless:
                return False  # those change every word, and so say nothing of one clue
            words = self.names if alphabet.nouns else self.accepted
            return holds(alphabet, [w if w.isascii() else alphabet.spell(w) for w in words])

        return excuse(claim, holds_in)

    @cached_property
    def familiar(self) -> frozenset[str]:
        """The accepted words that a player may be expected to know: English, and likely answers."""
        likely: Iterable[str] = self.answers
        if self.is_wordle and len(self.answers) == len(self.accepted):  # it singles none out
            likely = words_in(NAMED[DEFAULT].answers)
        return self.accepted & words_in("english", self.length).union(likely) - self.avoided

    @cached_property
    def unavoided(self) -> frozenset[str]:
        return _without(self.accepted, self.avoided) if self.avoided else self.accepted

    @property
    def has_unfamiliar(self) -> bool:
        return len(self.familiar) < len(self.unavoided)

    @property
    def loss_price(self) -> float:
        return self.named.loss_price if self.named else math.inf

    @property
    def secrets(self) -> list[str]:
        """The answers that may be drawn as a secret."""
        return self.polite(self.answers)

    def polite(self, words: Iterable[str]) -> list[str]:
        """Those of `words` that may be put before a player unasked."""
        if not (self.named and self.named.has_blocklist):
            return [word for word in words if word not in self.avoided]
        unfit = self.avoided | words_in("never-secret", self.length)
        return [w for w in words if w not in unfit and not _ROMAN_NUMERAL.fullmatch(w)]

    def status(self, word: str) -> str:
        """`used` for a past answer, else `added` if it is not a classic answer, else `unused`."""
        if word in self.used:
            return "used"
        return "unused" if word in words_in("classic-answers") else "added"

    def evenly(self, secret: str | None = None) -> Self:
        """The list that a secret is drawn from. It has long shots only if `secret` is one."""
        answers = dict.fromkeys(self.answers, 1.0)
        long_shots = even_weights(answers).long_shots if secret in self.long_shots else {}
        return replace(self, answers=answers, long_shots=long_shots, reach=None)

    def only(self, words: Iterable[str]) -> Self:
        """The list without any word but `words`, of which it needs at least one."""
        kept = self.accepted.intersection(words)
        answers = {word: weight for word, weight in self.answers.items() if word in kept}
        long_shots = {word: weight for word, weight in self.long_shots.items() if word in kept}
        return replace(self, answers=answers, long_shots=long_shots, accepted=kept)

    def accepting(self, *words: str) -> Self:
        """The list with `words` accepted too, as a game on another site or day accepted them."""
        if self.accepted.issuperset(words):
            return self
        return replace(self, accepted=self.accepted.union(words))

    def without_long_shots(self) -> Self:
        return replace(self, long_shots={}) if self.long_shots else self

    def widened(self) -> Self:
        """The list with every other accepted word a long shot, for an answer that it lacks."""
        wider = self.accepting(*self.reserve)
        others = [word for word in wider.guesses if word not in self.answers]
        return replace(wider, long_shots=long_shot_likeness(others))

    def for_a_replay(self) -> Self:
        """With the Times' words in reserve, or its answer could be the only long shot."""
        return replace(self, reserve=words_in(NAMED[DEFAULT].guesses))
