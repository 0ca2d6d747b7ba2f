"""Where a strategy loses most to the optimum.

At each position it loses Q - V, as in a review, times the chance of getting there. Over all of its
positions those add up to the gap between its average and the optimum.
"""

from collections.abc import Iterator
from typing import NamedTuple

from clueful.coach.advisor import advise, rate_alone
from clueful.coach.effort import Effort
from clueful.coach.self_play import in_overtime
from clueful.game.position import Position
from clueful.rules.phrasing import counted
from clueful.rules.spelling import capitals
from clueful.study.trees.tree import Tree
from clueful.study.trees.writing import route

_NOISE = 1e-7  # from rounding the weights


class Shortfall(NamedTuple):
    position: Position
    guess: str
    best: str
    #: What it adds to the strategy's average.
    cost: float
    proven: bool

    def __repr__(self) -> str:
        clues = " ".join(map(str, self.position.clues))
        where = f"After {clues}" if clues else "At the start"
        words = counted(len(self.position.candidates), "word")
        choice = f"{capitals(self.guess)} in place of {capitals(self.best)}"
        return f"{where} ({words}): {choice} adds {'' if self.proven else 'about '}{self.cost:.4f}"


class _Stop(NamedTuple):
    position: Position
    guess: str
    #: The chance of getting here, and the guesses that the strategy then takes on average.
    chance: float
    taken: float

    @property
    def most_lost(self) -> float:
        """No strategy wins at once more often than the likeliest word does."""
        return self.chance * (self.taken - 2 + max(self.position.probabilities.values()))


def costliest(start: Position, tree: Tree, count: int, effort: Effort) -> list[Shortfall]:
    """Costliest first. A position is searched only while it could be among them."""
    start, found = start.without_long_shots(), list[Shortfall]()
    stops = _stops(start, tree, sum(start.weights.values()))
    for stop in sorted(stops, key=lambda stop: -stop.most_lost):
        if stop.most_lost <= (found[-1].cost if len(found) == count else _NOISE):
            break
        position = in_overtime(stop.position)
        advice = advise(position, effort, alternatives=0)
        rated = rate_alone(position, stop.guess, effort)
        # What the strategy really takes is no less than its guess is worth.
        cost = stop.chance * (min(rated.expected, stop.taken) - advice.expected)
        if cost > _NOISE:
            proven = advice.proven and rated.proven
            found.append(Shortfall(stop.position, stop.guess, advice.guess, cost, proven))
            found = sorted(found, key=lambda each: -each.cost)[:count]
    return found


def _stops(position: Position, tree: Tree, whole: float) -> Iterator[_Stop]:
    weights = position.weights
    weight = sum(weights.values())
    taken = sum(len(route(tree, word)) * x for word, x in weights.items()) / weight
    yield _Stop(position, tree.guess, weight / whole, taken)
    for after in position.outcomes(tree.guess):
        if not after.won:
            yield from _stops(after, tree.branches[after.clues[-1].tiles], whole)
