"""Reads from their results how far a player has got: days played, tour rounds and bests."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Collection
from datetime import date, timedelta
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from golfdesk.store.database.database import Database
from golfdesk.store.database.player_ids import id_of
from golfdesk.store.database.ranking import RoundStatus, first_tries_on
from golfdesk.store.database.session_terms import OFF_ITS_DAY
from golfdesk.store.database.tables import RESULTS, ROUNDS, RoundRow
from golfdesk.store.results.leaderboards import leaderboards_in
from golfdesk.wording.names import day_of

if TYPE_CHECKING:
    from golfdesk.store.results.final_scores import Outcome

Terms = dict[str, Any]

# These are conditions on a round's game. A game has no day until someone has played in it.
_ON_THE_RECORD, _A_DAILY_TRY = "NOT off_record", "day != ''"
_OWN_ROUNDS = """INDEXED BY rounds_by_player
    WHERE player = ? AND board IN (SELECT value FROM json_each(?))
        AND (SELECT {condition} AND NOT {off_its_day} FROM games WHERE id = game)
    ORDER BY ended"""


class Played(NamedTuple):
    terms: Terms
    round: RoundRow

    @property
    def is_first_try(self) -> bool:
        return self.round.status != RoundStatus.LATER_TRY


class Achievements:
    def __init__(self, database: Database) -> None:
        self._database = database

    def days(self, name: str) -> dict[date, Played]:
        """Return their first try at each daily course, or else the first round there that they finished."""
        rounds = self._rounds(name, lambda terms: bool(day_of(terms.get("course", ""))), _A_DAILY_TRY)
        days: dict[date, Played] = {}
        for each in sorted(rounds, key=lambda each: not each.is_first_try):
            days.setdefault(day_of(each.terms["course"]) or date.min, each)
        return days

    def first_try(self, name: str, day: date) -> int | None:
        """Return the game, finished or not, in which they first threw on that day's course."""
        return self._database.read(
            lambda sql: first_tries_on(sql, day.isoformat()).get(id_of(sql, name) or -1)
        )

    def on_tour(self, name: str) -> "list[tuple[str, int, Outcome]]":
        """Return the event, game and outcome of each tour round that they played on the record."""
        rounds = self._rounds(name, lambda terms: "tour" in terms)
        return [(terms["tour"], row.game, found) for terms, row in rounds if (found := self.outcome(row))]

    def outcome(self, row: RoundRow) -> "Outcome | None":
        from golfdesk.store.results.final_scores import Outcome  # which brings every game's rules

        result = self._database.read(lambda sql: RESULTS.get(sql, row.game))
        return Outcome.read(result.outcome) if result else None

    def best(self, name: str, terms: Terms, other_than: int | None) -> RoundRow | None:
        """Return their best round that counts, or would if the tour were ranked. The earlier wins a tie."""
        rounds = (each.round for each in self._rounds(name, lambda other: other == terms))
        whole = (row for row in rounds if (row.counts or "tour" in terms) and row.game != other_than)
        return min(whole, key=lambda row: row.total, default=None)

    def _rounds(
        self, name: str, wanted: Callable[[Terms], bool], condition: str = _ON_THE_RECORD
    ) -> list[Played]:
        query = _OWN_ROUNDS.format(condition=condition, off_its_day=OFF_ITS_DAY)

        def read(sql: sqlite3.Connection) -> list[Played]:
            terms = {key: each.terms for key, each in leaderboards_in(sql).items() if wanted(each.terms)}
            rows = ROUNDS.select(sql, query, id_of(sql, name), json.dumps(list(terms)))
            return [Played(terms[row.board], row) for row in rows]

        return self._database.read(read) or []


def streak(days: Collection[date], today: date) -> int:
    """Count the days in a row up to today. A streak lasts until a whole day has been missed."""
    last = today if today in days else today - timedelta(1)
    return next(back for back in count() if last - timedelta(back) not in days)


def longest_streak(days: Collection[date]) -> int:
    # All through a run of days, each date is the same distance from its place in the list.
    return max(Counter(day.toordinal() - place for place, day in enumerate(sorted(days))).values(), default=0)
