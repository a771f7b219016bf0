"""The aim that gives the lowest expected score, by backward induction over the strokes left."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from golfdesk.core.darts.board import MISS, Dart, Ring
from golfdesk.core.darts.caddie.rays import Indexes
from golfdesk.core.darts.caddie.roller import LIES, SHOTS
from golfdesk.core.darts.caddie.survey import Chart, survey_of
from golfdesk.core.darts.course import Hole, Point
from golfdesk.core.darts.match import MAX_STROKES, PICKED_UP, Player
from golfdesk.core.darts.shot import Ball, Lie
from golfdesk.core.darts.skill import LANDINGS, Floats, Level, aims, bed_at, landing_chances

_OUTCOMES = (*SHOTS, MISS)
_TIE = 1e-4  # strokes; of aims this close to the best, the one nearest the bull is given


@dataclass(frozen=True)
class Advice:
    aim: Point
    expected: float  # the score for the hole
    picked_up: float  # the chance of that
    chances: dict[Dart, float]  # of each shot, with both singles as one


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
        after, left = self._states_after(ball), MAX_STROKES - strokes - 1
        by_aim = (self._chances * self._to_come[left][after]).sum(1)
        best = int(np.argmax(by_aim <= by_aim.min() + _TIE))
        chances, (x, y) = self._chances[best], aims()[best].round(1).tolist()
        return Advice(
            (x, y),
            strokes + 1 + float(by_aim[best]),
            float(chances @ self._picked_up[left][after]),
            dict(zip(_OUTCOMES, chances.tolist(), strict=True)),
        )

    def expected(self, ball: Ball, strokes: int) -> float:
        if ball.lie is Lie.CUP:
            return strokes
        return PICKED_UP if strokes == MAX_STROKES else self.advise(ball, strokes).expected

    def strokes_to_go(self) -> Chart:
        """The strokes expected from each spot, by someone who has got there with their first."""
        return self._survey.chart(self._to_come[-1])

    def _states_after(self, ball: Ball) -> Indexes:
        survey, position = self._survey, np.array([ball.position], dtype=float)
        ends, lies = survey.roller.every_shot(position, np.array([ball.lie is Lie.SAND]))
        return survey.states(np.vstack([ends[0], position]), np.append(lies[0], LIES.index(ball.lie)))


def likely_darts(advice: Advice, player: Player) -> dict[Dart, float]:
    """The likeliest shot, with a weight of 1. Then other likely ones and the bed aimed at, with less."""
    chances = {dart: chance for dart, chance in advice.chances.items() if dart != MISS}
    likeliest, *others = sorted(chances, key=lambda dart: -chances[dart])[:4]
    lesser = [*(dart for dart in others if chances[dart] > 0.08), _outcome(bed_at(advice.aim), player)]
    return {likeliest: 1} | {dart: chances[dart] for dart in lesser if dart != likeliest}


@lru_cache(maxsize=128)
def plan_for(hole: Hole, level: Level, big_bull: bool, /) -> Plan:
    return Plan(hole, level, big_bull)


@cache
def _outcome_chances(level: Level, big_bull: bool) -> Floats:
    """For each aim, the chance of each of `_OUTCOMES`."""
    shots = [_outcome(dart, Player("", big_bull)) for dart in LANDINGS]
    chances: Floats = landing_chances(level.sigma) @ np.eye(len(_OUTCOMES))[list(map(_OUTCOMES.index, shots))]
    chances /= chances.sum(1, keepdims=True)
    return chances


def _outcome(dart: Dart, player: Player) -> Dart:
    dart = player.counts_as(dart)
    return Dart(Ring.SINGLE, dart.number) if dart.ring is Ring.INNER_SINGLE else dart
