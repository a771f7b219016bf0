"""From what each way of using a card would cost, to the move that a person would make of it."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from golfdesk.core.cards.bots.odds import INDEX, Floats
from golfdesk.core.cards.bots.scale import scale_of
from golfdesk.core.cards.moves import Discard, Draw, Knock, Play, Swap
from golfdesk.core.cards.view import View

PATIENCE = 25  # turns each
NEGLIGIBLE = 0.25  # points
_TIE = 9  # decimal places; beyond these, machines may disagree

Uses = Mapping[Play, Floats]  # for each use of a card, the parts of a `Weight` for each rank that it might be


class Weight(NamedTuple):
    """Points a hole. Lower is better."""

    grid: float  # its expected score straight after the move, or after the best use of a card picked up
    prospects: float  # what later turns will add to that
    gift: float  # what the card left on the pile is worth to the next player
    ending: float  # what rivals will yet gain, the penalty and the game

    @property
    def total(self) -> float:
        return sum(self)


def parts(grid: Floats, prospects: Floats | float, gift: Floats | float, ending: Floats | float) -> Floats:
    """Many weights at once, with their parts along a new last axis."""
    stacked = np.empty((*grid.shape, len(Weight._fields)))
    stacked[..., 0], stacked[..., 1], stacked[..., 2], stacked[..., 3] = grid, prospects, gift, ending
    return stacked


def of_holding(view: View, uses: Uses) -> dict[Play, Weight]:
    assert view.held
    return {move: Weight(*uses[move][INDEX[view.held.rank]].tolist()) for move in view.moves if move in uses}


def of_drawing(uses: Uses, draws: Floats) -> Weight:
    table = np.stack(list(uses.values()), 1)
    best = table[np.arange(len(table)), table.sum(-1).round(_TIE).argmin(1)]
    return Weight(*(draws @ best).tolist())


def of_taking(view: View, uses: Uses) -> Weight:
    rank = view.discards[-1].rank
    swaps = _purposeful(view, rank, [move for move in uses if isinstance(move, Swap)])
    weights = (Weight(*uses[move][INDEX[rank]].tolist()) for move in swaps)
    return min(weights, key=lambda weight: round(weight.total, _TIE))


def best_move(view: View, weights: Mapping[Play, Weight]) -> Play:
    """The lightest, but a move that does nothing more for the grid than the plain one needs a real reason."""
    moves = [move for move in open_moves(view) if move in weights]
    negligible = NEGLIGIBLE * scale_of(view.rules).point

    def does_more(move: Play, than: Play) -> bool:
        return weights[move].grid <= weights[than].grid - negligible

    usual: list[Play] = [move for move in moves if isinstance(move, Draw | Discard)]
    plain = min(usual or moves, key=lambda move: round(weights[move].grid, _TIE))
    if Knock() in moves and not does_more(plain, Knock()):
        plain = Knock()

    def cost(move: Play) -> tuple[float, bool]:
        is_odd = not (move == plain or isinstance(move, Discard | Knock) or does_more(move, plain))
        return round(weights[move].total + negligible * is_odd, _TIE), is_odd

    return min(moves, key=cost)


def open_moves(view: View) -> list[Play]:
    """The moves worth making, and once patience runs out only those that bring the end of the hole nearer."""
    moves = _purposeful(view, view.held.rank, view.moves) if view.held else view.moves
    if patience_left(view) > 0 or view.ender is not None:
        return moves
    nearer: list[Play] = [Knock()] if view.rules.face_down_game else [*map(Swap, view.face_down)]
    return [move for move in moves if move in nearer] or moves


def patience_left(view: View) -> float:
    """From 1 down to 0."""
    return max(0, 1 - view.turns_taken / (PATIENCE * len(view.players)))


def _purposeful(view: View, rank: str | None, moves: list[Play]) -> list[Play]:
    """Without the swaps of a card for its own rank, unless they turn it up."""
    same = (at for at, spot in enumerate(view.grid) if spot.rank == rank)
    idle = [Swap(at) for at in same if view.grid[at].face_up or view.rules.face_down_game]
    return [move for move in moves if move not in idle] or moves
