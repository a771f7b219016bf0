"""What every game's setup has. It opens on the last setup, so a regular group is one tap from playing."""

from PySide6.QtWidgets import QWidget

from golfdesk.core.errors import BadSetup
from golfdesk.core.game import AnyGame
from golfdesk.core.words import sentence, sentences
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Column, Page, Paragraph, Row, SideBySide, bind
from golfdesk.ui.kit.widgets.buttons import PatientButton
from golfdesk.ui.play.players.line_up import Entrant
from golfdesk.ui.play.players.player_list import PlayerList
from golfdesk.ui.services.services import Services


class SetupPage(Page):
    def __init__(self, services: Services, title: str, *controls: QWidget) -> None:
        super().__init__(title, services.navigator.back, *controls)
        self._services = services

    def lay_out(self, players: PlayerList, options: QWidget) -> None:
        self.players, self._line_up = players, players.line_up
        self.advice = Paragraph(size=17)
        self._start = PatientButton("Start game", self._begin, "Starting in a moment")
        panels = SideBySide((players, 21), (options, 20), gap=14)
        self.add(
            (Column((panels, 1), Row((self.advice, 21), (self._start, 20), gap=14), gap=14, padding=14), 1)
        )
        players.changed.connect(self.check)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):  # the second is on the keypad
            bind(self, keys, self._start.click)
        self.first_focus = self._start

    def make_game(self) -> AnyGame:
        """Raises BadSetup while the choices make no game."""
        raise NotImplementedError

    def strokes(self) -> dict[Entrant, int | None]:
        """Each side's, in a game that has them. None while they are being worked out."""
        return {}

    def word_of_advice(self) -> str:
        raise NotImplementedError

    def word_on_leaderboards(self) -> str:
        needs_no_hint = self._services.can.keyboard or self._line_up.people
        return "" if needs_no_hint else "To be on the leaderboard, tap a name and change it."

    def remember(self) -> None:
        """Keep the choices for next time."""
        raise NotImplementedError

    def check(self) -> None:
        strokes = self.strokes()
        self.players.show_options(strokes)
        try:
            self._line_up.check()
            self.make_game()
        except BadSetup as refusal:
            self.advice.say(sentence(refusal), theme.BAD)
            self._start.setEnabled(False)
        else:
            self.advice.say(sentences(self.word_of_advice(), self.word_on_leaderboards()), theme.QUIET)
            self._start.setEnabled(True)
        self._start.set_ready(None not in strokes.values())

    def _begin(self) -> None:
        self._services.can.vouch([each.typed for each in self._line_up.people], self._begin_vouched)

    def _begin_vouched(self) -> None:
        game, settings = self.make_game(), self._services.settings
        self.remember()
        self._line_up.keep_looks()
        settings.remember_names(each.typed for each in self._line_up.people)
        self._services.go.begin(game, confirm=settings.current.confirm)
