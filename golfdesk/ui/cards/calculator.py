"""The score calculator, for people with a real pack."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent

from golfdesk.core.cards.house import SIZES
from golfdesk.core.cards.scoring import Score
from golfdesk.core.words import signed
from golfdesk.ui import theme
from golfdesk.ui.cards.grid_editor import GridEditor
from golfdesk.ui.cards.house_rules import HouseRulesButton
from golfdesk.ui.paint import CENTRE
from golfdesk.ui.widgets.boxes import Column, SideBySide
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.text import Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class CalculatorScreen(Page):
    def __init__(self, app: "App") -> None:
        keep_score = Button("Keep score for a whole game", lambda: app.show_setup("scorepad"), icon="card")
        super().__init__("Score calculator", app.show_home, keep_score)
        self._house = HouseRulesButton(app, lambda: self.editor.follow(self._house.rules))
        self.editor = GridEditor(self._house.rules)
        self.total = Text(size=64, colour=theme.ACCENT, bold=True, align=CENTRE)
        self.working = Text(size=18, colour=theme.QUIET, align=CENTRE)
        sizes = Choice("{} cards".format, self._house.choose_size)
        sizes.offer(SIZES, self._house.rules.size)
        readout = Column(None, self.total, self.working, None, gap=0)
        controls = Column(
            sizes, self._house, (readout, 2), (self.editor.keypad, 3), padding=14, fill=theme.PANEL
        )
        self.add((SideBySide((self.editor, 1), (controls, 1), gap=14, padding=14), 1))
        self.editor.changed.connect(self._show_total)
        self._show_total()

    def stray_key(self, event: QKeyEvent) -> None:
        self.editor.take_key(event)

    def _show_total(self) -> None:
        self.total.setText(signed(self.editor.score.total))
        self.working.setText(
            working(self.editor.score) if self.editor.ranks else "Tap the rank of the marked card."
        )


def working(score: Score) -> str:
    bonus = f", and a bonus of {signed(score.bonus)}" if score.bonus else ""
    return f"Columns of {', '.join(map(signed, score.columns))}{bonus}"
