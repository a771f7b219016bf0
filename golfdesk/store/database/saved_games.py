"""The saved games, as text: this knows no game's rules, so the home screen need not load any."""

import json
import math
import os
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from golfdesk.core.errors import Refusal
from golfdesk.core.names import name_key
from golfdesk.core.progress import Progress
from golfdesk.store.database import packing
from golfdesk.store.database.casts import Cast, cast_for, names_today, player_with, read_cast, write_cast
from golfdesk.store.database.database import Database
from golfdesk.store.database.renaming import NewNames, names_in, new_name
from golfdesk.store.database.tables import GAMES, GameRow

_MOST_RETURNS = 5
_A_COMPETITION = '{"game": "competition"'  # how its progress begins
_NEXT_IN_SEQUENCE = """SELECT 1 + max(
    (SELECT ifnull(max(sequence), 0) FROM games WHERE finished = 0),
    (SELECT ifnull(max(sequence), 0) FROM games WHERE finished = 1)
)"""


@dataclass(eq=False)
class SavedGame:
    """A `GameRow`, as a listing gives it, and the setup and moves that `SavedGames.load` adds."""

    id: int | None = None
    stamp: str = ""
    title: str = ""
    progress: str = ""
    finished: bool = False
    updated: float = 0.0
    cursor: int = 0
    confirm: bool = False
    off_record: bool = False
    at_table: bool = False  # the kiosk comes back to it by itself
    sequence: float = 0
    setup: str = ""
    moves: list[str] = field(default_factory=list)  # those that were undone too
    cast: Cast = field(default_factory=dict)  # by the names in those
    # Of a game that has just ended, given its row. None leaves any stored scores alone.
    write_scores: Callable[[sqlite3.Connection, int], None] | None = None
    moves_on_disk: int = (
        0  # how many of `moves`, from the first, the database has; with 0, `setup` is written too
    )

    @property
    def facts(self) -> Progress | None:
        return read_progress(self.progress)

    def take(self, row: GameRow) -> Self:
        flags = {key: bool(getattr(row, key)) for key in ("finished", "confirm", "off_record", "at_table")}
        vars(self).update(row._asdict() | flags)
        return self


def read_progress(text: str) -> Progress | None:
    try:
        facts = json.loads(text)
        return Progress(**facts | {key: tuple(facts[key]) for key in ("names", "left", "winners")})
    except (ValueError, TypeError, KeyError):
        return None


def progress_columns(progress: Progress) -> tuple[str, str]:
    """A row's title and progress."""
    return ", ".join(progress.players), json.dumps(progress._asdict())


