"""A companion to a game that is played elsewhere."""

from collections.abc import Sequence

from clueful.coach.advice import Advice
from clueful.coach.advisor import advise
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.game.follower import Follower


class Helper(Follower):
    """A `Follower` that also says what to guess."""

    def hint(
        self,
        *,
        rate: str | Sequence[str] | None = None,
        seconds: float = DEFAULT_SECONDS,
        exact: bool = False,
        threads: int | None = None,
    ) -> Advice:
        """The best guess found within `seconds`, or with `exact` the proven one.

        `rate` values words of the player's own beside it.
        """
        return advise(self.position, Effort(None if exact else seconds, threads=threads), rate=rate)
