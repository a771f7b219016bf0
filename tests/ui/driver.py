"""Uses the window as a person does: by what buttons say, and by where things are on the screen."""

import math
import time
from unittest.mock import patch

from PySide6.QtCore import QAbstractAnimation, QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from golfdesk.core.darts.moves import parse_move
from golfdesk.session.session import Session
from golfdesk.ui.darts.scene.scene import DartsScene
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kiosk.shell import Kiosk
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import scroll_to
from golfdesk.ui.services.text_size import use_text_size
from scripts.back_translation import readings
from tests.pseudo_language import in_english
from tests.support import play, standard_course, start

# Written out apart from the board's own geometry, so that the tests would notice a wrong board.
CLOCKWISE = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5]
OUT_FROM_CENTRE = {"50": 0.0, "25": 0.13, "I": 0.3, "T": 0.48, "S": 0.63, "D": 0.79, "numeral": 0.93}


def bed_on(face, dart, ring=None):
    dart = parse_move(dart).dart
    angle = math.radians(18 * CLOCKWISE.index(dart.number or 20))
    out = face.radius * OUT_FROM_CENTRE[ring or dart.ring.value]
    return (face.centre + QPointF(math.sin(angle), -math.cos(angle)) * out).toPoint()


def _reads(shown, label):
    return in_english(label) in readings(in_english(shown)) or label in readings(shown)


class _NoRepainting(QObject):
    """Keeps a window from painting itself again after each change. Grabbing it still paints it."""

    def eventFilter(self, watched, event):  # noqa: N802
        return event.type() == QEvent.Type.UpdateRequest


