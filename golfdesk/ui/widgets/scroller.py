"""Scrolling by wheel, bar, finger or keys."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QScrollArea, QWidget

from golfdesk.ui import theme
from golfdesk.ui.shield import Shielded

_BAR_STYLE = f"""
QScrollBar {{ background: transparent; width: 16px; }}
QScrollBar::handle {{ background: {theme.LINE.name()}; border-radius: 5px; margin: 3px; min-height: 44px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


_A_WOBBLE = 14  # pixels that a tap may stray


class Scroller(Shielded, QScrollArea):
    """Dragged by mouse events: a touch becomes those, and many touch screens send nothing else."""

    def __init__(self, content: QWidget, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setMinimumHeight(1)  # Qt's own minimum would squeeze its neighbours
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setStyleSheet(_BAR_STYLE)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._finger = _Finger(self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().windowHandle().installEventFilter(self._finger)

    def reveal(self, child: QWidget) -> None:
        """Once the layout has made room for it."""
        QTimer.singleShot(20, child, lambda: self.ensureWidgetVisible(child))


class _Finger(Shielded, QObject):
    """For the window's handle, which sees a drag even if it begins on a button."""

    def __init__(self, area: QScrollArea) -> None:
        super().__init__(area)
        self._area = area
        self._last: QPoint | None = None
        self._dragging = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        area, bar, place = self._area, self._area.verticalScrollBar(), event.position().toPoint()
        if event.type() == QEvent.Type.MouseButtonPress:
            under = area.window().childAt(place)
            inside = bar.maximum() > 0 and under is not None and area.viewport().isAncestorOf(under)
            self._last, self._dragging = place if inside else None, False
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._last = None
        elif event.type() == QEvent.Type.MouseMove and self._last is not None:
            moved = place.y() - self._last.y()
            self._dragging |= abs(moved) > _A_WOBBLE * theme.zoom(area)
            if self._dragging:
                self._last = place
                bar.setValue(bar.value() - moved)
                for button in area.findChildren(QAbstractButton):
                    button.setDown(False)  # so that lifting the finger does not press it
                return True
        return False
