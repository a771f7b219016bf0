"""The ghost of a best round, on the course."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.item import StillItem
from golfdesk.ui.kit.paint import draw_disc, draw_panel, draw_text, pen, square, text_width


class GhostItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self.words, self._radius = "", 1.0

    def dress(self, words: str, radius: float) -> None:
        """With no words it is hidden."""
        if (words, radius) != (self.words, self._radius):
            self.words, self._radius = words, radius
            self.occupy(self._bounds())

    def _bounds(self) -> QRectF:
        return (self._label() | square(QPointF(), self._radius * 1.3)) if self.words else QRectF()

    def _label(self) -> QRectF:
        width = text_width(self.words, self._radius * 0.95, bold=True) + self._radius
        return QRectF(-width / 2, -self._radius * 2.7, width, self._radius * 1.4)

    def draw(self, painter: QPainter) -> None:
        radius = self._radius
        sheet = QPainterPath(QPointF(radius, 0))
        sheet.arcTo(square(QPointF(), radius), 0, 180)
        for fold in range(7):
            sheet.lineTo(QPointF(fold / 3 - 1, 0.75 if fold % 2 else 1.1) * radius)
        sheet.closeSubpath()
        painter.fillPath(sheet, theme.faded(theme.WHITE, 0.62))
        painter.strokePath(sheet, pen(theme.faded(theme.SHADOW, 0.35), radius / 10))
        for side in (-1, 1):
            draw_disc(
                painter, QPointF(side * 0.36, -0.1) * radius, radius * 0.17, theme.faded(theme.INK, 0.8)
            )
        draw_panel(painter, self._label(), radius * 0.7, theme.faded(theme.PANEL, 0.7))
        draw_text(painter, self._label(), self.words, radius * 0.95, bold=True)
