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
from golfdesk.store.database import Database
from golfdesk.store.final_scores import FinalScores, Outcome
from golfdesk.store.library import Library, SavedGame
from golfdesk.store.periods import Period
from golfdesk.store.records import terms_text
from golfdesk.store.sitting import Sitting

T = TypeVar("T")
_A_REGULARS_ABSENCE = timedelta(days=90)


@dataclass(frozen=True)
class Board:
    """One set of terms under which rounds are ranked together."""

    id: int
    terms: dict[str, Any]
    version: int = 0  # from 1, in the order first played, where a course has been played in several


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
    """How one player has done on one board."""

    board: Board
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
    board: Board
    ended: float
    outcome: Outcome
    masked: bool  # a hidden name has given way to a default one, though the game's moves still hold it


class Archive:
    """It never gives a name that `hides` picks out."""

    def __init__(self, database: Database, hides: Callable[[str], bool] = lambda name: False) -> None:
        self._database, self._hides = database, hides

    def boards(self, period: Period, now: datetime) -> list[Board]:
        """Those with a round in the period, the busiest first."""
        query = """SELECT id, (
                SELECT count(*) FROM rounds WHERE board = id AND counts = 1 AND ended >= ? AND ended < ?
            ) AS played FROM boards ORDER BY played DESC, id"""
        boards = self._boards()
        return self._ask(
            query, period.span(now), lambda rows: (boards[board] for board, played in rows if played)
        )

    def board_for(self, game: AnyGame) -> Board | None:
        terms = json.loads(terms_text(game))
        return next((board for board in self._boards().values() if board.terms == terms), None)

    def leaders(self, board: Board, period: Period, now: datetime, limit: int) -> list[Round]:
        """Each player's best round, with and without a handicap. Of two that are level, the earlier leads."""
        index = "rounds_by_rank" if period is Period.ALL_TIME else "rounds_by_time"
        query = f"""SELECT player, name, handicap, total, to_par, ended, game, leg, seat
            FROM rounds INDEXED BY {index} WHERE board = ? AND counts = 1 AND ended >= ? AND ended < ?
            ORDER BY total, ended"""

        def bests(rows: Iterable[Any]) -> Iterator[Round]:
            seen = set()
            for player, name, handicap, *figures in rows:
                if (player, handicap) not in seen and not self._hides(name):
                    yield Round(name, bool(handicap), *figures)
                seen.add((player, handicap))

        return self._ask(query, [board.id, *period.span(now)], lambda rows: islice(bests(rows), limit))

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
        boards = self._boards()
        return self._ask(
            query,
            [name_key(name)],
            lambda rows: (Form(boards[board], bool(handicap), *rest) for board, handicap, *rest in rows),
        )

    def games(self, start: int, count: int, name: str = "") -> list[PastGame]:
        """Newest first: everyone's, or one player's."""
        whose = "WHERE game IN (SELECT game FROM rounds WHERE player = ?)" if name else ""
        return self._games(whose, [name_key(name)] if name else [], start, count)

    def game(self, game: int) -> PastGame | None:
        return next(iter(self._games("WHERE game = ?", [game], 0, 1)), None)

    def score_old_games(self) -> None:
        """Those that ended before final scores were stored."""

        def score(final: FinalScores | None, game: int, sql: sqlite3.Connection) -> None:
            if final:
                final.write(sql, game)
            sql.execute("DELETE FROM unscored WHERE game = ?", [game])

        query = "SELECT id, updated FROM unscored CROSS JOIN games ON game = id"
        for game, ended in self._ask(query, [], iter):
            final = None
            with suppress(Refusal):
                sitting = Sitting.resume(Library(self._database), SavedGame(game))
                if sitting.game.state.finished:
                    final = FinalScores.of(sitting.game, ended, off_record=sitting.off_record)
            self._database.write(partial(score, final, game))

    def _games(self, where: str, values: list[Any], start: int, count: int) -> list[PastGame]:
        boards = self._boards()

        def shown(rows: Iterable[Any]) -> Iterator[PastGame]:
            for game, board, ended, text in rows:
                if outcome := Outcome.read(text):
                    hidden = [(seat, name) for seat, name in enumerate(outcome.names) if self._hides(name)]
                    for seat, name in hidden:
                        outcome = outcome.renamed(name_key(name), stand_in_name(seat, outcome.names))
                    yield PastGame(game, boards[board], ended, outcome, bool(hidden))

        query = (
            f"SELECT game, board, ended, outcome FROM results {where} ORDER BY ended DESC LIMIT ? OFFSET ?"
        )
        return self._ask(query, [*values, count, start], shown)

    def _boards(self) -> dict[int, Board]:
        rows = self._ask("SELECT id, terms FROM boards ORDER BY id", [], iter)
        terms = {board: json.loads(text) for board, text in rows}
        families = {board: json.dumps(each | {"version": ""}) for board, each in terms.items()}
        sizes, boards = Counter(families.values()), {}
        so_far: Counter[str] = Counter()
        for board, family in families.items():
            so_far[family] += 1
            boards[board] = Board(board, terms[board], so_far[family] if sizes[family] > 1 else 0)
        return boards

    def _ask(self, query: str, values: Any, read: Callable[[Iterable[Any]], Iterable[T]]) -> list[T]:
        """`read` may stop early, which spares SQLite the rest."""
        return self._database.read(lambda sql: list(read(sql.execute(query, values)))) or []
