"""The canvas's scene items. Each is told how to draw itself, and for what."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from golfdesk.ui.item import Item, StillItem

Artist = Callable[[QPainter], None]


class Sketch(Item):
    """Drawn afresh for every frame."""

    def __init__(self) -> None:
        super().__init__()
        self._artist: Artist = lambda painter: None

    def show_with(self, artist: Artist, area: QRectF) -> None:
        self._artist = artist
        self.occupy(area)

    def draw(self, painter: QPainter) -> None:
        self._artist(painter)


class Layer(StillItem, Sketch):
    """Drawn again only when its subject changes. Meanwhile it can be moved about as a picture."""

    def __init__(self) -> None:
        super().__init__()
        self.subject: object = None

    def show_for(self, subject: object, artist: Artist, area: QRectF) -> None:
        self.setTransform(QTransform())
        if subject != self.subject:
            self.subject = subject
            self.show_with(artist, area)

    def clear(self) -> None:
        self.show_for(None, self._artist, QRectF())
