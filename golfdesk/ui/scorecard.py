"""The scorecard dock."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from golfdesk.core.names import initials
from golfdesk.core.scorecard import Row, Scorecard
from golfdesk.core.words import signed
from golfdesk.ui import theme
from golfdesk.ui.paint import (
    LEFT,
    draw_badge,
    draw_disc,
    draw_panel,
    draw_text,
    painter_on,
    pen,
    square,
    text_width,
)
from golfdesk.ui.shield import Shielded

_ROW_HEIGHT = 26
_HEADING = 0.775  # of a row's height
_PADDING = 5
_MOST_OF_WINDOW = 0.3


class ScorecardDock(QDockWidget):
    def __init__(self) -> None:
        super().__init__("Scorecard")
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        self.view = _DockedView()
        self.setWidget(self.view)

    def show_card(self, card: Scorecard) -> None:
        self.view.show_card(card)


@dataclass(frozen=True)
class _Block:
    """The columns of one block of rows."""

    rect: QRectF
    row_height: float
    name_width: float
    hole_width: float
    sum_width: float
    holes: int
    headings: int

    def line(self, number: int) -> QRectF:
        """The headings have the numbers below 0."""
        heading = self.row_height * _HEADING
        height = heading if number < 0 else self.row_height
        top = self.rect.top() + self.headings * heading + number * height
        return QRectF(self.rect.left(), top, self.rect.width(), height)

    def cell(self, line: QRectF, column: int) -> QRectF:
        sums = max(0, column - self.holes)
        left = line.left() + self.name_width + (column - sums) * self.hole_width + sums * self.sum_width
        return QRectF(
            left, line.top(), self.hole_width if column < self.holes else self.sum_width, line.height()
        )


class ScorecardView(Shielded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Scorecard")
        self.card = Scorecard(0, ())

    @property
    def blocks(self) -> int:
        return 1

    def show_card(self, card: Scorecard) -> None:
        if card != self.card:
            self.card = card
            self.setAccessibleDescription(". ".join(map(self._spoken, card.rows)))
            self._fit()
            self.update()

    def sizeHint(self) -> QSize:
        height = (self._height_in_rows() * _ROW_HEIGHT + 2 * _PADDING) * theme.zoom(self.window())
        return QSize(0, round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            marks = initials([row.name for row in self.card.rows])
            for number in range(self.blocks if self.card.rows else 0):
                block = self._block(number)
                self._draw_headings(painter, block)
                seats = range(len(self.card.rows))[number * self._rows_a_block() :][: self._rows_a_block()]
                for line, seat in enumerate(seats):
                    self._draw_row(painter, block, block.line(line), seat, marks[seat])

    def _rows_a_block(self) -> int:
        return math.ceil(len(self.card.rows) / self.blocks)

    def _sum_titles(self) -> list[str]:
        return ["Total", "To par", "Legs"][: 1 + bool(self.card.pars) + self.card.counts_legs]

    def _headings(self) -> list[tuple[str, list[object]]]:
        card = self.card
        holes: tuple[str, list[object]] = ("Hole", [*range(1, card.holes + 1), *self._sum_titles()])
        return [holes, ("Par", [*card.pars, sum(card.pars)])] if card.pars else [holes]

    def _height_in_rows(self) -> float:
        return self._rows_a_block() + _HEADING * len(self._headings())

    def _fit(self) -> None:
        self.updateGeometry()

    def _block(self, number: int) -> _Block:
        zoom, holes, share = theme.zoom(self), self.card.holes, self.width() / self.blocks
        rect = QRectF(number * share, 0, share, self.height())
        rect.adjust(12 * zoom, _PADDING * zoom, -12 * zoom, -_PADDING * zoom)
        sum_width = min(96 * zoom, rect.width() * 0.085)
        room = rect.width() - sum_width * len(self._sum_titles())
        longest = max(text_width(row.name, 17 * zoom, bold=True) for row in self.card.rows) + 48 * zoom
        name_width = min(max(longest, room * 0.2), max(room * 0.24, room - holes * 34 * zoom))
        row_height = rect.height() / self._height_in_rows()
        hole_width = (room - name_width) / holes
        return _Block(rect, row_height, name_width, hole_width, sum_width, holes, len(self._headings()))

    def _draw_headings(self, painter: QPainter, block: _Block) -> None:
        card, size = self.card, block.row_height * 0.52
        if card.hole is not None:
            column = block.cell(block.rect, card.hole)
            spare = max(0.0, column.width() - 2.2 * block.row_height) / 2
            draw_panel(painter, column.adjusted(spare, 0, -spare, 0), size / 2, theme.BUTTON)
        for number, (title, cells) in enumerate(self._headings(), -block.headings):
            line = block.line(number)
            draw_text(painter, line.adjusted(size / 2, 0, 0, 0), title, size, theme.QUIET, align=LEFT)
            for index, text in enumerate(cells):
                colour = theme.ACCENT if index == card.hole else theme.QUIET
                margin = size / 3 if index >= block.holes else block.hole_width * 0.12
                cell = block.cell(line, index).adjusted(margin, 0, -margin, 0)
                draw_text(painter, cell, str(text), size, colour, bold=title == "Hole")

    def _draw_row(self, painter: QPainter, block: _Block, line: QRectF, seat: int, initial: str) -> None:
        card, row, height = self.card, self.card.rows[seat], line.height()
        size = height * 0.63
        if seat == card.to_play:
            draw_panel(painter, line, height / 2, theme.faded(theme.player_colour(seat), 0.16))
        painter.setOpacity(0.5 if row.left else 1)
        draw_badge(
            painter, QPointF(line.left() + height * 0.55, line.center().y()), height * 0.41, seat, initial
        )
        name = QRectF(line.left() + height * 1.2, line.top(), block.name_width - height * 1.3, height)
        if row.big_bull:
            _draw_bull(painter, QPointF(name.right() - height * 0.35, line.center().y()), height * 0.33)
            name.setRight(name.right() - height * 0.8)
        label = f"{row.name} (left)" if row.left else row.name
        draw_text(painter, name, label, size, bold=True, align=LEFT, smallest=0.72)
        for hole, score in enumerate(row.scores):
            if score is not None:
                over_par = score - card.pars[hole] if card.pars else 0
                _draw_score(painter, block.cell(line, hole), score, over_par, size)
        to_par = card.to_par(row)
        sums: list[tuple[str, QColor]] = [
            (signed(row.total) if set(row.scores) - {None} else "", theme.TEXT),
            (to_par.replace("-", "−"), theme.GOOD if to_par.startswith("-") else theme.TEXT),
            (str(row.legs_won), theme.ACCENT if row.legs_won else theme.QUIET),
        ]
        for column, (text, colour) in enumerate(sums[: len(self._sum_titles())], block.holes):
            draw_text(painter, block.cell(line, column), text, size * 1.06, colour, bold=True)
        painter.setOpacity(1)

    def _spoken(self, row: Row) -> str:
        scores = " ".join("none" if score is None else str(score) for score in row.scores)
        legs = f", legs {row.legs_won}" if self.card.counts_legs else ""
        return (
            f"{row.name}{' (Big Bull)' * row.big_bull}: {scores or 'no holes yet'}, total {row.total}{legs}"
        )


class _DockedView(ScorecardView):
    """It leaves most of the window to the game."""

    @property
    def blocks(self) -> int:
        """Two side by side, where one tall one would squeeze the game."""
        wide_and_low = self.window().width() > 1.4 * self.window().height()
        return 2 if len(self.card.rows) > 4 and wide_and_low else 1

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._fit()
        return False

    def _fit(self) -> None:
        self.setFixedHeight(min(self.sizeHint().height(), round(self.window().height() * _MOST_OF_WINDOW)))


def _draw_bull(painter: QPainter, centre: QPointF, radius: float) -> None:
    draw_disc(painter, centre, radius, theme.BOARD_GREEN, pen(theme.BOARD_WIRE, radius / 7))
    draw_disc(painter, centre, radius * 0.42, theme.BOARD_RED)


def _draw_score(painter: QPainter, cell: QRectF, score: int, over_par: int, size: float) -> None:
    """As golfers mark a card: a ring under par and a box over, filled in from two strokes."""
    radius = min(cell.height(), cell.width()) * 0.43
    colour = theme.GOOD if over_par < 0 else theme.BAD
    fill = theme.faded(colour, 0.28) if abs(over_par) > 1 else None
    if over_par < 0:
        draw_disc(painter, cell.center(), radius, fill, pen(colour, size / 12))
    elif over_par > 0:
        draw_panel(painter, square(cell.center(), radius * 0.95), radius / 4, fill, pen(colour, size / 12))
    cell = cell.adjusted(cell.width() * 0.12, 0, -cell.width() * 0.12, 0)
    draw_text(painter, cell, signed(score), min(size * 0.95, radius * 1.5), bold=True, smallest=0.5)
