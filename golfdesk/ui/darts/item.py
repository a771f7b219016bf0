"""The base of everything in the scene, whose units are the view's pixels."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget


class Item(QGraphicsItem):
    def __init__(self, *, cached: bool = False) -> None:
        super().__init__()
        self.area = QRectF()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)  # the view takes every tap
        if cached:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def occupy(self, area: QRectF) -> None:
        self.prepareGeometryChange()
        self.area = area
        self.update()

    def boundingRect(self) -> QRectF:
        return self.area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.area.isEmpty():
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError
