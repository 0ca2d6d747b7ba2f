"""What was read on a screenshot."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from clueful.web.views.reviews import Played

if TYPE_CHECKING:
    from clueful.screenshot.board import Board


@dataclass(frozen=True)
class Pictured:
    rows: list[Played]
    #: The row and the place of each tile to check.
    doubts: list[tuple[int, int]]
    #: Whether a further row is cut off.
    is_cut: bool
    #: Where the rows are in the picture: left, top, width and height.
    box: tuple[int, int, int, int]
    #: The past puzzle that it seems to be of.
    puzzle: int | None

    @classmethod
    def of(cls, board: "Board", puzzle: int | None) -> Self:
        return cls(
            [Played(*clue) for clue in board.clues], board.doubts, board.is_cut, board.box, puzzle
        )
