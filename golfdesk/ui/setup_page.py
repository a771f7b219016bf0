"""What every game's setup has. It opens on the last setup, so a regular group is one tap from playing."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.errors import BadSetup
from golfdesk.core.game import AnyGame
from golfdesk.core.words import sentence
from golfdesk.ui import theme
from golfdesk.ui.player_list import PlayerList
from golfdesk.ui.widgets.boxes import Column, Row, SideBySide
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.screen import Page, bind
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class SetupPage(Page):
    def __init__(self, app: "App", title: str, players: PlayerList, options: QWidget) -> None:
        super().__init__(title, app.show_home)
        self._app, self.players = app, players
        self.advice = Paragraph(size=17)
        self._start = Button("Start game", self._begin, primary=True, height=60)
        panels = SideBySide((players, 1), (options, 1), gap=14)
        self.add(
            (Column((panels, 1), Row((self.advice, 1), (self._start, 1), gap=14), gap=14, padding=14), 1)
        )
        players.changed.connect(self.check)
        bind(self, "Ctrl+Return", self._start.click)
        self.setFocusProxy(self._start)

    def make_game(self) -> AnyGame:
        """Raises BadSetup while the choices make no game."""
        raise NotImplementedError

    def word_of_advice(self) -> str:
        raise NotImplementedError

    def remember(self) -> None:
        """Keep the choices for next time."""
        raise NotImplementedError

    def check(self) -> None:
        try:
            self.make_game()
        except BadSetup as refusal:
            self.advice.say(sentence(refusal), theme.BAD)
            self._start.setEnabled(False)
        else:
            nameless = self._app.KIOSK and not self.players.people
            invitation = " To be on the leaderboard, tap a name and change it." * nameless
            self.advice.say(self.word_of_advice() + invitation, theme.QUIET)
            self._start.setEnabled(True)

    def _begin(self) -> None:
        game, settings = self.make_game(), self._app.settings
        self.remember()
        settings.remember_names(self.players.people)
        self._app.begin(game, confirm=settings.current.confirm)
