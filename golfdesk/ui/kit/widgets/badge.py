"""A player's colour and initial."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_badge, painter_on
from golfdesk.ui.kit.shield import Shielded


class Badge(Shielded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._seat, self._initial = 0, ""

    def show_player(self, seat: int, initial: str) -> None:
        self._seat, self._initial = seat, initial
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(38, 38) * theme.zoom(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            draw_badge(painter, QRectF(self.rect()).center(), self.width() * 0.42, self._seat, self._initial)
