"""The home screen."""

import time
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.store.library import SavedGame
from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Column, Row, SideBySide, centred
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.screen import Screen
from golfdesk.ui.widgets.text import Paragraph, Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_GAMES = (("darts", "Golf Darts", "Every dart is a stroke"), ("cards", "Card Golf", "With 4, 6 or 9 cards"))


class HomeScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        self._unfinished = app.library.unfinished()
        menu = Column(
            None,
            Text("golfdesk", 72, bold=True),
            Text("Golf on a dartboard, and golf with a pack of cards.", 18, theme.QUIET),
            Column(padding=4),
            *self._ways_to_play(),
            _side_by_side(
                Button("Score calculator", app.show_calculator, height=52),
                Button("How to play", app.show_rules, height=52),
            ),
            _side_by_side(*self._ways_to_open(), Button("Settings", app.show_settings, height=52)),
            None,
            padding=24,
            widest=510,
        )
        self._picture = Column()
        self.add((SideBySide((centred(menu), 9), (self._picture, 11), gap=0), 1))
        if app.window.isVisible():
            self._hang_poster()

    def paintEvent(self, event: QPaintEvent) -> None:
        # At start-up the buttons come first, and the picture a frame later.
        if self._picture.box.isEmpty():
            QTimer.singleShot(0, self, self._hang_poster)

    def _hang_poster(self) -> None:
        from golfdesk.ui.poster import Poster

        if not self._picture.box.count():
            self._picture.add(Poster())

    def _ways_to_play(self) -> list[QWidget]:
        new_games = [
            Button(
                name,
                partial(self._app.show_setup, kind),
                detail=detail,
                primary=not self._unfinished,
                height=76,
            )
            for kind, name, detail in _GAMES
        ]
        going_on = [self._opener("Continue", game, primary=True) for game in self._unfinished[:1]]
        buttons: list[QWidget] = [*going_on, _side_by_side(*new_games)]
        # A match that has only just ended is still on offer, for a look at the result or a last undo.
        ended = self._app.library.last_finished()
        if ended and not any(game.updated > ended.updated for game in self._unfinished):
            buttons.append(self._opener("Last result", ended, primary=False))
        self.setFocusProxy([*going_on, *new_games][0])
        return buttons

    def _opener(self, label: str, game: SavedGame, *, primary: bool) -> Button:
        resume = partial(self._app.resume, game)
        detail = f"{game.progress}  ·  {game.title}"
        return Button(label, resume, detail=detail, primary=primary, height=76 if primary else 60)

    def _ways_to_open(self) -> list[Button]:
        buttons = [Button("Open a file", self._app.choose_file, height=52)]
        if self._unfinished:
            buttons.insert(0, Button("Saved games", self._list_games, height=52))
        return buttons

    def _list_games(self) -> None:
        from golfdesk.ui.widgets.sheet import Sheet

        sheet = Sheet("Saved games", width=640)
        for game in self._unfinished:
            detail = f"{game.progress}  ·  {time.strftime('%d %b %Y, %H:%M', time.localtime(game.updated))}"
            resume = sheet.button(game.title, partial(self._app.resume, game), detail=detail, height=60)
            ask = partial(self._ask_to_delete, game)
            sheet.add(
                Row((resume, 1), Button(f"Delete {game.title}", ask, icon="close", icon_only=True, height=60))
            )
        self._app.window.open_sheet(sheet)

    def _ask_to_delete(self, game: SavedGame) -> None:
        from golfdesk.ui.widgets.sheet import Sheet

        def delete() -> None:
            self._app.library.delete(game)
            self._app.show_home()

        sheet = Sheet("Delete this game for good?")
        sheet.add(
            Paragraph(f"{game.title}\n{game.progress}", colour=theme.QUIET),
            Row(
                (sheet.button("Keep it", self._list_games, primary=True), 1),
                (sheet.button("Delete", delete), 1),
            ),
        )
        self._app.window.open_sheet(sheet)


def _side_by_side(*buttons: Button) -> Row:
    return Row(*((button, 1) for button in buttons))
