"""The table beside a real board, where people tap or type the bed that they hit."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from golfdesk.core.darts.board import MISS, Dart
from golfdesk.core.darts.moves import EndTurn, Throw
from golfdesk.core.darts.rules import DartsStep
from golfdesk.core.darts.turns import correct, is_correctable, throws_of_turn, throws_to_correct
from golfdesk.core.words import counted
from golfdesk.store.sitting import Sitting
from golfdesk.ui.darts import words
from golfdesk.ui.darts.table import DartsTable

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class BoardTable(DartsTable):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self._pointer: QPointF | None = None
        self._correcting: int | None = None  # the move that the next dart replaces
        # For each correction, the step that it left last and the steps that it replaced.
        self._corrections: list[tuple[DartsStep, list[DartsStep]]] = []
        self.view.tapped.connect(self._tap)
        self.view.pointed.connect(self._point)
        self.view.dart_chosen.connect(self._choose_for_correction)
        self.view.miss.clicked.connect(lambda: self._press(Throw(MISS)))
        self.view.end_turn.clicked.connect(lambda: self._press(EndTurn()))

    def undo(self) -> None:
        since = self._game.played[self._game.last_such(self.by_a_person) :]
        if self._corrections and any(step is self._corrections[-1][0] for step in since):
            self._game.rewrite(0, self._corrections.pop()[1])
            self._sitting.commit()
            self.redraw("Undone: the correction.")
        else:
            super().undo()

    def go_on(self) -> None:
        if self._correcting is None:
            super().go_on()

    def dismiss_confirmation(self) -> bool:
        was_open = self._stage.confirm.is_open
        self._stage.confirm.close()
        self._refresh_hints()
        return was_open

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2:
            self._choose_an_earlier_dart()
        elif (
            event.key() == Qt.Key.Key_Escape
            and not self.dismiss_confirmation()
            and self._correcting is not None
        ):
            self.redraw()
        super().take_key(event)

    def _reset(self, note: str) -> None:
        super()._reset(note)
        self._correcting = self._pointer = None
        self._stage.confirm.close()

    def _takes_darts(self) -> bool:
        return self._correcting is not None or super()._takes_darts()

    def _tap(self, point: QPointF) -> None:
        dart = self._dart_at(point)
        if dart is None or not self._takes_darts():
            self.presenter.hurry()
            self.dismiss_confirmation()
        elif self._sitting.confirm and dart != MISS and not self._stage.confirm.is_open:
            self.presenter.hurry()
            self._stage.open_confirmation(point)
            self._pointer = point
            self._refresh_hints()
        else:
            self._enter(Throw(dart))

    def _press(self, move: Throw | EndTurn) -> None:
        if not self.dismiss_confirmation():  # a button is outside the overlay like anywhere else
            self._enter(move)

    def _enter_typed(self, move: Throw | EndTurn | None) -> None:
        if move:
            self._enter(move)

    def _enter(self, move: Throw | EndTurn) -> None:
        if not self._takes_darts():
            self.presenter.hurry()
            self._note = "That turn was over, so the dart was not counted."
        elif self._correcting is None:
            self.make_move(move)
        elif isinstance(move, Throw):
            self._correct(self._correcting, move.dart)

    def _choose_for_correction(self, index: int) -> None:
        if self.dismiss_confirmation() or self._game.state.finished:
            return
        chosen = None if index == self._correcting else index
        self._reset("")
        self._correcting = chosen
        self.presenter.show_game(chosen)

    def _choose_an_earlier_dart(self) -> None:
        game = self._game
        recent = throws_to_correct(game, game.cursor) + throws_of_turn(game, game.cursor)
        if darts := [index for index in recent if is_correctable(game.steps[index])]:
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

    def _pointed_bed(self) -> Dart | None:
        return None if self._pointer is None else self._dart_at(self._pointer)

    def _urgent_prompt(self) -> str:
        if self._stage.confirm.is_open and not self._typed:
            return "Tap the bed again to confirm it, or outside to cancel."
        urgent = super()._urgent_prompt()
        if self._correcting is not None and not urgent:
            return f"Tap what {words.describe(self._game.steps[self._correcting])} should be."
        return urgent

    def _usual_prompt(self) -> str:
        if self._stage.highlight.dart == MISS:
            return "Off the board: a miss, which costs a stroke."
        if self._game.state.darts:
            return "Tap the next dart. To correct one, tap it above."
        if self._app.KIOSK:
            return "Throw, then tap where the dart landed."
        return "Tap where the dart landed, or type it: t20, then Enter."
