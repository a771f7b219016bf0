"""The aim that gives the lowest expected score, by backward induction over the strokes left."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial

import numpy as np

from golfdesk.core.darts.board import MISS, Dart, Ring
from golfdesk.core.darts.caddie.rays import Indexes
from golfdesk.core.darts.caddie.roller import IN_SAND, LIES, SHOTS, SUNK
from golfdesk.core.darts.caddie.survey import HOLES_KEPT, Chart, survey_of
from golfdesk.core.darts.course import Hole, Point
from golfdesk.core.darts.match import MAX_STROKES, PICKED_UP, Match, Player
from golfdesk.core.darts.shot import Ball, Lie
from golfdesk.core.darts.skill import LANDINGS, Floats, Level, aims, landing_chances

_OUTCOMES = (*SHOTS, MISS)
_TIE = 1e-4  # strokes; of aims this close to the best, the one nearest the bull is given
_REHEARSED = 100  # balls, at each stroke


@dataclass(frozen=True)
class Advice:
    aim: Point
    expected: float  # the score for the hole
    picked_up: float  # the chance of that
    chances: dict[Dart, float]  # of each shot, with both singles as one
    is_rough: bool  # the hole's grid is too coarse for the figures to be trusted


class Plan:
    def __init__(self, hole: Hole, level: Level, big_bull: bool) -> None:
        self._survey = survey = survey_of(hole)
        self._chances = _outcome_chances(level, big_bull)
        after = np.column_stack([survey.next_states, np.arange(survey.sunk)])
        chances = self._chances.astype(np.float32)
        # By strokes left, then by state: the strokes still to be added, and the chance of picking up.
        self._to_come = [np.array([PICKED_UP - MAX_STROKES] * survey.sunk + [0, 1], np.float32)]
        self._picked_up = [np.array([1] * survey.sunk + [0, 1], np.float32)]
        for strokes in range(1, MAX_STROKES):
            by_aim = self._to_come[-1][after] @ chances.T
            best = by_aim.argmin(1)
            to_come = 1 + by_aim[np.arange(survey.sunk), best]
            picked_up = (self._picked_up[-1][after] * chances[best]).sum(1)
            self._to_come.append(np.append(to_come, np.array([0, 1 + strokes], np.float32)))
            self._picked_up.append(np.append(picked_up, np.array([0, 1], np.float32)))

    def advise(self, ball: Ball, strokes: int) -> Advice:
        """This stroke is rolled from where the ball really is. Only later ones rely on the grid."""
        ends, lies = self._outcomes(np.array([ball.position], dtype=float), np.array([LIES.index(ball.lie)]))
        [after], left = self._survey.states(ends, lies), MAX_STROKES - strokes - 1
        if self._survey.is_walled_off(ball.position):
            after[:] = self._survey.lost
        best, to_come = self._best_aim(after, left)
        chances, (x, y) = self._chances[best], aims()[best].round(1).tolist()
        return Advice(
            (x, y),
            strokes + 1 + to_come,
            float(chances @ self._picked_up[left][after]),
            dict(zip(_OUTCOMES, chances.tolist(), strict=True)),
            self._survey.is_rough,
        )

    def expected(self, ball: Ball, strokes: int) -> float:
        if ball.lie is Lie.CUP:
            return strokes
        return PICKED_UP if strokes == MAX_STROKES else self.advise(ball, strokes).expected

    def strokes_to_go(self) -> Chart:
        """The strokes expected from each spot, by someone who has got there with their first."""
        return self._survey.chart(self._to_come[-1])

    def rehearse(self, ball: Ball) -> float:
        """The score from following the advice with balls that stay where they stop, off the grid."""
        positions, lies = np.array([ball.position], dtype=float), np.array([LIES.index(ball.lie)])
        shares, score = np.ones(1), 0.0
        for left in reversed(range(MAX_STROKES)):
            if shares.sum() < _TIE:
                break
            score += shares.sum()
            ends, lies = self._outcomes(positions, lies)
            best = [self._best_aim(after, left)[0] for after in self._survey.states(ends, lies)]
            running = (shares[:, None] * self._chances[best] * (lies != SUNK)).cumsum()
            # An even sample by chance, so that the balls do not multiply.
            sample = np.searchsorted(running, (np.arange(_REHEARSED) + 0.5) / _REHEARSED * running[-1])
            kept, counts = np.unique(sample, return_counts=True)
            positions, lies = ends.reshape(-1, 2)[kept], lies.ravel()[kept]
            shares = counts * running[-1] / _REHEARSED
        return float(score + shares.sum() * (PICKED_UP - MAX_STROKES))

    def _best_aim(self, after: Indexes, left: int) -> tuple[int, float]:
        """With the strokes to come after it, given the state that each of `_OUTCOMES` leads to."""
        by_aim = np.einsum("ao,o", self._chances, self._to_come[left][after].astype(float))
        best = int(np.argmax(by_aim <= by_aim.min() + _TIE))
        return best, float(by_aim[best])

    def _outcomes(self, positions: Floats, lies: Indexes) -> tuple[Floats, Indexes]:
        """From each position, where each of `_OUTCOMES` leaves the ball, and its lie."""
        ends, end_lies = self._survey.roller.every_shot(positions, lies == IN_SAND)
        return np.hstack([ends, positions[:, None]]), np.column_stack([end_lies, lies])


def advice_for(match: Match) -> Advice:
    """For whoever is up."""
    seat = match.up
    assert seat.ball
    return plan_for(match.hole, seat.player.level, seat.player.big_bull).advise(seat.ball, seat.strokes)


def plan_for(hole: Hole, level: Level, big_bull: bool, /) -> Plan:
    return _plans_of(hole)(level, big_bull)


@lru_cache(maxsize=HOLES_KEPT)
def _plans_of(hole: Hole) -> Callable[[Level, bool], Plan]:
    """By hole, since each keeps its survey, which is what takes the memory."""
    return cache(partial(Plan, hole))


@cache
def _outcome_chances(level: Level, big_bull: bool) -> Floats:
    """For each aim, the chance of each of `_OUTCOMES`."""
    shots = [shot_of(dart, Player("", big_bull)) for dart in LANDINGS]
    chances: Floats = landing_chances(level.sigma) @ np.eye(len(_OUTCOMES))[list(map(_OUTCOMES.index, shots))]
    chances /= chances.sum(1, keepdims=True)
    return chances


def shot_of(dart: Dart, player: Player) -> Dart:
    """As it counts for a player, with both singles as one."""
    dart = player.counts_as(dart)
    return Dart(Ring.SINGLE, dart.number) if dart.ring is Ring.INNER_SINGLE else dart
