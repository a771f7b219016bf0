"""Choosing a course by its picture."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.course import Course
from golfdesk.ui import theme
from golfdesk.ui.darts.hole_picture import HolePicture
from golfdesk.ui.paint import draw_panel, draw_text, inset, painter_on
from golfdesk.ui.shield import Shielded
from golfdesk.ui.widgets.boxes import Column, Row
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.text import Text, heading

_TILE_SHAPE = 1.6  # the usual hole's width over its height


class CoursePicker(Column):
    def __init__(self, courses: list[Course], first: Course, changed: Callable[[], None]) -> None:
        self._courses, self._changed = courses, changed
        self.course = first
        self._name, self._summary, self._map = heading(""), Text(colour=theme.QUIET), _CourseMap(first)
        self._place = Text(colour=theme.QUIET)
        header = Row(self._name, (self._summary, 1), gap=12)
        if len(courses) > 1:
            header.add(
                Button("Previous course", lambda: self._turn(-1), icon="back", icon_only=True),
                self._place,
                Button("Next course", lambda: self._turn(1), icon="next", icon_only=True),
            )
        super().__init__(header, (self._map, 1))

    def show_holes(self, holes: int) -> None:
        self._name.setText(self.course.name)
        self._summary.setText(self.course.summary(holes))
        self._place.setText(f"{self._courses.index(self.course) + 1} of {len(self._courses)}")
        self._map.show_course(self.course, holes)

    def _turn(self, by: int) -> None:
        self.course = self._courses[(self._courses.index(self.course) + by) % len(self._courses)]
        self._changed()


class _CourseMap(Shielded, QWidget):
    """Every hole in small, with those that will not be played dimmed."""

    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course, self._holes = course, 0

    def show_course(self, course: Course, holes: int) -> None:
        self._course, self._holes = course, holes
        self.setAccessibleName(f"Picture of {course.name}")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 100)

    def paintEvent(self, event: QPaintEvent) -> None:
        count, zoom = len(self._course.holes), theme.zoom(self)
        caption = 20 * zoom

        def hole_height(columns: int) -> float:
            return min(
                self.width() / columns / _TILE_SHAPE, self.height() / math.ceil(count / columns) - caption
            )

        columns = max(range(1, count + 1), key=hole_height)
        width, height = self.width() / columns, self.height() / math.ceil(count / columns)
        with painter_on(self) as painter:
            for index, hole in enumerate(self._course.holes):
                tile = inset(
                    QRectF(index % columns * width, index // columns * height, width, height), 3 * zoom
                )
                draw_panel(painter, tile, 8 * zoom, theme.GROUND)
                inside = inset(tile, 4 * zoom)
                HolePicture(hole, inside.adjusted(0, 0, 0, -caption)).draw(painter)
                inside.setTop(inside.bottom() - caption)
                draw_text(
                    painter,
                    inside,
                    f"{index + 1}  {hole.name}".strip(),
                    13 * zoom,
                    theme.QUIET,
                    smallest=0.85,
                )
                if index >= self._holes:
                    draw_panel(painter, inset(tile, -1), 8 * zoom, theme.faded(theme.PANEL, 0.82))
