"""Takes the rows from version 2 to 3. It names its own columns, so that later changes leave it as it is."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from golfdesk.store.database.packing import pack, split_course
from golfdesk.store.database.tables import checksum

_SEALED = {  # the key, and the other columns
    "games": (
        "id",
        "stamp, title, progress, finished, updated, cursor, confirm, off_record, at_table, sequence",
    ),
    "boards": ("id", "terms"),
    "results": ("game", "board, ended, outcome"),
    "rounds": ("game, leg, seat", "player, name, counts, handicap, total, to_par, aces, board, ended"),
    "settings": ("key", "value"),
}
# Damage from before there were checksums is given none, so that it is found and mended.
_UNSEAL = [
    "UPDATE games SET checksum = NULL WHERE id NOT IN (SELECT game FROM setups)",
    "UPDATE results SET checksum = NULL WHERE NOT json_valid(outcome)",
    *(
        f"""UPDATE {table} SET checksum = NULL
            WHERE ({columns}) NOT IN (SELECT {columns} FROM {table} INDEXED BY {index})"""
        for table, index, columns in (
            ("boards", "sqlite_autoindex_boards_1", "id, terms"),
            ("results", "results_by_time", "game, ended"),
            ("rounds", "rounds_by_rank", "game, leg, seat, board, counts, total, ended"),
            ("rounds", "rounds_by_player", "game, leg, seat, player, aces"),
        )
    ),
]


def pack_and_seal(sql: sqlite3.Connection, show_progress: Callable[[float], None]) -> None:
    games = sql.execute("SELECT id, finished, cursor FROM games ORDER BY updated, id").fetchall()
    sql.executemany("UPDATE games SET sequence = ? WHERE id = ?", enumerate((game for game, *_ in games), 1))
    loose = []
    for done, (game, finished, cursor) in enumerate(games):
        show_progress(0.8 * done / len(games))
        with suppress(ValueError, TypeError, AttributeError):  # such a game is left with no checksum
            moves = _moves_of(sql, game, cursor)
            _seal_setup(sql, game, pack(moves) if finished else None)
            loose += [] if finished else [(game, number, move) for number, move in enumerate(moves, 1)]
    sql.execute("DELETE FROM moves")
    sql.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", ((*row, checksum(row)) for row in loose))

    for done, (table, (key, others)) in enumerate(_SEALED.items()):
        show_progress(0.8 + 0.2 * done / len(_SEALED))
        size, rows = len(key.split()), sql.execute(f"SELECT {key}, {others} FROM {table}")
        sql.executemany(
            f"UPDATE {table} SET checksum = ? WHERE ({key}) = ({', '.join('?' * size)})",
            [(checksum(row), *row[:size]) for row in rows],
        )
    for statement in _UNSEAL:
        sql.execute(statement)


def _moves_of(sql: sqlite3.Connection, game: int, cursor: int) -> list[str]:
    query = "SELECT number, CAST(move AS BLOB) FROM moves WHERE game = ? AND json_valid(move) ORDER BY number"
    rows = sql.execute(query, [game]).fetchall()
    if len(rows) < cursor or [number for number, _ in rows] != list(range(1, len(rows) + 1)):
        raise ValueError("a move is missing")
    return [move.decode() for _, move in rows]


def _seal_setup(sql: sqlite3.Connection, game: int, packed: bytes | None) -> None:
    [whole] = sql.execute("SELECT CAST(setup AS BLOB) FROM setups WHERE game = ?", [game]).fetchone()
    setup, course = split_course(whole.decode())
    if course:
        sql.execute("INSERT OR IGNORE INTO courses VALUES (?, ?, ?)", [*course, checksum(course)])
    row = (game, setup, course.digest if course else None, packed)
    sql.execute("REPLACE INTO setups VALUES (?, ?, ?, ?, ?)", [*row, checksum(row)])
