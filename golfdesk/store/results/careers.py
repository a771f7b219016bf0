"""Works out one player's figures: games and wins, streaks, rivals and best rounds."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from golfdesk.store.database.player_ids import id_of, player_called
from golfdesk.store.database.ranking import RoundStatus
from golfdesk.store.results.leaderboards import Leaderboard, Round

_OWN = "own.player = :player AND own.board IN (SELECT value FROM json_each(:boards))"
_GAMES = f"SELECT count(DISTINCT game) FROM rounds AS own WHERE {_OWN}"
_PLACES = f"SELECT place FROM rounds AS own WHERE {_OWN} AND place NOT NULL ORDER BY ended"
_HOLES_IN_ONE = (
    f"SELECT ifnull(sum(aces), 0) FROM rounds AS own WHERE {_OWN} AND status != {RoundStatus.REFUSED}"
)
_RIVALS = f"""SELECT name, ahead, behind, level FROM (
        SELECT other.player AS rival, count(*) AS met, max(own.ended) AS last,
            sum(own.place < other.place) AS ahead, sum(own.place > other.place) AS behind,
            sum(own.place = other.place) AS level
        FROM rounds AS own CROSS JOIN rounds AS other USING (game, leg)
        WHERE {_OWN} AND own.place NOT NULL AND other.place NOT NULL AND other.seat != own.seat
        GROUP BY other.player
    ) JOIN players ON id = rival ORDER BY met DESC, last DESC, key"""
# SQLite takes the plain columns from the row that has the min().
_FORM = f"""SELECT board, count(*), avg(total), handicap, min(total), to_par, ended, game, leg, seat, status
    FROM rounds AS own INDEXED BY rounds_by_player WHERE {_OWN} AND counts
    GROUP BY board, handicap ORDER BY 2 DESC, ended DESC"""


@dataclass(frozen=True)
class Rivalry:
    """Counts how often a player has finished ahead of someone, behind them, and level."""

    name: str
    ahead: int
    behind: int
    level: int


@dataclass(frozen=True)
class Form:
    """Says how one player has done on one leaderboard."""

    leaderboard: Leaderboard
    rounds: int
    average: float
    best: Round


@dataclass(frozen=True)
class Career:
    games: int = 0
    won: Sequence[bool] = ()  # each game against others, oldest first
    form: Sequence[Form] = ()  # the most played first
    holes_in_one: int | None = None  # in any game of darts that is on the record, ranked or not

    @property
    def streak(self) -> int:
        """Return the length of the present run of wins, or less than 0 for a run without one."""
        return (self._runs or [0])[-1]

    @property
    def best_streak(self) -> int:
        return max([0, *self._runs])

    @property
    def _runs(self) -> list[int]:
        return [len(list(run)) * (1 if won else -1) for won, run in groupby(self.won)]


def rivalries_of(name: str, leaderboards: dict[int, Leaderboard], sql: sqlite3.Connection) -> list[Rivalry]:
    """Return everyone whom a player has met on those leaderboards, the most met first."""
    whose = {"player": id_of(sql, name), "boards": json.dumps(list(leaderboards))}
    return [Rivalry(*row) for row in sql.execute(_RIVALS, whose)]


def _form(name: str, leaderboards: dict[int, Leaderboard], row: Sequence[Any]) -> Form:
    board, rounds, average, handicap, total, to_par, ended, game, leg, seat, status = row
    best = Round(name, bool(handicap), total, to_par, ended, game, leg, seat, RoundStatus(status))
    return Form(leaderboards[board], rounds, average, best)


def career_of(name: str, leaderboards: dict[int, Leaderboard], sql: sqlite3.Connection) -> Career:
    if (player := player_called(sql, name)) is None:
        return Career()
    whose = {"player": player.id, "boards": json.dumps(list(leaderboards))}
    has_cups = any(each.game == "darts" for each in leaderboards.values())
    return Career(
        games=sql.execute(_GAMES, whose).fetchone()[0],
        won=[place == 0 for (place,) in sql.execute(_PLACES, whose)],
        form=[_form(player.name, leaderboards, row) for row in sql.execute(_FORM, whose)],
        holes_in_one=sql.execute(_HOLES_IN_ONE, whose).fetchone()[0] if has_cups else None,
    )
