"""From a picture's pixels to the rows on its board."""

from typing import NamedTuple

from clueful.lexicon.named_lists import WORDLE_LENGTH
from clueful.rules.clue import Clue
from clueful.screenshot.agreement import likeliest
from clueful.screenshot.columns import Array
from clueful.screenshot.grid import find_grid
from clueful.screenshot.letters import costs_of
from clueful.screenshot.readings import readings
from clueful.screenshot.tiles import tiles_in


class Board(NamedTuple):
    clues: list[Clue]
    #: The row and the place, from 0, of each tile that a person should check.
    doubts: list[tuple[int, int]]
    #: Whether there is a further row, of which the picture shows too little.
    is_cut: bool
    #: Where the rows are in the picture: left, top, width and height.
    box: tuple[int, int, int, int]

    @property
    def is_sure(self) -> bool:
        return not (self.doubts or self.is_cut)


def read_board(pixels: Array) -> Board | None:
    """The played rows in a picture of [y][x][red, green, blue], if it has a board with letters."""
    if not (grid := find_grid(pixels)):
        return None
    tiles = tiles_in(pixels, grid)
    if (costs := costs_of(tiles)) is None:
        return None
    rows = [slice(start, start + WORDLE_LENGTH) for start in range(0, len(tiles), WORDLE_LENGTH)]
    found = [readings(costs[row], [tile.colour for tile in tiles[row]]) for row in rows]
    return Board(*likeliest(found), grid.is_cut, grid.box)
