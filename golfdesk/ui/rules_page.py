"""How to play either game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from golfdesk.core.words import GAME_NAMES
from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Column, SideBySide, centred
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.scroller import Scroller
from golfdesk.ui.widgets.text import Paragraph, heading


class RulesPage(Page):
    def __init__(
        self,
        game: str,
        opening: str,
        topics: list[QWidget],
        *,
        turn_to: Callable[[str], None],
        go_back: Callable[[], None],
    ) -> None:
        tabs = Choice(GAME_NAMES.__getitem__, turn_to)
        tabs.offer(list(GAME_NAMES), game)
        super().__init__("How to play", go_back, tabs)
        pairs = [
            SideBySide(*((each, 1) for each in topics[at : at + 2]), gap=14)
            for at in range(0, len(topics), 2)
        ]
        page = Column(Paragraph(opening, 22), *pairs, None, gap=14, padding=18, widest=1330)
        scroller = Scroller(centred(page), "The rules")
        self.add((scroller, 1))
        self.setFocusProxy(scroller)


def topic(title: str, text: str, *figure: QWidget) -> QWidget:
    return Column(
        heading(title), *figure, Paragraph(text, colour=theme.QUIET), None, padding=18, fill=theme.PANEL
    )
