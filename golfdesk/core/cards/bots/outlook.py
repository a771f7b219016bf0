"""What a grid played face up is expected to gain in each number of further turns.

Each column is solved by itself, by backward induction over all that it could hold. Lines and bonuses
that span columns count as they stand.
"""

from collections import Counter
from functools import cache
from itertools import permutations

import numpy as np

from golfdesk.core.cards.bots.hands import Hands
from golfdesk.core.cards.bots.odds import UNKNOWN, Floats, Grids, Odds, chances_of, counts_of, effects_of
from golfdesk.core.cards.bots.scale import scale_of
from golfdesk.core.cards.bots.tuning import Tuning
from golfdesk.core.cards.view import View

HORIZON = 10  # turns
_ROUNDS_AHEAD = 4  # a stock that will not last these is made up from the discards


class Outlook:
    """The last axis of each answer is the turns left, from 0."""

    def __init__(self, view: View, odds: Odds, tuning: Tuning) -> None:
        self._places, self._columns = np.array(view.rules.columns), _every_column(view.rules.height)
        self._gains = self._solve(view, [*odds.after_drawing, odds], tuning)

    def of(self, grids: Grids, drawn: Grids | int = UNKNOWN) -> Floats:
        """`drawn` is the rank that has left the stock on the way to each grid, if any has."""
        columns = self._columns.number(grids[..., self._places])
        gains: Floats = self._gains[columns, np.expand_dims(drawn, -1)].sum(-2)
        return gains

    def of_rival(self, beliefs: Floats) -> Floats:
        chances = np.sum([self._columns.chances(column) for column in beliefs[self._places]], axis=0)
        gains: Floats = chances @ self._gains[:, UNKNOWN]
        return gains

    def _solve(self, view: View, each_odds: list[Odds], tuning: Tuning) -> Floats:
        """By column, odds and turns."""
        rules, values, scale = view.rules, each_odds[0].values, scale_of(view.rules)
        effect = effects_of(rules).get(rules.columns[0], np.zeros(UNKNOWN))
        beliefs = np.stack([odds.beliefs for odds in each_odds], 1)
        cards = self._columns.cards.T
        scores = [(beliefs @ values)[cards].sum(0) + beliefs[cards].prod(0) @ effect]

        returning = _returning(view)
        draws = np.array([chances_of(odds.pools[-1] + returning, rules) for odds in each_odds])
        # Every column wants a low card, so one that would gain only a little from it seldom gets it.
        rivalry = tuning.rivalry * scale.point + tuning.low_card_rivalry * np.maximum(
            0, scale.middle - values
        )
        after_swap = self._columns.after_swap.swapaxes(1, 2)
        for _ in range(HORIZON):
            gain = np.maximum(0, scores[-1] - scores[-1].take(after_swap, 0).min(0))
            won = gain * gain / (gain + rivalry[:, None, None])
            scores.append(scores[-1] - tuning.cards_a_turn * np.einsum("rco,or->co", won, draws))
        gains: Floats = scores[0][..., None] - np.stack(scores, -1)
        return gains


def _returning(view: View) -> Floats:
    """How many of each rank in the pile will soon be drawn again."""
    short = max(0, _ROUNDS_AHEAD * len(view.players) - view.stock)
    return counts_of(Counter(card.rank for card in view.discards)) * min(1, short / len(view.discards))


@cache
def _every_column(height: int) -> Hands:
    return Hands(range(UNKNOWN + 1), permutations(range(height)))
