"""Hard mode, as the Times enforces it.

Greens stay in place, and each revealed letter is used as often as it was revealed. Gray letters
may come back, and a yellow may stay where it was.
"""

from collections.abc import Iterable, Sequence

from clueful.rules.clue import Clue
from clueful.rules.phrasing import ordinal
from clueful.rules.spelling import capitals
from clueful.rules.tiles import GREEN


def violation(guess: str, clues: Iterable[Clue]) -> str | None:
    """Why hard mode refuses `guess`, if it does."""
    for clue in clues:
        for place, letter in _greens(clue):
            if guess[place] != letter:
                return f"{ordinal(place + 1)} letter must be {capitals(letter)}"
        for letter, copies in clue.revealed.items():
            if guess.count(letter) < copies:
                times = {1: "", 2: " twice"}.get(copies, f" {copies} times")
                return f"Guess must contain {capitals(letter)}{times}"
    return None


def first_violation(clues: Sequence[Clue]) -> tuple[int, str] | None:
    """The first row of a game, from 0, that hard mode would have refused, and why."""
    for row, clue in enumerate(clues):
        if reason := violation(clue.guess, clues[:row]):
            return row, reason
    return None


def allowed(guesses: Sequence[str], clue: Clue) -> Sequence[str]:
    """The `guesses` that hard mode takes after `clue`."""
    for place, letter in _greens(clue):
        guesses = [guess for guess in guesses if guess[place] == letter]
    for letter, copies in clue.revealed.items():
        guesses = [guess for guess in guesses if guess.count(letter) >= copies]
    return guesses


def _greens(clue: Clue) -> list[tuple[int, str]]:
    return [(place, clue.guess[place]) for place, tile in enumerate(clue.tiles) if tile == GREEN]
