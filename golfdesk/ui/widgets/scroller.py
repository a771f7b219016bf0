"""Scrolling by wheel, bar, finger or keys."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QScroller, QWidget

from golfdesk.ui import theme

_BAR_STYLE = f"""
QScrollBar {{ background: transparent; width: 16px; }}
QScrollBar::handle {{ background: {theme.LINE.name()}; border-radius: 5px; margin: 3px; min-height: 44px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class Scroller(QScrollArea):
    def __init__(self, content: QWidget, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setStyleSheet(_BAR_STYLE)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def reveal(self, child: QWidget) -> None:
        """Once the layout has made room for it."""
        QTimer.singleShot(20, child, lambda: self.ensureWidgetVisible(child))
