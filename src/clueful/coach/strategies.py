"""Ways to choose a guess. A strategy is a plain function from a position to a word."""

import runpy
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from clueful import limits
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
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


def optimal(effort: Effort) -> Strategy:
    """The advisor's guess."""

    def choose(position: Position) -> str:
        if len(position.candidates) == 1 or len(position.clues) >= limits.MAX_TURNS:
            return position.candidates[0]
        return advise(in_overtime(position), effort, alternatives=0).guess

    return choose


def in_overtime(position: Position) -> Position:
    """A lost game with turns enough to find its word. Any other position stays as it is."""
    if position.turns_left:
        return position
    turns = min(len(position.clues) + DEFAULT_TURNS, limits.MAX_TURNS)
    return replace(position.start, turns=turns).after(*position.clues)


def by_measure(position: Position, name: str) -> list[tuple[str, float]]:
    """Every guess with its figure under one of `MEASURES`, best first."""
    from clueful.coach.analysis import spread  # loads the search

    figure, sign = MEASURES[name]
    found = spread(position, position.weights, position.guesses)
    figures, avoided = getattr(found, figure), position.word_list.avoided
    # The candidates come first, likeliest first, and a stable sort keeps them so among equals.
    order = (sign * figures).argsort(kind="stable")
    pairs = zip(
        map(found.guesses.__getitem__, order.tolist()), figures[order].tolist(), strict=True
    )
    return [pair for pair in pairs if pair[0] not in avoided] if avoided else list(pairs)


def _measured(name: str) -> Strategy:
    def choose(position: Position) -> str:
        if len(position.candidates) <= 2:
            return _sayable(position)[0]
        return by_measure(position, name)[0][0]

    return choose


def letters(position: Position) -> str:
    """The candidate whose different letters are most common among the candidates."""
    return _most_typical(position, set)


def positions(position: Position) -> str:
    """The candidate whose letters are most common, each in its own position."""
    return _most_typical(position, enumerate)


def first(position: Position) -> str:
    """The first candidate in alphabetical order."""
    return min(_sayable(position))


def _most_typical(position: Position, parts: Callable[[str], Iterable[Hashable]]) -> str:
    counts = Counter(part for word in position.candidates for part in parts(word))
    return max(_sayable(position), key=lambda word: sum(counts[part] for part in parts(word)))


def _sayable(position: Position) -> Sequence[str]:
    avoided = position.word_list.avoided
    return [word for word in position.candidates if word not in avoided] or position.candidates


_FIXED: dict[str, Strategy] = {
    **{name: _measured(name) for name in MEASURES},
    "letters": letters,
    "positions": positions,
    "first": first,
}
NAMES = (OPTIMAL, *_FIXED)


def named(name: str, effort: Effort) -> Strategy:
    """One of `NAMES`, a function given as `FILE.py:FUNCTION`, or the strategy in a tree file."""
    if name.lower() in NAMES:
        return _FIXED.get(name.lower()) or optimal(effort)
    path, _, function = name.rpartition(":")
    if path.endswith(".py"):
        return _from_code(path, function)
    if name.endswith(".py"):
        raise BadInput(f"Name the function too, as in {printable(name)}:my_function.")
    if Path(name).is_file():
        return _from_tree(name)
    raise BadInput(
        f"There is no strategy or file called {quoted(name)}."
        f" The strategies are {', '.join(NAMES)}."
    )


def _from_code(path: str, name: str) -> Strategy:
    def run(action: Callable[[], object]) -> object:
        try:
            return action()
        except Exception as error:  # the author's mistake, which they need named
            raise BadInput(f"{path}: {type(error).__name__}: {error}") from error

    function = run(lambda: runpy.run_path(str(Path(path).expanduser())).get(name))
    if not callable(function):
        raise BadInput(f"{path} has no function called {quoted(name)}.")
    return lambda position: str(run(lambda: function(position)))


def _from_tree(path: str) -> Strategy:
    from clueful.coach.tree_files import read_tree

    tree = read_tree(path)

    def choose(position: Position) -> str:
        if rest := tree.follow(position.clues):
            return rest.guess
        clues = " ".join(map(str, position.clues))
        raise BadInput(f"{path} has no guess after {clues}. Was it made for another list?")

    return choose


def opening_with(start: Position, openers: Sequence[str], strategy: Strategy) -> Strategy:
    """Play `openers` first. One that hard mode refuses by then is left to `strategy`."""
    words = [start.accept(word) for word in openers]

    def choose(position: Position) -> str:
        for word in words[len(position.clues) :][:1]:
            if not (position.hard and hard_mode.violation(word, position.clues)):
                return word
        return strategy(position)

    return choose


def next_guess(position: Position, strategy: Strategy) -> str:
    """The strategy's guess, if the game takes it."""
    if len(position.clues) >= limits.MAX_DEPTH:
        last = capitals(position.clues[-1].guess)
        raise BadInput(f"The strategy is still guessing {last} after {limits.MAX_DEPTH} turns.")
    guess = strategy(position)
    try:
        return position.accept(guess)
    except BadInput as error:
        after = " ".join(map(str, position.clues)) or "no clue"
        raise BadInput(f"The strategy's guess after {after} is refused: {error}") from None


def play_out(start: Position, secret: str, strategy: Strategy) -> Position:
    """The position in which `strategy` has found `secret`, if need be past the last turn."""
    position = replace(start, word_list=start.word_list.admitting(secret)).after(*start.clues)
    while not position.won:
        position = position.after(Clue.scored(next_guess(position, strategy), secret))
    return position
