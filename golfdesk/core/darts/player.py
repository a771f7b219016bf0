"""Whoever has a ball and a row of the scorecard: one player, or a team."""

from dataclasses import dataclass

from golfdesk.core.darts.board import OUTER_BULL, Dart, Ring
from golfdesk.core.darts.skill import Level
from golfdesk.core.errors import BadSetup
from golfdesk.core.looks import NO_LOOK, Look
from golfdesk.core.names import check_names
from golfdesk.core.teams import TEAM_SIZES
from golfdesk.core.words import counted, quoted

MOST_GIVEN = 6  # strokes on one hole
Strokes = tuple[int, ...]  # given on each hole of a round


@dataclass(frozen=True)
class Player:
    name: str
    big_bull: bool = False
    level: Level = Level.PUB
    computer: bool = False
    learned: float | None = None  # a sigma, which outranks the level
    given: Strokes | None = None  # None until it is worked out, or in a game without
    members: tuple["Player", ...] = ()  # of a team, in the order that they throw
    look: Look = NO_LOOK

    @property
    def sigma(self) -> float:
        """Which the caddie and the strokes allow for, and the computer throws at."""
        return self.learned or self.level.sigma

    @property
    def is_learning(self) -> bool:
        """Whether their sigma follows their results. A computer's is only set."""
        return bool(self.learned) and not self.computer

    @property
    def throwers(self) -> tuple["Player", ...]:
        return self.members or (self,)

    @property
    def everyone(self) -> list[str]:
        return [self.name, *(member.name for member in self.members)]

    def counts_as(self, dart: Dart) -> Dart:
        return OUTER_BULL if self.big_bull and dart.ring is Ring.INNER_SINGLE else dart

    def check(self, holes: int) -> None:
        if self.members and len(self.members) not in TEAM_SIZES:
            raise BadSetup(
                f"{quoted(self.name)} has {counted(len(self.members), 'member')}, "
                f"but a team takes {TEAM_SIZES[0]} to {TEAM_SIZES[-1]}"
            )
        try:
            check_names([member.name for member in self.members])
        except BadSetup as fault:
            raise BadSetup(f"among the members of {quoted(self.name)}, {fault}") from None
        if self.given is not None:
            check_strokes(self.given, holes, f"the strokes of {quoted(self.name)}")


def check_strokes(strokes: Strokes, holes: int, whose: str) -> None:
    if len(strokes) != holes:
        raise BadSetup(f"{whose} are for {counted(len(strokes), 'hole')}, but the game has {holes}")
    for number, given in enumerate(strokes, 1):
        if not 0 <= given <= MOST_GIVEN:
            raise BadSetup(f"{whose} must be 0 to {MOST_GIVEN} a hole, not {given} on hole {number}")
