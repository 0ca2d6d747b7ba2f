"""The rows of a game that is played elsewhere."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Self, Unpack

from clueful.errors import BadInput, GameOver
from clueful.game import contradictions
from clueful.game.position import Position
from clueful.game.rules import USUAL_RULES, RuleKeywords, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.catalogue import Source
from clueful.lexicon.history import History
from clueful.lexicon.named_lists import DEFAULT
from clueful.lexicon.word_list import WordList
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import parse_puzzle


class Follower:
    """Takes the rows of a game, and says what fits.

    `words` is a list's name, a path, some words, or words with their weights. A row that leaves no
    word raises `Contradiction` and changes nothing.
    """

    def __init__(
        self,
        words: Source | WordList = DEFAULT,
        *,
        length: int | None = None,
        guesses: Source | None = None,
        language: str | None = None,
        puzzle: int | str | date = "today",
        history: History | None = None,
        rules: Rules = USUAL_RULES,
        **changes: Unpack[RuleKeywords],
    ) -> None:
        self.puzzle = parse_puzzle(puzzle)
        if not isinstance(words, WordList):
            words = catalogue.load(
                words,
                guesses=guesses,
                length=length,
                language=language,
                history=history,
                puzzle=self.puzzle,
            )
        self.position = Position(words, rules, **changes)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.position.description}>"

    def _repr_html_(self) -> str:
        return self.position._repr_html_()

    @classmethod
    def resumed(cls, position: Position) -> Self:
        """The follower that has reached `position`."""
        follower = cls(position.word_list)
        follower.position = position
        return follower

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.position.clues

    @property
    def words(self) -> list[str]:
        """The words that fit, likeliest first."""
        return list(self.position.candidates)

    @property
    def long_shots(self) -> list[str]:
        """The unlikely words that fit as well, likeliest first."""
        return list(self.position.long_shots)

    def update(self, guess: str, tiles: str | Iterable[str | int] | None = None) -> None:
        """Add a row: a guess and its tiles, or a whole clue. The guess need not be on the list."""
        if self.position.won:
            raise GameOver("The word is already found.")
        self._move_to(self.position.after(guess if tiles is None else self._clue(guess, tiles)))

    def correct(self, row: int, guess: str, tiles: str | Iterable[str | int]) -> None:
        """Replace a row, counted from 1."""
        if not 1 <= row <= len(self.clues):
            raise BadInput(
                f"There is no row {row}: the game has {counted(len(self.clues), 'row')}."
            )
        self.set_rows((*self.clues[: row - 1], self._clue(guess, tiles), *self.clues[row:]))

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

    def _clue(self, guess: str, tiles: str | Iterable[str | int]) -> Clue:
        return Clue.of(guess, tiles, language=self.position.word_list.alphabet.code)

    def _move_to(self, position: Position) -> None:
        # The game elsewhere may have an answer that our list lacks.
        clues = position.clues
        found = position.won and all(clue.fits(clues[-1].guess) for clue in clues)
        self.position = position if found else contradictions.check(position)
