"""Where each part of the table goes, for a given amount of room."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from golfdesk.core.darts.match import DARTS_A_TURN
from golfdesk.ui import theme
from golfdesk.ui.paint import inset


@dataclass(frozen=True)
class Layout:
    turn: QRectF
    darts: list[QRectF]
    course: QRectF
    prompt: QRectF
    last_thrower: QRectF
    last_darts: list[QRectF]
    board: QRectF
    miss: QRectF
    end_turn: QRectF
    overlay_room: QRectF  # round the board, clear of every button


def lay_out(size: QSizeF, zoom: float) -> Layout:
    gap, row = 10 * zoom, max(theme.TOUCH_SIZE, round(46 * zoom))
    whole = inset(QRectF(0, 0, size.width(), size.height()), gap)
    course_side = QRectF(whole)
    if whole.height() > whole.width() * 0.95:
        side = min(whole.width(), whole.height() * 0.5 - row - gap)
        board = QRectF(whole.center().x() - side / 2, whole.bottom() - row - gap - side, side, side)
        course_side.setBottom(board.top() - gap)
        overlay_room = QRectF(0, course_side.bottom(), size.width(), side + 2 * gap)
    else:
        side = min(whole.height() - row - gap, whole.width() * 0.44)
        board = QRectF(whole.right() - side, whole.center().y() - (side + gap + row) / 2, side, side)
        course_side.setRight(board.left() - 2 * gap)
        overlay_room = QRectF(course_side.right(), 0, side + 3 * gap, board.bottom() + gap)
    miss = QRectF(board.left(), board.bottom() + gap, side * 0.3, row)
    end_turn = QRectF(board.right() - side * 0.42, miss.top(), side * 0.42, row)

    header_height = min(88 * zoom, course_side.width() / 8.5)
    header = QRectF(course_side.topLeft(), QSizeF(course_side.width(), header_height))
    slots = header.adjusted(0, header_height * 0.1, 0, -header_height * 0.1)
    slots.setHeight(max(slots.height(), theme.TOUCH_SIZE))
    darts = _slots(slots, slots.height() * 1.18, gap * 0.8)
    footer = QRectF(course_side.left(), course_side.bottom() - row, course_side.width(), row)
    last_darts = _slots(footer, row * 1.25, gap / 2)
    last_thrower = QRectF(last_darts[0].left() - row * 0.9, footer.top(), row * 0.8, row)
    return Layout(
        turn=header.adjusted(0, 0, darts[0].left() - gap - header.right(), 0),
        darts=darts,
        course=course_side.adjusted(0, header_height + gap / 2, 0, -row),
        prompt=footer.adjusted(gap / 2, 0, last_thrower.left() - gap - footer.right(), 0),
        last_thrower=last_thrower,
        last_darts=last_darts,
        board=board,
        miss=miss,
        end_turn=end_turn,
        overlay_room=overlay_room,
    )


def _slots(strip: QRectF, width: float, gap: float) -> list[QRectF]:
    """A turn's darts, at the right-hand end of a strip."""
    left = strip.right() - DARTS_A_TURN * (width + gap) + gap
    return [QRectF(left + n * (width + gap), strip.top(), width, strip.height()) for n in range(DARTS_A_TURN)]
