"""The main window: a frame for one screen, with notices above it, sheets over it and the scorecard below."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from golfdesk.ui import theme
from golfdesk.ui.click_guard import ClickGuard
from golfdesk.ui.shield import Shielded
from golfdesk.ui.widgets.boxes import Column, Row, discard
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.screen import Screen
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.widgets.sheet import Sheet


class Window(Shielded, QMainWindow):
    dropped = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("golfdesk")
        self.setMinimumSize(600, 540)
        self.setPalette(theme.palette())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # Qt's own would offer to lose the dock
        self.setAnimated(False)
        self.current: Screen | None = None
        self.sheet: Sheet | None = None
        self.notices: dict[str, QWidget] = {}
        self.dock: QDockWidget | None = None
        self.frame = Column(gap=0)
        self.setCentralWidget(self.frame)
        self._click_guard = ClickGuard(self)

    def show_screen(self, screen: Screen) -> None:
        self.close_sheet()
        if self.current:
            self.current.leave()
            discard(self.current)
        if self.dock:
            self.removeDockWidget(self.dock)
            discard(self.dock)
        self.current, self.dock = screen, screen.dock
        self.frame.add((screen, 1))
        if self.dock:
            self.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.dock)
        screen.show()
        screen.setFocus()

    def open_sheet(self, sheet: "Sheet") -> None:
        self.close_sheet()
        self.sheet = sheet
        self.frame.setEnabled(False)  # which also keeps the focus and the shortcuts out of it
        sheet.setParent(self)
        sheet.closed.connect(self.close_sheet)
        sheet.setGeometry(self.rect())
        sheet.show()
        sheet.setFocus()

    def close_sheet(self) -> None:
        if self.sheet:
            discard(self.sheet)
            self.sheet = None
            self.frame.setEnabled(True)
            if self.current:
                self.current.setFocus()

    def notify(self, message: str) -> None:
        """A line across the top that stays until it is dismissed. Play goes on beneath it."""
        if message not in self.notices:
            dismiss = Button("OK", lambda: discard(self.notices.pop(message)))
            words = Row((Paragraph(message, colour=theme.INK), 1), padding=6)
            self.notices[message] = Row((words, 1), dismiss, padding=6, fill=theme.ACCENT, radius=0)
            self.frame.box.insertWidget(0, self.notices[message])

    def set_full_screen(self, on: bool) -> None:
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._click_guard)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the original deleted
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(Path(event.mimeData().urls()[0].toLocalFile()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.current:
            self.current.stray_click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.current and not self.sheet:
            self.current.stray_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(theme.body_font(self.size()))
        if self.sheet:
            self.sheet.setGeometry(self.rect())
