"""A strategy's record: against every answer of a list, or against real days."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from clueful.coach.effort import Effort
from clueful.coach.position import Position
from clueful.coach.strategies import Strategy, play_out
from clueful.coach.tree_writing import route
from clueful.coach.trees import Progress, tree_of


class Result(NamedTuple):
    answer: str
    guesses: int
    weight: float = 1.0


@dataclass(frozen=True)
class Scorecard:
    """A lost game is played on until the word is found, and counts all of its guesses."""

    results: tuple[Result, ...]
    turns: int

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def total(self) -> int:
        return sum(result.guesses for result in self.results)

    @property
    def average(self) -> float:
        """Weighted by how likely each answer is."""
        whole = sum(result.weight for result in self.results)
        return sum(result.guesses * result.weight for result in self.results) / whole

    @property
    def losses(self) -> int:
        return sum(result.guesses > self.turns for result in self.results)

    @property
    def distribution(self) -> dict[int, int]:
        return dict(sorted(Counter(result.guesses for result in self.results).items()))

    @property
    def worst(self) -> list[Result]:
        """The results, longest game first."""
        return sorted(self.results, key=lambda result: (-result.guesses, result.answer))


def bench(
    start: Position,
    strategy: Strategy,
    progress: Progress | None = None,
    effort: Effort | None = None,
) -> Scorecard:
    """Play every answer. The strategy is asked once for each position that it meets.

    With an `effort`, the strategy is called from that one's threads.
    """
    tree, heaviest = tree_of(start, strategy, progress, effort), max(start.weights.values())
    results = (Result(w, len(route(tree, w)), x / heaviest) for w, x in start.weights.items())
    return Scorecard(tuple(results), start.turns)


def backtest(
    answers: Mapping[int, str],
    start_of: Callable[[int], Position],
    strategy: Strategy,
    progress: Progress | None = None,
    effort: Effort | None = None,
) -> Scorecard:
    """Play real puzzles. `start_of` gives each one's first position, as it looked on its day."""
    done = count(1)

    def play(number: int) -> Result:
        end = play_out(start_of(number), answers[number], strategy)
        if progress:
            progress(next(done), len(answers))
        return Result(answers[number], len(end.clues))

    results = effort.each(play, answers) if effort else map(play, answers)
    return Scorecard(tuple(results), start_of(min(answers)).turns)
