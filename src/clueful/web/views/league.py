"""A league's table."""

from dataclasses import dataclass
from typing import Self

from clueful.app.league import Compared
from clueful.journal.league import Duel, Standing
from clueful.text.complaints import digest


@dataclass(frozen=True)
class LeagueTable:
    period: str
    #: Best first.
    players: list[Standing]
    #: Whose the `duels` are.
    player: str
    duels: list[Duel]
    share: str
    notes: list[str]

    @classmethod
    def of(cls, compared: Compared, player: str | None) -> Self:
        """A `player` who has no result in the period gives way to the leader."""
        league, notes = compared
        names = [each.name for each in league.players]
        name = player if player in names else names[0]
        duels = league.head_to_head(name)
        return cls(league.period, league.players, name, duels, league.share(), digest(notes))
