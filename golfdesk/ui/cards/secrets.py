"""The hidden cards that are on show because their owner has asked. Nothing stores them."""

from dataclasses import dataclass, field, replace
from typing import Self

from golfdesk.core.cards.history import person_to_play
from golfdesk.core.cards.match import Match
from golfdesk.core.cards.view import View, on_show, view_of
from golfdesk.ui.cards.scene.flights import Cards
from golfdesk.ui.cards.scene.layout import Pile, Place


@dataclass(frozen=True)
class Secrets:
    cards: Cards = field(default_factory=dict)
    looker: int | None = None  # whose look this is; the rules have by now moved on to the next seat

    @classmethod
    def of(cls, match: Match, seat: int) -> Self:
        """The card that the seat has drawn, or else the row that it is looking at."""
        view = view_of(match, seat)
        if view.held:
            return cls({Pile.HAND: view.held.card})
        return cls({Place(seat, place): view.grid[place].card for place in view.rules.nearest_row}, seat)

    def seen(self, match: Match) -> View:
        """The table as the person to move now sees it."""
        if not person_to_play(match):
            return on_show(match)
        view = view_of(match, match.turn, remembers=False)
        return view if Pile.HAND in self.cards else replace(view, held=on_show(match).held)
