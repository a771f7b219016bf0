"""The list of unfinished games."""

import time
from functools import partial
from typing import TYPE_CHECKING

from golfdesk.core.words import DOT
from golfdesk.store.library import SavedGame
from golfdesk.ui.ask import ask_before_losing
from golfdesk.ui.widgets.boxes import Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App


def list_games(app: "App", games: list[SavedGame]) -> None:
    def ask_to_delete(game: SavedGame) -> None:
        about, delete = f"{game.title}\n{game.progress}", partial(app.library.delete, game)
        back = partial(list_games, app, games)
        ask_before_losing(app, "Delete this game for good?", about, delete, then=app.show_home, keep=back)

    sheet = Sheet("Saved games", width=640)
    for game in games:
        detail = f"{game.progress}{DOT}{time.strftime('%d %b %Y, %H:%M', time.localtime(game.updated))}"
        row = Row((sheet.button(game.title, partial(app.resume, game), detail=detail, height=60), 1))
        if not app.KIOSK:
            ask = partial(ask_to_delete, game)
            row.add(Button(f"Delete {game.title}", ask, icon="bin", icon_only=True, height=60))
        sheet.add(row)
    app.window.open_sheet(sheet)
