"""The panel that shows a prompt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent

from golfdesk.ui.cards.scene.prompt import MOVES, Action, Prompt
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Caption, Column, Text, discard

_EDGES = (0.0, 0.4, 0.76, 1.0)  # of the three places


class _Places(Column):
    """Each button where its action belongs, whichever others are there."""

    def __init__(self) -> None:
        super().__init__()
        self._buttons: dict[Action, Button] = {}

    def show_buttons(self, buttons: dict[Action, Button]) -> None:
        for old in self._buttons.values():
            discard(old)
        self._buttons = buttons
        for button in buttons.values():
            button.setParent(self)
            button.show()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        gap = round(6 * theme.zoom(self))
        self.setFixedHeight(theme.touch_height(self, 50))
        for action, button in self._buttons.items():
            left, right = (
                round(_EDGES[at] * (self.width() + gap)) for at in (action.places[0], action.places[-1] + 1)
            )
            button.setGeometry(left, 0, right - left - gap, self.height())


class PromptPanel(Column):
    tapped = Signal()  # beside its buttons

    def __init__(self, act: Callable[[Action], None]) -> None:
        self.prompt = Prompt("")
        self._act = act
        self._headline = Text(size=30, bold=True, align=CENTRE)
        self._detail = Caption(size=18, align=CENTRE)
        self._row = _Places()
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
            self._row.show_buttons(self._buttons)
        self.prompt = prompt
        self._headline.setText(prompt.headline)
        self._detail.say(prompt.detail, theme.ACCENT if prompt.urgent else theme.FELT_TEXT)
        for action, button in self._buttons.items():
            marked = action in MOVES and MOVES[action] == prompt.marked
            button.setCheckable(marked)
            button.setChecked(marked)
