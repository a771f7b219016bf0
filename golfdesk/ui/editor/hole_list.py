"""The course's holes in small, and adding, reordering and removing them."""

from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from golfdesk.core.darts.course import Hole
from golfdesk.store.course_format import MAX_HOLES
from golfdesk.store.draft import DraftHole
from golfdesk.ui import theme
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.editor.drawing import Drawing
from golfdesk.ui.editor.marks import bare, marks_on, to_paint
from golfdesk.ui.paint import draw_disc, draw_panel, draw_text, inset, pen, square
from golfdesk.ui.widgets.boxes import Column, evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.scroller import Scroller

_WIDTH = 132


class HoleList(Column):
    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self._shown = drawing, 0
        self._tiles = [_Tile(drawing, number) for number in range(MAX_HOLES)]
        self._scroller = Scroller(Column(*self._tiles, None, gap=5), "Holes")
        self._add = Button("Add hole", lambda: self._insert(DraftHole()), icon="plus")
        self._earlier = Button("Move hole earlier", partial(self._move, -1), icon="up", icon_only=True)
        self._later = Button("Move hole later", partial(self._move, 1), icon="down", icon_only=True)
        self._duplicate = Button(
            "Duplicate hole",
            lambda: self._insert(self._holes()[drawing.now.number]),
            icon="copy",
            icon_only=True,
        )
        self._delete = Button("Delete hole", self._remove, icon="bin", icon_only=True)
        super().__init__(
            (self._scroller, 1),
            self._add,
            evenly(self._earlier, self._later),
            evenly(self._duplicate, self._delete),
            gap=5,
            padding=6,
            fill=theme.PANEL,
            widest=_WIDTH,
        )

    def refresh(self) -> None:
        holes, number = self._holes(), self._drawing.now.number
        for index, tile in enumerate(self._tiles):
            tile.show_hole(holes[index].hole if index < len(holes) else None, chosen=index == number)
        for button, enabled in (
            (self._add, len(holes) < MAX_HOLES),
            (self._duplicate, len(holes) < MAX_HOLES),
            (self._earlier, number > 0),
            (self._later, number < len(holes) - 1),
            (self._delete, len(holes) > 1),
        ):
            button.setEnabled(enabled)
        if number != self._shown:
            self._shown = number
            self._scroller.reveal(self._tiles[number])

    def _holes(self) -> list[DraftHole]:
        return list(self._drawing.now.draft.holes)

    def _insert(self, hole: DraftHole) -> None:
        holes, after = self._holes(), self._drawing.now.number + 1
        self._drawing.arrange([*holes[:after], hole, *holes[after:]], after)

    def _move(self, by: int) -> None:
        holes, number = self._holes(), self._drawing.now.number
        holes.insert(number + by, holes.pop(number))
        self._drawing.arrange(holes, number + by)

    def _remove(self) -> None:
        holes, number = self._holes(), self._drawing.now.number
        del holes[number]
        self._drawing.arrange(holes, min(number, len(holes) - 1))


class _Tile(Button):
    def __init__(self, drawing: Drawing, number: int) -> None:
        super().__init__(f"Hole {number + 1}", partial(drawing.turn_to, number), height=78)
        self._number, self._chosen = number, False
        self._hole: Hole | None = None

    def show_hole(self, hole: Hole | None, *, chosen: bool) -> None:
        self._hole, self._chosen = hole, chosen
        self.setVisible(hole is not None)
        self.set_detail("has faults" if hole and marks_on(hole) else "")

    def paint_face(self, painter: QPainter, rect: QRectF, zoom: float) -> None:
        edge = pen(theme.ACCENT if self._chosen else theme.GROUND, 2 * zoom)
        draw_panel(painter, inset(rect, zoom), 8 * zoom, self.responding(theme.GROUND), edge)
        room = inset(rect, 6 * zoom).toRect()
        if self._hole:
            painter.drawPixmap(
                room.topLeft(),
                _thumbnail(bare(self._hole), room.width(), room.height(), self.devicePixelRatioF()),
            )
        centre, radius = rect.topLeft() + QPointF(15, 15) * zoom, 11 * zoom
        draw_disc(painter, centre, radius, theme.BOARD_RED if self.detail else theme.BUTTON)
        draw_text(
            painter,
            square(centre, radius),
            "!" if self.detail else str(self._number + 1),
            13 * zoom,
            bold=True,
        )


@lru_cache(maxsize=2 * MAX_HOLES)
def _thumbnail(hole: Hole, width: int, height: int, ratio: float) -> QPixmap:
    picture = QPixmap(round(width * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        HolePicture(to_paint(hole), QRectF(0, 0, width, height)).draw(painter)
    return picture
