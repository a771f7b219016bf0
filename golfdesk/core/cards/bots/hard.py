"""Hard plays for its lead when the hole ends.

It weighs each use of a card by its own outlook over the turns that it expects to get, what its rivals will
gain in theirs, and what it hands the next player.
"""

import numpy as np

from golfdesk.core.cards.bots.choosing import cheapest
from golfdesk.core.cards.bots.guesses import guess
from golfdesk.core.cards.bots.odds import INDEX, UNKNOWN, Floats, Odds, after_each_swap, encoded
from golfdesk.core.cards.bots.outlook import Outlook
from golfdesk.core.cards.bots.race import Race
from golfdesk.core.cards.match import Phase
from golfdesk.core.cards.moves import Discard, Flip, Play, Swap
from golfdesk.core.cards.view import View
from golfdesk.core.chance import Chance

_PACES = (0.0, 0.4)  # it may hold back from going out, or press on
_RIVAL_SKILL = 0.85  # the share of their outlook that others make good
_UNCERTAINTY = 3.0  # points, in a guess at who is ahead
_WINNING = 8.0  # what the game is worth, in points on its last hole


def hard(view: View, chance: Chance) -> Play:
    if view.phase is Phase.OPENING:
        return max(view.moves, key=lambda move: _columns_opened(move, view))
    return _Plan(view).best_move()


def _columns_opened(move: Play, view: View) -> int:
    return len({place % view.rules.width for place in move.places}) if isinstance(move, Flip) else 0


class _Plan:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        guesses = guess(view)
        self._view, self._seat, self._race = view, view.seat, Race(view)
        self._odds = Odds(view.rules, guesses.elsewhere)
        self._outlook = Outlook(self._odds)
        seats = len(view.players)
        self._others = [(view.seat + step) % seats for step in range(1, seats)]
        rivals = (self._outlook.of_rival(encoded(view.grids[at]), guesses.kept[at]) for at in self._others)
        self._rivals = np.array(list(rivals))

    def best_move(self) -> Play:
        view, odds, grid = self._view, self._odds, encoded(self._view.grid)
        outlooks = self._outlook.of(after_each_swap(grid))
        steps = 1 if view.rules.face_down_game else len(view.face_down)
        turned_up = [] if view.rules.face_down_game else view.face_down
        own = self._cost(outlooks, steps)
        own[:, turned_up] = self._cost(outlooks[:, turned_up], steps - 1)

        gift, last_gift = self._gifts()
        gifts = [last_gift if steps == 1 and place in turned_up else gift for place in range(len(grid))]
        uses: dict[Play, Floats] = {Swap(at): own[:, at] + gifts[at][held] for at, held in enumerate(grid)}
        uses[Discard()] = own[:, -1] + gift[:UNKNOWN]
        for place in turned_up if view.rules.turn_up else []:
            uses[Discard(place)] = odds.beliefs[grid[place]] @ own[:, place] + gifts[place][:UNKNOWN]
        left_on_pile = 0 if view.held else last_gift[INDEX[view.discards[-1].rank]]
        knock = self._cost(outlooks[0, -1], 0) + left_on_pile
        return cheapest(view, odds, np.stack(list(uses.values()), -1), list(uses), float(knock))

    def _cost(self, outlooks: Floats, steps_from_out: int) -> Floats:
        """Its expected score, plus all that an average rival is yet to gain."""
        rivals_gain = -np.diff(self._rivals.mean(0)) * _RIVAL_SKILL
        turns = (self._race.turns(steps_from_out, pace) for pace in _PACES)
        changes = [np.diff(outlooks) @ mine + rivals_gain @ theirs for mine, theirs in turns]
        cost: Floats = outlooks[..., 0] + np.min(changes, axis=0)
        if steps_from_out == 0 and self._view.ender is None:
            return cost + self._stakes(outlooks[..., 0])
        return cost

    def _stakes(self, score: Floats) -> Floats:
        """What else rides on ending the hole now with this score: the penalty, and perhaps the game."""
        view = self._view
        lead = self._rivals[:, int(view.rules.has_last_turns)] - score[..., None]
        stakes = view.rules.penalty * (1 - _chance_ahead(lead))
        if view.scores and view.hole + 1 == view.holes:
            totals = np.sum(view.scores, axis=0)
            overall = lead + totals[self._others] - totals[self._seat] - stakes[..., None]
            # Playing on would make the outcome less sure, which suits only the player who is behind.
            return stakes - _WINNING * (_chance_ahead(overall) - _chance_ahead(overall / 2))
        return stakes

    def _gifts(self) -> tuple[Floats, Floats]:
        """What each card on the pile is worth to the next player: as the hole goes on, and if it now ends."""
        view, odds = self._view, self._odds
        gifts = np.zeros((2, UNKNOWN + 1))
        if self._others[0] != view.ender:
            outlooks = self._outlook.of(after_each_swap(encoded(view.grids[self._others[0]])))
            turns_after = 0 if view.ender is not None else round(0.7 * self._race.turns_ahead)
            best = outlooks[..., [turns_after, 0]].min(1).T
            over_drawing = np.maximum(0, (best @ odds.chances)[:, None] - best)
            gifts = (
                (over_drawing - (over_drawing @ odds.chances)[:, None]) @ odds.beliefs.T / len(self._others)
            )
        return gifts[0], gifts[1] * view.rules.has_last_turns


def _chance_ahead(leads: Floats) -> Floats:
    """Of all the rivals along the last axis."""
    chance: Floats = ((1 + np.tanh(leads / _UNCERTAINTY / 2)) / 2).prod(-1)
    return chance
