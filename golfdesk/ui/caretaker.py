"""Backing up and restoring, on a thread of their own so that a large database holds up no game."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from golfdesk.store import backups
from golfdesk.store.backups import Backup
from golfdesk.store.database import Database
from golfdesk.store.files import BadFile
from golfdesk.store.sqlite import cause
from golfdesk.ui.background import Background

T = TypeVar("T")


class Caretaker:
    def __init__(self, database: Database, notify: Callable[[str], None]) -> None:
        self._database, self._notify = database, notify
        self._background = Background()

    @property
    def is_busy(self) -> bool:
        return bool(self._background.jobs)

    def back_up_if_due(self) -> None:
        def done(outcome: Backup | BadFile) -> None:
            if isinstance(outcome, backups.Damaged):
                self._database.mend()
            elif isinstance(outcome, BadFile):
                self._notify(f"The daily backup was not made. {outcome}")

        if not self.is_busy and backups.is_due(self._database.path, now := datetime.now()):
            self._run(partial(backups.back_up, self._database.path, "daily", now), done)

    def back_up(self, folder: Path | None, then: Callable[[Backup | BadFile], None]) -> None:
        self._run(partial(backups.back_up, self._database.path, "backup", datetime.now(), folder), then)

    def restore(self, backup: Backup, then: Callable[[BadFile | None], None]) -> None:
        """What it replaces becomes a backup itself."""
        path = self._database.path

        def prepare() -> tuple[Path, bool]:
            draft = backups.checked_copy(backup.path, path.parent)
            try:
                backups.back_up(path, "before-restore", datetime.now())
            except backups.Damaged:
                return draft, True
            except BadFile:
                draft.unlink()
                raise
            return draft, False

        def swap(prepared: tuple[Path, bool] | BadFile) -> None:
            if isinstance(prepared, BadFile):
                return then(prepared)
            draft, damaged = prepared
            try:
                if damaged:
                    self._database.set_aside()
                self._database.replace_with(draft)
            except OSError as error:
                return then(BadFile(path, [f"cannot be replaced: {cause(error)}"]))
            return then(None)

        self._run(prepare, swap)

    def shut_down(self) -> None:
        self._background.shut_down()

    def _run(self, work: Callable[[], T], then: Callable[[T | BadFile], None]) -> None:
        def attempt() -> T | BadFile:
            try:
                return work()
            except BadFile as refusal:
                return refusal

        self._background.run(attempt, then)
