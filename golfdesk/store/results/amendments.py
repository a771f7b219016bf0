"""Puts the results right, by renaming or deleting a player, or judging a round, or deleting a game."""

import sqlite3
from collections.abc import Callable
from functools import partial

from golfdesk.core.errors import BadSetup, Refusal
from golfdesk.core.names import check_new_name, is_default_name
from golfdesk.core.rivals import rival_called
from golfdesk.core.words import quoted
from golfdesk.store.database.database import Database, Work
from golfdesk.store.database.player_ids import games_of, named, player_called
from golfdesk.store.database.ranking import Verdict, decide, rank_again
from golfdesk.store.database.reseating import give_seat, make_a_guest
from golfdesk.store.database.saved_games import SavedGames, delete_game
from golfdesk.store.database.tables import PLAYERS, RESULTS, ROUNDS, PlayerRow
from golfdesk.store.results.final_scores import Outcome
from golfdesk.store.results.leaderboards import Round
from golfdesk.store.results.profiles import joined_profile
from golfdesk.wording.language import tr


class Amendments:
    """Each method raises Refusal, and changes nothing, if the database cannot be written."""

    def __init__(
        self, database: Database, replace_name: Callable[[str, str], None] = lambda old, new: None
    ) -> None:
        """`replace_name` is for the settings that hold names. A deleted player's new name is empty."""
        self._database, self._replace_name = database, replace_name

    def rename_player(self, old: str, new: str) -> None:
        """Rename a player everywhere. Taking the name of another makes the two one player.

        Raises BadSetup if the name is unfit, or the two have played in the same game.
        """
        check_new_name(new)
        if is_default_name(new):
            raise BadSetup(tr("{name} is kept for players who give no name", name=quoted(new)))
        if rival_called(new):
            raise BadSetup(tr("{name} is kept for a computer player", name=quoted(new)))

        def work(sql: sqlite3.Connection) -> None:
            if player := player_called(sql, old):
                kept = player_called(sql, new) or player
                if kept.id != player.id:
                    _merge(sql, player, kept)
                PLAYERS.put(sql, named(kept.id, new, joined_profile(kept, player)))

        self._amend(work)
        self._replace_name(old, new)

    def delete_player(self, name: str) -> None:
        """Delete a player. Others' games stay whole: on their scorecards the seat takes a default name."""

        def work(sql: sqlite3.Connection) -> None:
            if player := player_called(sql, name):
                for game in games_of(sql, player.id):
                    new_names = make_a_guest(sql, game, player.id)
                    if (result := RESULTS.get(sql, game)) and (outcome := Outcome.read(result.outcome)):
                        RESULTS.put(sql, result._replace(outcome=outcome.renamed(new_names).text))
                sql.execute("DELETE FROM rounds WHERE player = ?", [player.id])
                _forget(sql, player)

        self._amend(work)
        self._replace_name(name, "")

    def decide(self, played: Round, verdict: Verdict) -> None:
        """Store staff's word on a round. One that is refused stays on its scorecard."""
        self._amend(lambda sql: decide(sql, played.game, played.leg, played.seat, verdict))

    def delete_game(self, game: int) -> None:
        self._amend(partial(delete_game, game))

    def _amend(self, work: Work[object]) -> None:
        """Save any games that are only in memory, which would undo the work later, and then do the work."""
        self._database.catch_up()
        if SavedGames(self._database).unsaved or not self._database.did(work):
            raise Refusal(tr("the records cannot be written just now, so nothing has changed"))
        self._database.checkpoint()


def _merge(sql: sqlite3.Connection, player: PlayerRow, into: PlayerRow) -> None:
    games = games_of(sql, player.id)
    if any(into.id in player_ids.values() for player_ids in games.values()):
        raise BadSetup(
            tr(
                "{name} and {other} have been in the same game or competition",
                name=quoted(player.name),
                other=quoted(into.name),
            )
        )
    changed = [give_seat(sql, game, player.id, into.id) for game in games]
    ROUNDS.change(sql, "WHERE player = ?", player.id, player=into.id)  # with those that no game lists
    rank_again(sql, (game for game in changed if game.day))
    _forget(sql, player)


def _forget(sql: sqlite3.Connection, player: PlayerRow) -> None:
    sql.execute("DELETE FROM evidence WHERE player = ?", [player.id])
    sql.execute("DELETE FROM players WHERE id = ?", [player.id])
