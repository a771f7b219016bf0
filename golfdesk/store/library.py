"""The saved games, as text: this knows no game's rules, so the home screen need not load any."""

import os
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from golfdesk.store.database import Database

_MOST_RETURNS = 5
_LISTED = "id, title, progress, finished, updated"
_CHANGING = ("title", "progress", "finished", "updated", "cursor", "confirm", "off_record", "at_table")


@dataclass(eq=False)
class SavedGame:
    """A game's row. The listing gives the first five fields; `Library.load` fills in the rest."""

    id: int | None = None
    title: str = ""
    progress: str = ""
    finished: bool = False
    updated: float = 0.0
    setup: str = ""
    moves: list[str] = field(default_factory=list)  # those that were undone too
    cursor: int = 0
    confirm: bool = False
    off_record: bool = False
    at_table: bool = False  # the kiosk comes back to it by itself
    # Of a game that has just ended, given its row. None leaves any stored scores alone.
    write_scores: Callable[[sqlite3.Connection, int], None] | None = None
    stamp: str = ""  # changes with every write, which shows when another copy of golfdesk has played on
    moves_on_disk: int = 0  # how many of `moves`, from the first, the database has


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: list[SavedGame] = []

    def unfinished(self, limit: int = 50) -> list[SavedGame]:
        """Newest first."""
        return self._listing(finished=False, limit=limit)

    def last_finished(self) -> SavedGame | None:
        return next(iter(self._listing(finished=True, limit=1)), None)

    def return_to_table(self) -> SavedGame | None:
        """The game that the kiosk was showing. After many returns with no move, it may be what crashes."""
        self._database.write(
            lambda sql: sql.execute("UPDATE games SET at_table = at_table + 1 WHERE at_table")
        )
        query = f"SELECT {_LISTED}, at_table FROM games WHERE at_table"
        rows = self._database.read(lambda sql: sql.execute(query).fetchall()) or []
        games = [
            replace(SavedGame(*row), at_table=True) for *row, tries in rows if tries <= 1 + _MOST_RETURNS
        ]
        return max(games, key=lambda game: game.updated, default=None)

    def clear_table(self) -> None:
        for game in self._unsaved:
            game.at_table = False
        self._database.write(lambda sql: sql.execute("UPDATE games SET at_table = 0 WHERE at_table"))

    def load(self, game: SavedGame) -> bool:
        """False if the game is no longer there."""
        return game in self._unsaved or bool(self._database.read(partial(_read, game)))

    def save(self, game: SavedGame) -> None:
        """One transaction. A game that cannot be written now is kept in memory and tried at every save."""
        game.updated = time.time()
        if game not in self._unsaved:
            self._unsaved.append(game)
        self.flush()

    def flush(self) -> None:
        while self._unsaved:
            game = self._unsaved[-1]
            if (written := self._database.write(partial(_write, game))) is None:
                return
            game.id, game.stamp = written
            game.moves_on_disk = len(game.moves)
            self._unsaved.pop()

    def delete(self, game: SavedGame) -> None:
        if game in self._unsaved:
            self._unsaved.remove(game)
        if game.id is not None:
            self._database.write(lambda sql: sql.execute("DELETE FROM games WHERE id = ?", [game.id]))

    def _listing(self, *, finished: bool, limit: int) -> list[SavedGame]:
        query = f"SELECT {_LISTED} FROM games WHERE finished = ? ORDER BY updated DESC LIMIT ?"
        rows = self._database.read(lambda sql: sql.execute(query, [finished, limit]).fetchall()) or []
        overtaken = {game.id for game in self._unsaved}
        in_memory = [game for game in reversed(self._unsaved) if game.finished == finished]
        return [*in_memory, *(SavedGame(*row) for row in rows if row[0] not in overtaken)][:limit]


def _read(game: SavedGame, sql: sqlite3.Connection) -> bool:
    query = (
        "SELECT setup, cursor, confirm, off_record, stamp FROM games JOIN setups ON game = id WHERE id = ?"
    )
    if (row := sql.execute(query, [game.id]).fetchone()) is None:
        return False
    game.setup, game.cursor, confirm, off_record, game.stamp = row
    game.confirm, game.off_record = bool(confirm), bool(off_record)
    moves = sql.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", [game.id])
    game.moves = [move for (move,) in moves]
    game.moves_on_disk = len(game.moves)
    return True


def _write(game: SavedGame, sql: sqlite3.Connection) -> tuple[int, str]:
    stamp = os.urandom(8).hex()
    values = [stamp, *(getattr(game, column) for column in _CHANGING)]
    columns, marks = ", ".join(("stamp", *_CHANGING)), ", ".join("?" * len(values))
    update = f"UPDATE games SET ({columns}) = ({marks}) WHERE id = ? AND stamp = ?"
    row, kept = game.id, game.moves_on_disk
    if not sql.execute(update, [*values, game.id, game.stamp]).rowcount:
        # A new game, or one that another copy has changed or deleted: either way ours gets a row of its own.
        row = sql.execute(f"INSERT INTO games ({columns}) VALUES ({marks})", values).lastrowid
        sql.execute("INSERT INTO setups VALUES (?, ?)", [row, game.setup])
        kept = 0
    assert row is not None
    sql.execute("DELETE FROM moves WHERE game = ? AND number > ?", [row, kept])
    new_moves = [(row, number, move) for number, move in enumerate(game.moves[kept:], kept + 1)]
    sql.executemany("INSERT INTO moves VALUES (?, ?, ?)", new_moves)
    if game.write_scores:
        game.write_scores(sql, row)
    elif not game.finished:
        sql.execute("DELETE FROM results WHERE game = ?", [row])
    return row, stamp
