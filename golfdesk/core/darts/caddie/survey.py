"""A hole as a finite game: a grid of lies, and where each shot leads from each."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from golfdesk.core.darts.board import REACH
from golfdesk.core.darts.caddie.rays import Indexes
from golfdesk.core.darts.caddie.roller import IN_SAND, ON_GREEN, SUNK, Roller
from golfdesk.core.darts.course import CUP_RADIUS, Circle, Hole, Point
from golfdesk.core.darts.green import polygon_of, surface_of, union_of
from golfdesk.core.darts.match import MAX_STROKES
from golfdesk.core.darts.shot import BOOST
from golfdesk.core.darts.skill import Floats

FINEST_STEP = 10.0
_MOST_LIES = 3_200
_FEWEST_LIES = 60
_MOST_WORK = 190_000  # lies times edges
_MOST_CELLS = 40_000
_MARGIN = 0.05  # keeps a lie off the edges, where circles' facets and rounding would matter


@dataclass(frozen=True, eq=False)
class Chart:
    values: Floats  # by x, then y; nan where there is no lie
    corner: Point  # where the first is
    step: float


class Survey:
    """States are the grid's lies, then `sunk`, then `lost` for a ball that is near none of them."""

    def __init__(self, hole: Hole) -> None:
        self.roller, surface = Roller(hole), surface_of(hole) & _within_range(hole)
        bounds = np.reshape(surface.bounds, (2, 2))
        affordable = np.clip(_MOST_WORK / self.roller.size, _FEWEST_LIES, _MOST_LIES)
        cell = max(surface.area / affordable, np.prod(bounds[1] - bounds[0]) / _MOST_CELLS)
        self.step = max(FINEST_STEP, math.sqrt(cell), float(surface.length / affordable / 2))
        # The cup lies between grid lines. On one, whole rows of lies would just drop, flattering the score.
        anchor = np.add(hole.cup, self.step / 2)
        self._corner = anchor - (np.ceil((anchor - bounds[0]) / self.step) + 1) * self.step
        shape = np.ceil((bounds[1] - self._corner) / self.step).astype(int) + 2  # with an empty border
        cells = shapely.points(self._corner + np.moveaxis(np.indices(shape), 0, -1) * self.step)

        sand = union_of(hole.sand)
        playable = surface - polygon_of(Circle(hole.cup, CUP_RADIUS))
        self._states = np.full((2, *shape), -1)
        positions, lies = np.empty((0, 2)), np.empty(0)
        for lie, ground in ((ON_GREEN, playable - sand), (IN_SAND, playable & sand)):
            area = ground.buffer(-_MARGIN, join_style="mitre")
            shapely.prepare(area)
            near = shapely.dwithin(area, cells, self.step * 0.72)
            self._states[lie][near] = len(lies) + np.arange(near.sum())
            closest = shapely.get_coordinates(shapely.shortest_line(area, cells[near]))[::2]
            positions, lies = np.vstack([positions, closest]), np.append(lies, [lie] * len(closest))
        self.sunk, self.lost = len(lies), len(lies) + 1
        self._states[self._states < 0] = self.lost
        self.next_states = self.states(*self.roller.every_shot(positions, lies == IN_SAND)).astype(np.int32)

    def states(self, positions: Floats, lies: Indexes) -> Indexes:
        cells = np.rint((positions - self._corner) / self.step).astype(np.intp)
        x, y = np.moveaxis(np.clip(cells, 0, np.subtract(self._states.shape[1:], 1)), -1, 0)
        return np.where(lies == SUNK, self.sunk, self._states[np.minimum(lies, IN_SAND), x, y])

    def chart(self, by_state: np.ndarray) -> Chart:
        states = self._states.min(axis=0)  # the green's, where a cell has sand too
        values = np.where(states == self.lost, np.nan, by_state[states])
        return Chart(values, (float(self._corner[0]), float(self._corner[1])), self.step)


def _within_range(hole: Hole) -> BaseGeometry:
    """The ellipse outside which a ball could not get from tee to cup in the strokes allowed."""
    apart = math.dist(hole.tee, hole.cup)
    longest = MAX_STROKES * (max(REACH.values()) + BOOST * len(hole.boosters)) + 2 * CUP_RADIUS
    length = max(longest, apart + 2 * CUP_RADIUS)
    ellipse = affinity.scale(shapely.Point(0, 0).buffer(0.505), length, math.sqrt(length**2 - apart**2))
    (x, y), middle = np.subtract(hole.cup, hole.tee), np.add(hole.tee, hole.cup) / 2
    return affinity.translate(affinity.rotate(ellipse, math.atan2(y, x), use_radians=True), *middle)


@lru_cache(maxsize=18)
def survey_of(hole: Hole) -> Survey:
    return Survey(hole)
