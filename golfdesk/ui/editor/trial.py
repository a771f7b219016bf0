"""Trying a hole. It is the game's own table, but nothing is stored."""

from collections.abc import Callable

from golfdesk.core.darts.course import Course
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.match import PICKED_UP, Setup
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.words import counted
from golfdesk.session.session import Session
from golfdesk.ui.darts.kind import DARTS
from golfdesk.ui.kit.widgets import Button, Page, Switch, bind
from golfdesk.ui.play.table import TableScreen
from golfdesk.ui.services.services import Services


class TrialPage(Page, TableScreen):
    def __init__(
        self, services: Services, course: Course, report: Callable[[str], None], *, on_screen: bool = False
    ) -> None:
        setup = Setup((Player("You"),), course, 1, on_screen=Difficulty.NORMAL if on_screen else None)
        self._back, self._report, self.session = services.navigator.back, report, Session(new_game(setup))
        self.table = DARTS.table(services, self.session)
        self._undo = Button("Undo", self.session.undo, icon="undo", icon_only=True)
        way = Switch(
            "Throw on screen",
            on_screen,
            lambda on: services.navigator.push(TrialPage(services, course, report, on_screen=on)),
        )
        super().__init__(
            f"Par {course.holes[0].par}", self._back, way, *self.table.bar_switches(), self._undo
        )
        self.fill(self.table)
        self.first_focus = self.table
        bind(self, "Ctrl+Z", self._undo.click)
        self.table.shown.connect(lambda: self._undo.setEnabled(self.session.can_undo))
        self.table.came_to_rest.connect(self._return_if_over)
        services.sounds.load_soon()

    def _return_if_over(self) -> None:
        if self.session.game.state.finished:
            [score] = self.session.game.state.seats[0].scores
            self._back()
            self._report(
                "You picked up." if score == PICKED_UP else f"You sank it in {counted(score, 'stroke')}."
            )
