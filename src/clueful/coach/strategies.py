"""Ways to choose a guess. A strategy is a plain function from a position to a word."""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

from clueful import limits
from clueful.coach.advisor import advise
from clueful.coach.effort import REPEATABLE_NODES, Effort
from clueful.coach.position import DEFAULT_TURNS, Position
from clueful.errors import BadInput
from clueful.files import printable, quoted
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals

Strategy = Callable[[Position], str]

OPTIMAL = "optimal"
#: The strategies that look one guess ahead, with the figure of a `Spread` that each makes least.
MEASURES = {"entropy": ("bits", -1), "remaining": ("words_left", 1), "minimax": ("largest", 1)}


def optimal(effort: Effort | None = None) -> Strategy:
    """The advisor's guess. Without an `effort`, each search is bounded so that it repeats."""
    effort = effort or Effort(seconds=None, nodes=REPEATABLE_NODES)
    return lambda position: advised(position, effort)[0]


def advised(position: Position, effort: Effort) -> tuple[str, bool]:
    """The advisor's guess, past the last turn too, and whether it is proven the best."""
    if len(position.candidates) == 1 or len(position.clues) >= limits.MAX_TURNS:
        return position.candidates[0], True
    advice = advise(in_overtime(position), effort, alternatives=0)
    return advice.guess, advice.proven


def in_overtime(position: Position) -> Position:
    """A lost game with turns enough to find its word. Any other position stays as it is."""
    if position.turns_left:
        return position
    turns = min(len(position.clues) + DEFAULT_TURNS, limits.MAX_TURNS)
    return replace(position.start, turns=turns).after(*position.clues)


def by_measure(position: Position, name: str) -> Iterator[tuple[str, float]]:
    """Every guess with its figure under one of `MEASURES`, best first."""
    from clueful.coach.analysis import spread  # loads the search

    figure, sign = MEASURES[name]
    found = spread(position, position.weights, position.guesses)
    figures = getattr(found, figure)
    avoided = position.word_list.avoided.difference(_sayable(position))
    # The candidates come first, likeliest first, and a stable sort keeps them so among equals.
    for index in (sign * figures).argsort(kind="stable"):
        if found.guesses[index] not in avoided:
            yield found.guesses[index], float(figures[index])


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
    return next(by_measure(position, measure))[0]


def _most_typical(position: Position, parts: Callable[[str], Iterable[Hashable]]) -> str:
    counts = Counter(part for word in position.candidates for part in parts(word))
    return max(_sayable(position), key=lambda word: sum(counts[part] for part in parts(word)))


def _sayable(position: Position) -> Sequence[str]:
    avoided = position.word_list.avoided
    return [word for word in position.candidates if word not in avoided] or position.candidates


_QUICK = {f.__name__: f for f in (entropy, remaining, minimax, letters, positions, first)}
NAMES = (OPTIMAL, *_QUICK)


def named(name: str, effort: Effort | None = None) -> Strategy:
    """One of `NAMES`, a function given as `FILE.py:FUNCTION`, or the strategy in a tree file."""
    if name.lower() in NAMES:
        return _QUICK.get(name.lower()) or optimal(effort)
    from clueful.coach.strategy_files import from_code, from_tree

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
    return from_tree(name)


def opening_with(start: Position, openers: Sequence[str], strategy: Strategy) -> Strategy:
    """Play `openers` first. One that hard mode refuses by then is left to `strategy`."""
    words = [start.accept(word) for word in openers]

    def choose(position: Position) -> str:
        turn = len(position.clues)
        if turn >= len(words) or (
            position.hard and hard_mode.violation(words[turn], position.clues)
        ):
            return strategy(position)
        return words[turn]

    return choose


def next_guess(position: Position, strategy: Strategy) -> str:
    """The strategy's guess, if the game takes it."""
    if len(position.clues) >= limits.MAX_DEPTH:
        last = capitals(position.clues[-1].guess)
        raise BadInput(f"The strategy is still guessing {last} after {limits.MAX_DEPTH} turns.")
    guess = strategy(position)
    try:
        if not isinstance(guess, str):
            raise BadInput(f"It is of type {type(guess).__name__}. Return one word, as a string.")
        return position.accept(guess)
    except BadInput as error:
        after = " ".join(map(str, position.clues)) or "no clue"
        raise BadInput(f"The strategy's guess after {after} is refused. {error}") from None


def play_out(start: Position, secret: str, strategy: Strategy) -> Position:
    """The position in which `strategy` has found `secret`, if need be past the last turn."""
    position = start
    while not position.won:
        if not position.candidates:
            # Only now: a wider list from the start would tell the strategy about the secret.
            words = start.word_list.accepting(secret)
            position = replace(start, word_list=words.admitting(secret)).after(*position.clues)
        position = position.after(Clue.scored(next_guess(position, strategy), secret))
    return position
