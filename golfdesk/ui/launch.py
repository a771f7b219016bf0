"""From the command line to a window on the screen."""

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from golfdesk.store.paths import bundled

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from golfdesk.ui.app import App, Document


def launch(data_folder: Path, document: "Document | None" = None, *, kiosk: bool = False) -> int:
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


def check_itself() -> int:
    _qt = _start_qt("-platform", "offscreen")

    from golfdesk.ui.self_check import self_check

    return self_check()


def _start_qt(*options: str) -> "QApplication":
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
    qt = QApplication(["golfdesk", "-style", "fusion", *options])
    qt.setDesktopFileName("golfdesk")  # by which Wayland finds the icon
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
