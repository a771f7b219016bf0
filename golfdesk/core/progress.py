"""Tells how far a game has got. The home screen shows this without loading any game's rules."""

from typing import NamedTuple


class Progress(NamedTuple):
    """Says how far one game has got. It is stored as JSON, under the names of these fields.

    For a competition the holes are its fixtures, less any void or annulled, and the course is its name.
    """

    game: str
    names: tuple[str, ...]  # of every row of the scorecard
    hole: int = 0  # from 1
    holes: int = 0
    leg: int = 0  # from 1, where there may be several
    size: int = 0  # of a grid of cards
    left: tuple[int, ...] = ()  # rows
    winners: tuple[int, ...] = ()  # rows, once it is over
    course: str = ""
    tour: str = ""  # the key of the event, if it is one
    set_aside: tuple[int, ...] = ()  # a competition's unfinished stored games that no longer decide anything
    extra_hole: int = 0  # of a play-off under way, from 1

    @property
    def players(self) -> list[str]:
        return [name for row, name in enumerate(self.names) if row not in self.left]

    @property
    def has_fixtures_left(self) -> bool:
        """True of a competition that is still going."""
        return self.hole < self.holes
