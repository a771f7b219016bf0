"""Darts that are typed."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from golfdesk.core.darts.board import Dart
from golfdesk.core.darts.moves import Throw, Turn, parse_move
from golfdesk.core.darts.turns import by_a_person
from golfdesk.core.errors import UnreadableMove
from golfdesk.core.words import quoted, sentence
from golfdesk.session.changes import Change, Moved
from golfdesk.ui.darts.table import DartsSource, DartsTable
from golfdesk.ui.kit.widgets import ENTER, give_focus, typed


class Typing(DartsSource):
    def __init__(
        self,
        table: DartsTable,
        enter: Callable[[Turn | None], None],
        on_letter: Callable[[], object] = lambda: None,
    ) -> None:
        """`enter` gets what was typed, or None for Enter by itself."""
        self._table, self._enter, self._on_letter = table, enter, on_letter
        self.text = ""

    def reset(self, change: Change | None) -> None:
        if not isinstance(change, Moved) or by_a_person(change.step):  # the computer must not cut it in two
            self.text = ""

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER:
            self.enter()
        elif event.key() == Qt.Key.Key_Backspace:
            self.text = self.text[:-1]
        elif event.key() == Qt.Key.Key_Escape:
            self.text = ""
        elif letter := typed(event):
            self._on_letter()
            self.text = (self.text + letter).lstrip()
            give_focus(self._table)  # so that Enter is not taken by a button
        return False

    def enter(self) -> None:
        text, self.text = self.text, ""
        try:
            self._enter(_read(text) if text else None)
        except UnreadableMove as refusal:
            self._table.say(sentence(refusal))

    def aimed_at(self) -> Dart | None:
        with suppress(UnreadableMove):
            if isinstance(move := _read(self.text), Throw):
                return move.dart
        return None

    def urgent_prompt(self) -> str:
        return f"{self.text.upper()}   then Enter" if self.text else ""


def _read(text: str) -> Turn:
    if isinstance(move := parse_move(text), Turn):
        return move
    raise UnreadableMove(f"{quoted(text)} is not a dart; that is done from the Menu")
