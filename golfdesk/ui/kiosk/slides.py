"""What the attract screen shows: a hole that the computer plays, turn about with a leaderboard."""

from datetime import datetime

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.words import caption
from golfdesk.session.session import Session
from golfdesk.store.results.leaderboards import Leaderboard
from golfdesk.store.results.periods import Period
from golfdesk.ui.kiosk.offer import Offer
from golfdesk.ui.kiosk.slide import PosterSlide, Slide
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE, painter_on
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets import Text
from golfdesk.ui.play.computer import Computer
from golfdesk.ui.play.kind import Games, Kind
from golfdesk.ui.results import words
from golfdesk.ui.results.standing import Standing, draw_standing, standings
from golfdesk.ui.services.services import Services
from golfdesk.ui.services.sound import Sounds

_LINES = 8
_LEADERBOARDS_A_PERIOD = 2
_LAST_LOOK = 2_000  # milliseconds


def slide_for(services: Services, games: Games, offer: Offer, turn: int) -> Slide:
    lap, is_a_hole = divmod(turn, 2)
    if is_a_hole and (offered := list(filter(offer.includes, games.published()))):
        running_order = [offered[0], *offered]  # the first game has twice the others' share
        return HoleSlide(services, games.kind(running_order[lap % len(running_order)]))
    results, now = services.results(), datetime.now()
    shown = [
        (leaderboard, period)
        for period in Period
        for leaderboard in [each for each in results.leaderboards(period, now) if offer.includes(each.game)][
            :_LEADERBOARDS_A_PERIOD
        ]
    ]
    if shown:
        leaderboard, period = shown[(lap - 1) % len(shown)]
        if leaders := results.leaders(leaderboard, period, now, _LINES):
            lines = standings(leaders, period, games.kind(leaderboard.game).handicap.name)
            return LeaderboardSlide(games, leaderboard, period, lines)
    return PosterSlide(services.pictures)


class HoleSlide(Slide):
    MILLISECONDS = 120_000

    def __init__(self, services: Services, kind: Kind) -> None:
        assert kind.onlookers_table
        assert kind.exhibition
        silent = services._replace(sounds=Sounds(services.settings))  # since these are never loaded
        self.table = kind.onlookers_table(silent, Session(kind.exhibition(services)))
        self.table.watch_only()
        self.table.sources.append(Computer(self.table, services.background))
        super().__init__(self.table)
        self.table.came_to_rest.connect(self._end_if_over)

    def begin(self) -> None:
        self.table.start()

    def stop(self) -> None:
        self.table.stop()

    def _end_if_over(self) -> None:
        if self.table.game.state.finished:
            self.ending.emit(_LAST_LOOK)


class LeaderboardSlide(Slide):
    def __init__(self, games: Games, leaderboard: Leaderboard, period: Period, lines: list[Standing]) -> None:
        super().__init__(
            Text(
                f"{period}: {games.name(games.parent(leaderboard.game))}",
                48,
                theme.ACCENT,
                bold=True,
                align=CENTRE,
            ),
            Text(caption(*words.terms(games, leaderboard)), 22, theme.QUIET, align=CENTRE),
            (_Lines(lines), 1),
            gap=4,
        )


class _Lines(Shielded, QWidget):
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
