"""A card that a rival has seen and kept is likely to be low, which leaves the stock richer in high ones."""

from dataclasses import dataclass

import numpy as np

from golfdesk.core.cards.bots.odds import Floats, unseen_counts, values_of
from golfdesk.core.cards.match import Origin
from golfdesk.core.cards.view import View

# How steeply the odds of such a card fall for each point of its value.
_WAS_CHOSEN = 0.29
_KEPT_A_TURN = 0.08


@dataclass(frozen=True)
class Guesses:
    kept: list[dict[int, Floats]]  # by seat and place, the chance of each rank
    elsewhere: Floats  # how many of each rank that leaves for the stock and the cards that nobody has seen


def guess(view: View) -> Guesses:
    counts, turns_each = unseen_counts(view), -(-view.turns_taken // len(view.players))
    kept: list[dict[int, Floats]] = [{} for _ in view.grids]
    for seat, grid in enumerate(view.grids):
        for place, spot in enumerate(grid):
            if spot.card is None and spot.origin is not Origin.DEALT and seat != view.seat:
                steepness = _WAS_CHOSEN * (spot.origin is not Origin.LOOKED_AT) + _KEPT_A_TURN * turns_each
                weights = counts * np.exp(-steepness * values_of(view.rules))
                kept[seat][place] = weights / weights.sum()
                counts = np.maximum(0, counts - kept[seat][place])
    return Guesses(kept, counts)
