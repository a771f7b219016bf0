"""Calls the next group to the board. It stands in for the home screen while they are awaited."""

from collections.abc import Callable

from golfdesk.session.queue_shown import Place
from golfdesk.ui.kiosk.turns.news import seconds_to_answer
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.taps import TapRule
from golfdesk.ui.kit.widgets import Button, Column, Line, Screen, Text, centred
from golfdesk.wording.language import tr


class CallScreen(Screen):
    def __init__(self, answer: Callable[[], None], ask_for_pin: Callable[[], None]) -> None:
        self._name = Text(size=96, bold=True, align=CENTRE, one_line=True)
        self._countdown = Text(size=20, colour=theme.QUIET, align=CENTRE)
        here = Button(tr("We are here"), answer, icon="play", primary=True, height=110)
        TapRule.IGNORE_STRAYS.apply_to(here)
        self._turn = Text(size=36, colour=theme.ACCENT, bold=True, align=CENTRE, one_line=True)
        staff = Line(None, Button(tr("Staff"), ask_for_pin, fill=theme.PANEL))
        body = Column(self._turn, self._name, centred(Column(here, widest=560)), self._countdown, gap=18)
        super().__init__((Column(None, body, None, staff, gap=0, padding=14), 1))
        self.first_focus = here

    @property
    def is_busy(self) -> bool:
        return True

    def show_call(self, called: Place, seconds: int, *, is_alone: bool) -> None:
        in_competition = tr("It is your turn in {competition}", competition=called.name)
        self._turn.setText(in_competition if called.players else tr("It is your turn"))
        self._name.setText(called.called_as)
        if is_alone and not called.was_passed_over:
            self._countdown.setText(tr("Nobody else is waiting."))
        else:
            self._countdown.setText(seconds_to_answer(seconds, is_last_call=called.was_passed_over))
