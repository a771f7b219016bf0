"""Entering a name, and choosing a number."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from golfdesk.ui import theme
from golfdesk.ui.paint import draw_panel, inset, painter_on, pen
from golfdesk.ui.shield import Shielded
from golfdesk.ui.widgets.boxes import Row
from golfdesk.ui.widgets.buttons import Button


class NameEdit(Shielded, QLineEdit):
    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setFrame(False)
        self.setTextMargins(12, 0, 12, 0)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)

    def sizeHint(self) -> QSize:
        return QSize(round(160 * theme.zoom(self)), theme.touch_height(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.TOUCH_SIZE, theme.touch_height(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            edge = pen(theme.ACCENT, 2) if self.hasFocus() else pen(theme.LINE, 1)
            draw_panel(painter, inset(QRectF(self.rect()), 1), 10 * theme.zoom(self), theme.GROUND, edge)
        super().paintEvent(event)


class Choice(Row):
    """One of a few numbers, all on show."""

    def __init__(self, describe: Callable[[int], str], chosen: Callable[[int], object]) -> None:
        super().__init__(gap=6)
        self._describe, self._chosen = describe, chosen

    def offer(self, values: Sequence[int], current: int) -> None:
        self.clear()
        for value in values:
            button = Button(self._describe(value), partial(self._chosen, value))
            button.setCheckable(True)
            button.setAutoExclusive(True)
            self.add((button, 1))
            button.setChecked(value == current)
