"""How far a game has got. The home screen shows this without loading any game's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from golfdesk.core.words import caption, listed

_HOLES = {"cards": "{size}-card golf, hole", "scorepad": "Scorepad, hole"}


class Progress(NamedTuple):
    """Stored as JSON under these names."""

    game: str
    names: tuple[str, ...]  # of every row of the scorecard
    hole: int = 0  # from 1
    holes: int = 0
    leg: int = 0  # from 1, where there may be several
    size: int = 0  # of a grid of cards
    left: tuple[int, ...] = ()  # rows
    winners: tuple[int, ...] = ()  # rows, once it is over
    course: str = ""

    def __str__(self) -> str:
        if self.winners:
            return headline(self.names, self.winners)
        if self.game == "competition":  # whose holes are its fixtures, and whose course is its name
            return f"{self.hole} of {self.holes} played"
        hole = f"{_HOLES.get(self.game, 'Hole').format(size=self.size)} {self.hole} of {self.holes}"
        return f"{hole}, leg {self.leg}" if self.leg else hole

    @property
    def in_full(self) -> str:
        """With what is being played."""
        names = {"darts": "Golf Darts", "cards": "Card Golf", "scorepad": "Scorepad"}
        is_named = self.game in _HOLES and not self.winners
        return caption("" if is_named else names.get(self.game, ""), self.course, str(self))

    @property
    def players(self) -> list[str]:
        return [name for row, name in enumerate(self.names) if row not in self.left]


def headline(names: Sequence[str], winners: Sequence[int]) -> str:
    if len(names) == 1:
        return "Round complete"
    if len(winners) > 2:
        return f"{len(winners)} share the win"
    who = listed(names[row] for row in winners)
    return f"{who} wins" if len(winners) == 1 else f"{who} share the win"
