"""The one scene that holds the course and the board. It can always be redrawn from a match alone."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor

from golfdesk.core.darts.board import Dart
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.shot import Shot
from golfdesk.core.names import initials
from golfdesk.ui import theme
from golfdesk.ui.darts import words
from golfdesk.ui.darts.board_items import BoardItem, Call, ConfirmItem, HighlightItem, HoldItem
from golfdesk.ui.darts.course_items import BallItem, CourseItem, PreviewItem, TrailsItem, spread_out
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.darts.layout import Layout
from golfdesk.ui.darts.motion import Roll, WakeItem
from golfdesk.ui.darts.turn_items import TurnItem
from golfdesk.ui.stage import Stage

Trail = tuple[int, Shot]  # a seat, and one of its shots


class DartsScene(Stage):
    def __init__(self, parent: QObject, match: Match, layout: Layout) -> None:
        super().__init__(parent)
        self.match = match
        self._shots: Sequence[Trail] = ()

        self.course = CourseItem()
        self.trails = TrailsItem()
        self.preview = PreviewItem(self.course)
        self.wake = WakeItem()
        self.balls: list[BallItem] = []
        self.turn = TurnItem()
        self.board = BoardItem()
        self.hold = HoldItem()
        self.confirm = ConfirmItem()
        self.highlight = HighlightItem()
        for below_the_balls in (self.course, self.trails, self.preview, self.wake, self.turn, self.board):
            self.addItem(below_the_balls)
        for above_the_balls in (self.confirm, self.highlight, self.hold):
            above_the_balls.setZValue(3)
            self.addItem(above_the_balls)
        self.arrange(layout)

    @property
    def ball_radius(self) -> float:
        return max(9.0, min(self.course.area.width(), self.course.area.height()) / 30)

    def arrange(self, layout: Layout) -> None:
        self._overlay_room = layout.overlay_room
        self.turn.occupy(layout.turn)
        self.board.occupy(layout.board)
        self.course.show_picture(HolePicture(self.match.hole, layout.course), layout.course)
        self.confirm.close()
        self.show_call(self.hold.call)
        self.show_aim(None, None)
        self.show_match(self.match, self._shots)

    def show_match(self, match: Match, shots: Sequence[Trail]) -> None:
        self.match, self._shots = match, shots
        if match.hole is not self.course.picture.hole:
            self.course.show_picture(HolePicture(match.hole, self.course.area), self.course.area)
        marks = initials(match.names)
        self.turn.show_turn(match.turn, marks[match.turn], match.up.name, words.status(match))
        self._place_balls(marks)
        self.wake.occupy(QRectF())
        trails = [(self.course.picture.route(shot), self._trail_colour(seat)) for seat, shot in shots]
        self.trails.show_trails(trails, self.ball_radius / 4)

    def show_aim(self, dart: Dart | None, shot: Shot | None) -> None:
        """Light up a bed, and the path that it would give."""
        self.highlight.show_dart(dart, self.confirm.face if self.confirm.is_open else self.board.face)
        self.preview.show_shot(shot, dart.number if dart and shot else None, self.ball_radius)

    def open_confirmation(self, tap: QPointF) -> None:
        self.confirm.open(self.board, tap, self._overlay_room)

    def show_call(self, call: Call | None) -> None:
        self.hold.show_call(call, self.board.area)

    def show_roll(self, roll: Roll, seconds: float) -> None:
        """One frame of a shot by the player who is up."""
        if self.wake.area.isEmpty():
            self.wake.start(self.course.area, self._trail_colour(self.match.turn), self.ball_radius)
        ball = self.balls[self.match.turn]
        ball.setPos(self.course.picture.point(roll.position(seconds)))
        ball.setScale(1 - roll.dropped(seconds) ** 2)
        self.wake.follow(roll, seconds, self.course.picture)

    def _trail_colour(self, seat: int) -> QColor:
        return theme.faded(theme.player_colour(seat), 0.85 if seat == self.match.turn else 0.45)

    def _place_balls(self, marks: list[str]) -> None:
        match, radius = self.match, self.ball_radius
        while len(self.balls) < len(match.seats):
            self.balls.append(BallItem(len(self.balls)))
            self.addItem(self.balls[-1])
        places = {
            index: self.course.picture.point(seat.ball.position)
            for index, seat in sorted(enumerate(match.seats), key=lambda pair: pair[0] != match.turn)
            if seat.ball and match.is_in_play(seat)
        }
        for index, ball in enumerate(self.balls):
            ball.setVisible(index in places)
        for index, place in zip(places, spread_out(list(places.values()), radius * 1.6), strict=True):
            is_up = index == match.turn
            self.balls[index].dress(marks[index], radius if is_up else radius * 0.76, is_up=is_up)
            self.balls[index].setPos(place)
