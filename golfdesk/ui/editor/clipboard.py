"""Copying and pasting shapes, as the line that a course file would have."""

import tomllib
from contextlib import suppress

from PySide6.QtGui import QGuiApplication

from golfdesk.core.darts.course import SHAPE_LISTS
from golfdesk.core.darts.reshaping import moved
from golfdesk.store.course_format import read_shape, write_shape
from golfdesk.store.course_text import line_for
from golfdesk.store.files import MEGABYTE
from golfdesk.ui.editor.drawing import GRID, Drawing

_ASIDE = (2 * GRID, -2 * GRID)


def copy(drawing: Drawing) -> bool:
    shape, part = drawing.shape, drawing.now.part
    if not (shape and part) or part.is_marker:
        return False
    table = write_shape(shape)
    QGuiApplication.clipboard().setText(line_for(part.kind, [table] if part.kind in SHAPE_LISTS else table))
    return True


def paste(drawing: Drawing) -> bool:
    """Beside any shape that it would hide."""
    with suppress(ValueError, RecursionError):
        [(kind, value)] = tomllib.loads(QGuiApplication.clipboard().text()[:MEGABYTE]).items()
        [table] = value if isinstance(value, list) else [value]
        if kind in (*SHAPE_LISTS, "outline") and (shape := read_shape(table)):
            while kind in SHAPE_LISTS and shape in getattr(drawing.hole, kind):
                shape = moved(shape, _ASIDE)
            drawing.add_shape(kind, shape)
            return True
    return False
