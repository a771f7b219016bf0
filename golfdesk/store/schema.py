"""The database's tables, version by version."""

import sqlite3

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
    [
        # 0, or else 1 and the number of starts that have come back to it since its last move.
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
        # A row for each leg of each player who gave a name. It repeats board and ended for the indexes' sake.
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
        # Games that ended under version 1. Scoring them takes the rules, so it is done when first wanted.
        "CREATE TABLE unscored (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE)",
        "INSERT INTO unscored SELECT id FROM games WHERE finished",
    ],
]


class FromNewerVersion(Exception):
    pass


def known_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise FromNewerVersion
    return version


def migrate(connection: sqlite3.Connection) -> None:
    if known_version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, in case another copy has just done this.
        for statements in MIGRATIONS[known_version(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
