"""Defines the database's tables, version by version, and upgrades an older file."""

import re
import sqlite3
import zlib
from collections.abc import Callable
from functools import partial

from golfdesk.store.database.sqlite import Damage, forgive_bad_text

ShowProgress = Callable[[float], None]  # from 0 to 1


def _pack_and_seal(sql: sqlite3.Connection, show_progress: ShowProgress) -> None:
    from golfdesk.store.database.version_3 import pack_and_seal

    pack_and_seal(sql, show_progress)


def _enrol_players(sql: sqlite3.Connection, show_progress: ShowProgress) -> None:
    from golfdesk.store.database.version_4 import enrol_players

    enrol_players(sql, show_progress)


def _record_terms_and_decisions(sql: sqlite3.Connection, show_progress: ShowProgress) -> None:
    from golfdesk.store.database.version_5 import record_terms_and_decisions

    record_terms_and_decisions(sql, show_progress)


def _count_unconfirmed_rounds(sql: sqlite3.Connection, show_progress: ShowProgress) -> None:
    from golfdesk.store.database.version_7 import count_unconfirmed_rounds, keep_a_closed_prizes_board

    count_unconfirmed_rounds(sql)
    show_progress(0.5)
    keep_a_closed_prizes_board(sql)
    show_progress(1)


