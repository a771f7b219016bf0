"""What Hard makes of each move: what it does to its own grid, now and later, and to everyone else's."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from golfdesk.core.cards.bots.choosing import open_moves
from golfdesk.core.cards.bots.guesses import guess
from golfdesk.core.cards.bots.odds import INDEX, UNKNOWN, Floats, Odds, after_each_swap, encoded
from golfdesk.core.cards.bots.outlook import Outlook
from golfdesk.core.cards.bots.race import Race
from golfdesk.core.cards.match import Origin
from golfdesk.core.cards.moves import Discard, Draw, Knock, Play, Swap, Take
from golfdesk.core.cards.view import View

_PACES = (0.0, 0.4)  # it may hold back from going out, or press on
_RIVAL_SKILL = 0.85  # the share of their outlook that others make good
_UNCERTAINTY = 3.0  # points, in a guess at who is ahead
_WINNING = 8.0  # what the game is worth, in points on its last hole
_GIFT = np.array([0, 0, 1, 0])


class Weight(NamedTuple):
    """Points a hole. Lower is better."""

    grid: float  # its expected score straight after the move, or after the best use of a card picked up
    prospects: float  # what later turns will add to that
    gift: float  # what the card left on the pile is worth to the next player
    ending: float  # what rivals will yet gain, the penalty and the game

    @property
    def total(self) -> float:
        return sum(self)


def weigh(view: View) -> dict[Play, Weight]:
    """Every legal move, once the opening is over."""
    drawn = view.held is not None and view.held.origin is Origin.DRAWN
    plan = _Plan(replace(view, held=None) if drawn else view)
    uses = plan.uses()
    if view.held:
        parts = {move: uses[move][INDEX[view.held.rank]] for move in view.moves}
    else:
        table = np.stack(list(uses.values()), 1)
        totals, top = table.sum(-1), INDEX[view.discards[-1].rank]
        parts = {
            Draw(): plan.odds.chances @ table[np.arange(UNKNOWN), totals.argmin(1)],
            Take(): table[top, totals[top, : view.rules.size].argmin()],
            Knock(): plan.knock(),
        }
    return {move: Weight(*parts[move].tolist()) for move in view.moves}


def best_move(view: View, weights: dict[Play, Weight]) -> Play:
    return min(open_moves(view), key=lambda move: round(weights[move].total, 9))


class _Plan:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        guesses = guess(view)
        self._view, self._seat, self._race = view, view.seat, Race(view)
        self.odds = Odds(view.rules, guesses.elsewhere)
        self._outlook = Outlook(self.odds)
        seats = len(view.players)
        self._others = [(view.seat + step) % seats for step in range(1, seats)]
        rivals = (self._outlook.of_rival(encoded(view.grids[at]), guesses.kept[at]) for at in self._others)
        self._rivals = np.array(list(rivals))
        self._gift, self._last_gift = (gifts[:, None] * _GIFT for gifts in self._gifts())

    def uses(self) -> dict[Play, Floats]:
        view, grid = self._view, encoded(self._view.grid)
        outlooks = self._outlook.of(after_each_swap(grid))
        steps = 1 if view.rules.face_down_game else len(view.face_down)
        turned_up = [] if view.rules.face_down_game else view.face_down
        own = self._cost(outlooks, steps)
        own[:, turned_up] = self._cost(outlooks[:, turned_up], steps - 1)
        gifts = [self._last_gift if steps == 1 and at in turned_up else self._gift for at in range(len(grid))]
        uses: dict[Play, Floats] = {Swap(at): own[:, at] + gifts[at][held] for at, held in enumerate(grid)}
        uses[Discard()] = own[:, -1] + self._gift[:UNKNOWN]
        for place in turned_up if view.rules.turn_up else []:
            uses[Discard(place)] = self.odds.beliefs[grid[place]] @ own[:, place] + gifts[place][:UNKNOWN]
        return uses

    def knock(self) -> Floats:
        own = self._cost(self._outlook.of(encoded(self._view.grid)), 0)
        knock: Floats = own + self._last_gift[INDEX[self._view.discards[-1].rank]]
        return knock

    def _cost(self, outlooks: Floats, steps_from_out: int) -> Floats:
        rivals_gain = -np.diff(self._rivals.mean(0)) * _RIVAL_SKILL
        turns = np.array([self._race.turns(steps_from_out, pace) for pace in _PACES])
        prospects, ending = np.diff(outlooks) @ turns[:, 0].T, turns[:, 1] @ rivals_gain
        pace = (prospects + ending).argmin(-1)
        score = outlooks[..., 0]
        stakes = self._stakes(score) if steps_from_out == 0 and self._view.ender is None else 0
        own = np.take_along_axis(prospects, pace[..., None], -1)[..., 0]
        return np.stack([score, own, np.zeros_like(score), ending[pace] + stakes], -1)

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
        view, odds = self._view, self.odds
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
