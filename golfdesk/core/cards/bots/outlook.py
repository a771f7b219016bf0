"""What a grid is expected to score after each number of further turns.

Each column is solved by itself, by backward induction over all that it could hold. Lines and bonuses
that span columns count as they stand. The constants here, in `race` and in `guesses` were fitted by playing
Medium.
"""

from collections.abc import Mapping
from functools import cache, reduce

import numpy as np

from golfdesk.core.cards.bots.odds import UNKNOWN, Floats, Grids, Odds, effects_of

HORIZON = 10  # turns
_CARDS_A_TURN = 1.4  # a player sees two, but can keep only one


class Outlook:
    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._columns = _solve_column(odds)

    def of(self, grids: Grids) -> Floats:
        """The last axis is the turns left, from 0."""
        by_column = sum(self._columns[*np.moveaxis(grids[..., at], -1, 0)] for at in self._odds.rules.columns)
        improvement = by_column - np.asarray(by_column)[..., :1]
        outlook: Floats = self._odds.expected(grids)[..., None] + improvement
        return outlook

    def of_rival(self, held: Grids, guessed: Mapping[int, Floats]) -> Floats:
        """`guessed` has the odds for each card that only its owner knows."""
        odds, beliefs = self._odds, np.eye(UNKNOWN + 1)[held]
        for place, chances in guessed.items():
            beliefs[place] = [*chances, 0]
        outlook = self.of(held)
        for column in map(list, odds.rules.columns):
            believed = reduce(lambda table, belief: belief @ table, beliefs[column], self._columns)
            outlook += believed - self._columns[*held[column]]
        return outlook


def _solve_column(odds: Odds) -> Floats:
    """An axis for each place of a column, then one for the turns left."""
    columns, numbers, after_swap = _every_column(odds.rules.height)
    effect = effects_of(odds.rules).get(odds.rules.columns[0], np.zeros(UNKNOWN))
    beliefs = odds.beliefs[columns]
    tables = [(beliefs.sum(0) * odds.values + beliefs.prod(0) * effect).sum(-1)]
    # Every column wants a low card, so one that would gain only a little from it seldom gets it.
    rivalry = 2 + 3 * np.maximum(0, 6 - odds.values)
    for _ in range(HORIZON):
        gain = np.maximum(0, tables[-1][:, None] - tables[-1][after_swap].min(0))
        won = np.einsum("cr,r->c", gain * gain / (gain + rivalry), _CARDS_A_TURN * odds.chances)
        tables.append(tables[-1] - won)
    return np.stack(tables, -1)[numbers]


@cache
def _every_column(height: int) -> tuple[Grids, Grids, Grids]:
    """What a column can hold, order aside, which is a fifth of the work in 9-card golf.

    Returns their cards by place; the number of each in any order; and, by place, column and rank, the number
    that a swap makes of it.
    """
    shape = (UNKNOWN + 1,) * height
    in_order = np.sort(np.indices(shape).reshape(height, -1), axis=0)
    columns, numbers = np.unique(in_order, axis=1, return_inverse=True)
    numbers = numbers.reshape(shape)
    after_swap = [numbers[*np.delete(columns, place, axis=0)][:, :UNKNOWN] for place in range(height)]
    return columns, numbers, np.array(after_swap)
