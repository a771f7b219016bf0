"""A past game, played again for whoever is watching. Nothing here is stored."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from golfdesk.core.game import AnyGame, GameState
from golfdesk.ui import games
from golfdesk.ui.scorecard import ScorecardDock
from golfdesk.ui.widgets.boxes import Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.screen import Page, bind

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_BETWEEN_MOVES = 450  # milliseconds
_BETWEEN_HOLES = 1500


class ReplayPage(Page):
    def __init__(self, app: "App", game: AnyGame, go_back: Callable[[], None]) -> None:
        steps = game.steps
        self._tees = [
            0,
            *(at for at, step in enumerate(steps, 1) if step.before.progress() != step.after.progress()),
        ]
        self._game, game.cursor = game, 0
        self._playing = True
        self._earlier = [
            Button("Previous hole", lambda: self._wind_to_tee(-1), icon="first", icon_only=True),
            Button("Previous move", lambda: self._wind_to(game.cursor - 1), icon="back", icon_only=True),
        ]
        self._play = Button("Pause", self._play_or_pause, icon="pause", icon_only=True, primary=True)
        self._later = [
            Button("Next move", self._step, icon="next", icon_only=True),
            Button("Next hole", lambda: self._wind_to_tee(1), icon="last", icon_only=True),
        ]
        controls = (*self._earlier, self._play, *self._later)
        super().__init__("", go_back, Row(*controls, gap=6))
        for keys, button in zip(("Up", "Left", "Space", "Right", "Down"), controls, strict=True):
            bind(self, keys, button.click)

        self.dock = self._scorecard = ScorecardDock()
        self.table = games.show(app, game, app.sounds)
        self.add((self.table, 1))
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._advance)
        self.table.shown.connect(self._show)
        self.table.came_to_rest.connect(self._at_rest)
        app.sounds.load_soon()
        self.redraw()

    @property
    def is_busy(self) -> bool:
        return self._playing

    def redraw(self) -> None:
        self.table.redraw()

    def leave(self) -> None:
        self._pause.stop()
        self.table.stop()

    def _show(self, state: GameState) -> None:
        self.title.setText(f"Replay: {state.progress()}")
        self._scorecard.show_card(state.scorecard())

    def _at_rest(self) -> None:
        self._set_playing(self._playing and self._game.can_redo)
        if self._playing:
            self._pause.start(_BETWEEN_HOLES if self._game.cursor in self._tees else _BETWEEN_MOVES)

    def _advance(self) -> None:
        self._game.redo()
        self._set_playing(self._playing)
        self.table.play_back()

    def _step(self) -> None:
        self._wind_to(self._game.cursor)
        self._advance()

    def _play_or_pause(self) -> None:
        self._set_playing(not self._playing)
        if self._playing:
            self._game.cursor %= len(self._game.steps)
            self.redraw()

    def _wind_to(self, cursor: int, *, playing: bool = False) -> None:
        self._game.cursor = cursor
        self._set_playing(playing)
        self.redraw()

    def _wind_to_tee(self, way: int) -> None:
        that_way = [tee for tee in self._tees[::way] if (tee - self._game.cursor) * way > 0]
        self._wind_to(that_way[0] if that_way else len(self._game.steps), playing=self._playing)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._pause.stop()
        self._play.icon_name = "pause" if playing else "play"
        self._play.set_label(self._play.icon_name.title())
        for buttons, enabled in ((self._earlier, self._game.can_undo), (self._later, self._game.can_redo)):
            for button in buttons:
                button.setEnabled(enabled)
