"""Putting the records right: renaming or deleting a player, a score or a game."""

import sqlite3
from dataclasses import replace

from golfdesk.core.errors import BadSetup, Refusal
from golfdesk.core.names import check_new_name, is_default_name, name_key, stand_in_name
from golfdesk.core.rivals import rival_called
from golfdesk.core.words import quoted
from golfdesk.store.database import packing
from golfdesk.store.database.casts import Cast, games_of, player_called, write_cast
from golfdesk.store.database.database import Database, Work
from golfdesk.store.database.renaming import names_in, renamed
from golfdesk.store.database.saved_games import retitled
from golfdesk.store.database.tables import GAMES, PLAYERS, RESULTS, ROUNDS, PlayerRow
from golfdesk.store.results.final_scores import Outcome
from golfdesk.store.results.leaderboards import Round


class Amendments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rename_player(self, old: str, new: str) -> None:
        """Everywhere. A name that is already in the records makes the two one player."""
        check_new_name(new)
        if is_default_name(new):
            raise BadSetup(f"{quoted(new)} is kept for players who give no name")
        if rival_called(new):
            raise BadSetup(f"{quoted(new)} is kept for a computer player")

        def work(sql: sqlite3.Connection) -> None:
            if player := player_called(sql, old):
                kept = player_called(sql, new) or player
                if kept.id != player.id:
                    _merge(sql, player, kept)
                PLAYERS.put(sql, kept._replace(key=name_key(new), name=new))

        self._amend(work)

    def delete_player(self, name: str) -> None:
        """Others' games stay whole: on their scorecards the seat takes a default name."""

        def work(sql: sqlite3.Connection) -> None:
            if player := player_called(sql, name):
                for game, cast in games_of(sql, player.id).items():
                    _make_a_guest(sql, game, cast, player.id)
                sql.execute("DELETE FROM rounds WHERE player = ?", [player.id])
                _forget(sql, player)

        self._amend(work)

    def strike_round(self, struck: Round) -> None:
        """It stays on its scorecard, but counts for nothing."""
        which = "WHERE (game, leg, seat) = (?, ?, ?)"
        self._amend(lambda sql: ROUNDS.change(sql, which, struck.game, struck.leg, struck.seat, counts=0))

    def vouch_for(self, game: int, leg: int, seat: int, *, passes: bool, is_witnessed: bool = False) -> None:
        """Staff's word on a round that was held, or that they saw played."""

        def work(sql: sqlite3.Connection) -> None:
            if (result := RESULTS.get(sql, game)) and (outcome := Outcome.read(result.outcome)):
                held = tuple(each for each in outcome.held if each != (leg, seat))
                witnessed = tuple(sorted({*outcome.witnessed, *[(leg, seat)] * is_witnessed}))
                RESULTS.put(
                    sql, result._replace(outcome=replace(outcome, held=held, witnessed=witnessed).text)
                )
                ROUNDS.change(
                    sql, "WHERE (game, leg, seat, member) = (?, ?, ?, 0)", game, leg, seat, counts=int(passes)
                )

        self._amend(work)

    def delete_game(self, game: int) -> None:
        self._amend(lambda sql: sql.execute("DELETE FROM games WHERE id = ?", [game]))

    def _amend(self, work: Work[object]) -> None:
        """Unlike a move, an amendment that cannot be written is not tried again."""
        if not self._database.did(work):
            raise Refusal("the records cannot be written just now, so nothing has changed")
        self._database.checkpoint()


def _merge(sql: sqlite3.Connection, player: PlayerRow, into: PlayerRow) -> None:
    for game, cast in games_of(sql, player.id).items():
        if into.id in cast.values():
            raise BadSetup(f"{quoted(player.name)} and {quoted(into.name)} have played in the same game")
        write_cast(sql, game, {key: into.id if each == player.id else each for key, each in cast.items()})
    ROUNDS.change(sql, "WHERE player = ?", player.id, player=into.id)
    _forget(sql, player)


def _forget(sql: sqlite3.Connection, player: PlayerRow) -> None:
    sql.execute("DELETE FROM evidence WHERE player = ?", [player.id])
    sql.execute("DELETE FROM players WHERE id = ?", [player.id])


def _make_a_guest(sql: sqlite3.Connection, game: int, cast: Cast, player: int) -> None:
    """In the text itself, so that no trace of the name is left."""
    [row], (stored, moves) = GAMES.select(sql, "WHERE id = ?", game), packing.read_parts(sql, game)
    [key], names = (key for key, each in cast.items() if each == player), names_in(stored.setup, moves)
    new_names = {key: stand_in_name(list(map(name_key, names)).index(key), names)}
    GAMES.put(sql, retitled(sql, row, new_names))
    setup, moves = renamed(stored.setup, moves, new_names)
    packing.write_whole(sql, stored._replace(setup=setup), moves, finished=bool(row.finished))
    write_cast(sql, game, {other: each for other, each in cast.items() if other != key})
    if (result := RESULTS.get(sql, game)) and (outcome := Outcome.read(result.outcome)):
        RESULTS.put(sql, result._replace(outcome=outcome.renamed(new_names).text))
