"""The home screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.words import DOT
from golfdesk.store.library import SavedGame
from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Column, Row, SideBySide, centred, evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.screen import Screen
from golfdesk.ui.widgets.text import Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App

GAMES = (("darts", "Golf Darts", "Every dart is a stroke"), ("cards", "Card Golf", "With 4, 6 or 9 cards"))


class FrontScreen(Screen):
    """A name and some buttons, beside the poster."""

    def __init__(self, app: "App", title: str, *buttons: QWidget) -> None:
        super().__init__()
        menu = Column(
            None,
            Text(title, 72, bold=True),
            Text("Golf on a dartboard, and golf with a pack of cards.", 18, theme.QUIET),
            Column(padding=4),
            *buttons,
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


class HomeScreen(FrontScreen):
    def __init__(self, app: "App") -> None:
        self._app = app
        self._unfinished = app.library.unfinished()
        going_on = [self._opener("Continue", game, primary=True) for game in self._unfinished[:1]]
        new_games = [
            Button(name, partial(app.show_setup, kind), detail=detail, primary=not going_on, height=76)
            for kind, name, detail in GAMES
        ]
        super().__init__(
            app,
            "golfdesk",
            *[Row((each, 5), (Button("Saved games", self._list_games, height=76), 2)) for each in going_on],
            evenly(*new_games),
            *self._last_result(),
            evenly(
                Button("Records", app.show_records, height=52),
                Button("Course editor", app.show_courses, height=52),
                Button("Score calculator", app.show_calculator, height=52),
            ),
            evenly(
                Button("How to play", app.show_rules, height=52),
                Button("Open a file", app.choose_file, height=52),
                Button("Settings", app.show_settings, height=52),
            ),
        )
        self.setFocusProxy([*going_on, *new_games][0])

    def _last_result(self) -> list[Button]:
        """A match that has only just ended is still on offer, for a look at the result or a last undo."""
        ended = self._app.library.last_finished()
        if ended and not any(game.updated > ended.updated for game in self._unfinished):
            return [self._opener("Last result", ended, primary=False)]
        return []

    def _opener(self, label: str, game: SavedGame, *, primary: bool) -> Button:
        resume = partial(self._app.resume, game)
        detail = f"{game.progress}{DOT}{game.title}"
        return Button(label, resume, detail=detail, primary=primary, height=76 if primary else 60)

    def _list_games(self) -> None:
        from golfdesk.ui.saved_games import list_games

        list_games(self._app, self._unfinished)
