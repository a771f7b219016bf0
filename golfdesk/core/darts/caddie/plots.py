"""A green cut into plots: the squares of a grid, each cut again wherever a wall divides it."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from golfdesk.core.darts.caddie.rays import Indexes
from golfdesk.core.darts.skill import Floats

_MARGIN = 0.05  # keeps a lie off the edges, where circles' facets and rounding would matter
_OVERLAP = 4 * _MARGIN  # of squares, so that an edge which runs between two belongs to both
_CRUMB = 0.01  # of a square


class Plots:
    """They are numbered from 0, and `nowhere` comes after the last."""

    def __init__(self, surface: BaseGeometry, anchor: Floats, step: float) -> None:
        low, high = np.reshape(surface.bounds, (2, 2))
        self.step, self.corner = step, anchor - (np.ceil((anchor - low) / step) + 1) * step
        shape = np.ceil((high - self.corner) / step).astype(int) + 2  # with an empty border
        middles = self.corner + np.indices(shape).reshape(2, -1).T * step
        reach = step / 2 + _OVERLAP
        squares = shapely.box(*(middles - reach).T, *(middles + reach).T)
        shapely.prepare(surface)
        used = np.flatnonzero(shapely.intersects(surface, squares))
        squares = squares[used]
        cut = ~shapely.contains(surface, squares)
        squares[cut] = shapely.intersection(surface, squares[cut])
        parts, owners = shapely.get_parts(squares, return_index=True)
        real = shapely.area(parts) > 0
        self._areas, self._squares = parts[real], used[owners[real]]
        self._middles, self.nowhere = shapely.points(middles[self._squares]), len(self._areas)
        counts = np.bincount(self._squares, minlength=len(middles))
        self._counts = counts.reshape(shape)
        self.by_square = np.where(counts, counts.cumsum() - counts, self.nowhere).reshape(shape)  # the first
        self._shared = np.flatnonzero(counts[self._squares] > 1)
        self._shared_index = shapely.STRtree(self._areas[self._shared])

    def at(self, positions: Floats) -> Indexes:
        squares = np.rint((positions - self.corner) / self.step).astype(np.intp)
        x, y = np.clip(squares, 0, np.subtract(self._counts.shape, 1)).T
        plots: Indexes = self.by_square[x, y]
        unsure = np.flatnonzero(self._counts[x, y] > 1)
        asked, found = self._shared_index.query_nearest(shapely.points(positions[unsure]), all_matches=False)
        plots[unsure[asked]] = self._shared[found]
        return plots

    def crumbs(self) -> Indexes:
        """The very small plots in squares that have several."""
        crumbs: Indexes = self._shared[shapely.area(self._areas[self._shared]) < _CRUMB * self.step**2]
        return crumbs

    def spots_on(self, ground: BaseGeometry) -> tuple[Indexes, Floats]:
        """The plots that have some of this ground, and the spot on it nearest the middle of each's square."""
        inner = ground.buffer(-_MARGIN, join_style="mitre")
        shapely.prepare([ground, inner])
        plots = np.flatnonzero(shapely.intersects(ground, self._areas))
        areas, middles = self._areas[plots], self._middles[plots]
        spots = _nearest(inner, middles)
        astray = ~shapely.intersects(areas, spots)
        spots[astray] = _nearest(shapely.intersection(inner, areas[astray]), middles[astray])
        narrow = shapely.is_missing(spots)  # with no room for a margin
        spots[narrow] = shapely.point_on_surface(shapely.intersection(ground, areas[narrow]))
        coordinates, found = shapely.get_coordinates(spots, return_index=True)
        return plots[found], coordinates


def _nearest(areas: BaseGeometry | np.ndarray, points: np.ndarray) -> np.ndarray:
    """None where an area is empty."""
    return shapely.get_point(shapely.shortest_line(areas, points), 0)