# Entry n takes a database from version n to n + 1. Released entries never change.
MIGRATIONS: list[list[str | Callable[[sqlite3.Connection, ShowProgress], None]]] = [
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
    [
        "ALTER TABLE games ADD COLUMN at_table INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_at_table ON games (at_table) WHERE at_table",
        "CREATE TABLE boards (id INTEGER PRIMARY KEY, terms TEXT NOT NULL UNIQUE)",
        """CREATE TABLE results (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            board INTEGER NOT NULL REFERENCES boards,
            ended REAL NOT NULL,
            outcome TEXT NOT NULL
        )""",
        "CREATE INDEX results_by_time ON results (ended)",
        """CREATE TABLE rounds (
            game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
            leg INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            counts INTEGER NOT NULL,
            handicap INTEGER NOT NULL,
            total INTEGER NOT NULL,
            to_par INTEGER,
            aces INTEGER NOT NULL,
            board INTEGER NOT NULL,
            ended REAL NOT NULL,
            PRIMARY KEY (game, leg, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX rounds_by_rank ON rounds (board, counts, total, ended)",
        "CREATE INDEX rounds_by_time ON rounds (board, counts, ended)",
        "CREATE INDEX rounds_by_player ON rounds (player, ended, counts, aces)",
        # Finished games that have no result. Scoring them takes the rules, so it is done when first wanted.
        "CREATE TABLE unscored (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE)",
        "INSERT INTO unscored SELECT id FROM games WHERE finished",
    ],
    [
        "ALTER TABLE games ADD COLUMN sequence INTEGER",
        "ALTER TABLE setups ADD COLUMN course TEXT REFERENCES courses",
        "ALTER TABLE setups ADD COLUMN packed BLOB",
        "CREATE TABLE courses (digest TEXT PRIMARY KEY, course TEXT NOT NULL)",
        *(
            f"ALTER TABLE {table} ADD COLUMN checksum INTEGER"
            for table in ("games", "setups", "courses", "moves", "boards", "results", "rounds", "settings")
        ),
        "DROP INDEX games_by_recency",
        _pack_and_seal,
        "CREATE INDEX games_by_sequence ON games (finished, sequence)",
    ],
    [
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            profile TEXT NOT NULL,
            checksum INTEGER
        )""",
        """CREATE TABLE casts (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            players TEXT NOT NULL,
            checksum INTEGER
        )""",
        """CREATE TABLE evidence (
            game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
            player INTEGER NOT NULL,
            evidence TEXT NOT NULL,
            checksum INTEGER,
            PRIMARY KEY (game, player)
        )""",
        "CREATE TABLE named_rounds AS SELECT * FROM rounds",
        "DROP TABLE rounds",
        """CREATE TABLE rounds (
            game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
            leg INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            member INTEGER NOT NULL,
            player INTEGER NOT NULL REFERENCES players,
            counts INTEGER NOT NULL,
            handicap INTEGER NOT NULL,
            total INTEGER NOT NULL,
            to_par INTEGER,
            aces INTEGER NOT NULL,
            board INTEGER NOT NULL,
            ended REAL NOT NULL,
            place INTEGER,
            checksum INTEGER,
            PRIMARY KEY (game, leg, seat, member)
        ) WITHOUT ROWID""",
        _enrol_players,
        "DROP TABLE named_rounds",
        "CREATE INDEX rounds_by_rank ON rounds (board, counts, total, ended)",
        "CREATE INDEX rounds_by_time ON rounds (board, counts, ended)",
        "CREATE INDEX rounds_by_player ON rounds (player, ended, counts, board, place)",
    ],
    [
        *(f"CREATE TABLE old_{table} AS SELECT * FROM {table}" for table in ("games", "players", "rounds")),
        *(f"DROP TABLE {table}" for table in ("games", "players", "rounds")),
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            stamp TEXT NOT NULL,
            title TEXT NOT NULL,
            progress TEXT NOT NULL,
            finished INTEGER NOT NULL,
            updated REAL NOT NULL,
            cursor INTEGER NOT NULL,
            confirm INTEGER NOT NULL,
            off_record INTEGER NOT NULL,
            at_table INTEGER NOT NULL,
            sequence INTEGER,
            terms TEXT NOT NULL,
            competition INTEGER,
            day TEXT NOT NULL,
            tries TEXT NOT NULL,
            ended REAL,
            ending INTEGER NOT NULL,
            checksum INTEGER
        )""",
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            profile TEXT NOT NULL,
            likeness TEXT NOT NULL,
            checksum INTEGER
        )""",
        """CREATE TABLE rounds (
            game INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
            leg INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            member INTEGER NOT NULL,
            player INTEGER NOT NULL REFERENCES players,
            counts INTEGER NOT NULL,
            handicap INTEGER NOT NULL,
            total INTEGER NOT NULL,
            to_par INTEGER,
            aces INTEGER NOT NULL,
            board INTEGER NOT NULL,
            ended REAL NOT NULL,
            place INTEGER,
            is_eligible INTEGER NOT NULL,
            is_suspect INTEGER NOT NULL,
            status INTEGER NOT NULL,
            checksum INTEGER,
            PRIMARY KEY (game, leg, seat, member)
        ) WITHOUT ROWID""",
        """CREATE TABLE decisions (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            leg INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            verdict TEXT NOT NULL,
            total INTEGER,
            checksum INTEGER,
            PRIMARY KEY (game, leg, seat)
        )""",
        _record_terms_and_decisions,
        *(f"DROP TABLE old_{table}" for table in ("games", "players", "rounds")),
        "CREATE INDEX games_at_table ON games (at_table) WHERE at_table",
        "CREATE INDEX games_by_sequence ON games (finished, sequence)",
        "CREATE INDEX games_by_competition ON games (competition) WHERE competition NOT NULL",
        "CREATE INDEX games_by_day ON games (day) WHERE day != ''",
        "CREATE INDEX players_by_likeness ON players (likeness)",
        "CREATE INDEX rounds_by_rank ON rounds (board, counts, total, ended)",
        "CREATE INDEX rounds_by_time ON rounds (board, counts, ended)",
        "CREATE INDEX rounds_by_player ON rounds (player, ended, counts, board, place, status, aces)",
        "CREATE INDEX suspect_rounds ON rounds (status, ended) WHERE is_suspect",
        # An index of every column is a second copy of each row, on other pages, which SQLite keeps in step.
        """CREATE INDEX spare_games ON games (
            checksum, stamp, title, progress, finished, updated, cursor, confirm, off_record, at_table,
            sequence, terms, competition, day, tries, ended, ending
        )""",
        "CREATE INDEX spare_setups ON setups (checksum, setup, course, packed) WHERE packed IS NULL",
        "CREATE INDEX spare_courses ON courses (checksum, digest, course)",
        "CREATE INDEX spare_moves ON moves (checksum, move) WHERE number > 0",  # so no scan uses it
        "CREATE INDEX spare_players ON players (checksum, key, name, profile, likeness)",
        "CREATE INDEX spare_casts ON casts (checksum, players)",
        "CREATE INDEX spare_decisions ON decisions (checksum, game, leg, seat, verdict, total)",
    ],
    [
        """CREATE TABLE challenges (
            key TEXT PRIMARY KEY,
            code TEXT NOT NULL,
            added REAL NOT NULL,
            day TEXT NOT NULL,
            facts TEXT NOT NULL,
            checksum INTEGER
        )""",
        "CREATE INDEX spare_challenges ON challenges (checksum, key, code, added, day, facts)",
        """CREATE INDEX games_against_friends ON games (ended) WHERE instr(terms, '"friend":')""",
    ],
    [
        "DROP INDEX suspect_rounds",
        _count_unconfirmed_rounds,
        "CREATE INDEX unconfirmed_rounds ON rounds (ended, board) WHERE status = 4",
    ],
    # The condition is always true, and keeps SQLite from reading the spare copy in place of the table.
    ["CREATE INDEX spare_settings ON settings (checksum, value) WHERE key != ''"],
]
VERSION = len(MIGRATIONS)
# These are checksums of each version's tables, from version 1. They are trusted above a file's stored
# version, which may be damaged, so every migration must change them.
FINGERPRINTS = (
    0xD879D09F,
    0xCCE1D0B9,
    0xB0A7AF0A,
    0xA59DF362,
    0xAD249CB9,
    0xD727C90C,
    0xBD026246,
    0x85EC264B,
)
_OUR_NAMES = set(re.findall(r"CREATE \w+ (\w+)", str(MIGRATIONS)))  # someone may add a view of their own


