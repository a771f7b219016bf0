"""From the command line to a window on the screen."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

from golfdesk.ui.system_check import check_system

if TYPE_CHECKING:
    from golfdesk.core.darts.course import Course
    from golfdesk.core.darts.rules import DartsGame


def launch(data_folder: Path, document: "DartsGame | Course | None" = None) -> int:
    check_system()  # before Qt is imported, which a missing library would stop

    from PySide6.QtCore import QSize, QTimer
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from golfdesk.store.paths import bundled
    from golfdesk.ui.app import App
    from golfdesk.ui.crash_guard import guard

    # Every move is on disk already, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    qt = QApplication(["golfdesk", "-style", "fusion"])
    app = App(data_folder)
    guard(app.window, data_folder)
    app.window.resize(QSize(1366, 768).boundedTo(qt.primaryScreen().availableSize()))
    app.window.set_full_screen(app.settings.current.full_screen)
    if document is None:
        app.show_home()
    else:
        app.open_document(document)
    app.window.show()
    QTimer.singleShot(100, lambda: qt.setWindowIcon(QIcon(str(bundled("resources", "icon.svg")))))
    status = qt.exec()
    app.shut_down()
    return status
