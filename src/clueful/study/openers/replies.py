"""The second guess after each row of tiles that an opener can earn."""

from typing import NamedTuple

from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.progress import Progress
from clueful.rules.tiles import Tiles
from clueful.study import strategies
from clueful.study.strategies import OPTIMAL


class Reply(NamedTuple):
    """A second guess. A quick strategy's has no value."""

    tiles: Tiles
    candidates: int
    guess: str
    expected: float | None = None
    loss: float | None = None
    proven: bool = False


def replies(
    start: Position,
    opener: str,
    effort: Effort,
    strategy: str = OPTIMAL,
    progress: Progress | None = None,
) -> list[Reply]:
    """The second guess after each row of tiles that `opener` can earn, most words first."""
    outcomes = [after for after in start.outcomes(opener) if not after.won and after.turns_left]
    found: list[Reply] = []
    for after in sorted(outcomes, key=lambda after: -len(after.candidates)):
        if progress:
            progress(len(found), len(outcomes))
        pattern = after.clues[-1].tiles, len(after.candidates)
        if strategy == OPTIMAL:
            best = advise(after, effort, alternatives=0)
            found.append(Reply(*pattern, best.guess, best.expected, best.loss, best.proven))
        else:
            found.append(Reply(*pattern, strategies.named(strategy)(after)))
    return found