class FromNewerVersion(Exception):
    """Says that a newer golfdesk wrote the file."""


def claimed_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def version_of(connection: sqlite3.Connection) -> int:
    """Return a file's version, or 0 if it is empty. Raises FromNewerVersion or Damage.

    The tables decide, so long as the stored number is at most one flipped bit from theirs.
    """
    claimed, tables = _described(connection)
    if not (claimed or tables):
        return 0
    actual = _version_with(tables)
    if actual and ((claimed ^ actual) & 0xFFFFFFFF).bit_count() <= 1:
        return actual
    raise FromNewerVersion if claimed > VERSION else Damage("its tables are not golfdesk's")


def version_by_tables(connection: sqlite3.Connection) -> int | None:
    return _version_with(_described(connection)[1])


def migrate(
    connection: sqlite3.Connection, show_progress: ShowProgress = lambda done: None, to: int = VERSION
) -> None:
    """Upgrade a file in one transaction, so that a kill leaves it as it was. Foreign keys must be off."""
    if claimed_version(connection) == version_of(connection) == to:
        return
    usual_text = connection.text_factory
    forgive_bad_text(connection)
    connection.execute("PRAGMA secure_delete = FAST")  # or every page that is freed would be written too
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, in case another copy has just done this.
        steps = [step for each in MIGRATIONS[version_of(connection) : to] for step in each]
        slow = list(filter(callable, steps))
        for step in steps:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection, partial(_show_part, show_progress, slow.index(step), len(slow)))
        connection.execute(f"PRAGMA user_version = {to}")
    connection.text_factory = usual_text


def upgraded_copy(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Return an upgraded copy in memory, for reading an older file that may not be changed."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    try:
        connection.backup(copy)
        migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _show_part(show_progress: ShowProgress, part: int, parts: int, done: float) -> None:
    show_progress((part + done) / parts)


def _described(connection: sqlite3.Connection) -> tuple[int, bytes]:
    """Return the stored version, and the tables' statements without the spacing that SQLite may vary.

    One query fetches both, so that another copy of golfdesk cannot upgrade the file in between.
    """
    query = """SELECT user_version, name, CAST(sql AS BLOB)
        FROM pragma_user_version LEFT JOIN sqlite_master ORDER BY name"""
    rows = connection.execute(query).fetchall()
    ours = (statement or b"" for _, name, statement in rows if name in _OUR_NAMES)
    return rows[0][0], b"".join(b"".join(ours).split())


def _version_with(tables: bytes) -> int | None:
    return {each: version for version, each in enumerate(FINGERPRINTS, 1)}.get(zlib.crc32(tables))
