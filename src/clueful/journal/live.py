"""Games in progress. Each move is in the journal before it is shown."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Self

from clueful.coach.advice import Advice
from clueful.coach.advisor import ALTERNATIVES, advise
from clueful.coach.effort import Effort
from clueful.coach.nudges import STEPS, nudge
from clueful.coach.traps import trap_warning
from clueful.errors import BadInput, GameOver
from clueful.game.follower import Follower
from clueful.game.game import Game, draw_secret
from clueful.game.position import Position
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.settings import Settings
from clueful.journal.store import Journal
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.word_list import WordList
from clueful.rules.clue import Clue
from clueful.rules.puzzles import date_of, today
from clueful.rules.spelling import as_word
from clueful.rules.tiles import Tiles


class LiveGame:
    """A `saved` game and its `position`. Make one from any saved game to resume it.

    A move that is refused, or that cannot be saved, raises and changes nothing. `StaleGame` means
    that another writer moved first: `reload` catches up. A new game gets its `saved.id` at its
    first move, or from `save`. A caller that has loaded the settings' `word_list` may pass it.
    """

    def __init__(
        self, journal: Journal, saved: SavedGame, word_list: WordList | None = None
    ) -> None:
        start = saved.start_on(word_list) if word_list else saved.start(journal.history())
        self.journal, self.saved = journal, saved
        self.position = start.after(*saved.clues)
        #: The last step that `hint` gave for this row, from 0.
        self.step = 0

    def save(self) -> None:
        """Give a new game its id now."""
        if not self.saved.id:
            self.saved = self.journal.save(self.saved)

    def reload(self) -> None:
        self.saved = self.journal.game(self.saved.id)
        self.position, self.step = self.position.start.after(*self.saved.clues), 0

    def count_hint(self) -> None:
        """Mark the game as played with help. Call it before showing words or advice."""
        if not self.saved.over:
            self.save()
            self.journal.count_hint(self.saved.id)
            self.saved = replace(self.saved, hints=self.saved.hints + 1)

    def hint(self, step: int | None = None, effort: Effort | None = None) -> str:
        """The hint of one `step` from 1 to 3, or else the next one for this row. It is counted."""
        self._check_not_over()
        step = step or min(self.step + 1, STEPS)
        self.count_hint()
        line, self.step = nudge(self.position, step, effort), step
        return line

    def advice(
        self,
        effort: Effort,
        *,
        rate: str | None = None,
        alternatives: int = ALTERNATIVES,
        again: bool = False,
    ) -> Advice:
        """What `advise` says. It is counted as a hint, unless the same is asked `again`."""
        self._check_not_over()
        advice = advise(self.position, effort, rate=rate, alternatives=alternatives)
        if not again:
            self.count_hint()
        return advice

    def warning(self, effort: Effort, idea: str | None = None) -> str | None:
        """A trap ahead, or the risk in the player's `idea`. It is not counted as a hint."""
        self._check_not_over()
        return trap_warning(self.position, effort, idea)

    def _check_not_over(self) -> None:
        if self.saved.over:
            raise GameOver("The game is over.")

    def _move_to(self, position: Position, answer: str | None) -> None:
        self.saved = self.journal.save(self.saved.with_clues(position.clues, answer))
        self.position, self.step = position, 0


class Playing(LiveGame):
    """A practice game, whose secret is `saved.answer`."""

    @classmethod
    def start(
        cls,
        journal: Journal,
        settings: Settings,
        *,
        secret: str | None = None,
        seed: int | None = None,
        daily: bool = False,
        number: int | None = None,
        word_list: WordList | None = None,
    ) -> Self:
        """A game with a random secret, a given one, or one drawn by `seed`.

        With `daily` it is our own word for the day of puzzle `number`, or for today. Without it, a
        `number` replays that past puzzle, whose answer the journal must hold.
        """
        if (secret is not None) + (seed is not None) + (daily or number is not None) > 1:
            raise BadInput("Choose the secret in one way: a word, a seed, daily, or a puzzle.")
        history, origin = journal.history(), Origin.PLAY
        word_list = word_list or settings.word_list(history, number)
        if daily:
            origin, number = Origin.PLAY_DAILY, today() if number is None else number
            secret = _same_for_everyone(word_list, date_of(number))
        elif number is not None:
            origin, secret = Origin.REPLAY, _past_answer(history, number, settings)
        elif seed is not None:
            secret = _same_for_everyone(word_list, seed)
        else:
            secret = Game(word_list, secret=secret).secret
        saved = SavedGame(origin, settings, number, answer=secret, started=_now())
        return cls(journal, saved, word_list)

    def guess(self, word: str) -> Tiles:
        """Play a word. One that is refused raises a `RefusedGuess`, and costs no turn."""
        assert self.saved.answer
        game = Game.resumed(self.position, self.saved.answer)
        tiles = game.guess(word)
        self._move_to(game.position, game.secret)
        return tiles


class Assisting(LiveGame):
    """A game that is played elsewhere. Rows that fit no word raise `Contradiction`."""

    @classmethod
    def start(
        cls,
        journal: Journal,
        settings: Settings,
        number: int | None = None,
        *,
        daily: bool = True,
        word_list: WordList | None = None,
    ) -> Self:
        """A game of puzzle `number`, or today's. It is daily only if the settings suit Wordle."""
        number = today() if number is None else number
        daily = daily and settings.suit_wordle
        saved = SavedGame(Origin.ASSIST, settings, number, daily, started=_now())
        return cls(journal, saved, word_list)

    def undo(self) -> Clue:
        """Take back the last row, and return it."""
        helper = Follower.resumed(self.position)
        clue = helper.undo()
        self._move_to(helper.position, None)
        return clue

    def preview(self, clues: Sequence[Clue]) -> Position:
        """Where these rows would lead, in place of the game's own. Nothing is saved."""
        helper = Follower.resumed(self.position)
        helper.set_rows(clues)
        return helper.position

    def set_rows(self, clues: Sequence[Clue]) -> None:
        """Replace every row at once."""
        position = self.preview(clues)
        self._move_to(position, clues[-1].guess if position.won else None)

    def tell_answer(self, word: str) -> None:
        """Keep the answer of a lost game, for its review. It must fit the rows."""
        self.saved = self.journal.supply_words(self.saved, self.saved.words, as_word(word))


def resume(journal: Journal, id: int) -> Playing | Assisting:
    """The game with this id, ready for its next move."""
    saved = journal.game(id)
    return (Playing if saved.origin.is_played_here else Assisting)(journal, saved)


def _now() -> datetime:
    return datetime.now(UTC)


def _same_for_everyone(word_list: WordList, seed: int | date) -> str:
    """A seeded secret, which neither a sync nor an added word changes."""
    if word_list.changes_daily:
        word_list = catalogue.load(word_list.name, history=History(installed=False))
    return draw_secret(word_list, seed)


def _past_answer(history: History, number: int, settings: Settings) -> str:
    if number >= today():
        raise BadInput(f"Only past puzzles can be replayed, and today's is {today():,}.")
    if number not in history.answers:
        raise BadInput(
            f"The answer to puzzle {number:,} is not in the journal."
            " `clueful history sync` fetches past answers."
        )
    if settings.length != len(history.answers[number]):
        raise BadInput(f"The Times' puzzles have five letters, not {settings.length}.")
    return history.answers[number]
