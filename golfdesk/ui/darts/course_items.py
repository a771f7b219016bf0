"""The course side of the scene: the hole with its shot guide, the balls, and their paths."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from golfdesk.core.darts.board import NUMBERS
from golfdesk.core.darts.course import CUP_RADIUS
from golfdesk.core.darts.shot import Lie, Shot
from golfdesk.ui import theme
from golfdesk.ui.darts.board_face import BoardFace
from golfdesk.ui.darts.course_art import draw_route
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.item import Item, StillItem
from golfdesk.ui.paint import draw_badge, draw_disc, draw_text, inset, pen, square


class ShotGuide:
    """A compass of the twenty numbers, fixed in the middle of the hole."""

    def __init__(self, picture: HolePicture, area: QRectF) -> None:
        side = min(area.width(), area.height())
        self._size = side * 0.05
        centre = picture.bounds.center()
        cup, tee = (
            QLineF(centre, picture.point(end)).length() for end in (picture.hole.cup, picture.hole.tee)
        )
        room = CUP_RADIUS * picture.scale + self._size

        def crowding(radius: float) -> float:
            return 3 * max(0.0, room - abs(cup - radius)) + max(0.0, room - abs(tee - radius))

        # The size nearest the usual one that keeps the numbers off the cup and the tee.
        sizes = sorted(range(28, 46), key=lambda percent: abs(percent - 38))
        self._dial = BoardFace(centre, min((side * percent / 100 for percent in sizes), key=crowding))

    def draw(self, painter: QPainter) -> None:
        font = theme.font(round(self._size), bold=True)
        for number in NUMBERS:
            self._draw_spoke(painter, number, pen(theme.faded(theme.WHITE, 0.2), self._size / 16))
            figure = QPainterPath()
            figure.addText(0, 0, font, str(number))
            figure.translate(self._dial.towards(number, 1) - figure.boundingRect().center())
            # The outline keeps it legible over sand.
            painter.strokePath(figure, pen(theme.faded(theme.HEDGE, 0.8), self._size / 5))
            painter.fillPath(figure, theme.WHITE)

    def draw_highlight(self, painter: QPainter, number: int) -> None:
        draw_disc(painter, self._dial.towards(number, 1), self._size * 0.85, theme.ACCENT)
        self._draw_spoke(painter, number, pen(theme.ACCENT, self._size / 7))
        box = square(self._dial.towards(number, 1), self._size * 0.72)
        draw_text(painter, box, str(number), self._size, theme.INK, bold=True)

    def _draw_spoke(self, painter: QPainter, number: int, spoke: QPen) -> None:
        painter.setPen(spoke)
        painter.drawLine(self._dial.towards(number, 0.12), self._dial.towards(number, 0.87))


class CourseItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self.picture: HolePicture
        self.guide: ShotGuide

    def show_picture(self, picture: HolePicture, area: QRectF) -> None:
        self.picture, self.guide = picture, ShotGuide(picture, area)
        self.occupy(area)

    def draw(self, painter: QPainter) -> None:
        self.picture.draw(painter)
        self.guide.draw(painter)


class TrailsItem(Item):
    """Where balls have been."""

    def __init__(self) -> None:
        super().__init__()
        self._trails: list[tuple[QPainterPath, QColor]] = []
        self._width = 1.0

    def show_trails(self, trails: list[tuple[QPainterPath, QColor]], width: float) -> None:
        self._trails, self._width = trails, width
        bounds = QRectF()
        for route, _ in trails:
            bounds |= inset(route.boundingRect(), -width)
        self.occupy(bounds)

    def draw(self, painter: QPainter) -> None:
        for route, colour in self._trails:
            painter.strokePath(route, pen(colour, self._width))


class PreviewItem(Item):
    def __init__(self, course: CourseItem) -> None:
        super().__init__()
        self._course = course
        self._ball_radius = 1.0
        self._number: int | None = None
        self.shot: Shot | None = None

    def show_shot(self, shot: Shot | None, number: int | None, ball_radius: float) -> None:
        self.shot, self._number, self._ball_radius = shot, number, ball_radius
        self.occupy(self._course.area if shot or number else QRectF())

    def draw(self, painter: QPainter) -> None:
        if self._number:
            self._course.guide.draw_highlight(painter, self._number)
        if self.shot:
            route, radius = self._course.picture.route(self.shot), self._ball_radius
            draw_route(painter, route, radius * 0.3, ghost=radius * 0.8)
            if self.shot.ball.lie is Lie.CUP:
                draw_disc(
                    painter, route.currentPosition(), radius * 1.4, None, pen(theme.ACCENT, radius * 0.3)
                )


class BallItem(Item):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self._initial, self._radius, self._is_up = "", 1.0, False

    def dress(self, initial: str, radius: float, *, is_up: bool) -> None:
        self._initial, self._radius, self._is_up = initial, radius, is_up
        self.setScale(1)
        self.setZValue(2 if is_up else 1)
        self.occupy(square(QPointF(), radius * 1.8))

    def draw(self, painter: QPainter) -> None:
        radius = self._radius
        if self._is_up:
            draw_disc(painter, QPointF(), radius * 1.6, theme.faded(theme.WHITE, 0.26))
        draw_disc(painter, QPointF(0.08, 0.2) * radius, radius * 1.08, theme.faded(theme.SHADOW, 0.4))
        draw_badge(painter, QPointF(), radius, self._seat, self._initial, pen(theme.WHITE, radius / 7))


def spread_out(places: list[QPointF], gap: float) -> list[QPointF]:
    """Nudge balls that would hide each other, as on the tee. The first stays exactly where it is."""
    settled: list[QPointF] = []
    for place in places:
        clear = (
            spot
            for spot in _spots_around(place, gap)
            if all(QLineF(spot, other).length() >= gap * 0.7 for other in settled)
        )
        settled.append(next(clear, place))
    return settled


def _spots_around(place: QPointF, gap: float) -> Iterator[QPointF]:
    yield place
    for ring in (1.1, 2):
        for step in (0, 1, -1, 2, -2, 3, -3):
            angle = math.pi + step * math.tau / 7
            yield place + QPointF(math.cos(angle), math.sin(angle)) * gap * ring
