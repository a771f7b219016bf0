"""After any damage, golfdesk either has everything or says what it lost."""

import shutil
import time
from datetime import datetime

import pytest

from golfdesk.core.darts.moves import parse_move
from golfdesk.store.database import backups, salvage
from golfdesk.store.database.checking import Damaged, look_for_damage
from golfdesk.store.database.database import FILE_NAME
from golfdesk.store.results.periods import Period
from golfdesk.store.settings.preferences import Settings
from scripts.bench import damage

EVERYONE = ["Delia", "Carla", "Bertha", "Anna"]


def finish(copy, name):
    session = copy.begin(name, holes=1)
    session.submit(parse_move("25"))


def winners(copy):
    return [game.outcome.names[0] for game in copy.results.games(0, 99)]


def flip(path, text, bit=1):
    """The last letter, wherever that text is."""
    data = path.read_bytes()
    assert text in data
    path.write_bytes(data.replace(text, text[:-1] + bytes([text[-1] ^ bit])))


@pytest.fixture
def used(desk):
    """Two games that the backup has, and two that it has not."""
    Settings(desk.database).update(course="Mine")
    for name in reversed(EVERYONE):
        finish(desk, name)
        if name == "Bertha":
            backups.back_up(desk.database.path, "daily", datetime(2020, 3, 2, 11))
    desk.database.close()
    return desk.database.path


@pytest.fixture
def restart(launch):
    def restart():
        copy = launch()
        copy.titles()
        damage.mend_if_damaged(copy.database, copy.saved_games)
        look_for_damage(copy.database.path)
        return copy

    return restart


def test_a_finished_game_does_not_depend_on_the_log(desk, launch, tmp_path):
    finish(desk, "Anna")
    desk.begin("In hand")
    (tmp_path / "cut").mkdir()
    shutil.copy(desk.database.path, tmp_path / "cut")
    assert winners(launch(tmp_path / "cut")) == ["Anna"]


@pytest.mark.parametrize(
    ("text", "left", "said"),
    [
        (b'"players": ["Carla', ["Delia", "Bertha", "Anna"], "1 game could not be recovered."),
        (
            b'"players": ["Anna',
            EVERYONE,
            "No game is lost. 1 game went back to the backup of 2 Mar 2020, 11:00.",
        ),
        (b'{"name":"Carla', EVERYONE, "No game is lost. 1 game will be scored again from the moves."),
        (b"carlaCarla", EVERYONE, "No game is lost. Some settings may need choosing again."),
        (b'{"carla": ', EVERYONE, "No game is lost."),
        (b'"on_screen": n', EVERYONE, "No game is lost. The old one"),
        (b'"outline": {', EVERYONE, "No game is lost. The old one"),
        (b'"Mine', EVERYONE, "No game is lost. Some settings may need choosing again."),
        (b"SQLite format", EVERYONE, "No game is lost. The old one"),
        (b"title TEXT", EVERYONE, "No game is lost. The old one"),
    ],
    ids=[
        "a new game",
        "an old game",
        "a result",
        "a player",
        "a list of players",
        "terms",
        "a course",
        "a setting",
        "header",
        "table",
    ],
)
@pytest.mark.parametrize("bit", [1, 128])
def test_one_bit_costs_no_more_than_it_must(used, restart, text, left, said, bit):
    flip(used, text, bit)
    with pytest.raises(Damaged):
        backups.back_up(used, "daily", datetime.now())
    copy = restart()
    [notice] = copy.notices
    assert (winners(copy), said in notice) == (left, True), notice
    assert [person.name for person in copy.results.people()] == left
    assert Settings(copy.database).current.course == "Mine"


@pytest.mark.parametrize("copy_to_spoil", [bytes.index, bytes.rindex])
def test_a_setting_that_is_newer_than_the_backup_outlasts_damage_to_either_copy(
    used, launch, restart, copy_to_spoil
):
    Settings((copy := launch()).database).update(course="Newer")
    copy.database.close()
    data = used.read_bytes()
    at = copy_to_spoil(data, b"Newer")
    used.write_bytes(data[:at] + b"F" + data[at + 1 :])
    copy = restart()
    assert (Settings(copy.database).current.course, "settings" in copy.notices[0]) == ("Newer", False)


