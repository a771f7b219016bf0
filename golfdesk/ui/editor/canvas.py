"""The view of the hole that is being drawn, and which gesture a press on it begins."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent

from golfdesk.core.darts.course import Circle, Line, Point, Shape
from golfdesk.core.darts.parts import OUTLINE, drawable, is_on_edge, part_at, shape_of
from golfdesk.ui import theme
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.editor import gestures, painting
from golfdesk.ui.editor.camera import fitted, zoomed
from golfdesk.ui.editor.drawing import Drawing
from golfdesk.ui.editor.handles import Handle, handle_at, handles_of
from golfdesk.ui.editor.heat import draw_heat
from golfdesk.ui.editor.layers import Artist, Layer, Sketch
from golfdesk.ui.editor.marks import bare, marks_on
from golfdesk.ui.editor.surveyor import Surveyor
from golfdesk.ui.paint import draw_disc, inset
from golfdesk.ui.stage import Stage, StageView

_REACH = 11  # pixels
_AFTER_THE_WHEEL = 150  # milliseconds
_A_NOTCH = 1.2


@dataclass(frozen=True)
class Tool:
    kind: str = ""  # a field of the hole; none for the tool that picks and moves
    form: str = "circle"


class Canvas(StageView):
    mode_changed = Signal()  # the tool, or the gesture under way

    def __init__(self, drawing: Drawing, surveyor: Surveyor) -> None:
        super().__init__("The hole. N picks each part in turn, and the arrows move it")
        self.drawing, self._surveyor = drawing, surveyor
        self.tool = Tool()
        self.gesture: gestures.Gesture | None = None
        self.projection = self._drawn_with = drawing.chosen_view or fitted(drawing.hole, self._view())
        self._slid_from: QPointF | None = None  # by another button, which leaves a gesture alone
        self._number = drawing.now.number
        self._handles: list[Handle] = []
        self._picture, self._notes, self._picked, self._carried, self._sketch = (
            Layer(),
            Layer(),
            Layer(),
            Layer(),
            Sketch(),
        )
        self.setScene(stage := Stage(self))
        for item in (self._picture, self._notes, self._picked, self._carried, self._sketch):
            stage.addItem(item)
        self._wheel_rests = QTimer(self, singleShot=True, interval=_AFTER_THE_WHEEL)
        self._wheel_rests.timeout.connect(self.refresh)

    @property
    def reach(self) -> float:
        return _REACH * theme.zoom(self)

    def choose(self, tool: Tool) -> None:
        self.tool = tool
        self.viewport().setCursor(Qt.CursorShape.CrossCursor if tool.kind else Qt.CursorShape.ArrowCursor)
        self.end_gesture()
        if tool.kind:
            self.drawing.pick(None)

    def follow_drawing(self) -> None:
        """After any change to it, which a gesture under way knows nothing of."""
        self.end_gesture()
        if self._number != self.drawing.now.number:
            self.fit()
        self.refresh()

    def fit(self) -> None:
        self._number, self.drawing.chosen_view = self.drawing.now.number, None
        self.projection = fitted(self.drawing.hole, self._view())
        self.refresh()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self.projection = zoomed(self.projection, factor, self._view().center() if about is None else about)
        self._move_the_pictures()
        self._wheel_rests.start()

    def slide(self, by: QPointF) -> None:
        self.projection = replace(self.projection, origin=self.projection.origin + by)
        self._move_the_pictures()

    def refresh(self) -> None:
        drawing, projection, view, zoom = self.drawing, self.projection, self._view(), theme.zoom(self)
        hole, findings, shape, now = bare(drawing.hole), self._surveyor.findings, drawing.shape, drawing.now
        self._drawn_with, framing = projection, (projection, view, zoom)
        has_handles = shape and now.part and not now.part.is_marker
        handles = self._handles = (
            handles_of(shape, projection, view, now.corner) if shape and has_handles else []
        )
        chart = findings.charts[drawing.heat_level] if findings and drawing.heat_level else None

        def picture(painter: QPainter) -> None:
            HolePicture(drawable(hole) if marks_on(hole) else hole, view, projection).draw(painter)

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
            painting.draw_handles(painter, handles, now.corner, zoom)

        self._picture.show_for((hole, framing), picture, view)
        self._notes.show_for((hole, findings, chart, drawing.snaps, framing), notes, view)
        self._picked.show_for((shape, now.corner, framing), picked, view if shape else QRectF())

    def sketch(self, shape: Shape, kind: str) -> None:
        self._sketch.show_with(*self._ghost(shape, kind, self._view()))

    def carry(self, shape: Shape, kind: str, by: Point) -> None:
        room = inset(self._view(), -self.height() / 2)
        if self._carried.subject is not shape:
            self._carried.show_for(shape, *self._ghost(shape, kind, room))
        offset = (self.projection.point(by) - self.projection.origin).toPoint()
        self._carried.setTransform(QTransform.fromTranslate(offset.x(), offset.y()))

    def place_shape(self, shape: Shape) -> None:
        kind = self.tool.kind
        self.choose(Tool(form=self.tool.form))
        self.drawing.add_shape(kind, shape)

    def end_gesture(self) -> None:
        self.gesture = None
        self._sketch.occupy(QRectF())
        self._carried.clear()
        self.mode_changed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self._slid_from = event.position() if self._view_may_move() else None
        elif self.gesture is None:
            self.refresh()
            self.gesture = self._begin(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._slid_from is not None:
            self.slide(event.position() - self._slid_from)
            self._slid_from = event.position()
        elif self.gesture:
            self.gesture.move(event.position())
        elif not self.tool.kind:
            held = handle_at(self._handles, event.position(), self.reach)
            self.viewport().setCursor(Qt.CursorShape.SizeAllCursor if held else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self._slid_from = None
            self.refresh()
        elif self.gesture:
            self.gesture.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._view_may_move():
            self.zoom(_A_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(self._view())
        if self.drawing.chosen_view is None:
            self.fit()
        else:
            self.refresh()

    def _view(self) -> QRectF:
        return QRectF(0, 0, max(200, self.width()), max(200, self.height()))

    def _view_may_move(self) -> bool:
        return self.gesture is None or isinstance(self.gesture, gestures.PlaceCorners)

    def _begin(self, point: QPointF) -> gestures.Gesture:
        kind, form = self.tool.kind, self.tool.form
        if kind and form in ("circle", "box"):
            return gestures.DragOut(self, point, kind, is_round=form == "circle")
        if kind:
            return gestures.PlaceCorners(self, point, kind, is_line=form == "line")
        shape, part = self.drawing.shape, self.drawing.now.part
        if shape and part and (handle := handle_at(self._handles, point, self.reach)):
            if isinstance(shape, Circle):
                return gestures.Resize(self, point, shape, part.kind)
            return gestures.MoveCorner(self, point, shape, handle)
        return self._pick_up(point)

    def _pick_up(self, point: QPointF) -> gestures.Gesture:
        """The outline moves only by its edge, which leaves the green for sliding the view."""
        hole, place, reach = (
            self.drawing.hole,
            self.projection.place(point),
            self.reach / self.projection.scale,
        )
        part = part_at(hole, place, reach / 2) or part_at(hole, place, reach)
        self.drawing.pick(part)
        if part is None or (part == OUTLINE and not is_on_edge(hole.outline, place, reach)):
            return gestures.Pan(self, point)
        return gestures.MovePart(self, point, shape_of(hole, part), part.kind)

    def _ghost(self, shape: Shape, kind: str, room: QRectF) -> tuple[Artist, QRectF]:
        path = painting.path_of(shape, self.projection)
        width = shape.width * self.projection.scale if isinstance(shape, Line) else None
        area = inset(path.boundingRect(), -2 * (width or 0) - 3) & room
        return partial(painting.draw_ghost, path=path, kind=kind, line_width=width), area

    def _move_the_pictures(self) -> None:
        """Quicker than drawing them again, which waits until the view is at rest."""
        self.drawing.chosen_view = self.projection
        factor = self.projection.scale / self._drawn_with.scale
        shift = self.projection.origin - self._drawn_with.origin * factor
        for layer in (self._picture, self._notes, self._picked):
            layer.setTransform(QTransform(factor, 0, 0, factor, round(shift.x()), round(shift.y())))
        self._sketch.occupy(QRectF())
