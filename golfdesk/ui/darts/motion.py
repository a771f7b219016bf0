"""A shot in time: the ball slows as it rolls, and each thing that it meets makes a splash."""

import math
from bisect import bisect_right
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from golfdesk.core.darts.course import Point
from golfdesk.core.darts.shot import Event, Lie, Shot, Waypoint
from golfdesk.ui import theme
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.item import Item
from golfdesk.ui.paint import draw_disc, pen, polyline, square

_FRICTION = 520.0  # units a second, each second
_DROP_SECONDS = 0.3
_SPLASH_SECONDS = 0.45
_MOST_SPLASHES = 4
_SPLASHES = {  # colour, and reach in ball radii
    Event.WALL: (theme.WHITE, 2.0),
    Event.SAND: (theme.SAND.lighter(112), 3.2),
    Event.BOOSTER: (theme.BOOSTER_LIGHT, 4.0),
    Event.CUP: (theme.ACCENT, 5.5),
}


class Roll:
    """With steady friction, speed follows from the length left to roll, so a booster shows as a surge."""

    def __init__(self, shot: Shot) -> None:
        self.shot = shot
        self.arrivals = [0.0]  # seconds, at each waypoint
        for start, end in pairwise(shot.path):
            left = start.remaining - math.dist(start.position, end.position)
            self.arrivals.append(self.arrivals[-1] + (_speed(start.remaining) - _speed(left)) / _FRICTION)
        self.seconds = self.arrivals[-1] + (_SPLASH_SECONDS if shot.path[-1].event in _SPLASHES else 0)

    def reached(self, seconds: float) -> tuple[Waypoint, ...]:
        return self.shot.path[: bisect_right(self.arrivals, seconds)]

    def position(self, seconds: float) -> Point:
        index = len(self.reached(seconds)) - 1
        start = self.shot.path[index]
        if index + 1 == len(self.shot.path):
            return _between(start.position, self.shot.ball.position, self.dropped(seconds) * 2)
        end, elapsed = self.shot.path[index + 1], seconds - self.arrivals[index]
        rolled = _speed(start.remaining) * elapsed - _FRICTION * elapsed**2 / 2
        return _between(start.position, end.position, rolled / math.dist(start.position, end.position))

    def dropped(self, seconds: float) -> float:
        """How far into the cup the ball has gone, from 0 to 1."""
        if self.shot.ball.lie is not Lie.CUP:
            return 0.0
        return min(1.0, max(0.0, (seconds - self.arrivals[-1]) / _DROP_SECONDS))


def _speed(length_left: float) -> float:
    return math.sqrt(2 * _FRICTION * max(0.0, length_left))


def _between(start: Point, end: Point, share: float) -> Point:
    share = min(1.0, share)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class WakeItem(Item):
    """The trail and splashes behind a rolling ball. Each frame repaints only what has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._colour, self._radius = theme.WHITE, 1.0
        self._trail: list[QPointF] = []
        self._splashes: list[tuple[QPointF, Event, float]] = []

    def start(self, area: QRectF, colour: QColor, ball_radius: float) -> None:
        self._colour, self._radius, self._trail, self._splashes = colour, ball_radius, [], []
        self.occupy(area)

    def follow(self, roll: Roll, seconds: float, picture: HolePicture) -> None:
        reached = roll.reached(seconds)
        trail = [
            picture.point(point) for point in (*(way.position for way in reached), roll.position(seconds))
        ]
        splashes = [
            (place, way.event, age)
            for place, way, arrival in zip(trail, reached, roll.arrivals, strict=False)
            if way.event in _SPLASHES and (age := (seconds - arrival) / _SPLASH_SECONDS) < 1
        ][-_MOST_SPLASHES:]
        cup = picture.point(picture.hole.cup)
        splashes = [(cup if event is Event.CUP else place, event, age) for place, event, age in splashes]

        for place in [*self._trail[-1:], *trail[max(0, len(self._trail) - 1) :]]:
            self.update(square(place, self._radius))
        for place, event, _ in [*self._splashes, *splashes]:
            self.update(square(place, (_SPLASHES[event][1] + 0.5) * self._radius))
        self._trail, self._splashes = trail, splashes

    def draw(self, painter: QPainter) -> None:
        painter.strokePath(polyline(self._trail), pen(self._colour, self._radius / 4))
        for place, event, age in self._splashes:
            colour, reach = _SPLASHES[event]
            colour = theme.faded(colour, 1 - age)
            radius = self._radius * reach * (1 - (1 - age) ** 3)
            if event is not Event.SAND:
                draw_disc(painter, place, radius * 0.8, None, pen(colour, self._radius / 4))
            for speck in range(0 if event is Event.WALL else 12):
                outwards = QPointF(math.cos(speck * math.tau / 12), math.sin(speck * math.tau / 12))
                draw_disc(painter, place + outwards * radius * (1 - speck % 2 / 3), self._radius / 4, colour)
