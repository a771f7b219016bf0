"""How the parts of a hole are painted, given their shapes in pixels."""

import random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGradient, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from golfdesk.ui import theme
from golfdesk.ui.paint import NO_BRUSH, draw_disc, draw_panel, draw_text, pen, polyline, square

_BOLT = ((0.25, -1), (-0.6, 0.15), (-0.05, 0.15), (-0.25, 1), (0.6, -0.2), (0.05, -0.2))


def draw_woodwork(painter: QPainter, outline: QPainterPath, rail: float) -> None:
    """The rail round a hole, and the wood under the green that shows wherever there is a wall."""
    painter.strokePath(outline.translated(0, rail * 0.45), pen(theme.faded(theme.SHADOW, 0.5), rail * 2.2))
    painter.strokePath(outline, pen(theme.WOOD_LIGHT, rail * 2))
    painter.setPen(pen(theme.WOOD, rail * 1.7))
    painter.setBrush(theme.WOOD)
    painter.drawPath(outline)


def draw_grass(painter: QPainter, surface: QPainterPath, stripe: float) -> None:
    start = surface.boundingRect().topLeft()
    mown = QLinearGradient(start, start + QPointF(2 * stripe, 0))
    mown.setSpread(QGradient.Spread.RepeatSpread)
    mown.setStops(
        [(0, theme.GRASS), (0.495, theme.GRASS), (0.505, theme.GRASS_STRIPE), (1, theme.GRASS_STRIPE)]
    )
    painter.fillPath(surface, mown)


def draw_wall_shadows(painter: QPainter, surface: QPainterPath, rail: float) -> None:
    rings = surface.toSubpathPolygons()  # one at a time, which among many posts is several times quicker
    painter.save()
    painter.setBrush(NO_BRUSH)
    painter.setClipPath(surface)
    painter.setPen(pen(theme.faded(theme.SHADOW, 0.2), rail))
    for ring in rings:
        painter.drawPolygon(ring.translated(0, rail * 0.25))
    painter.restore()
    for ring in rings:
        painter.strokePath(polyline(ring), pen(theme.WOOD_DARK, max(1.2, rail * 0.17)))


def draw_sand(painter: QPainter, sand: QPainterPath, grain: float) -> None:
    painter.setPen(pen(theme.SAND_DARK, grain * 1.6))
    painter.setBrush(theme.SAND)
    painter.drawPath(sand)
    box, scatter = sand.boundingRect(), random.Random(0)
    grains = min(2000, int(box.width() * box.height() / (5.5 * grain) ** 2))
    painter.save()
    painter.setClipPath(sand)
    painter.setPen(pen(theme.SAND_DARK, grain))
    for _ in range(grains):
        painter.drawPoint(
            box.topLeft() + QPointF(scatter.random() * box.width(), scatter.random() * box.height())
        )
    painter.restore()


def draw_booster(painter: QPainter, booster: QPainterPath, middle: QPointF, room: float) -> None:
    """A bolt rather than an arrow, since a booster keeps the ball's own direction."""
    glow = QRadialGradient(middle, max(1.0, room * 1.3))
    glow.setStops([(0, theme.BOOSTER.lighter(135)), (1, theme.BOOSTER)])
    painter.setPen(pen(theme.BOOSTER_LIGHT, min(3.0, max(1.0, room / 12))))
    painter.setBrush(glow)
    painter.drawPath(booster)
    labelled = room > 22
    bolt = middle - QPointF(0, room * 0.25 * labelled)
    painter.setPen(pen(theme.WHITE, room / 20))
    painter.setBrush(theme.WHITE)
    painter.drawPolygon([bolt + QPointF(x, y) * room * (0.42 if labelled else 0.62) for x, y in _BOLT])
    if labelled:
        box = square(middle + QPointF(0, room * 0.47), room * 0.6)
        draw_text(painter, box, "+100", room * 0.38, theme.BOOSTER_LIGHT, bold=True)


def draw_bumper(painter: QPainter, centre: QPointF, radius: float) -> None:
    draw_disc(painter, centre, radius * 0.94, theme.FLAG.darker(115))
    draw_disc(painter, centre, radius * 0.56, theme.FLAG, pen(theme.TEXT, radius * 0.2))


def draw_tee(painter: QPainter, centre: QPointF, radius: float) -> None:
    edge = pen(theme.faded(theme.WHITE, 0.55), max(1.0, radius / 16))
    draw_panel(painter, square(centre, radius), radius / 3, theme.faded(theme.HEDGE, 0.7), edge)


def draw_cup(painter: QPainter, centre: QPointF, reach: float) -> None:
    """`reach` is how near a ball must come to drop."""
    ring = pen(theme.faded(theme.WHITE, 0.85), max(1.0, reach / 22), (3, 3))
    draw_disc(painter, centre, reach, theme.faded(theme.WHITE, 0.16), ring)
    draw_disc(painter, centre, reach * 0.42, theme.BOARD_RIM, pen(theme.TEXT, max(1.0, reach / 14)))


def draw_flag(painter: QPainter, foot: QPointF, height: float) -> None:
    top = foot - QPointF(0, height)
    cloth = QPainterPath(top)
    cloth.quadTo(top + QPointF(0.25, 0.02) * height, top + QPointF(0.55, 0.2) * height)
    cloth.quadTo(top + QPointF(0.28, 0.27) * height, top + QPointF(0, 0.4) * height)
    painter.fillPath(cloth, theme.FLAG)
    painter.setPen(pen(theme.TEXT, max(1.0, height / 22)))
    painter.drawLine(foot, top)


def draw_route(painter: QPainter, route: QPainterPath, width: float, *, ghost: float = 0) -> None:
    """A dotted path that reads on grass and on sand, ending in the outline of a ball."""
    painter.strokePath(route, pen(theme.faded(theme.SHADOW, 0.3), width * 2))
    painter.strokePath(route, pen(theme.WHITE, width, (0.1, 2.2)))
    if ghost:
        draw_disc(
            painter,
            route.currentPosition(),
            ghost,
            theme.faded(theme.SHADOW, 0.3),
            pen(theme.WHITE, width * 0.7),
        )
