"""Checked copies of the database. Each call has its own connection, so any thread may make it."""

import os
import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from golfdesk.store.files import BadFile
from golfdesk.store.schema import FromNewerVersion, known_version, migrate
from golfdesk.store.sqlite import cause, connect, is_damage

KEPT = 5  # of the daily ones, and as many again of the others
_NAME = re.compile(r"golfdesk-(daily|backup|before-restore)-(\d{4}-\d\d-\d\d-\d{6})\.sqlite3")
_TIME = "%Y-%m-%d-%H%M%S"
_DRAFT = ".golfdesk-{}.draft"


class Damaged(BadFile):
    def __init__(self, source: Path) -> None:
        super().__init__(source, ["it is damaged, or is not golfdesk's"])


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    reason: str
    path: Path

    @property
    def when(self) -> str:
        return f"{self.made.day} {self.made:%b %Y, %H:%M}"


def backups_in(folder: Path) -> list[Backup]:
    """Newest first, but for any from the future, which a wrong clock has named."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(ValueError):
                if name := _NAME.fullmatch(path.name):
                    found.append(Backup(datetime.strptime(name[2], _TIME), name[1], path))
    now = datetime.now()
    return sorted(found, key=lambda backup: (backup.made <= now, backup), reverse=True)


def backups_folder(database: Path) -> Path:
    return database.with_name("backups")


def back_up(database: Path, reason: str, now: datetime, folder: Path | None = None) -> Backup:
    """To the database's own folder of backups, which is then thinned out, unless another is given."""
    path = (folder or backups_folder(database)) / f"golfdesk-{reason}-{now:{_TIME}}.sqlite3"
    draft = checked_copy(database, path.parent)
    try:
        draft.replace(path)
    except OSError as error:
        raise BadFile(path, [f"cannot be written: {cause(error)}"]) from None
    if folder is None:
        # The new one is never dropped, even if a wrong clock makes it look the oldest.
        alike = [old for old in backups_in(path.parent) if (old.reason == "daily") == (reason == "daily")]
        for old in [old for old in alike if old.path != path][KEPT - 1 :]:
            with suppress(OSError):
                old.path.unlink()
    return Backup(now, reason, path)


def is_due(database: Path, now: datetime) -> bool:
    days = {each.made.date() for each in backups_in(backups_folder(database)) if each.reason == "daily"}
    return now.date() not in days and database.exists()


def checked_copy(source: Path, folder: Path) -> Path:
    """A draft in `folder` that is sound, whole on the disk, and ready to be renamed."""
    draft = folder / _DRAFT.format(os.urandom(4).hex())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _sweep_drafts(folder)
        with closing(connect(source, "mode=ro")) as original, closing(connect(draft, "mode=rwc")) as copy:
            if not known_version(original):
                raise Damaged(source)
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file, which a stick can hold
            copy.execute("SELECT stamp FROM games LIMIT 1")
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged(source)
            migrate(copy)
            copy.execute("UPDATE games SET at_table = 0 WHERE at_table")  # that group will have gone
    except (sqlite3.Error, OSError, FromNewerVersion, Damaged) as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, FromNewerVersion):
            raise BadFile(source, ["it is from a newer golfdesk"]) from None
        if isinstance(error, Damaged) or is_damage(error):
            raise Damaged(source) from None
        raise BadFile(source, [f"cannot be copied to {folder}: {cause(error)}"]) from None
    return draft


def _sweep_drafts(folder: Path) -> None:
    """Those that a power cut left behind. One that is less than an hour old may still be in use."""
    for draft in folder.glob(_DRAFT.format("*") + "*"):
        with suppress(OSError):
            if abs(datetime.now().timestamp() - draft.stat().st_mtime) > 3600:
                draft.unlink()
