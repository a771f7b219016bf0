"""A line of a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.words import against_par, signed
from golfdesk.store.results.leaderboards import Round
from golfdesk.store.results.periods import Period
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import (
    LEFT,
    RIGHT,
    draw_disc,
    draw_panel,
    draw_text,
    painter_on,
    pen,
    square,
    text_width,
)
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.results import words


@dataclass(frozen=True)
class Standing:
    place: int  # from 1, and shared by those who are level
    round: Round
    when: str
    handicap: str  # its name, if the round was played with one

    @property
    def spoken(self) -> str:
        who = f"{self.round.name} ({self.handicap})" if self.handicap else self.round.name
        return f"{self.place}. {who}, {self.round.total}"


def standings(rounds: Sequence[Round], period: Period, handicap: str) -> list[Standing]:
    totals, when = [each.total for each in rounds], words.hour if period is Period.TONIGHT else words.day
    return [
        Standing(totals.index(each.total) + 1, each, when(each.ended), handicap if each.handicap else "")
        for each in rounds
    ]


def draw_standing(painter: QPainter, rect: QRectF, standing: Standing, fill: QColor) -> None:
    """Everything is sized by the line's height, so the same drawing can fill a screen."""
    played, unit = standing.round, rect.height()
    draw_panel(painter, rect, unit * 0.2, fill)
    medal = theme.MEDALS[standing.place - 1] if standing.place <= len(theme.MEDALS) else None
    centre = QPointF(rect.left() + unit * 0.55, rect.center().y())
    draw_disc(painter, centre, unit * 0.34, medal)
    ink = theme.INK if medal else theme.QUIET
    draw_text(
        painter, square(centre, unit * 0.3), str(standing.place), unit * 0.38, ink, bold=True, smallest=0.5
    )

    rest = rect.adjusted(unit * 1.15, 0, -unit * 0.3, 0)

    def column(width: float) -> QRectF:
        rest.setRight(rest.right() - width)
        return QRectF(rest.right(), rest.top(), width, unit)

    if played.to_par is not None:
        colour = theme.GOOD if played.to_par < 0 else theme.QUIET
        draw_text(
            painter,
            column(unit * 1.1),
            against_par(played.to_par),
            unit * 0.36,
            colour,
            bold=True,
            align=RIGHT,
        )
    colour = theme.ACCENT if standing.place == 1 else theme.TEXT
    draw_text(painter, column(unit * 1.2), signed(played.total), unit * 0.52, colour, bold=True, align=RIGHT)
    if rest.width() > unit * 7:
        draw_text(painter, column(unit * 2.2), standing.when, unit * 0.28, theme.QUIET, align=RIGHT)
    if standing.handicap:
        room = rest.width() - unit * 1.7
        rest.setWidth(min(room, text_width(played.name, unit * 0.44, bold=True) + 1))
        tag = QRectF(rest.right() + unit * 0.2, rect.top() + unit * 0.27, unit * 1.4, unit * 0.46)
        draw_panel(painter, tag, unit * 0.23, None, pen(theme.GOOD, unit * 0.03))
        draw_text(
            painter,
            tag.adjusted(unit * 0.12, 0, -unit * 0.12, 0),
            standing.handicap,
            unit * 0.26,
            theme.GOOD,
            bold=True,
        )
    draw_text(painter, rest, played.name, unit * 0.44, bold=True, align=LEFT)


class Lines(Shielded, QWidget):
    def __init__(self, lines: list[Standing]) -> None:
        super().__init__()
        self._lines = lines
        self.setAccessibleName(". ".join(line.spoken for line in lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.height() / (max(5, len(self._lines)) + 0.2), self.width() / 8)
        width = min(self.width(), pitch * 14)
        with painter_on(self) as painter:
            for number, line in enumerate(self._lines):
                place = QRectF((self.width() - width) / 2, (number + 0.25) * pitch, width, pitch * 0.9)
                draw_standing(painter, place, line, theme.BUTTON)
