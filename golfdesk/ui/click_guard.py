"""Drops the second half of a double-click when the first half has put something else under the pointer."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.shield import Shielded


class ClickGuard(Shielded, QObject):
    """For the window's handle, where a double-click arrives as press, release, press, double-click."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._pressed: list[QWidget | None] = [None, None]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._pressed = [self._pressed[1], self._window.childAt(event.position())]
        return event.type() == QEvent.Type.MouseButtonDblClick and self._pressed[0] is not self._pressed[1]
