"""The database, the library and a sitting together: nothing is lost."""

import sqlite3
import threading
from contextlib import closing

import pytest

from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.turns import correct
from golfdesk.store import sqlite
from golfdesk.store.database import FILE_NAME, Database
from golfdesk.store.files import BadFile
from golfdesk.store.settings import Preferences, Settings
from tests.support import AWKWARD_NAMES, play


@pytest.fixture
def used_file(launch, data_folder):
    """A closed database that holds one game."""
    copy = launch()
    throw(copy.begin("Anna"), "S20")
    copy.database.close()
    return data_folder / FILE_NAME


def throw(sitting, *moves):
    for move in moves:
        play(sitting.game, move)
        sitting.commit()


def moves_of(sitting):
    return [str(step.move) for step in sitting.game.steps]


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_a_game_comes_back_with_its_redo_and_its_confirmation_mode(launch):
    sitting = launch().begin(*AWKWARD_NAMES)
    throw(sitting, "S20", "end", "join Dev", "25")
    sitting.game.undo()
    sitting.set_confirm(True)
    again = launch().resume()
    assert (again.game.steps, again.game.cursor, again.confirm) == (sitting.game.steps, 3, True)


def test_undone_and_corrected_moves_are_replaced_on_disk(launch):
    sitting = launch().begin("Anna")
    throw(sitting, "S20", "S1", "S2")
    sitting.game.undo()
    throw(sitting, "S3")
    correct(sitting.game, 0, parse_move("T20").dart)
    sitting.commit()
    assert moves_of(launch().resume()) == ["T20", "S1", "S3"]


def test_commits_are_flushed_to_the_disk(launch):
    def pragmas(sql):
        return [sql.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]

    assert launch().database.read(pragmas) == ["wal", 2]


def test_a_new_game_keeps_the_unfinished_one(launch):
    copy = launch()
    copy.begin("Anna")
    copy.begin("Ben", "Carla")
    assert launch().titles() == ["Ben, Carla", "Anna"]


def test_a_finished_game_is_unfinished_again_after_an_undo(launch):
    copy = launch()
    sitting = copy.begin("Anna", holes=1)
    throw(sitting, "25")
    assert (copy.titles(), copy.library.last_finished().title) == ([], "Anna")
    sitting.game.undo()
    sitting.commit()
    assert (copy.titles(), copy.library.last_finished()) == (["Anna"], None)


def test_two_copies_on_one_game_each_keep_their_own(launch):
    first = launch().begin("Anna")
    throw(first, "S20")
    second = launch().resume()
    throw(first, "S1")
    throw(second, "S2", "S3")
    throw(first, "S4")
    later = launch()
    assert sorted(moves_of(later.resume(n)) for n in (0, 1)) == [["S20", "S1", "S4"], ["S20", "S2", "S3"]]


def test_a_game_deleted_by_another_copy_is_saved_again_whole(launch):
    sitting, other = launch().begin("Anna"), launch()
    throw(sitting, "S20")
    other.library.delete(other.library.unfinished()[0])
    assert other.titles() == []
    throw(sitting, "S1")
    assert moves_of(other.resume()) == ["S20", "S1"]


def test_a_full_disk_gets_one_notice_and_saving_catches_up(launch):
    copy = launch()
    copy.database.write(lambda sql: sql.execute("PRAGMA max_page_count = 1").fetchone())
    sitting = copy.begin("Anna", holes=9, best_of=21)
    throw(sitting, *["S20", "S3"] * 60)
    assert len(copy.notices) == 1
    assert "the disk is full" in copy.notices[0]
    assert len(copy.resume().game.steps) == 120

    copy.database.close()  # the limit was this connection's
    throw(sitting, "S1")
    assert launch().resume().game.steps == sitting.game.steps


def test_a_read_only_database_still_offers_its_games(launch, used_file):
    copy = launch()
    copy.database.read(lambda sql: sql.execute("PRAGMA query_only = ON"))
    throw(copy.resume(), "S1", "S2")
    assert ["read-only" in notice for notice in copy.notices] == [True]
    assert (copy.titles(), moves_of(copy.resume())) == (["Anna"], ["S20", "S1", "S2"])


