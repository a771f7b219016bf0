"""What the play screen asks of a game's table."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.game import AnyGame
from golfdesk.ui.widgets.boxes import Column
from golfdesk.ui.widgets.sheet import Sheet


class Table(Column):
    shown = Signal(object)  # the state now on show, which trails the game's own while a move plays back
    moved = Signal()  # the game's own state has changed
    came_to_rest = Signal()  # the two are the same again

    def redraw(self, note: str = "") -> None:
        """Drop whatever is playing back, and draw the game as it stands."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> None:
        raise NotImplementedError

    def dismiss_confirmation(self) -> bool:
        """Close a move that waits to be confirmed. False if there was none."""
        raise NotImplementedError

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
