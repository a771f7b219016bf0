"""The picture on the home screen: a dartboard and a hand of cards, behind a putting green."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.cards.deck import Card
from golfdesk.core.darts.board import Dart, Ring
from golfdesk.ui import theme
from golfdesk.ui.cards.art import draw_card
from golfdesk.ui.darts import course_art
from golfdesk.ui.darts.board_face import BoardFace
from golfdesk.ui.darts.dart_art import draw_dart
from golfdesk.ui.paint import draw_disc, painter_on, polyline
from golfdesk.ui.shield import Shielded

_DRIVE = Dart(Ring.TREBLE, 6)
_SIDE = 720  # the picture is drawn on a square of this size


class Poster(Shielded, QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with painter_on(self) as painter:
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / _SIDE, side / _SIDE)
            board = BoardFace(QPointF(425, 275), 245)
            board.draw(painter)
            board.draw_highlight(painter, _DRIVE)
            _draw_hand(painter)
            _draw_green(painter)
            draw_dart(painter, board.middle_of(_DRIVE), 175, theme.ACCENT, -38)


def _draw_hand(painter: QPainter) -> None:
    for tilt, card in ((-11, Card("K", "S")), (4, Card("2", "H")), (19, Card("A", "C"))):
        painter.save()
        painter.translate(150, 760)
        painter.rotate(tilt)
        draw_card(painter, QRectF(-58, -446, 116, 160), card)
        painter.restore()


def _draw_green(painter: QPainter) -> None:
    green = QPainterPath(QPointF(120, 500))
    green.cubicTo(220, 500, 250, 440, 360, 450)
    green.cubicTo(450, 458, 470, 480, 570, 480)
    green.cubicTo(700, 480, 700, 675, 570, 675)
    green.cubicTo(440, 675, 400, 645, 310, 650)
    green.cubicTo(230, 655, 200, 670, 120, 670)
    green.cubicTo(10, 670, 10, 500, 120, 500)
    sand = QPainterPath(QPointF(300, 505))
    sand.cubicTo(305, 462, 420, 470, 425, 510)
    sand.cubicTo(430, 548, 380, 535, 355, 540)
    sand.cubicTo(325, 546, 297, 535, 300, 505)
    tee, ball, cup = QPointF(115, 585), QPointF(455, 585), QPointF(575, 585)

    course_art.draw_woodwork(painter, green, 13)
    course_art.draw_grass(painter, green, 44)
    course_art.draw_sand(painter, sand, 2)
    course_art.draw_wall_shadows(painter, green, 13)
    course_art.draw_tee(painter, tee, 24)
    course_art.draw_cup(painter, cup, 40)
    course_art.draw_flag(painter, cup, 125)
    course_art.draw_route(painter, polyline([tee, ball]), 5)
    draw_disc(painter, ball + QPointF(2, 4), 15, theme.faded(theme.SHADOW, 0.35))
    draw_disc(painter, ball, 15, theme.WHITE)
