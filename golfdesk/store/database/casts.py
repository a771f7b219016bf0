"""Who played in a game. Its text keeps the names of the day, and its cast says which player each one is.

So a rename changes one row, and a game takes today's names as it is read.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable
from itertools import count

from golfdesk.core.names import is_default_name, name_key
from golfdesk.store.database.sqlite import Damage
from golfdesk.store.database.tables import CASTS, PLAYERS, CastRow, PlayerRow

Cast = dict[str, int]  # a player's id, by the key of the name in the text. Guests are left out.


def player_called(sql: sqlite3.Connection, name: str) -> PlayerRow | None:
    return next(PLAYERS.select(sql, "WHERE key = ?", name_key(name)), None)


def enrolled(sql: sqlite3.Connection, name: str) -> PlayerRow:
    """An id comes from the first name, so that a backup from before ids arrives at the same one."""
    if (player := player_called(sql, name)) is None:
        key = name_key(name)
        free = next(each for each in count(zlib.crc32(key.encode())) if not PLAYERS.get(sql, each))
        PLAYERS.put(sql, player := PlayerRow(free, key, name, "{}"))
    return player


def cast_for(sql: sqlite3.Connection, names: Iterable[str], so_far: Cast) -> Cast:
    """Whoever is in it already stays who they are, whatever they have been renamed to meanwhile."""

    def player(name: str) -> int:
        return (PLAYERS.get(sql, so_far.get(name_key(name))) or enrolled(sql, name)).id

    return {name_key(name): player(name) for name in names if not is_default_name(name)}


def read_cast(sql: sqlite3.Connection, game: int) -> Cast:
    if (row := CASTS.get(sql, game)) is None:
        raise Damage("a game has no cast")
    cast: Cast = json.loads(row.players)
    return cast


def write_cast(sql: sqlite3.Connection, game: int, cast: Cast) -> None:
    CASTS.put(sql, CastRow(game, json.dumps(cast, ensure_ascii=False)))


def player_with(sql: sqlite3.Connection, player: int) -> PlayerRow:
    if (row := PLAYERS.get(sql, player)) is None:
        raise Damage("a player is missing")
    return row


def names_today(sql: sqlite3.Connection, game: int) -> dict[str, str]:
    """By the keys of those in the game's text."""
    return {key: player_with(sql, player).name for key, player in read_cast(sql, game).items()}


def games_of(sql: sqlite3.Connection, player: int) -> dict[int, Cast]:
    """Finished or not."""
    rows = CASTS.select(sql, "WHERE instr(players, ?)", f": {player}")
    return {row.game: cast for row in rows if player in (cast := json.loads(row.players)).values()}
