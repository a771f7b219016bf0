"""Opening SQLite files, and making sense of their errors."""

import sqlite3
from pathlib import Path

BUSY_SECONDS = 1.0
_WRONG_CONTENTS = (
    "no such table",
    "no such column",
    "has no column",
    "already exists",
    "duplicate column",
    "Could not decode",
    "unsupported file format",
)


def connect(path: Path, option: str) -> sqlite3.Connection:
    # An empty authority keeps a Windows network path from being read as a host.
    uri = path.absolute().as_uri().replace("file://", "file:////", path.drive.startswith("\\\\"))
    return sqlite3.connect(f"{uri}?{option}", timeout=BUSY_SECONDS, isolation_level=None, uri=True)


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or any(
        sign in str(error) for sign in _WRONG_CONTENTS
    )


def cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "it is read-only or full",
        sqlite3.SQLITE_BUSY: "another program has the file locked",
    }.get(error_code(error), str(error))
