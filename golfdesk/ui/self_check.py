"""Proves a build: every bundled file loads, and both games can be played to the end in a real window."""

import importlib
import random
import sys
import tempfile
import time
import wave
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QLoggingCategory, QPointF, Qt
from PySide6.QtGui import QIcon, QImage, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from golfdesk.core.darts.board import BEDS
from golfdesk.store.backups import backups_folder, backups_in
from golfdesk.store.courses import bundled_courses
from golfdesk.store.paths import bundled
from golfdesk.store.periods import Period
from golfdesk.ui import sound
from golfdesk.ui.app import App
from golfdesk.ui.cards.table import CardsTable
from golfdesk.ui.darts.course_picker import CoursePicker
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.editor.screen import EditorScreen
from golfdesk.ui.kiosk.app import Kiosk
from golfdesk.ui.play import PlayScreen
from golfdesk.ui.scorecard_png import scorecard_png
from golfdesk.ui.widgets.buttons import Button

_PATIENCE = 300  # seconds
_WINDOW_PLUGINS = {"win32": "qwindows", "darwin": "qcocoa"}


class Failed(Exception):
    pass


def self_check() -> int:
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder))
        app.start()
        checks: dict[str, Callable[[], None]] = {
            "courses": _load_courses,
            "sounds": _load_sounds,
            "icon and window system": _load_plugins,
            "Golf Darts": lambda: _play_darts(app),
            "Card Golf": lambda: _play_cards(app),
            "records and backup": lambda: _look_back(app),
            "editor": lambda: _edit_a_course(app),
            "kiosk": lambda: _open_kiosk(Path(folder)),
        }
        failures = 0
        for name, check in checks.items():
            try:
                check()
                QApplication.processEvents()
            except Exception as error:
                errors.append(error)
            failures += bool(errors)
            print(f"{name}: {f'FAILED: {errors[0]!r}' if errors else 'ok'}", flush=True)
            errors.clear()
        app.shut_down()
    return int(failures > 0)


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def _wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        _expect(time.monotonic() < deadline, "work in the background did not finish")
        QApplication.processEvents()
        time.sleep(0.01)


def _load_courses() -> None:
    for course in bundled_courses().values():
        CoursePicker([course], course, lambda: None).grab()


def _load_sounds() -> None:
    for name in sound.NAMES:
        with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
            whole = file.getnframes() * file.getsampwidth() * file.getnchannels()
            _expect(0 < whole == len(file.readframes(file.getnframes())), f"{name}.wav is cut short")
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    try:
        importlib.import_module("PySide6.QtMultimedia")
    except ImportError as error:
        _expect(
            "libpulse" in str(error), str(error)
        )  # that one is the system's, and golfdesk plays on without


def _load_plugins() -> None:
    _expect(not QIcon(str(bundled("resources", "icon.svg"))).pixmap(32).isNull(), "the icon cannot be drawn")
    plugins, wanted = (
        Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)),
        _WINDOW_PLUGINS.get(sys.platform, "qxcb"),
    )
    _expect(list(plugins.glob(f"platforms/*{wanted}.*")), f"Qt's plugin {wanted} is missing")


def _press(app: App, *labels: str) -> None:
    for label in labels:
        QApplication.processEvents()
        found = [each for each in app.window.findChildren(Button) if each.isVisible() and each.label == label]
        _expect(found, f'there is no button "{label}"')
        found[0].click()


def _tap(view: QWidget, point: QPointF) -> None:
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(view, QMouseEvent(kind, point, view.mapToGlobal(point), left, left, plain))


def _play_out(app: App, table: DartsTable | CardsTable, move: Callable[[], None]) -> None:
    """Every beat is drawn, but none is waited for."""
    screen, deadline = app.window.current, time.monotonic() + _PATIENCE
    assert isinstance(screen, PlayScreen)
    while not screen.result:
        _expect(time.monotonic() < deadline, "the game did not come to an end")
        QApplication.processEvents()
        if table.presenter.playback.running:
            table.presenter.playback.next_beat()
        elif app.background.jobs:
            time.sleep(0.01)
        elif not screen.result:
            move()


def _play_darts(app: App) -> None:
    """Against the computer, whose aim is worked out on another thread."""
    app.settings.update(players=["Self-check", ""], player_options=["", "pro computer"], holes=3, sound=False)
    _press(app, "Golf Darts", "Start game")
    [table] = app.window.findChildren(DartsTable)
    board = table.view.stage.board
    _play_out(app, table, lambda: _tap(table.view.viewport(), board.face.middle_of(random.choice(BEDS))))


def _play_cards(app: App) -> None:
    app.settings.update(card_players=["Self-check", ""], card_levels=["", "hard"], card_holes=1)
    app.show_home()
    _press(app, "Card Golf", "Start game")
    [table] = app.window.findChildren(CardsTable)
    stage = table.view.stage

    def move() -> None:
        if stage.rings:
            _tap(table.view.viewport(), stage.layout.cards[random.choice(list(stage.rings))].center())
        else:
            _press(app, table.view.panel.prompt.actions[0].label)

    _play_out(app, table, move)


def _look_back(app: App) -> None:
    _expect(len(app.archive().boards(Period.ALL_TIME, datetime.now())) == 2, "the games were not stored")
    legs = app.archive().games(0, 1)[0].outcome.legs
    _expect(not QImage.fromData(scorecard_png(legs, "", "")).isNull(), "a scorecard cannot be exported")
    app.show_home()
    _press(app, "Records", "Players", "Back", "How to play", "Back", "Settings", "Back")
    app.settle_in()
    _wait_until(lambda: not app.caretaker.is_busy)
    _expect(backups_in(backups_folder(app.database.path)), "no backup was made")


def _edit_a_course(app: App) -> None:
    app.show_home()
    _press(app, "Course editor", "Copy Oche Links", "Higher par", "Save")
    _expect(app.catalogue().files, "a course cannot be saved")
    [editor] = app.window.findChildren(EditorScreen)
    _wait_until(lambda: editor.surveyor.findings)


def _open_kiosk(folder: Path) -> None:
    importlib.import_module("wakepy")
    kiosk = Kiosk(folder)
    try:
        kiosk.pin.set("2468")
        kiosk.start()
        _press(kiosk, "Tap to play", "Staff", *"2468", "OK", "Leave the kiosk")
    finally:
        kiosk.shut_down()
