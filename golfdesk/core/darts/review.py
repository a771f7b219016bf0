"""Looking back over a match: the shots on each hole, and the best of them."""

from dataclasses import dataclass
from itertools import groupby

from golfdesk.core.darts.caddie.plan import plan_for
from golfdesk.core.darts.course import Hole
from golfdesk.core.darts.rules import DartsStep
from golfdesk.core.darts.skill import Level

YARDSTICK = Level.PUB


@dataclass(frozen=True)
class PlayedHole:
    leg: int  # from 1
    index: int
    hole: Hole
    throws: list[DartsStep]
    scores: dict[int, int]  # by seat


def holes_played(steps: list[DartsStep]) -> list[PlayedHole]:
    played = []
    for (leg, index), group in groupby(steps, lambda step: (step.before.leg_number, step.before.hole_index)):
        moves = list(group)
        last = moves[-1].outcome.settled
        scores = {at: seat.scores[index] for at, seat in enumerate(last.seats) if len(seat.scores) > index}
        played.append(
            PlayedHole(leg, index, last.hole, [step for step in moves if step.outcome.shot], scores)
        )
    return played


def strokes_gained(step: DartsStep) -> float:
    """How far a shot lowered the hole's expected score. One yardstick serves all, allowing for Big Bull."""
    before, after = step.before.up, step.outcome.settled.up
    assert before.ball
    assert after.ball
    plan = plan_for(step.before.hole, YARDSTICK.sigma, before.thrower.big_bull)
    return plan.expected(before.ball, before.strokes) - plan.expected(after.ball, after.strokes)
