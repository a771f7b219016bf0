"""Drops the second contact when a finger bounces."""

import math

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.shield import Shielded

# Milliseconds. Someone who means two taps leaves longer than both.
_SINCE_TOUCHING = 140
_SINCE_LIFTING = 60
_A_FINGERTIP = 24  # pixels at zoom 1


class BounceGuard(Shielded, QObject):
    """For the window's handle. It goes by the events' own times, which a busy window does not squeeze up."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._touched = self._lifted = -math.inf
        self._place = QPointF()
        self._bouncing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        now = event.timestamp()
        if event.type() == QEvent.Type.MouseButtonPress:
            soon = 0 <= now - self._touched < _SINCE_TOUCHING or 0 <= now - self._lifted < _SINCE_LIFTING
            near = QLineF(self._place, event.position()).length() < _A_FINGERTIP * theme.zoom(self._window)
            self._bouncing = soon and near
            if not self._bouncing:
                self._touched, self._place = now, event.position()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._lifted, self._place = now, event.position()
        return self._bouncing
