"""What is known of past answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from clueful.lexicon.installed import words_in
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of, today

INSTALLED_THROUGH = 1563


class Reach(NamedTuple):
    #: The last puzzle whose answer is known.
    last: int | None
    #: How many earlier answers are not.
    missing: int
    #: How many days a sync would fetch. The installed answers count, since they have no dates.
    to_fetch: int

    def describe(self, sync: str | None) -> str:
        """One line. `sync` is what the player calls the way to fetch more, if there is one."""
        if self.last is None:
            return "No past answers are taken into account."
        line = f"Past answers are known through puzzle {self.last:,} ({date_of(self.last)})"
        if not (self.missing and sync):
            return f"{line}."
        return f"{line}; {sync} fetches the answers of {counted(self.to_fetch, 'day')}."


@dataclass(frozen=True, repr=False)
class History:
    """Past answers, and the words that the player has added to the pool.

    `answers` maps puzzle numbers to words. With `installed`, the answers of puzzles 0 to 1563
    count too, as a set without dates.
    """

    answers: Mapping[int, str] = field(default_factory=dict)
    added: frozenset[str] = frozenset()
    installed: bool = True
    #: The answers of the player's own daily games, which count where `answers` has none.
    played: Mapping[int, str] = field(default_factory=dict)

    def __repr__(self) -> str:
        dated, added = (
            counted(len(self.dated), "dated answer"),
            counted(len(self.added), "added word"),
        )
        return f"<History: {dated}, {added}{', and the installed answers' * self.installed}>"

    @cached_property
    def dated(self) -> Mapping[int, str]:
        """Every answer whose puzzle is known."""
        return {**self.played, **self.answers}

    def before(self, puzzle: int) -> Self:
        """What could be known on the eve of `puzzle`.

        The installed set cannot be cut by date, so it is dropped whole if it reaches that far.
        """
        return replace(
            self,
            answers={number: word for number, word in self.answers.items() if number < puzzle},
            played={number: word for number, word in self.played.items() if number < puzzle},
            installed=self.installed and puzzle > INSTALLED_THROUGH,
        )

    def forgotten(self) -> Self:
        """The player's added words alone, with no past answer."""
        return replace(self, answers={}, played={}, installed=False)

    def first_uses(self) -> dict[str, int | None]:
        """Each past answer with the puzzle that first used it, or None where that is unknown."""
        undated = words_in(f"used-through-{INSTALLED_THROUGH}") if self.installed else frozenset()
        first: dict[str, int | None] = dict.fromkeys(undated)
        for number, word in sorted(self.dated.items(), reverse=True):
            if number <= INSTALLED_THROUGH or word not in undated:
                first[word] = number
        return first

    def last_uses(self) -> dict[str, int | None]:
        """Each past answer with the puzzle that last used it, or None where that is unknown."""
        return self.first_uses() | {word: number for number, word in sorted(self.dated.items())}

    def reach(self, puzzle: int) -> Reach:
        """How much of the time before `puzzle` is known."""
        earlier = self.before(puzzle)
        known = earlier.answers.keys() | range(INSTALLED_THROUGH + 1 if earlier.installed else 0)
        missing = max(min(puzzle, today()) - len(known), 0)
        return Reach(max(known, default=None), missing, len(self.days_to_fetch()))

    def days_to_fetch(self) -> list[int]:
        """The past puzzles that have no dated answer, latest first."""
        return [number for number in reversed(range(today())) if number not in self.answers]
