"""Guessing in a game that is played here, and entering the rows of one that is played elsewhere.

A move that is refused changes nothing. Rows that fit no word raise `Contradiction`. A finished game
takes no move: see `corrections`.
"""

from collections.abc import Collection, Sequence

from clueful.app import days, truth
from clueful.errors import BadInput, GameOver, SquaresOnly
from clueful.game.follower import Follower
from clueful.game.position import Position
from clueful.journal import LiveGame, Playing
from clueful.rules.clue import Clue
from clueful.rules.tiles import Tiles


def guess(game: LiveGame, word: str) -> Tiles:
    if not isinstance(game, Playing):
        raise BadInput("This game is played elsewhere, so a row needs its tiles.")
    days.claim(game)
    return game.guess(word)


def preview(game: LiveGame, clues: Sequence[Clue]) -> Position:
    """Where these rows would lead, in place of the game's own. Nothing is saved.

    It does not look at the day's answer, or trying colours would give that away.
    """
    follower = _follower(game)
    follower.set_rows(clues)
    return follower.position


def set_rows(game: LiveGame, clues: Sequence[Clue], trusted: Collection[str] = ()) -> None:
    """Replace every row at once. A word on no list must be among the `trusted`."""
    days.claim(game)
    position, saved = preview(game, clues), game.saved
    new = truth.checked(saved.with_clues(clues, None), game.journal.history(), saved, trusted)
    game.move_to(position, new.answer)


def undo(game: LiveGame) -> Clue:
    """Take back the last row, and return it."""
    follower = _follower(game)
    clue = follower.undo()
    game.move_to(follower.position, None)
    return clue


def _follower(game: LiveGame) -> Follower:
    if isinstance(game, Playing):
        raise BadInput("This game is played here, so its rows cannot be changed.")
    if game.saved.over:
        raise GameOver("The game is over.")
    if not game.saved.has_words:
        raise SquaresOnly(f"{game.saved.title} has squares only.")
    return Follower.resumed(game.position)
