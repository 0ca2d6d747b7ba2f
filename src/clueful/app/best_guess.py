"""Asking for the best guess after clues that belong to no saved game."""

from collections.abc import Sequence

from clueful.app.setup import Setup
from clueful.coach.advice import Advice
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.rules.clue import Clue
from clueful.rules.spelling import as_word


def best_guess(
    setup: Setup, clues: Sequence[Clue], effort: Effort, rate: Sequence[str] = ()
) -> tuple[Position, Advice]:
    word = clues[0].guess if clues else as_word(rate[0]) if rate else None
    position = setup.start(word).after(*clues)
    return position, advise(position, effort, rate=rate)
