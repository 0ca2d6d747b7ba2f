"""Routes that correct, reopen and remove a game, and that undo such changes and imports."""

from clueful.app import corrections, games
from clueful.app.corrections import Correction
from clueful.journal import Journal
from clueful.rules.tiles import Tiles
from clueful.web.routes.asking import Asked, ListName, Seen, Typed, TypedWords
from clueful.web.routes.route import Routes
from clueful.web.views.games import Editable
from clueful.web.views.record import ChangeEntry, Mended

routes = Routes()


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


@routes.at("GET", "/games/{id}/record")
def editable(id: int, journal: Journal) -> Editable:
    """It loads no list, so that a game whose list file is gone can still be mended."""
    return Editable.now(journal.game(id), journal.history())


@routes.at("PUT", "/games/{id}/record")
def correct(id: int, asked: Edit, journal: Journal) -> Mended:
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


@routes.at("POST", "/games/{id}/reopen")
def reopen(id: int, asked: Seen, journal: Journal) -> Mended:
    game = games.as_seen(journal.game(id), asked.revision)
    return Mended.of(corrections.reopen(journal, game).change)


@routes.at("DELETE", "/games/{id}")
def remove(id: int, journal: Journal) -> Mended:
    return Mended.of(corrections.remove(journal, id).change)


@routes.at("GET", "/changes")
def recent(journal: Journal) -> list[ChangeEntry]:
    return [ChangeEntry(*change) for change in corrections.recent(journal)]


@routes.at("PUT", "/changes/{id}")
def undo(id: int, asked: Undo, journal: Journal) -> Mended:
    return Mended(str(corrections.undo(journal, id, redo=not asked.undone)), id)
