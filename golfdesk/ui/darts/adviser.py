"""Asks the caddie, off the window's thread."""

from collections.abc import Callable
from functools import partial

from golfdesk.core.darts.caddie.plan import Advice, plan_for
from golfdesk.core.darts.match import Match
from golfdesk.ui.background import Background, Job


class Adviser:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._jobs: list[Job] = []

    def ask(self, match: Match, then: Callable[[Advice], None]) -> None:
        """For whoever is up. Only the latest question is answered."""
        self.cancel()
        player, holes = match.up.player, match.setup.course.holes
        coming = holes[(match.hole_index + 1) % match.setup.holes]
        self._jobs = [
            self._background.run(partial(_advice, match), then),
            self._background.run(partial(plan_for, coming, player.level, player.big_bull)),
        ]

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()


def _advice(match: Match) -> Advice:
    seat = match.up
    assert seat.ball
    return plan_for(match.hole, seat.player.level, seat.player.big_bull).advise(seat.ball, seat.strokes)
