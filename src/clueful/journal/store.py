"""The player's games, the dated answers and the added words, in one file."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from clueful.errors import BadInput, NoFinishedGame, NoSuchGame
from clueful.journal.database import damaged, default_path, transaction
from clueful.journal.games_table import GamesTable
from clueful.journal.saved_game import Origin, SavedGame
from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import DEFAULT, NAMED, WORDLE_LENGTH
from clueful.rules.spelling import as_word, capitals

_LARGEST_ID = 2**63 - 1


class Journal:
    """The user's journal, or the one at `path`.

    It holds nothing open: each call is one transaction, so any thread or program may use it at any
    time. A file that cannot be used raises `JournalError`.
    """

    def __init__(self, path: Path | str | None = None) -> None:
        self.path = default_path() if path is None else Path(path).absolute()

    def __repr__(self) -> str:
        return f"Journal({str(self.path)!r})"

    def games(self) -> list[SavedGame]:
        """Every game that has a row, finished or not, oldest first."""
        return self._find("tiles != '' ORDER BY id")

    def game(self, id: int) -> SavedGame:
        for game in self._find("id = ?", id if 0 < id <= _LARGEST_ID else 0):
            return game
        raise NoSuchGame(f"The journal has no game {id}.")

    def last_game(self, number: int | None = None) -> SavedGame:
        """The game that was finished last or, for a puzzle's `number`, the player's result."""
        if number is None:
            found = self._find("over ORDER BY revision DESC LIMIT 1")
        else:
            found = self._find(
                "over AND number = ? AND origin != ? ORDER BY daily DESC, revision DESC LIMIT 1",
                number,
                Origin.PLAY_DAILY,
            )
        if not found:
            which = "" if number is None else f" of puzzle {number:,}"
            raise NoFinishedGame(f"The journal has no finished game{which}.")
        return found[0]

    def unfinished(self, *, assisted: bool) -> list[SavedGame]:
        """The games from `assist`, or else from `play`, that can be resumed, latest first."""
        games = self._find("NOT over AND tiles != '' ORDER BY revision DESC")
        return [game for game in games if game.origin.is_played_here != assisted]

    def save(self, game: SavedGame) -> SavedGame:
        """Store a new game or a changed one, and return it as stored.

        If another writer has changed it since it was read, raise `StaleGame`. A puzzle has one
        daily result, the first: a later one is kept as practice.
        """
        with self.table() as games:
            return games.save(game)

    @contextmanager
    def table(self, *, write: bool = True) -> Iterator[GamesTable]:
        """The games, for several steps that must be one transaction."""
        with transaction(self.path, write=write) as file:
            yield GamesTable(file, self.path)

    @property
    def keeps_up(self) -> bool | None:
        """Whether the player wants past answers kept up to date. None until they have said."""
        with transaction(self.path, write=False) as file:
            row = file.execute("SELECT value FROM facts WHERE name = 'keeps_up'").fetchone()
        return bool(row[0]) if row else None

    def set_keeps_up(self, wanted: bool) -> None:
        with transaction(self.path, write=True) as file:
            file.execute("INSERT OR REPLACE INTO facts VALUES ('keeps_up', ?)", (wanted,))

    def count_hint(self, id: int) -> None:
        """Mark a game as helped once more. This makes no other writer stale."""
        with transaction(self.path, write=True) as file:
            file.execute("UPDATE games SET hints = hints + 1 WHERE id = ?", (id,))

    def history(self) -> History:
        """The dated answers, the player's own and the added words, on top of the installed ones."""
        with transaction(self.path, write=False) as file:
            answers = dict(file.execute("SELECT number, word FROM answers").fetchall())
            added = frozenset(word for (word,) in file.execute("SELECT word FROM added_words"))
            own = file.execute("SELECT number, answer FROM games WHERE daily AND over").fetchall()
        try:
            for word in (*answers.values(), *added):
                pool_word(word)
        except (BadInput, AttributeError, TypeError):
            raise damaged(self.path, "a stored word is not a word") from None
        accepted = words_in(NAMED[DEFAULT].guesses)  # any other word is a slip of the finger
        return History(answers, added, played={n: word for n, word in own if word in accepted})

    def save_answers(self, answers: Mapping[int, str]) -> None:
        """Store answers by puzzle number, in place of any that it has for those puzzles."""
        rows = [(number, pool_word(word)) for number, word in answers.items()]
        with transaction(self.path, write=True) as file:
            file.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", rows)

    def add_words(self, words: Iterable[str]) -> None:
        """Put words in the pool of the default list."""
        rows = [(pool_word(word),) for word in words]
        with transaction(self.path, write=True) as file:
            file.executemany("INSERT OR IGNORE INTO added_words VALUES (?)", rows)

    def remove_words(self, words: Iterable[str]) -> None:
        """Take back words that were added to the pool: all of them, or none."""
        with transaction(self.path, write=True) as file:
            for word in dict.fromkeys(map(as_word, words)):
                if not file.execute("DELETE FROM added_words WHERE word = ?", (word,)).rowcount:
                    raise BadInput(f"{capitals(word)} is not one of the words that you added.")

    def _find(self, condition: str, *values: object) -> list[SavedGame]:
        with self.table(write=False) as games:
            return games.select(condition, *values)


def stored_history() -> History:
    """The history in the user's journal. It creates no file, and needs no right to write."""
    return Journal().history()


def pool_word(text: str) -> str:
    """A word that could be the Times' answer, in its one spelling."""
    word = as_word(text)
    if len(word) != WORDLE_LENGTH or not word.isascii():
        raise BadInput(f"{capitals(word[:40])} is not a word of five letters from A to Z.")
    return word
