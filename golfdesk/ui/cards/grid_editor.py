"""Entering a grid of real cards: tap a place, then its rank."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent

from golfdesk.core.cards.deck import JOKER, RANKS, Card
from golfdesk.core.cards.house import Rules
from golfdesk.ui import theme
from golfdesk.ui.cards.art import corner, draw_gap
from golfdesk.ui.cards.grid_picture import GridPicture
from golfdesk.ui.cards.words import rank_name
from golfdesk.ui.paint import draw_panel, draw_text, pen
from golfdesk.ui.widgets.buttons import Hotspot
from golfdesk.ui.widgets.inputs import Keypad

_KEYS = {rank.lower(): rank for rank in RANKS} | {"0": "10", "t": "10", "*": JOKER}  # so 1 then 0 is one ten


class GridEditor(GridPicture):
    changed = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__([], rules, "The grid")
        self.fill_the_height()
        self._chosen = 0
        self._hotspots = [Hotspot(partial(self._choose, place)) for place in range(9)]
        for hotspot in self._hotspots:
            hotspot.setParent(self)
        keys = {"Joker" if rank == JOKER else rank: partial(self._enter, rank) for rank in RANKS}
        self.keypad = Keypad(keys | {"Clear": self.clear}, columns=5)
        self.follow(rules)

    @property
    def ranks(self) -> tuple[str, ...] | None:
        """None until every place is filled."""
        return None if None in self.cards else tuple(card.rank for card in self.cards if card)

    def follow(self, rules: Rules) -> None:
        """Keep the cards, if they still make sense."""
        self.rules = rules
        self.keypad.buttons["Joker"].setEnabled(rules.has_jokers)
        kept = [card if card and card.rank in rules.values else None for card in self.cards]
        self._show(kept if len(kept) == rules.size else [None] * rules.size)

    def fill(self, ranks: tuple[str, ...]) -> None:
        self._show([Card(rank) for rank in ranks])

    def clear(self) -> None:
        self._show([None] * self.rules.size)

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._chosen -= self._chosen > 0 and self.cards[self._chosen] is None
            self.cards[self._chosen] = None
            self._choose(self._chosen)
        elif (rank := _KEYS.get(event.text().lower(), "")) in self.rules.values:
            self._enter(rank)

    def shows_scores(self) -> bool:
        return True

    def draw_place(self, painter: QPainter, place: int, rect: QRectF, card: Card | None) -> None:
        if card:
            super().draw_place(painter, place, rect, card)
        else:
            draw_gap(painter, rect)
            draw_text(painter, rect, "?", rect.width() * 0.4, theme.faded(theme.FELT_TEXT, 0.5), bold=True)
        if place == self._chosen:
            draw_panel(painter, rect, corner(rect), None, pen(theme.ACCENT, rect.width() * 0.05))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show(self, cards: list[Card | None]) -> None:
        self.cards = cards
        self._choose(cards.index(None) if None in cards else len(cards) - 1)

    def _enter(self, rank: str) -> None:
        self.cards[self._chosen] = Card(rank)
        onwards = [*range(self._chosen, len(self.cards)), *range(self._chosen)]
        self._choose(next((place for place in onwards if self.cards[place] is None), self._chosen))

    def _choose(self, place: int) -> None:
        self._chosen = place
        self._arrange()
        self.update()
        self.changed.emit()

    def _arrange(self) -> None:
        for place, hotspot in enumerate(self._hotspots):
            hotspot.setVisible(place < len(self.cards))
        for place, (card, rect) in enumerate(zip(self.cards, self.places(), strict=False)):
            self._hotspots[place].setGeometry(rect.toAlignedRect())
            self._hotspots[place].set_label(f"Card {place + 1}, {rank_name(card.rank) if card else 'empty'}")
