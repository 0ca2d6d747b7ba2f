"""Which game a person gets: a new one, or one that they left off."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from clueful.app import days, truth
from clueful.app.setup import Setup
from clueful.errors import BadInput, MissingAnswers, NoFinishedGame, StaleGame
from clueful.game.game import Game
from clueful.game.rules import Rules
from clueful.journal import Journal, LiveGame, Origin, Playing, SavedGame, Settings
from clueful.lexicon.history import History
from clueful.lexicon.named_lists import DEFAULT
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import date_of, today

Live = TypeVar("Live", bound=LiveGame)


class LeftOff(NamedTuple):
    """The ids of the practice game to go on with, and of the game to review, in the window."""

    play: int | None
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

    With `daily` it is our own word for the setup's day, which has one game. Without it, a setup
    that names a puzzle replays that one, whose answer the journal must hold.
    """
    if (secret is not None) + (seed is not None) + (daily or setup.puzzle is not None) > 1:
        raise BadInput("Choose the secret in one way: a word, a seed, daily, or a puzzle.")
    word_list = setup.word_list(secret, journal)
    settings, origin, number = setup.settings(word_list), Origin.PLAY, None
    if daily:
        origin, number = Origin.PLAY_DAILY, setup.number
        secret = days.seeded_secret(word_list, date_of(number))
    elif setup.puzzle is not None:
        origin, number = Origin.REPLAY, setup.number
        secret = _past_answer(journal.history(), number, settings)
    elif seed is not None:
        secret = days.seeded_secret(word_list, seed)
    else:
        secret = Game(word_list, secret=secret).secret
    saved = SavedGame(origin, settings, number, answer=secret)
    return _opened(Playing, journal, saved, days.held(journal, saved), word_list)


def assist(
    journal: Journal, setup: Setup, *, practice: bool = False, first_guess: str | None = None
) -> LiveGame:
    """A game that is played elsewhere. If it could be the Times', it is that day's one game."""
    number, word_list = setup.number, setup.word_list(first_guess, journal)
    settings = setup.settings(word_list)
    saved = SavedGame(Origin.ASSIST, settings, number, settings.suit_wordle and not practice)
    truth.check_day(saved)
    held = days.held(journal, saved)
    if held and held.rows and settings.source not in (DEFAULT, held.settings.source):
        saved, held = replace(saved, daily=False), None  # another list means another game
    return _opened(LiveGame, journal, saved, held, word_list)


def open_today(journal: Journal, *, hard: bool = False) -> LiveGame:
    """Today's Wordle as it stands. `hard` is for a day whose board is not yet open."""
    held = days.held(journal, SavedGame(Origin.ASSIST, Settings(), today(), daily=True))
    if held and held.rows:
        return LiveGame(journal, held)
    return assist(journal, Setup(rules=Rules(hard=held.settings.rules.hard if held else hard)))


def keep(game: LiveGame) -> None:
    """Give a blank board its id, for a face that holds nothing else of it."""
    with suppress(StaleGame):  # it is now the game that was begun meanwhile
        days.claim(game)
    game.save()


def left_off(journal: Journal) -> LeftOff:
    try:
        finished = journal.last_game()
    except NoFinishedGame:
        finished = None
    games = unfinished(journal, assisted=False), finished
    return LeftOff(*(g.id if g and g.settings.has_plain_letters else None for g in games))


def unfinished(journal: Journal, *, assisted: bool) -> SavedGame | None:
    """The latest, of those played elsewhere or else of those played here."""
    return next(iter(journal.unfinished(assisted=assisted)), None)


def resume(
    journal: Journal, id: int, revision: int | None = None, *, days_ago: int = 0
) -> LiveGame:
    """A game as it stands, or the day's game for a blank board.

    `revision` is the one that the person last saw, and `days_ago` how long their move has waited.
    """
    saved = as_seen(days.current(journal, journal.game(id), days_ago=days_ago), revision)
    return (Playing if saved.origin.is_played_here else LiveGame)(journal, saved)


def as_seen(saved: SavedGame, revision: int | None) -> SavedGame:
    """The game, unless it has changed since the person saw it."""
    if revision not in (None, saved.revision, saved.shown_revision):
        raise StaleGame("This game has moved on in another window or terminal.")
    return saved


def _opened(
    kind: type[Live],
    journal: Journal,
    wanted: SavedGame,
    held: SavedGame | None,
    word_list: WordList,
) -> Live:
    """The game that is `held` for the day if that is begun, or else the `wanted` one."""
    if held and held.rows:
        return kind(journal, held, word_list if held.settings == wanted.settings else None)
    return kind.begin(journal, wanted, word_list)


def _past_answer(history: History, number: int, settings: Settings) -> str:
    if number >= today():
        raise BadInput(f"Only past puzzles can be replayed, and today's is {today():,}.")
    if number not in history.answers:
        raise MissingAnswers(f"The answer to puzzle {number:,} is not in the journal.")
    if settings.length != len(history.answers[number]):
        raise BadInput(f"The Times' puzzles have five letters, not {settings.length}.")
    return history.answers[number]
