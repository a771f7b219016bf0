"""A game that is only watched, as in a replay or on the kiosk's attract screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from golfdesk.core.game import AnyGame
from golfdesk.ui.widgets.boxes import Column


class Show(Column):
    shown = Signal(object)  # the state now on show
    came_to_rest = Signal()

    def __init__(self, game: AnyGame, view: QWidget) -> None:
        super().__init__(view)
        self.game = game
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for control in self.findChildren(QWidget):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def redraw(self) -> None:
        """Draw the game as it stands."""
        raise NotImplementedError

    def play_back(self) -> None:
        """Show the move that brought it there."""
        raise NotImplementedError

    def play_on(self) -> None:
        """Have the computer make the next move, and show it."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError
