"""How a game came out, stored as it ends so that no later change to the rules can alter it."""

import sqlite3
from dataclasses import dataclass, replace
from typing import Self

import msgspec

from golfdesk.core.game import AnyGame
from golfdesk.core.names import is_default_name, name_key
from golfdesk.core.scorecard import Scorecard
from golfdesk.core.words import listed
from golfdesk.store import records


@dataclass(frozen=True)
class Outcome:
    """Stored as JSON under these names, and those of `Scorecard` and `Row`."""

    legs: tuple[Scorecard, ...]
    ranking: tuple[int, ...]  # the seats, best first
    places: tuple[int, ...]  # for each of those, how many came ahead of it
    off_record: bool = False

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            return msgspec.json.decode(text, type=cls)
        except msgspec.DecodeError:
            return None

    @property
    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.legs[-1].rows]

    @property
    def headline(self) -> str:
        winners = [self.names[seat] for seat in self.ranking[: self.places.count(0)]]
        if len(self.names) == 1:
            return f"{winners[0]} went round in {self.legs[-1].rows[0].total}"
        return f"{listed(winners)} {'won' if len(winners) == 1 else 'shared the win'}"

    def renamed(self, player: str, name: str) -> Self:
        def on(card: Scorecard) -> Scorecard:
            rows = (replace(row, name=name) if name_key(row.name) == player else row for row in card.rows)
            return replace(card, rows=tuple(rows))

        return replace(self, legs=tuple(map(on, self.legs)))


@dataclass(frozen=True)
class FinalScores:
    terms: str
    ended: float
    outcome: Outcome
    whole_rounds: set[tuple[int, int]]

    @classmethod
    def of(cls, game: AnyGame, ended: float, *, off_record: bool) -> Self:
        result = game.state.result()
        outcome = Outcome(tuple(game.state.leg_cards()), result.ranking, result.places, off_record)
        return cls(records.terms_text(game), ended, outcome, records.whole_rounds(game))

    def write(self, sql: sqlite3.Connection, game: int) -> None:
        sql.execute("INSERT OR IGNORE INTO boards (terms) VALUES (?)", [self.terms])
        [board] = sql.execute("SELECT id FROM boards WHERE terms = ?", [self.terms]).fetchone()
        sql.execute("DELETE FROM results WHERE game = ?", [game])
        sql.execute("INSERT INTO results VALUES (?, ?, ?, ?)", [game, board, self.ended, self.outcome.text])
        rounds = [
            {
                "game": game,
                "leg": leg,
                "seat": seat,
                "player": name_key(row.name),
                "name": row.name,
                "counts": (leg, seat) in self.whole_rounds and not self.outcome.off_record,
                "handicap": row.big_bull,
                "total": row.total,
                "to_par": row.total - sum(card.pars) if card.pars else None,
                "aces": row.scores.count(1) if card.pars else 0,
                "board": board,
                "ended": self.ended,
            }
            for leg, card in enumerate(self.outcome.legs)
            for seat, row in enumerate(card.rows)
            if not is_default_name(row.name)
        ]
        for values in rounds:
            sql.execute(f"INSERT INTO rounds VALUES ({', '.join(f':{key}' for key in values)})", values)
