"""Reading the board on a screenshot. Nothing is stored."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from clueful.errors import NoBoard
from clueful.lexicon.history import History
from clueful.rules.clue import Clue
from clueful.rules.puzzles import today
from clueful.text.files import read_bytes
from clueful.text.quoting import printable

if TYPE_CHECKING:  # NumPy is slow to load
    from clueful.screenshot.board import Board
    from clueful.screenshot.columns import Array

_RECENT_DAYS = 366
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic")


def is_a_picture(path: str) -> bool:
    return PurePath(path).suffix.lower() in _SUFFIXES


def puzzle_won(history: History, clues: Sequence[Clue]) -> int | None:
    """The puzzle of the past year whose answer won this board. An answer seldom repeats so soon."""
    if not clues[-1].tiles.won:
        return None
    answers, numbers = history.answers, range(today() - 1, today() - _RECENT_DAYS, -1)
    return next((number for number in numbers if answers.get(number) == clues[-1].guess), None)


def read_file(path: str) -> Board:
    from clueful.screenshot.pictures import decoded

    return _board(decoded(read_bytes(path), path), printable(path))


def read_pixels(data: bytes, width: int, height: int) -> Board:
    """As `pictures.inflated` takes them."""
    from clueful.screenshot.pictures import inflated

    return _board(inflated(data, width, height), "That picture")


def _board(pixels: Array, name: str) -> Board:
    from clueful.screenshot.board import read_board

    if board := read_board(pixels):
        return board
    raise NoBoard(
        f"{name} shows no played row of a Wordle board. A row needs all five tiles, with their"
        " letters."
    )
