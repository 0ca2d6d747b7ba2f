"""Playing a game through. A strategy is a plain function from a position to a word."""

import threading
from collections.abc import Callable, Sequence

from clueful import limits
from clueful.coach.advisor import best_word
from clueful.coach.effort import Effort, repeatable
from clueful.errors import BadInput
from clueful.game.position import Position
from clueful.game.rules import DEFAULT_TURNS, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals, typed_words

Strategy = Callable[[Position], str]
OPENER_DAYS = 365


def optimal(effort: Effort | None = None) -> Strategy:
    """The advisor's guess. Without an `effort`, each search is bounded so that it repeats."""
    effort = effort or repeatable()
    return lambda position: advised(position, effort)[0]


def advised(position: Position, effort: Effort) -> tuple[str, bool]:
    """The advisor's guess, past the last turn too, and whether it is proven the best."""
    if len(position.weights) == 1 or len(position.clues) >= limits.MAX_TURNS:
        return min(position.weights, key=position.standing), True
    return best_word(in_overtime(position), effort)


def in_overtime(position: Position) -> Position:
    """A lost game with turns enough to find its word. Any other position stays as it is."""
    if position.turns_left:
        return position
    turns = min(len(position.clues) + DEFAULT_TURNS, limits.MAX_TURNS)
    return Position(position.word_list, position.rules, turns=turns).after(*position.clues)


def opening_with(start: Position, openers: Sequence[str], strategy: Strategy) -> Strategy:
    """Play `openers` first. One that hard mode refuses by then is left to `strategy`."""
    words = list(map(start.accept, typed_words(openers)))

    def choose(position: Position) -> str:
        turn = len(position.clues)
        if turn >= len(words) or (
            position.hard and hard_mode.violation(words[turn], position.clues)
        ):
            return strategy(position)
        return words[turn]

    return choose


def keeping_openers(strategy: Strategy, history: History, first: int) -> Strategy:
    """For many days' games from puzzle `first` on: an opener is kept for `OPENER_DAYS`.

    To choose one takes as long as twenty games, and the weights drift slowly.
    """
    openers: dict[tuple[int, Rules], str] = {}
    choosing = threading.Lock()  # or each thread would choose the same one

    def choose(position: Position) -> str:
        puzzle = position.word_list.puzzle
        if position.clues or puzzle is None:
            return strategy(position)
        key = puzzle - (puzzle - first) % OPENER_DAYS, position.rules
        with choosing:
            if key not in openers:
                words = catalogue.load(position.word_list.name, history=history, puzzle=key[0])
                openers[key] = strategy(position.on(words))
        return openers[key]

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
        position = position.allowing_for(secret)
        position = position.after(Clue.scored(next_guess(position, strategy), secret))
    return position
