"""One turn on the attract screen."""

from PySide6.QtCore import Signal

from golfdesk.ui.paint import CENTRE
from golfdesk.ui.poster import Poster
from golfdesk.ui.widgets.boxes import Column
from golfdesk.ui.widgets.text import Text


class Slide(Column):
    MILLISECONDS = 10_000  # at most

    ending = Signal(int)  # in so many milliseconds

    def begin(self) -> None:
        """It is now on the screen."""

    def stop(self) -> None:
        """Leave nothing running."""


class PosterSlide(Slide):
    MILLISECONDS = 6_000

    def __init__(self) -> None:
        super().__init__((Poster(), 1), Text("Fancy a round of golf?", 44, bold=True, align=CENTRE))
