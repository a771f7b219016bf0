"""One turn on the attract screen."""

from PySide6.QtCore import Signal

from golfdesk.ui.home.poster import Poster
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Column, Text
from golfdesk.ui.services.background import Background


class Slide(Column):
    MILLISECONDS = 10_000  # at most

    ending = Signal(int)  # in so many milliseconds

    def begin(self) -> None:
        """It is now on the screen."""

    def stop(self) -> None:
        """Leave nothing running."""


class PosterSlide(Slide):
    MILLISECONDS = 6_000

    def __init__(self, pictures: Background) -> None:
        super().__init__((Poster(pictures), 1), Text("Fancy a round of golf?", 44, bold=True, align=CENTRE))
