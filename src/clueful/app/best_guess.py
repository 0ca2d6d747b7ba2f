"""Asking for the best guess after clues that belong to no saved game."""

from collections.abc import Sequence

from clueful.app.setup import Setup
from clueful.coach.advice import Advice
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.rules.clue import parse_clues


def best_guess(
    setup: Setup, clues: Sequence[str], effort: Effort, rate: Sequence[str] = ()
) -> tuple[Position, Advice]:
    """`clues` and `rate` are as they were typed."""
    words = [clue.guess for clue in parse_clues(clues, setup.language)] or rate
    position = setup.start(words[0] if words else None).after(clues)
    return position, advise(position, effort, rate=rate)
