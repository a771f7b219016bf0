"""Drops the second half of a double-click when the first half has put something else under the pointer."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.shield import Shielded

_SAME_PLACE = 24  # pixels


class ClickGuard(Shielded, QObject):
    """For the window's handle, where a double-click arrives as press, release, press, double-click."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last: tuple[QWidget | None, QPointF] = (None, QPointF())
        self._swapped = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            (before, place), under = self._last, self._window.childAt(event.position())
            # Qt takes any two quick touches for a double-click, however far apart.
            self._swapped = under is not before and QLineF(place, event.position()).length() < _SAME_PLACE
            self._last = under, event.position()
        return event.type() == QEvent.Type.MouseButtonDblClick and self._swapped
