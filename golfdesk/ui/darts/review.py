"""After the round: everyone's paths on each hole, and the best shot."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.core.darts.course import Course
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.patches import Event
from golfdesk.core.darts.review import PlayedHole, holes_played, strokes_gained
from golfdesk.core.darts.rules import DartsGame, DartsStep
from golfdesk.core.words import caption
from golfdesk.ui.darts import words
from golfdesk.ui.darts.scene.hole_backdrop import HoleBackdrop
from golfdesk.ui.darts.scene.hole_picture import HolePicture
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_badge, painter_on, pen
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets import Button, Column, Page, Row, SideBySide, Text
from golfdesk.ui.kit.widgets.badge import Badge
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.services.background import Background, Job
from golfdesk.ui.services.services import Services


class _Paths(Shielded, QWidget):
    def __init__(self, played: PlayedHole, course: Course, pictures: Background) -> None:
        super().__init__()
        self._backdrop = HoleBackdrop(self, pictures, course.theme)
        self.played = played
        self.only: int | None = None  # the seat that has been singled out
        self.best: DartsStep | None = None
        self.setAccessibleName("The paths played on this hole")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            picture = self._backdrop.draw(painter, self.played.hole, QRectF(self.rect()))
            shown = [step for step in self.played.throws if self.only in (None, step.before.turn)]
            for draw in (self._draw_shot, self._draw_ball):
                for step in shown:
                    draw(painter, picture, step)

    def _aside(self, seat: int, unit: float) -> QPointF:
        """A small shift, so that two players on the same route both show."""
        seats = sorted({step.before.turn for step in self.played.throws})
        return (
            QPointF(0.6, 1) * unit * 0.34 * (seats.index(seat) - (len(seats) - 1) / 2) * (self.only is None)
        )

    def _draw_shot(self, painter: QPainter, picture: HolePicture, step: DartsStep) -> None:
        assert step.outcome.shot
        seat, route, unit = step.before.turn, picture.route(step.outcome.shot), picture.rail
        route.translate(self._aside(seat, unit))
        if step is self.best:
            painter.strokePath(route, pen(theme.faded(theme.ACCENT, 0.75), unit * 1.1))
        painter.strokePath(route, pen(theme.faded(theme.SHADOW, 0.45), unit * 0.44))
        painter.strokePath(route, pen(theme.player_colour(step.before.marks[seat].colour), unit * 0.28))

    def _draw_ball(self, painter: QPainter, picture: HolePicture, step: DartsStep) -> None:
        assert step.outcome.shot
        seat, ball, unit = step.before.turn, step.outcome.shot.ball, picture.rail
        if step.outcome.shot.path[-1].event not in (Event.CUP, Event.WATER):
            mark = step.before.marks[seat]
            mark = mark if self.only is None else mark._replace(initial=str(step.before.up.strokes + 1))
            draw_badge(
                painter,
                picture.point(ball.position) + self._aside(seat, unit),
                unit * 0.8,
                mark,
                pen(theme.SHADOW, unit / 12),
            )


class ReviewPage(Page):
    def __init__(self, services: Services, game: DartsGame) -> None:
        self._holes, self._names, self._at = holes_played(game.played), game.state.names, 0
        self._marks = game.state.marks
        earlier = Button("Earlier hole", partial(self._turn, -1), icon="back", icon_only=True)
        later = Button("Later hole", partial(self._turn, 1), icon="next", icon_only=True)
        super().__init__("The round", services.navigator.back)
        self.paths = _Paths(self._holes[0], game.start.setup.course, services.pictures)
        self.title = Text(size=22, bold=True)
        self.best = Button("Finding the best shot", self._go_to_best, detail="One moment.", height=64)
        self._players = Column(gap=6)
        hole = Column(Row(earlier, later, (self.title, 1)), (self.paths, 1))
        side = Column(self.best, (Scroller(self._players, "Players"), 1), padding=12, fill=theme.PANEL)
        self.add((SideBySide((hole, 2), (side, 1), gap=14, padding=14), 1))
        self._turn(0)

        self._background = services.background
        self._gains: list[tuple[float, int, DartsStep]] = []
        self._jobs: list[Job] = []

    def arrive(self) -> None:
        # A job to each hole, so that leaving need not wait for them all.
        self._gains, last = [], len(self._holes) - 1
        self._jobs = [
            self._background.run(partial(_gains, at, hole), partial(self._note_gains, at == last))
            for at, hole in enumerate(self._holes)
        ]

    def leave(self) -> None:
        for job in self._jobs:
            job.cancel()

    def stray_key(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._turn(-1 if event.key() == Qt.Key.Key_Left else 1)

    def _note_gains(self, is_last: bool, gains: list[tuple[float, int, DartsStep]]) -> None:
        self._gains += gains
        if not is_last:
            return
        self.best.setVisible(bool(self._gains))
        if self._gains:
            gain, at, self.paths.best = max(self._gains, key=lambda each: each[0])
            self.best.set_label(f"Best shot: {words.describe(self.paths.best)}")
            self.best.set_detail(f"{self._place(at)}: {gain:+.1f} strokes on a pub player")
            self.paths.update()

    def _go_to_best(self) -> None:
        if best := self.paths.best:
            self.paths.only = best.before.turn
            self._turn(next(at for _, at, step in self._gains if step is best) - self._at)

    def _single_out(self, seat: int) -> None:
        self.paths.only = None if self.paths.only == seat else seat
        self.paths.update()
        for each, button in self._buttons.items():
            button.setChecked(each == self.paths.only)

    def _place(self, at: int) -> str:
        played = self._holes[at]
        return (
            f"Leg {played.leg}, hole {played.index + 1}"
            if self._holes[-1].leg > 1
            else f"Hole {played.index + 1}"
        )

    def _turn(self, by: int) -> None:
        self._at = (self._at + by) % len(self._holes)
        played = self.paths.played = self._holes[self._at]
        self.title.setText(caption(self._place(self._at), played.hole.name, f"Par {played.hole.par}"))
        self._players.clear()
        self._buttons = {
            seat: self._list_player(played, seat) for seat in sorted({s.before.turn for s in played.throws})
        }
        self._players.add(None)
        self.paths.update()

    def _list_player(self, played: PlayedHole, seat: int) -> Button:
        darts = [
            words.dart_label(step.move.dart, step.before.up.thrower)
            for step in played.throws
            if step.before.turn == seat and isinstance(step.move, Throw)
        ]
        detail = f"{played.scores.get(seat, 'Left')}:  {'  '.join(darts)}"
        button = Button(self._names[seat], partial(self._single_out, seat), detail=detail, height=54)
        badge = Badge()
        button.setCheckable(True)
        button.setChecked(seat == self.paths.only)
        badge.show_player(self._marks[seat])
        self._players.add(Row(badge, (button, 1), gap=6))
        return button


def _gains(at: int, played: PlayedHole) -> list[tuple[float, int, DartsStep]]:
    return [(strokes_gained(step), at, step) for step in played.throws]
