"""From version 2 to packed rows, and from names to players."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import combinations, product

import pytest

from golfdesk.session.settling import settle
from golfdesk.store.database import schema
from golfdesk.store.database.checking import look_for_damage
from golfdesk.store.database.database import FILE_NAME
from golfdesk.store.database.packing import read_whole
from golfdesk.store.database.schema import MIGRATIONS, migrate, version_of
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.careers import Rivalry
from golfdesk.store.results.profiles import Profiles
from scripts.bench import damage, pub
from tests.support import SAMPLES

ROUND = "game, leg, seat, name, counts, handicap, total, to_par, aces, board, ended"
KILLED_NEAR_THE_END = """
import os, pathlib, sys
from golfdesk.store.database.database import Database
Database(pathlib.Path(sys.argv[1]), print).prepare(lambda done: done > 0.9 and os._exit(9))
"""


@pytest.fixture
def old(data_folder):
    return shutil.copytree(SAMPLES / "format-2", data_folder) / FILE_NAME


def ask(path, query, *values):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(query, values).fetchall()


def test_each_version_is_known_by_its_tables():
    """This fails if a released migration is edited."""
    with closing(sqlite3.connect(":memory:")) as sql:
        for version, steps in enumerate(MIGRATIONS, 1):
            for step in steps:
                sql.execute(step) if isinstance(step, str) else step(sql, lambda done: None)
            sql.execute(f"PRAGMA user_version = {version}")
            assert version_of(sql) == version


@pytest.mark.parametrize(("older", "newer"), list(combinations(range(1, len(MIGRATIONS) + 1), 2)))
def test_no_version_is_taken_for_an_older_one_by_the_golfdesk_that_wrote_that(older, newer, monkeypatch):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
        migrate(sql, to=newer)
        monkeypatch.setattr(schema, "VERSION", older)
        monkeypatch.setattr(schema, "FINGERPRINTS", schema.FINGERPRINTS[:older])
        known = {name for name in schema._OUR_NAMES if f" {name} " in str(MIGRATIONS[:older])}
        monkeypatch.setattr(schema, "_OUR_NAMES", known)
        with pytest.raises(schema.FromNewerVersion):
            version_of(sql)


def test_every_value_comes_through_and_progress_is_shown(old, launch):
    tables = {name: ask(old, f"SELECT * FROM {name}") for name in ("games", "boards", "results", "settings")}
    rounds = ask(old, f"SELECT {ROUND} FROM rounds ORDER BY 1, 2, 3")
    games = {
        game: (
            json.loads(setup),
            [move for (move,) in ask(old, "SELECT move FROM moves WHERE game = ?", game)],
        )
        for game, setup in ask(old, "SELECT * FROM setups")
    }
    copy, progress = launch(), []
    copy.database.prepare(progress.append)
    assert (len(progress) > len(games), progress == sorted(progress), copy.notices) == (True, True, [])
    for name, rows in tables.items():
        assert [row[: len(rows[0])] for row in ask(old, f"SELECT * FROM {name}")] == rows
    assert ask(old, f"SELECT {ROUND} FROM rounds JOIN players ON id = player ORDER BY 1, 2, 3") == rounds
    for game, whole in games.items():
        setup, moves = copy.database.read(lambda sql, game=game: read_whole(sql, game))
        assert (json.loads(setup), moves) == whole
    look_for_damage(old)


def test_a_kill_leaves_the_old_file_whole(old, launch):
    moves = ask(old, "SELECT * FROM moves")
    assert subprocess.call([sys.executable, "-c", KILLED_NEAR_THE_END, old.parent]) == 9
    assert (ask(old, "PRAGMA user_version"), ask(old, "SELECT * FROM moves")) == ([(2,)], moves)
    assert len(launch().results.games(0, 9)) == 2


def test_with_no_room_to_upgrade_the_games_can_still_be_read(old, launch, monkeypatch):
    full = shutil.disk_usage(old)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    copy = launch()
    assert (len(copy.results.games(0, 9)), copy.resume().game.cursor) == (2, 1)
    assert (["MB free" in notice for notice in copy.notices], ask(old, "PRAGMA user_version")) == (
        [True],
        [(2,)],
    )


@pytest.mark.parametrize("text", [b'{"course": "', b'{"legs":['])
def test_damage_from_before_there_were_checksums_is_not_taken_for_sound(old, launch, text):
    data = old.read_bytes()
    old.write_bytes(data.replace(text, text[:-1] + b"\xa2", 1))
    copy = launch()
    copy.results.games(0, 9)
    settle(copy.saved_games)
    assert (len(copy.results.games(0, 9)), ["No game is lost" in each for each in copy.notices]) == (
        2,
        [True],
    )
    look_for_damage(old)


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM moves WHERE game = {} AND number = 1",
        "UPDATE moves SET move = substr(move, 2) WHERE game = {}",
        "UPDATE setups SET setup = substr(setup, 2) WHERE game = {}",
        "DELETE FROM setups WHERE game = {}",
    ],
)
def test_an_old_game_that_is_not_whole_comes_from_a_backup(old, launch, harm):
    old.with_name("backups").mkdir()
    shutil.copy(old, old.with_name("backups") / "golfdesk-daily-2020-03-02-110000.sqlite3")
    [(game, cursor), _] = ask(old, "SELECT id, cursor FROM games WHERE finished")
    ask(old, harm.format(game))
    copy = launch()
    assert (copy.results.replay(game).cursor, "1 game went back" in copy.notices[0]) == (cursor, True)


@pytest.mark.parametrize(("table", "lost"), [("moves", 2), ("rounds", 0), ("games_by_recency", 0)])
def test_one_bad_page_in_an_old_file_costs_only_what_was_on_it(tmp_path, launch, table, lost):
    pub.fill(tmp_path / "new", 12, distinct=2)
    pub.as_version_2(tmp_path / "new" / FILE_NAME, tmp_path / "old")
    [(page,)] = ask(
        old := tmp_path / "old" / FILE_NAME, "SELECT rootpage FROM sqlite_master WHERE name = ?", table
    )
    data = bytearray(old.read_bytes())
    start = (page - 1) * 4096
    if table == "moves":  # which has many pages: take its last
        start = (int.from_bytes(data[start + 8 : start + 12]) - 1) * 4096
    data[start : start + 4096] = bytes(4096)
    old.write_bytes(data)
    copy = launch(old.parent)
    settle(copy.saved_games)
    assert (len(copy.results.games(0, 99)) >= 12 - lost, len(copy.notices)) == (True, 1)
    look_for_damage(old)


@pytest.mark.parametrize(
    ("version", "table"),
    [*product(range(5, len(MIGRATIONS) + 1), ["games", "players", "casts"]), (5, "moves"), (6, "moves")],
)
def test_the_spare_copies_in_a_file_of_any_version_mend_it(tmp_path, launch, version, table):
    def rows_after_starting_in(name):
        copy = launch(tmp_path / name)
        copy.titles()
        damage.mend_if_damaged(copy.database, copy.saved_games)
        return copy.database.read(lambda sql: sql.execute(f"SELECT * FROM {table}").fetchall()), copy.notices

    for name in ("whole", "damaged"):
        path = shutil.copytree(SAMPLES / f"format-{version}", tmp_path / name) / FILE_NAME
    [(page,)] = ask(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    data = path.read_bytes()
    path.write_bytes(data[: (page - 1) * 4096] + bytes(4096) + data[page * 4096 :])
    (whole, _), (mended, [notice]) = map(rows_after_starting_in, ("whole", "damaged"))
    assert (bool(whole), mended, "No game is lost" in notice) == (True, whole, True)


def test_a_view_that_someone_has_added_is_no_damage(old, launch):
    ask(old, "CREATE VIEW mine AS SELECT total FROM rounds")
    ask(old, "CREATE VIEW outdated AS SELECT name FROM rounds")
    copy = launch()
    assert (len(copy.results.games(0, 9)), copy.notices, bool(ask(old, "SELECT * FROM mine"))) == (
        2,
        [],
        True,
    )


def test_the_room_that_packing_frees_is_given_back(old, launch):
    with closing(sqlite3.connect(old, isolation_level=None)) as sql:
        game, last = sql.execute("SELECT id, cursor FROM games WHERE finished").fetchone()
        with sql:
            sql.execute("BEGIN")
            sql.executemany(
                "INSERT INTO moves VALUES (?, ?, ?)",
                [(game, n, json.dumps("miss".ljust(60))) for n in range(last + 1, 20_000)],
            )
        migrate(sql)
    before = old.stat().st_size
    launch().database.prepare(lambda done: None)
    assert old.stat().st_size < before / 5


def test_names_become_players_with_their_history_and_big_bull(old, launch):
    copy = launch()
    anna = copy.results.career("anna", ["darts"])
    rivalries = copy.results.rivalries("anna", ["darts"])(0, 9)
    assert (anna.games, anna.won, rivalries) == (1, [False], [Rivalry("李娜 🎯", 0, 1, 0)])
    assert [Profiles(copy.database).of(name).big_bull for name in ("Anna", "李娜 🎯")] == [True, None]
    Amendments(copy.database).rename_player("Anna", "Anne")
    assert [game.outcome.names[0] for game in copy.results.games(0, 9)] == ["Anne", "Anne"]
    assert copy.results.career("Anne", ["darts"]).won == anna.won


def test_someone_who_played_under_what_is_now_a_default_name_keeps_their_rounds(old, launch):
    for table, column in (("setups", "setup"), ("results", "outcome"), ("rounds", "name")):
        ask(old, f"UPDATE {table} SET {column} = replace({column}, 'Anna', 'Team A')")
    assert launch().results.career("Team A", ["darts"]).form[0].rounds == 2
