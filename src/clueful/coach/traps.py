"""Warnings that are safe to give unasked: they name no word but the player's own."""

from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.game.position import Position

# Among more words than this, one is nearly always a poor guess, and a player is unlikely to try it.
MOST_WORDS_IN_A_TRAP = 30
TRAP_AHEAD = "A trap lies ahead: guessing a word that fits could lose the game."


def trap_warning(position: Position, effort: Effort, idea: str | None = None) -> str | None:
    """A line if the player's `idea` is risky, the game is in danger, or a trap lies ahead."""
    bait = None if idea else _bait(position)
    advice = advise(position, effort, rate=idea or bait, alternatives=0)
    if idea:
        return advice.warnings[-1] if advice.warnings else None
    is_trap = advice.rated and advice.is_risky(advice.rated)
    return advice.danger or (TRAP_AHEAD if is_trap else None)


def _bait(position: Position) -> str | None:
    """The word that fits and can leave the most others, as MOUND does among the _OUND words."""
    if len(position.candidates) > MOST_WORDS_IN_A_TRAP:
        return None
    return max(position.candidates, key=lambda word: largest_group(position, word), default=None)


def largest_group(position: Position, guess: str) -> int:
    return max(map(len, position.groups(guess).values()))
