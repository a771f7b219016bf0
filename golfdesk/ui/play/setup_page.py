"""What every game's setup has. It opens on the last setup, so a regular group is one tap from playing."""

from typing import Any

from PySide6.QtWidgets import QWidget

from golfdesk.core.errors import BadSetup
from golfdesk.core.game import AnyGame
from golfdesk.core.words import sentence, sentences
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, Row, SideBySide, bind
from golfdesk.ui.play.player_list import PlayerList
from golfdesk.ui.services.services import Services


class SetupPage(Page):
    def __init__(self, services: Services, title: str, players: PlayerList[Any], options: QWidget) -> None:
        super().__init__(title, services.navigator.back)
        self._services, self.players = services, players
        self.advice = Paragraph(size=17)
        self._start = Button("Start game", self._begin, primary=True, height=60)
        panels = SideBySide((players, 1), (options, 1), gap=14)
        self.add(
            (Column((panels, 1), Row((self.advice, 1), (self._start, 1), gap=14), gap=14, padding=14), 1)
        )
        players.changed.connect(self.check)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):  # the second is on the keypad
            bind(self, keys, self._start.click)
        self.first_focus = self._start

    def make_game(self) -> AnyGame:
        """Raises BadSetup while the choices make no game."""
        raise NotImplementedError

    def word_of_advice(self) -> str:
        raise NotImplementedError

    def word_on_leaderboards(self) -> str:
        needs_no_hint = self._services.can.keyboard or self.players.people
        return "" if needs_no_hint else "To be on the leaderboard, tap a name and change it."

    def remember(self) -> None:
        """Keep the choices for next time."""
        raise NotImplementedError

    def check(self) -> None:
        try:
            self.players.check()
            self.make_game()
        except BadSetup as refusal:
            self.advice.say(sentence(refusal), theme.BAD)
            self._start.setEnabled(False)
        else:
            self.advice.say(sentences(self.word_of_advice(), self.word_on_leaderboards()), theme.QUIET)
            self._start.setEnabled(True)

    def _begin(self) -> None:
        game, settings = self.make_game(), self._services.settings
        self.remember()
        settings.remember_names(self.players.people)
        self._services.go.begin(game, confirm=settings.current.confirm)
