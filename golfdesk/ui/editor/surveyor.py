"""Asks the caddie's solver about a hole, off the window's thread, once the drawing has paused."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from golfdesk.core.darts.caddie.plan import plan_for
from golfdesk.core.darts.caddie.rating import Rating, rate
from golfdesk.core.darts.caddie.survey import Chart
from golfdesk.core.darts.course import Hole
from golfdesk.core.darts.shot import Shot, ball_on_tee, shoot
from golfdesk.core.darts.skill import Level
from golfdesk.ui.background import Background, Job
from golfdesk.ui.editor.marks import bare, marks_on

_PAUSE = 300  # milliseconds


@dataclass(frozen=True, eq=False)
class Findings:
    rating: Rating
    charts: dict[Level, Chart]
    route: list[Shot]


class Surveyor(QObject):
    reported = Signal()

    def __init__(self, parent: QObject, background: Background) -> None:
        super().__init__(parent)
        self._background = background
        self._hole: Hole | None = None
        self._job: Job | None = None
        self.findings: Findings | None = None  # never those of a hole that has since changed
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._ask)

    def follow(self, hole: Hole) -> None:
        if bare(hole) != self._hole:
            self.stop()
            self._hole, self.findings = bare(hole), None
            if not marks_on(hole):
                self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()

    def _ask(self) -> None:
        assert self._hole
        self._job = self._background.run(partial(_solve, self._hole), self._report)

    def _report(self, solved: tuple[Rating, dict[Level, Chart]]) -> None:
        assert self._hole
        route, ball = [], ball_on_tee(self._hole)
        for dart in solved[0].shortest_route:  # here, because the real roller's geometry is this thread's
            route.append(shot := shoot(self._hole, ball, dart))
            ball = shot.ball
        self.findings = Findings(*solved, route)
        self.reported.emit()


def _solve(hole: Hole) -> tuple[Rating, dict[Level, Chart]]:
    return rate(hole), {level: plan_for(hole, level, False).strokes_to_go() for level in Level}
