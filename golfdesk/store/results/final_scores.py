"""How a game came out, stored as it ends so that no later change to the rules can alter it."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import msgspec

from golfdesk.core.errors import Refusal
from golfdesk.core.game import AnyGame
from golfdesk.core.names import is_default_name, name_key
from golfdesk.core.scorecard import Row, Scorecard
from golfdesk.store.database.casts import Cast, read_cast
from golfdesk.store.database.renaming import NewNames, new_name
from golfdesk.store.database.tables import LEADERBOARDS, RESULTS, ROUNDS, LeaderboardRow, ResultRow, RoundRow
from golfdesk.store.formats import records

_RENAMED = ('"handicap":', '"big_bull":')  # a key, and how it is stored; within a name its quotes are escaped
_ADDITIONS = ("by_board", "is_practice", "held", "witnessed")
# On the same course, finished or not. A game's id is about the second at which it began, so this is a week.
_TRIED_BEFORE = """SELECT value FROM setups JOIN games ON games.id = game
        JOIN casts USING (game), json_each(players)
    WHERE game BETWEEN :game - 604800 AND :game - 1
        AND (finished OR EXISTS (SELECT 1 FROM moves WHERE moves.game = setups.game))
        AND course = (SELECT course FROM setups WHERE game = :game)"""


@dataclass(frozen=True)
class Outcome:
    """Stored as JSON under these names, and those of `Scorecard` and `Row`, but for `_RENAMED`."""

    legs: tuple[Scorecard, ...]
    ranking: tuple[int, ...]  # the seats, best first
    places: tuple[int, ...]  # for each of those, how many came ahead of it
    off_record: bool = False
    celebrated: bool = True
    by_board: tuple[tuple[int, int], ...] = ()  # the leg and seat of each round that a dartboard scored
    # At a kiosk.
    is_practice: bool = False  # one person played it with nobody looking on
    held: tuple[tuple[int, int], ...] = ()  # rounds that wait for staff
    witnessed: tuple[tuple[int, int], ...] = ()  # rounds that staff have vouched for

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            return msgspec.json.decode(text.replace(_RENAMED[1], _RENAMED[0]), type=cls)
        except msgspec.DecodeError:
            return None

    @property
    def text(self) -> str:
        """A row leaves out the additions that it has no use for."""
        plain = {
            key: value for key, value in msgspec.to_builtins(self).items() if value or key not in _ADDITIONS
        }
        for row in (row for card in plain["legs"] for row in card["rows"]):
            for key in ("given", "members", "look"):
                if not any(row.get(key, ())):
                    row.pop(key, None)
        return msgspec.json.encode(plain).decode().replace(*_RENAMED)

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.legs[-1].rows]

    def is_witnessed(self, leg: int, seat: int) -> bool:
        return (leg, seat) in (*self.witnessed, *self.by_board)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[: self.places.count(0)]

    def renamed(self, new_names: NewNames) -> Self:
        def of(row: Row) -> Row:
            name, *members = (new_name(name, new_names) for name in (row.name, *row.members))
            return replace(row, name=name, members=tuple(members))

        def on(card: Scorecard) -> Scorecard:
            return replace(card, rows=tuple(map(of, card.rows)))

        return replace(self, legs=tuple(map(on, self.legs)))


@dataclass(frozen=True)
class FinalScores:
    terms: str
    ended: float
    outcome: Outcome
    whole_rounds: set[tuple[int, int]]
    has_one_try: bool = False
    computers: frozenset[int] = frozenset()  # the seats that it had from the start, whatever their names

    @classmethod
    def of(cls, game: AnyGame, ended: float, *, off_record: bool) -> Self:
        result, form = game.state.result(), records.FORMATS[game.start.kind]
        legs, by_board = tuple(game.state.leg_cards()), tuple(sorted(form.rounds_by_board(game)))
        outcome = Outcome(legs, result.ranking, result.places, off_record, result.celebrated, by_board)
        terms = json.dumps(records.terms_of(game), sort_keys=True)
        has_one_try, computers = form.has_one_try(game.start.setup), frozenset(form.computers(game.start))
        return cls(terms, ended, outcome, records.whole_rounds(game), has_one_try, computers)

    @classmethod
    def of_saved(
        cls, setup: str, moves: list[str], cursor: int, ended: float, off_record: bool
    ) -> Self | None:
        """None if it is not over, or cannot be read."""
        with suppress(Refusal):
            game = records.read_saved(setup, moves, cursor)
            if game.state.finished and records.FORMATS[game.start.kind].has_scores:
                return cls.of(game, ended, off_record=off_record)
        return None

    def vetted(self, game: AnyGame) -> Self:
        """For a game played in public."""
        card, form = self.outcome.legs[-1], records.FORMATS[game.start.kind]
        stayed = [(seat, row) for seat, row in enumerate(card.rows) if 2 * len(row.scores) >= card.holes]
        if card.pars and sum(len(row.members) or seat not in self.computers for seat, row in stayed) < 2:
            return replace(self, outcome=replace(self.outcome, is_practice=True))
        held = tuple(sorted(form.unlikely_rounds(game) & self.counting - set(self.outcome.by_board)))
        return replace(self, outcome=replace(self.outcome, held=held))

    def write(self, sql: sqlite3.Connection, game: int) -> None:
        """Its names must be those in the stored text of the game."""
        if (leaderboard := next(LEADERBOARDS.select(sql, "WHERE terms = ?", self.terms), None)) is None:
            LEADERBOARDS.put(sql, leaderboard := LeaderboardRow(LEADERBOARDS.next_id(sql), self.terms))
        sql.execute("DELETE FROM results WHERE game = ?", [game])
        RESULTS.put(sql, ResultRow(game, leaderboard.id, self.ended, self.outcome.text))
        rounds = self._rounds(read_cast(sql, game), game, leaderboard.id)
        if self.has_one_try:
            tried = {player for (player,) in sql.execute(_TRIED_BEFORE, {"game": game})}
            rounds = [row._replace(counts=0) if row.leg or row.player in tried else row for row in rounds]
        ROUNDS.put(sql, *rounds)

    @property
    def counting(self) -> set[tuple[int, int]]:
        """The leg and seat of each round that goes on the leaderboard."""
        names = self.outcome.names
        is_ranked = not (self.outcome.off_record or self.outcome.is_practice)
        whole = self.whole_rounds - set(self.outcome.held) if is_ranked else set()
        return {(leg, seat) for leg, seat in whole if not is_default_name(names[seat])}

    def _rounds(self, cast: Cast, game: int, leaderboard: int) -> list[RoundRow]:
        outcome, counting = self.outcome, self.counting
        places = dict(zip(outcome.ranking, outcome.places, strict=True)) if len(outcome.ranking) > 1 else {}
        return [
            RoundRow(
                game,
                leg,
                seat,
                member,
                player=cast[name_key(name)],
                counts=(leg, seat) in counting and not member,
                handicap=row.handicap,
                total=row.total,
                to_par=row.total - sum(card.pars) if card.pars else None,
                aces=row.scores.count(1) if card.pars else 0,
                board=leaderboard,
                ended=self.ended,
                place=places.get(seat) if card is outcome.legs[-1] else None,
            )
            for leg, card in enumerate(outcome.legs)
            for seat, row in enumerate(card.rows)
            for member, name in enumerate((row.name, *row.members))
            if not is_default_name(name) and (row.members or seat not in self.computers)
        ]