def test_a_row_that_cannot_be_read_is_mended_where_it_is_met(used, launch):
    flip(used, b'{"course"')
    copy = launch()
    assert [each.terms["holes"] for each in copy.results.leaderboards(Period.ALL_TIME, datetime.now())] == [1]
    assert (winners(copy), len(copy.notices)) == (EVERYONE, 1)


@pytest.mark.parametrize("bit", range(32))
def test_a_bit_of_the_version_number_does_no_harm(used, launch, bit):
    data = bytearray(used.read_bytes())
    data[60 + bit // 8] ^= 1 << bit % 8
    used.write_bytes(data)
    copy = launch()
    assert (winners(copy), copy.notices) == (EVERYONE, [])


def test_a_mend_does_not_bring_back_what_was_deleted(used, desk, restart):
    desk.database.write(lambda sql: sql.execute("DELETE FROM games WHERE title = 'Anna'"))
    desk.database.close()
    flip(used, b'"players": ["Bertha')
    assert winners(restart()) == EVERYONE[:3]


@pytest.mark.parametrize("seconds_later", [60, -60])
def test_a_new_game_is_never_taken_for_a_deleted_one(desk, restart, monkeypatch, seconds_later):
    finish(desk, "Anna")
    backups.back_up(desk.database.path, "daily", datetime.now())
    desk.saved_games.delete(desk.saved_games.last_finished())
    monkeypatch.setattr("time.time", lambda now=time.time: now() + seconds_later)
    finish(desk, "Bertha")
    flip(desk.database.path, b'"players": ["Bertha')
    copy = restart()
    assert (winners(copy), "1 game could not be recovered" in copy.notices[0]) == ([], True)


def test_a_backup_that_cannot_be_used_gives_way_to_an_older_one(used, restart):
    newer = backups.back_up(used, "daily", datetime.now()).path
    newer.write_bytes(newer.read_bytes()[:60] + b"Z" + newer.read_bytes()[61:])
    used.write_bytes(b"S")
    assert winners(restart()) == ["Bertha", "Anna"]


def test_damage_that_there_is_no_room_to_mend_is_still_called_damage(used, launch, monkeypatch):
    full = shutil.disk_usage(used)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    copy = launch()
    for _ in range(2):
        copy.database.mend()
    assert ["is damaged, and cannot be mended yet: it needs 1 MB" in each for each in copy.notices] == [True]


def test_a_late_verdict_on_a_file_that_has_been_mended_is_ignored(used, launch):
    copy = launch()
    checked = copy.database.identity()
    for _ in range(2):
        copy.database.mend(checked)
        assert (winners(copy), len(copy.notices)) == (EVERYONE, 1)


def test_a_missing_database_whose_only_backup_is_ruined_is_reported(used, restart):
    used.unlink()
    next(used.with_name("backups").iterdir()).write_bytes(b"rubbish" * 999)
    assert ["games may be missing" in notice for notice in restart().notices] == [True]


def test_a_stump_of_a_file_is_reported_even_with_no_backup(used, restart):
    shutil.rmtree(used.with_name("backups"))
    used.write_bytes(b"S")
    assert ["games may be missing" in notice for notice in restart().notices] == [True]


def test_a_mend_that_is_cut_short_changes_nothing(used, launch, restart, monkeypatch):
    def switch_off(*_):
        raise KeyboardInterrupt

    flip(used, b"SQLite format")
    before = used.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(salvage, "backups_in", switch_off)
        with pytest.raises(KeyboardInterrupt):
            launch().titles()
    assert (used.read_bytes(), {each.name for each in used.parent.iterdir()} >= {FILE_NAME}) == (before, True)
    assert winners(restart()) == EVERYONE


def test_a_short_run_of_random_damage_finds_no_fault():
    outcomes = {outcome for each in damage.run(25, before_backup=4, since=2).values() for outcome in each}
    assert ({"harmless", "mended", "reported"} <= outcomes, outcomes & set(damage.FAULTS)) == (True, set())
