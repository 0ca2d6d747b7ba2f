"""The list, the rules and the day that a person asks for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from clueful.game.position import Position
from clueful.game.rules import USUAL_RULES, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.named_lists import DEFAULT, named_list
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.spelling import length_of

if TYPE_CHECKING:  # most lists do without SQLite, and start sooner
    from clueful.journal import Journal, Settings


@dataclass(frozen=True, eq=False)
class Setup:
    #: A list's name, or a file.
    source: str = DEFAULT
    #: A list of more accepted guesses.
    guesses: str | None = None
    #: None leaves it to the first word that is given, or else to the list.
    length: int | None = None
    #: Whose rules say what a letter is, in a list file.
    language: str | None = None
    no_history: bool = False
    rules: Rules = USUAL_RULES
    #: A number or a date as it was typed, or None if it was not given.
    puzzle: str | None = None
    #: Given a line for whatever reading a list file left out.
    tell: Callable[[str], None] = field(default=lambda _: None, repr=False)

    @property
    def number(self) -> int:
        """The puzzle that was asked for, or else today's."""
        return parse_puzzle(self.puzzle or "today")

    def history(self, journal: Journal | None = None) -> History:
        """The past answers to go by, from `journal` or else from the user's own."""
        from clueful.journal import Journal

        stored = (journal or Journal()).history()
        return stored.forgotten() if self.no_history else stored

    def word_list(self, word: str | None = None, journal: Journal | None = None) -> WordList:
        """`word` is a guess or a secret. It sets the length, unless one was asked for."""
        named = named_list(self.source)
        word_list = catalogue.load(
            self.source,
            guesses=self.guesses,
            length=self.length or length_of(word, self.language),
            language=self.language,
            history=self.history(journal) if named and named.changes_daily else None,
            puzzle=self.number,
        )
        return self.with_notes_told(word_list)

    def with_notes_told(self, word_list: WordList) -> WordList:
        for note in word_list.notes:
            self.tell(note)
        return word_list

    def start(self, word: str | None = None, journal: Journal | None = None) -> Position:
        return Position(self.word_list(word, journal), self.rules)

    def settings(self, word_list: WordList) -> Settings:
        """What a saved game keeps of this, so that it finds `word_list` again from any folder."""
        from clueful.journal import Settings

        return Settings(
            lasting(self.source),
            guesses=self.guesses and lasting(self.guesses),
            length=word_list.length,
            language=word_list.alphabet.code,
            no_history=self.no_history,
            rules=self.rules,
        )


def lasting(source: str) -> str:
    """A list's name, or its file's absolute path."""
    named = named_list(source)
    return named.name if named else str(Path(source).expanduser().absolute())
