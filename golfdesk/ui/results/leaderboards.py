"""Shows a leaderboard, and lets people choose its game, its terms and its period."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from golfdesk.store.results.leaderboards import Leaderboard, Round
from golfdesk.store.results.periods import Period, months_before, night_of
from golfdesk.store.results.queries import Results
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import Button, Column, Row, SideBySide, Text
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.play.kind import Games
from golfdesk.ui.results import words
from golfdesk.ui.results.standing import Standing, draw_standing, standings
from golfdesk.wording.language import DateStyle, date_text, say, tr


@dataclass
class Chosen:
    """Remembers what was chosen, so that Back returns to the same page."""

    game: str
    period: Period = Period.TONIGHT
    leaderboard: Leaderboard | None = None
    months_back: int = 0
    first: Leaderboard | None = None  # that of the game at the table, which heads the list
    among_leaderboards: Bookmark = field(default_factory=Bookmark)
    among_rounds: Bookmark = field(default_factory=Bookmark)


def first_choice(results: Results, games: Games, leaderboard: Leaderboard | None) -> Chosen:
    """Choose the given leaderboard, or else one from the shortest period that has any."""
    if leaderboard:
        return Chosen(games.parent(leaderboard.game), leaderboard=leaderboard, first=leaderboard)
    for period in Period:
        if leaderboards := results.leaderboards(period, datetime.now()):
            return Chosen(games.parent(leaderboards[0].game), period, leaderboards[0])
    return Chosen(games.published()[0])


class _Line(Button):
    def __init__(self, standing: Standing, open_round: Callable[[Round], None]) -> None:
        super().__init__(standing.spoken, partial(open_round, standing.round))
        self._standing = standing

    def height_at(self, width: int) -> int:
        return round(40 * theme.zoom(self))  # its words follow its height

    def paint_face(self, painter: QPainter, rect: QRectF, zoom: float) -> None:
        draw_standing(painter, rect, self._standing, self.responding(theme.BUTTON))


class Leaderboards(SideBySide):
    def __init__(
        self, results: Results, games: Games, chosen: Chosen, open_round: Callable[[Round], None]
    ) -> None:
        self._results = results
        self._chosen = chosen
        self._open_round = open_round
        self._games = games
        names = Choice(games.name, self._choose_game)
        names.offer(games.published(), chosen.game)
        periods = Choice(words.period_name, self._choose_period)
        periods.offer(list(Period), chosen.period)
        self._leaderboards = Column()
        self._rounds = Column()
        self._month = Text(size=18, bold=True, align=CENTRE)
        self._later = Button(tr("Later month"), partial(self._turn_month, -1), icon="next", icon_only=True)
        earlier = Button(tr("Earlier month"), partial(self._turn_month, 1), icon="back", icon_only=True)
        self._months = Row(earlier, (self._month, 1), self._later)
        super().__init__(
            (Column(names, (self._leaderboards, 1), padding=14, fill=theme.PANEL), 2),
            (Column(periods, self._months, (self._rounds, 1), padding=14, fill=theme.PANEL), 4),
            gap=14,
        )
        self._show_leaderboards()

    def _choose_game(self, game: str) -> None:
        self._chosen.game = game
        self._chosen.among_leaderboards = Bookmark()
        self._choose_leaderboard(None)

    def _choose_period(self, period: Period) -> None:
        self._chosen.period = period
        self._chosen.among_leaderboards = Bookmark()
        self._choose_leaderboard(self._chosen.leaderboard)

    def _turn_month(self, back: int) -> None:
        self._chosen.months_back += back
        self._choose_period(Period.THIS_MONTH)

    def _choose_leaderboard(self, leaderboard: Leaderboard | None) -> None:
        self._chosen.leaderboard = leaderboard
        self._chosen.among_rounds = Bookmark()
        self._show_leaderboards()

    def _show_leaderboards(self) -> None:
        chosen = self._chosen
        is_by_month = self._chosen.period is Period.THIS_MONTH
        now = months_before(datetime.now(), chosen.months_back if is_by_month else 0)
        self._months.setVisible(is_by_month)
        self._month.setText(date_text(night_of(now), DateStyle.MONTH))
        self._later.setEnabled(chosen.months_back > 0)
        leaderboards = [
            each
            for each in self._results.leaderboards(chosen.period, now)
            if self._games.parent(each.game) == chosen.game
        ]
        if chosen.leaderboard and chosen.leaderboard not in leaderboards:
            leaderboards.insert(0, chosen.leaderboard)
        leaderboards.sort(key=lambda each: each != chosen.first)
        leaderboard = chosen.leaderboard = chosen.leaderboard or next(iter(leaderboards), None)

        def leaders(start: int, count: int) -> list[Standing]:
            if not leaderboard:
                return []
            rounds = self._results.leaders(leaderboard, chosen.period, now, start + count)
            handicap = say(self._games.kind(chosen.game).handicap.name)
            return standings(rounds, words.when_played(leaderboard, chosen.period), handicap)[start:]

        line = partial(_Line, open_round=self._open_round)
        self._leaderboards.clear()
        self._leaderboards.add(
            Pager(
                slices_of(leaderboards), self._leaderboard_button, chosen.among_leaderboards, column_width=330
            )
        )
        self._rounds.clear()
        self._rounds.add(
            Pager(leaders, line, chosen.among_rounds, empty=_why_empty(leaderboard), row_height=48)
        )

    def _leaderboard_button(self, leaderboard: Leaderboard) -> Button:
        title, conditions = words.terms(self._games, leaderboard)
        button = Button(title, partial(self._choose_leaderboard, leaderboard), detail=conditions, height=60)
        button.make_one_of_several()
        button.setChecked(leaderboard == self._chosen.leaderboard)
        return button


def _why_empty(leaderboard: Leaderboard | None) -> str:
    if leaderboard and not leaderboard.is_ranked:
        return tr(
            "These rounds are not ranked, as the holes differ each time.\n"
            "You will find them under Past games."
        )
    return tr("No rounds yet.\nPlay a whole round under your own name to be first.")
