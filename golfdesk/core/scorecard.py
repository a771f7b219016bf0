"""A scorecard as any game presents it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    scores: tuple[int | None, ...]  # the holes that this player has finished; None is a gap on a scorepad
    legs_won: int = 0
    left: bool = False
    handicap: bool = False  # whichever one the game has

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))

    def notes(self, handicap: str) -> list[str]:
        """Given what the game calls its handicap."""
        return [note for note, holds in ((handicap, self.handicap), ("left", self.left)) if holds]


@dataclass(frozen=True)
class Scorecard:
    holes: int
    rows: tuple[Row, ...]
    hole: int | None = None  # the hole being played, from 0
    to_play: int | None = None  # the row whose turn it is
    pars: tuple[int, ...] = ()  # none in a card game
    counts_legs: bool = False
    so_far: tuple[int, ...] = ()  # each row's count on the hole being played, where a game keeps one

    def under_way(self, seat: int) -> int:
        """That row's count on a hole which it has begun but not finished, or else 0."""
        return self.so_far[seat] if self.so_far else 0

    def to_par(self, row: Row) -> int | None:
        """Over the holes that the player has finished, if there are any."""
        return row.total - sum(self.pars[: len(row.scores)]) if row.scores and self.pars else None


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]  # rows of the scorecard
    ranking: tuple[int, ...]  # every row, best first
    places: tuple[int, ...]  # for each of those, how many came ahead of it
    headline: str
    reason: str
    celebrated: bool = True  # false where winning was no feat
