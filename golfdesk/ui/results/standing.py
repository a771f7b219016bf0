"""Ranks rounds, and draws them as the lines of a leaderboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.words import against_par, signed
from golfdesk.store.results.leaderboards import Round
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import painter_on
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.play.ranked_row import Figure, Place, Proportions, RankedRow, draw_ranked_row
from golfdesk.ui.results import words
from golfdesk.wording.names import player_name

_ROOM_FOR_MARK = 11  # times a line's height


@dataclass(frozen=True)
class Standing:
    place: int  # from 1, and shared by those who are level
    round: Round
    when: str
    handicap: str  # its name, if the round was played with one
    is_unconfirmed: bool

    @property
    def spoken(self) -> str:
        """Return the line as a screen reader says it."""
        name = player_name(self.round.name)
        who = f"{name} ({self.handicap})" if self.handicap else name
        line = f"{self.place}. {who}, {self.round.total}"
        return f"{line}, {self.mark}" if self.mark else line

    @property
    def mark(self) -> str:
        return words.unconfirmed() if self.is_unconfirmed else ""


def standings(rounds: Sequence[Round], when: Callable[[float], str], handicap: str) -> list[Standing]:
    """Give places to rounds that are in order, best first. `handicap` is the game's name for its handicap."""
    totals = [each.total for each in rounds]
    return [
        Standing(
            totals.index(each.total) + 1,
            each,
            when(each.ended),
            handicap if each.handicap else "",
            each.is_unconfirmed,
        )
        for each in rounds
    ]


def draw_standing(painter: QPainter, rect: QRectF, standing: Standing, fill: QColor) -> None:
    played = standing.round
    mark = standing.mark
    is_beside = (
        bool(mark) and rect.width() >= _ROOM_FOR_MARK * rect.height()
    )  # or else it goes under the name
    figures = [
        Figure(mark, width=2.8, size=0.32, colour=theme.ACCENT)
        if is_beside
        else Figure(standing.when, width=2.2, size=0.28, needs_room=7),
        Figure(
            signed(played.total),
            width=1.2,
            size=0.52,
            colour=theme.ACCENT if standing.place == 1 else theme.TEXT,
            bold=True,
        ),
    ]
    if played.to_par is not None:
        colour = theme.GOOD if played.to_par < 0 else theme.QUIET
        figures.append(Figure(against_par(played.to_par), width=1.1, size=0.36, colour=colour, bold=True))
    row = RankedRow(
        Place(standing.place),
        player_name(played.name),
        figures,
        fill,
        tag=standing.handicap,
        note="" if is_beside else mark,
        note_colour=theme.ACCENT,
    )
    draw_ranked_row(painter, rect, row, Proportions(note_size=0.28))


class Lines(Shielded, QWidget):
    """Fills its room with the lines of a leaderboard, which cannot be pressed."""

    def __init__(self, lines: list[Standing], *, can_scroll: bool = False) -> None:
        super().__init__()
        self._lines, self._can_scroll = lines, can_scroll
        self.setAccessibleName(". ".join(line.spoken for line in lines))

    def minimumSizeHint(self) -> QSize:
        """Ask for room for large text, on a page that can scroll to give it."""
        is_large = self._can_scroll and theme.has_large_text(self)
        return QSize(0, round(self._slots * 44 * theme.zoom(self)) if is_large else 0)

    @property
    def _slots(self) -> float:
        return max(5, len(self._lines)) + 0.2

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.height() / self._slots, self.width() / 8)
        width = min(self.width(), pitch * 14)
        with painter_on(self) as painter:
            for number, line in enumerate(self._lines):
                place = QRectF((self.width() - width) / 2, (number + 0.25) * pitch, width, pitch * 0.9)
                draw_standing(painter, place, line, theme.BUTTON)