def test_a_data_folder_that_cannot_be_made(launch, tmp_path):
    (tmp_path / "file").touch()
    copy = launch(tmp_path / "file" / "data")
    Settings(copy.database).update(sound=False)
    throw(copy.begin("Anna"), "S20")
    assert (len(copy.notices), moves_of(copy.resume())) == (1, ["S20"])


def test_a_lock_held_by_another_program_loses_nothing(launch, used_file, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.01)
    copy = launch()
    sitting = copy.resume()
    with closing(sqlite3.connect(used_file)) as other:
        other.execute("BEGIN IMMEDIATE")
        throw(sitting, "S1")
    copy.library.flush()
    assert "locked" in copy.notices[0]
    assert moves_of(launch().resume()) == ["S20", "S1"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096].ljust(len(data), b"\xff"),
    ],
    ids=["overwritten", "cut short", "bad pages"],
)
def test_a_damaged_database_is_set_aside_and_never_overwritten(launch, used_file, damage):
    damaged = damage(used_file.read_bytes())
    for times in (1, 2):
        used_file.write_bytes(damaged)
        copy = launch()
        assert copy.titles() == []
        copy.begin("Ben")
        assert (copy.titles(), ["damaged" in notice for notice in copy.notices]) == (["Ben"], [True])
        copy.database.close()
        assert [path.read_bytes() for path in used_file.parent.glob("*damaged*.sqlite3")] == [damaged] * times


def test_damage_found_in_mid_game_moves_the_game_to_the_new_file(launch, used_file):
    copy = launch()
    sitting = copy.resume()
    run_sql(used_file, "DROP TABLE moves")
    throw(sitting, "S1")
    assert "damaged" in copy.notices[0]
    assert moves_of(launch().resume()) == ["S20", "S1"]


def test_a_game_whose_moves_are_garbled_is_refused_and_kept(launch, used_file):
    run_sql(used_file, "UPDATE moves SET move = '\"T99\"'")
    copy = launch()
    with pytest.raises(BadFile, match="move 1"):
        copy.resume()
    assert copy.titles() == ["Anna"]


def test_a_newer_database_is_left_alone(launch, used_file):
    run_sql(used_file, "PRAGMA user_version = 99")
    before = used_file.read_bytes()
    copy = launch()
    assert copy.titles() == []
    throw(copy.begin("Ben"), "S20")
    Settings(copy.database).update(sound=False)
    copy.database.close()
    assert ["newer golfdesk" in notice for notice in copy.notices] == [True]
    assert used_file.read_bytes() == before


def test_a_folder_whose_name_means_something_in_a_uri(launch, tmp_path):
    folder = tmp_path / "100% Zoë #1"
    launch(folder).begin("Anna")
    assert ((folder / FILE_NAME).exists(), launch(folder).titles()) == (True, ["Anna"])


def test_settings_are_kept_and_recent_names_come_newest_first(launch):
    settings = Settings(launch().database)
    settings.update(sound=False, holes=3)
    settings.remember_names(["Anna", "Ben"])
    settings.remember_names(["Carla", "anna"])
    expected = Preferences(sound=False, holes=3, recent_names=["Carla", "anna", "Ben"])
    assert Settings(launch().database).current == expected


def test_a_setting_that_makes_no_sense_keeps_its_default(launch, used_file):
    run_sql(used_file, "INSERT INTO settings VALUES ('holes', '[9]'), ('sound', '{'), ('players', '[1]')")
    assert Settings(launch().database).current == Preferences()


def test_it_waits_for_another_copy_that_is_creating_the_file(data_folder, monkeypatch):
    monkeypatch.setattr("golfdesk.store.sqlite.BUSY_SECONDS", 60)
    data_folder.mkdir()
    with closing(
        sqlite3.connect(data_folder / FILE_NAME, isolation_level=None, check_same_thread=False)
    ) as other:
        other.execute("BEGIN IMMEDIATE")
        done = threading.Timer(0.2, other.rollback)
        done.start()
        try:
            with closing(Database(data_folder, pytest.fail)) as database:
                assert database.write(lambda sql: sql.execute("SELECT count(*) FROM games").fetchone()) == (
                    0,
                )
        finally:
            done.join()
