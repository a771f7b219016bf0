"""These parts of the side panel edit the hole's name and par, and the exact numbers of what is selected."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from golfdesk.core.darts.editing import reshaping
from golfdesk.core.darts.holes.course import Circle, Line, Part, Shape, Tunnel
from golfdesk.core.darts.match import MAX_STROKES
from golfdesk.core.words import with_hyphens
from golfdesk.store.fields import COORDINATE_LIMIT
from golfdesk.ui.editor import clipboard
from golfdesk.ui.editor.drawing import Drawing
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Column, Row, Text, evenly
from golfdesk.ui.kit.widgets.inputs import NameEdit
from golfdesk.wording.courses import part_title
from golfdesk.wording.language import decimal, tr, tr_as
from golfdesk.wording.names import hole_name

_MOST_FIGURES = 5


@dataclass(frozen=True)
class Figure:
    """This is one of a shape's numbers, with the function that gives the shape for a new value of it."""

    label: str
    value: float
    changed_to: Callable[[float], Shape]
    is_a_size: bool = False


def figures_of(shape: Shape, corner: int | None, *, is_marker: bool) -> list[Figure]:
    if isinstance(shape, Circle):
        x, y = shape.centre
        place = [
            Figure(tr_as("coordinate", "x"), x, lambda new: replace(shape, centre=(new, y))),
            Figure(tr_as("coordinate", "y"), y, lambda new: replace(shape, centre=(x, new))),
        ]
        radius = Figure(tr("Radius"), shape.radius, lambda new: replace(shape, radius=new), is_a_size=True)
        if isinstance(shape, Tunnel):
            return [*place, radius, *_exit_figures(shape)]
        return place if is_marker else [*place, radius]
    left, bottom, right, top = reshaping.box_of(shape)
    if corner is not None:
        x, y = shape.points[corner]
        figures = [
            Figure(tr_as("coordinate", "x"), x, lambda new: reshaping.with_corner(shape, corner, (new, y))),
            Figure(tr_as("coordinate", "y"), y, lambda new: reshaping.with_corner(shape, corner, (x, new))),
        ]
    else:
        figures = [
            Figure(
                tr_as("edge of a shape", "Left"), left, lambda new: reshaping.moved(shape, (new - left, 0))
            ),
            Figure(
                tr_as("edge of a shape", "Bottom"),
                bottom,
                lambda new: reshaping.moved(shape, (0, new - bottom)),
            ),
        ]
    if isinstance(shape, Line):
        figures.append(
            Figure(tr("Thickness"), shape.width, lambda new: replace(shape, width=new), is_a_size=True)
        )
    elif corner is None:
        figures += [
            Figure(
                tr("Width"),
                right - left,
                lambda new: reshaping.stretched(shape, new, top - bottom),
                is_a_size=True,
            ),
            Figure(
                tr("Height"),
                top - bottom,
                lambda new: reshaping.stretched(shape, right - left, new),
                is_a_size=True,
            ),
        ]
    return figures


def _exit_figures(tunnel: Tunnel) -> list[Figure]:
    x, y = tunnel.exit
    return [
        Figure(tr("Exit x"), x, lambda new: replace(tunnel, exit=(new, y))),
        Figure(tr("Exit y"), y, lambda new: replace(tunnel, exit=(x, new))),
    ]


class HolePanel(Row):
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.name = NameEdit(tr("Hole's name"))
        self.name.setPlaceholderText(tr("Hole's name"))
        self.name.textEdited.connect(
            lambda name: drawing.set_hole(replace(drawing.hole, name=name.strip()), "name")
        )
        self._par = Text(bold=True, align=CENTRE)
        self._lower = Button(tr("Lower par"), partial(self._step_par, -1), icon="minus", icon_only=True)
        self._higher = Button(tr("Higher par"), partial(self._step_par, 1), icon="plus", icon_only=True)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        super().__init__((self.name, 1), self._lower, self._par, self._higher, gap=6)

    def refresh(self) -> None:
        hole = self._drawing.hole
        self.name.follow_name(hole.name, hole_name(hole.name))
        self._par.setText(tr("Par {par}", par=hole.par))
        self._lower.setEnabled(hole.par > 1)
        self._higher.setEnabled(hole.par < MAX_STROKES)

    def _step_par(self, by: int) -> None:
        self._drawing.set_hole(replace(self._drawing.hole, par=self._drawing.hole.par + by))


