"""Plays one hole for one player at the game's own table, and stores nothing."""

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course, Hole, Theme
from golfdesk.core.darts.match import PICKED_UP
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.session.session import Session
from golfdesk.table.darts.model import DartsModel
from golfdesk.ui.darts.playable import playable_table
from golfdesk.ui.darts.solo.who import solo_player
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.kit.widgets import Button, Page, bind
from golfdesk.ui.play.table import TableScreen
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr, tr_plural


def unrecorded_table(services: Services, hole: Hole, theme: Theme, way: Difficulty | None) -> DartsTable:
    setup = Setup((solo_player(services, way),), Course("", (hole,), theme), 1, on_screen=way)
    return playable_table(services, DartsModel(Session(new_game(setup))))


def undo_button(table: DartsTable) -> Button:
    button = Button(tr("Undo"), table.session.undo, icon="undo", icon_only=True)
    bind(table, "Ctrl+Z", button.click)
    table.shown.connect(lambda: button.setEnabled(table.session.can_undo))
    return button


def how_it_went(score: int) -> str:
    if score == PICKED_UP:
        return tr("You ran out of strokes.")
    return tr_plural("You sank it in {count} stroke.", "You sank it in {count} strokes.", score)


class UnrecordedPage(Page, TableScreen):
    table: DartsTable

    def __init__(self, services: Services, table: DartsTable, title: str, *controls: QWidget) -> None:
        super().__init__(title, services.navigator.back, *controls)
        self._services, self.session = services, table.session
        self.table = self.first_focus = table
        self.fill(table)
        table.came_to_rest.connect(self.at_rest)
        services.sounds.load_soon()

    def at_rest(self) -> None:
        match = self.session.game.state
        if match.finished:
            self.holed_out(match.seats[0].scores[0])

    def holed_out(self, score: int) -> None:
        """Respond to the end of the hole, whether the ball was sunk or picked up."""
        raise NotImplementedError
