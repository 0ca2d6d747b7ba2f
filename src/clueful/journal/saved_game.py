"""A game as the journal keeps it: its settings and its rows. All else is derived."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Self

from clueful.errors import BadInput, CheckFailed
from clueful.game.position import Position
from clueful.journal.settings import Settings
from clueful.lexicon.history import History
from clueful.lexicon.word_list import WordList
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of, parse_puzzle, today
from clueful.rules.share import result, share_name, share_text
from clueful.rules.tiles import Tiles
from clueful.text.quoting import quoted


class Origin(StrEnum):
    PLAY = "play"  # a secret that is random, seeded or given
    PLAY_DAILY = "play-daily"  # a secret of our own, seeded by the date
    REPLAY = "replay"  # a past puzzle, played here
    ASSIST = "assist"  # played elsewhere, and entered row by row
    IMPORT = "import"  # a share text or a game record

    @property
    def is_played_here(self) -> bool:
        return self not in (Origin.ASSIST, Origin.IMPORT)

    @property
    def is_drawn_evenly(self) -> bool:
        return self in (Origin.PLAY, Origin.PLAY_DAILY)


@dataclass(frozen=True, repr=False)
class SavedGame:
    """One game, finished or not. Two are equal if they export alike."""

    origin: Origin
    settings: Settings
    #: The puzzle's number, fixed when the game began. Plain practice games have none.
    number: int | None = None
    #: Whether it is the player's result for the Times' puzzle. Every other game is practice.
    daily: bool = False
    rows: tuple[Tiles, ...] = ()
    #: The guesses, one for each row. A share text has none, or only those entered before it came.
    words: tuple[str, ...] = ()
    #: If it is known. While a game that is played here lasts, this is the secret: do not show it.
    answer: str | None = None
    #: How many times the player asked for words or a hint.
    hints: int = 0
    #: Unknown for a share text or another program's record.
    started: datetime | None = None
    #: Whether its number was today's when it was last saved. If so, a blank board moves on with
    #: the date.
    follows_today: bool = field(default=False, compare=False)
    #: 0 until it is saved.
    id: int = field(default=0, compare=False)
    #: Changes with every change to the rows, so that a stale writer can be told.
    revision: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        length, turns = self.settings.length, self.settings.rules.turns
        if self.number is not None:
            parse_puzzle(self.number)
        if len(self.rows) > turns:
            raise BadInput(f"The game has {len(self.rows)} rows but only {counted(turns, 'turn')}.")
        if any(row.won for row in self.rows[:-1]):
            raise BadInput("Only the last row can be all green.")
        if len(self.words) > len(self.rows) or not (self.has_words or self.origin is Origin.IMPORT):
            raise miscounted(self.rows, self.words)
        for text in (*self.rows, *self.words, self.answer or length * "?"):
            if len(text) != length:
                raise BadInput(f"{quoted(text)} does not fit a game of {length} letters.")
        if self.origin.is_played_here and not self.answer:
            raise BadInput("A practice game needs its answer.")
        if self.daily and (self.origin.is_played_here or self.number is None):
            raise BadInput("A daily game has a number, and is played elsewhere.")

    def __repr__(self) -> str:
        """Without the answer, which may be a secret."""
        rows = self.clues if self.has_words else self.rows
        return f"<SavedGame {self.title} {self.result}{''.join(f' {row}' for row in rows)}>"

    @property
    def name(self) -> str:
        """What heads its share text."""
        return share_name(is_wordle=self.daily)

    @property
    def title(self) -> str:
        if self.origin is Origin.PLAY_DAILY:
            return "Daily word"
        if self.origin is Origin.REPLAY:
            return f"Replay of {self.number:,}"
        return f"Puzzle {self.number:,}" if self.daily else "Practice"

    @property
    def day(self) -> date | None:
        """When it was played, if that is known."""
        if self.started and not self.daily:
            return self.started.astimezone().date()
        return None if self.number is None else date_of(self.number)

    @property
    def shown_revision(self) -> int:
        """0 for any blank board, so that yesterday's may stand for today's."""
        return self.revision if self.rows else 0

    @property
    def has_words(self) -> bool:
        """Whether every row's word is known."""
        return len(self.words) == len(self.rows)

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].won

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) == self.settings.rules.turns

    @property
    def score(self) -> int | None:
        """The guesses that a win took."""
        return len(self.rows) if self.won else None

    @property
    def result(self) -> str:
        return result(self.rows, self.settings.rules.turns, self.settings.rules.hard)

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The rows whose words are known."""
        return tuple(map(Clue, self.words, self.rows))

    def share(self, *, high_contrast: bool = False) -> str:
        return share_text(
            self.rows,
            name=self.name,
            number=self.number,
            turns=self.settings.rules.turns,
            hard=self.settings.rules.hard,
            high_contrast=high_contrast,
        )

    def start(self, history: History) -> Position:
        """The position before the first guess, with the weights that the game's advice uses."""
        return self.start_on(self.settings.word_list(history, self.number))

    def start_on(self, word_list: WordList) -> Position:
        """`start`, given the list that the settings name."""
        if self.origin.is_drawn_evenly:
            word_list = word_list.evenly(self.answer)
        if self.origin is Origin.REPLAY:
            word_list = word_list.for_a_replay()
        if self.over:
            word_list = word_list.accepting(*self.words)
        if self.answer:
            word_list = word_list.accepting(self.answer)
        return Position(word_list, self.settings.rules)

    def days_answer(self, history: History) -> str | None:
        """The answer that a daily game's puzzle is known to have."""
        return history.answers.get(self.number) if self.daily and self.number is not None else None

    def answer_in(self, history: History) -> str | None:
        """The game's own answer, or else its puzzle's, if that fits the rows."""
        word = self.days_answer(history)
        return self.answer or (word if word and all(c.fits(word) for c in self.clues) else None)

    def begun_now(self) -> Self:
        """As a game that starts at this moment, which is what tells it from any other."""
        return replace(self, started=datetime.now(UTC)).dated()

    def dated(self) -> Self:
        return replace(self, follows_today=self.number == today())

    def with_clues(self, clues: Sequence[Clue], answer: str | None) -> Self:
        words, rows = tuple(clue.guess for clue in clues), tuple(clue.tiles for clue in clues)
        return replace(self, words=words, rows=rows, answer=answer)

    def with_words(self, words: Sequence[str], answer: str | None = None) -> Self:
        """The game with its guesses, which must give its squares, or else `CheckFailed`.

        A won game's answer is its last word. A lost game's words are checked against `answer`, or
        the one already known; with neither, they are taken on trust.
        """
        words = tuple(map(self.settings.word, words))
        if words and len(words) != len(self.rows):
            raise miscounted(self.rows, words)
        answer = self.settings.word(answer) if answer else self.answer
        if self.won and words:
            answer = answer or words[-1]
        game = replace(self, words=words, answer=answer)
        for row, clue in enumerate(game.clues):
            if answer and not clue.fits(answer):
                raise CheckFailed(f"Row {row + 1}: {clue.misfit(answer)}.").at(row)
        return game


def miscounted(rows: Sized, words: Sized) -> BadInput:
    has, given = counted(len(rows), "row"), counted(len(words), "word")
    return BadInput(f"The game has {has}, not {given}: give one word for each row.")
