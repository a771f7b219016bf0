"""The board side of the scene: the board, the bed under the pointer, the hold and the overlay."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from golfdesk.core.darts.board import MISS, Dart, Ring, with_neighbours
from golfdesk.ui import theme
from golfdesk.ui.darts.board_face import BANDS, BoardFace
from golfdesk.ui.item import Item, StillItem
from golfdesk.ui.paint import draw_badge, draw_panel, draw_text, inset, pen, square

MAGNIFICATION = 1.5


class BoardItem(StillItem):
    """The board on its surround, where a tap is a miss."""

    def __init__(self, *, regulation: bool) -> None:
        super().__init__()
        self._regulation, self._big_bull = regulation, False

    @property
    def face(self) -> BoardFace:
        return BoardFace(self.area.center(), self.area.width() * 0.488, self._regulation, self._big_bull)

    def show_big_bull(self, on: bool) -> None:
        if on != self._big_bull:
            self._big_bull = on
            self.occupy(self.area)

    def dart_at(self, point: QPointF) -> Dart | None:
        return (self.face.dart_at(point) or MISS) if self.area.contains(point) else None

    def draw(self, painter: QPainter) -> None:
        side = self.area.width()
        draw_panel(painter, self.area, side / 22, theme.PANEL)
        words = inset(self.area, side * 0.075)
        corners = (words.topLeft(), words.topRight(), words.bottomLeft(), words.bottomRight())
        for corner in () if self._regulation else corners:
            draw_text(painter, square(corner, side / 18), "miss", side / 34, theme.faded(theme.QUIET, 0.7))
        self.face.draw(painter)


class HighlightItem(Item):
    def __init__(self) -> None:
        super().__init__()
        self.dart: Dart | None = None
        self._face = BoardFace(QPointF(), 1)

    def show_dart(self, dart: Dart | None, face: BoardFace) -> None:
        self.dart, self._face = dart, face
        area = QRectF()
        if dart and dart != MISS:
            area = face.lit_by(dart).boundingRect()
            if dart.number:
                area |= face.sector(dart.number, BANDS[Ring.DOUBLE][1], 1).boundingRect()
            area = inset(area, -face.radius / 40)
        self.occupy(area)

    def draw(self, painter: QPainter) -> None:
        if self.dart:
            self._face.draw_highlight(painter, self.dart)


@dataclass(frozen=True)
class Call:
    """Words held up over the board."""

    headline: str
    detail: str
    seat: int
    initial: str
    cheer: bool = False


class HoldItem(StillItem):
    """Covers the board between turns, so that everyone can see it is not taking darts."""

    def __init__(self) -> None:
        super().__init__()
        self.call: Call | None = None

    def show_call(self, call: Call | None, board: QRectF) -> None:
        self.call = call
        self.occupy(board if call else QRectF())

    def draw(self, painter: QPainter) -> None:
        if not (call := self.call):
            return
        side, centre = self.area.width(), self.area.center()
        draw_panel(painter, self.area, side / 22, theme.faded(theme.PANEL, 0.9))
        draw_badge(painter, centre - QPointF(0, side * 0.19), side * 0.11, call.seat, call.initial)
        line = QRectF(self.area.left() + side * 0.04, centre.y() - side * 0.06, side * 0.92, side * 0.2)
        colour = theme.ACCENT if call.cheer else theme.TEXT
        draw_text(painter, line, call.headline, side * 0.135, colour, bold=True, smallest=0.25)
        for number, words in enumerate(call.detail.splitlines()):
            below = line.translated(0, side * (0.14 + 0.07 * number))
            draw_text(painter, below, words, side * 0.052, theme.TEXT, smallest=0.5)


class ConfirmItem(StillItem):
    """Confirmation Mode's overlay: the tapped segment, its two neighbours and the bull, magnified."""

    def __init__(self) -> None:
        super().__init__()
        self.numbers: tuple[int, ...] = ()
        self.face = BoardFace(QPointF(), 1)
        self._board = QRectF()

    @property
    def is_open(self) -> bool:
        return bool(self.numbers)

    def open(self, board: BoardItem, tap: QPointF, within: QRectF) -> None:
        self.numbers = with_neighbours(board.face.number_at(tap))
        self._board = board.area
        # Magnified about the tap, so that the same bed is still under the finger wherever there is room.
        centre = tap + (board.face.centre - tap) * MAGNIFICATION
        self.face = replace(board.face, centre=centre, radius=board.face.radius * MAGNIFICATION)
        bounds = inset(self._outline().boundingRect(), -self.face.radius / 50)
        shift = QPointF(
            max(0.0, within.left() - bounds.left()) + min(0.0, within.right() - bounds.right()),
            max(0.0, within.top() - bounds.top()) + min(0.0, within.bottom() - bounds.bottom()),
        )
        self.face = replace(self.face, centre=centre + shift)
        self.occupy(bounds.translated(shift) | board.area)

    def close(self) -> None:
        self.numbers = ()
        self.occupy(QRectF())

    def dart_at(self, point: QPointF) -> Dart | None:
        dart = self.face.dart_at(point)
        return dart if dart and dart.number in (None, *self.numbers) else None

    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self._board, self._board.width() / 22, theme.faded(theme.GROUND, 0.84))
        outline = self._outline()
        painter.strokePath(outline, pen(theme.ACCENT, self.face.radius / 36))
        painter.fillPath(outline, theme.BOARD_RIM)
        painter.setClipPath(outline)
        self.face.draw_segments(painter, self.numbers)

    def _outline(self) -> QPainterPath:
        bull = QPainterPath()
        bull.addEllipse(square(self.face.centre, self.face.radius * BANDS[Ring.OUTER_BULL][1]))
        return self.face.sector(self.numbers[1], 0.05, 1, segments=3) | bull
