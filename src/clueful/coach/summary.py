"""What is kept of a game's review: its figures, without the words that fitted."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from clueful.coach.verdicts import Row, as_shown


class Move(NamedTuple):
    """The fields are those of a `Row`."""

    guess: str
    tiles: str
    before: int
    best: str
    expected: float
    cost: float
    luck: float
    risk: float
    proven: bool
    reason: str | None
    #: The reason, in a sentence.
    remark: str | None

    @classmethod
    def of(cls, row: Row) -> Self:
        guess, tiles = row.clue
        figures = row.before, row.best, row.expected, row.cost, row.luck, row.risk, row.proven
        return cls(guess, tiles, *figures, row.reason, row.remarks[0] if row.reason else None)

    @property
    def shown(self) -> Self:
        cost, luck = as_shown(self.cost, self.luck)
        return self._replace(cost=cost, luck=luck)


class Summary(NamedTuple):
    #: The game's id, what it is called, and when it was played if that is known.
    game: int
    title: str
    day: date | None
    won: bool
    moves: Sequence[Move]

    @property
    def guesses(self) -> int:
        """A loss counts one more than the turns."""
        return len(self.moves) + (not self.won)

    @property
    def par(self) -> float:
        return self.moves[0].expected

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)

    @property
    def luck(self) -> float:
        return sum(move.luck for move in self.moves)

    @property
    def shown(self) -> Self:
        return self._replace(moves=[move.shown for move in self.moves])
