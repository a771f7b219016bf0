"""These controls take a name, a number, or a choice among a few things."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from golfdesk.core.words import caption
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import LEFT, draw_panel, inset, painter_on, pen, text_width
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.taps import TapRule
from golfdesk.ui.kit.widgets.boxes import Column, Flow, Line
from golfdesk.ui.kit.widgets.buttons import Button, WholeWordButton
from golfdesk.ui.kit.widgets.fitting import fitted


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
        """Show this text, without disturbing someone who has just typed it."""
        if text.strip() != self.text().strip():
            self.setText(text)
            self.setCursorPosition(0)

    def follow_name(self, stored: str, shown: str) -> None:
        """Show a name that may have been translated. What has just been typed stays as it was typed."""
        if not (self.isModified() and self.text().strip() == stored.strip()):
            self.follow(shown)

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
            margins, size = self.textMargins(), self.font().pixelSize()
            room = QRectF(self.rect()).adjusted(margins.left() + 2, 3, -margins.right() - 2, -3)
            is_typed_in = self.hasFocus() and not self.isReadOnly()
            if not is_typed_in and text_width(self.displayText(), size) > room.width():
                whole = fitted(self.displayText(), room.width(), room.height(), size, 0.7)
                whole.draw(painter, room, theme.TEXT, LEFT)
                return
        super().paintEvent(event)


class Choice(Flow):
    """Offers a few values side by side, of which one is chosen. A screen reader hears `subject` with each."""

    def __init__(
        self,
        describe: Callable[[Any], str],
        chosen: Callable[[Any], object],
        subject: str = "",
        fill: QColor = theme.BUTTON,
        details: Mapping[Any, str] | None = None,
    ) -> None:
        super().__init__(gap=6)
        self._describe, self._chosen, self._subject = describe, chosen, subject
        self._button_fill, self._details = fill, details or {}
        self._buttons: list[tuple[Button, object]] = []

    def offer(self, values: Sequence[object], current: object) -> None:
        self.clear()
        self._buttons = [(self._button_for(value), value) for value in values]
        for button, value in self._buttons:
            button.clicked.connect(partial(self._choose, value))
            button.setAccessibleDescription(caption(self._subject, button.detail))
            button.make_one_of_several()
            self.add((button, 1))
        self.mark(current)

    def mark(self, current: object) -> None:
        for button, value in self._buttons:  # Tab would pass over all but one of Qt's exclusive buttons
            button.setChecked(value == current)

    def _button_for(self, value: object) -> Button:
        detail = self._details.get(value, "")
        height = 56 if detail else theme.TOUCH_SIZE
        return Button(self._describe(value), fill=self._button_fill, detail=detail, height=height)

    def _choose(self, value: object) -> None:
        self.mark(value)
        self._chosen(value)


class _Key(WholeWordButton):
    def minimumSizeHint(self) -> QSize:
        width = super().minimumSizeHint().width() if len(self.label) > 2 else theme.TOUCH_SIZE
        return QSize(width, theme.TOUCH_SIZE)

    def sizeHint(self) -> QSize:
        return QSize(theme.TOUCH_SIZE, super().sizeHint().height())


class Keypad(Column):
    """Lays keys out in a grid that fills the height that it is given."""

    def __init__(self, keys: Mapping[str, Callable[[], object]], columns: int) -> None:
        self.buttons = {label: _Key(label, action, height=56) for label, action in keys.items()}
        cells = [(button, 1) for button in self.buttons.values()]
        TapRule.ALLOW_OVERLAP.apply_to(*self.buttons.values())
        for button in self.buttons.values():
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        super().__init__(
            *(Line(*cells[at : at + columns], gap=6) for at in range(0, len(cells), columns)), gap=6
        )
