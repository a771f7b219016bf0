"""The one scene that holds the course and the board. It can always be redrawn from a match alone."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor

from golfdesk.core.darts.board import Dart
from golfdesk.core.darts.caddie.plan import Advice, likely_darts
from golfdesk.core.darts.course import Point
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.rules import preview
from golfdesk.core.darts.shot import Shot
from golfdesk.core.names import initials
from golfdesk.ui import theme
from golfdesk.ui.darts import words
from golfdesk.ui.darts.aim_items import DartsItem, SightItem
from golfdesk.ui.darts.board_items import BoardItem, Call, ConfirmItem, HighlightItem, HoldItem
from golfdesk.ui.darts.caddie_items import AdviceItem, AimMarkItem, LikelyPathsItem
from golfdesk.ui.darts.course_items import BallItem, CourseItem, PreviewItem, TrailsItem, spread_out
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.darts.layout import Layout
from golfdesk.ui.darts.motion import Roll, WakeItem
from golfdesk.ui.darts.turn_items import TurnItem
from golfdesk.ui.stage import Stage

Trail = tuple[int, Shot]  # a seat, and one of its shots
_RING = 1.2  # times sigma, which holds half of the darts
_DART = 0.34  # of the board's radius


class DartsScene(Stage):
    def __init__(self, parent: QObject, match: Match, layout: Layout) -> None:
        super().__init__(parent)
        self.match = match
        self._shots: Sequence[Trail] = ()
        self._stuck: list[Point] = []
        self.advised: Advice | None = None

        self.course = CourseItem()
        self.trails = TrailsItem()
        self.preview = PreviewItem(self.course)
        self.wake = WakeItem()
        self.balls: list[BallItem] = []
        self.turn = TurnItem()
        self.board = BoardItem(regulation=match.setup.on_screen is not None)
        self.likely, self.aim_mark, self.advice = LikelyPathsItem(), AimMarkItem(), AdviceItem()
        self.stuck, self.flying, self.sight = DartsItem(), DartsItem(), SightItem()
        self.hold = HoldItem()
        self.confirm = ConfirmItem()
        self.highlight = HighlightItem()
        course_side = (self.course, self.trails, self.likely, self.preview, self.wake, self.turn, self.advice)
        for below_the_balls in (*course_side, self.board, self.aim_mark):
            self.addItem(below_the_balls)
        for above_the_balls in (self.confirm, self.highlight, self.stuck, self.flying, self.sight, self.hold):
            above_the_balls.setZValue(3)
            self.addItem(above_the_balls)
        self.arrange(layout)

    @property
    def ball_radius(self) -> float:
        return max(9.0, min(self.course.area.width(), self.course.area.height()) / 30)

    @property
    def advice_words(self) -> str:
        return self.advice.words

    def arrange(self, layout: Layout) -> None:
        self._overlay_room, self._advice_room = layout.overlay_room, layout.prompt
        self.turn.occupy(layout.turn)
        self.board.occupy(layout.board)
        self.course.show_picture(HolePicture(self.match.hole, layout.course), layout.course)
        self.confirm.close()
        self.show_call(self.hold.call)
        self.show_aim(None, None)
        self.show_match(self.match, self._shots)
        self.show_stuck(self._stuck)
        self.show_advice(self.advised)
        self.show_sight(None)

    def show_match(self, match: Match, shots: Sequence[Trail]) -> None:
        self.match, self._shots = match, shots
        if match.hole is not self.course.picture.hole:
            self.course.show_picture(HolePicture(match.hole, self.course.area), self.course.area)
        marks = initials(match.names)
        self.turn.show_turn(match.turn, marks[match.turn], match.up.name, words.status(match))
        self.board.show_big_bull(match.up.player.big_bull)
        self._place_balls(marks)
        self.wake.occupy(QRectF())
        trails = [(self.course.picture.route(shot), self._trail_colour(seat)) for seat, shot in shots]
        self.trails.show_trails(trails, self.ball_radius / 4)

    def show_aim(self, dart: Dart | None, shot: Shot | None) -> None:
        """Light up a bed, and the path that it would give."""
        self.highlight.show_dart(dart, self.confirm.face if self.confirm.is_open else self.board.face)
        number = self.match.up.player.counts_as(dart).number if dart and shot else None
        self.preview.show_shot(shot, number, self.ball_radius)

    def show_advice(self, advice: Advice | None) -> None:
        self.advised, face, player = advice, self.board.face, self.match.up.player
        self.aim_mark.show_mark(face.point(advice.aim) if advice else None, face.radius * 0.07)
        self.advice.show_words(words.advice(advice.aim) if advice else "", self._advice_room)
        likely = likely_darts(advice, player) if advice else {}
        routes = [
            (self.course.picture.route(preview(self.match, dart)), weight) for dart, weight in likely.items()
        ]
        self.likely.show_routes(routes, self.ball_radius)

    def show_sight(self, at: Point | None, sigma: float = 0, colour: QColor = theme.WHITE) -> None:
        face = self.board.face
        ring = sigma * _RING * face.per_millimetre
        self.sight.show_sight(at and face.point(at), face.radius * 0.085, ring, colour)
        for distraction in (self.stuck, self.highlight):
            distraction.setOpacity(0.35 if sigma else 1)

    def show_stuck(self, darts: list[Point]) -> None:
        """This turn's, where it is known where they landed."""
        self._stuck, face = darts, self.board.face
        self.stuck.show_darts(
            list(map(face.point, darts)), face.radius * _DART, theme.player_colour(self.match.turn)
        )
        self.flying.show_darts([], 1, theme.WHITE)

    def show_flight(self, at: Point, progress: float) -> None:
        """From the thrower's hand, so the dart shrinks as it arcs in."""
        face, to_go = self.board.face, 1 - progress
        arc = QPointF(-0.3 * to_go, 0.9 * to_go**2 - 0.45 * to_go) * face.radius
        length = face.radius * _DART * (1 + 2 * to_go**2)
        self.flying.show_darts([face.point(at) + arc], length, theme.player_colour(self.match.turn))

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
