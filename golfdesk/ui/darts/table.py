"""The Golf Darts table: commits moves, has them shown, and runs the caddie and the computer players.

How a person's darts come in is left to `BoardTable` and `ScreenTable`.
"""

import random
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.board import MISS, Dart
from golfdesk.core.darts.caddie.plan import Advice
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import EndTurn, Move, Throw, parse_move
from golfdesk.core.darts.rules import DartsGame, DartsStep, new_game, preview
from golfdesk.core.darts.skill import throw_at
from golfdesk.core.darts.turns import by_a_person, thrown_on_screen
from golfdesk.core.errors import UnreadableMove
from golfdesk.core.words import DOT
from golfdesk.store.sitting import Sitting
from golfdesk.ui import theme
from golfdesk.ui.darts import words
from golfdesk.ui.darts.adviser import Adviser
from golfdesk.ui.darts.presenter import Presenter
from golfdesk.ui.darts.review import ReviewPage
from golfdesk.ui.darts.roster import Roster
from golfdesk.ui.darts.view import DartsView
from golfdesk.ui.table import Table
from golfdesk.ui.widgets.buttons import Button, Switch
from golfdesk.ui.widgets.screen import bind
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_LONGEST_TYPED = 8


class DartsTable(Table):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(sitting)
        self._app, self._preferences = app, app.settings.current
        self._game: DartsGame = sitting.game
        self.chance: random.Random = random.SystemRandom()
        self._adviser = Adviser(app.background)
        self._typed = ""
        self._note = ""  # shown in place of the usual prompt until the next move
        self._note_has_been_read = QTimer(self, singleShot=True, interval=2500)  # the caddie needs its line
        self._note_has_been_read.timeout.connect(lambda: self._say(""))

        self.view = DartsView(self._game.state)
        self._stage = self.view.stage
        self.add(self.view)
        self.setFocusProxy(self.view)
        self.presenter = Presenter(self.view, self._game, self._preferences, app.sounds)
        self.presenter.shown.connect(self.shown)
        self.presenter.came_to_rest.connect(self._at_rest)
        self._caddie = Switch("Caddie", self._preferences.caddie, self._switch_caddie)
        bind(self, "Ctrl+D", self._caddie.toggle)

    def by_a_person(self, step: DartsStep) -> bool:
        return by_a_person(step)

    def redraw(self, note: str = "") -> None:
        self._reset(note)
        self.presenter.show_game()

    def stop(self) -> None:
        self.presenter.playback.cancel()
        self._withdraw_advice()

    def go_on(self) -> None:
        match = self._game.state
        if self.presenter.playback.running or match.finished:
            return
        if match.up.computer and self.isEnabled():
            self._adviser.ask(match, self._throw_for_the_computer)
        elif self._preferences.caddie and not match.up.computer:
            self._adviser.ask(match, self._show_advice)

    def heading(self, state: Match) -> tuple[str, str]:
        title, subtitle = words.heading(state)
        return title, subtitle + f"{DOT}off the record" * self._sitting.off_record

    def describe(self, step: DartsStep) -> str:
        return words.describe(step)

    def bar_switches(self) -> list[QWidget]:
        return [self._caddie]

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return Roster(self._app, self._game, self.make_move).menu_items(menu)

    def result_buttons(self) -> list[QWidget]:
        page = partial(ReviewPage, self._game, self._app.background)
        return [Button("Paths and best shot", lambda: self._app.show_aside(page), height=60)]

    def rematch(self) -> DartsGame:
        return new_game(self._game.state.rematch())

    def make_move(self, move: Move, note: str = "") -> None:
        """The one road for every move: the rules, then the disk, then the screen."""
        second_try = any(map(thrown_on_screen, self._game.steps[self._game.cursor :]))
        self._game.play(move)
        if second_try:
            self._sitting.take_off_record()
        self._commit(note)
        self.presenter.play_back()
        self._refresh_hints()

    def take_key(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            typed, self._typed = self._typed, ""
            if typed and _read_typed(typed) is None:
                self._say(f'"{typed}" is not a dart. Try t20, d5, 19, 25, bull, miss or end.')
            else:
                self._enter_typed(_read_typed(typed))
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self._typed = self._typed[:-1] if key == Qt.Key.Key_Backspace else ""
        elif letter.isalnum() and len(self._typed) < _LONGEST_TYPED:
            self._typed += letter
            self.setFocus()  # so that Enter is not taken by a button
        self._refresh_hints()

    def _before_undoing(self, point: int) -> str:
        at_stake = thrown_on_screen(self._game.steps[point]) and not self._sitting.off_record
        return " A second try is off the record." * at_stake

    def _enter_typed(self, move: Throw | EndTurn | None) -> None:
        """None is Enter by itself."""
        raise NotImplementedError

    def _pointed_bed(self) -> Dart | None:
        raise NotImplementedError

    def _urgent_prompt(self) -> str:
        return f"{self._typed.upper()}   then Enter" if self._typed else self._note

    def _usual_prompt(self) -> str:
        raise NotImplementedError

    def _takes_darts(self) -> bool:
        match = self._game.state
        return not (self.presenter.holding or match.finished or match.up.computer)

    def _reset(self, note: str) -> None:
        """Forget all that belonged to the last position."""
        self._typed, self._note = "", note
        self._withdraw_advice()

    def _commit(self, note: str) -> None:
        self._sitting.commit()
        self._reset(note)
        self.moved.emit()

    def _at_rest(self) -> None:
        self._refresh_hints()
        self.came_to_rest.emit()
        self.go_on()

    def _throw_for_the_computer(self, advice: Advice) -> None:
        def throw() -> None:
            if self.isEnabled():
                self.make_move(throw_at(advice.aim, self._game.state.up.player.level.sigma, self.chance))

        self.presenter.take_aim(advice.aim, throw)

    def _switch_caddie(self, on: bool) -> None:
        self._app.settings.update(caddie=on)
        if not self._game.state.up.computer:
            self._withdraw_advice()
            self._refresh_hints()
            self.go_on()

    def _show_advice(self, advice: Advice) -> None:
        self._stage.show_advice(advice)
        self._say(self._note)
        self.view.announce(self._stage.advice_words)

    def _withdraw_advice(self) -> None:
        self._adviser.cancel()
        self._note_has_been_read.stop()
        self._stage.show_advice(None)

    def _say(self, note: str) -> None:
        self._note = note
        self._refresh_hints()
        if note and self._stage.advised:
            self._note_has_been_read.start()

    def _aimed_at(self) -> Dart | None:
        if not self._takes_darts():
            return None
        if self._typed and not self._stage.confirm.is_open:
            return move.dart if isinstance(move := _read_typed(self._typed), Throw) else None
        return self._pointed_bed()

    def _refresh_hints(self) -> None:
        dart, match = self._aimed_at(), self._game.state
        previewed = (
            dart and dart != MISS and self._preferences.path_preview and not self.presenter.playback.running
        )
        self._stage.show_aim(dart, preview(self._stage.match, dart) if dart and previewed else None)
        urgent = self._urgent_prompt()
        usual = self._usual_prompt() if self._takes_darts() else ""
        if match.up.computer and not self.presenter.holding:
            usual = f"The computer is throwing, at {match.up.player.level} level."
        self.view.prompt.say(urgent or usual, theme.ACCENT if urgent else theme.QUIET)
        # They share one line.
        self._stage.advice.setVisible(not urgent)
        self.view.prompt.setVisible(bool(urgent) or not self._stage.advice_words)


def _read_typed(text: str) -> Throw | EndTurn | None:
    with suppress(UnreadableMove):
        if isinstance(move := parse_move(text), Throw | EndTurn):
            return move
    return None
