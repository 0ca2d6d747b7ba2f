"""Reviewing a game: one from the journal or from a text, or one that is typed in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from clueful.app.setup import Setup
from clueful.coach.effort import Effort
from clueful.coach.review import Review, review
from clueful.errors import BadInput, GameNotOver
from clueful.game.position import Position
from clueful.journal import Journal, SavedGame
from clueful.lexicon.named_lists import DEFAULT
from clueful.progress import Progress
from clueful.rules.share import share_name


class Reviewed(NamedTuple):
    review: Review
    #: What heads its share text.
    name: str
    number: int | None
    #: Whether its list has words that are not familiar.
    has_unfamiliar: bool

    def share(self, *, high_contrast: bool = False) -> str:
        return self.review.share(number=self.number, name=self.name, high_contrast=high_contrast)


class InText(NamedTuple):
    games: list[SavedGame]
    #: A line for each game that could not be read.
    problems: list[str]


def games_in(text: str, source: str, number: int | None) -> InText:
    """The games of puzzle `number`, or else all of them. Nothing is stored."""
    from clueful.journal.reading import read_games  # slow to load

    reading = read_games(text, source)
    return InText(
        [game for game in reading.games if number in (None, game.number)], reading.problems
    )


def complete(
    journal: Journal, game: SavedGame, words: Sequence[str] = (), answer: str | None = None
) -> SavedGame:
    """A finished game with all that is known of its words and its answer.

    What the person gives must fit the squares, and the day's answer if the journal has that. It is
    kept once the game has both.
    """
    if not game.over:
        raise GameNotOver("That game is not over, and a review would give its answer away.")
    fuller = game.with_words(words or game.words, answer or game.answer_in(journal.history()))
    if fuller == game:
        return game
    if game.origin.is_played_here:
        raise BadInput("That game was played here, so its words and its answer cannot be changed.")
    is_kept = game.id and (words or answer) and fuller.words and fuller.answer
    return journal.save(fuller) if is_kept else fuller


def review_saved(
    journal: Journal,
    game: SavedGame,
    effort: Effort,
    changes: Setup | None = None,
    progress: Progress | None = None,
) -> Reviewed:
    """Review a game that is `complete`, on its own list and rules.

    `changes` may name another list, or stricter rules. The turns stay as they were.
    """
    changes, settings = changes or Setup(), game.settings
    if changes.source == DEFAULT and not changes.no_history:
        word_list = settings.word_list(journal.history(), game.number)
    else:
        puzzle = None if game.number is None else str(game.number)
        word_list = replace(changes, puzzle=puzzle).word_list(game.answer, journal)
    rules = replace(settings.rules, **changes.rules.unusual)
    start = Position(game.start_on(word_list).word_list, rules, turns=settings.rules.turns)
    found = review(start, game.words, game.answer, effort, progress)
    return Reviewed(found, game.name, game.number, word_list.has_unfamiliar)


def review_typed(
    journal: Journal,
    setup: Setup,
    guesses: Sequence[str],
    answer: str | None,
    effort: Effort,
    progress: Progress | None = None,
) -> Reviewed:
    """Without an `answer`, the last guess won. With a puzzle's number, it may be the Times'."""
    start = setup.start(guesses[0] if guesses else None, journal)
    number = setup.number if setup.puzzle else None
    is_wordle = number is not None and setup.settings(start.word_list).suit_wordle
    found = review(start, guesses, answer, effort, progress)
    return Reviewed(found, share_name(is_wordle=is_wordle), number, start.word_list.has_unfamiliar)
