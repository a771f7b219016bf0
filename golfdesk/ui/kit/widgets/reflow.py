"""Lays a row out on as many lines as its words need, as a browser does with large text."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QBoxLayout, QLayoutItem

from golfdesk.ui.kit.shield import Shielded


class Need(NamedTuple):
    least: float  # the width in which its words shrink or take more lines, but none is broken
    snug: float  # the width in which they keep their size, on one line


class _Piece(NamedTuple):
    item: QLayoutItem
    least: int  # the width below which it would rather have a new line
    snug: int  # the width that it has before any is shared out, if the line has that much
    share: int  # of the spare width


class _Line(NamedTuple):
    widths: list[tuple[QLayoutItem, int]]
    height: int


class ReflowingBox(Shielded, QBoxLayout):
    """This is Qt's own box until `reflows` is set. Then a row that is too long runs on to further lines.

    A child that shares the spare width may have a method `least_width`, to settle for less than its hint,
    and a method `snug_width`, to be given more than its share when its words need it.
    """

    reflows = False

    def hasHeightForWidth(self) -> bool:
        return self._is_reflowing() or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        if not self._is_reflowing():
            return super().heightForWidth(width)
        margins = self.contentsMargins()
        return self._height_of(self._lines(width - margins.left() - margins.right())) + 2 * margins.top()

    def minimumSize(self) -> QSize:
        size = super().minimumSize()
        if self._is_reflowing():
            widest = max((piece.item.minimumSize().width() for piece in self._pieces()), default=0)
            size.setWidth(widest + 2 * self.contentsMargins().left())
        return size

    def setGeometry(self, rect: QRect) -> None:
        if not self._is_reflowing():
            super().setGeometry(rect)
            return
        room = rect.marginsRemoved(self.contentsMargins())
        lines = self._lines(room.width())
        spare, top = room.height() - self._height_of(lines), room.top()
        for line in lines:
            left, height = room.left(), line.height + spare // len(lines)
            for item, width in line.widths:
                item.setGeometry(QRect(left, top, width, height))
                left += width + (self.spacing() if item.widget() else 0)
            top += height + self.spacing()

    def takeAt(self, index: int) -> QLayoutItem | None:
        """Qt deletes a departing child's item, and PySide hears of that only by way of an override.

        Otherwise the wrapper from `itemAt` would outlive it, and crash whatever next had its address.
        """
        return super().takeAt(index)

    def _is_reflowing(self) -> bool:
        return self.reflows and self.direction() is QBoxLayout.Direction.LeftToRight

    def _height_of(self, lines: list[_Line]) -> int:
        return sum(line.height for line in lines) + self.spacing() * (len(lines) - 1)

    def _pieces(self) -> list[_Piece]:
        pieces = []
        for index in range(self.count()):
            item, share = self.itemAt(index), self.stretch(index)
            if item and (item.spacerItem() or not item.isEmpty()):
                least = item.sizeHint().width()
                if share and (settle := getattr(item.widget(), "least_width", None)):
                    least = min(least, settle())
                snug = getattr(item.widget(), "snug_width", lambda: 0)()
                pieces.append(_Piece(item, least, max(least, min(snug, item.sizeHint().width())), share))
        return pieces

    def _lines(self, width: int) -> list[_Line]:
        pieces = self._pieces()
        runs = self._broken(pieces, width)
        while len(runs) > 1:  # two and two look better than three and one
            evener = self._broken(pieces, max(map(self._length, runs)) - 1)
            if len(evener) > len(runs) or evener == runs:
                break
            runs = evener
        return [self._line(run, width) for run in runs]

    def _length(self, run: list[_Piece]) -> int:
        widths = [piece.least for piece in run if piece.item.widget()]
        return sum(widths) + self.spacing() * max(0, len(widths) - 1)

    def _broken(self, pieces: list[_Piece], width: int) -> list[list[_Piece]]:
        runs: list[list[_Piece]] = [[]]
        for piece in pieces:
            if piece.least and self._length(runs[-1]) and self._length([*runs[-1], piece]) > width:
                runs.append([])
            runs[-1].append(piece)
        return runs

    def _line(self, run: list[_Piece], width: int) -> _Line:
        gaps = self._length(run) - sum(piece.least for piece in run)
        widths = list(zip((piece.item for piece in run), _shared_out(run, width - gaps), strict=True))
        heights = (
            item.heightForWidth(each) if item.hasHeightForWidth() else item.sizeHint().height()
            for item, each in widths
        )
        return _Line(widths, max(heights, default=0))


def by_need(needs: Sequence[Need], room: float) -> list[float]:
    """Return widths that all go the same part of the way from least to snug, as far as there is room."""
    spare = room - sum(need.least for need in needs)
    if spare < 0:
        return [need.least * room / (room - spare) for need in needs]
    part = min(1, spare / max(1, sum(need.snug - need.least for need in needs)))
    return [need.least + part * (need.snug - need.least) for need in needs]


def _shared_out(run: list[_Piece], width: int) -> list[int]:
    """Return each piece's width, which is as near to its share as its needs and its most allow."""
    has_shares = any(piece.share for piece in run)
    needs = by_need([Need(piece.least, piece.snug) for piece in run], max(0, width))
    limits = [
        (int(needed), piece.item.maximumSize().width(), piece.share if has_shares else 1)
        for piece, needed in zip(run, needs, strict=True)
    ]

    def widths_at(unit: float) -> list[int]:
        return [max(least, min(most, int(share * unit))) for least, most, share in limits]

    low, high = 0.0, float(width)
    for _ in range(22):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(widths_at(middle)) <= width else (low, middle)
    return widths_at(low)
