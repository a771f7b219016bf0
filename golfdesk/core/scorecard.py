"""A scorecard as any game presents it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    scores: tuple[int, ...]  # the holes that this player has finished
    legs_won: int = 0
    left: bool = False

    @property
    def total(self) -> int:
        return sum(self.scores)


@dataclass(frozen=True)
class Scorecard:
    pars: tuple[int, ...]
    rows: tuple[Row, ...]
    counts_legs: bool
    hole: int | None  # the hole being played, from 0
    to_play: int | None  # the row whose turn it is

    def to_par(self, row: Row) -> str:
        """As golfers write it: E, +2, -1. Empty until the player has finished a hole."""
        if not row.scores:
            return ""
        over = row.total - sum(self.pars[: len(row.scores)])
        return f"{over:+}" if over else "E"


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]  # rows of the scorecard
    ranking: tuple[int, ...]  # every row, best first
    headline: str
    reason: str
