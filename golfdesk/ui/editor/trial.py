"""Trying a hole. It is the game's own table, but nothing is stored."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent, QShowEvent

from golfdesk.core.darts.course import Course, Hole
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.match import PICKED_UP, Player, Setup
from golfdesk.core.darts.rules import new_game
from golfdesk.core.words import counted
from golfdesk.store.library import Library, SavedGame
from golfdesk.store.sitting import Sitting
from golfdesk.ui import games
from golfdesk.ui.widgets.buttons import Button, Switch
from golfdesk.ui.widgets.screen import Page, bind

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class _Forgetful(Library):
    def save(self, game: SavedGame) -> None:
        pass


class TrialPage(Page):
    def __init__(
        self, app: "App", hole: Hole, done: Callable[[str], None], *, on_screen: bool = False
    ) -> None:
        setup = Setup(
            (Player("You"),), Course("Trial", (hole,)), 1, on_screen=Difficulty.NORMAL if on_screen else None
        )
        self._done, self.sitting = (
            done,
            Sitting.begin(_Forgetful(app.database), new_game(setup), confirm=False),
        )
        self.table = games.table(app, self.sitting)
        self._undo = Button("Undo", self.table.undo, icon="undo", icon_only=True)
        way = Switch(
            "Throw on screen",
            on_screen,
            lambda on: app.window.show_screen(TrialPage(app, hole, done, on_screen=on)),
        )
        super().__init__(f"Par {hole.par}", lambda: done(""), way, *self.table.bar_switches(), self._undo)
        self.add((self.table, 1))
        self.setFocusProxy(self.table)
        bind(self, "Ctrl+Z", self._undo.click)
        self.table.shown.connect(lambda: self._undo.setEnabled(self.table.can_undo))
        self.table.came_to_rest.connect(self._return_if_over)
        app.sounds.load_soon()

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.table.redraw()

    def leave(self) -> None:
        self.table.stop()

    def stray_key(self, event: QKeyEvent) -> None:
        self.table.take_key(event)

    def _return_if_over(self) -> None:
        if self.sitting.game.state.finished:
            [score] = self.sitting.game.state.seats[0].scores
            self._done(
                "You picked up." if score == PICKED_UP else f"You sank it in {counted(score, 'stroke')}."
            )
