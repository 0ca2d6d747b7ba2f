"""Which game a person gets: a new one, or one that they left off."""

from datetime import date
from typing import NamedTuple

from clueful.app.setup import Setup
from clueful.errors import BadInput, MissingAnswers, NoFinishedGame, SquaresOnly, StaleGame
from clueful.game.game import Game, draw_secret
from clueful.journal import Journal, LiveGame, Origin, Playing, SavedGame, Settings
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import date_of, today
from clueful.rules.spelling import as_word


class LeftOff(NamedTuple):
    """The id of the game to go on with, for each thing that a person does."""

    play: int | None
    assist: int | None
    review: int | None


def play(
    journal: Journal,
    setup: Setup,
    *,
    secret: str | None = None,
    seed: int | None = None,
    daily: bool = False,
) -> Playing:
    """A practice game with a random secret, a given one, or one drawn by `seed`.

    With `daily` it is our own word for the setup's day. Without it, a setup that names a puzzle
    replays that one, whose answer the journal must hold.
    """
    if (secret is not None) + (seed is not None) + (daily or setup.puzzle is not None) > 1:
        raise BadInput("Choose the secret in one way: a word, a seed, daily, or a puzzle.")
    word_list = setup.word_list(None if secret is None else as_word(secret), journal)
    settings, origin, number = setup.settings(word_list), Origin.PLAY, None
    if daily:
        origin, number = Origin.PLAY_DAILY, setup.number
        for game in journal.games():  # its word would be the same again
            if (game.origin, game.number, game.settings) == (origin, number, settings):
                return Playing(journal, game, word_list)
        secret = _same_for_everyone(word_list, date_of(number))
    elif setup.puzzle is not None:
        origin, number = Origin.REPLAY, setup.number
        secret = _past_answer(journal.history(), number, settings)
    elif seed is not None:
        secret = _same_for_everyone(word_list, seed)
    else:
        secret = Game(word_list, secret=secret).secret
    return Playing.begin(journal, SavedGame(origin, settings, number, answer=secret), word_list)


def assist(
    journal: Journal, setup: Setup, *, practice: bool = False, first_guess: str | None = None
) -> LiveGame:
    """A new game that is played elsewhere. It is a daily one only if it could be the Times'."""
    number, word_list = setup.number, setup.word_list(first_guess, journal)
    settings = setup.settings(word_list)
    saved = SavedGame(Origin.ASSIST, settings, number, settings.suit_wordle and not practice)
    return LiveGame.begin(journal, saved, word_list)


def open_today(journal: Journal) -> LiveGame:
    """Today's Wordle as it was left, or else a new one."""
    saved = _todays_game(journal)
    return resume(journal, saved.id) if saved else assist(journal, Setup())


def left_off(journal: Journal) -> LeftOff:
    try:
        finished = journal.last_game()
    except NoFinishedGame:
        finished = None
    games = unfinished(journal, assisted=False), _todays_game(journal), finished
    return LeftOff(*(game.id if game else None for game in games))


def unfinished(journal: Journal, *, assisted: bool) -> SavedGame | None:
    """The latest, of those played elsewhere or else of those played here."""
    return next(iter(journal.unfinished(assisted=assisted)), None)


def resume(journal: Journal, id: int, revision: int | None = None) -> LiveGame:
    """A game, ready for its next move. `revision` is the one that the person last saw."""
    saved = journal.game(id)
    if len(saved.words) != len(saved.rows):
        raise SquaresOnly(f"Game {id} has squares only.")
    if revision not in (None, saved.revision):
        raise StaleGame("This game has moved on in another window or terminal.")
    return (Playing if saved.origin.is_played_here else LiveGame)(journal, saved)


def _todays_game(journal: Journal) -> SavedGame | None:
    # Many never enter the winning row, so an earlier day's game is not taken up again unasked.
    games, number = journal.unfinished(assisted=True), today()
    return next((game for game in games if game.daily and game.number == number), None)


def _same_for_everyone(word_list: WordList, seed: int | date) -> str:
    """A seeded secret, which neither a sync nor an added word changes."""
    if word_list.changes_daily:
        word_list = catalogue.load(word_list.name, history=History(installed=False))
    return draw_secret(word_list, seed)


def _past_answer(history: History, number: int, settings: Settings) -> str:
    if number >= today():
        raise BadInput(f"Only past puzzles can be replayed, and today's is {today():,}.")
    if number not in history.answers:
        raise MissingAnswers(f"The answer to puzzle {number:,} is not in the journal.")
    if settings.length != len(history.answers[number]):
        raise BadInput(f"The Times' puzzles have five letters, not {settings.length}.")
    return history.answers[number]
