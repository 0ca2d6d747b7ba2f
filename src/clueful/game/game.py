"""A game that clueful sets."""

import random
from datetime import date
from typing import Self, Unpack

from clueful.errors import BadInput, GameOver
from clueful.game.position import Position
from clueful.game.rules import USUAL_RULES, RuleKeywords, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.catalogue import Source
from clueful.lexicon.named_lists import DEFAULT
from clueful.lexicon.word_list import WordList
from clueful.rules import drawing
from clueful.rules.clue import Clue, keyboard
from clueful.rules.phrasing import counted
from clueful.rules.share import share_text
from clueful.rules.spelling import capitals, length_of
from clueful.rules.tiles import Tiles


def draw_secret(word_list: WordList, seed: int | date | None = None) -> str:
    """An answer drawn evenly. One seed, or one date, always gives one word on a given list."""
    words = word_list.secrets
    if not words:
        raise BadInput("The list has no word to draw.")
    if seed is None:
        return random.choice(words)
    # Each word draws its own lot, so that a new word in the pool leaves most seeds as they were.
    return min(words, key=lambda word: random.Random(f"{seed} {word}").random())


class Game:
    """A secret word and the guesses at it.

    The secret is given, or drawn evenly from `words`, by `seed` if there is one. Such a game's
    advice treats all answers as equally likely. A replay of a real puzzle has its `number`, and
    keeps the weights of the `WordList` that it is given.
    """

    def __init__(
        self,
        words: Source | WordList = DEFAULT,
        *,
        secret: str | None = None,
        seed: int | date | None = None,
        length: int | None = None,
        guesses: Source | None = None,
        language: str | None = None,
        number: int | None = None,
        rules: Rules = USUAL_RULES,
        **changes: Unpack[RuleKeywords],
    ) -> None:
        if not isinstance(words, WordList):
            length = length or length_of(secret, language)
            words = catalogue.load(
                words, guesses=guesses, length=length, language=language, puzzle=number
            )
        self.secret = draw_secret(words, seed) if secret is None else Position(words).accept(secret)
        self.number = number
        words = words.evenly(self.secret) if number is None else words
        self.position = Position(words, rules, **changes)

    def __repr__(self) -> str:
        """Without the secret."""
        return f"<Game {self.position.description}>"

    def _repr_html_(self) -> str:
        ending = "Won." if self.won else f"The word was {capitals(self.secret)}."
        state = ending if self.over else f"{counted(self.position.turns_left, 'turn')} left."
        return drawing.board(self.clues) + drawing.lines(state)

    @classmethod
    def resumed(cls, position: Position, secret: str) -> Self:
        """The game that has reached `position`."""
        game = cls(position.word_list, secret=secret)
        game.position = position
        return game

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.position.clues

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def over(self) -> bool:
        return self.won or not self.position.turns_left

    @property
    def keyboard(self) -> dict[str, str]:
        """The best tile that each guessed letter has earned."""
        return keyboard(self.clues)

    def guess(self, word: str) -> Tiles:
        """Play a word. One that is refused raises a `RefusedGuess`, and costs no turn."""
        if self.over:
            raise GameOver("The game is over.")
        clue = Clue.scored(self.position.accept(word), self.secret)
        self.position = self.position.after(clue).allowing_for(self.secret)
        return clue.tiles

    def share(self, *, high_contrast: bool = False) -> str:
        """The squares to send to a friend."""
        return share_text(
            [clue.tiles for clue in self.clues],
            number=self.number,
            turns=self.position.rules.turns,
            hard=self.position.hard,
            high_contrast=high_contrast,
        )
