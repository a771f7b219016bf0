"""Asks before the window closes on games that could not be saved."""

from PySide6.QtCore import QEvent, QObject

from golfdesk.core.words import counted
from golfdesk.store.database.database import Database
from golfdesk.store.database.saved_games import SavedGames
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets import Paragraph, evenly
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.services.window import Window

_ADVICE = (
    "The file of saved games cannot be written: {trouble}. "
    "Put that right and close again, or go back and export the game from its menu to another disk."
)


class CloseGuard(Shielded, QObject):
    def __init__(self, window: Window, database: Database) -> None:
        super().__init__(window)
        self._window, self._database = window, database
        self._is_sure = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._is_sure:
            return False
        self._database.catch_up()
        if not (unsaved := SavedGames(self._database).unsaved):
            return False
        sheet = Sheet(f"{counted(len(unsaved), 'game')} could not be saved", width=600, costly=True)
        sheet.add(
            Paragraph("\n".join(game.title for game in unsaved[:5])),
            Paragraph(_ADVICE.format(trouble=self._database.trouble), colour=theme.QUIET),
            evenly(
                sheet.button("Go back", lambda: None, primary=True), sheet.button("Close anyway", self._close)
            ),
        )
        self._window.open_sheet(sheet)
        event.ignore()
        return True

    def _close(self) -> None:
        self._is_sure = True
        self._window.close()
