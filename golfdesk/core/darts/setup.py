"""Holds the choices with which a match begins, and refuses any that make no game."""

from dataclasses import dataclass, replace

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course, Hole
from golfdesk.core.darts.picks import Pick, pick_of
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.ties import Ties
from golfdesk.core.errors import BadSetup
from golfdesk.core.messages import message
from golfdesk.core.names import MAX_PLAYERS, check_names

MAX_BEST_OF = 21


@dataclass(frozen=True)
class Setup:
    players: tuple[Player, ...]
    course: Course
    holes: int
    best_of: int = 1
    on_screen: Difficulty | None = None  # None with a real board
    picked: tuple[int, ...] = ()  # the holes' numbers on the course, if they are not simply the first few
    handicap: bool = False  # whether strokes come from the players' skill, a latecomer's too
    tour: str = ""  # the key of the event that this is
    ties: Ties = Ties.COUNTBACK

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            raise BadSetup(
                message(
                    "a game takes 1 to {most} players, not {given}", most=MAX_PLAYERS, given=len(self.players)
                )
            )
        self._check_picked()
        if not 1 <= self.holes <= len(self.course.holes):
            raise BadSetup(
                message(
                    "holes must be 1 to {most} on this course, not {given}",
                    most=len(self.course.holes),
                    given=self.holes,
                )
            )
        if self.best_of % 2 == 0 or not 1 <= self.best_of <= MAX_BEST_OF:
            raise BadSetup(
                message(
                    "best_of must be an odd number from 1 to {most}, not {given}",
                    most=MAX_BEST_OF,
                    given=self.best_of,
                )
            )
        if self.ties is Ties.SHARED and self.best_of > 1:
            raise BadSetup(
                message(
                    "ties can be shared only in a game of one leg, and this is the best of {legs}",
                    legs=self.best_of,
                )
            )
        for player in self.players:
            player.check(self.holes)
        check_names([name for player in self.players for name in player.everyone])

    def _check_picked(self) -> None:
        length = len(self.course.holes)
        for place, number in enumerate(self.picked):
            if not 1 <= number <= length:
                raise BadSetup(
                    message(
                        "picked holes must be 1 to {most} on this course, not {given}",
                        most=length,
                        given=number,
                    )
                )
            if number in self.picked[:place]:
                raise BadSetup(message("hole {hole} is picked twice", hole=number))
        if self.picked and len(self.picked) != self.holes:
            raise BadSetup(
                message(
                    "holes is {holes}, but picked lists {picked}", holes=self.holes, picked=len(self.picked)
                )
            )

    @property
    def played(self) -> tuple[Hole, ...]:
        """Return the holes of a leg, in order."""
        if self.picked:
            return tuple(self.course.holes[number - 1] for number in self.picked)
        return self.course.holes[: self.holes]

    @property
    def pick(self) -> Pick | None:
        return pick_of(self.picked, len(self.course.holes))

    def moved_to(self, course: Course) -> "Setup":
        """Return this setup on another course, with strokes still to be worked out.

        A whole round stays whole, and picked holes stay if the new course has them.
        """
        if course == self.course:
            return self
        length = len(course.holes)
        was_whole = self.holes == len(self.course.holes) and not self.picked
        picked = self.picked if max(self.picked, default=0) <= length else ()
        players = tuple(replace(player, given=None) for player in self.players)
        holes = length if was_whole else min(self.holes, length)
        return replace(self, players=players, course=course, holes=holes, picked=picked)

    @property
    def legs_to_win(self) -> int:
        return self.best_of // 2 + 1
