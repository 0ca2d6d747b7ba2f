"""The games in a text, whichever form it has."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from clueful import limits
from clueful.errors import BadInput, CheckFailed
from clueful.journal.formats import chats, records, tables
from clueful.journal.formats.chats import Message
from clueful.journal.formats.shares import Unread, games_in
from clueful.journal.saved_game import SavedGame
from clueful.text.quoting import at_line, printable

_GAME_COLUMNS = ({"number", "rows"}, {"answer", "guesses"}, {"answer", "words"})
_EXPORT_COLUMNS = {"rows", "daily", "origin"}
_CHAT_COLUMNS = {"author", "content"}


class Found(NamedTuple):
    game: SavedGame
    #: Such as `line 12`.
    place: str
    sender: str | None = None
    #: Whether it opens its message. Lower down, it may be a paste that follows the chat.
    signed: bool = False


@dataclass
class Reading:
    """The games in a text, in order. `problems` and `notes` name the source and the line."""

    source: str
    found: list[Found] = field(default_factory=list)
    #: What could not be read.
    problems: list[str] = field(default_factory=list)
    #: What was passed over on purpose.
    notes: list[str] = field(default_factory=list)
    #: Whether `export` wrote it.
    is_export: bool = False

    @property
    def games(self) -> list[SavedGame]:
        """Each different game once."""
        return list(dict.fromkeys(found.game for found in self.found))

    def at(self, place: str, cause: object) -> str:
        return f"{printable(self.source)}, {place}: {cause}"


def read_games(text: str, source: str = "the text") -> Reading:
    """Read share texts, game records, a chat export, or what `export` wrote. Nothing is stored."""
    reading, seen = Reading(source), set()
    for place, item, sender, signed in _items(text, reading):
        if isinstance(item, Unread):
            (reading.problems if item.fault else reading.notes).append(
                reading.at(place, item.cause)
            )
        elif (item, sender, signed) not in seen:
            seen.add((item, sender, signed))
            reading.found.append(Found(item, place, sender, signed))
        limits.check(len(seen), limits.MAX_IMPORTED_GAMES, "games in one import")
        limits.check(len(reading.problems), limits.MAX_IMPORTED_GAMES, "unreadable games")
    return reading


_Item = tuple[str, SavedGame | Unread, str | None, bool]


def _items(text: str, reading: Reading) -> Iterator[_Item]:
    source = reading.source
    if re.match(r'\s*((```|//).*\s+)?(\[\s*)?\{\s*"', text[:1000]):
        document = _json(text, source)
        if isinstance(document, dict) and isinstance(games := document.get("games"), list):
            reading.is_export = True
            return _from_fields("game", enumerate(games, 1))
        return _from_messages(chats.in_json(document), "message")
    if re.match(r"(?i)\s*<(!doctype html|html)", text):
        return _from_messages(chats.in_html(text), "line")
    text = chats.plain(text)
    if header := tables.find_header(text, lambda names: any(c <= names for c in _GAME_COLUMNS)):
        reading.is_export = set(header.columns) >= _EXPORT_COLUMNS
        return _from_fields("line", tables.records(text, source, header))
    if header := tables.find_header(text, _CHAT_COLUMNS.issubset):
        rows = tables.records(text, source, header)
        return _from_messages(Message(r.get("content", ""), r.get("author"), n) for n, r in rows)
    reading.is_export = records.are_exported(text)
    return _from_messages(chats.in_text(text))


def _json(text: str, source: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(at_line(source, error.lineno, f"broken JSON ({error.msg}).")) from None
    except (RecursionError, ValueError):
        raise BadInput(f"{printable(source)} is not JSON that a chat program writes.") from None


def _from_fields(unit: str, rows: Iterable[tuple[int, object]]) -> Iterator[_Item]:
    for number, fields in rows:
        item: SavedGame | Unread
        try:
            item = records.from_fields(fields if isinstance(fields, dict) else {})
        except (BadInput, CheckFailed) as error:
            item = Unread(str(error))
        yield f"{unit} {number}", item, None, False


def _from_messages(messages: Iterable[Message], unit: str | None = None) -> Iterator[_Item]:
    """With a `unit`, a message's lines are not lines of the file."""
    for text, sender, place, stamped in messages:
        for above, item in games_in(text):
            where = f"{unit} {place}" if unit else f"line {place + above}"
            yield where, item, sender, stamped and (bool(unit) or above <= text.startswith("\n"))
