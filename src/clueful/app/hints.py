"""Asking for help with a game in progress, and what counts as a hint.

`wishes` are rules of which only those about advice count. The game has its own for the rest.
"""

from collections.abc import Callable

from clueful.app import days
from clueful.coach.advice import Advice
from clueful.coach.advisor import ALTERNATIVES, advise, has_a_days_opener
from clueful.coach.effort import Effort
from clueful.coach.nudges import nudge
from clueful.coach.traps import trap_warning
from clueful.errors import GameOver
from clueful.game import contradictions
from clueful.game.contradictions import Doubt
from clueful.game.position import Position
from clueful.game.rules import USUAL_RULES, Rules
from clueful.journal import LiveGame


def warm_up() -> None:
    """Compile or load the search now, so that the first hint does not wait for it."""
    from clueful.search.loading import kernel

    kernel()


def use_kernels(loader: Callable[[int], Callable[[str], int]]) -> None:
    """For a face that brings its own compiled search, as `search.loading.Loader` describes."""
    from clueful.search.loading import use_loader

    use_loader(loader)


def words(game: LiveGame) -> Position:
    """The position, whose words the player may now be shown. It is counted."""
    days.claim(game)
    game.count_hint()
    return game.position


def hint(
    game: LiveGame, step: int, effort: Effort | None = None, wishes: Rules = USUAL_RULES
) -> str:
    """The hint of one `step`, from 1 to `STEPS`. It is counted."""
    _check_not_over(game)
    days.claim(game)
    line = nudge(advised_position(game, wishes), step, effort)
    game.count_hint()
    return line


def advice(
    game: LiveGame,
    effort: Effort,
    wishes: Rules = USUAL_RULES,
    *,
    rate: str | None = None,
    alternatives: int = ALTERNATIVES,
    again: bool = False,
) -> Advice:
    """What `advise` says. It is counted, unless the same is asked `again`."""
    _check_not_over(game)
    days.claim(game)
    found = advise(advised_position(game, wishes), effort, rate=rate, alternatives=alternatives)
    if not again:
        game.count_hint()
    return found


def warning(
    game: LiveGame, effort: Effort, wishes: Rules = USUAL_RULES, idea: str | None = None
) -> str | None:
    """A trap ahead, or the risk in the player's `idea`. It is not counted."""
    _check_not_over(game)
    return trap_warning(advised_position(game, wishes), effort, idea)


def doubt(game: LiveGame) -> Doubt | None:
    """Whether a tile that the player entered is probably wrong. It is not counted."""
    if game.saved.origin.is_played_here or game.saved.answer or not game.saved.has_words:
        return None
    return contradictions.doubt(game.position)


def needs_time(game: LiveGame) -> bool:
    """Whether a hurried search would give a figure that means little."""
    return has_a_days_opener(game.position)


def advised_position(game: LiveGame, wishes: Rules) -> Position:
    return game.position.under(game.position.rules.advised_as(wishes)).for_a_person()


def _check_not_over(game: LiveGame) -> None:
    if game.saved.over:
        raise GameOver("The game is over.")
