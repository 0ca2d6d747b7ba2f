"""Routes that correct, reopen and remove a game, and that undo such changes and imports."""

from fastapi import APIRouter

from clueful.app import corrections, games
from clueful.app.corrections import Correction
from clueful.rules.tiles import Tiles
from clueful.web.http.asking import Asked, ListName, Seen, Typed, TypedWords, UserJournal
from clueful.web.views.games import Editable
from clueful.web.views.record import ChangeEntry, Mended

router = APIRouter()


class Edit(Seen):
    """Whatever is null stays as it is."""

    guesses: TypedWords | None = None
    tiles: TypedWords | None = None
    answer: Typed | None = None
    puzzle: Typed | None = None
    daily: bool | None = None
    hard: bool | None = None
    list: ListName | None = None
    trusted: TypedWords = ()


class Undo(Asked):
    undone: bool


@router.get("/games/{id}/record")
def editable(id: int, journal: UserJournal) -> Editable:
    """It loads no list, so that a game whose list file is gone can still be mended."""
    return Editable.now(journal.game(id), journal.history())


@router.put("/games/{id}/record")
def correct(id: int, asked: Edit, journal: UserJournal) -> Mended:
    correction = Correction(
        words=asked.guesses,
        rows=None if asked.tiles is None else [Tiles(row) for row in asked.tiles],
        answer=asked.answer,
        puzzle=asked.puzzle,
        daily=asked.daily,
        hard=asked.hard,
        source=asked.list,
        trusted=asked.trusted,
    )
    game = games.as_seen(journal.game(id), asked.revision)
    return Mended.of(corrections.correct(journal, game, correction).change)


@router.post("/games/{id}/reopen")
def reopen(id: int, asked: Seen, journal: UserJournal) -> Mended:
    game = games.as_seen(journal.game(id), asked.revision)
    return Mended.of(corrections.reopen(journal, game).change)


@router.delete("/games/{id}")
def remove(id: int, journal: UserJournal) -> Mended:
    return Mended.of(corrections.remove(journal, id).change)


@router.get("/changes")
def recent(journal: UserJournal) -> list[ChangeEntry]:
    return [ChangeEntry(*change) for change in corrections.recent(journal)]


@router.put("/changes/{id}")
def undo(id: int, asked: Undo, journal: UserJournal) -> Mended:
    return Mended(str(corrections.undo(journal, id, redo=not asked.undone)), id)
