"""The words of one game: which may be the answer, and which may be guessed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from clueful.lexicon.history import Reach
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import NamedList


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    """Possible answers with their weights, and the accepted guesses, all of one length."""

    name: str
    answers: Mapping[str, float]
    accepted: frozenset[str]
    #: None for a file, or for a program's own words.
    named: NamedList | None = None
    #: Whether every other accepted word may be the answer, once no likelier one fits.
    has_long_shots: bool = False
    #: Words that are never drawn as a secret, nor advised while another fits.
    avoided: frozenset[str] = frozenset()
    #: Past answers, each with the puzzle that last used it where that is known.
    used: Mapping[str, int | None] = field(default_factory=dict)
    #: How far the past answers behind the weights go.
    reach: Reach | None = None
    #: What was left out of the file that the list came from.
    notes: tuple[str, ...] = ()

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
    def unlikely(self) -> list[str]:
        """The long shots, in alphabetical order."""
        return [w for w in self.guesses if w not in self.answers] if self.has_long_shots else []

    def status(self, word: str) -> str:
        """`used` for a past answer, else `added` if it is not a classic answer, else `unused`."""
        if word in self.used:
            return "used"
        return "unused" if word in words_in("classic-answers") else "added"

    def evenly(self) -> Self:
        """The same words, with every answer equally likely."""
        return replace(self, answers=dict.fromkeys(self.answers, 1.0), reach=None)

    def only(self, words: Iterable[str]) -> Self:
        """The list without any word but `words`, of which it needs at least one."""
        kept = self.accepted.intersection(words)
        answers = {word: weight for word, weight in self.answers.items() if word in kept}
        return replace(self, answers=answers, accepted=kept)

    def accepting(self, *words: str) -> Self:
        """The list with `words` accepted too, as a game on another site or day accepted them."""
        if self.accepted.issuperset(words):
            return self
        return replace(self, accepted=self.accepted.union(words))

    def admitting(self, answer: str) -> Self:
        """A list on which the accepted word `answer` can come up, if only as a long shot."""
        if answer in self.answers or self.has_long_shots:
            return self
        return replace(self, has_long_shots=True)
