"""From the command line to a window on the screen."""

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from golfdesk.store.paths import bundled

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from golfdesk.core.darts.course import Course
    from golfdesk.core.game import AnyGame
    from golfdesk.ui.app import App


def launch(data_folder: Path, document: "AnyGame | Course | None" = None, *, kiosk: bool = False) -> int:
    gc.disable()  # starting up makes many objects and no garbage
    qt = _start_qt()

    from PySide6.QtCore import QTimer

    from golfdesk.ui.app import App
    from golfdesk.ui.crash_guard import guard

    if kiosk:
        from golfdesk.ui.kiosk.app import Kiosk

    app = Kiosk(data_folder) if kiosk else App(data_folder)
    guard(app)
    app.start(document)
    gc.freeze()
    gc.enable()
    QTimer.singleShot(200, lambda: _finish_starting(qt, app))
    status = qt.exec()
    app.shut_down()
    return status


def _start_qt() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        _give_up(str(error))
    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            _give_up("\n".join(said))

    qInstallMessageHandler(listen)
    qt = QApplication(["golfdesk", "-style", "fusion"])
    qInstallMessageHandler(None)
    return qt


def _give_up(qt_said: str) -> NoReturn:
    from golfdesk.ui.system_check import diagnosis

    print(diagnosis(qt_said), file=sys.stderr, flush=True)
    os._exit(1)  # an exception would not get out through Qt, which aborts as soon as its handler returns


def _finish_starting(qt: "QApplication", app: "App") -> None:
    """What can wait until the window is up."""
    import signal

    from PySide6.QtGui import QIcon

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is on disk, so Ctrl+C may just end the process
    qt.setWindowIcon(QIcon(str(bundled("resources", "icon.svg"))))
    app.settle_in()
