"""The table with no real board, where people throw on the screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.board import MISS, Dart
from golfdesk.core.darts.hand import lateness
from golfdesk.core.darts.moves import EndTurn, Throw
from golfdesk.core.darts.skill import bed_at, middle_of
from golfdesk.store.sitting import Sitting
from golfdesk.ui import theme
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.darts.thrower import GOOD, PERFECT, Thrower
from golfdesk.ui.darts.throwing_lesson import throwing_lesson
from golfdesk.ui.widgets.screen import ARROWS
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_ARROW_STEP = 5  # millimetres
_STEERING_ROOM = 1.15  # times the board's radius
_STEADYING = 0.5  # while a dart is held, the aim moves this much for each unit that the pointer does


class ScreenTable(DartsTable):
    CAN_CONFIRM = False

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        difficulty = self._game.start.setup.on_screen
        assert difficulty
        self.thrower = Thrower(self, difficulty, lambda: self.chance)
        self._pointer: QPointF | None = None
        # On a busy X11 desktop a key's repeat can pass for a release and a press, so wait for the press.
        self._space_held_for = 0.0
        self._space_let_go = QTimer(self, singleShot=True, interval=20)
        self._space_let_go.timeout.connect(lambda: self.thrower.release(self._space_held_for))
        self._shown: tuple[Dart | None, str] = (None, "")
        self.thrower.changed.connect(self._show_sight)
        self.thrower.thrown.connect(self._thrown)
        self.thrower.tired.connect(
            partial(self._say, "Your arm got tired. Take aim again; it costs nothing.")
        )
        self.view.tapped.connect(self._press)
        self.view.released.connect(self._release)
        self.view.pointed.connect(self._point)
        self.view.key_released.connect(self._key_released)
        self.view.miss.hide()
        self.view.end_turn.clicked.connect(lambda: self._enter_typed(EndTurn()))

    def stop(self) -> None:
        super().stop()
        self.thrower.lower()

    def dismiss_confirmation(self) -> bool:
        self.thrower.lower()
        return False

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return [*super().menu_items(menu), menu.button("How to throw", self._teach)]

    def take_key(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            step = 1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _ARROW_STEP
            self.thrower.nudge(*(step * way for way in ARROWS[key]))
        elif key == Qt.Key.Key_Space:
            if self._space_let_go.isActive():
                self._space_let_go.stop()
            elif not event.isAutoRepeat() and self._is_ready():
                self._aim_as_typed()
                self.thrower.press()
        else:
            if key == Qt.Key.Key_Escape:
                self.thrower.lower()
            super().take_key(event)

    def _teach(self) -> None:
        self._app.settings.update(throwing_taught=True)
        self._app.window.open_sheet(throwing_lesson(by_touch=self._app.KIOSK))

    def _reset(self, note: str) -> None:
        super()._reset(note)
        self.view.verdict.setText("")
        self.thrower.lower()

    def _at_rest(self) -> None:
        if not self._game.state.darts:
            self.view.verdict.setText("")
        super()._at_rest()
        self._show_sight()
        if not self._preferences.throwing_taught and self._takes_darts():
            self._teach()

    def _is_ready(self) -> bool:
        """Within a turn, taking up the next dart cuts the last one's roll short."""
        ready = self.thrower.admits_press(has_the_board=self._takes_darts())
        if not self._takes_darts():
            self.presenter.hurry()
        elif ready and self.presenter.playback.running:
            self.presenter.show_game()
        return ready

    def _is_on_board(self, point: QPointF | None, reach: float = 1.0) -> bool:
        face = self._stage.board.face
        return point is not None and QLineF(face.centre, point).length() <= face.radius * reach

    def _press(self, point: QPointF) -> None:
        if not self._is_on_board(point, _STEERING_ROOM if self.thrower.hold else 1):
            self.presenter.hurry()
            self.thrower.lower()
        elif self._is_ready():
            self._point(point)
            self.thrower.press()

    def _release(self, point: QPointF) -> None:
        if self._is_on_board(point, _STEERING_ROOM):
            self.thrower.release(self.thrower.seconds)
        elif self.thrower.hold:
            self.thrower.lower()
            self._say("You let go off the board, so the dart was not thrown.")

    def _key_released(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_held_for = self.thrower.seconds
            self._space_let_go.start()

    def _point(self, point: QPointF | None) -> None:
        face = self._stage.board.face
        if self.thrower.hold:
            if point is not None and self._pointer is not None:
                moved = (point - self._pointer) * _STEADYING / face.per_millimetre
                self.thrower.nudge(moved.x(), -moved.y())
        elif point is not None and self._is_on_board(point):
            self.thrower.point_at(face.millimetres(point))
        elif self._is_on_board(self._pointer):  # otherwise the aim is the keyboard's, and stays
            self.thrower.point_at(None)
        self._pointer = point
        hidden = self._stage.sight.centre is not None and self._is_on_board(point)
        self.view.viewport().setCursor(Qt.CursorShape.BlankCursor if hidden else Qt.CursorShape.ArrowCursor)

    def _aim_as_typed(self) -> None:
        if self._typed and (bed := self._aimed_at()):
            self._enter_typed(Throw(bed))
        self._typed = ""

    def _enter_typed(self, move: Throw | EndTurn | None) -> None:
        if isinstance(move, EndTurn):
            if self._takes_darts():
                self.make_move(move)
        elif move and move.dart != MISS:
            self.thrower.point_at(middle_of(move.dart))
        elif move is None and self._stage.advised:
            self.thrower.point_at(self._stage.advised.aim)

    def _thrown(self, throw: Throw, late: float) -> None:
        self.make_move(throw)
        if abs(late) <= GOOD:
            self.view.verdict.say("Perfect release!" if abs(late) <= PERFECT else "Good release", theme.GOOD)
        else:
            self.view.verdict.say(f"{'Late' if late > 0 else 'Early'} by {abs(late):.2f} s", theme.BAD)
        self.view.announce(self.view.verdict.text())
        self._show_sight()

    def _show_sight(self) -> None:
        thrower, stage = self.thrower, self._stage
        if self._game.state.up.computer and not self.presenter.holding:
            return
        if thrower.hold and thrower.aim:
            seconds, self._note = thrower.seconds, ""
            colour = theme.GOOD if abs(lateness(seconds)) <= GOOD else theme.WHITE
            stage.show_sight(thrower.hold.sight(thrower.aim, seconds), thrower.hold.sigma(seconds), colour)
        else:
            stage.show_sight(
                thrower.aim if self._takes_darts() and not self.presenter.playback.running else None
            )
        if (shown := (self._aimed_at(), self._urgent_prompt())) != self._shown:  # not for every frame
            self._shown = shown
            self._refresh_hints()

    def _pointed_bed(self) -> Dart | None:
        return bed_at(self.thrower.aim) if self.thrower.aim else None

    def _urgent_prompt(self) -> str:
        if self.thrower.hold:
            return f"{'Press again' if self.thrower.latched else 'Let go'} when the ring is smallest."
        return super()._urgent_prompt()

    def _usual_prompt(self) -> str:
        return (
            "Touch where you aim, and hold." if self._app.KIOSK else "Aim at the board, then press and hold."
        )
