"""Errors as the page is told them, each with what can be done about it in the window."""

from collections.abc import Sequence

from clueful.errors import (
    CluefulError,
    GameNotOver,
    JournalError,
    MissingAnswers,
    NoSuchGame,
    SquaresOnly,
    StaleGame,
    SyncFailed,
)
from clueful.game.contradictions import MOST_FIXES_SHOWN, Contradiction, Fix

#: For a cause, its status and its remedy. Any other is a 422.
_REFUSALS: dict[type[CluefulError], tuple[int, str]] = {
    GameNotOver: (422, "Finish it first."),
    JournalError: (500, ""),
    MissingAnswers: (422, "A sync in Stats fetches past answers."),
    NoSuchGame: (404, "Stats lists your games."),
    SquaresOnly: (422, "Open it from Stats to give its words."),
    StaleGame: (409, ""),
    SyncFailed: (502, ""),
}


def offered(fixes: Sequence[Fix]) -> list[dict[str, int | str]]:
    """The likeliest changed tiles, with no word that could be the answer."""
    return [
        {"row": fix.row, "place": fix.place, "tiles": fix.clue.tiles, "words": len(fix.words)}
        for fix in fixes[:MOST_FIXES_SHOWN]
    ]


def refusal(error: CluefulError) -> tuple[int, dict[str, object]]:
    """The status, and a document whose `error` is fit to show."""
    if isinstance(error, Contradiction):
        fixes = offered(error.fixes)
        return 422, {"error": error.headline(spoil=False), "row": error.row, "fixes": fixes}
    status, remedy = _REFUSALS.get(type(error), (422, ""))
    return status, {"error": f"{error} {remedy}".rstrip()}
