"""A day has one game: of the Times' puzzle, and of each of clueful's daily words.

A board with no row belongs to today, however long it has been open, unless it was opened for
another day.
"""

from dataclasses import replace
from datetime import date

from clueful.errors import StaleGame
from clueful.game.game import draw_secret
from clueful.journal import Journal, LiveGame, Origin, SavedGame
from clueful.journal.games_table import GamesTable
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import date_of, today


def held(journal: Journal, wanted: SavedGame) -> SavedGame | None:
    """The game that the journal has for the day of `wanted`."""
    if not _has_a_day(wanted):
        return None
    with journal.table(write=False) as games:
        return held_in(games, wanted)


def held_in(games: GamesTable, wanted: SavedGame) -> SavedGame | None:
    assert wanted.number is not None
    for game in games.numbered(wanted.number):
        is_same_word = (game.origin, game.answer) == (Origin.PLAY_DAILY, wanted.answer)
        if (game.daily if wanted.daily else is_same_word) and not _has_lapsed(game, today()):
            return game
    return None


def current(journal: Journal, game: SavedGame, *, days_ago: int = 0) -> SavedGame:
    """The game that a saved board stands for. `days_ago` is for a row that had to wait."""
    if game.rows or not _has_a_day(game):
        return game
    wanted = _moved_on(journal, game, today() - days_ago)
    return held(journal, wanted) or _claim(journal, wanted)


def claim(game: LiveGame) -> None:
    """Make a blank board its day's game, with its list and mode, before a row or a hint is saved.

    If the day's game has rows by now, the board becomes that game, and `StaleGame` says so.
    """
    blank = game.saved
    if blank.rows or not _has_a_day(blank):
        return
    saved = _claim(game.journal, _moved_on(game.journal, blank, today()))
    if saved.number == blank.number and not saved.rows:
        game.saved = saved
        return
    game.take(saved)
    if saved.rows:
        raise StaleGame("The day's game was begun in another window or terminal.")


def seeded_secret(word_list: WordList, seed: int | date) -> str:
    """The same for everyone: neither a sync nor an added word changes it."""
    if word_list.changes_daily:
        word_list = catalogue.load(word_list.name, history=History(installed=False))
    return draw_secret(word_list, seed)


def _claim(journal: Journal, wanted: SavedGame) -> SavedGame:
    with journal.table() as games:  # one transaction, so that two at once get the same game
        game = held_in(games, wanted)
        if game is None:
            return games.save(replace(wanted, id=0))
        blank = replace(game, settings=wanted.settings).dated()
        is_changed = (blank.settings, blank.follows_today) != (game.settings, game.follows_today)
        return games.save(blank) if is_changed and not game.rows else game


def _moved_on(journal: Journal, blank: SavedGame, day: int) -> SavedGame:
    if not _has_lapsed(blank, day):
        return blank.dated()
    secret = None
    if blank.origin is Origin.PLAY_DAILY:
        secret = seeded_secret(blank.settings.word_list(journal.history(), day), date_of(day))
    return SavedGame(blank.origin, blank.settings, day, blank.daily, answer=secret).begun_now()


def _has_a_day(game: SavedGame) -> bool:
    return game.daily or game.origin is Origin.PLAY_DAILY


def _has_lapsed(game: SavedGame, day: int) -> bool:
    return game.follows_today and not game.rows and game.number != day
