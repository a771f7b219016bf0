"""What the play screen asks of a game's table."""

from typing import Any

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.game import AnyGame
from golfdesk.store.sitting import Sitting
from golfdesk.ui.widgets.boxes import Column
from golfdesk.ui.widgets.sheet import Sheet


class Table(Column):
    CAN_CONFIRM = True

    shown = Signal(object)  # the state now on show, which trails the game's own while a move plays back
    moved = Signal()  # the game's own state has changed
    came_to_rest = Signal()  # the two are the same again

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting

    @property
    def calls_for_result(self) -> bool:
        return bool(self._sitting.game.state.finished)

    @property
    def can_undo(self) -> bool:
        return self._sitting.game.last_such(self.by_a_person) is not None

    @property
    def can_redo(self) -> bool:
        return self._sitting.game.can_redo

    def by_a_person(self, step: Any) -> bool:
        """Undo and redo pass over the moves that are not."""
        return True

    def undo(self) -> None:
        game = self._sitting.game
        point = game.last_such(self.by_a_person)
        assert point is not None
        news = self._before_undoing(point)
        self._sitting.wind_to(point)
        self.redraw(f"Undone: {self.describe(game.steps[point])}.{news}")

    def redo(self) -> None:
        game = self._sitting.game
        step = game.steps[game.cursor]
        self._sitting.wind_to(game.after_replies(self.by_a_person))
        self.redraw(f"Redone: {self.describe(step)}.")

    def go_on(self) -> None:
        """Set going whatever needs no person. An open sheet disables the table, which holds that up."""

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.EnabledChange and self.isVisible() and self.isEnabled():
            self.go_on()

    def bar_switches(self) -> list[QWidget]:
        return []

    def result_buttons(self) -> list[QWidget]:
        return []

    def redraw(self, note: str = "") -> None:
        """Drop whatever is playing back, and draw the game as it stands."""
        raise NotImplementedError

    def stop(self) -> None:
        """Leave nothing running."""

    def take_key(self, event: QKeyEvent) -> None:
        raise NotImplementedError

    def dismiss_confirmation(self) -> bool:
        """Close a move that waits to be confirmed. False if there was none."""
        return False

    def heading(self, state: Any) -> tuple[str, str]:
        """The top bar's title and the smaller words beside it."""
        raise NotImplementedError

    def describe(self, step: Any) -> str:
        """A move in a few words, such as "Anna's T20"."""
        raise NotImplementedError

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        raise NotImplementedError

    def rematch(self) -> AnyGame:
        raise NotImplementedError

    def _before_undoing(self, point: int) -> str:
        """Returns anything that the player should be told."""
        return ""
