import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from golfdesk.store import backups
from golfdesk.store.files import BadFile
from tests.support import play

MONDAY = datetime(2020, 3, 2, 11)


def back_up(desk, days=0, reason="daily"):
    return backups.back_up(desk.database.path, reason, MONDAY + timedelta(days))


def kept(desk):
    return [
        (each.reason, (each.made - MONDAY).days)
        for each in backups.backups_in(desk.database.path.parent / "backups")
    ]


def scribble_on(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xaa" * (len(data) - 4096))


def test_one_is_due_each_day_and_a_few_are_kept(desk):
    desk.begin("Anna")
    back_up(desk, reason="backup")
    for day in range(8):
        assert backups.is_due(desk.database.path, MONDAY + timedelta(day))
        back_up(desk, day)
        assert not backups.is_due(desk.database.path, MONDAY + timedelta(day, hours=12))
    assert kept(desk) == [*(("daily", day) for day in (7, 6, 5, 4, 3)), ("backup", 0)]
    assert back_up(desk, -900).path.exists()
    assert len(list((desk.database.path.parent / "backups").iterdir())) == 6


@pytest.mark.parametrize(
    "harm", [scribble_on, lambda path: path.write_bytes(b""), lambda path: path.unlink()]
)
def test_a_lost_database_is_restored_from_the_newest_sound_backup(launch, desk, harm):
    for day, name in enumerate(["Anna", "Ben", "Carla"]):
        desk.begin(name)
        newest = back_up(desk, day)
    desk.database.close()
    scribble_on(newest.path)
    harm(desk.database.path)
    later = launch()
    assert later.titles() == ["Ben", "Anna"]
    [notice] = later.notices
    assert "The backup of 3 Mar 2020, 11:00 is in use" in notice


def test_the_game_in_progress_outlasts_a_restore(desk):
    desk.begin("Anna")
    back_up(desk)
    sitting = desk.begin("Ben")
    desk.database.close()
    scribble_on(desk.database.path)
    play(sitting.game, "S20")
    sitting.commit()
    assert (desk.titles(), desk.resume().game.cursor) == (["Ben", "Anna"], 1)
    assert len(list(desk.database.path.parent.glob("golfdesk-damaged-*.sqlite3"))) == 1


def test_a_damaged_database_never_pushes_out_a_sound_backup(desk):
    desk.begin("Anna")
    back_up(desk)
    desk.database.close()
    scribble_on(desk.database.path)
    with pytest.raises(backups.Damaged):
        back_up(desk, 1)
    assert [path.name for path in (desk.database.path.parent / "backups").iterdir()] == [
        "golfdesk-daily-2020-03-02-110000.sqlite3"
    ]


@pytest.mark.parametrize(
    ("version", "cause"), [(0, "not golfdesk's"), (1, "not golfdesk's"), (99, "newer golfdesk")]
)
def test_another_programs_database_is_no_backup(tmp_path, version, cause):
    with closing(sqlite3.connect(path := tmp_path / "other.sqlite3")) as other:
        other.executescript(f"CREATE TABLE stock (x); PRAGMA user_version = {version}")
    with pytest.raises(BadFile, match=cause):
        backups.checked_copy(path, tmp_path)
    assert list(tmp_path.iterdir()) == [path]


def test_a_game_that_keeps_bringing_the_kiosk_down_is_put_aside(desk):
    desk.begin("Anna").keep_at_table()
    assert [bool(desk.library.return_to_table()) for _ in range(7)] == [True] * 5 + [False] * 2
    assert desk.titles() == ["Anna"]


def test_a_backup_from_the_future_is_the_last_resort_and_the_first_to_go(desk):
    desk.begin("Anna")
    for day in (99_999, 0, 1, 2, 3):
        back_up(desk, day)
    assert [day for _, day in kept(desk)] == [3, 2, 1, 0, 99_999]
    back_up(desk, 4)
    assert [day for _, day in kept(desk)] == [4, 3, 2, 1, 0]
