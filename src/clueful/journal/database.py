"""The journal's SQLite file: where it is, its format, and one transaction at a time."""

import os
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from clueful.errors import JournalError

APPLICATION_ID = int.from_bytes(b"clue")
BUSY_SECONDS = 30
# Closing a file drops every lock that the process has on it, so no thread may be using it yet.
_CREATING = threading.Lock()

#: The statements that lead to each format version from the one before. Never edit a released one.
MIGRATIONS = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL UNIQUE,
            origin TEXT NOT NULL,
            number INTEGER,
            daily INTEGER NOT NULL,
            over INTEGER NOT NULL,
            source TEXT NOT NULL,
            guesses TEXT,
            length INTEGER NOT NULL,
            hard INTEGER NOT NULL,
            turns INTEGER NOT NULL,
            only_candidates INTEGER NOT NULL,
            no_history INTEGER NOT NULL,
            tiles TEXT NOT NULL,
            words TEXT NOT NULL,
            answer TEXT,
            hints INTEGER NOT NULL,
            started TEXT
        )""",
        "CREATE UNIQUE INDEX one_result_a_day ON games (number) WHERE daily AND over",
        "CREATE TABLE answers (number INTEGER PRIMARY KEY, word TEXT NOT NULL)",
        "CREATE TABLE added_words (word TEXT PRIMARY KEY)",
    ),
    (
        # The list and the rules are each one JSON value, so that a new option needs no migration.
        "ALTER TABLE games RENAME TO games_1",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL UNIQUE,
            origin TEXT NOT NULL,
            number INTEGER,
            daily INTEGER NOT NULL,
            over INTEGER NOT NULL,
            list TEXT NOT NULL,
            rules TEXT NOT NULL,
            tiles TEXT NOT NULL,
            words TEXT NOT NULL,
            answer TEXT,
            hints INTEGER NOT NULL,
            started TEXT,
            follows_today INTEGER NOT NULL
        )""",
        "UPDATE sqlite_sequence SET name = 'games' WHERE name = 'games_1'",  # no id is used twice
        """INSERT INTO games SELECT
            id, revision, origin, number, daily, over,
            json_object(
                'source', source, 'guesses', guesses, 'length', length,
                'no_history', json(CASE WHEN no_history THEN 'true' ELSE 'false' END)
            ),
            json_object(
                'hard', json(CASE WHEN hard THEN 'true' ELSE 'false' END), 'turns', turns,
                'only_candidates', json(CASE WHEN only_candidates THEN 'true' ELSE 'false' END)
            ),
            tiles, words, answer, hints, started, tiles = ''
        FROM games_1""",
        "DROP TABLE games_1",
        "CREATE UNIQUE INDEX one_result_a_day ON games (number) WHERE daily AND over",
        "CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL)",
        "INSERT INTO facts SELECT 'revision', coalesce(max(revision), 0) FROM games",
        """CREATE TABLE changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL,
            made TEXT NOT NULL,
            undone INTEGER NOT NULL,
            games TEXT NOT NULL
        )""",
        """CREATE TABLE reviews (
            game INTEGER NOT NULL,
            wishes TEXT NOT NULL,
            basis TEXT NOT NULL,
            review TEXT NOT NULL,
            PRIMARY KEY (game, wishes)
        )""",
        "CREATE TABLE drills (position TEXT PRIMARY KEY, due TEXT NOT NULL, card TEXT NOT NULL)",
    ),
)
VERSION = len(MIGRATIONS)


def default_path() -> Path:
    if not (folder := os.environ.get("CLUEFUL_HOME")):
        from platformdirs import user_data_dir

        folder = user_data_dir("clueful", appauthor=False)
    return Path(folder).expanduser().absolute() / "journal.sqlite3"


@contextmanager
def transaction(path: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    """All of the block's changes reach the disk, or none does. Reading changes no file."""
    try:
        if write:
            _create(path)
        with closing(_connect(":memory:")) as copy:
            version = 0
            if write or path.exists():
                # A reader too asks to write, so that it can roll back what a killed writer left.
                with closing(_connect(_address(path))) as file:
                    file.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    version = _checked_version(file, path)
                    if write or version == VERSION:
                        _migrate(file, version)
                        yield file
                        file.execute("COMMIT")
                        return
                    if version:  # an older format may lie in a folder that cannot be written
                        file.backup(copy)
            _migrate(copy, version)
            yield copy
    except OSError as error:
        raise JournalError(f"Cannot use the journal {path}: {error.strerror}.") from None
    except UnicodeDecodeError:  # in SQLite's message about a garbled schema
        raise damaged(path, "its tables are garbled") from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path, error) from None
        verb = "save to" if write else "read"
        raise JournalError(
            f"Cannot {verb} the journal {path}: {error}. What it held before is safe."
        ) from None


def damaged(path: Path, cause: object) -> JournalError:
    return JournalError(
        f"The journal {path} is damaged ({cause}). It is left untouched:"
        " restore a copy, or move it away to start afresh."
    )


def _create(path: Path) -> None:
    """An empty file that only its owner can read, unless there is one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _CREATING, suppress(FileExistsError):
        Path(os.path.realpath(path)).touch(mode=0o600, exist_ok=False)  # at a link's far end


def _address(path: PurePath) -> str:
    """SQLite takes no host in a URI, so that of a network share goes in the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=rw"


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, timeout=BUSY_SECONDS, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    return connection


def _checked_version(file: sqlite3.Connection, path: Path) -> int:
    """The file's format version, which is 0 if it is empty. Any other file is refused."""
    owner, version = (
        file.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
    )
    if not path.stat().st_size:
        return 0
    if owner != APPLICATION_ID or version < 1:
        raise damaged(path, "it is not a clueful journal")
    if version > VERSION:
        raise JournalError(
            f"The journal {path} is from a newer version of clueful (format {version}; this one"
            f" reads {VERSION}). It is left untouched: upgrade clueful to use it."
        )
    if file.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise damaged(path, "it fails SQLite's check")
    return int(version)


def _migrate(file: sqlite3.Connection, version: int) -> None:
    for reached, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in (*statements, f"PRAGMA user_version = {reached}"):
            file.execute(statement)
