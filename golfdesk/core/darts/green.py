"""A hole's geometry, ready for a ball to roll on."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from golfdesk.core.darts.areas import AroundPost, Disc, Flat, Ray, Span, merged, unbroken_length
from golfdesk.core.darts.course import CUP_RADIUS, TOLERANCE, Circle, Hole, Line, Point, Polygon, Shape

_QUARTER_FACETS = 32
_UNIT_CIRCLE = shapely.get_coordinates(
    shapely.Point(0, 0).buffer(1 / math.cos(math.pi / (4 * _QUARTER_FACETS)), quad_segs=_QUARTER_FACETS)
)


def polygon_of(shape: Shape) -> BaseGeometry:
    """A shape for shapely. A circle's facets lie just outside it, so circles that touch leave no gap."""
    match shape:
        case Polygon(points):
            return _enclosed_by(np.array(points))
        case Line(points, width):
            return shapely.LineString(points).buffer(width / 2, cap_style="flat", join_style="mitre")
        case Circle(centre, radius):
            return _enclosed_by(_UNIT_CIRCLE * radius + centre)


def _enclosed_by(corners: np.ndarray) -> BaseGeometry:
    return cast(BaseGeometry, shapely.polygons(corners))  # shapely.Polygon goes over them one by one


def union_of(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.disjoint_subset_union_all([polygon_of(shape) for shape in shapes])


def _area_of(shape: Shape) -> Flat | Disc:
    return Disc(shape.centre, shape.radius) if isinstance(shape, Circle) else Flat(polygon_of(shape))


def _without_slivers(geometry: BaseGeometry) -> BaseGeometry:
    """Walls set flush leave hairline gaps, which a ball rolling along the seam would enter."""
    for distance in (-TOLERANCE, TOLERANCE):
        geometry = geometry.buffer(distance, join_style="mitre", mitre_limit=1000)
    return geometry


def surface_of(hole: Hole) -> BaseGeometry:
    """The outline less the walls, with circles in facets: for drawing and for finding a way through."""
    return _without_slivers(polygon_of(hole.outline) - union_of(hole.walls))


def within_straight_walls(hole: Hole) -> BaseGeometry:
    """The green as it would be with no round wall or round edge."""
    outline = polygon_of(hole.outline)
    if isinstance(hole.outline, Circle):
        outline = outline.envelope.buffer(1, join_style="mitre")
    return _without_slivers(outline - union_of(wall for wall in hole.walls if not isinstance(wall, Circle)))


class Patches:
    """A hole's sand traps, or its boosters."""

    def __init__(self, shapes: tuple[Shape, ...]) -> None:
        self._areas = [_area_of(shape) for shape in shapes]
        self._index = shapely.STRtree([polygon_of(shape).envelope.buffer(1) for shape in shapes])

    def holding(self, point: Point) -> set[int]:
        near = self._index.query(shapely.Point(point)).tolist()
        return {index for index in near if self._areas[index].holds(point)}

    def spans_of_each(self, ray: Ray) -> dict[int, list[Span]]:
        return {index: self._areas[index].spans(ray) for index in self._index.query(ray.line).tolist()}

    def spans(self, ray: Ray) -> list[Span]:
        """With patches that overlap taken as one."""
        return merged(span for spans in self.spans_of_each(ray).values() for span in spans)


class Green:
    def __init__(self, hole: Hole) -> None:
        self.hole = hole
        self.cup = Disc(hole.cup, CUP_RADIUS)
        self.sand = Patches(hole.sand)
        self.boosters = Patches(hole.boosters)

        self.rim = (
            Disc(hole.outline.centre, hole.outline.radius) if isinstance(hole.outline, Circle) else None
        )
        # The ball is on the green when it is within every one of these.
        self._bounds: list[Flat | Disc | AroundPost] = [
            Flat(within_straight_walls(hole)),
            *([self.rim] if self.rim else []),
            *(AroundPost(Disc(wall.centre, wall.radius)) for wall in hole.walls if isinstance(wall, Circle)),
        ]

    @cached_property
    def surface(self) -> BaseGeometry:
        return surface_of(self.hole)

    def holds(self, point: Point) -> bool:
        return all(bound.holds(point) for bound in self._bounds)

    def clear_run(self, ray: Ray) -> float:
        """How far a ball can roll before a wall or the edge is in its way."""
        return min(unbroken_length(bound.spans(ray)) or 0.0 for bound in self._bounds)

    def wall_normals(self, point: Point) -> list[Point]:
        """One for each different wall face at a point."""
        distinct: list[Point] = []
        for normal in (normal for bound in self._bounds for normal in bound.normals(point)):
            if all(math.dist(normal, other) > TOLERANCE for other in distinct):
                distinct.append(normal)
        return distinct


@lru_cache(maxsize=64)
def green_of(hole: Hole) -> Green:
    return Green(hole)
