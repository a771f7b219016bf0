"""Reads what can still be read from a database that may fail anywhere."""

import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from golfdesk.store.database.backups import new_draft
from golfdesk.store.database.schema import VERSION, migrate, version_by_tables, version_of
from golfdesk.store.database.sqlite import connect, forgive_bad_text, unless_damaged
from golfdesk.store.database.tables import ALL_TABLES, Table, is_sound

_GAP = ()  # stands for whatever a scan could not read
ROUNDS_OF_EACH = "SELECT game, count(*) FROM rounds INDEXED BY rounds_by_player GROUP BY game"
_STATEMENTS = "SELECT type, name, tbl_name, sql FROM sqlite_master"
_CORRECT = "UPDATE sqlite_master SET (type, name, tbl_name, sql) = (?, ?, ?, ?) WHERE name = ? OR sql = ?"
_LISTS_OF_GAMES = (
    "SELECT id FROM games NOT INDEXED",
    "SELECT id FROM games INDEXED BY games_by_sequence",
    "SELECT id FROM games INDEXED BY games_by_recency",  # before version 3
    "SELECT game FROM setups",
)


class DamagedDatabase:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql
        self.flawed: set[str] = set()  # the tables that could not give all that was wanted
        self.rounds_of_each = self._ask(ROUNDS_OF_EACH)  # None if it cannot say
        lists = [found for query in _LISTS_OF_GAMES if (found := self._ask(query)) is not None]
        votes = Counter(game for each in lists for (game,) in set(each) if isinstance(game, int))
        # These are the games that at least half of its lists have, or None if no list can be read.
        self.listed = {game for game in votes if 2 * votes[game] >= len(lists)} if lists else None

    def sound_rows(self, table: Table[Any], wants: Callable[[Any], bool] = lambda key: True) -> Iterator[Any]:
        """Yield the rows whose checksums hold. One that has a spare copy may come twice."""
        copies = [self._scan(table.name, table.columns[0])]
        if table.spare_rows:
            copies.append(self._scan_spares(table))
        flawed_copies = 0
        for rows in copies:
            is_flawed = False
            for row in rows:
                if row is not _GAP and not wants(row[0]):
                    continue
                if len(row) == len(table.columns) and is_sound(row):
                    yield row
                else:
                    is_flawed = True
            flawed_copies += is_flawed
        if flawed_copies == len(copies):
            self.flawed.add(table.name)

    def upgrade_by_way_of(self, scratch: sqlite3.Connection, version: int) -> None:
        """Upgrade a copy of the rows that can be read, since one bad page would stop a migration."""
        migrate(scratch, to=version)
        with scratch:
            scratch.execute("BEGIN")
            kinds = dict(scratch.execute("SELECT name, type FROM sqlite_master"))
            stored_twice = {table.name: table for table in ALL_TABLES if table.spare_index in kinds}
            for table in (name for name in kinds if kinds[name] == "table"):
                columns = [
                    name for (name,) in scratch.execute("SELECT name FROM pragma_table_info(?)", [table])
                ]
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
                if table in stored_twice:
                    rows = list(self.sound_rows(stored_twice[table]))
                else:
                    rows = list(self._scan(table, columns[0]))
                if _GAP in rows:
                    self.flawed.add(table)
                scratch.executemany(insert, filter(None, rows))
        migrate(scratch)
        self._sql = scratch

    def _ask(self, query: str, *values: object) -> list[Any] | None:
        with unless_damaged():
            return self._sql.execute(query, values).fetchall()
        return None

    def _scan(self, table: str, key: str) -> Iterator[Any]:
        with unless_damaged():
            yield from self._sql.execute(f"SELECT * FROM {table} NOT INDEXED")
            return
        yield _GAP
        for game in self.listed or []:  # a scan stops at the first bad page, but a search can get past it
            yield from self._ask(f"SELECT * FROM {table} WHERE {key} = ?", game) or []

    def _scan_spares(self, table: Table[Any]) -> Iterator[Any]:
        with unless_damaged():
            yield from self._sql.execute(table.spare_rows)
            return
        yield _GAP


@contextmanager
def open_damaged(path: Path, folder: Path, header: bytes) -> Iterator[DamagedDatabase]:
    """Open a copy of a damaged file, made in `folder`, with a sound header in place of its own."""
    with ExitStack() as stack:

        def opened(draft: Path) -> sqlite3.Connection:
            sql = stack.enter_context(closing(connect(draft, "mode=rwc")))
            forgive_bad_text(sql)
            return sql

        copy, scratch = (stack.enter_context(new_draft(folder)) for _ in range(2))
        with suppress(FileNotFoundError):
            shutil.copyfile(path, copy)
            with unless_damaged(), closing(connect(copy, "immutable=1")) as as_it_was:
                version_of(as_it_was)  # a newer golfdesk's must not be half read
            with copy.open("r+b") as file:
                # Bytes 28 to 31 give the file's length. Without it, a file that is cut short can be read.
                file.write(header[:28] + bytes(4) + header[32:])
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        with unless_damaged(), closing(opened(copy)) as sql:
            _correct_the_statements(sql)
        sql = opened(copy)
        version = None
        with unless_damaged():
            sql.execute("PRAGMA writable_schema = ON")  # which passes over a table that it cannot parse
            version = version_by_tables(sql)
        damaged = DamagedDatabase(sql)
        if version and version < VERSION:
            with unless_damaged():
                damaged.upgrade_by_way_of(opened(scratch), version)
        yield damaged


def _correct_the_statements(sql: sqlite3.Connection) -> None:
    """Make the file's statements those of the nearest version, or their tables could not be read."""
    sql.execute("PRAGMA writable_schema = ON")
    found = sql.execute(_STATEMENTS).fetchall()
    corrections = []
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        for version in range(1, VERSION + 1):
            migrate(model, to=version)
            right = set(model.execute(_STATEMENTS))
            corrections.append((len(right.symmetric_difference(found)), right.difference(found)))
    _, nearest = min(corrections, key=lambda each: each[0])
    sql.executemany(_CORRECT, [(*row, row[1], row[3]) for row in nearest])
