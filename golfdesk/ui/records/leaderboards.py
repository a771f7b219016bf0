"""The leaderboards: which game, under which terms, and over what time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from golfdesk.core.words import GAME_NAMES
from golfdesk.store.archive import Archive, Board, Round
from golfdesk.store.periods import Period
from golfdesk.ui import theme
from golfdesk.ui.records import words
from golfdesk.ui.records.standing import Standing, draw_standing, standings
from golfdesk.ui.widgets.boxes import Column, SideBySide
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.pager import Bookmark, Pager, slices_of

_EMPTY = "No rounds yet.\nPlay a whole round under your own name to be first."


@dataclass
class Chosen:
    game: str = "darts"
    period: Period = Period.TONIGHT
    board: Board | None = None
    among_boards: Bookmark = field(default_factory=Bookmark)
    among_rounds: Bookmark = field(default_factory=Bookmark)


def first_choice(archive: Archive, board: Board | None) -> Chosen:
    """The shortest period that has something to show."""
    if board:
        return Chosen(words.game_of(board), board=board)
    for period in Period:
        if boards := archive.boards(period, datetime.now()):
            return Chosen(words.game_of(boards[0]), period, boards[0])
    return Chosen()


class _Line(Button):
    def __init__(self, standing: Standing, open_round: Callable[[Round], None]) -> None:
        super().__init__(standing.spoken, partial(open_round, standing.round))
        self._standing = standing

    def paint_face(self, painter: QPainter, rect: QRectF, zoom: float) -> None:
        draw_standing(painter, rect, self._standing, self.responding(theme.BUTTON))


class Leaderboards(SideBySide):
    def __init__(self, archive: Archive, chosen: Chosen, open_round: Callable[[Round], None]) -> None:
        self._archive, self._chosen, self._open_round = archive, chosen, open_round
        games = Choice(GAME_NAMES.__getitem__, self._choose_game)
        games.offer(list(GAME_NAMES), chosen.game)
        periods = Choice(str, self._choose_period)
        periods.offer(list(Period), chosen.period)
        self._boards, self._rounds = Column(), Column()
        super().__init__(
            (Column(games, (self._boards, 1), padding=14, fill=theme.PANEL), 2),
            (Column(periods, (self._rounds, 1), padding=14, fill=theme.PANEL), 4),
            gap=14,
        )
        self._show_boards()

    def _choose_game(self, game: str) -> None:
        self._chosen.game, self._chosen.among_boards = game, Bookmark()
        self._choose_board(None)

    def _choose_period(self, period: Period) -> None:
        self._chosen.period, self._chosen.among_boards = period, Bookmark()
        self._choose_board(self._chosen.board)

    def _choose_board(self, board: Board | None) -> None:
        self._chosen.board, self._chosen.among_rounds = board, Bookmark()
        self._show_boards()

    def _show_boards(self) -> None:
        chosen, now = self._chosen, datetime.now()
        boards = [
            each for each in self._archive.boards(chosen.period, now) if words.game_of(each) == chosen.game
        ]
        if chosen.board and chosen.board not in boards:
            boards.insert(0, chosen.board)
        board = chosen.board = chosen.board or next(iter(boards), None)

        def leaders(start: int, count: int) -> list[Standing]:
            rounds = self._archive.leaders(board, chosen.period, now, start + count) if board else []
            return standings(rounds, chosen.period)[start:]

        line = partial(_Line, open_round=self._open_round)
        self._boards.clear()
        self._boards.add(Pager(slices_of(boards), self._board_button, chosen.among_boards, column_width=330))
        self._rounds.clear()
        self._rounds.add(Pager(leaders, line, chosen.among_rounds, empty=_EMPTY, row_height=48))

    def _board_button(self, board: Board) -> Button:
        button = Button(
            words.title(board), partial(self._choose_board, board), detail=words.conditions(board), height=60
        )
        button.setCheckable(True)
        button.setChecked(board == self._chosen.board)
        return button
