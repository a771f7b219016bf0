"""A table draws what its model shows. Its inputs pass on what people do, and its listeners only watch."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.scorecard import Scorecard
from golfdesk.session.changes import Change
from golfdesk.session.policies import Decision
from golfdesk.table.model import AnyTableModel, Updated
from golfdesk.ui.kit.playback import Playback
from golfdesk.ui.kit.widgets import Column, Screen
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.rematch import RematchSheet
from golfdesk.ui.services.services import Services


class Input:
    """This is one way in which moves come in."""

    def reset(self, change: Change | None) -> None:
        """Forget all that belonged to the last position. With None, it is only being drawn again or left."""

    def at_rest(self) -> None:
        """Respond to the table having caught up with the game."""

    def go_on(self) -> None:
        """Carry on, now that the table is at rest and nothing is holding play up."""

    def take_key(self, event: QKeyEvent) -> bool:
        """Return True to keep the key from the inputs that come after this one."""
        return False

    def dismiss(self) -> bool:
        """Call off a move that is half made, and return whether one was waiting to be confirmed."""
        return False

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return []


class Listener:
    """This follows a table, and makes no moves."""

    def hear(self, change: Change | None) -> None:
        """Respond to a change in the game. With None, the table is only being drawn again or left."""

    def hear_update(self, update: Updated) -> None:
        """Respond to a change between moves, which the table has already drawn."""

    def at_rest(self) -> None:
        """Respond to the table having caught up with the game."""

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return []


class Table(Column):
    shown = Signal(object)  # the state now on show, which trails the game's own while a move plays back
    came_to_rest = Signal()  # the two are the same again
    board_asked = Signal(str)  # the headline of an automatic board's question, or empty
    far_changed = Signal()
    menu_wanted = Signal()
    news_arrived = Signal()  # `result_news` has more to say

    def __init__(self, model: AnyTableModel) -> None:
        super().__init__()
        self.model, self.session, self.game = model, model.session, model.game
        self.playback = Playback(self)
        self.inputs: list[Input] = []
        self.listeners: list[Listener] = []
        self.can_confirm = False  # whether Confirmation Mode means anything to its inputs
        self.onlooker = self.is_started = False
        self.sidebar: Column | None = None  # if it fills a room with its own heading and standings

    @property
    def is_far(self) -> bool:
        """True while it is laid out to be read from far away, and wants the whole window."""
        return False

    @property
    def calls_for_result(self) -> bool:
        return bool(self.game.state.finished)

    def watch_only(self) -> None:
        self.onlooker = True
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for control in self.findChildren(QWidget):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def fill_a_room(self) -> None:
        """Take no input, and lay the table out for a screen that is read from far away."""
        self.watch_only()

    def start(self) -> None:
        self.is_started = True
        self.model.subscribe(self._hear)
        self.redraw()

    def stop(self) -> None:
        """Leave nothing running."""
        self.is_started = False
        self.model.unsubscribe(self._hear)
        self.playback.cancel()
        self._reset(None)

    def redraw(self) -> None:
        """Drop whatever is playing back, and draw the game as it stands."""
        self._follow(None)

    def rest(self) -> None:
        for each in self.inputs:
            each.at_rest()
        for listener in self.listeners:
            listener.at_rest()
        if not self.playback.running:
            self.came_to_rest.emit()
            self.go_on()

    def go_on(self) -> None:
        """Let the inputs go on, unless play is held up. An open sheet does that by disabling the table."""
        if self.is_started and self.isEnabled() and not (self.playback.running or self.model.is_held_up):
            for each in self.inputs:
                each.go_on()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.EnabledChange:
            self.go_on()

    def take_key(self, event: QKeyEvent) -> None:
        for each in self.inputs:
            if each.take_key(event):
                return

    def dismiss(self) -> bool:
        were_waiting = [each.dismiss() for each in self.inputs]
        return any(were_waiting)

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        owners: list[Input | Listener] = [*self.inputs, *self.listeners]
        return [item for each in owners for item in each.menu_items(menu)]

    def take_tap_on_score(self, hole: int, seat: int) -> None:
        """Respond to a tap on a cell of the scorecard."""

    def bar_switches(self) -> list[QWidget]:
        return []

    def result_news(self) -> list[str]:
        """Return what is worth telling of the finished game, most important first."""
        return []

    def rematch_sheet(self, services: Services) -> RematchSheet:
        return RematchSheet(services, self.session)

    def lead_in(self, decision: Decision, then: Callable[[], None]) -> None:
        """Show the computer about to move."""
        then()

    def heading(self, state: Any) -> tuple[str, str]:
        """Return the top bar's title and the smaller words beside it."""
        raise NotImplementedError

    def scorecard(self, state: Any) -> Scorecard:
        """Return what the dock shows beneath this table."""
        return self.model.scorecard(state)

    def show_change(self, change: Change | None) -> None:
        raise NotImplementedError

    def show_update(self) -> None:
        """Draw what the model now shows between moves."""

    def _reset(self, change: Change | None) -> None:
        for each in self.inputs:
            each.reset(change)
        for listener in self.listeners:
            listener.hear(change)

    def _hear(self, change: Change | Updated) -> None:
        if isinstance(change, Updated):
            self.show_update()
            for listener in self.listeners:
                listener.hear_update(change)
        else:
            self._follow(change)

    def _follow(self, change: Change | None) -> None:
        self._reset(change)
        self.show_change(change)


class TableScreen(Screen):
    """Holds a table, which runs while this is the screen on show."""

    table: Table

    def arrive(self) -> None:
        self.table.start()

    def leave(self) -> None:
        self.table.stop()

    def redraw(self) -> None:
        self.table.redraw()

    def stray_click(self) -> None:
        self.table.dismiss()

    def stray_key(self, event: QKeyEvent) -> None:
        if self.table.isVisible():
            self.table.take_key(event)
