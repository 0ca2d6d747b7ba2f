"""The list and the rules that a saved game began with."""

from dataclasses import dataclass
from pathlib import PurePosixPath, PureWindowsPath
from typing import Unpack

from clueful.errors import BadInput
from clueful.game.rules import DEFAULT_TURNS, USUAL_RULES, RuleKeywords, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.named_lists import DEFAULT, NAMED, WORDLE_LENGTH
from clueful.lexicon.word_list import WordList
from clueful.rules.alphabets import alphabet_of
from clueful.rules.spelling import as_word
from clueful.text.quoting import quoted


@dataclass(frozen=True, init=False)
class Settings:
    """A list is a name, or a file's absolute path. A keyword such as `hard=True` changes a rule."""

    source: str
    #: A list of more accepted guesses.
    guesses: str | None
    length: int
    #: The code of a list file's alphabet.
    language: str | None
    no_history: bool
    rules: Rules

    def __init__(
        self,
        source: str = DEFAULT,
        *,
        guesses: str | None = None,
        length: int = WORDLE_LENGTH,
        language: str | None = None,
        no_history: bool = False,
        rules: Rules = USUAL_RULES,
        **changes: Unpack[RuleKeywords],
    ) -> None:
        vars(self).update(source=source, guesses=guesses, length=length, no_history=no_history)
        vars(self).update(
            language=alphabet_of(language).code, rules=rules.changed(**changes).of_the_game
        )
        for name in self.files:
            if not (PurePosixPath(name).is_absolute() or PureWindowsPath(name).is_absolute()):
                raise BadInput(f"{quoted(name)} is neither a list's name nor an absolute path.")
        if self.language and source in NAMED:
            raise BadInput("A language goes with a list file.")

    @property
    def has_plain_letters(self) -> bool:
        """Whether each letter is one character."""
        return not alphabet_of(self.language).split

    def word(self, text: str) -> str:
        """A word as a game with these settings spells it."""
        return as_word(text, alphabet_of(self.language))

    @property
    def files(self) -> list[str]:
        """The paths that loading the list reads."""
        lists = (self.source, self.guesses)
        return [name for name in lists if name is not None and name not in NAMED]

    @property
    def suit_wordle(self) -> bool:
        """Whether a game with these settings can be the Times' puzzle."""
        return (self.length, self.rules.turns) == (WORDLE_LENGTH, DEFAULT_TURNS) and not self.files

    def word_list(self, history: History, number: int | None) -> WordList:
        """The list as it stood for puzzle `number`, or today."""
        if self.no_history:
            history = history.forgotten()
        return catalogue.load(
            self.source,
            guesses=self.guesses,
            length=self.length,
            language=self.language,
            history=history,
            puzzle=number,
        )
