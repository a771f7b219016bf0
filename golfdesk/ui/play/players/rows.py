"""The rows of the list of players."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.core.looks import Mark
from golfdesk.core.words import counted
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_crest, draw_panel, draw_text, painter_on
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.taps import Tap
from golfdesk.ui.kit.widgets import Button, Column, Row, Text
from golfdesk.ui.kit.widgets.inputs import NameEdit


class CrestButton(Button):
    def __init__(self, label: str) -> None:
        super().__init__(label, icon_only=True)
        self.mark = Mark()

    def show_player(self, mark: Mark) -> None:
        self.mark = mark
        self.set_detail(f"{mark.colour} {mark.emblem or ''}".strip())

    def paint_face(self, painter: QPainter, rect: QRectF, zoom: float) -> None:
        draw_crest(painter, rect.center(), rect.height() * (0.44 if self.underMouse() else 0.41), self.mark)


class Given(Shielded, QWidget):
    """A side's strokes."""

    def __init__(self) -> None:
        super().__init__()
        self._strokes: int | None = None

    def show_strokes(self, strokes: int | None) -> None:
        """None while they are being worked out."""
        self._strokes = strokes
        self.setAccessibleName(
            "Working out strokes" if strokes is None else f"Gets {counted(strokes, 'stroke')}"
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(46 * theme.zoom(self)), theme.touch_height(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, zoom = QRectF(self.rect()), theme.zoom(self)
        figure = "…" if self._strokes is None else str(self._strokes)
        with painter_on(self) as painter:
            draw_text(painter, rect.adjusted(0, 0, 0, -rect.height() * 0.62), "gets", 13 * zoom, theme.QUIET)
            colour = theme.ACCENT if self._strokes else theme.QUIET
            draw_text(
                painter, rect.adjusted(0, rect.height() * 0.34, 0, 0), figure, 24 * zoom, colour, bold=True
            )


class NamedRow(Row):
    def __init__(self, whose: str) -> None:
        self.crest, self.name, self.given = (
            CrestButton(f"Colour of {whose}"),
            NameEdit(f"Name of {whose}"),
            Given(),
        )
        super().__init__(self.crest, gap=6)


class TeamRow(NamedRow):
    def __init__(self) -> None:
        super().__init__("team")
        self.size_note = Text(size=15)
        self.add((self.name, 3), (self.size_note, 2), self.given)

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = theme.faded(theme.player_colour(self.crest.mark.colour), 0.24)
        with painter_on(self) as painter:
            draw_panel(painter, QRectF(self.rect()), 10 * theme.zoom(self), tint)


class PlayerRow(NamedRow):
    def __init__(self, number: int) -> None:
        super().__init__(f"player {number}")
        self.options = Button("")
        self.up = Button(f"Move player {number} up", icon="up", icon_only=True)
        self.down = Button(f"Move player {number} down", icon="down", icon_only=True)
        self.remove = Button(f"Remove player {number}", icon="close", icon_only=True)
        Tap.ONCE.mark(self.remove)  # the next player moves up to it
        self.options.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.add((self.name, 6), (self.options, 7), self.given, self.up, self.down, self.remove)
        self.team = TeamRow()  # shown if this is its first member
        self.under_team = Column(self.team, self, gap=7)

    @property
    def controls(self) -> list[QWidget]:
        """In the order that Tab takes them."""
        return [
            self.team.crest,
            self.team.name,
            self.crest,
            self.name,
            self.options,
            self.up,
            self.down,
            self.remove,
        ]
