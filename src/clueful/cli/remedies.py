"""What a person at a terminal can do about each cause."""

from clueful.errors import (
    CluefulError,
    ClusterLost,
    MissingAnswers,
    NoSuchGame,
    PortUnavailable,
    SeveralPlayers,
    SquaresOnly,
)
from clueful.lexicon.history import Reach

_REMEDIES: dict[type[CluefulError], str] = {
    ClusterLost: "Run this again to resume.",
    MissingAnswers: "`clueful history sync` fetches past answers, and `history import` reads them.",
    NoSuchGame: "`clueful stats --games` lists them.",
    PortUnavailable: "Choose another with --port.",
    SeveralPlayers: "Say which sender you are with --player NAME.",
    SquaresOnly: "`clueful review` takes its words.",
}


def with_remedy(error: CluefulError) -> str:
    return f"{error} {_REMEDIES.get(type(error), '')}".rstrip()


def history_line(reach: Reach | None) -> str | None:
    return reach.describe("`clueful history sync`") if reach else None
