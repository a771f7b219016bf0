"""Drops the rest of a run of taps when its first has put something else under the pointer."""

import math

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.taps import Tap

_SAME_PLACE = 24  # pixels at zoom 1
_A_RUN = 480  # milliseconds from lifting to the next press
_A_SECOND_TRY = 1500  # the same, for what is costly to tap by mistake


class ClickGuard(Shielded, QObject):
    """For the window's handle. It goes by the events' own times, which a busy window does not squeeze up."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.place = QPointF(-1, -1)  # of the last press
        self._lifted = self._last_taken = -math.inf
        self._meant: QWidget | None = None
        self._dropping = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            under = self._window.childAt(event.position())
            near = QLineF(self.place, event.position()).length() < _SAME_PLACE * theme.zoom(self._window)
            changed = under is not self._meant or Tap.ONCE.marks(under)
            soon = 0 <= event.timestamp() - self._lifted < _A_RUN or (
                Tap.COSTLY.marks(under) and 0 <= event.timestamp() - self._last_taken < _A_SECOND_TRY
            )
            self._dropping = changed and near and soon
            self.place = event.position()
            if not self._dropping:
                self._meant, self._last_taken = under, event.timestamp()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._lifted = event.timestamp()
        return self._dropping
