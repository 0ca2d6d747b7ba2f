"""Nothing untrue is stored: what a game that was played elsewhere is checked against."""

from collections.abc import Collection

from clueful.errors import BadInput, BreaksHardMode, NotTheDaysAnswer, UnlistedWord
from clueful.journal import SavedGame
from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import ANY_LENGTH, DEFAULT, NAMED
from clueful.rules import hard_mode
from clueful.rules.puzzles import today
from clueful.rules.spelling import capitals


def checked(
    game: SavedGame, history: History, was: SavedGame | None = None, trusted: Collection[str] = ()
) -> SavedGame:
    """The game with its answer, if that follows from its words or its day. Or else an error.

    A word on no list is queried last, so that one which is then `trusted` is saved at once. What
    the game held when it `was` last stored is not queried again.
    """
    check_day(game)
    known = game.days_answer(history)
    if known:
        _check_against(known, game)
    if game.words and game.has_words:
        game = game.with_words(game.words, known if game.over else None)
    _check_mode(game, was)
    stored = (*was.words, was.answer) if was else ()
    _check_listed(game, {*trusted, *stored, known, *history.added})
    return game


def check_day(game: SavedGame) -> None:
    if is_ahead(game):
        raise BadInput(f"There is no puzzle {game.number:,} yet: today's is {today():,}.")


def is_ahead(game: SavedGame) -> bool:
    """Tomorrow's puzzle is out already in other time zones."""
    return game.daily and (game.number or 0) > today() + 1


def _check_against(known: str, game: SavedGame) -> None:
    """The message must not give the answer away: the number may be of a puzzle still to play."""
    the_answer = f"the answer to puzzle {game.number:,}"
    for row, clue in enumerate(game.clues):
        if not clue.fits(known):
            cause = f"Row {row + 1}, {capitals(clue.guess)}, does not fit {the_answer}."
            raise NotTheDaysAnswer(f"{cause} Check the row, and the puzzle's number.").at(row)
    if game.answer not in (None, known):
        raise NotTheDaysAnswer(f"{capitals(game.answer or '')} is not {the_answer}.")


def _check_mode(game: SavedGame, was: SavedGame | None) -> None:
    if game.settings.rules.hard and (fault := hard_mode.first_violation(game.clues)):
        row, reason = fault
        # Format 1 let such rows in, and its games must go on.
        if not (was and was.settings.rules.hard and was.clues[: row + 1] == game.clues[: row + 1]):
            cause = f"Row {row + 1}, {capitals(game.words[row])}, breaks hard mode."
            raise BreaksHardMode(f"{cause} {reason}.").at(row)


def _check_listed(game: SavedGame, trusted: Collection[str | None]) -> None:
    if game.settings.files:  # such a file often has the answers alone
        return
    for row, word in (*enumerate(game.words), (None, game.answer)):
        if word and word not in trusted and not _is_listed(word):
            raise UnlistedWord(f"{capitals(word)} is on no word list.", word).at(row)


def _is_listed(word: str) -> bool:
    return any(word in words_in(NAMED[name].guesses, len(word)) for name in (DEFAULT, ANY_LENGTH))
