"""Making and restoring backups, here or on a USB stick."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from golfdesk.store.backups import KEPT, Backup, backups_folder, backups_in
from golfdesk.store.files import BadFile
from golfdesk.ui import theme
from golfdesk.ui.kiosk import drives
from golfdesk.ui.widgets.boxes import Column, evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.sheet import Sheet
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

_ABOUT = (
    f"One is made every day, and the last {KEPT} are kept. Each holds the games, records and settings. "
    "Tap one to restore it."
)
_RESTORING = (
    "Games, records and settings become as they were then. The PIN stays. Today's are backed up first, so "
    "this can be undone."
)
_REASONS = {"daily": "Daily", "backup": "Made by staff", "before-restore": "From just before a restore"}


class BackupsPage(Page):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__("Backups", kiosk.show_staff)
        self._kiosk, self._drives, self._working = kiosk, drives.drives(), False
        self._status = Paragraph(_ABOUT, 17, theme.QUIET)
        ways = [Button("Back up now", partial(self._back_up, None), primary=True, height=52)]
        ways += [
            Button(f"Copy to {name}", partial(self._back_up, folder), height=52)
            for folder, name in self._drives.items()
        ]
        ways.append(Button("Look for a USB stick", self._look_again, height=52))
        folders = [backups_folder(kiosk.database.path), *self._drives]
        found = sorted((backup for folder in folders for backup in backups_in(folder)), reverse=True)
        pager = Pager(
            slices_of(found), self._button, Bookmark(), empty="There are none yet.", column_width=420
        )
        self.add((Column(self._status, evenly(*ways), (pager, 1), gap=14, padding=14), 1))

    @property
    def is_busy(self) -> bool:
        return self._working

    def _button(self, backup: Backup) -> Button:
        drive = self._drives.get(backup.path.parent)
        detail = f"On {drive}" if drive else _REASONS[backup.reason]
        return Button(backup.when, partial(self._ask_to_restore, backup), detail=detail, height=60)

    def _look_again(self) -> None:
        self._start_over()
        if not drives.drives():
            self._kiosk.explain(
                "No USB stick was found", "Plug one in and wait a moment. The system has to mount it first."
            )

    def _back_up(self, folder: Path | None) -> None:
        def done(outcome: Backup | BadFile) -> None:
            self._start_over()
            if isinstance(outcome, BadFile):
                self._kiosk.explain("No backup was made", str(outcome))
            else:
                self._kiosk.explain("The backup is made and checked", f"It is {outcome.path}")

        self._wait("Backing up...")
        self._kiosk.caretaker.back_up(folder, done)

    def _ask_to_restore(self, backup: Backup) -> None:
        sheet = Sheet(f"Go back to {backup.when}?", width=600)
        answers = evenly(
            Button("Cancel", sheet.closed.emit, primary=True),
            sheet.button("Restore", partial(self._restore, backup)),
        )
        sheet.add(Paragraph(_RESTORING, colour=theme.QUIET), answers)
        self._kiosk.window.open_sheet(sheet)

    def _restore(self, backup: Backup) -> None:
        def done(refusal: BadFile | None) -> None:
            self._kiosk.read_venue()
            self._start_over()
            if refusal:
                self._kiosk.explain("Nothing has been changed", str(refusal))
            else:
                self._kiosk.explain("Restored", f"Everything is as it was on {backup.when}.")

        self._wait("Restoring...")
        self._kiosk.caretaker.restore(backup, done)

    def _wait(self, doing: str) -> None:
        self._working = True
        self._status.say(f"{doing} Please wait.", theme.ACCENT)
        self.setEnabled(False)

    def _start_over(self) -> None:
        self._kiosk.window.show_screen(BackupsPage(self._kiosk))
