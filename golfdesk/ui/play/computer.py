"""The computer as a source of moves. The session decides them, and this keeps them to the table's pace."""

from functools import partial

from golfdesk.session.changes import Change
from golfdesk.session.policies import Decision
from golfdesk.ui.play.table import Source, Table
from golfdesk.ui.services.background import Background, Job


class Computer(Source):
    def __init__(self, table: Table, background: Background) -> None:
        self._table, self._session, self._background = table, table.session, background
        self._job: Job | None = None

    def reset(self, change: Change | None) -> None:
        if self._job:
            self._job.cancel()

    def go_on(self) -> None:
        self.reset(None)
        if not self._session.computer_is_up:
            return
        if self._session.thinks_slowly:
            self._job = self._background.run(self._session.thinking(), self._lead_in)
        else:
            self._lead_in(self._session.thinking()())

    def _lead_in(self, decision: Decision) -> None:
        self._table.lead_in(decision, partial(self._play, decision))

    def _play(self, decision: Decision) -> None:
        if self._table.isEnabled():
            self._session.play_for_computer(decision)
