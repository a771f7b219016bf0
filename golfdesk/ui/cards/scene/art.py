"""Playing cards, with an index big enough to read across a room."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from golfdesk.core.cards.deck import JOKER, Card
from golfdesk.core.words import signed
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import LEFT, draw_disc, draw_panel, draw_text, inset, pen, polyline

TALLEST = 1.38  # a card's height over its width
SQUAREST = 1.12


def corner(rect: QRectF) -> float:
    return rect.width() * 0.09


def draw_card(painter: QPainter, rect: QRectF, card: Card | None, value: int | None = None) -> None:
    """None is face down."""
    draw_panel(painter, rect.translated(0, rect.width() * 0.03), corner(rect), theme.faded(theme.SHADOW, 0.3))
    draw_panel(painter, rect, corner(rect), theme.CARD)
    if card is None:
        _draw_back(painter, inset(rect, rect.width() * 0.055))
        return
    unit = rect.width()
    ink = theme.CARD_JOKER if card.rank == JOKER else theme.CARD_RED if card.suit in ("H", "D") else theme.INK
    index = QRectF(rect.left() + unit * 0.08, rect.top() + unit * 0.04, unit * 0.84, unit * 0.58)
    if card.rank == JOKER:
        draw_text(painter, index.adjusted(0, 0, 0, -unit * 0.1), "Joker", unit * 0.32, ink, bold=True)
    elif card.suit:
        draw_text(painter, index, card.rank, unit * 0.56, ink, bold=True, align=LEFT)
    else:
        draw_text(painter, inset(rect, unit * 0.08), card.rank, unit * 0.62, ink, bold=True)
    radius = min(unit * 0.235, (rect.height() - unit * 0.66) / 2.2)
    if card.suit or card.rank == JOKER:
        centre = rect.bottomRight() - QPointF(1, 1) * (radius + unit * 0.08)
        placed = QTransform(radius, 0, 0, radius, centre.x(), centre.y())
        painter.fillPath(placed.map(_symbol(card.suit)), ink)
    if value is not None:
        size = min(max(unit * 0.18, 12), unit * 0.27)
        box = QRectF(rect.left() + unit * 0.08, rect.bottom() - size - unit * 0.07, unit * 0.38, size)
        draw_text(painter, box, signed(value), size, theme.CARD_VALUE, bold=True, align=LEFT)


def draw_gap(painter: QPainter, rect: QRectF) -> None:
    """Where a card can lie."""
    draw_panel(painter, inset(rect, 1), corner(rect), theme.faded(theme.SHADOW, 0.14), pen(_faint(0.16), 1.5))


def _faint(opacity: float) -> QColor:
    return theme.faded(theme.WHITE, opacity)


def _draw_back(painter: QPainter, rect: QRectF) -> None:
    unit, centre = rect.width(), rect.center()
    draw_panel(painter, rect, unit * 0.06, theme.CARD_BACK)
    draw_panel(painter, inset(rect, unit * 0.07), unit * 0.03, None, pen(_faint(0.22), unit * 0.014))
    draw_disc(painter, centre, unit * 0.29, _faint(0.1), pen(_faint(0.45), unit * 0.02))

    def at(*points: tuple[float, float]) -> QPainterPath:
        return polyline([centre + QPointF(x, y) * unit for x, y in points])

    painter.fillPath(at((-0.05, -0.19), (0.16, -0.1), (-0.05, -0.01)), theme.ACCENT)
    painter.strokePath(at((-0.05, -0.19), (-0.05, 0.16)), pen(theme.CARD, unit * 0.024))
    painter.strokePath(at((-0.13, 0.17), (0.05, 0.17)), pen(_faint(0.6), unit * 0.024))


@cache
def _symbol(suit: str) -> QPainterPath:
    """Within ±1, as a right half and its mirror image. A joker's is a jester's cap."""
    half = QPainterPath()
    if suit == "D":
        half.moveTo(0, -1.05)
        half.quadTo(0.3, -0.45, 0.8, 0)
        half.quadTo(0.3, 0.45, 0, 1.05)
    elif suit == "H":
        half.moveTo(0, -0.45)
        half.cubicTo(0.15, -1.1, 1, -1.05, 1, -0.35)
        half.cubicTo(1, 0.15, 0.35, 0.5, 0, 1)
    elif suit == "S":
        half.moveTo(0, -1.05)
        half.cubicTo(0.3, -0.55, 0.92, -0.3, 0.92, 0.2)
        half.cubicTo(0.92, 0.7, 0.3, 0.8, 0.08, 0.38)
    elif suit == "C":
        half.moveTo(0, -1)
        half.cubicTo(0.45, -1, 0.58, -0.5, 0.26, -0.2)
        half.cubicTo(0.65, -0.4, 1, -0.12, 0.98, 0.2)
        half.cubicTo(0.95, 0.7, 0.3, 0.8, 0.08, 0.32)
    else:
        half.moveTo(0, -1)
        half.quadTo(0.32, -0.45, 0.25, 0.1)
        half.quadTo(0.5, -0.5, 1.05, -0.35)
        half.quadTo(0.62, 0.1, 0.62, 0.9)
        half.lineTo(0, 0.9)
    if suit in ("S", "C"):
        half.quadTo(0.14, 0.82, 0.38, 1)
        half.lineTo(0, 1)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    return half
