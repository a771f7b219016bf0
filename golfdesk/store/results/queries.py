"""Questions about finished games: the leaderboards, the players' figures and the games themselves."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from golfdesk.core.errors import Refusal
from golfdesk.core.game import AnyGame
from golfdesk.core.names import name_key, stand_in_name
from golfdesk.store.database.database import Database
from golfdesk.store.database.saved_games import SavedGame, SavedGames
from golfdesk.store.database.tables import LEADERBOARDS, RESULTS, ROUNDS, ResultRow, Row, Table
from golfdesk.store.formats.game_format import RANKED
from golfdesk.store.formats.records import read_saved, terms_of
from golfdesk.store.results.final_scores import FinalScores, Outcome
from golfdesk.store.results.honours import Honour, honours_of
from golfdesk.store.results.periods import Period

T = TypeVar("T")
_A_REGULARS_ABSENCE = timedelta(days=90)


@dataclass(frozen=True)
class Leaderboard:
    """One set of terms under which rounds are ranked together."""

    id: int
    terms: dict[str, Any]
    version: int = 0  # from 1, in the order first played, where a course has been played in several

    @property
    def game(self) -> str:
        return str(self.terms["game"])

    @property
    def is_ranked(self) -> bool:
        return bool(self.terms.get(RANKED, True))


@dataclass(frozen=True)
class Round:
    name: str
    handicap: bool
    total: int
    to_par: int | None
    ended: float
    game: int
    leg: int
    seat: int


@dataclass(frozen=True)
class Person:
    name: str
    last_played: float
    rounds: int


@dataclass(frozen=True)
class Form:
    """How one player has done on one leaderboard."""

    leaderboard: Leaderboard
    handicap: bool
    rounds: int
    average: float
    average_to_par: float | None
    best: int
    best_to_par: int | None
    aces: int


@dataclass(frozen=True)
class PastGame:
    id: int
    leaderboard: Leaderboard
    ended: float
    outcome: Outcome
    masked: bool  # a hidden name has given way to a default one, though the game's moves still hold it


class Results:
    """It never gives a name that `hides` picks out."""

    def __init__(self, database: Database, hides: Callable[[str], bool] = lambda name: False) -> None:
        self._database, self._hides = database, hides

    def leaderboards(self, period: Period, now: datetime) -> list[Leaderboard]:
        """Those with a round in the period, the busiest first."""
        query = """SELECT id, (
                SELECT count(*) FROM rounds WHERE board = id AND counts = 1 AND ended >= ? AND ended < ?
            ) AS played FROM boards ORDER BY played DESC, id"""
        leaderboards = self._leaderboards()
        return self._ask(
            query,
            period.span(now),
            lambda rows: (leaderboards[leaderboard] for leaderboard, played in rows if played),
        )

    def leaderboard_for(self, game: AnyGame) -> Leaderboard | None:
        terms = terms_of(game)
        return next(
            (leaderboard for leaderboard in self._leaderboards().values() if leaderboard.terms == terms), None
        )

    def leaders(self, leaderboard: Leaderboard, period: Period, now: datetime, limit: int) -> list[Round]:
        """Each player's best round, with and without a handicap. Of two that are level, the earlier leads."""
        index = "rounds_by_rank" if period is Period.ALL_TIME else "rounds_by_time"
        clause = f"""INDEXED BY {index} WHERE board = ? AND counts = 1 AND ended >= ? AND ended < ?
            ORDER BY total, ended"""

        def bests(sql: sqlite3.Connection) -> Iterator[Round]:
            seen = set()
            for row in ROUNDS.select(sql, clause, leaderboard.id, *period.span(now)):
                if (row.player, row.handicap) not in seen and not self._hides(row.name):
                    yield Round(row.name, bool(row.handicap), row.total, row.to_par, row.ended, *row[:3])
                seen.add((row.player, row.handicap))

        return self._database.read(lambda sql: list(islice(bests(sql), limit))) or []

    def honours(self, game: int) -> list[Honour]:
        return self._database.read(partial(honours_of, game)) or []

    def people(self) -> list[Person]:
        """Everyone who has given a name, the latest to play first."""
        query = """SELECT name, last, rounds FROM (
                SELECT game, leg, seat, max(ended) AS last, sum(counts) AS rounds
                FROM rounds GROUP BY player
            ) JOIN rounds USING (game, leg, seat) ORDER BY last DESC, seat"""
        return self._ask(query, [], lambda rows: (Person(*row) for row in rows if not self._hides(row[0])))

    def regulars(self, now: datetime) -> list[str]:
        """Those who have played lately, by how often."""
        query = """SELECT name, max(results.ended) FROM results CROSS JOIN rounds USING (game)
            WHERE results.ended > ? AND counts GROUP BY player ORDER BY count(*) DESC, 2 DESC"""
        since = (now - _A_REGULARS_ABSENCE).timestamp()
        return self._ask(query, [since], lambda rows: (name for name, _ in rows if not self._hides(name)))

    def form(self, name: str) -> list[Form]:
        """The most played first."""
        query = """SELECT board, handicap, count(*), avg(total), avg(to_par), min(total), min(to_par),
            sum(aces) FROM rounds INDEXED BY rounds_by_player WHERE player = ? AND counts
            GROUP BY board, handicap ORDER BY 3 DESC, max(ended) DESC"""
        leaderboards = self._leaderboards()
        return self._ask(
            query,
            [name_key(name)],
            lambda rows: (
                Form(leaderboards[leaderboard], bool(handicap), *rest)
                for leaderboard, handicap, *rest in rows
            ),
        )

    def games(self, start: int, count: int, name: str = "") -> list[PastGame]:
        """Newest first: everyone's, or one player's."""
        whose = "WHERE game IN (SELECT game FROM rounds WHERE player = ?)" if name else ""
        return self._games(whose, [name_key(name)] if name else [], start, count)

    def game(self, game: int) -> PastGame | None:
        return next(iter(self._games("WHERE game = ?", [game], 0, 1)), None)

    def replay(self, game: int) -> AnyGame:
        """Raises Refusal if its moves cannot be read."""
        SavedGames(self._database).load(saved := SavedGame(game))
        return read_saved(saved.setup, saved.moves, saved.cursor)

    def score_old_games(self) -> None:
        """Those that ended before final scores were stored, or whose scores were damaged."""

        def score(final: FinalScores | None, game: int, sql: sqlite3.Connection) -> None:
            if final:
                final.write(sql, game)
            sql.execute("DELETE FROM unscored WHERE game = ?", [game])

        for (game,) in self._ask("SELECT game FROM unscored", [], iter):
            with suppress(Refusal):
                SavedGames(self._database).load(row := SavedGame(game))
                final = FinalScores.of_saved(row.setup, row.moves, row.cursor, row.updated, row.off_record)
                self._database.write(partial(score, final, game))

    def _games(self, where: str, values: list[Any], start: int, count: int) -> list[PastGame]:
        leaderboards = self._leaderboards()

        def shown(rows: Iterable[ResultRow]) -> Iterator[PastGame]:
            for game, leaderboard, ended, text in rows:
                if outcome := Outcome.read(text):
                    hidden = [(seat, name) for seat, name in enumerate(outcome.names) if self._hides(name)]
                    for seat, name in hidden:
                        outcome = outcome.renamed(name_key(name), stand_in_name(seat, outcome.names))
                    yield PastGame(game, leaderboards[leaderboard], ended, outcome, bool(hidden))

        clause = f"{where} ORDER BY ended DESC LIMIT ? OFFSET ?"
        return list(shown(self._rows(RESULTS, clause, *values, count, start)))

    def _rows(self, table: Table[Row], clause: str, *values: Any) -> list[Row]:
        return self._database.read(lambda sql: list(table.select(sql, clause, *values))) or []

    def _leaderboards(self) -> dict[int, Leaderboard]:
        terms = {row.id: json.loads(row.terms) for row in self._rows(LEADERBOARDS, "ORDER BY id")}
        families = {leaderboard: json.dumps(each | {"version": ""}) for leaderboard, each in terms.items()}
        sizes, leaderboards = Counter(families.values()), {}
        so_far: Counter[str] = Counter()
        for leaderboard, family in families.items():
            so_far[family] += 1
            leaderboards[leaderboard] = Leaderboard(
                leaderboard, terms[leaderboard], so_far[family] if sizes[family] > 1 else 0
            )
        return leaderboards

    def _ask(self, query: str, values: Any, read: Callable[[Iterable[Any]], Iterable[T]]) -> list[T]:
        return self._database.read(lambda sql: list(read(sql.execute(query, values)))) or []
