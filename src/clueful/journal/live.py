"""Games in progress. Each move is in the journal before it is shown."""

from dataclasses import replace
from typing import Self

from clueful.game.game import Game
from clueful.game.position import Position
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.settings import Settings
from clueful.journal.store import Journal
from clueful.lexicon.word_list import WordList
from clueful.rules.clue import Clue
from clueful.rules.tiles import Tiles


class LiveGame:
    """A `saved` game and its `position`.

    A move that cannot be saved raises and changes nothing. `StaleGame` means that another writer
    moved first: `reload` catches up. A new game gets its `saved.id` at its first move, or from
    `save`. A caller that has loaded the settings' `word_list` may pass it.
    """

    saved: SavedGame
    position: Position

    def __init__(
        self, journal: Journal, saved: SavedGame, word_list: WordList | None = None
    ) -> None:
        self.journal = journal
        self.take(saved, word_list)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.position.description}>"

    @classmethod
    def begin(cls, journal: Journal, saved: SavedGame, word_list: WordList | None = None) -> Self:
        return cls(journal, saved.begun_now(), word_list)

    def save(self) -> None:
        """Give a new game its id now."""
        if not self.saved.id:
            self.saved = self.journal.save(self.saved)

    def reload(self) -> None:
        self.take(self.journal.game(self.saved.id))

    def move_to(self, position: Position, answer: str | None) -> None:
        self.saved = self.journal.save(self.saved.with_clues(position.clues, answer).dated())
        self.position = position

    def count_hint(self) -> None:
        """Mark the game as played with help."""
        if not self.saved.over:
            self.save()
            self.journal.count_hint(self.saved.id)
            self.saved = replace(self.saved, hints=self.saved.hints + 1)

    def take(self, saved: SavedGame, word_list: WordList | None = None) -> None:
        """Become this game, on its list as the past answers now have it."""
        start = saved.start_on(word_list) if word_list else saved.start(self.journal.history())
        clues = saved.clues
        if saved.origin.is_played_here and saved.answer:  # 0.1.0 scored ς as another letter than σ
            clues = tuple(Clue.scored(word, saved.answer) for word in saved.words)
        self.saved, self.position = saved, start.after(*clues)
        if saved.answer and not saved.won:
            self.position = self.position.allowing_for(saved.answer)


class Playing(LiveGame):
    """A practice game, whose secret is `saved.answer`."""

    @classmethod
    def start(cls, journal: Journal, settings: Settings, *, secret: str | None = None) -> Self:
        """A game with this secret, or a random one."""
        word_list = settings.word_list(journal.history(), None)
        saved = SavedGame(Origin.PLAY, settings, answer=Game(word_list, secret=secret).secret)
        return cls.begin(journal, saved, word_list)

    def guess(self, word: str) -> Tiles:
        """Play a word. One that is refused raises a `RefusedGuess`, and costs no turn."""
        assert self.saved.answer
        game = Game.resumed(self.position, self.saved.answer)
        tiles = game.guess(word)
        self.move_to(game.position, game.secret)
        return tiles
