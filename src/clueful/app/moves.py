"""Guessing in a game that is played here, and entering or correcting one that is played elsewhere.

A move that is refused changes nothing. Rows that fit no word raise `Contradiction`.
"""

from collections.abc import Sequence

from clueful.errors import BadInput
from clueful.game.follower import Follower
from clueful.game.position import Position
from clueful.journal import LiveGame, Playing
from clueful.rules.clue import Clue
from clueful.rules.tiles import Tiles


def guess(game: LiveGame, word: str) -> Tiles:
    if not isinstance(game, Playing):
        raise BadInput("This game is played elsewhere, so a row needs its tiles.")
    return game.guess(word)


def preview(game: LiveGame, clues: Sequence[Clue]) -> Position:
    """Where these rows would lead, in place of the game's own. Nothing is saved."""
    follower = _follower(game)
    follower.set_rows(clues)
    return follower.position


def set_rows(game: LiveGame, clues: Sequence[Clue]) -> None:
    """Replace every row at once."""
    position = preview(game, clues)
    game.move_to(position, clues[-1].guess if position.won else None)


def undo(game: LiveGame) -> Clue:
    """Take back the last row, and return it."""
    follower = _follower(game)
    clue = follower.undo()
    game.move_to(follower.position, None)
    return clue


def _follower(game: LiveGame) -> Follower:
    if isinstance(game, Playing):
        raise BadInput("This game is played here, so its rows cannot be changed.")
    return Follower.resumed(game.position)
