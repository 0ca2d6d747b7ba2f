"""A companion to a game that is played elsewhere."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Self

from clueful.coach import contradictions
from clueful.coach.advice import Advice
from clueful.coach.advisor import advise
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.coach.position import DEFAULT_TURNS, Position
from clueful.errors import BadInput, GameOver
from clueful.lexicon import catalogue
from clueful.lexicon.catalogue import Source
from clueful.lexicon.history import History
from clueful.lexicon.word_list import WordList
from clueful.rules.clue import Clue
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.spelling import counted


class Helper:
    """Takes the rows of a game, and says what fits and what to guess.

    `words` is a list's name, a path, some words, or words with their weights. A row that leaves no
    word raises `Contradiction` and changes nothing.
    """

    def __init__(
        self,
        words: Source | WordList = catalogue.DEFAULT,
        *,
        hard: bool = False,
        turns: int = DEFAULT_TURNS,
        length: int | None = None,
        guesses: Source | None = None,
        only_candidates: bool = False,
        puzzle: int | str | date = "today",
        history: History | None = None,
    ) -> None:
        self.puzzle = parse_puzzle(puzzle)
        if not isinstance(words, WordList):
            words = catalogue.load(
                words, guesses=guesses, length=length, history=history, puzzle=self.puzzle
            )
        self.position = Position(words, hard, turns, only_candidates)

    @classmethod
    def resumed(cls, position: Position) -> Self:
        """The helper that has reached `position`."""
        helper = cls(position.word_list)
        helper.position = position
        return helper

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.position.clues

    @property
    def words(self) -> list[str]:
        """The words that fit, likeliest first."""
        return list(self.position.candidates)

    @property
    def long_shots(self) -> list[str]:
        """The unlikely words that fit as well, most answer-like first."""
        return list(self.position.long_shots)

    def update(self, guess: str, tiles: str | Iterable[str | int]) -> None:
        """Add a row. The guess need not be on the list."""
        if self.position.won:
            raise GameOver("The word is already found.")
        self._move_to(self.position.after(Clue.of(guess, tiles)))

    def correct(self, row: int, guess: str, tiles: str | Iterable[str | int]) -> None:
        """Replace a row, counted from 1."""
        if not 1 <= row <= len(self.clues):
            raise BadInput(
                f"There is no row {row}: the game has {counted(len(self.clues), 'row')}."
            )
        self.set_rows((*self.clues[: row - 1], Clue.of(guess, tiles), *self.clues[row:]))

    def set_rows(self, clues: Sequence[Clue]) -> None:
        """Replace every row at once."""
        if any(clue.tiles.won for clue in clues[:-1]):
            raise BadInput("Only the last row can be all green.")
        self._move_to(self.position.start.after(*clues))

    def undo(self) -> Clue:
        """Take back the last row, and return it."""
        if self.position.previous is None:
            raise BadInput("There is no row to undo.")
        clue, self.position = self.clues[-1], self.position.previous
        return clue

    def hint(
        self,
        *,
        rate: str | None = None,
        seconds: float = DEFAULT_SECONDS,
        exact: bool = False,
        threads: int | None = None,
    ) -> Advice:
        """The best guess found within `seconds`, or with `exact` the proven one.

        `rate` values a word of the player's own beside it.
        """
        return advise(self.position, Effort(None if exact else seconds, threads=threads), rate=rate)

    def _move_to(self, position: Position) -> None:
        # The game elsewhere may have an answer that our list lacks.
        clues = position.clues
        found = position.won and all(clue.fits(clues[-1].guess) for clue in clues)
        self.position = position if found else contradictions.check(position)
