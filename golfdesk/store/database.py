"""The SQLite file, and what to do when it lets us down. Nothing here raises: play goes on regardless."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

FILE_NAME = "golfdesk.sqlite3"
BUSY_SECONDS = 1.0

# Entry n takes a database from version n to n + 1. Released entries never change.
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            stamp TEXT NOT NULL,
            title TEXT NOT NULL,
            progress TEXT NOT NULL,
            finished INTEGER NOT NULL,
            updated REAL NOT NULL,
            cursor INTEGER NOT NULL,
            confirm INTEGER NOT NULL,
            off_record INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX games_by_recency ON games (finished, updated)",
        """CREATE TABLE setups (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            setup TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ],
]

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class _FromNewerVersion(Exception):
    pass


class Database:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self._notify = notify
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._failing = False

    def read(self, work: Work[T]) -> T | None:
        """None if the file cannot be read."""
        try:
            return self._transaction("DEFERRED", work)
        except (sqlite3.Error, OSError, _FromNewerVersion) as error:
            self._report(error)
        # A write-ahead log needs a writable folder even for reading, but the file itself can still be read.
        with suppress(sqlite3.Error, _FromNewerVersion), closing(self._connect("immutable=1")) as frozen:
            _known_version(frozen)
            return work(frozen)
        return None

    def write(self, work: Work[T]) -> T | None:
        """None if nothing was written. Otherwise it is on the disk when this returns."""
        try:
            result = self._transaction("IMMEDIATE", work)
        except (sqlite3.Error, OSError, _FromNewerVersion) as error:
            self._report(error)
            return None
        self._failing = False
        return result

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _transaction(self, mode: str, work: Work[T]) -> T:
        def attempt() -> T:
            with self._open() as connection:
                connection.execute(f"BEGIN {mode}")
                _known_version(connection)
                return work(connection)

        try:
            return attempt()
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
        self._set_aside()
        return attempt()

    def _open(self) -> sqlite3.Connection:
        if self._connection and self._is_file_opened():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists():
            self._opened = self.path.stat()
            # Read-only first: merely closing a writable connection can rewrite the file.
            with closing(self._connect("mode=ro")) as probe:
                _known_version(probe)
        connection = self._connect("mode=rwc")
        try:
            self._opened = self.path.stat()
            _use_write_ahead_log(connection)
            for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
            _migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _connect(self, option: str) -> sqlite3.Connection:
        # An empty authority keeps a Windows network path from being read as a host.
        uri = (
            self.path.absolute().as_uri().replace("file://", "file:////", self.path.drive.startswith("\\\\"))
        )
        return sqlite3.connect(f"{uri}?{option}", timeout=BUSY_SECONDS, isolation_level=None, uri=True)

    def _is_file_opened(self) -> bool:
        """False once another copy of golfdesk has set the file aside, or someone has removed it."""
        try:
            return self._opened is not None and os.path.samestat(self._opened, self.path.stat())
        except FileNotFoundError:
            return False

    def _set_aside(self) -> None:
        self.close()
        if not self._is_file_opened():
            return
        names = (f"golfdesk-damaged-{time.strftime('%Y-%m-%d')}-{n}.sqlite3" for n in count(1))
        aside = next(path for name in names if not (path := self.path.with_name(name)).exists())
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._notify(f"The file of saved games was damaged, so a new one is in use. The old one: {aside}")

    def _report(self, error: Exception) -> None:
        if self._failing:
            return
        self._failing = True
        if isinstance(error, _FromNewerVersion):
            self._notify(
                "The saved games are from a newer golfdesk and have been left as they are. "
                "You can play, but nothing is saved until you update."
            )
        else:
            self._notify(
                f"Games cannot be saved in {self.path.parent}: {_cause(error)}. "
                "You can play on, and saving resumes as soon as it can."
            )


def _known_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _FromNewerVersion
    return version


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for a lock here, as it does elsewhere, so two first starts could collide."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _migrate(connection: sqlite3.Connection) -> None:
    if _known_version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, in case another copy has just done this.
        for statements in MIGRATIONS[_known_version(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    wrong_contents = (
        "no such table",
        "no such column",
        "has no column",
        "already exists",
        "Could not decode",
    )
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or any(
        sign in str(error) for sign in (*wrong_contents, "unsupported file format")
    )


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "it is read-only or full",
        sqlite3.SQLITE_BUSY: "another program has the file locked",
    }.get(_code(error), str(error))
