"""The Golf Darts table: turns taps and keys into moves, commits them, and has them shown."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.board import MISS, Dart
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import EndTurn, Move, Throw, parse_move
from golfdesk.core.darts.rules import DartsGame, DartsStep, new_game, preview
from golfdesk.core.darts.turns import correct, throws_of_last_turn, throws_of_turn
from golfdesk.core.errors import UnreadableMove
from golfdesk.core.words import counted
from golfdesk.store.sitting import Sitting
from golfdesk.ui import theme
from golfdesk.ui.darts import words
from golfdesk.ui.darts.presenter import Presenter
from golfdesk.ui.darts.roster import Roster
from golfdesk.ui.darts.view import DartsView
from golfdesk.ui.table import Table
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_LONGEST_TYPED = 8


class DartsTable(Table):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(sitting)
        self.view = DartsView(sitting.game.state, self._choose_for_correction)
        self.add(self.view)
        self.setFocusProxy(self.view)
        self._app = app
        self._game: DartsGame = sitting.game
        self._stage = self.view.stage
        self._typed = ""
        self._note = ""  # shown in place of the usual prompt until the next move
        self._correcting: int | None = None  # the move that the next dart replaces
        self._pointer: QPointF | None = None
        # For each correction, the step that it left last and the steps that it replaced.
        self._corrections: list[tuple[DartsStep, list[DartsStep]]] = []

        self.presenter = Presenter(self.view, self._game, app.settings.current, app.sounds)
        self.presenter.shown.connect(self.shown)
        self.presenter.came_to_rest.connect(self._at_rest)
        self.view.tapped.connect(self._tap)
        self.view.pointed.connect(self._point)
        self.view.miss.clicked.connect(lambda: self._press(Throw(MISS)))
        self.view.end_turn.clicked.connect(lambda: self._press(EndTurn()))

    def redraw(self, note: str = "") -> None:
        self._typed, self._note, self._correcting = "", note, None
        self._stage.confirm.close()
        self.presenter.show_game()

    def undo(self) -> None:
        if self._corrections and self._corrections[-1][0] is self._game.played[-1]:
            self._game.rewrite(0, self._corrections.pop()[1])
            self._sitting.commit()
            self.redraw("Undone: the correction.")
        else:
            super().undo()

    def stop(self) -> None:
        self.presenter.playback.cancel()

    def dismiss_confirmation(self) -> bool:
        was_open = self._stage.confirm.is_open
        self._stage.confirm.close()
        self._refresh_hints()
        return was_open

    def heading(self, state: Match) -> tuple[str, str]:
        return words.heading(state)

    def describe(self, step: DartsStep) -> str:
        return words.describe(step)

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return Roster(self._app, self._game, self.make_move).menu_items(menu)

    def rematch(self) -> DartsGame:
        return new_game(self._game.state.rematch())

    def make_move(self, move: Move, note: str = "") -> None:
        """The one road for every move: the rules, then the disk, then the screen."""
        self._game.play(move)
        self._commit(note)
        self.presenter.play_back()
        self._refresh_hints()

    def take_key(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter_typed()
        elif key == Qt.Key.Key_Escape:
            self._typed = ""
            if not self.dismiss_confirmation() and self._correcting is not None:
                self.redraw()
        elif key == Qt.Key.Key_Backspace:
            self._typed = self._typed[:-1]
        elif key == Qt.Key.Key_F2:
            self._choose_an_earlier_dart()
        elif letter.isalnum() and len(self._typed) < _LONGEST_TYPED:
            self._typed += letter
            self.setFocus()  # so that Enter is not taken by a button
        self._refresh_hints()

    def _commit(self, note: str) -> None:
        self._sitting.commit()
        self._typed, self._note, self._correcting, self._pointer = "", note, None, None
        self._stage.confirm.close()
        self.moved.emit()

    def _tap(self, point: QPointF) -> None:
        confirm, dart = self._stage.confirm, self._dart_at(point)
        if dart is None or self.presenter.holding:
            self.presenter.hurry()
            self.dismiss_confirmation()
        elif self._sitting.confirm and dart != MISS and not confirm.is_open:
            self.presenter.hurry()
            self._stage.open_confirmation(point)
            self._pointer = point
            self._refresh_hints()
        else:
            self._enter(Throw(dart))

    def _press(self, move: Throw | EndTurn) -> None:
        if not self.dismiss_confirmation():  # a button is outside the overlay like anywhere else
            self._enter(move)

    def _enter(self, move: Throw | EndTurn) -> None:
        if self.presenter.holding:
            self.presenter.hurry()
            self._note = "That turn was over, so the dart was not counted."
        elif self._correcting is None:
            self.make_move(move)
        elif isinstance(move, Throw):
            self._correct(self._correcting, move.dart)

    def _enter_typed(self) -> None:
        typed, self._typed = self._typed, ""
        if not typed:
            return
        if move := _read_typed(typed):
            self._enter(move)
        else:
            self._note = f'"{typed}" is not a dart. Try t20, d5, 19, 25, bull, miss or end.'

    def _choose_for_correction(self, index: int) -> None:
        if self.dismiss_confirmation() or self._game.state.finished:
            return
        self._correcting = None if index == self._correcting else index
        self._note = ""
        self.presenter.show_game(self._correcting)

    def _choose_an_earlier_dart(self) -> None:
        game = self._game
        darts = throws_of_last_turn(game, game.cursor) + throws_of_turn(game, game.cursor)
        if darts:
            chosen = darts.index(self._correcting) if self._correcting in darts else 0
            self._choose_for_correction(darts[chosen - 1])

    def _correct(self, index: int, dart: Dart) -> None:
        uncorrected = self._game.played
        dropped = correct(self._game, index, dart)
        self._corrections.append((self._game.steps[-1], uncorrected))
        note = f"Changed to {words.describe(self._game.steps[index])}."
        self._commit(
            f"{note} {counted(dropped, 'later dart')} taken back; Undo restores all." if dropped else note
        )
        if index + 1 == self._game.cursor:
            self.presenter.play_back()
        else:
            self.presenter.show_game()
        self._refresh_hints()

    def _point(self, point: QPointF | None) -> None:
        self._pointer = point
        if self._aimed_at() != self._stage.highlight.dart:
            self._refresh_hints()

    def _dart_at(self, point: QPointF) -> Dart | None:
        return (self._stage.confirm if self._stage.confirm.is_open else self._stage.board).dart_at(point)

    def _aimed_at(self) -> Dart | None:
        if self.presenter.holding or self._game.state.finished:
            return None
        if self._typed and not self._stage.confirm.is_open:
            return move.dart if isinstance(move := _read_typed(self._typed), Throw) else None
        return None if self._pointer is None else self._dart_at(self._pointer)

    def _at_rest(self) -> None:
        self._refresh_hints()
        self.came_to_rest.emit()

    def _refresh_hints(self) -> None:
        dart, shot = self._aimed_at(), None
        if (
            dart
            and dart != MISS
            and self._app.settings.current.path_preview
            and not self.presenter.playback.running
        ):
            shot = preview(self._stage.match, dart)
        self._stage.show_aim(dart, shot)
        urgent = self._urgent_prompt()
        self.view.prompt.say(urgent or self._usual_prompt(), theme.ACCENT if urgent else theme.QUIET)

    def _urgent_prompt(self) -> str:
        if self._typed:
            return f"{self._typed.upper()}   then Enter"
        if self._stage.confirm.is_open:
            return "Tap the bed again to confirm it, or outside to cancel."
        if self._correcting is not None:
            return self._note or f"Tap what {words.describe(self._game.steps[self._correcting])} should be."
        return self._note

    def _usual_prompt(self) -> str:
        if self.presenter.holding:
            return ""
        if self._stage.highlight.dart == MISS:
            return "Off the board: a miss, which costs a stroke."
        if self._game.state.darts:
            return "Tap the next dart. To correct one, tap it above."
        return "Tap where the dart landed, or type it: t20, then Enter."


def _read_typed(text: str) -> Throw | EndTurn | None:
    with suppress(UnreadableMove):
        if isinstance(move := parse_move(text), Throw | EndTurn):
            return move
    return None
