"""The SQLite file, and what to do when it lets us down. Reads and writes never raise: play goes on."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from golfdesk.core.errors import Refusal
from golfdesk.store import sqlite
from golfdesk.store.schema import FromNewerVersion, known_version, migrate

FILE_NAME = "golfdesk.sqlite3"
_SIDE_FILES = ("-wal", "-shm")

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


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
        except (sqlite3.Error, OSError, FromNewerVersion) as error:
            self._report(error)
        # A write-ahead log needs a writable folder even for reading, but the file itself can still be read.
        with (
            suppress(sqlite3.Error, FromNewerVersion),
            closing(sqlite.connect(self.path, "immutable=1")) as frozen,
        ):
            known_version(frozen)
            return work(frozen)
        return None

    def write(self, work: Work[T]) -> T | None:
        """None if nothing was written. Otherwise it is on the disk when this returns."""
        try:
            result = self._transaction("IMMEDIATE", work)
        except (sqlite3.Error, OSError, FromNewerVersion) as error:
            self._report(error)
            return None
        self._failing = False
        return result

    def replace_with(self, draft: Path) -> None:
        """`draft` is a checked copy in the same folder. Unlike the rest, this raises OSError."""
        self.close()
        for suffix in _SIDE_FILES:
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        draft.replace(self.path)

    def set_aside(self) -> Path:
        """Keep a damaged file under another name. This too raises OSError."""
        self.close()
        names = (f"golfdesk-damaged-{time.strftime('%Y-%m-%d')}-{n}.sqlite3" for n in count(1))
        aside = next(path for name in names if not (path := self.path.with_name(name)).exists())
        for suffix in ("", *_SIDE_FILES):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        return aside

    def mend(self) -> None:
        """For damage that has been found from outside, as by a backup's check."""
        try:
            self._replace_damaged()
        except OSError as error:
            self._report(error)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _transaction(self, mode: str, work: Work[T]) -> T:
        def attempt() -> T:
            with self._open() as connection:
                connection.execute(f"BEGIN {mode}")
                known_version(connection)
                return work(connection)

        try:
            return attempt()
        except sqlite3.DatabaseError as error:
            if not sqlite.is_damage(error):
                raise
        self._replace_damaged()
        return attempt()

    def _open(self) -> sqlite3.Connection:
        if self._connection and self._is_file_opened():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not (self.path.exists() and self.path.stat().st_size) and (restored := self._restore_newest()):
            self._notify(f"The file of saved games was missing or empty. {restored}")
        if self.path.exists():
            self._opened = self.path.stat()
            # Read-only first: merely closing a writable connection can rewrite the file.
            with closing(sqlite.connect(self.path, "mode=ro")) as probe:
                known_version(probe)
        connection = sqlite.connect(self.path, "mode=rwc")
        try:
            self._opened = self.path.stat()
            _use_write_ahead_log(connection)
            for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
            migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _is_file_opened(self) -> bool:
        """False once another copy of golfdesk has set the file aside, or someone has removed it."""
        try:
            return self._opened is not None and os.path.samestat(self._opened, self.path.stat())
        except FileNotFoundError:
            return False

    def _replace_damaged(self) -> None:
        self.close()
        if self._is_file_opened():
            aside = self.set_aside()
            outcome = self._restore_newest() or "There is no backup, so a new one is in use."
            self._notify(f"The file of saved games was damaged. {outcome} The old one: {aside}")

    def _restore_newest(self) -> str:
        """Says what was done. Empty if there is no sound backup."""
        from golfdesk.store import backups

        for backup in backups.backups_in(backups.backups_folder(self.path)):
            try:
                self.replace_with(backups.checked_copy(backup.path, self.path.parent))
            except backups.Damaged:
                continue
            except Refusal as refusal:  # as on a full disk, where starting afresh would hide the backup
                raise OSError(f"the backup of {backup.when} is needed, but {refusal}") from None
            return f"The backup of {backup.when} is in use instead, and later games are not in it."
        return ""

    def _report(self, error: Exception) -> None:
        if self._failing:
            return
        self._failing = True
        if isinstance(error, FromNewerVersion):
            self._notify(
                "The saved games are from a newer golfdesk and have been left as they are. "
                "You can play, but nothing is saved until you update."
            )
        else:
            self._notify(
                f"Games cannot be saved in {self.path.parent}: {sqlite.cause(error)}. "
                "You can play on, and saving resumes as soon as it can."
            )


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for a lock here, as it does elsewhere, so two first starts could collide."""
    deadline = time.monotonic() + sqlite.BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if sqlite.error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
