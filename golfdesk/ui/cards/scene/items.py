"""The table's own items: the felt, the cards, and the words round the piles."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from golfdesk.core.cards.deck import Card
from golfdesk.core.cards.view import View
from golfdesk.ui.cards.scene.art import corner, draw_card, draw_gap
from golfdesk.ui.cards.scene.layout import Layout, Pile
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.item import Item, StillItem
from golfdesk.ui.kit.paint import LEFT, draw_panel, draw_text, inset, pen


class FeltItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self.last_turns = False
        self._zoom = 1.0

    def show_felt(self, layout: Layout, *, last_turns: bool) -> None:
        if (layout.table, layout.zoom, last_turns) != (self.area, self._zoom, self.last_turns):
            self._zoom, self.last_turns = layout.zoom, last_turns
            self.occupy(layout.table)

    def draw(self, painter: QPainter) -> None:
        rail, radius = 7 * self._zoom, 26 * self._zoom
        draw_panel(painter, self.area, radius, theme.FLAG if self.last_turns else theme.WOOD)
        felt = QRadialGradient(self.area.center(), max(self.area.width(), self.area.height()) * 0.62)
        felt.setStops([(0, theme.FELT), (1, theme.FELT_EDGE)])
        painter.setBrush(felt)
        painter.setPen(pen(theme.faded(theme.SHADOW, 0.45), 2 * self._zoom))
        painter.drawRoundedRect(inset(self.area, rail), radius - rail, radius - rail)


class CardItem(StillItem):
    """A card at rest."""

    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self.rect = QRectF()
        self._value: int | None = None

    def show_card(self, rect: QRectF, card: Card | None, value: int | None) -> None:
        """An empty `rect` is no card."""
        if (rect, card, value) != (self.rect, self.card, self._value):
            self.rect, self.card, self._value = rect, card, value
            self.occupy(rect.adjusted(0, 0, 0, rect.width() * 0.04))

    def draw(self, painter: QPainter) -> None:
        draw_card(painter, self.rect, self.card, self._value)


class FlyingItem(Item):
    """A card on the move. Its size changes with every frame, so it keeps no picture."""

    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self._rect, self._squeeze = QRectF(), 1.0
        self._value: int | None = None

    def show_card(self, rect: QRectF, squeeze: float, card: Card | None, value: int | None) -> None:
        self._rect, self._squeeze, self.card, self._value = rect, squeeze, card, value
        self.occupy(inset(rect, -rect.width() * 0.05))

    def draw(self, painter: QPainter) -> None:
        painter.translate(self._rect.center())
        painter.scale(max(0.02, self._squeeze), 1)
        draw_card(painter, self._rect.translated(-self._rect.center()), self.card, self._value)


class Ring(Enum):
    OPEN = (theme.ACCENT, 2.5, 0.0)
    HELD = (theme.WHITE, 3, 0.0)
    HINTED = (theme.HINT, 8, 0.25)
    MARKED = (theme.ACCENT, 8, 0.18)

    def __init__(self, colour: QColor, width: float, wash: float) -> None:
        self.colour, self.width, self.wash = colour, width, wash


class RingsItem(Item):
    """Outlines round the cards that can be tapped, have been picked, or are hinted at."""

    def __init__(self) -> None:
        super().__init__()
        self._rings: list[tuple[QRectF, Ring]] = []
        self._zoom = 1.0

    def show_rings(self, rings: list[tuple[QRectF, Ring]], zoom: float) -> None:
        self._rings, self._zoom, bounds = sorted(rings, key=lambda pair: pair[1].width), zoom, QRectF()
        for rect, ring in rings:
            bounds |= inset(rect, -ring.width * zoom - rect.width() * 0.04)
        self.occupy(bounds)

    def draw(self, painter: QPainter) -> None:
        for rect, ring in self._rings:
            colour, width, wash = ring.colour, ring.width * self._zoom, theme.faded(ring.colour, ring.wash)
            clear = rect.width() * 0.035
            draw_panel(painter, inset(rect, -clear), corner(rect) + clear, wash, pen(colour, width))


class PilesItem(StillItem):
    def __init__(self) -> None:
        super().__init__()
        self._layout: Layout
        self.labels: dict[Pile, str] = {}
        self.recent: tuple[Card, ...] = ()
        self.banner = ""

    def show_piles(self, layout: Layout, view: View, banner: str) -> None:
        self._layout, self.banner = layout, banner
        self.labels = {Pile.STOCK: f"Stock: {view.stock}", Pile.DISCARD: "Discards", Pile.HAND: "In hand"}
        self.recent = view.discards[-2::-1][: len(layout.recent)]
        self.occupy(inset(layout.plaque | layout.recent[-1], -8 * layout.zoom))

    def draw(self, painter: QPainter) -> None:
        layout, zoom = self._layout, self._layout.zoom
        if self.banner:
            draw_panel(painter, layout.plaque, 10 * zoom, theme.FLAG)
            draw_text(painter, inset(layout.plaque, 8 * zoom), self.banner, 22 * zoom, theme.WHITE, bold=True)
        step = layout.piles[Pile.DISCARD].left() - layout.piles[Pile.STOCK].left()
        for pile, rect in layout.piles.items():
            draw_gap(painter, rect)
            label = QRectF(rect.center().x() - step * 0.46, rect.bottom() + 5 * zoom, step * 0.92, 22 * zoom)
            draw_text(painter, label, self.labels[pile], 15 * zoom, theme.FELT_TEXT)
        if self.recent:
            start = QPointF(layout.piles[Pile.STOCK].left(), layout.recent[0].top())
            label = QRectF(start, layout.recent[0].bottomLeft() - QPointF(4 * zoom, 0))
            draw_text(painter, label, "Earlier", 15 * zoom, theme.FELT_TEXT, align=LEFT)
        painter.setOpacity(0.82)
        for rect, card in zip(layout.recent, self.recent, strict=False):
            draw_card(painter, rect, card)
