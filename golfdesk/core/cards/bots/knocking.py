"""Hard's plan for a turn of 4-card golf, by backward induction over every hand that it could come to hold.

A table here has a column for each hand, and two rows: the cost of holding it, and how much of that is its own
final score. The rest is the penalty and what an average rival is yet to gain.
"""

from functools import cache
from itertools import permutations

import numpy as np

from golfdesk.core.cards.bots.choosing import Uses, Weight, parts, patience_left
from golfdesk.core.cards.bots.forecast import Forecast
from golfdesk.core.cards.bots.guesses import guess
from golfdesk.core.cards.bots.hands import Hands
from golfdesk.core.cards.bots.odds import INDEX, UNKNOWN, Floats, after_each_swap, encoded, values_of
from golfdesk.core.cards.bots.stakes import Stakes
from golfdesk.core.cards.bots.tuning import Tuning
from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.moves import Discard, Play, Swap
from golfdesk.core.cards.view import View

_ROUNDS = 5  # looking further gains nothing
_STANDOFF = 0.7  # the patience left when hands are all so low that nobody would risk a penalty by knocking


class Knocking:
    def __init__(self, view: View, tuning: Tuning) -> None:
        guesses = guess(view, tuning)
        self._view, self._grid, self.odds = view, encoded(view.grid), guesses.odds
        self._stakes = Stakes(view, guesses, risk_borne=2 * max(0, _STANDOFF - patience_left(view)))
        self._hands = _every_hand(view.rules)
        self._scores = self.odds.expected(self._hands.cards)
        self._counted = np.array([self._scores, self._scores])  # the table for when nobody plays again

        self._forecast = Forecast(view, self._hands, self._scores, self.odds, tuning)
        self._rivals = self._forecast.turns(guesses.rivals, _ROUNDS + 1)
        self._last_gift = self._forecast.gifts(guesses.rivals[0]) / len(view.rivals)
        if view.ender is None:
            self._table, self._gift = self._solve(), tuning.gift_lasts * self._last_gift
        else:
            self._table, self._gift = self._counted, self._last_gift * (view.rivals[0] != view.ender)

    def uses(self, *, drawn: bool) -> Uses:
        hands = self._hands.number(after_each_swap(self._grid))
        cost, own = self._table[:, hands]
        thrown = np.column_stack([np.tile(self._grid, (UNKNOWN, 1)), np.arange(UNKNOWN)])
        scores = self.odds.after_each_use(self._grid, drawn=drawn)
        weights = parts(scores, own - self._scores[hands], self._gift[thrown], cost - own)
        moves: list[Play] = [*map(Swap, range(len(self._grid))), Discard()]
        return dict(zip(moves, weights.swapaxes(0, 1), strict=True))

    def knock(self) -> Weight:
        score, last_gains = self.odds.expected(self._grid), self._rivals.last_gains[0]
        gift = self._last_gift[INDEX[self._view.discards[-1].rank]]
        ending = last_gains.mean() + self._stakes.penalty_and_game(self._grid, score, last_gains)
        return Weight(*parts(score, 0, gift, ending).tolist())

    def _solve(self) -> Floats:
        """The table for when this turn is over."""
        knocks, gains, last_gains, blind_swaps = self._rivals
        piles = list(map(self._forecast.pile, blind_swaps[:, -1]))
        last_turn = self._before_turn(self._counted, piles[0])
        table = _plus(last_turn, last_gains[_ROUNDS].mean())
        for now in reversed(range(_ROUNDS)):
            # The chance that play reaches each rival, and then this seat, with nobody having knocked.
            *reaches, goes_on = np.cumprod([1, *(1 - knocks[now])])
            after_knock = [
                last_gains[now, at + 1 :].sum() + last_gains[now + 1, :at].sum() for at in range(len(reaches))
            ]
            gained = np.mean(reaches * (gains[now] + knocks[now] * after_knock))
            table = _plus(goes_on * table + (1 - goes_on) * last_turn, gained)
            if now:
                in_all = gains[:now].sum(0) + last_gains[now]
                penalty = self._stakes.penalty(self._hands.cards, self._scores, in_all)
                knock = _plus(self._counted, last_gains[now].mean() + penalty)
                table = self._before_turn(table, piles[now - 1], knock)
        return table

    def _before_turn(self, after: Floats, pile: Floats, knock: Floats | None = None) -> Floats:
        outcomes = after.take(self._hands.improved(after[0]), 1)
        otherwise = outcomes @ self._hands.by_kind(self.odds.draws)
        if knock is not None:
            otherwise = np.where(knock[0] < otherwise[0], knock, otherwise)
        changes = outcomes - otherwise[..., None]
        before: Floats = otherwise + (changes * (changes[0] < 0)) @ pile
        return before


def _plus(table: Floats, ending: Floats | float) -> Floats:
    return np.array([table[0] + ending, table[1]])


@cache
def _every_hand(rules: Rules) -> Hands:
    if rules.pairs:
        columns = set(map(frozenset, rules.columns))
        orders = permutations(range(rules.size))
        return Hands(range(UNKNOWN + 1), (order for order in orders if frozenset(order[::2]) in columns))
    values = values_of(rules).tolist()
    return Hands([*map(values.index, values), UNKNOWN], permutations(range(rules.size)))
