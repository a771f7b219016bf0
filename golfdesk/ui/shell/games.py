"""The games on offer. This is the only list of them that the window has."""

from golfdesk.ui.play.kind import Games, Kind, Listing


def _darts() -> Kind:
    from golfdesk.ui.darts.kind import DARTS

    return DARTS


def _cards() -> Kind:
    from golfdesk.ui.cards.kind import CARDS

    return CARDS


def _scorepad() -> Kind:
    from golfdesk.ui.cards.kind import SCOREPAD

    return SCOREPAD


GAMES = Games(
    darts=Listing("Golf Darts", _darts, "Every dart is a stroke"),
    cards=Listing("Card Golf", _cards, "With 4, 6 or 9 cards"),
    scorepad=Listing("Score calculator", _scorepad, part_of="cards"),
)
