"""The games in some texts, whichever form each has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from clueful import limits
from clueful.errors import BadInput, CheckFailed
from clueful.journal.formats import chat_exports, chats, game_rows, records
from clueful.journal.formats.message import Message, plain
from clueful.journal.formats.puzzle_columns import Calendar
from clueful.journal.formats.shares import Unread, games_in
from clueful.journal.saved_game import SavedGame
from clueful.rules.phrasing import counted
from clueful.text.complaints import appearance, nothing_read
from clueful.text.files import File
from clueful.text.table import Fields, Place, Table
from clueful.text.tables import tables

WHAT_IS_READ = (
    "Games are read from share texts, chat exports, game records, the Times' stored games, and"
    " tables with columns for the puzzle's number or date, the answer and the guesses."
)
_EXPORT_COLUMNS = {"rows", "daily", "origin"}
_STATISTICS = ("gamesPlayed", "currentStreak")


class Found(NamedTuple):
    game: SavedGame
    place: Place
    sender: str | None = None
    #: Whether `export` wrote it.
    is_exported: bool = False
    #: The name that heads its record, which may be a player's or a program's.
    owner: str = ""


@dataclass(repr=False)
class Reading:
    """The games in some texts, in order. `problems` and `notes` name the file and the line."""

    found: list[Found] = field(default_factory=list)
    #: What could not be read.
    problems: list[str] = field(default_factory=list)
    #: What was passed over on purpose.
    notes: list[str] = field(default_factory=list)
    #: If no game was found: what the text seems to be, what it lacks, and what is read.
    why_none: str | None = None

    def __repr__(self) -> str:
        games, problems = counted(len(self.found), "game"), counted(len(self.problems), "problem")
        return f"<Reading: {games}, {problems}>"

    @property
    def games(self) -> list[SavedGame]:
        """Each different game once."""
        return list(dict.fromkeys(found.game for found in self.found))


def read_games(text: str, source: str = "the text") -> Reading:
    """Read share texts, records, a chat, a table, or what `export` wrote. Nothing is stored."""
    return read_files([File(source, text)])


def read_files(
    files: Iterable[File], answers: Mapping[int, str] | None = None, *, hard: bool = False
) -> Reading:
    """Past `answers` complete a game that has words alone, and `hard` one that has no mode."""
    reader = _Reader(answers or {}, hard)
    descriptions = [(file.name, *reader.read(file)) for file in files]
    reading, names = reader.reading, reader.accounts
    reading.found = [f._replace(sender=names.get(f.sender or "", f.sender)) for f in reader.found]
    if descriptions and not reading.found:
        reading.problems += reader.last_resorts
        name, seems, lacks = descriptions[0]
        name += f", the first of {len(descriptions):,} files," if len(descriptions) > 1 else ""
        lacks = "None of its games can be taken." if reading.problems or reading.notes else lacks
        reading.why_none = nothing_read(name, seems, lacks, WHAT_IS_READ)
    return reading


class _Reader:
    def __init__(self, answers: Mapping[int, str], hard: bool) -> None:
        self._answers, self._hard = answers, hard
        self.reading = Reading()
        self._found: dict[tuple[SavedGame, str | None, str], Found] = {}
        #: Names, by their ids in a chat.
        self.accounts: dict[str, str] = {}
        self.last_resorts: list[str] = []

    @property
    def found(self) -> Iterable[Found]:
        return self._found.values()

    def read(self, file: File) -> tuple[str, str]:
        """Take in its games. For when it has none, say what it seems to be and what it lacks."""
        name, text = file
        no_result = "It has no result such as Wordle 1,207 4/6, with its squares."
        if chat_exports.is_html(text):
            if chat_exports.is_telegrams(text):
                self._add_messages(chat_exports.in_telegram_html(text), name)
            else:
                self._add_messages(chats.in_text(chat_exports.text_of(text)), name, by_line=True)
            return "a web page", no_result
        text = plain(text)
        found = tables(text, name, _is_wanted, programs=False)
        if found[0].is_json or found[0].headings:
            said = sum(self._add_table(table) for table in found)
        else:
            is_exported = records.are_exported(text)
            said = self._add_messages(
                chats.in_text(text), name, by_line=True, is_exported=is_exported
            )
        if self._found:
            return "", ""
        if said:
            return f"a chat of {counted(said, 'message')}", no_result
        if all(key in text for key in _STATISTICS):
            return "the Times' statistics", "They have totals, and no finished game."
        seems = appearance(found)
        is_table = seems.startswith(("a table", "JSON"))
        return seems, "It lacks each game's guesses or squares." if is_table else no_result

    def _add_table(self, table: Table) -> int:
        """Say how many messages it has."""
        games: list[tuple[Place, dict[str, Any], bool]] = []
        said = 0
        for record in table:
            place, fields = table.place(record.number), record.fields
            columns = fields if table.is_json else dict.fromkeys(record.columns, "")
            is_listed = table.name == "games"
            if is_listed or game_rows.has_a_game(tuple(columns)):
                is_exported = (is_listed and "rows" in fields) or columns.keys() >= _EXPORT_COLUMNS
                games.append((place, fields, is_exported))
                limits.check(len(games), 2 * limits.MAX_IMPORTED_GAMES, "rows of games")
            elif chat_exports.is_message(columns):
                message = chat_exports.message_in(fields, record.number)
                said += self._add_messages([message], table.source, unit=place.unit)
            self.accounts |= chat_exports.account(fields)
        calendar = Calendar(game_rows.dated(fields) for _, fields, _ in games)
        for place, fields, is_exported in games:
            item: SavedGame | Unread
            try:
                if is_exported:  # nothing in it is left to guess at
                    item = records.from_fields(fields)
                else:
                    item = game_rows.game_in(fields, calendar, self._answers, hard=self._hard)
            except (BadInput, CheckFailed) as error:
                item = Unread(str(error))
            self._add(item, place, chat_exports.sender_in(fields), is_exported)
        return said

    def _add_messages(
        self,
        messages: Iterable[Message],
        source: str,
        *,
        unit: str = "line",
        by_line: bool = False,
        is_exported: bool = False,
    ) -> int:
        """Say how many have a sender. Only if `by_line` are a message's lines those of the file."""
        said = 0
        for text, sender, number, forwarded in messages:
            said += sender is not None and not forwarded
            for above, item, owner in games_in(text) if "/" in text or not sender else ():
                if forwarded:
                    item = Unread("Skipped a forwarded result: it is someone else's.", fault=False)
                place = Place(source, unit, number + above * by_line)
                self._add(item, place, sender, is_exported, owner)
        return said

    def _add(
        self,
        item: SavedGame | Unread,
        place: Place,
        sender: str | None,
        is_exported: bool,
        owner: str = "",
    ) -> None:
        reading = self.reading
        if isinstance(item, Unread):
            told = {True: reading.problems, False: reading.notes, None: self.last_resorts}
            told[item.fault].append(place.says(item.cause))
            limits.check(len(told[item.fault]), limits.MAX_IMPORTED_GAMES, "unreadable games")
        else:
            found = Found(item, place, sender, is_exported, owner)
            self._found.setdefault((item, sender, owner), found)
            limits.check(len(self._found), limits.MAX_IMPORTED_GAMES, "games in one import")


def _is_wanted(fields: Fields) -> bool:
    if game_rows.has_a_game(tuple(fields)):
        return True
    # A line of a chat may hold the word `text` between commas, but hardly a sender's column too.
    is_header = not any(fields.values())
    return chat_exports.is_message(fields) and not (
        is_header and chat_exports.sender_in(fields) is None
    )
