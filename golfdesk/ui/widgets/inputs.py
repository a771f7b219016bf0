"""Entering a name or a number, and choosing among a few things."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from golfdesk.ui import theme
from golfdesk.ui.paint import CENTRE, draw_panel, inset, painter_on, pen
from golfdesk.ui.shield import Shielded
from golfdesk.ui.widgets.boxes import Column, Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.text import Text


class NameEdit(Shielded, QLineEdit):
    tapped = Signal()

    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setFrame(False)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.setTextMargins(12, 0, 12, 0)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)

    def follow(self, text: str) -> None:
        """Show it, without disturbing someone who has just typed it."""
        if text.strip() != self.text().strip():
            self.setText(text)
            self.setCursorPosition(0)

    def sizeHint(self) -> QSize:
        return QSize(round(160 * theme.zoom(self)), theme.touch_height(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.TOUCH_SIZE, theme.touch_height(self))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.rect().contains(event.position().toPoint()):
            self.tapped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            edge = pen(theme.ACCENT, 2) if self.hasFocus() else pen(theme.LINE, 1)
            draw_panel(painter, inset(QRectF(self.rect()), 1), 10 * theme.zoom(self), theme.GROUND, edge)
        super().paintEvent(event)


class Choice(Row):
    """One of a few values, all on show. A screen reader hears `subject` with each."""

    def __init__(
        self, describe: Callable[[Any], str], chosen: Callable[[Any], object], subject: str = ""
    ) -> None:
        super().__init__(gap=6)
        self._describe, self._chosen, self._subject = describe, chosen, subject

    def offer(self, values: Sequence[object], current: object) -> None:
        self.clear()
        for value in values:
            button = Button(self._describe(value), partial(self._chosen, value))
            button.setAccessibleDescription(self._subject)
            button.setCheckable(True)
            button.setAutoExclusive(True)
            self.add((button, 1))
            button.setChecked(value == current)


class _Key(Button):
    def minimumSizeHint(self) -> QSize:
        return QSize(theme.TOUCH_SIZE, theme.TOUCH_SIZE)


class Keypad(Column):
    """It fills the height that it is given."""

    def __init__(self, keys: Mapping[str, Callable[[], object]], columns: int) -> None:
        self.buttons = {label: _Key(label, action, height=56) for label, action in keys.items()}
        cells = [(button, 1) for button in self.buttons.values()]
        for button in self.buttons.values():
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        super().__init__(
            *(Row(*cells[at : at + columns], gap=6) for at in range(0, len(cells), columns)), gap=6
        )


class NumberEntry(Column):
    """A whole number in large figures, with a keypad of its own to be placed where there is room."""

    changed = Signal()

    def __init__(self, allowed: range) -> None:
        self._figures = Text(size=96, colour=theme.ACCENT, bold=True, align=CENTRE)
        super().__init__(None, self._figures, None, fill=theme.PANEL)
        self._allowed, self._typed, self._replacing = allowed, "", False
        keys = {"−" if key == "-" else key: partial(self._type, key) for key in "1234567890-"}
        self.keypad = Keypad(keys | {"Clear": partial(self.show_number, None)}, columns=4)

    @property
    def value(self) -> int | None:
        return int(self._typed) if self._typed.strip("-") else None

    def show_number(self, number: int | None) -> None:
        self._show("" if number is None else str(number))
        self._replacing = True  # the next key starts afresh

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._show(self._typed[:-1])
        elif event.text() in set("1234567890-"):
            self._type(event.text())

    def _type(self, key: str) -> None:
        typed = "" if self._replacing else self._typed
        if key == "-":
            typed = typed[1:] if typed.startswith("-") else f"-{typed}"
        else:
            typed = ("-" if typed.startswith("-") else "") + str(abs(int(typed + key)))
        if not typed.strip("-") or int(typed) in self._allowed:
            self._show(typed)

    def _show(self, typed: str) -> None:
        self._typed, self._replacing = typed, False
        self._figures.say(typed.replace("-", "−") or "?", theme.ACCENT if typed else theme.LINE)
        self.changed.emit()
