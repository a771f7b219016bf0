"""What users have stored must open whole in every later version. Never edit or regenerate these samples."""

import json
import shutil

import pytest

from golfdesk.cli.replay import as_json
from golfdesk.store.database import FILE_NAME, MIGRATIONS, Database
from golfdesk.store.library import Library
from golfdesk.store.records import load_record, read_record, record_text
from golfdesk.store.settings import Settings
from golfdesk.store.sitting import Sitting
from tests.support import SAMPLES

FORMAT_1 = SAMPLES / "format-1"


def assert_replays_as_it_always_has(game):
    frozen = json.loads((FORMAT_1 / "replayed.json").read_bytes())
    for shot in frozen["shots"]:
        shot["ball"] = pytest.approx(shot["ball"], abs=1e-5)
    replayed = json.loads(as_json(game))
    assert {key: replayed[key] for key in frozen} == frozen


@pytest.mark.parametrize("record", ["typed.json", "exported.json"])
def test_records(record):
    assert_replays_as_it_always_has(load_record(FORMAT_1 / record))


def test_database_version_1(tmp_path):
    shutil.copy(FORMAT_1 / FILE_NAME, tmp_path)
    database = Database(tmp_path, pytest.fail)
    library = Library(database)
    finished = Sitting.resume(library, library.last_finished())
    [unfinished] = (Sitting.resume(library, saved) for saved in library.unfinished())
    settings = vars(Settings(database).current)
    version = database.read(lambda sql: sql.execute("PRAGMA user_version").fetchone()[0])
    database.close()

    assert version == len(MIGRATIONS)
    assert_replays_as_it_always_has(finished.game)
    assert unfinished.game.steps == finished.game.steps
    assert (unfinished.game.cursor, unfinished.confirm) == (finished.game.cursor - 2, True)
    stored = {
        "sound": False,
        "reduced_motion": True,
        "path_preview": False,
        "full_screen": True,
        "recent_names": ["Anna", "李娜 🎯"],
        "players": ["Anna", ""],
        "course": "Every Shape",
        "holes": 3,
        "best_of": 5,
        "confirm": True,
    }
    assert {key: settings[key] for key in stored} == stored


CARD_SAMPLES = json.loads((FORMAT_1 / "cards" / "replayed.json").read_bytes())


@pytest.mark.parametrize("record", CARD_SAMPLES)
def test_card_records(record):
    replayed = json.loads(as_json(load_record(FORMAT_1 / "cards" / record)))
    assert {key: replayed[key] for key in CARD_SAMPLES[record]} == CARD_SAMPLES[record]


def test_card_games_in_database_version_1(tmp_path):
    shutil.copy(FORMAT_1 / "cards" / FILE_NAME, tmp_path)
    database = Database(tmp_path, pytest.fail)
    library = Library(database)
    sittings = [Sitting.resume(library, saved) for saved in reversed(library.unfinished())]
    settings = vars(Settings(database).current)
    database.close()

    records = [load_record(FORMAT_1 / "cards" / record) for record in CARD_SAMPLES]
    assert [sitting.game.steps for sitting in sittings] == [record.steps for record in records]
    assert [(len(each.game.steps) - each.game.cursor, each.off_record) for each in sittings] == [
        (2, True)
    ] * 4
    stored = {
        "card_speed": "Quick",
        "friendly": False,
        "last_game": "cards",
        "card_players": ["Anna", ""],
        "card_levels": ["", "hard"],
        "cards": 9,
        "card_holes": 18,
        "house_rules": {"9": "jokers=-5 lines=true"},
    }
    assert {key: settings[key] for key in stored} == stored


def test_a_record_of_throws_on_screen():
    game = load_record(FORMAT_1 / "thrown.json")
    options = [(player.level, player.big_bull, player.computer) for player in game.state.setup.players]
    assert options == [("beginner", True, False), ("league", False, True)]
    assert (game.state.setup.on_screen, game.steps[0].move.at) == ("hard", (40.5, -3.2))
    assert [seat.scores for seat in game.state.seats] == [(2,), (1,)]
    assert read_record(json.loads(record_text(game)), "").steps == game.steps
