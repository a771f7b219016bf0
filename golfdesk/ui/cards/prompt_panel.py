"""The panel that shows a prompt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent

from golfdesk.ui import theme
from golfdesk.ui.cards.prompt import MOVES, Action, Prompt
from golfdesk.ui.paint import CENTRE
from golfdesk.ui.widgets.boxes import Column, Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.text import Caption, Text


class PromptPanel(Column):
    tapped = Signal()  # beside its buttons

    def __init__(self, act: Callable[[Action], None]) -> None:
        self.prompt = Prompt("")
        self._act = act
        self._headline = Text(size=30, bold=True, align=CENTRE)
        self._detail = Caption(size=18, align=CENTRE)
        self._row = Row(gap=8)
        self._buttons: dict[Action, Button] = {}
        super().__init__(
            self._headline, (self._detail, 1), self._row, gap=2, padding=12, fill=theme.FELT_PANEL
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.tapped.emit()

    def show_prompt(self, prompt: Prompt) -> None:
        if prompt.actions != self.prompt.actions:
            # New buttons, so that a double-click on "Show my cards" cannot go on to "Hide them".
            had_focus = any(button.hasFocus() for button in self._buttons.values())
            if had_focus and (parent := self.parentWidget()):
                parent.setFocus()
            self._row.clear()
            self._buttons = {
                action: Button(
                    action.label,
                    partial(self._act, action),
                    primary=not action.key,
                    fill=theme.FELT,
                    height=50,
                )
                for action in prompt.actions
            }
            self._row.add(
                *((button, 2 if action is Action.HINT else 3) for action, button in self._buttons.items())
            )
        self.prompt = prompt
        self._headline.setText(prompt.headline)
        self._detail.say(prompt.detail, theme.ACCENT if prompt.urgent else theme.FELT_TEXT)
        for action, button in self._buttons.items():
            marked = action in MOVES and MOVES[action] == prompt.marked
            button.setCheckable(marked)
            button.setChecked(marked)
