"""Draws a league."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from golfdesk.core.competitions.competition import Competition
from golfdesk.core.competitions.table import Line
from golfdesk.core.words import against_par
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import (
    LEFT,
    draw_disc,
    draw_panel,
    draw_text,
    inset,
    square,
)


def draw_table(painter: QPainter, room: QRectF, competition: Competition) -> None:
    line = min(room.height() / (len(competition.table) + 0.8), room.width() / 11)
    width = min(room.width(), line * 20)
    row = QRectF(room.center().x() - width / 2, room.top(), width, line * 0.8)
    _draw_figures(painter, row, line, ("Played", "Won", "Lead", "Points"), line * 0.32)
    for at, each in enumerate(competition.table):
        box = QRectF(row.left(), row.bottom() + at * line, width, line)
        _draw_line(painter, inset(box, line / 20), competition, each)


def _draw_line(painter: QPainter, box: QRectF, competition: Competition, line: Line) -> None:
    height, has_left = box.height(), line.seed in competition.withdrawn
    draw_panel(painter, box, height / 5, theme.BUTTON)
    medal = theme.MEDALS[line.place - 1] if line.place <= len(theme.MEDALS) and line.points else None
    centre = QPointF(box.left() + height * 0.55, box.center().y())
    draw_disc(painter, centre, height * 0.36, medal)
    ink = theme.INK if medal else theme.QUIET
    draw_text(painter, square(centre, height * 0.3), str(line.place), height * 0.42, ink, bold=True)
    name, ink = competition.names[line.seed], theme.QUIET if has_left else theme.TEXT
    name = f"{name} (withdrawn)" if has_left else name
    words = box.adjusted(height * 1.15, 0, -height * 6.4, 0)
    draw_text(painter, words, name, height * 0.5, ink, bold=True, align=LEFT, smallest=0.5)
    lead = against_par(line.lead) if line.lead else "0"
    _draw_figures(
        painter, box, height / 0.9, (str(line.played), str(line.won), lead, str(line.points)), height * 0.48
    )


def _draw_figures(painter: QPainter, box: QRectF, line: float, figures: tuple[str, ...], size: float) -> None:
    for back, figure in enumerate(reversed(figures), 1):
        cell = QRectF(box.right() - back * line * 1.4, box.top(), line * 1.4, box.height())
        draw_text(painter, cell, figure, size, theme.ACCENT if back == 1 else theme.QUIET, bold=back == 1)
