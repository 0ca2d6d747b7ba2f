"""Asking for help with a game in progress, and what counts as a hint."""

from clueful.coach.advice import Advice
from clueful.coach.advisor import ALTERNATIVES, advise
from clueful.coach.effort import Effort
from clueful.coach.nudges import nudge
from clueful.coach.traps import trap_warning
from clueful.errors import GameOver
from clueful.game.position import Position
from clueful.journal import LiveGame


def warm_up() -> None:
    """Compile or load the search now, so that the first hint does not wait for it."""
    from clueful.search.loading import kernel

    kernel()


def words(game: LiveGame) -> Position:
    """The position, whose words the player may now be shown. It is counted."""
    game.count_hint()
    return game.position


def hint(game: LiveGame, step: int, effort: Effort | None = None) -> str:
    """The hint of one `step`, from 1 to `STEPS`. It is counted."""
    _check_not_over(game)
    game.count_hint()
    return nudge(game.position, step, effort)


def advice(
    game: LiveGame,
    effort: Effort,
    *,
    rate: str | None = None,
    alternatives: int = ALTERNATIVES,
    again: bool = False,
) -> Advice:
    """What `advise` says. It is counted, unless the same is asked `again`."""
    _check_not_over(game)
    found = advise(game.position, effort, rate=rate, alternatives=alternatives)
    if not again:
        game.count_hint()
    return found


def warning(game: LiveGame, effort: Effort, idea: str | None = None) -> str | None:
    """A trap ahead, or the risk in the player's `idea`. It is not counted."""
    _check_not_over(game)
    return trap_warning(game.position, effort, idea)


def _check_not_over(game: LiveGame) -> None:
    if game.saved.over:
        raise GameOver("The game is over.")
