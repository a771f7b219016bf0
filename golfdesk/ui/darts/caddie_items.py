"""The caddie's advice: a mark on the board, paths on the course, and words."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from golfdesk.ui import theme
from golfdesk.ui.item import StillItem
from golfdesk.ui.paint import draw_disc, draw_panel, draw_text, inset, pen, square, text_width


class AimMarkItem(StillItem):
    def show_mark(self, centre: QPointF | None, radius: float) -> None:
        self.occupy(QRectF() if centre is None else square(centre, radius * 1.3))

    def draw(self, painter: QPainter) -> None:
        centre, radius = self.area.center(), self.area.width() / 2.6
        draw_disc(painter, centre, radius, None, pen(theme.SHADOW, radius * 0.5))
        draw_disc(painter, centre, radius, theme.faded(theme.HINT, 0.25), pen(theme.HINT, radius * 0.28))
        draw_disc(painter, centre, radius * 0.22, theme.HINT, pen(theme.SHADOW, radius * 0.08))


class LikelyPathsItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self.routes: list[tuple[QPainterPath, float]] = []
        self._radius = 1.0

    def show_routes(self, routes: list[tuple[QPainterPath, float]], ball_radius: float) -> None:
        """Each with its weight, up to 1."""
        self.routes, self._radius, bounds = routes, ball_radius, QRectF()
        for route, _ in routes:
            bounds |= inset(route.boundingRect(), -ball_radius)
        self.occupy(bounds)

    def draw(self, painter: QPainter) -> None:
        for route, weight in reversed(self.routes):
            colour, width = (
                theme.faded(theme.HINT, 0.35 + 0.65 * weight),
                self._radius * (0.1 + 0.22 * weight),
            )
            if weight == 1:
                painter.strokePath(route, pen(theme.faded(theme.SHADOW, 0.4), width * 1.7))
            painter.strokePath(route, pen(colour, width))
            draw_disc(painter, route.currentPosition(), self._radius * (0.25 + 0.35 * weight), colour)


class AdviceItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self.words = ""

    def show_words(self, words: str, room: QRectF) -> None:
        self.words, area = words, QRectF(room)
        area.setWidth(min(room.width(), text_width(words, room.height() * 0.7, bold=True) + room.height()))
        self.occupy(area if words else QRectF())

    def draw(self, painter: QPainter) -> None:
        height = self.area.height()
        draw_panel(painter, self.area, height / 4, theme.HINT)
        draw_text(
            painter,
            inset(self.area, height / 6),
            self.words,
            height * 0.7,
            theme.INK,
            bold=True,
            smallest=0.4,
        )
