"""Draws the cards, the rings round them, and the words round the piles."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from golfdesk.core.cards.deck import Card
from golfdesk.core.cards.view import View
from golfdesk.table.cards.places import Pile
from golfdesk.table.cards.shown import Ring
from golfdesk.ui.cards.scene.art import Face, card_picture, corner
from golfdesk.ui.cards.scene.layout import Middle
from golfdesk.ui.cards.scene.pack import USUAL_PACK, Pack
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.icons import draw_icon
from golfdesk.ui.kit.item import Item, StillItem
from golfdesk.ui.kit.paint import draw_disc, draw_panel, draw_text, inset, pen, square
from golfdesk.wording.language import tr


class CardItem(QGraphicsPixmapItem):
    """Qt paints a card from a picture that all like cards share, so drawing a frame runs no Python."""

    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self.area = QRectF()
        self._picture: tuple[object, ...] = ()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def show_card(self, rect: QRectF, face: Face, pixel_ratio: float) -> None:
        box = rect.toRect()
        if (rect, face, pixel_ratio) != self._picture:
            self._picture, self.card, self.area = (rect, face, pixel_ratio), face.card, rect
            self.setPixmap(card_picture(face, round(rect.width()), round(rect.height()), pixel_ratio))
            self.setOffset(box.topLeft())
            self.show()

    def stretch_to(self, rect: QRectF) -> None:
        """Stretch a card that is in the air over a rectangle."""
        across, down = rect.width() / self.area.width(), rect.height() / self.area.height()
        left, top = rect.left() - self.area.left() * across, rect.top() - self.area.top() * down
        self.setTransform(QTransform(across, 0, 0, down, left, top))

    def take_away(self) -> None:
        if self._picture:
            self._picture, self.card, self.area = (), None, QRectF()
            self.hide()


class _RingStyle(NamedTuple):
    colour: QColor
    width: float
    wash: float = 0.0  # how strongly the card itself is tinted


_RING_STYLES = {
    Ring.OPEN: _RingStyle(theme.ACCENT, 2.5),
    Ring.HELD: _RingStyle(theme.WHITE, 3),
    Ring.HINTED: _RingStyle(theme.HINT, 8, 0.25),
    Ring.PICKED: _RingStyle(theme.ACCENT, 6),
    Ring.MARKED: _RingStyle(theme.ACCENT, 8, 0.18),
}


class RingsItem(Item):
    """Outlines the cards that can be tapped, have been picked, or are hinted at."""

    def __init__(self) -> None:
        super().__init__()
        self._rings: list[tuple[QRectF, Ring]] = []
        self._zoom = 1.0

    def show_rings(self, rings: list[tuple[QRectF, Ring]], zoom: float) -> None:
        self._rings = sorted(rings, key=lambda pair: _RING_STYLES[pair[1]].width)
        self._zoom = zoom
        bounds = QRectF()
        for rect, ring in rings:
            bounds |= inset(rect, -_RING_STYLES[ring].width * zoom - rect.width() * 0.04)
        self.occupy(bounds)

    def draw(self, painter: QPainter) -> None:
        for rect, ring in self._rings:
            style = _RING_STYLES[ring]
            colour = style.colour
            wash = theme.faded(colour, style.wash)
            clear = rect.width() * 0.035
            draw_panel(
                painter,
                inset(rect, -clear),
                corner(rect) + clear,
                wash,
                pen(colour, style.width * self._zoom),
            )
            if ring is Ring.PICKED:
                draw_disc(painter, rect.center(), rect.width() * 0.3, colour)
                draw_icon(painter, "tick", square(rect.center(), rect.width() * 0.2), theme.INK)


class FocusItem(Item):
    """Frames the card that has the keyboard's focus, in black and white so that it shows on anything."""

    def __init__(self) -> None:
        super().__init__()
        self.card = QRectF()
        self._width = 0.0

    def show_focus(self, card: QRectF, zoom: float) -> None:
        if card != self.card:
            self.card, self._width = card, max(5 * zoom, card.width() * 0.06)
            self.occupy(QRectF() if card.isEmpty() else inset(card, -2.2 * self._width))

    def draw(self, painter: QPainter) -> None:
        for colour, out, width in ((theme.SHADOW, 0.45, 2.3), (theme.WHITE, 0.75, 1)):
            frame, radius = inset(self.card, -out * self._width), corner(self.card) + out * self._width
            draw_panel(painter, frame, radius, None, pen(colour, width * self._width))


class PilesItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self._middle: Middle
        self._shown: tuple[object, ...] = ()
        self.labels: dict[Pile, str] = {}
        self.recent: tuple[Card, ...] = ()
        self.banner = ""
        self._pack = USUAL_PACK

    def show_piles(self, middle: Middle, view: View, banner: str, pack: Pack) -> None:
        labels = {
            Pile.STOCK: tr("Draw pile: {cards}", cards=view.stock),
            Pile.DISCARD: tr("Discards"),
            Pile.HAND: tr("In hand"),
        }
        under_the_top = tuple(reversed(view.discards[:-1]))
        shown = (middle, labels, under_the_top[: len(middle.recent)], banner, pack)
        if shown != self._shown:
            self._shown = shown
            self._middle, self.labels, self.recent, self.banner, self._pack = shown
            area = QRectF()
            for part in (middle.plaque, *middle.labels.values(), *middle.recent):
                area |= part
            self.occupy(inset(area, -4))

    def draw(self, painter: QPainter) -> None:
        middle, plaque = self._middle, self._middle.plaque
        if self.banner and not plaque.isEmpty():
            unit = plaque.height()
            draw_panel(painter, plaque, unit * 0.22, theme.FLAG)
            draw_text(painter, inset(plaque, unit * 0.18), self.banner, unit / 2, theme.WHITE, bold=True)
        first = middle.labels[Pile.STOCK]
        size = min(first.height() * 0.85, first.width() / 6)
        for pile, label in middle.labels.items():
            room = label.adjusted(size / 4, 0, -size / 4, 0)  # so that two long labels do not read as one
            draw_text(painter, room, self.labels[pile], size, theme.FELT_TEXT, smallest=0.6)
        if self.recent:
            start = QPointF(first.left(), middle.recent[0].top())
            label = QRectF(start, middle.recent[0].bottomLeft() - QPointF(size / 4, 0))
            # Translators: This stands beside the discards that lie under the top one.
            draw_text(painter, label, tr("Earlier"), size, theme.FELT_TEXT)
        painter.setOpacity(0.82)
        for rect, card in zip(middle.recent, self.recent, strict=False):
            box = rect.toRect()
            pixel_ratio = painter.device().devicePixelRatioF()
            painter.drawPixmap(
                box.topLeft(),
                card_picture(Face(card, pack=self._pack), box.width(), box.height(), pixel_ratio),
            )
