"""Hard's plan for a turn of the games that end when a grid is all face up."""

import numpy as np

from golfdesk.core.cards.bots.choosing import Uses, parts
from golfdesk.core.cards.bots.guesses import guess
from golfdesk.core.cards.bots.odds import UNKNOWN, Floats, Grids, after_each_swap, encoded
from golfdesk.core.cards.bots.outlook import Outlook
from golfdesk.core.cards.bots.race import Race
from golfdesk.core.cards.bots.stakes import Stakes
from golfdesk.core.cards.bots.tuning import Tuning
from golfdesk.core.cards.moves import Discard, Play, Swap
from golfdesk.core.cards.view import View

_RECOVERED = 0.85  # the most that later turns win back of a loss, as playing such positions out shows


class GoingOut:
    def __init__(self, view: View, tuning: Tuning) -> None:
        self._view, self._tuning, self._guesses = view, tuning, guess(view, tuning)
        self.odds = self._guesses.odds
        self._race, self._outlook = Race(view, tuning), Outlook(view, self.odds, tuning)
        self._rivals_gain = np.array(list(map(self._outlook.of_rival, self._guesses.rivals)))
        self._gift, self._last_gift = self._gifts()

    def uses(self, *, drawn: bool) -> Uses:
        view, grid, face_down = self._view, encoded(self._view.grid), self._view.face_down
        grids, scores = after_each_swap(grid), self.odds.after_each_use(grid, drawn=drawn)
        gains = self._outlook.of(grids, np.arange(UNKNOWN)[:, None] if drawn else UNKNOWN)
        gains = _without_windfalls(view, scores, gains)
        staying, nearer = (self._own(grids, scores, gains, len(face_down) - step) for step in (0, 1))
        nearer_gift = self._last_gift if len(face_down) == 1 else self._gift

        uses: dict[Play, Floats] = {}
        for at, held in enumerate(grid):
            own, gift = (nearer, nearer_gift) if at in face_down else (staying, self._gift)
            uses[Swap(at)] = own[:, at] + gift[held]
        uses[Discard()] = staying[:, -1] + self._gift[:UNKNOWN]
        for at in face_down if drawn and view.rules.turn_up else []:
            turned_up = self.odds.beliefs[grid[at]] @ self._turned_up(grids[:, at])
            turned_up[:, 0] = scores[:, -1]  # seeing a card does not change what it is expected to score
            uses[Discard(at)] = turned_up + nearer_gift[:UNKNOWN]
        return uses

    def _turned_up(self, grids: Grids) -> Floats:
        """By the rank drawn and thrown away, then by the rank that is turned up."""
        gains = self._outlook.of(grids, np.arange(UNKNOWN)[:, None])
        scores = np.tile(self.odds.expected(grids), (UNKNOWN, 1))
        return self._own(grids, scores, gains, len(self._view.face_down) - 1)

    def _own(self, grids: Grids, scores: Floats, gains: Floats, steps_from_out: int) -> Floats:
        """The weights but for the gift, if it then holds back or presses on, whichever suits it."""
        view, tuning = self._view, self._tuning
        turns = np.array([self._race.turns(steps_from_out, pace) for pace in (0, tuning.pace)])
        prospects = -np.diff(gains) @ turns[:, 0].T
        ending = tuning.rival_skill * turns[:, 1] @ np.diff(self._rivals_gain.mean(0))
        presses_on = np.diff(prospects + ending)[..., 0] < 0
        prospects = np.where(presses_on, prospects[..., 1], prospects[..., 0])
        ending = np.where(presses_on, ending[1], ending[0])
        if steps_from_out == 0 and view.ender is None:
            last_gains = self._rivals_gain[:, int(view.rules.has_last_turns)]
            ending += Stakes(view, self._guesses).penalty_and_game(grids, scores, last_gains)
        return parts(scores, prospects, 0, ending)

    def _gifts(self) -> tuple[Floats, Floats]:
        """What each card on the pile is worth to the next player: as the hole goes on, and if it now ends."""
        view, odds, next_seat = self._view, self.odds, self._view.rivals[0]
        grids = after_each_swap(encoded(view.grids[next_seat]))
        turns_after = 0 if view.ender is not None else round(self._tuning.gift_turns * self._race.turns_ahead)
        gains = self._tuning.rival_skill * self._outlook.of(grids)[..., [turns_after, 0]]
        best = (odds.expected(grids)[..., None] - gains).min(1)
        over_drawing = np.maximum(0, odds.draws @ best - best) * (next_seat != view.ender)
        gift, last_gift = (odds.beliefs @ (over_drawing - odds.draws @ over_drawing)).T / len(view.rivals)
        nothing = np.zeros_like(gift)
        return parts(nothing, 0, gift, 0), parts(nothing, 0, last_gift * view.rules.has_last_turns, 0)


def _without_windfalls(view: View, scores: Floats, gains: Floats) -> Floats:
    """Columns solved apart each count on the same good cards, so a spoilt one seems to be mended for nothing.

    That is no reason to swap a face-up card for a worse one, unless it matches another in the column.
    """
    grid, loss = encoded(view.grid), scores - scores[:, -1:]
    spoils = loss > 0
    spoils[:, view.face_down] = False
    for column in map(list, view.rules.columns):
        matched = [rank for rank in grid[column] if rank != UNKNOWN]
        spoils[np.ix_(matched, column)] = False
    return np.where(spoils[..., None], np.minimum(gains, gains[:, -1:] + _RECOVERED * loss[..., None]), gains)
