"""The layers of the editor's picture. It can always be redrawn from the drawing alone."""

from functools import partial

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter, QTransform

from golfdesk.core.darts.course import Line, Point, Shape
from golfdesk.ui import theme
from golfdesk.ui.darts.hole_picture import HolePicture, Projection
from golfdesk.ui.editor import painting
from golfdesk.ui.editor.drawing import Drawing
from golfdesk.ui.editor.handles import Handle, handles_of
from golfdesk.ui.editor.heat import draw_heat
from golfdesk.ui.editor.layers import Artist, Layer, Sketch
from golfdesk.ui.editor.marks import bare, marks_on, to_paint
from golfdesk.ui.editor.surveyor import Findings
from golfdesk.ui.paint import draw_disc, inset
from golfdesk.ui.stage import Stage


class EditorScene(Stage):
    def __init__(self, parent: QObject, projection: Projection) -> None:
        super().__init__(parent)
        self.handles: list[Handle] = []
        self._drawn_with = projection
        self._picture, self._notes, self._picked, self._carried = (Layer() for _ in range(4))
        self._sketch = Sketch()
        for item in (self._picture, self._notes, self._picked, self._carried, self._sketch):
            self.addItem(item)

    def show_drawing(
        self, drawing: Drawing, findings: Findings | None, projection: Projection, zoom: float
    ) -> None:
        hole, shape, now, view = bare(drawing.hole), drawing.shape, drawing.now, self.sceneRect()
        self._drawn_with, framing = projection, (projection, view, zoom)
        has_handles = now.part and not now.part.is_marker
        self.handles = handles_of(shape, projection, view, now.corner) if shape and has_handles else []
        chart = findings.charts[drawing.heat_level] if findings and drawing.heat_level else None

        def picture(painter: QPainter) -> None:
            HolePicture(to_paint(hole), view, projection).draw(painter)

        def notes(painter: QPainter) -> None:
            if chart:
                draw_heat(painter, chart, hole, projection)
            if drawing.snaps:
                painting.draw_grid(painter, projection, view)
            if findings:
                painting.draw_shortest_route(
                    painter, findings.rating.shortest_route, findings.route, projection, zoom
                )
            draw_disc(painter, projection.point(hole.tee), 7 * zoom, theme.WHITE)
            painting.draw_marks(painter, hole, marks_on(hole), projection, view, zoom)

        def picked(painter: QPainter) -> None:
            assert shape
            painting.draw_wire(painter, painting.path_of(shape, projection), theme.ACCENT, 2 * zoom)
            painting.draw_handles(painter, self.handles, now.corner, zoom)

        self._picture.show_for((hole, framing), picture, view)
        self._notes.show_for((hole, findings, chart, drawing.snaps, framing), notes, view)
        self._picked.show_for((shape, now.corner, framing), picked, view if shape else QRectF())

    def slide_to(self, projection: Projection) -> None:
        """Moves the layers as pictures, which is quicker than drawing them again."""
        factor = projection.scale / self._drawn_with.scale
        shift = projection.origin - self._drawn_with.origin * factor
        for layer in (self._picture, self._notes, self._picked):
            layer.setTransform(QTransform(factor, 0, 0, factor, round(shift.x()), round(shift.y())))
        self.clear_ghosts()

    def sketch(self, shape: Shape, kind: str, projection: Projection) -> None:
        self._sketch.show_with(*_ghost(shape, kind, projection, self.sceneRect()))

    def carry(self, shape: Shape, kind: str, projection: Projection, by: Point) -> None:
        if self._carried.subject is not shape:
            room = inset(self.sceneRect(), -self.height() / 2)
            self._carried.show_for(shape, *_ghost(shape, kind, projection, room))
        offset = (projection.point(by) - projection.origin).toPoint()
        self._carried.setTransform(QTransform.fromTranslate(offset.x(), offset.y()))

    def clear_ghosts(self) -> None:
        self._sketch.occupy(QRectF())
        self._carried.clear()


def _ghost(shape: Shape, kind: str, projection: Projection, room: QRectF) -> tuple[Artist, QRectF]:
    path = painting.path_of(shape, projection)
    width = shape.width * projection.scale if isinstance(shape, Line) else None
    area = inset(path.boundingRect(), -2 * (width or 0) - 3) & room
    return partial(painting.draw_ghost, path=path, kind=kind, line_width=width), area
