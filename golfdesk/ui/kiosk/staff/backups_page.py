"""Making and restoring backups, here or on a USB stick."""

from functools import partial
from pathlib import Path

from golfdesk.store.database.backups import MONTHS, Backup, backups_folder, backups_in
from golfdesk.store.files import BadFile
from golfdesk.ui.kiosk.staff import drives
from golfdesk.ui.kiosk.staff.services import StaffServices
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, evenly, heading
from golfdesk.ui.kit.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.services.ask import ask_first

_ABOUT = (
    f"One is made every day, and some are kept for {MONTHS} months. Each holds the games, records and "
    "settings."
)
_RESTORING = (
    "Games, records and settings become as they were then. The PIN stays. Today's are backed up first, so "
    "this can be undone."
)
_COPY, _EXPORT = "A backup, for restoring", "Every game, and a spreadsheet"
_REASONS = {"daily": "Daily", "backup": "Made by staff", "before-restore": "From just before a restore"}


class BackupsPage(Page):
    def __init__(self, staff: StaffServices) -> None:
        super().__init__("Backups", staff.services.navigator.back)
        self._staff, self._window = staff, staff.services.window

    def arrive(self) -> None:
        self._drives, self._working = drives.drives(), False
        self.setEnabled(True)
        self._status = Paragraph(_ABOUT, 17, theme.QUIET)
        here = evenly(
            Button("Back up now", partial(self._back_up, None), primary=True, height=52),
            Button("Look for a USB stick", self._look_again, height=52),
        )
        sticks = [
            evenly(
                Button(f"Copy to {name}", partial(self._back_up, folder), detail=_COPY, height=60),
                Button(f"Export to {name}", partial(self._export, folder), detail=_EXPORT, height=60),
            )
            for folder, name in self._drives.items()
        ]
        folders = [backups_folder(self._staff.database), *self._drives]
        found = sorted((backup for folder in folders for backup in backups_in(folder)), reverse=True)
        pager = Pager(
            slices_of(found), self._button, Bookmark(), empty="There are none yet.", column_width=420
        )
        self.fill(
            Column(
                self._status, here, *sticks, heading("Tap one to restore it"), (pager, 1), gap=14, padding=14
            )
        )

    @property
    def is_busy(self) -> bool:
        return self._working

    def _button(self, backup: Backup) -> Button:
        drive = self._drives.get(backup.path.parent)
        detail = f"On {drive}" if drive else _REASONS[backup.reason]
        return Button(backup.when, partial(self._ask_to_restore, backup), detail=detail, height=60)

    def _look_again(self) -> None:
        self.arrive()
        if not drives.drives():
            self._window.explain(
                "No USB stick was found", "Plug one in and wait a moment. The system has to mount it first."
            )

    def _back_up(self, folder: Path | None) -> None:
        def done(outcome: Backup | BadFile) -> None:
            self.arrive()
            if isinstance(outcome, BadFile):
                self._window.explain("No backup was made", str(outcome))
            else:
                self._window.explain("The backup is made and checked", f"It is {outcome.path}")

        self._wait("Backing up...")
        self._staff.backups.back_up(folder, done)

    def _export(self, stick: Path) -> None:
        def done(title: str, message: str) -> None:
            self.arrive()
            self._window.explain(title, message)

        self._wait("Exporting...")
        self._staff.backups.export(stick, done)

    def _ask_to_restore(self, backup: Backup) -> None:
        ask_first(
            self._window, f"Go back to {backup.when}?", _RESTORING, "Restore", partial(self._restore, backup)
        )

    def _restore(self, backup: Backup) -> None:
        def done(refusal: BadFile | None) -> None:
            self._staff.offer.read_again()
            self.arrive()
            if refusal:
                self._window.explain("Nothing has been changed", str(refusal))
            else:
                self._window.explain("Restored", f"Everything is as it was on {backup.when}.")

        self._wait("Restoring...")
        self._staff.backups.restore(backup, done)

    def _wait(self, doing: str) -> None:
        self._working = True
        self._status.say(f"{doing} Please wait.", theme.ACCENT)
        self.setEnabled(False)
