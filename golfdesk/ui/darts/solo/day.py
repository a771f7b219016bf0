"""One player's day on the daily course: their score, their streak, and words to send to a friend."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.core.darts.match import PICKED_UP
from golfdesk.core.scorecard import Row, Scorecard
from golfdesk.core.words import against_par, caption, counted
from golfdesk.store.results.achievements import Played, streak
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_disc, draw_text, painter_on, pen, square
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets import Button
from golfdesk.ui.services.services import Services

_WEEK, _HOLES = 7, 3


@dataclass(frozen=True)
class Day:
    when: date
    days: dict[date, Played]
    card: Scorecard | None  # of that day's round

    @classmethod
    def of(cls, services: Services, name: str, day: date) -> Self:
        days = services.achievements().days(name)
        outcome = services.achievements().outcome(days[day].round) if day in days else None
        return cls(day, days, outcome.legs[days[day].round.leg] if outcome else None)

    @property
    def played(self) -> Played | None:
        return self.days.get(self.when)

    @property
    def streak(self) -> str:
        return f"Streak: {counted(run, 'day')}" if (run := streak(self.days, self.when)) else ""

    @property
    def score(self) -> str:
        if not self.card:
            return ""
        row = self._row
        part = f" over {counted(len(row.scores), 'hole')}" if len(row.scores) < _HOLES else ""
        return f"{counted(row.total, 'stroke')} ({against_par(self.card.to_par(row))}){part}"

    def to_send(self) -> str:
        assert self.card
        assert self.played
        holes = zip(self._row.scores, self.card.pars, strict=False)
        way = self.played.terms["on_screen"]
        terms = f"on screen, {way}" if way else "real board", "Big Bull" if self._row.handicap else ""
        return "\n".join(
            [
                f"golfdesk daily, {self.when.day} {self.when:%b %Y}",
                f"{' '.join(f'{_square(score, par)}{score}' for score, par in holes if score)}  {self.score}",
                caption(*terms, "" if self.played.round.counts else "unranked", self.streak),
            ]
        )

    def copy_button(self) -> Button:
        def copy() -> None:
            QGuiApplication.clipboard().setText(self.to_send())
            button.set_label("Copied")

        button = Button("Copy result", copy, icon="copy")
        return button

    @property
    def _row(self) -> Row:
        assert self.card
        assert self.played
        return self.card.rows[self.played.round.seat]


def _square(score: int, par: int) -> str:
    return "🟥" if score == PICKED_UP else "🟧" if score > par else "🟩" if score < par else "⬜"


class Week(Shielded, QWidget):
    """The last seven days, with the score of each that was played."""

    def __init__(self, day: Day) -> None:
        super().__init__()
        self._days, self._played = [day.when - timedelta(back) for back in reversed(range(_WEEK))], day.days
        self.setAccessibleName(f"Played on {sum(each in day.days for each in self._days)} of the last 7 days")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(300, 68) * theme.zoom(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom, width = theme.zoom(self), self.width() / _WEEK
        radius = min(21 * zoom, width * 0.44)
        with painter_on(self) as painter:
            for place, day in enumerate(self._days):
                centre, played = QPointF((place + 0.5) * width, 45 * zoom), self._played.get(day)
                is_today = day == self._days[-1]
                box = QRectF(place * width, 0, width, 20 * zoom)
                draw_text(painter, box, "Today" if is_today else f"{day:%a}", 13 * zoom, theme.QUIET)
                edge = pen(theme.ACCENT if played or is_today else theme.LINE, 2 * zoom)
                draw_disc(painter, centre, radius, theme.ACCENT if played else None, edge)
                if played:
                    score = against_par(played.round.to_par)
                    draw_text(painter, square(centre, radius * 0.8), score, 16 * zoom, theme.INK, bold=True)
