"""A scorecard as any game presents it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    scores: tuple[int | None, ...]  # the holes that this player has finished; None is a gap on a scorepad
    legs_won: int = 0
    left: bool = False
    big_bull: bool = False

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))


@dataclass(frozen=True)
class Scorecard:
    holes: int
    rows: tuple[Row, ...]
    hole: int | None = None  # the hole being played, from 0
    to_play: int | None = None  # the row whose turn it is
    pars: tuple[int, ...] = ()  # none in a card game
    counts_legs: bool = False

    def to_par(self, row: Row) -> str:
        """As golfers write it: E, +2, -1. Empty until the player has finished a hole."""
        if not (row.scores and self.pars):
            return ""
        over = row.total - sum(self.pars[: len(row.scores)])
        return f"{over:+}" if over else "E"


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]  # rows of the scorecard
    ranking: tuple[int, ...]  # every row, best first
    places: tuple[int, ...]  # for each of those, how many came ahead of it
    headline: str
    reason: str
