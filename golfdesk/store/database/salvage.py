"""Makes a sound database from what is left of a damaged one, and from its backups."""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from golfdesk.core.names import MAX_NAME_LENGTH, name_key
from golfdesk.core.words import counted, sentences
from golfdesk.store.database.backups import Backup, backups_folder, backups_in
from golfdesk.store.database.casts import cast_for, player_called, write_cast
from golfdesk.store.database.packing import read_parts
from golfdesk.store.database.remains import ROUNDS_OF_EACH, Remains, remains_of
from golfdesk.store.database.renaming import names_in
from golfdesk.store.database.schema import (
    FromNewerVersion,
    ShowProgress,
    migrate,
)
from golfdesk.store.database.sqlite import connect
from golfdesk.store.database.tables import OF_EACH_GAME, PLAYERS, SHARED, PlayerRow

_DROP_BROKEN_GAMES = """DELETE FROM games WHERE NOT EXISTS (
    SELECT 1 FROM setups WHERE game = id AND (packed IS NOT NULL OR (
        SELECT count(*) >= cursor AND count(*) = ifnull(max(number), 0) FROM moves WHERE game = id
    ))
)"""
_DROP_WHAT_LACKS_A_SHARED_ROW = (
    """DELETE FROM games WHERE id IN (
        SELECT game FROM setups WHERE course NOT NULL AND course NOT IN (SELECT digest FROM courses)
    )""",
    "DELETE FROM results WHERE board NOT IN (SELECT id FROM boards)",
)
_LOST_PLAYERS = """SELECT value, max(game), key FROM casts, json_each(casts.players)
    WHERE value NOT IN (SELECT id FROM players) GROUP BY value"""
_DROP_RESULTS_OF_NOBODY = """DELETE FROM results WHERE game IN (
    SELECT game FROM rounds WHERE player NOT IN (SELECT id FROM players)
)"""
_DROP_PLAYERS_OF_NOTHING = """DELETE FROM players WHERE id NOT IN (
    SELECT value FROM casts, json_each(casts.players) UNION SELECT player FROM rounds
)"""
_SCORE_AGAIN = (
    "INSERT INTO unscored SELECT id FROM games WHERE finished AND id NOT IN (SELECT game FROM results)"
)


@dataclass(frozen=True)
class Salvaged:
    lost: int | None  # games; None if the damaged file could not say which it had
    backup: Backup | None  # the oldest that any game came from
    from_backups: int
    to_score_again: int
    has_settings: bool  # all of them, as they were

    def __str__(self) -> str:
        when, again = self.backup and self.backup.when, counted(self.to_score_again, "game")
        if self.lost is None and when:
            games = f"The backup of {when} is in use, and later games may be missing."
        elif self.lost is None:
            games = "No backup could fill the gaps, so games may be missing."
        else:
            games = sentences(
                f"{counted(self.lost, 'game')} could not be recovered." if self.lost else "No game is lost.",
                f"{counted(self.from_backups, 'game')} went back to the backup of {when}." if when else "",
            )
        return sentences(
            games,
            f"{again} will be scored again from the moves." if self.to_score_again else "",
            "" if self.has_settings else "Some settings may need choosing again.",
        )


def salvage(database: Path, draft: Path, show_progress: ShowProgress) -> Salvaged:
    """Into `draft`. A game comes whole from the newest file that has it so."""
    with closing(connect(draft, "mode=rwc")) as fresh:
        migrate(fresh)
        header = draft.read_bytes()[:100]
        fresh.execute("BEGIN")
        with remains_of(database, draft.parent, header) as damaged:
            wanted = damaged.listed
            _copy(damaged, fresh, lambda game: True, lambda done: show_progress(0.8 * done))
        own, oldest_used = _games_in(fresh), None
        have = own

        def is_lacking(game: int) -> bool:
            return game not in have and (wanted is None or game in wanted)

        for backup in backups_in(backups_folder(database)):
            try:
                with remains_of(backup.path, draft.parent, header) as older:
                    _copy(older, fresh, is_lacking, lambda done: show_progress(0.8 + 0.2 * done))
            except (FromNewerVersion, OSError) as error:
                if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                    raise  # rather than start afresh, which would hide the backup
                continue
            before, have = have, _games_in(fresh)
            oldest_used = backup if have != before else oldest_used
            if not older.flawed:
                break
        _drop(fresh, *_DROP_WHAT_LACKS_A_SHARED_ROW)
        _make_good_the_players(fresh)
        unscored, have = fresh.execute(_SCORE_AGAIN).rowcount, _games_in(fresh)
        fresh.execute("COMMIT")
    lost = None if wanted is None else len(wanted - have)
    return Salvaged(
        lost, oldest_used, len(have - own), unscored, not {"settings", "players"} & damaged.flawed
    )


def _copy(
    source: Remains, fresh: sqlite3.Connection, wants: Callable[[int], bool], show: ShowProgress
) -> None:
    for table in SHARED:
        fresh.executemany(f"INSERT OR IGNORE {table.insert}", source.sound_rows(table))
    for done, table in enumerate(OF_EACH_GAME):
        show(done / len(OF_EACH_GAME))
        fresh.executemany(f"INSERT OR IGNORE {table.insert}", source.sound_rows(table, wants))
    # A round that has gone leaves no gap, so an index is asked how many there were.
    copied = dict(fresh.execute(ROUNDS_OF_EACH))
    for game, rounds in source.rounds_of_each:
        if wants(game) and copied.get(game, 0) < rounds:
            fresh.execute("DELETE FROM results WHERE game = ?", [game])
    _drop(fresh, _DROP_BROKEN_GAMES)
    if not set(filter(wants, source.listed or [])) <= _games_in(fresh):
        source.flawed.add("games")


def _make_good_the_players(fresh: sqlite3.Connection) -> None:
    """A lost player or cast is made again from the names in the games. One from a backup may be in none."""
    for player, game, key in fresh.execute(_LOST_PLAYERS).fetchall():
        written = next(name for name in _names_of(fresh, game) if name_key(name) == key)
        tries = chain([written], (f"{written[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2)))
        name = next(name for name in tries if not player_called(fresh, name))
        PLAYERS.put(fresh, PlayerRow(player, name_key(name), name, "{}"))
    for (game,) in fresh.execute("SELECT id FROM games WHERE id NOT IN (SELECT game FROM casts)").fetchall():
        write_cast(fresh, game, cast_for(fresh, _names_of(fresh, game), {}))
        fresh.execute("DELETE FROM results WHERE game = ?", [game])
    _drop(fresh, _DROP_RESULTS_OF_NOBODY)
    fresh.execute(_DROP_PLAYERS_OF_NOTHING)


def _names_of(fresh: sqlite3.Connection, game: int) -> list[str]:
    setup, moves = read_parts(fresh, game)
    return names_in(setup.setup, moves)


def _games_in(fresh: sqlite3.Connection) -> set[int]:
    return {game for (game,) in fresh.execute("SELECT id FROM games")}


def _drop(fresh: sqlite3.Connection, *statements: str) -> None:
    """And all that is then left without a game."""
    for statement in statements:
        fresh.execute(statement)
    for table in ("setups", "moves", "casts", "results"):
        fresh.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
    for table in ("rounds", "evidence"):
        fresh.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT game FROM results)")