def retitled(sql: sqlite3.Connection, row: GameRow, new_names: NewNames) -> GameRow:
    if facts := read_progress(row.progress):
        title, progress = progress_columns(
            facts._replace(names=tuple(new_name(n, new_names) for n in facts.names))
        )
        return row._replace(title=title, progress=progress)
    if all(name_key(name) == key for key, name in new_names.items()):
        return row
    setup, moves = packing.read_parts(sql, row.id)
    title = ", ".join(new_name(name, new_names) for name in names_in(setup.setup, moves))
    return row._replace(
        title=title, progress="Finished" if row.finished else row.progress
    )  # or it names the winner


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def unsaved(self) -> list[SavedGame]:
        """Those that are only in memory, newest first."""
        return [each for each in reversed(self._database.owed) if isinstance(each, SavedGame)]

    def unfinished(self, limit: int = 50) -> list[SavedGame]:
        """Newest first."""
        return self._listing(finished=False, limit=limit)

    def competitions(self, limit: int = 50) -> list[SavedGame]:
        """Newest first, whether or not they are over."""
        return self._listing(finished=False, limit=limit, competitions=True)

    def competition_with(self, game: int) -> SavedGame | None:
        """The one that began that game as a fixture."""
        query, ending = "SELECT game FROM moves WHERE move LIKE ?", f'{{"fixture": %, "game": {game}}}'
        found = self._database.read(lambda sql: sql.execute(query, [ending]).fetchone())
        return SavedGame(found[0]) if found else None

    def last_finished(self) -> SavedGame | None:
        return next(iter(self._listing(finished=True, limit=1)), None)

    def return_to_table(self) -> SavedGame | None:
        """The game that the kiosk was showing. After many returns with no move, it may be what crashes."""

        def at_table(sql: sqlite3.Connection) -> list[GameRow]:
            return list(GAMES.select(sql, "WHERE at_table"))

        self._database.write(
            lambda sql: GAMES.put(sql, *(row._replace(at_table=row.at_table + 1) for row in at_table(sql)))
        )
        rows = [row for row in self._database.read(at_table) or [] if row.at_table <= 1 + _MOST_RETURNS]
        return SavedGame().take(max(rows, key=lambda row: row.sequence)) if rows else None

    def clear_table(self) -> None:
        for game in self.unsaved:
            game.at_table = False
        self._database.write(lambda sql: GAMES.change(sql, "WHERE at_table", at_table=0))

    def load(self, game: SavedGame) -> None:
        if game not in self._database.owed and not self._database.read(partial(_read, game)):
            raise Refusal("The saved game: it is no longer there")

    def save(self, game: SavedGame) -> None:
        """One transaction. A game that cannot be written now is kept in memory until it can."""
        game.updated, game.sequence = time.time(), math.inf
        self._database.insist(game, partial(self._try_to_save, game))

    def delete(self, game: SavedGame) -> None:
        self._database.owed.pop(game, None)
        if game.id is not None:
            self._database.write(lambda sql: sql.execute("DELETE FROM games WHERE id = ?", [game.id]))

    def _try_to_save(self, game: SavedGame) -> bool:
        if row := self._database.write(partial(write_game, game)):
            game.take(row).moves_on_disk = len(game.moves)
            if game.finished:
                self._database.checkpoint()
        return row is not None

    def _listing(self, *, finished: bool, limit: int, competitions: bool = False) -> list[SavedGame]:
        clause = "WHERE finished = ? AND (progress LIKE ?) = ? ORDER BY sequence DESC LIMIT ?"

        def read(sql: sqlite3.Connection) -> list[GameRow]:
            rows = list(GAMES.select(sql, clause, finished, f"{_A_COMPETITION}%", competitions, limit))
            return [retitled(sql, row, names_today(sql, row.id)) for row in rows]

        rows = self._database.read(read) or []
        overtaken = {game.id for game in self.unsaved}
        in_memory = [
            game
            for game in self.unsaved
            if (game.finished, game.progress.startswith(_A_COMPETITION)) == (finished, competitions)
        ]
        return [*in_memory, *(SavedGame().take(row) for row in rows if row.id not in overtaken)][:limit]


def _read(game: SavedGame, sql: sqlite3.Connection) -> bool:
    if row := GAMES.get(sql, game.id):
        game.take(row).setup, game.moves = packing.read_whole(sql, row.id)
        game.moves_on_disk = len(game.moves)
        game.cast = {player_with(sql, player).key: player for player in read_cast(sql, row.id).values()}
    return row is not None


def write_game(game: SavedGame, sql: sqlite3.Connection) -> GameRow:
    # One that another copy has changed or deleted gets a row of its own, as a new game does.
    stored = GAMES.get(sql, game.id)
    ours = stored if stored and stored.stamp == game.stamp else None
    row = GameRow._make(getattr(game, column) for column in GameRow._fields)._replace(
        # By the clock, so that no game in a backup has the id of a different game that came after it.
        id=ours.id if ours else max(GAMES.next_id(sql), int(game.updated)),
        stamp=os.urandom(8).hex(),
        sequence=sql.execute(_NEXT_IN_SEQUENCE).fetchone()[0],
    )
    if ours and ours.finished and game.finished and not game.write_scores:
        # Its scores stay as they are, and so must the names that they go by.
        GAMES.put(sql, row._replace(title=ours.title, progress=ours.progress))
        return row
    GAMES.put(sql, row)
    game.cast = cast_for(sql, names_in(game.setup, game.moves), game.cast)
    if (
        ours
        and not (ours.finished or game.finished)
        and game.moves_on_disk
        and read_cast(sql, row.id) == game.cast
    ):
        packing.write_moves(sql, row.id, game.moves, game.moves_on_disk)
    else:
        packing.write_whole(
            sql, packing.new_setup(sql, row.id, game.setup), game.moves, finished=game.finished
        )
        write_cast(sql, row.id, game.cast)
    if game.write_scores:
        game.write_scores(sql, row.id)
    elif not game.finished:
        sql.execute("DELETE FROM results WHERE game = ?", [row.id])
    elif not ours:
        sql.execute("INSERT INTO unscored VALUES (?)", [row.id])
    return row
