"""Scrolls by wheel, bar, finger or keys."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QScrollArea, QScroller, QScrollerProperties, QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets.boxes import height_of, scroll_to, scrollers_round

_BAR_STYLE = """
QScrollBar {{ background: transparent; width: 16px; }}
QScrollBar::handle {{ background: {colour}; border-radius: 5px; margin: 3px; min-height: 44px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


_Metric = QScrollerProperties.ScrollMetric
_FEEL = {
    _Metric.MousePressEventDelay: 0,  # a button lights up at once
    _Metric.DragStartDistance: 0.004,  # metres
    _Metric.VerticalOvershootPolicy: QScrollerProperties.OvershootPolicy.OvershootAlwaysOff,
    _Metric.HorizontalOvershootPolicy: QScrollerProperties.OvershootPolicy.OvershootAlwaysOff,
}


@cache
def _gesture_owner() -> QObject:
    """Return what owns the one gesture that every scroller shares.

    `QScroller.grabGesture` makes a new type of gesture at each call, and PySide never frees any of them.
    The owner has no parent, because Qt crashes at exit if it is the application that deletes it.
    """
    owner = QObject()
    QScroller.grabGesture(owner, QScroller.ScrollerGestureType.LeftMouseButtonGesture)
    return owner


def _drag_gesture() -> Qt.GestureType:
    return QScroller.grabbedGesture(_gesture_owner())


class Scroller(Shielded, QScrollArea):
    """Mouse events drag this, since touches become those and many touch screens send nothing else.

    With large text, one that lies within another shows all that it holds, and leaves the scrolling to that.
    """

    _is_unrolled = False

    def __init__(self, content: QWidget, accessible_name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(accessible_name)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setMinimumHeight(1)  # Qt's own minimum would squeeze its neighbours
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._colour_bar()
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        feel = QScrollerProperties()
        for metric, value in _FEEL.items():
            feel.setScrollMetric(metric, value)
        QScroller.scroller(self.viewport()).setScrollerProperties(feel)
        QScroller.scroller(self.viewport()).stateChanged.connect(self._let_go_of_buttons)
        self.viewport().grabGesture(_drag_gesture())

    def replace_content(self, content: QWidget) -> None:
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def reveal(self, child: QWidget) -> None:
        """Scroll a child into view, once the layout has made room for it."""
        QTimer.singleShot(20, child, lambda: scroll_to(child))

    def hasHeightForWidth(self) -> bool:
        return self._is_unrolled

    def heightForWidth(self, width: int) -> int:
        content = self.widget()
        return height_of(content, width) if content and self._is_unrolled else -1

    def sizeHint(self) -> QSize:
        """Ask for little height with large text, or Qt would squeeze the scroller's neighbours for it."""
        hint = super().sizeHint()
        return QSize(hint.width(), theme.touch_height(self)) if theme.has_large_text(self) else hint

    def showEvent(self, event: QShowEvent) -> None:
        self._unroll_if_nested()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange:
            self._colour_bar()
            self._unroll_if_nested()
        elif event.type() == QEvent.Type.LayoutRequest and theme.has_large_text(self):
            self.updateGeometry()
        return super().event(event)

    def _colour_bar(self) -> None:
        """Make the bar brighter with large text, since it is the only sign that there is more."""
        style = _BAR_STYLE.format(colour=(theme.QUIET if theme.has_large_text(self) else theme.LINE).name())
        if style != self.verticalScrollBar().styleSheet():
            self.verticalScrollBar().setStyleSheet(style)

    def _unroll_if_nested(self) -> None:
        is_nested = theme.has_large_text(self) and bool(scrollers_round(self))
        if is_nested != self._is_unrolled:
            self._is_unrolled = is_nested
            bar = Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(bar.ScrollBarAlwaysOff if is_nested else bar.ScrollBarAsNeeded)
            if is_nested:
                self.viewport().ungrabGesture(_drag_gesture())
            else:
                self.viewport().grabGesture(_drag_gesture())
            self.updateGeometry()

    def _let_go_of_buttons(self, state: QScroller.State) -> None:
        if state is QScroller.State.Dragging:  # Qt keeps the release, which would leave one looking pressed
            for button in self.findChildren(QAbstractButton):
                button.setDown(False)
