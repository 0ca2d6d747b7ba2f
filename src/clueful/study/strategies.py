"""Ways to choose a guess, and their names. This module is `clueful.strategies`."""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, cast

from clueful.coach.effort import Effort
from clueful.coach.self_play import Strategy, opening_with, optimal, play_out
from clueful.errors import BadInput
from clueful.game.position import Position
from clueful.text.quoting import printable, quoted

if TYPE_CHECKING:
    from clueful.coach.splits import Splits

__all__ = [
    "MEASURES",
    "NAMES",
    "OPTIMAL",
    "Strategy",
    "by_measure",
    "entropy",
    "first",
    "letters",
    "minimax",
    "named",
    "opening_with",
    "optimal",
    "play_out",
    "positions",
    "remaining",
]

OPTIMAL = "optimal"
#: The strategies that look one guess ahead, with the figure of `Figures` that each makes least.
MEASURES = {"entropy": ("bits", -1), "remaining": ("words_left", 1), "minimax": ("largest", 1)}


def by_measure(position: Position, name: str) -> Iterator[tuple[str, float]]:
    """Every guess that may be advised, with its figure under one of `MEASURES`, best first."""
    from clueful.coach.splits import measure_splits  # loads the search

    return in_order(measure_splits(position), name)


def in_order(splits: "Splits", name: str) -> Iterator[tuple[str, float]]:
    figure, sign = MEASURES[name]
    figures = getattr(splits.figures, figure)
    return ((guess, float(figures[index])) for guess, index in splits.by(sign * figures))


def entropy(position: Position) -> str:
    """The guess whose tiles give the most information."""
    return _best_by(position, "entropy")


def remaining(position: Position) -> str:
    """The guess that leaves the fewest words on average."""
    return _best_by(position, "remaining")


def minimax(position: Position) -> str:
    """The guess that leaves the fewest words at worst."""
    return _best_by(position, "minimax")


def letters(position: Position) -> str:
    """The candidate whose different letters are most common among the candidates."""
    return _most_typical(position, set)


def positions(position: Position) -> str:
    """The candidate whose letters are most common, each in its own position."""
    return _most_typical(position, enumerate)


def first(position: Position) -> str:
    """The first candidate in alphabetical order."""
    return min(_sayable(position))


def _best_by(position: Position, measure: str) -> str:
    if len(position.candidates) <= 2:
        return _sayable(position)[0]
    if measure == "entropy":
        from clueful.coach.splits import most_informative

        return most_informative(position)
    return next(by_measure(position, measure))[0]


def _most_typical(position: Position, parts: Callable[[str], Iterable[Hashable]]) -> str:
    counts = Counter(part for word in position.candidates for part in parts(word))
    return max(_sayable(position), key=lambda word: sum(counts[part] for part in parts(word)))


def _sayable(position: Position) -> Sequence[str]:
    words = list(filter(position.is_advisable, position.candidates))
    return words or [min(position.weights, key=position.standing)]


_QUICK = {f.__name__: f for f in (entropy, remaining, minimax, letters, positions, first)}
NAMES = (OPTIMAL, *_QUICK)


def named(name: str, effort: Effort | None = None, language: str | None = None) -> Strategy:
    """One of `NAMES`, a function given as `FILE.py:FUNCTION`, or the strategy in a tree file."""
    if name.lower() in NAMES:
        return _QUICK.get(name.lower()) or optimal(effort)
    from clueful.study.strategy_files import from_code, from_tree

    path, _, function = name.rpartition(":")
    if path.endswith(".py"):
        return from_code(path, function)
    if name.endswith(".py"):
        raise BadInput(f"Name the function too, as in {printable(name)}:my_function.")
    if name.isalpha() and not os.path.lexists(name):
        raise BadInput(
            f"There is no strategy or file called {quoted(name)}."
            f" The strategies are {', '.join(NAMES)}."
        )
    return from_tree(name, language)


def given(strategy: Strategy | str, start: Position) -> Strategy:
    """A strategy or its name, as a caller of the library may give it."""
    if isinstance(strategy, str):
        return named(strategy, language=start.word_list.alphabet.code)
    if not callable(strategy):
        cause = f"{strategy!r:.40} is no strategy."
        raise BadInput(f"{cause} Give a name, or a function from a position to a word, uncalled.")
    return optimal() if strategy is cast(object, optimal) else strategy
