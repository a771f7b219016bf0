"""The card table's scene. It is handed views and the cards on show, so it has no secret to give away."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QObject, QPointF, QRectF

from golfdesk.core.cards.deck import Card
from golfdesk.core.cards.view import View
from golfdesk.core.looks import NO_LOOK, marks_of
from golfdesk.ui.cards.scene.flights import Cards, Flight, cards_of
from golfdesk.ui.cards.scene.items import CardItem, FeltItem, FlyingItem, PilesItem, Ring, RingsItem
from golfdesk.ui.cards.scene.layout import Layout, Pile, Where
from golfdesk.ui.cards.scene.seat_items import MarksItem, SeatItem, picture_of
from golfdesk.ui.kit.paint import inset
from golfdesk.ui.kit.stage import Stage


class CardsScene(Stage):
    def __init__(self, parent: QObject, view: View, layout: Layout) -> None:
        super().__init__(parent)
        self.view, self.layout = view, layout
        self.cards = cards_of(view)
        self.rings: Mapping[Where, Ring] = {}
        self._counted: int | None = None
        self._rects = layout.cards

        self.felt, self.piles, self._rings = FeltItem(), PilesItem(), RingsItem()
        self.seats = [SeatItem() for _ in view.players]
        self._marks = [MarksItem() for _ in view.players]
        self.card_items = {where: CardItem() for where in self._rects}
        self.flying: list[FlyingItem] = []
        for item in (
            self.felt,
            self.piles,
            *self.seats,
            *self.card_items.values(),
            self._rings,
            *self._marks,
        ):
            self.addItem(item)
        self.card_items[Pile.HAND].setZValue(1)

    def arrange(self, layout: Layout) -> None:
        self.layout, self._rects = layout, layout.cards
        self.show_view(self.view, self._counted)
        self.show_cards(self.cards)
        self.show_rings(self.rings)

    def where(self, point: QPointF) -> Where | None:
        """The gaps between cards belong to the nearer one."""
        return next(
            (at for at, rect in self._rects.items() if inset(rect, -rect.width() / 24).contains(point)), None
        )

    def show_view(self, view: View, counted: int | None = None) -> None:
        """Everything but the cards. `counted` is how far the adding up at a hole's end has got."""
        self.view, self._counted = view, counted
        self.felt.show_felt(self.layout, last_turns=view.in_last_turns)
        self.piles.show_piles(self.layout, view, "LAST TURNS" if view.in_last_turns else "")
        names = [player.name for player in view.players]
        marks = marks_of(names, view.looks or [NO_LOOK] * len(names))
        for seat, layout in enumerate(self.layout.seats):
            picture = picture_of(view, seat, marks[seat], layout, counted)
            self.seats[seat].show_seat(picture)
            self._marks[seat].show_seat(picture)

    def show_cards(self, cards: Cards, in_the_air: list[tuple[Flight, float]] | None = None) -> None:
        self.cards = cards
        for where, item in self.card_items.items():
            card = cards.get(where)
            item.show_card(self._rects[where] if where in cards else QRectF(), card, self._value(card))
        flights = in_the_air or []
        while len(self.flying) < len(flights):
            self.flying.append(FlyingItem())
            self.flying[-1].setZValue(2)
            self.addItem(self.flying[-1])
        for flying, (flight, progress) in zip(self.flying, flights, strict=False):
            self._fly(flying, flight, progress)
        for idle in self.flying[len(flights) :]:
            idle.show_card(QRectF(), 1, None, None)

    def show_rings(self, rings: Mapping[Where, Ring]) -> None:
        self.rings = rings
        self._rings.show_rings(
            [(self._rects[where], ring) for where, ring in rings.items()], self.layout.zoom
        )

    def carry(self, point: QPointF | None) -> None:
        """Have the card in hand follow a drag, or with None go back to its place."""
        offset = QPointF() if point is None else point - self._rects[Pile.HAND].center()
        self.card_items[Pile.HAND].setPos(offset)

    def _fly(self, item: FlyingItem, flight: Flight, progress: float) -> None:
        source = self._rects[flight.source].translated(self.card_items[flight.source].pos())
        target, eased = self._rects[flight.target], (1 - math.cos(math.pi * progress)) / 2
        rect = QRectF(
            source.topLeft() + (target.topLeft() - source.topLeft()) * eased,
            source.size() + (target.size() - source.size()) * eased,
        )
        lifted = inset(rect, -rect.width() * 0.05 * math.sin(math.pi * progress))
        squeeze = abs(1 - 2 * eased) if flight.before != flight.after else 1
        card = flight.before if eased < 0.5 else flight.after
        item.show_card(lifted, squeeze, card, self._value(card))

    def _value(self, card: Card | None) -> int | None:
        return self.view.rules.values[card.rank] if card else None
