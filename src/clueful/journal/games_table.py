"""The games in an open transaction: from rows to `SavedGame`s and back."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from clueful.errors import StaleGame
from clueful.game.rules import GAME_RULES, Rules
from clueful.journal.database import damaged
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.settings import Settings
from clueful.rules.tiles import cached_tiles

#: A game as it is stored, or None where there is no game.
Row = dict[str, Any] | None


class GamesTable:
    def __init__(self, file: sqlite3.Connection, path: Path) -> None:
        self.file, self.path = file, path
        #: Each game that this transaction has changed, as it was before.
        self.before: dict[int, Row] = {}

    def select(self, condition: str = "TRUE", *values: object) -> list[SavedGame]:
        rows = self.file.execute(f"SELECT * FROM games WHERE {condition}", values)
        try:
            return [_game(row) for row in rows]
        except (ValueError, TypeError, AttributeError, LookupError):
            raise damaged(self.path, "a stored game makes no sense") from None

    def numbered(self, number: int) -> list[SavedGame]:
        """The games with this number: finished ones first, then begun ones, latest first."""
        return self.select("number = ? ORDER BY over DESC, tiles = '', revision DESC", number)

    def save(self, game: SavedGame) -> SavedGame:
        """Store a new game or a changed one. If another writer came first, raise `StaleGame`."""
        old = self._row(game.id) if game.id else None
        if game.id:
            if not old or old["revision"] != game.revision:
                raise StaleGame("This game was changed in another window or terminal first.")
            game = replace(game, hints=max(game.hints, old["hints"]))
        # A counter of its own, so that a removed game's revision is never given to another.
        self.file.execute("UPDATE facts SET value = value + 1 WHERE name = 'revision'")
        (revision,) = self.file.execute(
            "SELECT value FROM facts WHERE name = 'revision'"
        ).fetchone()
        row = self._insert(_columns(game) | {"revision": revision})
        self.before.setdefault(row["id"], old)
        return replace(game, id=row["id"], revision=revision, daily=row["daily"])

    def remove(self, id: int) -> None:
        self.before.setdefault(id, self._row(id))
        self.file.execute("DELETE FROM games WHERE id = ?", (id,))
        self.file.execute("DELETE FROM reviews WHERE game = ?", (id,))

    def restore(self, rows: Mapping[int, Row]) -> int:
        """Put games back as they were. Say how many have lost their day to another meanwhile."""
        for id in rows:
            self.remove(id)
        return sum(row["daily"] != self._insert(row)["daily"] for row in rows.values() if row)

    def _row(self, id: int) -> Row:
        row = self.file.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
        return dict(row) if row else None

    def _insert(self, row: dict[str, Any]) -> dict[str, Any]:
        """A puzzle has one daily result, the first: a later one is kept as practice."""
        query = "SELECT 1 FROM games WHERE daily AND over AND number = :number AND id IS NOT :id"
        if row["daily"] and row["over"] and self.file.execute(query, row).fetchone():
            row = row | {"daily": False}
        return row | {"id": self.file.execute(_INSERT, row).lastrowid}


_COLUMNS = (
    "id revision origin number daily over list rules tiles words answer hints started follows_today"
)
_INSERT = f"INSERT OR REPLACE INTO games VALUES (:{', :'.join(_COLUMNS.split())})"


def _columns(game: SavedGame) -> dict[str, object]:
    word_list, rules = _as_json(game.settings)
    return {
        "id": game.id or None,
        "origin": game.origin,
        "number": game.number,
        "daily": game.daily,
        "over": game.over,
        "list": word_list,
        "rules": rules,
        "tiles": " ".join(game.rows),
        "words": " ".join(game.words),
        "answer": game.answer,
        "hints": game.hints,
        "started": game.started and game.started.isoformat(),
        "follows_today": game.follows_today,
    }


def _game(row: sqlite3.Row) -> SavedGame:
    settings = _from_json(row["list"], row["rules"])
    return SavedGame(
        Origin(row["origin"]),
        settings,
        number=row["number"],
        daily=bool(row["daily"]),
        rows=tuple(map(cached_tiles, row["tiles"].split())),
        words=tuple(map(settings.word, row["words"].split())),
        answer=row["answer"] and settings.word(row["answer"]),
        hints=int(row["hints"]),
        started=row["started"] and datetime.fromisoformat(row["started"]),
        follows_today=bool(row["follows_today"]),
        id=row["id"],
        revision=row["revision"],
    )


@lru_cache(maxsize=64)
def _as_json(settings: Settings) -> tuple[str, str]:
    word_list = {name: value for name, value in vars(settings).items() if name != "rules"}
    rules = {name: getattr(settings.rules, name) for name in GAME_RULES}
    return json.dumps(word_list), json.dumps(rules)


@lru_cache(maxsize=64)
def _from_json(word_list: str, rules: str) -> Settings:
    return Settings(**json.loads(word_list), rules=Rules(**json.loads(rules)))
