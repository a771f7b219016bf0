"""How many more turns each player is likely to get. Arrays run over those turns, from the next."""

from functools import lru_cache

import numpy as np

from golfdesk.core.cards.bots.odds import Floats
from golfdesk.core.cards.bots.outlook import HORIZON
from golfdesk.core.cards.bots.tuning import Tuning
from golfdesk.core.cards.view import View


class Race:
    def __init__(self, view: View, tuning: Tuning) -> None:
        self._view = view
        face_down = (sum(not spot.face_up for spot in view.grids[seat]) for seat in view.rivals)
        each = [_still_in(steps, tuning.turns_one_up, tuning.goes_out) for steps in face_down]
        self._rivals_in = np.prod(each, axis=0)

    @property
    def turns_ahead(self) -> float:
        """If it is left to the others to end the hole."""
        return float(self._rivals_in[2:].sum())

    def turns(self, steps_from_out: int, pace: float) -> tuple[Floats, Floats]:
        """The chance that this seat gets each further turn, and that a rival does.

        `pace` is this seat's chance of taking a step towards going out, each turn.
        """
        if self._view.ender is not None:
            return np.zeros(HORIZON), np.zeros(HORIZON)
        # For a given turn: not out two turns before it, one turn before it, and after it.
        me_earlier, me_before, _ = _by_turn(_still_in(steps_from_out, pace, pace))
        _, rivals_before, rivals_after = _by_turn(self._rivals_in)
        if self._view.rules.has_last_turns:
            return me_before * rivals_before, me_earlier * rivals_before
        return me_before * rivals_after, me_before * rivals_before


def _by_turn(still_in: Floats) -> tuple[Floats, Floats, Floats]:
    return still_in[:-2], still_in[1:-1], still_in[2:]


@lru_cache
def _still_in(steps: int, pace: float, last_pace: float) -> Floats:
    """The chance of not having gone out: a turn ago, now, and after each further turn."""
    paces = np.array([0, last_pace, *[pace] * steps])[: steps + 1]
    steps_left, chances = np.eye(steps + 1)[steps], [1.0]
    for _ in range(HORIZON + 1):
        chances.append(1 - steps_left[0])
        moving = steps_left * paces
        steps_left = steps_left - moving + np.roll(moving, -1)
    return np.array(chances)
