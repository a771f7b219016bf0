"""How many games were played on each of the last few nights."""

from datetime import date

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_panel, draw_text, painter_on
from golfdesk.ui.kit.shield import Shielded


class NightsChart(Shielded, QWidget):
    def __init__(self, counts: dict[date, int]) -> None:
        super().__init__()
        self._counts = counts
        self.setAccessibleName("Chart of games a night")
        self.setAccessibleDescription(", ".join(map(str, counts.values())))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(300, 120) * theme.zoom(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom, step, most = theme.zoom(self), self.width() / len(self._counts), max(1, *self._counts.values())
        line = 17 * zoom
        floor = self.height() - line
        with painter_on(self) as painter:
            for at, (night, games) in enumerate(self._counts.items()):
                height = max(2 * zoom, (floor - line) * games / most)
                bar = QRectF((at + 0.12) * step, floor - height, step * 0.76, height)
                draw_panel(painter, bar, 2 * zoom, theme.ACCENT if games else theme.LINE)
                label = QRectF(at * step, floor, step, line)
                draw_text(painter, label, f"{night:%a}"[0], 12 * zoom, theme.QUIET)
                label.moveBottom(bar.top())
                draw_text(painter, label, str(games or ""), 12 * zoom, smallest=0.5)
