"""A hole fitted to a rectangle on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from golfdesk.core.darts.course import CUP_RADIUS, Circle, Hole, Point
from golfdesk.core.darts.green import green_of, polygon_of, union_of
from golfdesk.core.darts.shot import Shot
from golfdesk.ui import theme
from golfdesk.ui.darts import course_art
from golfdesk.ui.paint import inset, pen, polyline

_STRIPE = 40  # course units, so five stripes are a double
_HEDGE_INSET = 14
_RAIL = 10
_UNSEEN = 0.1  # pixels


@dataclass(frozen=True)
class Projection:
    origin: QPointF  # where the course's [0, 0] is on the screen
    scale: float

    @classmethod
    def fitting(cls, bounds: Sequence[float], room: QRectF) -> Self:
        left, bottom, right, top = bounds
        scale = max(1e-6, min(room.width() / (right - left), room.height() / (top - bottom)))
        return cls(room.center() + QPointF(-(left + right), bottom + top) * scale / 2, scale)

    def point(self, point: Point) -> QPointF:
        return self.origin + QPointF(point[0], -point[1]) * self.scale

    def place(self, point: QPointF) -> Point:
        """The other way: from the screen to the course."""
        offset = (point - self.origin) / self.scale
        return offset.x(), -offset.y()

    def path(self, geometry: BaseGeometry) -> QPainterPath:
        path = QPainterPath()
        for ring in shapely.get_rings(
            _polygons(geometry.simplify(_UNSEEN / self.scale, preserve_topology=False))
        ):
            corners = shapely.get_coordinates(ring) * (self.scale, -self.scale) + (
                self.origin.x(),
                self.origin.y(),
            )
            path.addPolygon([QPointF(x, y) for x, y in corners.tolist()])
            path.closeSubpath()
        return path


class HolePicture:
    def __init__(self, hole: Hole, area: QRectF, projection: Projection | None = None) -> None:
        """It fills the area, unless a projection says where it goes."""
        self.hole = hole
        self._outline = polygon_of(hole.outline)
        self.rail = max(2.0, min(area.width(), area.height()) / 36)
        if projection:
            self.rail = max(2.0, min(self.rail, _RAIL * projection.scale))
        projection = projection or Projection.fitting(self._outline.bounds, inset(area, self.rail * 1.6))
        self.scale, self.point, self._path = projection.scale, projection.point, projection.path
        left, bottom, right, top = self._outline.bounds
        self.bounds = QRectF(self.point((left, top)), self.point((right, bottom)))

    def route(self, shot: Shot) -> QPainterPath:
        """A shot's path, which for a sunk ball runs on to the middle of the cup."""
        return polyline(
            [self.point(stop) for stop in (*(way.position for way in shot.path), shot.ball.position)]
        )

    def draw(self, painter: QPainter) -> None:
        hole, surface = self.hole, green_of(self.hole).surface
        grass = self._path(surface)
        course_art.draw_woodwork(painter, self._path(self._outline), self.rail)
        course_art.draw_grass(painter, grass, max(_STRIPE * self.scale, self.rail))
        for trap in _polygons(union_of(hole.sand) & surface):
            course_art.draw_sand(painter, self._path(trap), max(1.0, self.rail / 7))
        for booster in hole.boosters:
            for part in _polygons(polygon_of(booster) & surface):
                radius = shapely.maximum_inscribed_circle(part)
                x, y = radius.coords[0]
                room = min(radius.length * self.scale, 4 * self.rail)
                course_art.draw_booster(painter, self._path(part), self.point((x, y)), room)
        course_art.draw_wall_shadows(painter, grass, self.rail)
        self._decorate_walls(painter)
        reach = max(CUP_RADIUS * self.scale, self.rail)
        course_art.draw_tee(painter, self.point(hole.tee), min(reach * 0.75, self.rail * 2.2))
        course_art.draw_cup(painter, self.point(hole.cup), reach)
        course_art.draw_flag(painter, self.point(hole.cup), min(reach * 1.9, self.rail * 5.5))

    def _decorate_walls(self, painter: QPainter) -> None:
        """Wide walls are planted, and round ones that stand clear of the edge are bumpers."""
        small_posts = [
            wall for wall in self.hole.walls if isinstance(wall, Circle) and wall.radius <= _HEDGE_INSET
        ]
        walls = union_of(set(self.hole.walls).difference(small_posts)) & self._outline
        painter.setPen(pen(theme.WOOD_DARK, self.rail / 6))
        painter.setBrush(theme.HEDGE)
        painter.drawPath(self._path(walls.buffer(-_HEDGE_INSET)))
        for wall in self.hole.walls:
            if isinstance(wall, Circle) and self._outline.contains(polygon_of(wall)):
                course_art.draw_bumper(painter, self.point(wall.centre), wall.radius * self.scale)


def _polygons(geometry: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(geometry) if isinstance(part, shapely.Polygon) and part.area]
