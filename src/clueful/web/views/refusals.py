"""Errors as the page is told them, each with what can be done about it in the window."""

from collections.abc import Sequence

from clueful.errors import (
    AnswerNeeded,
    BreaksHardMode,
    CluefulError,
    DayTaken,
    GameNotOver,
    JournalError,
    MissingAnswers,
    NoSuchChange,
    NoSuchGame,
    NoSuchLength,
    SquaresOnly,
    StaleGame,
    SyncFailed,
    UnlistedWord,
)
from clueful.game.contradictions import MOST_FIXES_SHOWN, Contradiction, Fix
from clueful.rules.phrasing import counted

TOO_LONG = "That is too long to be a game's words."
NOT_UNDERSTOOD = "clueful did not understand that. Check the address, or reload the page."

#: For a cause, its status and its remedy. Any other is a 422.
_REFUSALS: dict[type[CluefulError], tuple[int, str]] = {
    DayTaken: (422, "Edit or remove that one first, in Stats."),
    NoSuchChange: (404, ""),
    GameNotOver: (422, "Finish it first."),
    JournalError: (500, ""),
    MissingAnswers: (422, "A sync in Stats fetches past answers."),
    NoSuchGame: (404, "Stats lists your games."),
    SquaresOnly: (422, "Give its words in Edit."),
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
        headline = error.headline(spoil=False, usual_list="The usual list")
        return 422, {"error": headline, "row": error.row, "fixes": fixes}
    if isinstance(error, NoSuchLength):
        letters = counted(error.length, "letter")
        return 422, {"error": f"That word list has no words of {letters}. Choose another."}
    if isinstance(error, UnlistedWord):
        return 422, {"error": str(error), "row": error.row, "unlisted": error.word}
    status, remedy = _REFUSALS.get(type(error), (422, ""))
    document: dict[str, object] = {"error": f"{error} {remedy}".rstrip()}
    if error.row is not None:
        document["row"] = error.row
    if isinstance(error, BreaksHardMode):
        document["hard"] = True
    if isinstance(error, AnswerNeeded):
        document["needs_answer"] = True
    return status, document
