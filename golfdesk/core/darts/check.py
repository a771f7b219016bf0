"""What makes a hole unplayable."""

import math
from collections.abc import Iterator

import shapely

from golfdesk.core.darts.course import CUP_RADIUS, TOLERANCE, Circle, Hole, Line, Point, Polygon, Shape
from golfdesk.core.darts.green import green_of, polygon_of


def shape_fault(shape: Shape) -> str | None:
    match shape:
        case Circle(radius=radius) if radius <= TOLERANCE:
            return "has no area: its radius must be above 0"
        case Line(width=width) if width <= TOLERANCE:
            return "has no area: its width must be above 0"
        case Line(points) if len(set(points)) < 2:
            return "has no area: a line needs two different points"
        case Line(points) if not shapely.LineString(points).is_simple:
            return "crosses itself"
        case Polygon(points) if len(set(points)) < 3:
            return "has no area: a polygon needs three different points"
        case Polygon(points) if shapely.MultiPoint(points).convex_hull.area <= TOLERANCE:
            return "has no area: its points are in one line"
        case Polygon(points) if not shapely.Polygon(points).is_valid:
            return "crosses itself"
    return "has no area" if polygon_of(shape).area <= TOLERANCE else None


def hole_faults(hole: Hole) -> Iterator[str]:
    """The faults of a hole whose shapes are each sound."""
    green = green_of(hole)
    ends = {"tee": hole.tee, "cup": hole.cup}
    off_green = {name: point for name, point in ends.items() if not green.holds(point)}
    for name, point in off_green.items():
        where = "inside a wall" if _area_holds(hole.outline, point) else "outside the outline"
        yield f"the {name} at [{point[0]:g}, {point[1]:g}] is off the green, {where}"
    if green.cup.holds(hole.tee):
        distance = math.dist(hole.tee, hole.cup)
        yield f"the tee is {distance:.3g} from the cup; it must be more than {CUP_RADIUS:g}"
    if "cup" not in off_green and (room := _room_around_cup(hole)) <= CUP_RADIUS + TOLERANCE:
        yield f"a wall or edge is {room:.3g} from the cup; it must be more than {CUP_RADIUS:g}"
    if not off_green and not _connected(hole):
        yield "there is no way from the tee to the cup"


def _area_holds(shape: Shape, point: Point) -> bool:
    return polygon_of(shape).intersects(shapely.Point(point))


def _room_around_cup(hole: Hole) -> float:
    def to_edge(shape: Shape) -> float:
        if isinstance(shape, Circle):
            return abs(math.dist(hole.cup, shape.centre) - shape.radius)
        return polygon_of(shape).boundary.distance(shapely.Point(hole.cup))

    return min(map(to_edge, (hole.outline, *hole.walls)))


def _connected(hole: Hole) -> bool:
    parts = shapely.STRtree(shapely.get_parts(green_of(hole).surface))
    with_tee, with_cup = (set(parts.query_nearest(shapely.Point(end))) for end in (hole.tee, hole.cup))
    return bool(with_tee & with_cup)
