"""How rivals fare in 4-card golf, if each makes the most of every turn and knocks once it is little."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from golfdesk.core.cards.bots.hands import Hands
from golfdesk.core.cards.bots.odds import UNKNOWN, Floats, Odds, chances_of, counts_of
from golfdesk.core.cards.bots.scale import scale_of
from golfdesk.core.cards.bots.tuning import Tuning
from golfdesk.core.cards.view import View


class Turns(NamedTuple):
    """By round and by rival, supposing that they have not knocked already."""

    knocks: Floats
    gains: Floats
    last_gains: Floats  # if it is their last, so that they cannot knock
    blind_swaps: Floats


class Forecast:
    def __init__(self, view: View, hands: Hands, scores: Floats, odds: Odds, tuning: Tuning) -> None:
        self._hands, self._odds, scale = hands, odds, scale_of(view.rules)
        self._spurned = chances_of(odds.draws * (odds.values >= scale.middle - scale.point), view.rules)
        draws, self._pile = hands.by_kind(odds.draws), self.pile(tuning.blind_swaps)
        self._becomes = hands.improved(scores)  # by hand and the kind picked up, as are most here
        savings = scores[:, None] - scores[self._becomes]
        self._over_drawing = np.maximum(0, savings - (savings @ draws)[:, None])

        # A rival counts the pile and their own cards, but cannot tell what the others are keeping.
        in_grids = counts_of(Counter(spot.rank for grid in view.grids for spot in grid if spot.rank))
        uncounted = np.maximum(0, hands.by_kind(counts_of(view.unseen) + in_grids) - hands.counts)
        hope = np.einsum("hk,hk->h", savings, uncounted) / uncounted.sum(1) / scale.point
        is_content = (1 + np.tanh((tuning.knocks_below - hope) / tuning.knock_doubt / 2)) / 2
        knocks = is_content[:, None] * (savings <= tuning.knocks_below * scale.point)

        takes = (self._over_drawing > 0) * (1 - knocks) * self._pile
        self._picks_up = takes + np.outer(np.maximum(0, 1 - knocks @ self._pile - takes.sum(1)), draws)
        unknown = (hands.cards == UNKNOWN).sum(1)
        self._by_hand = Turns(
            knocks=knocks @ self._pile,
            gains=tuning.rival_gains * np.einsum("hk,hk->h", self._picks_up, savings),
            last_gains=tuning.rival_gains * (savings @ draws + self._over_drawing @ self._pile),
            blind_swaps=np.einsum("hk,hk->h", self._picks_up, unknown[:, None] - unknown[self._becomes]),
        )

    def pile(self, blind_swaps: float) -> Floats:
        """The chance of each kind on top. Only a card that nobody had seen is likely to be low."""
        return self._hands.by_kind(
            blind_swaps * self._odds.beliefs[UNKNOWN] + (1 - blind_swaps) * self._spurned
        )

    def turns(self, rivals: Floats, rounds: int) -> Turns:
        chances = np.array([self._chances(beliefs, rounds) for beliefs in rivals])
        return Turns(*(chances @ np.transpose(self._by_hand)).T)

    def gifts(self, beliefs: Floats) -> Floats:
        """How much more than a usual discard each rank, or an unknown card, would save a rival at once."""
        gifts = self._hands.chances(beliefs) @ self._over_drawing
        by_rank: Floats = self._odds.beliefs @ self._hands.by_rank(gifts - gifts @ self._pile)
        return by_rank

    def _chances(self, beliefs: Floats, rounds: int) -> list[Floats]:
        """Of a rival's holding each hand, at each turn."""
        chances = [self._hands.chances(beliefs)]
        while len(chances) < rounds:
            moves = chances[-1][:, None] * self._picks_up
            playing_on = np.bincount(self._becomes.ravel(), moves.ravel(), len(moves))
            chances.append(playing_on / (playing_on.sum() or 1))
        return chances
