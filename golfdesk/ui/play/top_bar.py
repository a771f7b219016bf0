"""The bar across the top of a game."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Row, Switch, Text, bar, is_upright


class TopBar(Column):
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
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.home = Button("Home", icon="home")
        self.confirm = Switch("Confirm", confirm, confirm_changed)
        self.undo = Button("Undo", icon="undo")
        self.redo = Button("Redo", icon="redo")
        self.scorecard = Button("Scorecard", icon="card")
        self.scorecard.setEnabled(folds_scorecard)
        self.mute = Button("Mute", icon="sound", icon_only=True)
        self.menu = Button("Menu", icon="menu")
        self._beside, self._below = Row((self.subtitle, 1)), Row(padding=6)
        self._below.setContentsMargins(12, 0, 12, 0)
        self._below.hide()
        words = Row(Row(self.title, padding=6), (self._beside, 1))
        controls = (*switches, self.confirm, self.undo, self.redo, self.scorecard, self.mute, self.menu)
        super().__init__(
            bar(self.home, (words, 1), *controls), self._below, gap=0, fill=theme.PANEL, radius=0
        )

    def show_sound(self, on: bool) -> None:
        self.mute.icon_name = "sound" if on else "mute"
        self.mute.set_label("Mute" if on else "Unmute")

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = (self.width() - sum(each.sizeHint().width() for each in self._switches)) / theme.zoom(self)
        # Labels give way to the subtitle by the window's size alone, so that no button moves in a game.
        for button, needs in (
            (self.undo, 1000),
            (self.menu, 1100),
            (self.home, 1180),
            (self.redo, 1300),
            (self.scorecard, 1400),
        ):
            button.icon_only = room < needs
            button.updateGeometry()
        place = self._below if is_upright(self) else self._beside
        if self.subtitle.parent() is not place:
            place.add((self.subtitle, 1))
            self._below.setVisible(place is self._below)
        self.mute.setVisible(room > 900)
        self.redo.setVisible(room > 600)
        self.scorecard.setVisible(room > 720 and self.scorecard.isEnabledTo(self))