class ShapePanel(Column):
    def __init__(self, drawing: Drawing, report: Callable[[str], None]) -> None:
        self._drawing, self._report = drawing, report
        self._title = Text(size=18, bold=True)
        self.copy = Button(tr("Copy"), self._copy, icon="copy", icon_only=True)
        self.paste = Button(tr("Paste"), self._paste, icon="paste", icon_only=True)
        self.delete = Button(tr("Delete"), drawing.delete_shape, icon="bin", icon_only=True)
        self.remove_corner = Button(tr("Remove this corner"), drawing.remove_corner)
        self._fields = [_Field(drawing, report, index) for index in range(_MOST_FIGURES)]
        self._numbers = evenly(*self._fields)
        super().__init__(
            Row((self._title, 1), self.copy, self.paste, self.delete, gap=5),
            self._numbers,
            self.remove_corner,
            gap=4,
        )

    def refresh(self) -> None:
        shape, part, corner = self._drawing.shape, self._drawing.now.part, self._drawing.now.corner
        self._title.say(_title(part, corner), theme.TEXT if part else theme.QUIET)
        self.copy.setEnabled(part is not None and not part.is_marker)
        self.delete.setEnabled(self._drawing.can_delete_shape)
        self.remove_corner.setVisible(corner is not None)
        self.remove_corner.setEnabled(self._drawing.can_remove_corner)
        figures = figures_of(shape, corner, is_marker=part.is_marker) if shape and part else []
        self._numbers.setVisible(bool(figures))
        for index, field in enumerate(self._fields):
            field.show_figure(figures[index] if index < len(figures) else None)

    def _copy(self) -> None:
        clipboard.copy(self._drawing)
        self._report(tr("Copied. Paste it in this hole or any other."))

    def _paste(self) -> None:
        if not clipboard.paste(self._drawing):
            self._report(tr("There is no shape to paste. Select one without faults and copy it first."))


class _Field(Column):
    """Applies each number as it is typed, starting from the shape as it was before the first key."""

    def __init__(self, drawing: Drawing, report: Callable[[str], None], index: int) -> None:
        self._drawing, self._report = drawing, report
        self._run = f"field-{index}"  # what is typed here is undone in one step
        self._label = Text(size=13, colour=theme.QUIET)
        self._edit = NameEdit("")
        super().__init__(self._label, self._edit, gap=1)
        self._edit.setTextMargins(5, 0, 2, 0)
        self._edit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._figure: Figure | None = None  # as it was before the typing began
        self._latest: Figure | None = None  # as it is now
        self._shape = drawing.shape
        self._typing = False
        self._edit.textEdited.connect(self._apply)
        self._edit.editingFinished.connect(lambda: self.show_figure(self._latest))

    def show_figure(self, figure: Figure | None) -> None:
        self._latest = figure
        if self._typing:
            return
        self._figure, self._shape = figure, self._drawing.shape
        self.setVisible(figure is not None)
        if figure:
            self._label.setText(figure.label)
            self._edit.setAccessibleName(figure.label)
            self._edit.follow(_with_marks_swapped(f"{round(figure.value, 3):.10g}"))

    def _apply(self, text: str) -> None:
        assert self._figure
        assert self._shape
        figure = self._figure
        lowest, highest = (
            (0.1, 2 * COORDINATE_LIMIT) if figure.is_a_size else (-COORDINATE_LIMIT, COORDINATE_LIMIT)
        )
        value = _number(_with_marks_swapped(text))
        allowed = value is not None and lowest <= value <= highest
        self._typing = True
        try:
            shape = figure.changed_to(value) if value is not None and allowed else self._shape
            self._drawing.set_shape(shape, self._drawing.now.corner, run=self._run)
        finally:
            self._typing = False
        if not allowed and with_hyphens(text).strip(" -"):
            limits = {"lowest": decimal(lowest, 1 if figure.is_a_size else 0), "highest": decimal(highest, 0)}
            # Translators: The field is a label, such as Radius.
            self._report(
                tr("{field} must be a number from {lowest} to {highest}.", field=figure.label, **limits)
            )


def _title(part: Part | None, corner: int | None) -> str:
    if part is None:
        return tr("Nothing selected")
    if corner is None:
        return part_title(part)
    # Translators: The part is a title, such as "Wall 2".
    return tr("{part}, corner {number}", part=part_title(part), number=corner + 1)


def _with_marks_swapped(number: str) -> str:
    """Turn an English number into the language's, or back. German writes 1,000.5 as 1.000,5."""
    return number.translate(str.maketrans(".,", ",.")) if "," in decimal(0.5) else number


def _number(text: str) -> float | None:
    """Read a number, or return None. A comma is a decimal point, except before three digits, as in 1,000."""
    try:
        return round(float(re.sub(r"(?<!\b0),(?=\d{3}\b)", "", with_hyphens(text)).replace(",", ".")), 6)
    except ValueError:
        return None
