"""How hard a hole is."""

import math
from dataclasses import dataclass

import numpy as np

from golfdesk.core.darts.board import REACH, Dart
from golfdesk.core.darts.caddie.plan import plan_for
from golfdesk.core.darts.caddie.roller import IN_SAND, SHOTS, SUNK
from golfdesk.core.darts.caddie.survey import FINEST_STEP, survey_of
from golfdesk.core.darts.course import Hole
from golfdesk.core.darts.match import MAX_STROKES
from golfdesk.core.darts.shot import Lie, ball_on_tee
from golfdesk.core.darts.skill import Level


@dataclass(frozen=True)
class Rating:
    shortest_route: tuple[Dart, ...]  # empty if none was found within the stroke limit
    expected: dict[Level, float]
    picked_up: dict[Level, float]
    grid: float  # the distance between the lies that it was solved for

    @property
    def is_rough(self) -> bool:
        return self.grid > 2 * FINEST_STEP

    @property
    def suggested_par(self) -> int:
        """What a pro would expect to score, leaning to the kind side."""
        return min(MAX_STROKES, max(len(self.shortest_route), math.ceil(self.expected[Level.PRO] - 0.25)))


def rate(hole: Hole) -> Rating:
    from_tee = {level: plan_for(hole, level, False).advise(ball_on_tee(hole), 0) for level in Level}
    return Rating(
        shortest_route(hole),
        {level: advice.expected for level, advice in from_tee.items()},
        {level: advice.picked_up for level, advice in from_tee.items()},
        survey_of(hole).step,
    )


def shortest_route(hole: Hole) -> tuple[Dart, ...]:
    """Breadth first over real positions. After the first stroke, each cell of the grid keeps one ball."""
    survey = survey_of(hole)
    positions, in_sand = np.array([hole.tee], dtype=float), np.array([ball_on_tee(hole).lie is Lie.SAND])
    routes: list[tuple[Dart, ...]] = [()]
    for stroke in range(MAX_STROKES):
        ends, lies = survey.roller.every_shot(positions, in_sand)
        ends, lies = ends.reshape(-1, 2), lies.ravel()
        if (sunk := np.flatnonzero(lies == SUNK)).size:
            # The plainest of them: the least rolling, and then a putt if one will do.
            rolled = np.array([sum(REACH[dart.ring] for dart in route) for route in routes])
            lengths = rolled + 1.01 * np.hypot(*(positions - hole.cup).T)
            best = min(
                sunk, key=lambda index: (lengths[index // len(SHOTS)], _flourish(SHOTS[index % len(SHOTS)]))
            )
            return (*routes[best // len(SHOTS)], SHOTS[best % len(SHOTS)])
        kept = np.unique(survey.states(ends, lies), return_index=True)[1] if stroke else np.arange(len(SHOTS))
        routes = [(*routes[index // len(SHOTS)], SHOTS[index % len(SHOTS)]) for index in kept]
        positions, in_sand = ends[kept], lies[kept] == IN_SAND
    return ()


def _flourish(dart: Dart) -> tuple[bool, float]:
    return not dart.is_putt, REACH[dart.ring]
