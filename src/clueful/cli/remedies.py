"""What a person at a terminal can do about each cause."""

from clueful.errors import (
    AnswerNeeded,
    BreaksHardMode,
    CluefulError,
    ClusterLost,
    DayTaken,
    MissingAnswers,
    NoSuchChange,
    NoSuchGame,
    PortUnavailable,
    SeveralPlayers,
    SquaresOnly,
    TwoResults,
    UnlistedWord,
    WouldOverwrite,
)
from clueful.lexicon.history import Reach
from clueful.rules.phrasing import either

_REMEDIES: dict[type[CluefulError], str] = {
    AnswerNeeded: "Give it with --answer.",
    BreaksHardMode: "If the game was not in hard mode, `clueful edit ID --no-hard` says so.",
    DayTaken: "Edit or remove that one first: `clueful stats --games` lists them.",
    NoSuchChange: "`clueful undo --list` lists them.",
    UnlistedWord: "If it is no slip, give it again with --keep WORD.",
    WouldOverwrite: "--force writes it all the same.",
    ClusterLost: "Run this again to resume.",
    MissingAnswers: "`clueful history sync` fetches past answers, and `history import` reads them.",
    NoSuchGame: "`clueful stats --games` lists them.",
    PortUnavailable: "Choose another with --port.",
    SeveralPlayers: "Say which you are with --player NAME, or that all are yours with --all-mine.",
    TwoResults: (
        "Type a name before each result, as in `Ada: Wordle`, and pick yours with --player."
        " --all-mine takes every result but such pairs."
    ),
    SquaresOnly: "`clueful edit ID --words A,B,C` gives it its words.",
}


def with_remedy(error: CluefulError, game_id: int = 0) -> str:
    remedy = _REMEDIES.get(type(error), "").replace(" ID ", f" {game_id or 'ID'} ")
    return f"{error} {remedy or language_remedy(error)}".rstrip()


def language_remedy(error: CluefulError) -> str:
    return f"For those rules, give --language {either(error.languages)}." if error.languages else ""


def history_line(reach: Reach | None) -> str | None:
    return reach.describe("`clueful history sync`") if reach else None
