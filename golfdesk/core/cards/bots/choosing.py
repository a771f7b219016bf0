"""From what each way of using a card would cost, to a move."""

import numpy as np

from golfdesk.core.cards.bots.odds import INDEX, Floats, Odds
from golfdesk.core.cards.moves import Discard, Draw, Knock, Play, Swap, Take
from golfdesk.core.cards.view import View

PATIENCE = 25  # turns each
_TIE = 9  # decimal places; beyond these, machines may disagree


def open_moves(view: View) -> list[Play]:
    """The legal moves, until patience runs out; then only those that bring the end of the hole nearer."""
    moves = view.moves
    if view.turns_taken < PATIENCE * len(view.players) or view.ender is not None:
        return moves
    nearer: list[Play] = [Knock()] if view.rules.face_down_game else [*map(Swap, view.face_down)]
    return [move for move in moves if move in nearer] or moves


def cheapest(view: View, odds: Odds, costs: Floats, uses: list[Play], knock: float) -> Play:
    """`costs` has a row for each rank that might be in hand, and a column for each of `uses`."""
    if view.held:
        prices = dict(zip(uses, costs[INDEX[view.held.rank]], strict=True))
    else:
        swaps = [not isinstance(use, Discard) for use in uses]
        take = costs[INDEX[view.discards[-1].rank], swaps].min()
        prices = {Draw(): odds.chances @ costs.min(-1), Take(): take, Knock(): knock}
    allowed = open_moves(view)
    return min((move for move in prices if move in allowed), key=lambda move: np.round(prices[move], _TIE))
