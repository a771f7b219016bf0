"""What every screen has in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDockWidget, QWidget

from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Child, Column, Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.text import Text

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Screen(Column):
    def __init__(self, *children: Child) -> None:
        super().__init__(*children, gap=0)
        self.dock: QDockWidget | None = None

    @property
    def is_busy(self) -> bool:
        """Whether it is doing something that will end, which a kiosk should wait for."""
        return False

    def redraw(self) -> None:
        """Get back to a sound picture after an unexpected error."""
        self.update()

    def stray_click(self) -> None:
        """A click anywhere in the window that no control has taken."""

    def stray_key(self, event: QKeyEvent) -> None:
        """A key that the control with the focus had no use for."""

    def leave(self) -> None:
        """Stop anything that is running: the screen is about to go."""


class Page(Screen):
    """A screen with a title and a way back."""

    def __init__(self, title: str, go_back: Callable[[], None], *controls: QWidget) -> None:
        back = Button("Back", go_back, icon="back")
        self.title = Text(title, 24, bold=True)
        super().__init__(bar(back, (self.title, 1), *controls, gap=18))
        bind(self, "Esc", go_back)


def bar(*children: Child, gap: float = 8) -> Row:
    return Row(*children, gap=gap, padding=6, fill=theme.PANEL, radius=0)


def bind(owner: QWidget, keys: str, action: Callable[[], object], *, repeats: bool = False) -> None:
    """A shortcut that works while `owner` is shown and enabled. On macOS, Qt reads Ctrl as Cmd."""
    shortcut = QShortcut(QKeySequence(keys), owner)
    shortcut.setAutoRepeat(repeats)
    shortcut.activated.connect(action)
