"""An automatic board as a source of moves."""

from PySide6.QtCore import Qt

from golfdesk.devices.events import Event, Found, Hit, State, Status
from golfdesk.devices.link import Maker
from golfdesk.devices.scorer import Scorer
from golfdesk.session.changes import Change
from golfdesk.ui.darts.automatic.notice import Notice, NoticeButton
from golfdesk.ui.darts.table import DartsSource, DartsTable
from golfdesk.ui.services.board import BoardService


class Board(DartsSource):
    """It goes on scoring while the rules or a sheet cover the table."""

    def __init__(self, table: DartsTable, board: BoardService) -> None:
        self._table, self._board, self._button = table, board, NoticeButton()
        self._scorer = Scorer(table.session)
        self._has_been_reset = False
        table.view.hold_up(self._button)
        self._button.clicked.connect(self._act)
        self._button.hide()

    def reset(self, change: Change | None) -> None:
        """A notice waits for the ball, since most players pull their darts without being told."""
        if self._button.notice in (Notice.PULL, Notice.PRESS) or not self._table.is_started:
            self._show(None)

    def at_rest(self) -> None:
        if self._table.is_started and not self._board.is_heard_by(self._table):
            self._scorer = Scorer(self._table.session, has_darts=self._board.has_darts)
            self._scorer.hear(self._board.status or Status(State.CONNECTING))
            self._board.listen(self._table, self._hear)
        self._show(self._notice())

    def usual_prompt(self) -> str:
        if self._state not in (State.READY, State.TAKEOUT) or self._scorer.is_waiting:
            return ""
        return "Throw, and the board will score it. Tap Miss if it sees nothing."

    @property
    def _state(self) -> State | None:
        return self._board.status.state if self._board.status else None

    def _notice(self) -> Notice | None:
        if self._state is None or self._table.game.state.finished:
            return None
        troubles = {
            State.CONNECTING: Notice.LOST,
            State.LOST: Notice.LOST,
            State.STOPPED: Notice.STOPPED,
            State.STUCK: Notice.STILL_STUCK if self._has_been_reset else Notice.STUCK,
        }
        pull = Notice.PRESS if self._board.equipment.current.board == Maker.GRANBOARD else Notice.PULL
        return troubles.get(self._state) or (pull if self._scorer.is_waiting else None)

    def _hear(self, event: Event) -> None:
        is_too_soon = isinstance(event, Hit) and self._scorer.is_waiting and self._state is not State.LOST
        is_back = (
            isinstance(event, Status)
            and self._button.notice is Notice.LOST
            and self._notice() is not Notice.LOST
        )
        self._scorer.hear(event)
        if isinstance(event, Hit | Status) and self._state is State.READY:
            self._has_been_reset = False
        if not self._table.is_started:
            return
        notice = self._notice()
        if is_too_soon or not (notice in (Notice.PULL, Notice.PRESS) and self._table.playback.running):
            self._show(notice)
        if is_too_soon:
            self._table.say("That dart did not count, since the last ones had not been pulled.")
        elif is_back or (isinstance(event, Found) and event.may_have_missed):
            self._table.say("The board is back. Tap in any darts that are missing.")
        elif not isinstance(event, Hit):
            self._table.refresh_hints()

    def _act(self) -> None:
        link, notice = self._board.link, self._button.notice
        if link and notice is Notice.STUCK:
            self._has_been_reset = True
            link.reset()
        elif link and notice in (Notice.STILL_STUCK, Notice.STOPPED):
            link.restart()
        self._scorer.play_on()
        self._show(self._notice())
        self._table.refresh_hints()

    def _show(self, notice: Notice | None) -> None:
        if notice is not self._button.notice:
            self._button.show_notice(notice)
            self._button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, notice is Notice.LOST)
            self._board.notice_changed.emit(notice.headline if notice else "")