class Driver:
    def __init__(
        self, qtbot, data_folder, size, kind=Desktop, is_first_run=False, is_painted=True, text_size=None
    ):
        self.app = kind(data_folder)
        self.window = self.app.window
        if not is_painted:
            self.window.installEventFilter(_NoRepainting(self.window))
        if not is_first_run:
            self.app.settings.current.asked_about_board = True
        if text_size:
            self.set_text_size(text_size)
        came_up = []
        self.window.once_up(lambda: came_up.append(True))
        if size:
            self.window.resize(*size)
            self.app.show_home()
            self.window.show()
        else:
            self.app.start()
        self.window.activateWindow()
        if kind is Kiosk:
            self.app.idle.stop()  # only `leave_alone` passes time, or a slow test would add seconds
        # A window is active a moment before it adds what can wait, such as its keys and its tap guard.
        qtbot.waitUntil(lambda: bool(came_up) and self.window.isActiveWindow())

    screen = property(lambda self: self.window.current)
    table = property(lambda self: self.screen.table)
    view = property(lambda self: self.table.view)
    stage = property(lambda self: self.view.stage)
    game = property(lambda self: self.screen.session.game)
    thrower = property(lambda self: self.table.inputs[0].thrower)
    card = property(lambda self: self.window.dock.view.card)
    moves = property(lambda self: [str(step.move) for step in self.game.played])
    prompt = property(lambda self: self.view.prompt.text())

    def begin(self, *names, moves=(), confirm=False, **options):
        game = start(*names, **{"course": standard_course(), **options})
        play(game, *moves)
        self.app.begin(game, confirm=confirm)
        self.lay_out()

    def show_ranked_result(self, *names, moves, **options):
        """Of a game that was played in private, so that a kiosk has no doubts about its rounds."""
        play(game := start(*names, course=standard_course(), holes=1, **options), *moves)
        Session.begin(self.app.saved_games, game, confirm=False)
        self.app.resume(self.app.saved_games.last_finished())
        self.lay_out()

    def set_text_size(self, percent):
        if isinstance(self.app, Kiosk):
            self.app.offer.venue.update(text_size=percent)
        use_text_size(self.app.services, percent)

    def lay_out(self):
        for _ in range(
            4 if theme.text_size() == 100 else 12
        ):  # a change of size takes a pass for each level of layout
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the real event loop would

    def buttons(self):
        self.lay_out()
        buttons = (self.window.sheet or self.window).findChildren(QAbstractButton)
        return [button for button in buttons if button.isVisible()]

    def button(self, label):
        [button] = [button for button in self.buttons() if _reads(button.accessibleName(), label)]
        return button

    def press(self, *labels):
        for label in labels:
            button = self.button(label)
            if theme.has_large_text(button):
                scroll_to(button)
            self.click_on(button, button.rect().center())

    def press_options(self, seat):
        """At setup, where each player's button may read the same."""
        if any(_reads(shown, "More options") for shown in self.labels()):
            self.press("More options")
        self.lay_out()
        button = self.screen.players.rows[seat].options
        self.click_on(button, button.rect().center())

    def name_players(self, *names):
        self.lay_out()
        for row, name in zip(self.screen.players.rows, names, strict=False):
            row.name.selectAll()
            row.name.insert(name)

    def labels(self):
        return [button.accessibleName() for button in self.buttons()]

    def unlock(self):
        """A kiosk, from wherever it is."""
        self.app.show_home()
        self.press(self.more_label(), "Staff", *"2468", "OK")

    def more_label(self):
        """On a kiosk's home screen, where it counts what waits for staff."""
        labels = (label for shown in self.labels() for label in readings(shown))
        return next(label for label in labels if in_english(label).startswith("More"))

    def leave_alone(self, seconds):
        for _ in range(seconds):
            self.app.idle.tick()

    def click_on(self, widget, point):
        """Through the window, so that whatever lies on top gets the click."""
        place = widget.mapTo(self.window, point)
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)

    def double_click(self, widget, point):
        place, handle = widget.mapTo(self.window, point), self.window.windowHandle()
        for _ in range(2):  # with a delay given, QTest lets the two make a double-click
            QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=place, delay=10)
            self.lay_out()

    def tap(self, dart, ring=None):
        """On the board itself, whatever now lies over it."""
        self.click_on(self.view, bed_on(self.stage.board.face, dart, ring))

    def tap_in_overlay(self, dart):
        self.click_on(self.view, bed_on(self.stage.confirm.face, dart))

    def place_of(self, label):
        button = self.button(label)
        return button.mapTo(self.window, button.rect().center())

    def click_at(self, place, delay=2000):
        """So many milliseconds after the last click, by the events' own times."""
        QTest.mousePress(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place, delay=delay)
        QTest.mouseRelease(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place, delay=10)
        self.lay_out()

    def tap_surround(self):
        self.click_on(self.view, self.stage.board.area.topLeft().toPoint() + QPoint(12, 12))

    def hover(self, dart):
        place = self.view.mapTo(self.window, bed_on(self.stage.board.face, dart))
        QTest.mouseMove(self.window.windowHandle(), place)

    def throw(self, *darts):
        for dart in darts:
            self.press("Miss") if dart == "miss" else self.tap(dart)
            self.settle()

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Return if letter == "\n" else letter)

    def key(self, keys):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))
        self.lay_out()

    def settle(self):
        """Let the playback run out without waiting for it, painting each beat. Returns the calls made."""
        calls, playback = [], self.table.playback
        while playback.running:
            self.window.repaint()
            if call := self.stage.hold.call:
                calls.append(call.headline)
            with patch("golfdesk.table.tap_pause.PAUSE_SECONDS", 0):  # the model's pause goes by the clock
                playback.next_beat()
        return calls

    def think(self):
        """Wait for the caddie, and for any backup."""
        while any(worker.jobs for worker in self.app.workers) or self.app.backups.is_busy:
            time.sleep(0.005)  # qWait would keep the interpreter from the thread that it waits for
            QApplication.processEvents()

    def finish(self, worker):
        """Wait for one worker alone."""
        while worker.jobs:
            time.sleep(0.001)
            QApplication.processEvents()

    def words(self):
        self.lay_out()
        return [label.text() for label in self.window.findChildren(QLabel) if label.isVisible()]

    def running_timers(self):
        """Leaves out the wait after a resize, which starts only if the hole was painted by then."""
        resizing = [scene._resizing for scene in self.window.findChildren(DartsScene)]
        timers = [
            each for each in self.window.findChildren(QTimer) if each.isActive() and each not in resizing
        ]
        animations = self.window.findChildren(QAbstractAnimation)
        return timers + [each for each in animations if each.state() is QAbstractAnimation.State.Running]
