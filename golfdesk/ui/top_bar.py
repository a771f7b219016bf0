"""The bar across the top of a game."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Row
from golfdesk.ui.widgets.buttons import Button, Switch
from golfdesk.ui.widgets.screen import bar
from golfdesk.ui.widgets.text import Text

_ROOM_FOR_LABELS = 1220


class TopBar(Row):
    def __init__(
        self,
        confirm: bool,
        confirm_changed: Callable[[bool], None],
        switches: list[QWidget],
        *,
        folds_scorecard: bool,
    ) -> None:
        self._switches = switches
        self.title = Text(size=24, bold=True)
        self.subtitle = Text(size=18, colour=theme.QUIET)
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.home = Button("Home", icon="home")
        self.confirm = Switch("Confirm", confirm, confirm_changed)
        self.undo = Button("Undo", icon="undo")
        self.redo = Button("Redo", icon="redo")
        self.scorecard = Button("Scorecard", icon="card")
        self.scorecard.setEnabled(folds_scorecard)
        self.mute = Button("Mute", icon="sound", icon_only=True)
        self.menu = Button("Menu", icon="menu")
        words = Row(self.title, (self.subtitle, 1), gap=16, padding=6)
        controls = (*switches, self.confirm, self.undo, self.redo, self.scorecard, self.mute, self.menu)
        super().__init__(bar(self.home, (words, 1), *controls))

    def show_sound(self, on: bool) -> None:
        self.mute.icon_name = "sound" if on else "mute"
        self.mute.set_label("Mute" if on else "Unmute")

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = (self.width() - sum(each.sizeHint().width() for each in self._switches)) / theme.zoom(self)
        for button in (self.home, self.redo, self.scorecard, self.undo, self.menu):
            keeps_label = button in (self.undo, self.menu) and room > 1000
            button.icon_only = room < _ROOM_FOR_LABELS and not keeps_label
            button.updateGeometry()
        self.mute.setVisible(room > 900)
        self.redo.setVisible(room > 600)
        self.scorecard.setVisible(room > 720 and self.scorecard.isEnabledTo(self))
