"""What the attract screen shows: a hole that the computer plays, turn about with a leaderboard."""

from datetime import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.words import GAME_NAMES
from golfdesk.store.archive import Board
from golfdesk.store.periods import Period
from golfdesk.ui import games, theme
from golfdesk.ui.cards import show as cards
from golfdesk.ui.darts import show as darts
from golfdesk.ui.kiosk.slide import PosterSlide, Slide
from golfdesk.ui.paint import CENTRE, painter_on
from golfdesk.ui.records import words
from golfdesk.ui.records.standing import Standing, draw_standing, standings
from golfdesk.ui.shield import Shielded
from golfdesk.ui.sound import Sounds
from golfdesk.ui.widgets.text import Text

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

_LINES = 8
_BOARDS_A_PERIOD = 2
_LAST_LOOK = 2_000  # milliseconds


def slide_for(kiosk: "Kiosk", turn: int) -> Slide:
    lap, is_a_hole = divmod(turn, 2)
    if is_a_hole:
        deals_cards = kiosk.offers("cards") and (lap % 3 == 2 or not kiosk.offers("darts"))
        return HoleSlide(kiosk, deals_cards=deals_cards)
    archive, now = kiosk.archive(), datetime.now()
    boards = [
        (board, period)
        for period in Period
        for board in [each for each in archive.boards(period, now) if kiosk.offers(each.terms["game"])][
            :_BOARDS_A_PERIOD
        ]
    ]
    if boards:
        board, period = boards[(lap - 1) % len(boards)]
        if leaders := archive.leaders(board, period, now, _LINES):
            return BoardSlide(board, period, standings(leaders, period))
    return PosterSlide()


class HoleSlide(Slide):
    MILLISECONDS = 120_000

    def __init__(self, kiosk: "Kiosk", *, deals_cards: bool) -> None:
        game = cards.exhibition() if deals_cards else darts.exhibition(kiosk.catalogue().courses)
        self.table = games.show(kiosk, game, Sounds(kiosk.settings))  # sounds never loaded, so silent
        super().__init__(self.table)
        self.table.came_to_rest.connect(self._go_on)

    def begin(self) -> None:
        self.table.redraw()

    def stop(self) -> None:
        self.table.stop()

    def _go_on(self) -> None:
        if self.table.game.state.finished:
            self.ending.emit(_LAST_LOOK)
        else:
            self.table.play_on()


class BoardSlide(Slide):
    def __init__(self, board: Board, period: Period, lines: list[Standing]) -> None:
        super().__init__(
            Text(f"{period}: {GAME_NAMES[words.game_of(board)]}", 48, theme.ACCENT, bold=True, align=CENTRE),
            Text(words.describe(board), 22, theme.QUIET, align=CENTRE),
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
