"""A whole number, changed a step at a time."""

from collections.abc import Callable
from functools import partial

from golfdesk.core.words import signed
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets.boxes import Row
from golfdesk.ui.kit.widgets.buttons import Button
from golfdesk.ui.kit.widgets.text import Text


class Stepper(Row):
    def __init__(self, subject: str, values: range, changed: Callable[[int], None]) -> None:
        self._values, self._changed, self._value = values, changed, 0
        self._figure = Text(size=22, bold=True, align=CENTRE)
        self._less = Button(f"Lower {subject}", partial(self._step, -1), icon="minus", icon_only=True)
        self._more = Button(f"Raise {subject}", partial(self._step, 1), icon="plus", icon_only=True)
        for button in (self._less, self._more):
            button.setAutoRepeat(True)
        super().__init__(self._less, (self._figure, 1), self._more, gap=4, widest=170)

    def show_value(self, value: int) -> None:
        self._value = value
        self._figure.setText(signed(value))
        self._less.setEnabled(value - 1 in self._values)
        self._more.setEnabled(value + 1 in self._values)

    def _step(self, by: int) -> None:
        self.show_value(self._value + by)
        self._changed(self._value)
