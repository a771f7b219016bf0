"""Finds damage anywhere in a database, without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from golfdesk.store.database import swapping
from golfdesk.store.database.schema import (
    VERSION,
    FromNewerVersion,
    claimed_version,
    upgraded_copy,
    version_of,
)
from golfdesk.store.database.sqlite import Damage, cause, connect, connect_to_read, has_a_log, is_damage
from golfdesk.store.database.tables import ALL_TABLES, is_sound
from golfdesk.store.files import BadFile
from golfdesk.wording.language import tr


class Damaged(BadFile):
    def __init__(self, source: Path) -> None:
        super().__init__(source, [tr("it is damaged, or is not golfdesk's")])


def check(sql: sqlite3.Connection) -> None:
    """Raise Damage unless every page and row is sound."""
    if sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damage("its pages or indexes do not agree")
    if sql.execute("PRAGMA foreign_key_check").fetchone():
        raise Damage("a row belongs to nothing")
    if sql.execute("SELECT 1 FROM games WHERE id NOT IN (SELECT game FROM casts)").fetchone():
        raise Damage("a game has no list of players")
    for table in ALL_TABLES:
        if not all(map(is_sound, sql.execute(f"SELECT * FROM {table.name}"))):
            raise Damage(f"a row of {table.name} has changed")


@contextmanager
def refusing(source: Path, *, copying_to: Path | None = None) -> Iterator[None]:
    """Turn whatever goes wrong in reading or copying `source` into a BadFile."""
    try:
        yield
    except FromNewerVersion:
        raise BadFile(source, [tr("it is from a newer golfdesk")]) from None
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        if is_damage(error):
            raise Damaged(source) from None
        if copying_to:
            fault = tr("cannot be copied to {folder}: {cause}", folder=copying_to, cause=cause(error))
        else:
            fault = tr("cannot be read: {cause}", cause=cause(error))
        raise BadFile(source, [fault]) from None


@contextmanager
def checked_snapshot(database: Path) -> Iterator[sqlite3.Connection]:
    """Give a checked view of the database in today's format, on any thread. Raises BadFile."""
    with refusing(database), closing(_reader(database)) as live:
        live.execute("BEGIN")
        if not (version := version_of(live)):
            raise Damage("there is nothing in it")
        with closing(live if version == VERSION else upgraded_copy(live)) as sql:
            check(sql)
            yield sql


def _reader(database: Path) -> sqlite3.Connection:
    """Open a database to read, even on a full or read-only disk, so long as it has no log."""
    swapping.finish(database)
    try:
        with ExitStack() as on_failure:
            live = connect_to_read(database)
            on_failure.callback(live.close)
            claimed_version(live)
            on_failure.pop_all()
    except sqlite3.Error as error:
        if is_damage(error) or has_a_log(database):
            raise
        return connect(database, "immutable=1")
    return live


def look_for_damage(database: Path) -> None:
    """Raise Damaged if the database is, or BadFile if it cannot be read."""
    with checked_snapshot(database):
        pass
